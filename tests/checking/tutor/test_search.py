"""The search is not led astray by luck, by a pasted answer, or by a slip that is made twice."""

import logging
import tracemalloc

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
        ([False, False], [True, True], "always-the-same"),
        ([False, True], [True, True], "too-strict"),
        ([{1: 2}, {}], [{1: 2, 3: 4}, {1: 1}], "items-missing"),
        ([{1: 2}, {1: 3}], [{1: 3}, {1: 4}], None),
        ([[1, 1], [2]], [[1], []], "items-extra"),
        ([None, [2]], [[], []], None),
    ],
)
def test_results_are_said_to_differ_in_one_way_only_if_all_of_them_do(got, expected, name):
    pairs = list(zip(got, expected, strict=True)) * 5
    found = how_results_differ([Trial((), (), a, b, a == b, Outcome()) for a, b in pairs])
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


def pairs(random, size):
    return ([(name, random.randint(1, 3)) for name in random.sample("abcdefghijkl", size)],)


def two_words(random, size):
    return tuple("".join(random.choices("ab", k=random.randint(0, size))) for _ in "12")


BY_POINTS = "def f(teams):\n    return sorted(teams, key=lambda team: (team[1], team[0]))\n"
SAME_START = """\
def f(first, second):
    while not second.startswith(first):
        first = first[:-1]
    return first
"""
# The reference, its inputs, the answer, the name of its first fault, and a piece of its mend.
SEALED = [
    (
        "def f(first, second):\n    return [one for one in first if one in second]\n",
        two_words,
        'def f(first, second):\n    return [one for one in first if one in "second"]\n',
        "name-in-quotes",
        "in second]",
    ),
    (
        "def f(first, second):\n    return 'aa' in first or 'bb' in first\n",
        two_words,
        "def f(first, second):\n    return bool('aa' or 'bb' in first)\n",
        "half-a-comparison",
        "'aa' in first or",
    ),
    (
        BY_POINTS,
        pairs,
        "def key(team):\n    return team[1], team[0]\n\n"
        "def f(teams):\n    return sorted(teams, key=key(teams))\n",
        "call-brackets",
        "key=key)",
    ),
    (
        "def f(teams):\n    return teams[::-1]\n",
        pairs,
        "def f(teams):\n    out = []\n    for team in teams:\n        out.insert(team, 0)\n"
        "    return out\n",
        "swapped",
        "insert(0, team)",
    ),
    (
        BY_POINTS,
        pairs,
        "def f(teams):\n    t = list(teams)\n    for turn in range(len(t)):\n"
        "        for i in range(len(t) - 1):\n            if t[i][1] > t[i + 1][1]:\n"
        "                t[i], t[i + 1] = t[i + 1], t[i]\n    return t\n",
        "no-rule-for-ties",
        "t[i][0] > t[i + 1][0]",
    ),
    (
        "def f(items):\n    return [item * 2 for item in items]\n",
        numbers,
        "def f(items):\n    doubled = list(items)\n    for item in doubled:\n"
        "        item = item * 2\n    return doubled\n",
        "value-never-used",
        "doubled[place] = item * 2",
    ),
    (
        "def f(items):\n    return [item * 2 for item in items]\n",
        numbers,
        "def f(items):\n    doubled = []\n    for item in items:\n"
        "        doubled.append(item * 2)\n    return item\n",
        "loop-variable-after-loop",
        "return doubled",
    ),
    (
        "def f(teams):\n    return [a for n, a in enumerate(teams)"
        " if all(b[1] != a[1] for b in teams[:n])]\n",
        pairs,
        "def f(teams):\n    firsts = []\n    for team in teams:\n"
        "        if team[1] not in firsts:\n            firsts.append(team)\n    return firsts\n",
        "never-equal",
        "record[1] for record in firsts",
    ),
    (
        "def f(items):\n    return [item if item > 4 else 0 for item in items]\n",
        numbers,
        "def f(items):\n    out = []\n    for item in items:\n        if item > 4:\n"
        "            out.append(item)\n    else:\n        out.append(0)\n    return out\n",
        "indented-too-little",
        "        else:\n            out.append(0)",
    ),
    (
        "def f(first, second):\n    return sum(map(str.__eq__, first, second))\n",
        lambda random, size: tuple("".join(random.choices("ab", k=size)) for _ in "12"),
        "def f(first, second):\n    same = 0\n    for a, b in first, second:\n"
        "        if a == b:\n            same += 1\n    return same\n",
        "loops-over-wrong-thing",
        "a, b = first[place], second[place]",
    ),
    (
        "def f(first, second):\n    return first == first[::-1]\n",
        two_words,
        "def f(first, second):\n    return first == reversed(first)\n",
        "never-equal",
        "first[::-1]",
    ),
    (
        SAME_START,
        two_words,
        "def f(first, second):\n    same = ''\n    for i in range(len(first)):\n"
        "        if first[i] == second[i]:\n            same = same + first[i]\n    return same\n",
        "past-the-end",
        "min(len(first), len(second))",
    ),
]


