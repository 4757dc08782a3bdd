"""A picture of lists within lists, as bags within bags."""

from collections.abc import Mapping
from typing import Any

from wordgames.phrases import brief, counted
from wordgames.show.drawing.shapes import coin, scaled
from wordgames.show.drawing.svg import (
    ACCENT,
    GLOW,
    PAPER,
    RULE,
    SHADE,
    WIDTH,
    Picture,
    Shape,
    column,
    label,
    row,
    tag,
)
from wordgames.show.widgets.parse_input import LARGEST_NUMBER
from wordgames.solvers.bags import contents, depth

MOST_THINGS = 60
DEEPEST = 12
LONGEST_WORD = 20
PADDING = 9

Place = tuple[int, ...]  # the indexes that lead to a thing


def bags(thing: Any) -> Picture:
    """Draw nested lists of coins or words, each list as a box.

    >>> bags([5, [10, []]])
    Bags 3 deep, holding 2 items in all: [5, [10, []]].
    """
    refuse_undrawable(thing)
    return Picture(bag_shape(thing), described(thing))


def described(thing: Any) -> str:
    items = counted(len(contents(thing)), "item")
    return f"Bags {depth(thing)} deep, holding {items} in all: {thing!r}."


def refuse_undrawable(thing: Any) -> None:
    waiting, seen = [(thing, 1)], 0
    while waiting:
        item, level = waiting.pop()
        seen += 1
        if isinstance(item, list):
            if level > DEEPEST or seen + len(waiting) + len(item) > MOST_THINGS:
                raise ValueError(f"There is room for {MOST_THINGS} things, {DEEPEST} bags deep.")
            waiting += [(inner, level + 1) for inner in item]
        elif not _is_leaf(item):
            raise ValueError(
                f"{brief(item, 20)} cannot go in a bag: use whole coins from 1 to "
                f"{LARGEST_NUMBER}, short words, and square brackets."
            )


def _is_leaf(item: Any) -> bool:
    is_coin = type(item) is int and 0 < item <= LARGEST_NUMBER
    return is_coin or (isinstance(item, str) and len(item) <= LONGEST_WORD)


def bag_shape(
    thing: Any,
    notes: Mapping[Place, str] | None = None,
    lit: Place | None = None,
    place: Place = (),
) -> Shape:
    """The thing at `place`. Each bag has its line of `notes` at the foot, if there are any."""
    if not isinstance(thing, list):
        leaf = label(thing, 17) if isinstance(thing, str) else scaled(coin(thing), 0.9)
        edge = ACCENT if place == lit else "none"
        return _boxed(leaf, 3, fill=GLOW if place == lit else "none", stroke=edge, stroke_width=3)
    items = [bag_shape(item, notes, lit, (*place, n)) for n, item in enumerate(thing)]
    inside = row(items or [Shape("", 20, 20)], wrap=WIDTH - 2 * PADDING * (len(place) + 1))
    if notes is not None:
        note = label(notes.get(place, ""), 13, font_weight="bold")
        inside = column([inside, note._replace(width=84)], gap=3)  # so that no bag changes size
    if place == lit:
        return _boxed(inside, PADDING, fill=GLOW, stroke=ACCENT, stroke_width=3)
    fill = PAPER if len(place) % 2 else SHADE
    return _boxed(inside, PADDING, fill=fill, stroke=RULE, stroke_width=1.5)


def _boxed(shape: Shape, padding: float, **style: str | float) -> Shape:
    width, height = shape.width + 2 * padding, shape.height + 2 * padding
    box = tag("rect", "", width=width, height=height, rx=12, **style)
    return Shape(box + shape.at(padding, padding), width, height)
