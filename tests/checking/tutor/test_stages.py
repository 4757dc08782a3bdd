"""A mend is told in steps that a learner can take, each true of the code that they then have."""

import contextlib
import re
from types import SimpleNamespace

import pytest

from tests.checking.cells import checked, run_cell
from tests.checking.tutor.own import numbers, own_exercise, tutored, words
from tests.course import find_exercise
from wordgames import check, hint
from wordgames.checking.checker import examine
from wordgames.checking.tutor.edit import Edit, applied, gathered, without
from wordgames.checking.tutor.mends import polished
from wordgames.checking.tutor.puzzle import GAP, MOST_DECOYS, puzzle
from wordgames.checking.tutor.solution import solution_to

UNIQUE = "def f(items):\n    return list(dict.fromkeys(items))\n"
LAST_FOUR = """\
def f(items):
    return max([place for place in range(len(items)) if items[place] == 4], default=-1)
"""


def differences(report):
    return [code for text, code in report.clues if "A line with - goes" in text]


def test_a_later_fault_is_told_with_the_values_that_it_has_by_then():
    source = """\
def f(items):
    unique = []
    for a in items:
        if not a in unique:
            unique += a
        return unique
"""
    report = tutored(source, own_exercise(UNIQUE, numbers, sealed=True))
    assert report.mistake == "returns-too-soon"
    assert "`unique` is a list, and `a` is a number" in report.clues[3][0]


def test_a_fault_that_the_cards_example_never_meets_is_given_an_input_of_its_own():
    source = """\
def f(items):
    places = []
    for place in range(len(items)):
        if items[place] == 4:
            places = places.append(place)
    if places == []:
        return "-1"
    return places[-1]
"""
    report = tutored(source, own_exercise(LAST_FOUR, numbers, sealed=True))
    assert report.example == ([],) and report.mistake == "in-place-gives-none"
    assert re.search(r"In `f\(\[.*4.*\]\)`: `append`", report.advice)


def test_the_fault_that_ends_the_example_comes_before_one_that_is_never_reached():
    source = """\
def f(items):
    kept = []
    for i in len(range(items)):
        if items[i] not in kept:
            kept.append(items[i])
        return kept
"""
    report = tutored(source, own_exercise(UNIQUE, numbers, sealed=True))
    assert (report.mistake, report.lines[0][0]) == ("wrong-range", 3)


def test_a_branch_that_the_mend_cuts_off_is_taken_out_and_the_detour_is_not_named():
    source = """\
def f(items):
    answer = -1
    for place, item in enumerate(items):
        if item == 4:
            answer = place
        if item != 4:
            answer = -1
    return answer
"""
    report = tutored(source, own_exercise(LAST_FOUR, numbers, sealed=True))
    assert "!=" not in report.mend and report.mistake != "indented-too-little"


def test_no_step_takes_away_a_variable_that_a_later_line_still_needs():
    source = """\
def change_table(amount, coins):
    table = [0]
    for a in amount:
        entry = next_entry(a, coins)
        table = table.append(entry)
    return table
"""
    helper = """\
def next_entry(table, coins):
    return min([1 + table[-coin] for coin in coins if coin <= len(table)], default=float("inf"))
"""
    report = checked(helper + source, "change_table")
    assert report.mend and "Nothing is called `entry`" not in repr(report.clues)


def test_an_edit_that_a_later_one_undoes_is_dropped_with_it():
    texts = ["a = 1\nb = 2\n"]
    there, other, back = Edit(0, 4, "1", "7"), Edit(0, 10, "2", "3"), Edit(0, 4, "7", "1")
    assert applied(row := gathered([there, other, back], texts), texts) == ("a = 1\nb = 3\n",)
    assert row == [other]


def test_a_list_in_a_test_is_no_half_of_a_comparison():
    source = """\
def f(items):
    rest, kept = list(items), []
    while rest and len(kept) < 9:
        kept.append(rest.pop(0))
    return kept
"""
    assert "half-a-comparison" not in words(tutored(source, own_exercise(UNIQUE, numbers)))


def test_a_key_that_cannot_be_hashed_is_not_called_a_comparison():
    source = "def f(items):\n    if items in {}:\n        return []\n    return items\n"
    assert "cannot compare" not in words(tutored(source, own_exercise(UNIQUE, numbers)))


@pytest.mark.parametrize(
    ("body", "mended"),
    [
        ("kept = []\n for a in items:\n  kept = []\n  kept += [a]\n return kept", "kept += [a]"),
        ("kept = list(items).extend([])\n return kept", "kept"),
        ("return copy(items)", "items.copy()"),
        ("kept = []\n for a in items:\n  b, c = (0, a, 0)\n  kept += [c]\n return kept", "b, c, _"),
    ],
    ids=["reset", "a copy's None", "a method as a function", "a field short"],
)
def test_a_plain_fault_has_its_fix(body, mended):
    same = own_exercise("def f(items):\n    return list(items)\n", numbers, sealed=True)
    assert mended in tutored(f"def f(items):\n {body}\n", same).mend