@pytest.mark.parametrize(("right", "generate", "answer", "mistake", "piece"), SEALED)
def test_it_is_named_and_mended_with_nothing_to_borrow(right, generate, answer, mistake, piece):
    report = tutored(answer, own_exercise(right, generate, sealed=True))
    assert report.mistake == mistake and piece in report.mend


def test_a_piece_keeps_the_variable_of_its_own_comprehension(caplog):
    caplog.set_level(logging.DEBUG, "wordgames")
    right = "def f(items):\n    return sorted(one for one in items if items.count(one) == 1)\n"
    source = """\
def f(items):
    kept = []
    for place in range(len(items)):
        is_alone = False
        if items.count(items[place]) == 1:
            is_alone = False
        if is_alone:
            kept.append(items[place])
    return sorted(kept)
"""
    assert "is_alone = True" in tutored(source, own_exercise(right, numbers)).mend
    assert not caplog.records, "A part of the tutor gave up."


def test_a_fault_that_only_a_change_brings_out_is_not_said_of_their_own_code():
    source = """\
def f(items):
    kept = []
    for item in itms:
        kept.add(item)
    return kept
"""
    report = tutored(source, own_exercise("def f(items):\n    return items[:]\n", numbers))
    (later,) = [text for text, _ in report.clues if "has no `add`" in text]
    assert "With your code changed as above" in later


def test_a_fault_is_put_right_and_not_worked_around():
    source = """\
def f(items):
    pile = list(items)
    pile.sort
    return pile[1:]
"""
    exercise = own_exercise("def f(items):\n    return sorted(items)\n", numbers)
    assert "pile.sort()" in tutored(source, exercise).mend


@pytest.mark.exhaustive
@pytest.mark.parametrize("crash", ["table[10**6]", "table.find(items)"])
def test_the_search_does_not_hoard_the_tables_of_the_versions_that_crash(crash):
    source = f"def f(items):\n    table = list(range(8_000))\n    return {crash}\n"
    tracemalloc.start()
    try:
        assert tutored(
            source, own_exercise("def f(items):\n    return sum(items)\n", numbers)
        ).example
        assert tracemalloc.get_traced_memory()[1] < 80_000_000
    finally:
        tracemalloc.stop()


def test_a_variable_with_no_value_is_blamed_on_the_line_that_reads_it():
    source = """\
def f(items):
    left = len(items)
    while left > 3:
        left = left - 1
        count = count + 1
    return left
"""
    exercise = own_exercise("def f(items):\n    return min(3, len(items))\n", numbers)
    report = tutored(source, exercise)
    assert (report.mistake, report.lines[0][0]) == ("no-start-value", 5)
    assert "line 4" not in words(report)
