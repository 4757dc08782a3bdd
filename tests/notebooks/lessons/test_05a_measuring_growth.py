from functools import cache

import pytest

from tests.notebooks.sources import names
from wordgames import check, trace

TRUTH = {
    "recall-05a-overwrite": 'quoted("05a", "memo = {}")',
    "recall-05a-chain": 'len(calls(names("02")["total"], [1] * 10))',
    "too-big-calls": "len(calls(change, 2, [5]))",
    "one-more-number": "round(subset_calls(9) / subset_calls(8))",
    "fastest-part": "round((3 * 4e6**2 + 50 * 4e6) / (3 * 2e6**2 + 50 * 2e6))",
}


US = [1, 5, 10, 25, 50]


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
    assert counts[48] == trace(names("05a")["change"], 48, US).calls
    assert counts[800] > 100_000_000
    factors = [counts[200 << n] / counts[100 << n] for n in range(8)]
    assert factors == sorted(factors)
    assert 31 < factors[-1] < 32


def subset_calls(length):
    return trace(names("02a")["subset_sum"], 999, [1] * length).calls


@pytest.mark.parametrize("function", ["change", "fast_change"])
def test_a_function_brought_from_an_earlier_lesson_is_right(function):
    assert check(names("05a")[function]).status == "passed"


def test_the_factors_that_the_lesson_quotes():
    lesson = names("05a")
    counts = [lesson["change_calls"](amount, US) for amount in (12, 24, 48, 96)]
    first, *_, last = lesson["growth_factors"](counts)
    assert (round(first), round(last)) == (4, 8)
    assert 10**7 < counts[-1] * 8**3 < 10**8
    boxes = lesson["growth_factors"](list(map(lesson["box_calls"], [20, 30, 40, 50])))
    assert list(map(round, boxes)) == [6, 6, 6]


def test_the_gap_widens_with_the_kinds_of_coin():
    lesson = names("05a")
    two, five, seven = (
        lesson["change_calls"](60, coins) / trace(lesson["fast_change"], 60, coins).calls
        for coins in ([1, 5], US, sorted([2, 20, *US]))
    )
    assert 2 * two < five < seven / 2


def test_the_rows_of_the_big_o_table():
    lesson = names("05a")
    assert all(trace(lesson["fast_change"], n, US).calls <= 10 * n for n in (12, 48, 96))
    shares = [lesson["change_calls"](n, [1, 5]) / (n * n / 5) for n in (20, 40, 80, 400)]
    assert shares == sorted(shares, reverse=True) and 1 < shares[-1] < 1.05
    assert [subset_calls(n) for n in (3, 6)] == [2 * 2**3 - 1, 2 * 2**6 - 1]
