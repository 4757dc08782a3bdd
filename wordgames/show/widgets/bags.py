"""A widget that adds up bags within bags, one returning call at a time."""

import ast
from collections.abc import Iterator
from typing import Any

from wordgames.phrases import brief
from wordgames.show.drawing.svg import Picture
from wordgames.show.pictures.bags import Place, bag_shape, described, refuse_undrawable
from wordgames.show.widgets.controls import Panel, Steps, field
from wordgames.show.widgets.parse_input import tidy
from wordgames.solvers.bags import contents, holds_coins


def bags_widget(bag: list[Any]) -> Panel:
    """Step through the calls that add up a nested list of coins."""
    refuse_undrawable(bag)
    return Panel(_adding, bag=field("Bag", repr(bag)))


def parse_bag(typed: str) -> list[Any]:
    """A nested list of coins, written as in Python.

    >>> parse_bag(" [5, [1, []]]")
    [5, [1, []]]
    """
    advice = "write coins in matching square brackets, with commas, such as [5, [10, 1]]"
    typed = tidy(typed)
    try:
        bag = ast.literal_eval(typed.strip())
    except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
        bag = None
    if not isinstance(bag, list):
        raise ValueError(f"{brief(typed, 30)} is not a bag: {advice}.")
    refuse_undrawable(bag)
    if not holds_coins(bag):
        raise ValueError(f"Only coins can be added up: {advice}.")
    return bag


def _as_they_return(thing: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    if isinstance(thing, list):
        for number, item in enumerate(thing):
            yield from _as_they_return(item, (*place, number))
    yield place, thing


def _adding(bag: str) -> Steps:
    whole = parse_bag(bag)
    returns = list(_as_they_return(whole))

    def picture(step: int) -> Picture:
        worth = {place: sum(contents(thing)) for place, thing in returns[: step + 1]}
        notes = {place: f"worth {total}" for place, total in worth.items()}
        lit, thing = returns[step]
        for waiting in (lit[:length] for length in range(len(lit))):
            so_far = sum(worth[place] for place in worth if place[:-1] == waiting)
            notes[waiting] = f"{so_far} so far"
        return Picture(bag_shape(whole, notes, lit), described(whole), _caption(thing, lit))

    return Steps(len(returns) - 1, picture)


def _caption(thing: Any, place: Place) -> str:
    if not isinstance(thing, list):
        return f"A coin is the base case: this one returns {thing} to its bag."
    name = "This bag" if place else "The outermost bag"
    if not thing:
        return f"{name} is empty, so it returns 0."
    parts = [sum(contents(item)) for item in thing]
    total = " + ".join(map(str, parts)) + (f" = {sum(parts)}" if len(parts) > 1 else "")
    return f"{name} has heard from everything in it, and returns {total}."
