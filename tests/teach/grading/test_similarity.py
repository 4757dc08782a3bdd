"""The answers here are made up."""

import ast
import re

import pytest

from tests.teach.grading.samples import CHANGE, GREEDY, RIGHT, page, run, totals
from wordgames.checking.report import Report
from wordgames.courses.loading import new_registry
from wordgames.teach.assignment import Assignment
from wordgames.teach.grading.records import Entry, Student
from wordgames.teach.grading.report.copies import copies
from wordgames.teach.grading.report.similarity import alike_pairs

PECULIAR = """
def change(amount, coins):
    frontier, seen, depth = {amount}, set(), 0
    while len(frontier) != 0:
        if any(left == 0 for left in frontier):
            return depth * 1
        seen = seen.union(frontier)
        following = []
        for left in sorted(frontier, reverse=True):
            for place in range(0, len(coins)):
                if not left - coins[place] < 0 and (left - coins[place]) not in seen:
                    following.insert(0, left - coins[place])
        frontier, depth = set(following), depth + 1
    return float("inf")
"""
RENAMED = re.sub("frontier|seen|left", lambda name: name[0][::-1], PECULIAR) + "    # all mine"
TEXTBOOK = """
def change(amount, coins):
    if amount == 0:
        return 0
    if coins == []:
        return float("inf")
    if coins[0] > amount:
        return change(amount, coins[1:])
    use_the_first_coin = 1 + change(amount - coins[0], coins)
    lose_the_first_coin = change(amount, coins[1:])
    return min(use_the_first_coin, lose_the_first_coin)
"""


def pairs_among(*answers):
    report = Report("change", "passed", "")
    students = [
        Student(str(place), {"change": Entry(report, code=ast.unparse(ast.parse(code)))})
        for place, code in enumerate(answers)
    ]
    return [
        (p.first.name, p.second.name) for p in alike_pairs(students, ["change"], new_registry())
    ]


def test_a_copy_with_other_names_is_listed():
    assert pairs_among(CHANGE, PECULIAR, TEXTBOOK, RENAMED) == [("1", "3")]


def test_short_answers_and_those_that_many_share_are_not():
    assert pairs_among(RIGHT, RIGHT, CHANGE, CHANGE, TEXTBOOK, TEXTBOOK, *[PECULIAR] * 8) == []


def copies_among(*files, id="change"):
    report = Report(id, "passed", "")
    students = [
        Student(str(place), {id: Entry(report, code=ast.unparse(ast.parse(text)))}, as_written=text)
        for place, text in enumerate(files)
    ]
    found = copies(students, Assignment(points={id: 1}), new_registry())
    return [("".join(one.name for one in copy.students), copy.solution_to) for copy in found]


def test_identical_files_are_noted_in_a_class_of_any_size():
    assert copies_among(PECULIAR, CHANGE, PECULIAR + "\n\n", GREEDY, RENAMED) == [("02", "")]
    assert copies_among(PECULIAR, PECULIAR) == [("01", "")]


@pytest.mark.parametrize("size", [2, 3, 30])
def test_nothing_is_said_where_everyone_writes_the_same_three_lines(size):
    three = "def change(a, c):\n    # Your code\n    b = a\n    b += 1\n    return b\n"
    assert copies_among(*[three] * size) == copies_among(*[three] * size, GREEDY) == []
    shipped = new_registry().exercises["add_coin"].origin.code
    assert copies_among(*[shipped] * size, id="add_coin") == []


def test_nor_where_most_follow_the_textbook():
    noted = [TEXTBOOK + "# done"] * 2
    assert copies_among(*[TEXTBOOK] * 8, *noted, PECULIAR) == []


@pytest.mark.slow
def test_the_shipped_solution_is_noted_for_the_teacher_alone_and_costs_nothing(tmp_path):
    exercises = new_registry().exercises
    shipped = "\n".join(
        exercises[id].origin.code for id in ("add_coin", "better_answer", "give_change")
    )
    shipped = f"from math import inf\n{shipped}"
    files = {"ann.py": shipped, "bo.py": shipped.replace("amount", "owed")}
    run(tmp_path, files, exercises=["give_change"])
    assert totals(tmp_path) == {"ann": "1", "bo": "1"}
    assert "points. ann: give_change has every line of the shipped" in page(tmp_path, "report.html")
    assert "shipped" not in page(tmp_path, "feedback/ann.html")
