"""What the card and the hints say: the cause, the evidence, and how far the answer has got."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from tests.checking.cells import checked, labelled_in, run_cell
from tests.checking.tutor.own import numbers, own_exercise, tutored, words
from tests.course import find_exercise
from wordgames import check, hint
from wordgames.checking.exercise import BaseCaseHint, Origin
from wordgames.checking.tutor.edit import Edit, applied, moved, own_line
from wordgames.checking.tutor.mends import LEAST_LIKENESS
from wordgames.checking.tutor.puzzle import GAP
from wordgames.checking.tutor.search import WHOLE
from wordgames.checking.tutor.tokens import likeness
from wordgames.learner.session import SESSION

MISLEADING = {
    label: (about.partition(",")[0], source)
    for label, about, source in labelled_in(Path(__file__).with_name("misleading.txt"))
}


@cache
def report_on(label):
    exercise, source = MISLEADING[label]
    return checked(source, exercise)


@pytest.mark.parametrize(
    ("label", "mistake", "line", "said"),
    [
        ("shared-list", "shared-list", 8, "all share one list, `purse`"),
        ("first-turn", "returns-too-soon", 10, "never gets past its first turn"),
        ("swapped-arguments", "wrong-arguments", 20, "hands [0, []] and 1 to `add_coin`"),
        ("pair-plus-one", "wrong-type", 19, "is a list, [0, []]. Python cannot combine"),
        (
            "middle-left-out",
            "off-by-one",
            8,
            "`middle - 1` is 0. A version that passes has 1 there",
        ),
        ("two-returns", "unreachable-line", 7, "can never run"),
        ("never-lost", "spends-what-fits", 8, "A card that fits is never left out"),
        ("sort-dropped", "result-dropped", 11, "It leaves `coins` as it was"),
        ("memo-afresh", "cache-unused", 4, "`memo = {}` runs in every call"),
    ],
)
def test_the_cause_is_named_at_its_line(label, mistake, line, said):
    report = report_on(label)
    assert (report.mistake, report.lines[0][0]) == (mistake, line), report
    assert said in words(report) and report.mend


def test_a_zero_that_only_happens_to_be_in_the_failures_is_not_blamed():
    assert "empty or 0" not in words(report_on("middle-left-out"))


@pytest.mark.parametrize("label", ["two-returns", "never-lost"])
def test_two_truths_are_joined_with_or_and_no_line_is_left_dead(label):
    mend = report_on(label).mend
    assert "numbers[1:]) or subset_sum(" in mend and "max(" not in mend
    assert not re.search(r"(?m)^( +)return .*\n\1return", mend)


def test_an_edit_is_shown_between_its_neighbours():
    before, added, after = report_on("orderings").clues[-1][1].split("\n")
    assert added.startswith("+") and added.endswith("coins = coins[1:]")
    assert "total += count_ways" in before and "return total" in after


def test_a_key_is_a_named_helper_until_lambda_has_been_met():
    assert "lambda" not in report_on("by-start").mend and "key=" in report_on("by-start").mend
    source = MISLEADING["by-start"][1] + "twice = lambda n: 2 * n\n"
    assert "key=lambda" in checked(source, "book_room").mend


@pytest.mark.parametrize(
    ("label", "mistake"), [("sliced", "place-in-a-slice"), ("dearest-first", "dearest-first")]
)
def test_a_wrong_idea_is_named_and_no_line_is_guessed(label, mistake):
    report = report_on(label)
    assert report.mistake == mistake and bool(report.lines) == bool(report.mend)


def test_the_item_that_defeats_an_idea_is_shown():
    report = report_on("dearest-first")
    (requests,) = report.example
    assert len(requests) == 3 and f"Leave {requests[0]} out of that input" in words(report)


WEIGHED = """\
def f(items):
    if len(items) == 0:
        return 0
    if items[0] > 4:
        return f(items[1:])
    return (items[0] * 7 + 3) % 5 + f(items[1:])
