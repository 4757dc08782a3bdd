"""The search finds the learner's text wherever it is, and leaves no mark on what is theirs."""

import importlib.util
import linecache
import subprocess
import sys

import pytest

from tests.checking.cells import checked, run_cell
from tests.course import find_exercise
from wordgames import check
from wordgames.checking.checker import examine

COUNT = """\
def count_letter(letter, word):
    # My own idea, with a naïve comment.
    total = 0
    for  one  in word:   # spaced as I like
        if one != letter:
            total += 1
    return total
"""
MENDED = COUNT.replace("!=", "==")


def test_the_mend_keeps_comments_and_layout():
    report = checked(COUNT, "count_letter")
    assert (report.mend, report.lines) == (MENDED, ((5, "if one != letter:"),))
    assert report.edits == ("`!=` to `==`",)


def test_tabs_are_kept_and_used():
    source = "def subset_sum(n, xs):\n\tif n == 0:\n\t\treturn True\n"
    source += "\treturn subset_sum(n - xs[0], xs[1:]) or subset_sum(n, xs[1:])\n"
    assert "\t\treturn False\n" in checked(source, "subset_sum").mend


def test_neither_text_nor_card_shows_the_mend():
    report = checked(COUNT, "count_letter")
    assert "one == letter" not in str(report) + repr(report) + report._repr_html_()
    assert "->   5          if one != letter:" in str(report)


