"""The search is not led astray by luck, by a pasted answer, or by a slip that is made twice."""

import logging

import pytest

from tests.checking.tutor.own import numbers, own_exercise, tutored, words
from wordgames.checking.exercise import Trial
from wordgames.checking.tutor.differences import how_results_differ
from wordgames.checking.tutor.evidence import CONVINCING, evidence_of
from wordgames.checking.tutor.probes import CRASHED, RIGHT, WRONG, Result, Score
from wordgames.measure.budget import Outcome

BY_MARK = "def f(items):\n    return sorted(items, key=lambda item: item[1])\n"


def records(random, size):
    return ([(random.choice(["Ann", "Bo", "Cy"]), n) for n in random.sample(range(40), size - 1)],)


def test_a_field_that_is_wrong_on_both_sides_is_one_change():
    source = """\
def f(items):
    row = list(items)
    for _ in row:
        for n in range(len(row) - 1):
            if row[n][0] > row[n + 1][0]:
                row[n], row[n + 1] = row[n + 1], row[n]
    return row
"""
    report = tutored(source, own_exercise(BY_MARK, records, sealed=True))
    assert "row[n][1] > row[n + 1][1]" in report.mend
    assert (report.mistake, len(report.edits)) == ("wrong-index", 1)


def test_the_search_goes_on_with_their_loop_after_a_pasted_line_is_turned_down():
    right = "def f(items):\n    return sorted(items, reverse=True)[:3]\n"
    source = """\
def f(items):
    sorted(items, reverse=True)
    best = []
    for i in range(1, min(3, len(items))):
        best += items[i]
    print(best)
"""
    assert "for i in range(0, min(3" in tutored(source, own_exercise(right, numbers)).mend


def test_a_record_that_is_spread_into_a_list_is_told_with_its_value():
    source = (
        "def f(items):\n    row = []\n    for one in items:\n        row += one\n    return row"
    )
    same = own_exercise("def f(items):\n    return list(items)\n", records, sealed=True)
    assert "`row` is a list, so `+=` adds the parts of ('" in words(tutored(source, same))


def test_a_version_that_does_nothing_gets_no_credit_for_the_inputs_that_need_nothing():
    def score(grades, is_idle):
        return Score([*map(Result, grades)], sum(grades) / len(grades), False, is_idle)

    before, grades = score([CRASHED] * 8, False), [RIGHT] * 5 + [WRONG] * 3
    assert evidence_of(before, score(grades, False)) > CONVINCING
    assert evidence_of(before, score(grades, True)) <= 2


def test_a_wrong_base_case_of_their_own_is_not_called_right():
    right = (
        "def f(items):\n    if not items:\n        return 0\n    return items[0] + f(items[1:])\n"
    )
    report = tutored(right.replace("not items", "len(items) <= 1"), own_exercise(right, numbers))
    assert report.mend and "right in the base cases" not in words(report)


@pytest.mark.parametrize(
    ("got", "expected", "name"),
    [
        ([3, 4], [2, 2], "too-large"),
        ([1, 3], [2, 2], None),
        ([False, False], [True, True], "too-strict"),
        ([{1: 2}, {}], [{1: 2, 3: 4}, {1: 1}], "items-missing"),
        ([{1: 2}, {1: 3}], [{1: 3}, {1: 4}], None),
        ([[1, 1], [2]], [[1], []], "items-extra"),
        ([None, [2]], [[], []], None),
    ],
)
def test_results_are_said_to_differ_in_one_way_only_if_all_of_them_do(got, expected, name):
    pairs = list(zip(got, expected, strict=True)) * 3
    found = how_results_differ([Trial((), (), *pair, False, Outcome()) for pair in pairs])
    assert (found and found.id) == name


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return sum(list) * len(list) // len(list)", "`len(list)` is 0 here"),
        ("return sum(n for n in list if not isinstance(n, list))", "means the type"),
    ],
)
def test_a_crash_is_told_with_its_values_and_mended(body, said):
    total = own_exercise("def f(items):\n    return sum(items)\n", numbers, sealed=True)
    report = tutored(f"def f(list):\n    {body}\n", total)
    assert report.mend and said in words(report)


def test_a_list_that_holds_itself_gets_all_of_the_search(caplog):
    caplog.set_level(logging.DEBUG, "wordgames")
    source = """\
def f(items):
    rows = row = []
    for item in items:
        row.append(item)
        if len(row) == 2:
            rows.append(row)
            row.clear()
    rows.append(row)
    return rows
"""
    right = "def f(items):\n    return [items[n : n + 2] for n in range(0, len(items), 2)]\n"
    assert tutored(source, own_exercise(right, numbers, sealed=True)).mistake == "missing-copy"
    assert not caplog.records, "A part of the tutor gave up."
