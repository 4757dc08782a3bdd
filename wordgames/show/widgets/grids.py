"""A widget that fills a table with rows and columns, and walks back through it."""

import re
from collections.abc import Iterable

import ipywidgets as widgets

from wordgames.phrases import brief
from wordgames.show.drawing.svg import FAINT, Picture, column, label, row
from wordgames.show.pictures.grids import Rows, grid_shape, read
from wordgames.show.widgets.controls import Panel, Steps
from wordgames.show.widgets.parse_input import as_text, tidy
from wordgames.solvers.grids import (
    Grid,
    Square,
    best_before,
    haul_table,
    moves_along,
    squares,
    walk_back,
    ways_in,
)

LONGEST_SIDE = 6


def route_widget(grid: Iterable[Iterable[int]] | str) -> Panel:
    """Fill in the best haul for each square, then walk back to find the route."""
    typed = grid if isinstance(grid, str) else as_text(map(as_text, grid), "\n")
    # A browser would turn line breaks into spaces in a field of one line, and so make one row.
    rows = widgets.Textarea(typed, description="Rows", rows=4)
    return Panel(_route, rows=rows)


def parse_grid(typed: str) -> Grid:
    """Rows of numbers, each on a line or with / between them, or written as a list of lists.

    >>> parse_grid("1 2 / 0, 4"), parse_grid("[[1], [2]]")
    ([[1, 2], [0, 4]], [[1], [2]])
    """
    typed = tidy(typed)
    lines = (re.findall(r"[^\s,\[]+", line) for line in re.split(r"[/;\]\r\n]", typed))
    rows = [line for line in lines if line]
    for piece in (piece for line in rows for piece in line):
        if not re.fullmatch("[0-9]{1,2}", piece):
            raise ValueError(f"{brief(piece, 20)} will not do: use whole numbers from 0 to 99.")
    if len(set(map(len, rows))) != 1:
        raise ValueError("Type rows of the same length, each on a line of its own.")
    if max(len(rows), len(rows[0])) > LONGEST_SIDE:
        raise ValueError(f"There is room for {LONGEST_SIDE} rows of {LONGEST_SIDE} at most.")
    return [list(map(int, line)) for line in rows]


def _route(rows: str) -> Steps:
    grid = parse_grid(rows)
    table = haul_table(grid)
    order, walk = squares(grid), walk_back(table)

    def picture(step: int) -> Picture:
        if step < len(order):
            return _filling(grid, table, order[step])
        return _walking(grid, table, walk[: step - len(order) + 2])

    return Steps(len(order) + len(walk) - 2, picture)


def _filling(grid: Grid, table: Grid, now: Square) -> Picture:
    so_far = [
        [entry if (r, c) <= now else None for c, entry in enumerate(entries)]
        for r, entries in enumerate(table)
    ]
    r, c = now
    sum_made = f"{best_before(table, r, c)} + {grid[r][c]} = {table[r][c]}"
    if now == (0, 0):
        caption = f"The starting corner has only its own coins: {grid[0][0]}."
    elif 0 in now:
        caption = f"The only way in is from {'above' if r else 'the left'}, which makes {sum_made}."
    else:
        caption = (
            f"Above is {table[r - 1][c]}, and to the left is {table[r][c - 1]}. "
            f"The larger, plus this square's coins, makes {sum_made}."
        )
    return _side_by_side(grid, so_far, [now], ways_in(r, c), caption)


def _walking(grid: Grid, table: Grid, walk: list[Square]) -> Picture:
    moves, (r, c) = moves_along(walk), walk[-1]
    if (r, c) == (0, 0):
        caption = f"The walk back has reached the start. The route is {moves}, for {table[-1][-1]}."
    else:
        side = "above" if moves[0] == "D" else "the left"
        caption = (
            f"Walking back: the best way in was from {side}, where the entry is {table[r][c]}. "
            f"So the route ends {moves}."
        )
    return _side_by_side(grid, table, walk, [], caption)


def _side_by_side(
    grid: Grid, table: Rows, lit: list[Square], dashed: list[Square], caption: str
) -> Picture:
    coins = column([label("Coins", 14, fill=FAINT), grid_shape(grid, lit)], gap=2)
    hauls = column([label("Best hauls", 14, fill=FAINT), grid_shape(table, lit, dashed)], gap=2)
    alt = f"The coins: {read(grid)}. The table of best hauls: {read(table)}."
    return Picture(row([coins, hauls], gap=24), alt, caption)
