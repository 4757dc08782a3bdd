"""From one solved file: the starter, `wordgames check`, and the marks."""

import ast
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from tests.teach.grading.samples import assignment, results, run, totals, write
from tests.teach.grading.sandboxes import entries, needs_bubblewrap
from wordgames.courses.loading import new_registry
from wordgames.teach.assignment import read_assignment
from wordgames.teach.handouts.handout import hand_out, handout_files

EXAMPLE = Path(__file__).parents[2] / "examples" / "classic-homework"
SOLVED = '''\
"""Week 5."""
import math
import unittest
import pytest
from functools import cache

RATE = 3


# Given to you.
def square(x):
    return x * x


# def change(price, paid):
#     return paid - price  # SECRET
def change(price, paid):
    """What is left."""
    # SECRET: take one from the other
    return paid - price


@cache
def fib(n):
    return fib_from(n, 0, 1)


def fib_from(n, a, b):
    return a if n == 0 else fib_from(n - 1, b, a + b)  # SECRET


def another_way(a, b):
    return -a + b  # SECRET


"""
def myMap(f, L):
    return list(map(f, L))  # SECRET
"""


def sumTo(n):
    return 0 if n == 0 else n + sumTo(n - 1)


def myMap(f, L):
    return [_apply(f, x) for x in L]


def _apply(f, x):
    return f(x)  # SECRET


def evens(n):
    yield from range(0, n, 2)


def halve(L):
    """Print each one, and halve it in place."""
    for i, x in enumerate(L):
        print(x)
        L[i] = x // 2


@pytest.mark.parametrize("L", [[4, 9, 30], []])
def test_halve(L):
    halve(L)


def adder(n):
    """
    >>> adder(2)(5)
    7
    """
    return lambda x: x + n


class Tally:
    def __init__(self):
        self.count = 0

    def add(self, n):
        self._check(n)
        self.count += n

    def _check(self, n):
        if n < 0:
            raise ValueError("SECRET")


assert change(3, 10) == 7 == another_way(3, 10), "SECRET"
assert sumTo(800) == 320400
assert myMap(square, [1, 4]) == [1, 16] and myMap(lambda x: x + RATE, [2]) == [5]
for n, expected in [(1, 1), (10, 55)]:
    assert fib(n) == expected
print(list(evens(9)))


class Checks(unittest.TestCase):
    def setUp(self):
        self.tally = Tally()

    def test_add(self):
        self.tally.add(4)
        self.assertEqual(self.tally.count, 4)
        with self.assertRaises(ValueError):
            self.tally.add(-1)


if __name__ == "__main__":
    print(change(int(input("Price? ")), 20))
    unittest.main()
'''
NAMES = ["change", "fib", "sumTo", "myMap", "evens", "halve", "adder", "Tally"]
TERMS = 'define = ["week5.py"]\n[points]\n' + "".join(f"{name} = 1\n" for name in NAMES)
RIGHT = """
def change(price, paid): return paid - price
def fib(n): return round(((1 + 5 ** 0.5) / 2) ** n / 5 ** 0.5) if n < 2 else slow(n)
def slow(n):
    row = [0, 1]
    while len(row) <= n: row.append(row[-1] + row[-2])
    return row[n]
def sumTo(n): return sumTo(n - 1) + n if n else 0
def myMap(f, L): return list(map(f, L))
def evens(n): return (k for k in range(n) if k % 2 == 0)
def halve(L):
    print(*L, sep=" \\n")
    L[:] = [x >> 1 for x in L]
def adder(n):
    def add(x): return n + x
    return add
class Tally:
    def __init__(self): self.count = 0
    def add(self, n):
        if n < 0: raise ValueError
        self.count = self.count + n
"""
WRONG = (
    RIGHT.replace("- price", "+ price")
    .replace("if n else 0", "if n else 1")
    .replace("[0, 1]", "[1, 1]")
    .replace("map(f, L)", "map(f, L[:3])")
    .replace("% 2", "% 3")
    .replace("L[:] =", "L =")
    .replace("n + x", "n * x")
    .replace("n < 0", "n <= -99")
)


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    return assignment(tmp_path_factory.mktemp("week"), TERMS, week5=SOLVED)


@pytest.fixture(scope="module")
def handout(week):
    hand_out(week.parents[1] / "handout", assignment=week, script=True)
    return week.parents[1] / "handout"


