"""A picture of a table with rows and columns."""

from collections.abc import Collection, Sequence
from typing import Any

from wordgames.phrases import brief, counted
from wordgames.show.drawing.shapes import cell, scaled, written
from wordgames.show.drawing.svg import FAINT, WIDTH, Picture, Shape, text

LONGEST_SIDE = 15
LONGEST_ENTRY = 9
EDGE = 20  # room for the indexes

Rows = Sequence[Sequence[Any]]
Squares = Collection[tuple[int, int]]


def grid(rows: Rows) -> Picture:
    """Draw a list of rows, with its indexes. None is a cell that is not filled yet.

    >>> grid([[1, 2], [3, None]])
    A grid of 2 rows and 2 columns: 1, 2 / 3, empty.
    """
    if not isinstance(rows, list | tuple) or not all(
        isinstance(r, list | tuple | str) for r in rows
    ):
        raise TypeError(
            f"show.grid draws a list of rows, such as [[1, 2], [3, 4]], not {brief(rows)}."
        )
    is_rectangle = len(set(map(len, rows))) == 1
    if not is_rectangle or not rows[0] or max(len(rows), len(rows[0])) > LONGEST_SIDE:
        raise ValueError(
            f"show.grid draws 1 to {LONGEST_SIDE} rows, all of one length from 1 to {LONGEST_SIDE}."
        )
    if (longest := _longest(rows)) > LONGEST_ENTRY:
        raise ValueError(f"A cell has room for {LONGEST_ENTRY} characters, not {longest}.")
    shape = grid_shape(rows)
    size = f"{counted(len(rows), 'row')} and {counted(len(rows[0]), 'column')}"
    return Picture(scaled(shape, min(1, WIDTH / shape.width)), f"A grid of {size}: {read(rows)}.")


def read(rows: Rows) -> str:
    """The entries in reading order, for alt text."""
    return " / ".join(", ".join("empty" if v is None else written(v) for v in r) for r in rows)


def grid_shape(rows: Rows, lit: Squares = (), dashed: Squares = ()) -> Shape:
    width = max(44, 10 * _longest(rows) + 12)
    across, down = width + 4, 38
    svg = "".join(
        text(EDGE + column * across + width / 2, 8, column, 13, fill=FAINT)
        for column in range(len(rows[0]))
    )
    for row, values in enumerate(rows):
        svg += text(7, EDGE + row * down + 17, row, 13, fill=FAINT)
        for column, value in enumerate(values):
            box = cell(value, width, (row, column) in lit, (row, column) in dashed)
            svg += box.at(EDGE + column * across, EDGE + row * down)
    return Shape(svg, EDGE + len(rows[0]) * across - 4, EDGE + len(rows) * down - 4)


def _longest(rows: Rows) -> int:
    return max((len(written(v)) for row in rows for v in row if v is not None), default=0)
