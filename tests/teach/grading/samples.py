"""Answers, and ways to hand them in."""

import csv
import html
import io
import json
import re
import zipfile

from wordgames.courses.loading import new_registry
from wordgames.teach.grading.classroom import grade_class

CHANGE = """\
def change(amount, coins):
    fewest = [0] + [float("inf")] * amount
    for total in range(1, amount + 1):
        for coin in coins:
            if coin <= total:
                fewest[total] = min(fewest[total], 1 + fewest[total - coin])
    return fewest[amount]
"""
GREEDY = """\
def change(amount, coins):
    count = 0
    for coin in sorted(coins, reverse=True):
        count, amount = count + amount // coin, amount % coin
    return count if amount == 0 else float("inf")
"""
LETTER_SCORE = """\
def letterScore(letter, scores):
    return dict(scores)[letter]
"""
WORD_SCORE = """\
def wordScore(word, scores):
    return sum(letterScore(letter, scores) for letter in word)
"""
RIGHT = "def coin_value(nickels, dimes):\n    return 5 * nickels + 10 * dimes\n"
WRONG = "def coin_value(nickels, dimes):\n    return -1\n"
STAMPS = '''
from wordgames import Mistake, define_exercise

STAMP = 7


def postage(weight):
    """The price of a letter."""
    secret_rate = STAMP * weight
    return secret_rate + 3


define_exercise(
    postage,
    lambda random, size: (random.randint(0, 10**6),),
    hints=["Seven a gram, and three more."],
    mistakes=[Mistake("no-fee", "There is a fee too.", lambda weight: STAMP * weight)],
)
'''
POSTAGE = "def postage(weight):\n    return 7 * weight + 3\n"


def notebook(*cells, **fields):
    code = [{"cell_type": "code", "source": source} for source in cells]
    return json.dumps({"cells": code, **fields}, ensure_ascii=False, indent=1)


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def table(file):
    with file.open(encoding="utf-8-sig", newline="") as rows:
        return list(csv.DictReader(rows))


def run(folder, files, download="class", **options):
    """What the terminal says. The results are in folder/out."""
    given = download and write(folder / download, files)
    return grade_class(given, folder / "out", new_registry(), **options)


def results(folder):
    return {(row["student"], row["exercise"]): row for row in table(folder / "out/results.csv")}


def grade(folder, files, **options):
    """The rows of results.csv, by student and exercise."""
    run(folder, files, **options)
    return results(folder)


def totals(folder):
    return {row["student"]: row["total"] for row in table(folder / "out/grades.csv")}


def page(folder, name):
    """A page's words, without its markup."""
    text = (folder / "out" / name).read_text(encoding="utf-8").partition("<main>")[2]
    return " ".join(html.unescape(re.sub("<[^>]*>", "", text)).split())


def assignment(folder, text, **files):
    """Write an assignment file, with a .py file beside it for each keyword."""
    modules = {f"{name}.py": source for name, source in files.items()}
    return write(folder / "teacher", {"lab.toml": text} | modules) / "lab.toml"


def everything_in(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