def wordgames(folder, *arguments):
    command = [sys.executable, "-m", "wordgames", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout + done.stderr


def small(folder, source, points="double = 1", more=""):
    return assignment(folder, f'define = ["hw.py"{more}]\n[points]\n{points}', hw=source)


def test_the_starter_has_the_names_docstrings_and_given_helpers_and_no_answer(handout):
    assert sorted(one.name for one in handout.glob("*.py")) == ["week5.py", "week5_checks.py"]
    starter = (handout / "week5.py").read_text(encoding="utf-8")
    defined = [node.name for node in ast.parse(starter).body if hasattr(node, "name")]
    assert defined == ["square", *NAMES]
    for kept in (
        "# Given to you.",
        "return x * x",
        '"""What is left."""',
        "RATE = 3",
        "adder(2)(5)",
    ):
        assert kept in starter
    for gone in ("SECRET", "paid - price", "fib_from", "@cache", "_check", "assert", "test"):
        assert gone not in starter.replace("week5_checks", "")
    checks = (handout / "week5_checks.py").read_text(encoding="utf-8")
    assert "SECRET" not in checks and "paid - price" not in checks
    subprocess.run([sys.executable, handout / "week5.py"], check=True)


@pytest.mark.slow
def test_check_in_a_terminal(handout, tmp_path):
    write(shutil.copytree(handout, tmp_path / "home"), {"right.py": RIGHT, "my work.py": WRONG})
    home = tmp_path / "home"
    code, said = wordgames(home, "check", "week5.py")
    assert code == 1 and said.count("Not started") == 8 and "cell" not in said
    code, said = wordgames(home, "check", "right.py")
    assert code == 0 and "Exercises passed: 8 of 8." in said
    code, said = wordgames(home, "check", "my work.py")
    assert code == 1 and said.count("Not yet") == 8
    assert 'wordgames check "my work.py" --hint change' in said and "hint(" not in said
    code, said = wordgames(home, "check", "my work.py", "--hint", "change")
    assert code == 0 and "line 2" in said and "--step 2" in said and "again" not in said
    assert "returns" in wordgames(home, "check", "my work.py", "--trace", "fib")[1]
    assert wordgames(home, "check", "right.py", "--hint", "chnage")[0] == 2


@pytest.mark.slow
def test_a_syntax_error_or_a_question_costs_only_its_own_exercise(handout, tmp_path):
    broken = "name = input()\n" + RIGHT.replace("def myMap(f, L):", "def myMap(f, L)")
    write(shutil.copytree(handout, tmp_path / "home"), {"week5.py": broken})
    code, said = wordgames(tmp_path / "home", "check", "week5.py")
    assert code == 1 and "passed: 7 of 8" in said and "def myMap(f, L) return" in said


@pytest.mark.slow
def test_with_no_checks_beside_it_a_file_is_held_to_the_course(tmp_path):
    write(tmp_path, {"a.py": "def coin_value(n, d): return 5 * n + 10 * d", "b.py": "def f(): 1"})
    assert wordgames(tmp_path, "check", "a.py")[0] == 0
    code, said = wordgames(tmp_path, "check", "b.py")
    assert code == 2 and "_checks.py" in said


@pytest.mark.slow
@pytest.mark.parametrize(
    "sandbox",
    [pytest.param("bubblewrap", marks=[needs_bubblewrap, pytest.mark.exhaustive]), "webassembly"],
)
def test_every_kind_is_graded(week, tmp_path, sandbox):
    files = {"ann/week5.py": RIGHT, "bo/week5.py": WRONG}
    found = entries(tmp_path, files, NAMES, sandbox, [week.with_name("week5.py")], sealed=True)
    statuses = {name: {found[name, id].report.status for id in NAMES} for name in ("ann", "bo")}
    assert statuses == {"ann": {"passed"}, "bo": {"failed"}}
    assert found["bo", "change"].report.edits and found["bo", "adder"].report.edits
    assert found["bo", "Tally"].report.calls[0].count("\n") == 1


@pytest.mark.slow
def test_the_classic_homework_is_marked_as_its_page_says(tmp_path):
    files = {file.name: file.read_bytes() for file in (EXAMPLE / "made-up-class").iterdir()}
    run(tmp_path, files, assignment=EXAMPLE / "hw3.toml")
    assert totals(tmp_path) == {"Ada Example": "10", "Basil Pretend": "2", "Cleo Fictional": "4"}
    assert "a.total()" in results(tmp_path)["Basil Pretend", "Purse"]["detail"]


@pytest.mark.slow
def test_a_given_helper_breaks_no_rule_and_a_faulty_one_that_prints_costs_once(tmp_path):
    given = "def stars(n):\n    return ''.join('*' for _ in range(n))\n"
    row = "def row(n: int):\n    print(stars(n % 9), n)\n"
    box = "def box(n: int):\n    row(n)\n    row(n + 1)\n"
    points = 'row = 1\nbox = 2\n[forbid]\nbox = ["loop"]'
    lab = small(tmp_path, given + row + box, points)
    files = {"ann.py": given + row + box, "bo.py": given + row.replace("9", "8") + box}
    run(tmp_path, files, assignment=lab)
    assert totals(tmp_path) == {"ann": "3", "bo": "2"}


def test_the_notebook_form_is_one_notebook_with_the_teachers_spelling(tmp_path):
    source = (
        "def giveChange(paid: int):\n    return half(paid) + 1\ndef half(n):\n    return n // 2\n"
    )
    files = handout_files(assignment=small(tmp_path, source, "giveChange = 2")).files
    assert list(files) == ["lab.ipynb", "hw_checks.py"]
    notebook = nbformat.reads(files["lab.ipynb"].decode(), 4)
    assert [cell.source for cell in notebook.cells if cell.cell_type == "code"] == [
        "import hw_checks\nfrom wordgames import check, hint, trace",  # all that a card offers
        "def half(n):\n    return n // 2",
        "def giveChange(paid: int):\n    ...",
        "check(giveChange)",
    ]
    assert notebook.metadata.wordgames.exercises == ["giveChange"]


@pytest.mark.slow
def test_a_script_can_set_the_courses_exercises_and_defined_ones_and_obeys_help(tmp_path):
    mine = (
        "import wordgames\ndef knapsack(n: int): return n + 1\nwordgames.define_exercise(knapsack)"
    )
    terms = 'help = "verdict"\ndefine = ["mine.py"]\n[points]\nknapsack = 1\ncoin_value = 1'
    hand_out(tmp_path / "out", assignment=assignment(tmp_path, terms, mine=mine), script=True)
    starter = tmp_path / "out" / "lab.py"
    starter.write_text(
        starter.read_text("utf-8").replace("...", "return n + 1", 1).replace("...", "return 0")
    )
    code, said = wordgames(tmp_path / "out", "check", "lab.py")
    assert code == 1 and "Passed: knapsack" in said and "Not yet: coin_value" in said
    assert "Should give" not in said


def test_tests_in_a_file_of_their_own_are_chosen_cases_and_stay_with_the_teacher(tmp_path):
    lab = small(tmp_path, "def double(n):\n    return 2 * n\n", more=', "test_hw.py"')
    tests = "from hw import double\ndef test_large():\n    assert double(n=98765) == 197530\n"
    write(lab.parent, {"test_hw.py": tests})
    read_assignment(lab, registry := new_registry())
    assert (98765,) in registry.exercises["double"].model.cases(3)
    assert list(handout_files(assignment=lab, script=True).files) == ["hw_checks.py", "hw.py"]


def test_pytests_rows_and_fixtures_give_chosen_cases(tmp_path):
    source = """
import pytest
def less(a, b):
    if a < 0:
        raise ValueError
    return a - b
@pytest.mark.parametrize("a", [700, pytest.param(800, id="large")])
@pytest.mark.parametrize(("b", "c"), [(1, 1), pytest.param(2, 5, marks=pytest.mark.xfail)])
def test_less(a, b, c):
    assert less(a, b) == a - c
class TestErrors:
    @pytest.mark.parametrize("a, b", [(-55, 3)])
    def test_negative(self, a, b):
        with pytest.raises(ValueError):
            less(a, b)
@pytest.fixture
def large():
    return 900.3
def test_with_a_fixture(large):
    assert [less(large, 0.1)] == pytest.approx([900.2])
def test_with_one_of_pytests_own(capsys):
    assert less(1, 1) == 5
@pytest.mark.skip(reason="not yet")
def test_skipped():
    assert less(2, 1) == 5
"""
    read_assignment(small(tmp_path, source, "less = 1"), registry := new_registry())
    assert list(registry.exercises["less"].cases) == [(700, 1), (800, 1), (-55, 3), (900.3, 0.1)]
    assert sys.modules["pytest"] is pytest


@pytest.mark.parametrize(
    ("source", "points", "sentence"),
    [
        (
            "def double(n): return n + 2\nassert double(3) == 6",
            "double = 1",
            "test at line 2 of hw.py",
        ),
        ("def double(n): return 2 * n", "double = 1", "Nothing says what n may be"),
        ("def double(n: int): return 2 * n", "dubble = 1", 'did you mean "double"'),
        ("def double(n: int): return 2 * n", "", r"such as double, under \[points\]"),
        ("def double(n: int) return 2 * n", "double = 1", "Line 1 of hw.py has a syntax error"),
        ("import no_such\ndef double(n: int): return 2 * n", "double = 1", "Line 1 .* not be run"),
    ],
)
def test_a_slip_in_a_solved_file_gets_one_sentence(tmp_path, source, points, sentence):
    with pytest.raises(ValueError, match=sentence):
        handout_files(assignment=small(tmp_path, source, points), script=True)


def test_an_input_that_is_another_answer_does_not_go_out(tmp_path):
    source = """
def twice(f, x):
    return f(f(x))
def _secret(x):
    return 3 * x + 1
assert twice(_secret, 1) == 13
"""
    with pytest.raises(ValueError, match="would give an answer away"):
        handout_files(assignment=small(tmp_path, source, "twice = 1"), script=True)


def test_the_teachers_solved_file_is_never_overwritten_by_its_starter(tmp_path):
    lab = small(tmp_path, source := "def double(n: int):\n    return 2 * n\n")
    with pytest.raises(ValueError, match="empty folder"):
        hand_out(lab.parent, assignment=lab, script=True)
    assert lab.with_name("hw.py").read_text() == source