"""
OWN_NAMES = WEIGHED.replace("items", "xs").replace("* 7 + 3) % 5", "* 7) % 6")


def test_a_piece_is_borrowed_in_the_learners_names():
    report = tutored(OWN_NAMES, own_exercise(WEIGHED, numbers))
    assert report.mend == WEIGHED.replace("items", "xs") and report.lines[0][0] == 6


def test_nothing_comes_from_the_solution_of_a_sealed_exercise():
    report = tutored(OWN_NAMES, own_exercise(WEIGHED, numbers, sealed=True))
    everything = repr(vars(report))
    assert "+ 3) % 5" not in everything and "len(xs) == 0`" not in everything and not report.puzzle


@pytest.fixture
def no_mend(monkeypatch):
    monkeypatch.setattr("wordgames.checking.tutor.diagnosis.WHOLE", WHOLE._replace(runs=0))


def test_beside_a_mend_no_test_of_the_solution_is_shown():
    report = tutored(OWN_NAMES, own_exercise(WEIGHED, numbers))
    assert report.notes == ("On the inputs tried, it is right in the base cases.",)


def test_a_missing_cache_is_marked_at_the_def_and_not_at_the_base_case():
    source = """\
def edit_distance(a, b):
    if a == "" or b == "":
        return len(a) + len(b)
    swap = (a[0] != b[0]) + edit_distance(a[1:], b[1:])
    return min(swap, 1 + edit_distance(a[1:], b), 1 + edit_distance(a, b[1:]))
"""
    assert [number for number, _ in checked(source, "edit_distance").lines] == [1]


def test_it_is_told_which_cases_are_right_one_level_at_a_time(no_mend):
    (note, *_) = tutored(OWN_NAMES, own_exercise(WEIGHED, numbers)).notes
    assert note.startswith(
        "On the inputs tried, it is right in the base cases: when `len(xs) == 0`."
    )
    assert "by its own calls, it is right when `xs[0] > 4`; otherwise" in note


def test_a_base_case_is_not_called_right_where_an_earlier_case_takes_its_inputs_wrongly(no_mend):
    source = OWN_NAMES.replace("return 0", "return 1")
    (note, *_) = tutored(source, own_exercise(WEIGHED, numbers)).notes
    assert note == "It can go wrong in a base case: when `len(xs) == 0`."


def test_the_written_hints_skip_what_is_done_and_begin_with_what_is_not():
    exercise = own_exercise(WEIGHED, numbers, hints=["The step?", BaseCaseHint("The end?")])
    assert tutored(OWN_NAMES, exercise).hints == ("The step?",)
    wrong_end = OWN_NAMES.replace("return 0", "return 1")
    assert tutored(wrong_end, exercise).hints == ("The end?", "The step?")


def test_a_pasted_answer_is_no_mend():
    own = "def f(xs):\n    return 0\n"
    assert likeness(own, WEIGHED.replace("items", "xs")) < LEAST_LIKENESS
    assert tutored(own, own_exercise(WEIGHED, numbers)).mend is None


def test_no_mend_passes_the_learners_loop_by():
    exercise = own_exercise("def f(items):\n    return len(set(items)) % 3\n", numbers)
    source = """\
def f(items):
    total = 0
    for place in range(len(items)):
        if items[place] > 2 and items[place] < 7:
            total = total + items[place] * place
    return len(items) - total