def test_a_guess_at_a_fix_is_not_shown_without_a_mend_to_bear_it_out():
    source = """\
def f(items):
    big = ""
    for item in items:
        if item > big:
            big = item
    return big
"""
    report = tutored(source, own_exercise(UNIQUE, numbers, sealed=True))
    assert "cannot compare" in words(report) and not report.mend and not differences(report)


def test_the_one_fix_of_a_certain_fault_is_shown_without_a_mend():
    source = "def f(items):\n    ordered = list(items)\n    ordered.sort\n    return ordered * 2\n"
    report = tutored(source, own_exercise(UNIQUE.replace("list(", "sum("), numbers, sealed=True))
    assert not report.mend and "+     ordered.sort()" in differences(report)[0]


def test_a_bug_hunts_hints_are_not_given_for_code_that_was_written_afresh():
    afresh = "def longest_and_total(words):\n    a = b = 0\n    while a < 2:\n        a += 1\n"
    assert checked(afresh + "    return [a, b]\n", "longest_and_total").hints == ()
    edited = "def longest_and_total(words):\n    lengths = map(len, words)\n"
    assert checked(edited + "    return [min(lengths), sum(lengths)]\n", "longest_and_total").hints


def test_a_failure_always_has_a_hint():
    exercise = own_exercise(UNIQUE, numbers, sealed=True)
    assert not check(run_cell("def f(items):\n    return [7]\n")["f"], exercise).mend
    assert "on paper" in str(hint(exercise))


def test_a_puzzle_has_few_lines_that_do_not_belong():
    own = "def f(n):\n" + "".join(f"    n += {k}\n" for k in range(9)) + "    print(n)\n"
    frame, loose = puzzle(own, "def f(n):\n    return -n\n").split("\n\n")
    assert frame.count(GAP) == 1 and "print" not in loose
    assert len(loose.split("\n")[1:]) == 1 + MOST_DECOYS


def test_an_answer_with_one_gap_left_is_not_called_unstarted():
    source = "def subset_sum(goal, cards):\n    return goal == 0 or ...\n"
    assert str(checked(source, "subset_sum")).startswith("Not finished: subset_sum.")


def test_a_missing_return_is_about_the_input_that_never_came_to_a_return():
    source = (
        "def f(items):\n    for item in items:\n        if item > 4:\n            return [item]\n"
    )
    report = tutored(source, own_exercise(UNIQUE, numbers, sealed=True))
    assert report.mistake == "no-return" and "Apart" not in report.advice


@pytest.mark.parametrize(
    "source",
    [
        "def f(items):\n kept = []\n for a in items:\n  if a not in kept:\n   kept.append(a)\n"
        "  elif a:\n   kept.append(0)\n return kept\n",
        "def f(items):\n kept = [7]\n spare = kept + items\n kept = list(dict.fromkeys(spare))\n"
        " return kept\n",
    ],
    ids=["a branch", "a variable"],
)
def test_every_line_of_a_mend_matters(source):
    exercise = own_exercise(UNIQUE, numbers)
    lines = tutored(source, exercise).mend.splitlines()
    for place in range(1, len(lines)):
        for length in (1, 2):
            without = "\n".join(lines[:place] + lines[place + length :])
            with contextlib.suppress(SyntaxError):
                assert not examine(run_cell(without)["f"], exercise, tutor=False), without


def test_only_a_case_that_an_input_has_met_is_called_right():
    source = "def subset_sum(goal, cards):\n    return goal == 0 or cards[:1] == [goal]\n"
    said = words(checked(source, "subset_sum"))
    assert "`len(cards) == 0`" in said and "< 0" not in said


def test_a_test_that_follows_the_recursive_call_is_no_base_case():
    cases = solution_to(find_exercise("vowels_in")).cases()
    assert [case.is_base for case in cases] == [True, False]


def test_a_new_value_for_the_loops_variable_is_not_called_backwards():
    right = "def f(items):\n    return [min(item, 4) for item in items]\n"
    source = "def f(items):\n top = 4\n for v in items:\n  if v > top:\n   v = top\n return items\n"
    assert "so `items` is unchanged" in words(tutored(source, own_exercise(right, numbers, True)))


def test_an_assignment_that_is_the_wrong_way_round_is_named():
    right = "def f(items):\n    return sum(items) + 1\n"
    source = "def f(items):\n total = 1\n more = total + sum(items)\n print(more)\n"
    source += " more = total\n return total\n"
    assert tutored(source, own_exercise(right, numbers, True)).mistake == "backwards-assignment"


def test_a_helpers_none_that_is_meant_is_not_blamed():
    source = """\
def four_in(items):
    if 4 in items:
        return items.index(4)
def f(items):
    return [] if four_in(items) is None else [9]
"""
    assert "no `return`" not in words(tutored(source, own_exercise(UNIQUE, numbers, sealed=True)))


