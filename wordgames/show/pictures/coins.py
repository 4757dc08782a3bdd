"""Still pictures of coins and of tables."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import TypeVar

from wordgames.phrases import counted
from wordgames.show.drawing.shapes import cell, handful, listed_coins, titled, written
from wordgames.show.drawing.svg import FAINT, Picture, column, label, row
from wordgames.show.widgets.parse_input import parse_numbers

MOST_DRAWN = 300
LONGEST_ENTRY = 40
Thing = TypeVar("Thing")


def coins(coins: Iterable[int]) -> Picture:
    """Draw a handful of coins.

    >>> coins([25, 10, 10])
    3 coins worth 45 in all: 25 and 10 (2 of them).
    """
    values = [value for one in _few(coins, "coins") for value in parse_numbers(str(one), "coin")]
    alt = f"{counted(len(values), 'coin')} worth {sum(values)} in all: {listed_coins(values)}."
    return Picture(handful(values, most=24), alt)


def table(table: Iterable[object]) -> Picture:
    """Draw a list whose places are amounts. None is a cell that is not filled yet.

    >>> table([0, float("inf"), 1])
    A table of 3 cells, from amount 0 up: 0, inf, 1.
    """
    values = _few(table, "table")
    entries = ["empty" if value is None else written(value) for value in values]
    longest = max((len(written(value)) for value in values if value is not None), default=0)
    if longest > LONGEST_ENTRY:
        raise ValueError(f"A cell has room for {LONGEST_ENTRY} characters, not {longest}.")
    width = max(44, 10 * longest + 12)
    cells = [titled(cell(value, width), above=amount) for amount, value in enumerate(values)]
    key = label("Each cell stands under its amount.", 13, fill=FAINT)
    alt = f"A table of {counted(len(values), 'cell')}, from amount 0 up: {', '.join(entries)}."
    return Picture(column([key, row(cells, gap=4)]), alt)


def _few(things: Iterable[Thing], name: str) -> list[Thing]:
    if isinstance(things, str | Mapping) or not isinstance(things, Iterable):
        raise TypeError(f"show.{name} draws a list, such as [1, 2, 2], not {things!r:.40}.")
    few = list(islice(things, MOST_DRAWN + 1))
    if len(few) > MOST_DRAWN:
        raise ValueError(f"show.{name} draws {MOST_DRAWN} at most: give it a slice of your list.")
    return few