"""
    assert tutored(source, exercise).mend is None


@pytest.mark.parametrize(
    ("right", "old", "new", "mistake"),
    [
        (
            "    kept = []\n    for item in items:\n        if items.count(item) == 1:\n"
            "            kept.append(item)\n    return kept\n",
            "        if items.count(item) == 1:\n    ",
            "",
            "missing-test",
        ),
        (
            "    count = 0\n    for item in items:\n        count += item % 2\n"
            "    return count * sum(items)\n",
            " * sum(items)",
            "",
            "wrong-value",
        ),
    ],
    ids=["a test", "a value"],
)
def test_an_expression_is_found_from_what_it_should_give_with_no_solution(right, old, new, mistake):
    right = f"def f(items):\n{right}"
    report = tutored(right.replace(old, new), own_exercise(right, numbers, sealed=True))
    assert report.mend and (report.mistake, report.mend.count("\n")) == (mistake, right.count("\n"))


def test_five_plain_faults_are_mended_one_after_another():
    right = "def f(items):\n    return [item for item in items if item > 4]\n"
    source = """\
def f(items):
    big = []
    for i in len(lst):
        if items(i) > 4:
            big = big.append(items[i])
    print(big)
"""
    report = tutored(source, own_exercise(right, numbers, sealed=True))
    assert (report.mistake, report.lines[0][0], len(report.edits)) == ("unknown-name", 3, 5)
    assert "for i in range(len(items)):" in report.mend


def test_when_the_hints_run_out_the_learners_own_code_is_a_puzzle(monkeypatch):
    monkeypatch.setattr(SESSION, "clues_given", Counter())
    source = "def subset_sum(goal, cards):\n    if goal == 0:\n        return True\n    return 7\n"
    assert check(run_cell(source)["subset_sum"]).mend is None
    last = [hint("subset_sum") for _ in range(8)][-1]
    frame, loose = last.code.split("\n\n")
    assert frame.startswith(
        "def subset_sum(goal, cards):\n    if goal == 0:\n        return True\n"
    )
    assert "return 7" in loose and "cards[1:]" in loose and "numbers" not in last.code
    assert frame.count(GAP) == len(loose.split("\n")) - 2 and "solution(" in str(last)


def test_a_teachers_own_answer_is_never_laid_out_as_a_puzzle(monkeypatch):
    exercise = replace(
        find_exercise("subset_sum"), origin=Origin(solution=find_exercise("subset_sum").solution)
    )
    check(run_cell("def subset_sum(goal, cards):\n    return 7\n")["subset_sum"], exercise)
    assert not any(hint(exercise).code for _ in range(8))


def test_edits_change_places_unless_one_reworks_the_other():
    texts = ["a = 1\nb = 2\n"]
    first, second = Edit(0, 0, "", "z = 0\n"), Edit(0, 16, "2", "22")
    swapped = moved([first, second], 1, 0)
    assert applied(swapped, texts) == applied([first, second], texts) == ("z = 0\na = 1\nb = 22\n",)
    assert applied(swapped[:1], texts) == ("a = 1\nb = 22\n",)
    assert moved([first, Edit(0, 4, "0", "9")], 1, 0) is None
    assert own_line(3, [first], 0, texts) == 2


STAIRS = 'def f(n):\n    for step in range(1, n + 1):\n        print(f"{step}:", "*" * step)\n'
DOUBLED = "def f(items):\n    for place in range(len(items)):\n        items[place] *= 2\n"
PILE = """\
class f:
    def __init__(self):
        self.items = []
    def push(self, item: int):
        self.items.append(item)
    def size(self):
        return len(self.items)
"""


@pytest.mark.parametrize(
    ("right", "generate", "old", "new", "line"),
    [
        (STAIRS, lambda random, size: (size,), '"*" * step', '"*" * n', 3),
        (STAIRS, lambda random, size: (size,), "{step}", "{n}", 3),
        (DOUBLED, numbers, "range(len", "range(1, len", 2),
        (PILE, None, "return len(self.items)", "len(self.items)", 7),
    ],
    ids=["prints", "an f-string", "in place", "a class"],
)
def test_lines_and_mends_carry_over_to_all_that_is_judged(right, generate, old, new, line):
    report = tutored(right.replace(old, new), own_exercise(right, generate, sealed=True))
    assert report.mend and report.lines[0][0] == line
    assert (report.mistake == "no-return") == (right is PILE)