def test_a_fault_is_not_given_as_the_reason_for_a_runaway_that_it_does_not_cause():
    source = """\
def f(items):
    kept, place = [], 0
    while place < len(items):
        if items[place] not in kept:
            kept + [items[place]]
    return kept
"""
    report = tutored(source, own_exercise(UNIQUE, numbers, sealed=True))
    assert report.mistake == "never-stops" and "nothing keeps it" not in report.advice


@pytest.mark.parametrize(
    "loops",
    [
        "more = False\n while more:\n  kept = list(items)\n  more = False",
        "n = 0\n while n < len(items):\n  kept += [0]\n  n += 1\n while n < len(items):\n"
        "  kept[n] = items[n]\n  n += 1",
    ],
    ids=["a flag", "a counter"],
)
def test_a_loop_that_is_never_entered_is_named(loops):
    same = own_exercise("def f(items):\n    return list(items)\n", numbers, sealed=True)
    report = tutored(f"def f(items):\n kept = []\n {loops}\n return kept\n", same)
    assert report.mistake == "loop-never-runs"


def test_a_list_in_a_key_is_made_a_tuple_and_nothing_is_added():
    source = """\
def fast_change(amount, coins):
    known = {}
    def go(left, kinds):
        if left <= 0 or not kinds:
            return 0 if left == 0 else float("inf")
        key = (left, kinds)
        if key not in known:
            known[key] = min(1 + go(left - kinds[0], kinds), go(left, kinds[1:]))
        return known[key]
    return go(amount, coins)
"""
    assert "key = (left, tuple(kinds))\n" in checked(source, "fast_change").mend


LONG_WORDS = """\
def f(sentence, length):
    count = 0
    for word in sentence.split():
        if len(word) >= length:
            count += 1
    return count
"""


def sentences(random, size):
    return " ".join(random.choices(["a", "we", "sky", "blue", "quietly"], k=size)), 1 + size % 5


def test_a_message_is_given_with_its_own_line_wherever_the_mend_begins():
    source = """\
def greedy_bot(moves, rack):
    top_move = moves[0]
    for m in moves:
        points = moves.score
        if points > top_move:
            return m
        else:
            return top_move
"""
    advice = checked(source, "greedy_bot").advice
    assert advice.startswith(("Line 8: Every path", "Line 4: `moves`"))


COUNTS = "def f(bits):\n    found = sorted(bits)\n    return found\n"
TWO_EDITS = [Edit(0, COUNTS.rindex("found"), "found", "len(found)"), Edit(0, 25, "sorted", "set")]


@pytest.mark.parametrize(("holds_further", "kept"), [(True, 1), (False, 2)])
def test_an_edit_is_not_dropped_as_needless_on_the_word_of_a_few_probes(holds_further, kept):
    probes = SimpleNamespace(is_perfect=bool, passes_further_failures=lambda texts: holds_further)
    assert len(polished(TWO_EDITS, [COUNTS], probes)) == kept


@pytest.mark.parametrize("new", ["0 + len(found)", "len(found) * 1"])
def test_a_mend_has_no_arithmetic_that_does_nothing(new):
    assert polished(TWO_EDITS[:1], [COUNTS], None)
    assert polished([TWO_EDITS[0]._replace(new=new)], [COUNTS], None) is None


def test_an_edit_is_left_out_with_those_that_rework_it():
    edits = [Edit(0, 0, "a", "xyz"), Edit(0, 4, "b", "c"), Edit(0, 1, "y", "w")]
    assert applied(edits, ["a b"]) == ("xwz c",)
    assert [applied(without(edits, n), ["a b"])[0] for n in range(3)] == ["a c", "xwz b", "xyz c"]


def test_a_later_change_that_only_works_is_asked_about_and_not_called_a_mistake():
    source = """\
def f(sentence, length):
    count = 1
    for word in sentence.split():
        if len(word) > length:
            count += 1
    return count
"""
    report = tutored(source, own_exercise(LONG_WORDS, sentences, sealed=True))
    assert re.fullmatch(r"That is not all. Look at line [24], in f.", report.clues[3][0])
    assert report.clues[4][0].endswith("?")


def test_a_way_round_an_error_is_not_named_as_its_cause():
    source = """\
from functools import cache
def suggest(typed, words):
    dists = []
    for w in words:
        dists.append(edit_distance(typed, w))
    smallest = min(dists)
    picks = []
    for i in range(len(words)):
        if dists[i] == smallest:
            picks.append(words[i])
    return picks
"""
    report = checked(source + find_exercise("edit_distance").origin.code, "suggest")
    assert report.mend and report.mistake == "assumes-a-find"


def test_a_method_that_is_put_in_a_pair_uncalled_is_named():
    right = "def f(items):\n    return [(item, items.count(item)) for item in items]\n"
    report = tutored(right.replace("count(item)", "count"), own_exercise(right, numbers, True))
    assert report.mistake == "call-brackets" and report.mend == right
