import random
import re
from xml.etree import ElementTree

import pytest

from wordgames import trace
from wordgames.show.call_tree.player import loop_player
from wordgames.show.loops.narration import sentence


def table(tree):
    return [re.split(r"  +", line) for line in str(tree).split("\n\n")[1].splitlines()]


def said(tree):
    """Each step's sentence, without its line number."""
    return [re.sub(r"^Line \d+: ", "", sentence(step)) for step in tree._loops.steps]


def add_odd(numbers):
    """Not shown."""
    total = 0
    for number in numbers:
        if number % 2 == 0:
            continue
        total += number
    return total


def test_a_loop_gets_a_row_for_each_pass_and_keeps_the_figures_of_a_tree():
    code = add_odd.__code__
    tree = trace(add_odd, [3, 4, 3])
    assert (tree.result, tree.calls, tree.distinct, tree.truncated) == (6, 1, 1, False)
    assert str(tree).startswith("add_odd([3, 4, 3]) returns 6, after 3 passes of 1 loop.")
    assert table(tree) == [
        ["pass", "number", "total"],
        ["start", "0"],
        ["1", "3", "3"],
        ["2", "4", "3"],
        ["3", "3", "6"],
    ]
    assert add_odd.__code__ is code


def test_each_step_marks_its_line_and_says_what_it_did():
    tree = trace(add_odd, [4, 5])
    assert said(tree) == [
        "add_odd([4, 5]) begins.",
        "total is now 0.",
        "pass 1 begins, and number is 4.",
        "the test is true.",
        "continue skips the rest of this pass.",
        "pass 2 begins, and number is 5.",
        "the test is false.",
        "total is now 5.",
        "there is no next item, so the loop ends after 2 passes.",
        "add_odd returns 5.",
    ]
    player, line = loop_player(tree._loops), add_odd.__code__.co_firstlineno + 6
    player.stepper.slider.value = 7
    assert f"line {line} marked" in player.picture.alt
    assert "Last row: pass 2, number 5, total 5." in player.picture.alt
    writing = list(ElementTree.fromstring(player.picture.svg()).itertext())
    assert writing[writing.index(str(line)) + 1] == "total += number"
    assert "Not shown" not in "".join(writing)


def test_nested_loops_number_their_passes_and_a_long_list_shows_its_change():
    def fill(size):
        cells = [0] * 30
        for row in range(size):
            for column in range(row):
                cells[20 + row + column] += 1
        return sum(cells)

    tree = trace(fill, 3)
    assert [row[0] for row in table(tree)] == ["pass", "start", "1", "2.1", "3.1", "3.2"]
    assert table(tree)[-1] == ["3.2", "2", "1", "now [23] is 1"]
    assert "after 4 passes of 2 loops" in str(tree)
    assert "cells[23] is now 1." in said(tree)


def test_while_else_and_break_run_as_they_would():
    def halve(n, floor):
        while n > 1:
            n //= 2
            if n == floor:
                break
        else:
            return "reached 1"
        return "broke"

    assert "the test is false, so the loop ends after 3 passes." in said(trace(halve, 9, 0))
    assert said(trace(halve, 9, 2))[-2:] == ["break leaves the loop.", "halve returns 'broke'."]
    assert "after 0 passes" in str(trace(halve, 1, 0))


def test_a_return_inside_a_loop_is_pointed_out():
    def first(words):
        for word in words:
            return word

    assert said(trace(first, "ab"))[-1] == "first returns 'a', in the middle of pass 1."


def as_list(word):
    return [2 * letter for letter in word if letter != "b"]


def as_generator(word):
    return list(2 * letter for letter in word if letter != "b")  # noqa: C400


def as_dictionary(word):
    return {letter: 2 * letter for letter in word if letter != "b"}


@pytest.mark.parametrize("function", [as_list, as_generator, as_dictionary])
def test_each_item_of_a_comprehension_is_a_pass(function):
    tree = trace(function, "aab")
    assert tree.result == function("aab")
    assert table(tree)[2:] == [["1", "'a'", "'aa'"], ["2", "'a'", "'aa'"], ["3", "'b'", "nothing"]]


