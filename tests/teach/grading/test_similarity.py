"""The answers here are made up."""

import ast
import re

from tests.teach.grading.samples import CHANGE, RIGHT
from wordgames.checking.report import Report
from wordgames.course import new_registry
from wordgames.teach.grading.records import Entry, Student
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
