"""The search is not led astray by luck, by a pasted answer, or by a slip that is made twice."""

from tests.checking.tutor.own import numbers, own_exercise, tutored, words
from wordgames.checking.tutor.evidence import CONVINCING, evidence_of
from wordgames.checking.tutor.probes import CRASHED, RIGHT, WRONG, Result, Score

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
