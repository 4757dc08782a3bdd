from math import inf

import pytest

import wordgames
from tests.notebooks import sources
from tests.notebooks.sources import names
from wordgames import check

TRUTH = {
    "next-entry": "change_table(8, [1, 4, 5])[8]",
    "table-turns": "len([change_table(100, coins := Counted(us_coins)), coins.given][1])",
}


def test_the_first_table():
    assert f"{names('06')['change_table'](7, [1, 4, 5])}"[:-1] in "".join(sources.code("06"))


def test_the_boxes():
    payable = [wordgames.change(n, [6, 9, 20]) < inf for n in range(50)]
    assert (payable[15], payable[16], payable[43:]) == (True, False, [False] + [True] * 6)


@pytest.mark.parametrize(
    ("function", "exercise"),
    [("change", "change"), ("fast_change", "fast_change"), ("table_change", "fast_change")],
)
def test_a_walk_through_agrees_with_the_package(function, exercise):
    assert check(names("06")[function], exercise).status == "passed"


class Counted:
    """Coins that keep a note of each one handed to a loop."""

    def __init__(self, coins):
        self.coins, self.given = coins, []

    def __iter__(self):
        self.given += self.coins
        return iter(self.coins)
