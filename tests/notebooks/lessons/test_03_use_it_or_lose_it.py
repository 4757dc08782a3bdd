from itertools import permutations, product

import pytest

import wordgames
from tests.notebooks import sources
from tests.notebooks.sources import assert_judges_as_run, names, quoted
from wordgames import trace

TRUTH = {
    "recall-03-cards": 'names("02a")["subset_sum"](6, [3, 5])',
    "recall-03-misses": "the_one_that_overflows()",
    "biggest-first": "wordgames.greedy_change(6, [1, 3, 4]).count",
    "use-it-call": "calls(change, 7, [3, 5])[1].args",
    "lose-it-call": "calls(change, 7, [3, 5])[0].children[1].args",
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


def the_one_that_overflows():
    pairs_in = quoted("03", "def pairs_in", "pairs_in")
    (start,) = [n for n in (4, 5, 6) if not sources.calls(pairs_in, n)[0].returned]
    return start


@pytest.mark.parametrize("function", ["fewest_boxes"])
def test_the_pencils_get_the_fewest_boxes(function):
    got = list(map(names("03")[function], range(25)))
    assert got == [wordgames.change(pencils, [3, 5]) for pencils in range(25)]


def test_one_path_for_nine_pencils_reaches_zero():
    assert [call.args for call in sources.calls(names("03")["fewest_boxes"], 9)].count((0,)) == 1


def test_the_order_of_the_coins_does_not_change_the_answer():
    change = names("03")["change"]
    for amount in range(20):
        assert len({change(amount, list(coins)) for coins in permutations([4, 3, 1])}) == 1


def test_the_tree_for_six_has_repeats():
    tree = trace(names("03")["change"], 6, [1, 3, 4])
    assert tree.calls > tree.distinct