def test_from_a_file_saved_on_windows(tmp_path):
    (tmp_path / "mine.py").write_bytes(("import os\n\n" + COUNT).replace("\n", "\r\n").encode())
    spec = importlib.util.spec_from_file_location("mine", tmp_path / "mine.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    report = check(module.count_letter)
    assert (report.mend, report.lines[0][0]) == (MENDED, 7)


def test_from_lines_cached_without_their_newlines_beside_a_syntax_error():
    linecache.cache["<torn>"] = (0, None, (COUNT + "def broken(:").split("\n"), "<torn>")
    exec(compile(COUNT, "<torn>", "exec"), names := {})
    assert check(names["count_letter"]).mend == MENDED


@pytest.mark.slow
def test_under_time():
    program = f"""
from IPython.core.interactiveshell import InteractiveShell
shell = InteractiveShell.instance()
shell.run_cell("%%time\\n" + {COUNT!r}, store_history=True)
shell.run_cell("from wordgames import check; report = check(count_letter)", store_history=True)
report = shell.user_ns["report"]
assert (report.mend, report.lines[0][1]) == ({MENDED!r}, "if one != letter:"), report
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_without_source_there_is_still_a_verdict_and_no_line_is_guessed():
    exec(COUNT, names := {})
    report = check(names["count_letter"])
    assert (report.status, report.mend, report.lines) == ("failed", None, ())


def test_a_function_inside_another_with_its_enclosed_helper():
    def worth(count, value):
        return count + value

    def coin_value(nickels, dimes):
        return worth(nickels, 5) + worth(dimes, 10)

    assert check(coin_value).mend == "def worth(count, value):\n    return count * value\n"


@pytest.mark.parametrize(
    "source",
    [
        "coin_value = lambda nickels, dimes: 5 * nickels - 10 * dimes\n",
        "from functools import cache\ndef mine(n, d):\n    return 5 * n - 10 * d\n"
        "coin_value = cache(mine)\n",
        "def logged(f):\n    def wrapper(*args):\n        return f(*args)\n    return wrapper\n"
        "@logged\ndef coin_value(n, d):\n    return 5 * n - 10 * d\n",
        "class Purse:\n    def worth(self, n, d):\n        return 5 * n - 10 * d\n"
        "def coin_value(n, d):\n    return Purse().worth(n, d)\n",
    ],
    ids=["lambda", "wrapped afterwards", "own decorator", "class"],
)
def test_other_ways_to_define_an_answer(source):
    report = checked(source, "coin_value")
    assert "+ 10" in report.mend and "- 10" in report.lines[0][1]


def test_the_contests_class():
    source = """\
from itertools import combinations
class ScrabFortune:
    def getMin(self, pool, board, threshold):
        text = "".join(board)
        counts = sorted(text.count(letter) for letter in set(pool))
        if len(text) - sum(counts) > threshold:
            return "impossible"
        for size in range(27):
            if len(text) - sum(counts[::-1][:size]) <= threshold:
                for chosen in combinations(sorted(set(pool)), size):
                    if len(text) - sum(map(text.count, chosen)) <= threshold:
                        return "".join(chosen)
"""
    assert '"IMPOSSIBLE"' in checked(source, "ScrabFortune").mend


def test_globals_memos_files_and_output_are_untouched(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    source = """\
import os, random
from pathlib import Path
seen, calls, diary = {"kept": [1]}, 0, Path("diary")
def coin_value(nickels, dimes):
    global calls
    calls += 1
    seen["kept"].append(nickels)
    print(random.random())
    worth = 5 * nickels - 10 * dimes
    if worth > 5 * nickels:  # never so, until an edit is tried
        open("opened", "w").write("x")
        os.mkdir("made")
        diary.write_text("x")
        import shutil
        shutil.copy("diary", "copied")
    return worth
"""
    names, exercise = run_cell(source), find_exercise("coin_value")
    before = dict(names)
    report = examine(names["coin_value"], exercise)
    assert "+ 10" in report.mend
    assert names == before and names["seen"] == {"kept": [1]}
    assert (list(tmp_path.iterdir()), capsys.readouterr().out) == ([], "")


def test_an_edit_that_runs_away_is_stopped_and_the_search_goes_on():
    source = """\
def coin_value(nickels, dimes):
    total = 10 * dimes
    while nickels > 0:
        nickels -= 1
        total *= 5
    return total
"""
    assert "total += 5" in checked(source, "coin_value").mend


@pytest.mark.slow
@pytest.mark.parametrize("item", ["list(found)", "found", "[found, found[:]]"])
def test_a_result_that_holds_itself_over_and_over_gets_its_verdict(item):
    source = f"""\
def first_letters(words):
    found = []
    for word in words * 3:
        found.append({item})
    return found
"""
    assert checked(source, "first_letters").status == "failed"


def test_the_statement_around_a_lambda_is_not_run_again():
    source = """\
from wordgames import check
reports = []
reports.append(check(lambda nickels, dimes: 5 * nickels - 10 * dimes, "coin_value"))
"""
    (report,) = run_cell(source)["reports"]
    assert (report.status, report.mend, len(report.calls)) == ("failed", None, 1)


def test_the_same_answer_gets_the_same_report():
    reports = [checked(COUNT.replace("= 0", "= 1"), "count_letter") for _ in range(2)]
    assert len(reports[0].edits) == 2
    assert reports[0] == reports[1]


SLIP = """\
from math import inf
{opening}
def change(amount, coins):
    {first}
    table = [0]
    for n in range(1, amount + 1):
        table.append(min([table[n - c] for c in coins if c <= n], default=inf))
    {last}
    return table[amount]
"""
HARMLESS = {
    "a timer": ("import time", "start = time.perf_counter()", "took = time.perf_counter() - start"),
    "a namedtuple": (
        "from collections import namedtuple\nJob = namedtuple('Job', 'amount coins')",
        "amount, coins = Job(amount, coins)",
        "pass",
    ),
    "a dataclass": (
        "from dataclasses import dataclass\n@dataclass\nclass Job:\n    amount: int",
        "amount = Job(amount).amount",
        "pass",
    ),
    "a dataclass with a method": (
        "import dataclasses\n@dataclasses.dataclass\nclass Job:\n    amount: int\n"
        "    def due(self):\n        return self.amount",
        "amount = Job(amount).due()",
        "pass",
    ),
    "json": ("import json", "coins = json.loads(json.dumps(coins))", "pass"),
    "a table that is read only": (
        "from wordgames.solvers.board import bots",
        "assert '?' in bots.WORTH",
        "pass",
    ),
    "tqdm": ("from tqdm import tqdm", "coins = list(tqdm(coins))", "pass"),
    "nonlocal": (
        "",
        "turns = 0\n    def count():\n        nonlocal turns\n        turns += 1",
        "count()",
    ),
    "a log": ("", "log = open('log.txt', 'a')", "log.close()"),
    "a pause": ("from time import sleep", "sleep(1)", "pass"),
}


@pytest.mark.parametrize(("opening", "first", "last"), HARMLESS.values(), ids=HARMLESS)
def test_a_harmless_library_does_not_cost_the_mend(opening, first, last, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    report = checked(SLIP.format(opening=opening, first=first, last=last), "change")
    assert report.mend and len(report.edits) == 1
    assert report.lines[0][1].startswith("table.append")


def test_the_folder_is_as_the_answer_itself_leaves_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "prices.txt").write_text("mine", "utf-8")
    first = "source, out = 'prices.txt', 'table.txt'; label = open(source).read()"
    source = SLIP.format(opening="import numpy", first=first, last="numpy.savetxt(out, table)")
    assert checked(source, "change").status == "failed"
    assert sorted(one.name for one in tmp_path.iterdir()) == ["prices.txt", "table.txt"]
    assert (tmp_path / "prices.txt").read_text("utf-8") == "mine"


def test_an_answer_that_asks_for_typing_is_told_so_and_not_mended():
    source = 'def coin_value(n, d):\n    input("go?")\n    return 5 * n + 10 * d\n'
    report = checked(source, "coin_value")
    assert (report.mistake, report.mend, report.lines) == (None, None, ((2, 'input("go?")'),))
    assert "nobody is there to type" in report.headline


@pytest.mark.slow
def test_a_memo_that_is_filled_and_never_read_is_named():
    source = """\
from math import inf
def fast_change(amount, coins):
    memo = {}
    def best(amount, coins):
        if amount <= 0 or len(coins) == 0:
            return 0 if amount == 0 else inf
        key = (amount, tuple(coins))
        memo[key] = min(1 + best(amount - coins[0], coins), best(amount, coins[1:]))
        return memo[key]
    return best(amount, coins)
"""
    report = checked(source, "fast_change")
    assert report.mistake == "cache-unused" and "filled, but never asked" in report.advice
    assert "if key in memo" in report.mend
