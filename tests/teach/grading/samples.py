"""Answers, and ways to hand them in."""

import csv
import io
import json
import zipfile

from wordgames.course import new_registry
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


def grade(folder, files, **options):
    """The rows of results.csv, by student and exercise. The results are in folder/out."""
    grade_class(write(folder / "class", files), folder / "out", new_registry(), **options)
    return {(row["student"], row["exercise"]): row for row in table(folder / "out/results.csv")}