def test_a_helper_is_stepped_into_and_has_its_own_table():
    def all_odd(rows):
        sums = []
        for row in rows:
            sums.append(add_odd(row))
        return sums

    tree = trace(all_odd, [[1], [2, 3]])
    assert tree.calls == 3 and table(tree)[-1] == ["2", "[2, 3]", "[1, 3]"]
    assert "In add_odd([2, 3]):" in str(tree) and "  add_odd([1]) -> 1" in str(tree)
    assert said(tree)[3] == "add_odd([1]) begins."


def test_recursion_and_a_comprehension_of_helpers_keep_their_tree_unless_asked():
    def size(tree):
        count = 1
        for branch in tree:
            count += size(branch)
        return count

    def sums(rows):
        return [abs_of(row) for row in rows]

    def abs_of(n):
        return abs(n)

    for function, argument in [(size, [[], [[]]]), (sums, [-1, 2])]:
        assert trace(function, argument)._loops is None
        assert table(trace(function, argument, view="loops"))[-1][0] == "2"
    assert "add_odd([1]) -> 1" in str(trace(add_odd, [1], view="calls"))
    assert "no loop ran" in str(trace(abs_of, 1, view="loops"))
    with pytest.raises(ValueError, match='view="loops"'):
        trace(abs_of, 1, view="loop")


def test_a_crash_keeps_the_passes_before_it_and_marks_its_line():
    def shares(numbers):
        for number in numbers:
            share = 6 // number
        return share

    tree = trace(shares, [3, 0, 1])
    assert tree.truncated and "crashed at the line `share = 6 // number`" in str(tree)
    assert table(tree)[-1] == ["2", "0", "2"]
    line = shares.__code__.co_firstlineno + 2
    assert f"line {line} marked" in loop_player(tree._loops).picture.alt


def stuck(n):
    while n > 0:
        n + 1  # noqa: B018


def stubborn(n):
    while True:
        try:
            n += 1
        except BaseException:
            n = 0


@pytest.mark.slow
@pytest.mark.parametrize("function", [stuck, stubborn])
def test_an_endless_loop_shows_its_first_steps(function):
    tree = trace(function, 3)
    assert tree.truncated and "The first 1,000 steps are shown." in str(tree)
    assert len(str(tree).splitlines()) < 70 and len(str(tree._repr_mimebundle_())) < 50_000


def test_a_long_run_still_gives_its_result():
    tree = trace(add_odd, list(range(2000)))
    assert tree.result == 1000**2 and not tree.truncated
    assert "The first 1,000 steps are shown." in str(tree) and "passes of" not in str(tree)


def test_chance_is_replayed_and_a_run_that_differs_is_not_passed_off():
    def dice(n):
        total = 0
        for _ in range(n):
            total += random.randrange(10**6)
        return total

    tree = trace(dice, 3)
    assert table(tree)[-1][-1] == str(tree.result)
    assert "did not do the same" in str(trace(add_odd, iter([1, 3])))


def test_globals_objects_and_markup_stay_as_they_are():
    class Box:
        def __repr__(self):
            return f"<b>{self.n}"

    seen = []

    def pack(n):
        nonlocal seen
        box = Box()
        for box.n in range(n):
            seen += [box.n]
        return n

    tree = trace(pack, 2)
    assert seen == [] and table(tree)[-1] == ["2", "<b>1", "[0, 1]"]
    assert "<b>" not in tree._repr_mimebundle_()[0]["text/html"]


def test_an_object_of_the_learners_own_is_changed_once_though_the_loop_runs_twice():
    class Purse:
        def __init__(self):
            self.coins = []

    def fill(purse):
        for coin in [1, 5]:
            purse.coins.append(coin)
        return len(purse.coins)

    purse = Purse()
    assert "returns 2, after 2 passes" in str(trace(fill, purse))
    assert purse.coins == [1, 5]


def test_code_with_no_source_is_one_call():
    names = {}
    exec("def f(n):\n    for i in range(n): pass\n    return n", names)
    assert "f(2) -> 2" in str(trace(names["f"], 2))
    assert "in code that can be read" in str(trace(names["f"], 2, view="loops"))
