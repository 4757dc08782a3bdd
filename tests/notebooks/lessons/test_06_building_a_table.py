from functools import cache
from math import inf

import pytest

import wordgames
from tests.notebooks import sources
from tests.notebooks.sources import names
from wordgames import check

TRUTH = {
    "recall-06-hits": "misses([3, 4, 3, 3])",
    "recall-06-dead-end": "min(1 + inf, 1 + 4)",
    "next-entry": "change_table(8, [1, 4, 5])[8]",
    "table-turns": "len([change_table(100, coins := Counted(us_coins)), coins.given][1])",
}


def test_the_first_table():
    assert f"{names('06')['change_table'](7, [1, 4, 5])}"[:-1] in "".join(sources.code("06"))


def test_the_boxes():
    payable = [wordgames.change(n, [6, 9, 20]) < inf for n in range(50)]
    assert (payable[15], payable[16], payable[43:]) == (True, False, [False] + [True] * 6)


class Counted:
    """Coins that keep a note of each one handed to a loop."""

    def __init__(self, coins):
        self.coins, self.given = coins, []

    def __iter__(self):
        self.given += self.coins
        return iter(self.coins)


@pytest.mark.parametrize("function", ["fast_change"])
def test_a_function_brought_from_an_earlier_lesson_is_right(function):
    assert check(names("06")[function]).status == "passed"


def misses(numbers):
    square = cache(lambda n: n * n)
    list(map(square, numbers))
    return square.cache_info().misses


def test_the_pencils_table_and_its_walk():
    lesson = names("06")
    table = lesson["boxes_table"](30)
    assert table == [wordgames.change(pencils, [3, 5]) for pencils in range(31)]
    assert f"{table[:8]}"[:-1] in "".join(sources.code("06"))
    for pencils in range(8, 31):
        boxes = lesson["boxes_from_table"](table[: pencils + 1])
        assert (sum(boxes), len(boxes)) == (pencils, table[pencils])


@pytest.mark.parametrize("coins", [[], [1], [1, 2]])
def test_the_counts_that_the_bug_hunt_works_by_hand(coins):
    assert f"`{[wordgames.count_ways(n, coins) for n in range(4)]}`" in sources.prose("06")
