from functools import cache
from itertools import permutations, product

import pytest

import wordgames
from tests.notebooks.sources import assert_judges_as_run, names
from wordgames import check, trace

US = [1, 5, 10, 25, 50]
TRUTH = {
    "same-call-twice": "[c.args for c in calls(change, 3, [1, 2])].count((1, [2]))",
    "outer-cache": '"same" if len(calls(cache(change), 48, tuple(us_coins))) == 2878 else "fewer"',
    "one-more-number": "round(subset_calls(9) / subset_calls(8))",
}


def test_how_the_calls_grow():
    @cache
    def calls(amount, first=0):
        if amount == 0 or first == len(US):
            return 1
        return (
            1
            + calls(amount, first + 1)
            + (US[first] <= amount and calls(amount - US[first], first))
        )

    counts = [calls(amount) for amount in range(25_601)]
    assert counts[48] == trace(names("05")["change"], 48, US).calls
    assert counts[800] > 100_000_000
    factors = [counts[200 << n] / counts[100 << n] for n in range(8)]
    assert factors == sorted(factors)
    assert 31 < factors[-1] < 32


def test_the_leak_shows_in_the_second_call():
    cached_change = names("05", "student")["cached_change"]
    assert cached_change(6, [3, 4]) == 2
    tree = trace(cached_change, 6, [1, 2])
    assert (tree.calls, tree.first_wrong.expected) == (1, 3)


def test_the_break_it_passes_just_what_breaks_the_lessons_function():
    inputs = product(range(11), map(list, permutations([1, 2, 3, 5], 3)))
    assert_judges_as_run(
        "break_forgetful_change", names("05")["forgetful_change"], wordgames.change, inputs
    )


@pytest.mark.parametrize(
    ("function", "exercise"),
    [("change", "change"), ("fast_change", "fast_change"), ("short_change", "fast_change")],
)
def test_a_walk_through_agrees_with_the_package(function, exercise):
    assert check(names("05")[function], exercise).status == "passed"


def subset_calls(length):
    return trace(names("02")["subset_sum"], 999, [1] * length).calls
