from itertools import permutations, product

import pytest

import wordgames
from tests.notebooks.sources import assert_judges_as_run, names
from wordgames import check, trace

TRUTH = {
    "biggest-first": "wordgames.greedy_change(6, [1, 3, 4]).count",
    "use-it-call": "calls(change, 7, [3, 5])[1].args",
    "dead-end-zero": "[globals().update(inf=0), change(6, [1, 3, 4])][1]",
    "change-calls": "len(calls(change, 2, [1, 2]))",
}


def test_the_puzzle():
    assert wordgames.greedy_change(48, [1, 7, 24, 42]) == (7, [42, 1, 1, 1, 1, 1, 1])
    assert wordgames.give_change(48, [1, 7, 24, 42]).coins == [24, 24]
    assert wordgames.give_change(6, [1, 3, 4]).coins == [3, 3]


def test_the_bug_hunt_goes_wrong_first_where_the_solution_says():
    assert trace(names("03", "student")["min_coins"], *(4, [2, 3])).first_wrong.args == (2, [2, 3])


def test_the_break_it_passes_just_what_breaks_the_lessons_function():
    inputs = product(range(11), map(list, permutations([1, 2, 3, 5], 3)))
    assert_judges_as_run(
        "break_hasty_change", names("03")["hasty_change"], wordgames.change, inputs
    )


@pytest.mark.parametrize(("function", "exercise"), [("change", "change")])
def test_a_walk_through_agrees_with_the_package(function, exercise):
    assert check(names("03")[function], exercise).status == "passed"
