"""The best route through a grid of coins, moving only right and down."""

from itertools import product
from typing import Any

Grid = list[list[int]]


Square = tuple[int, int]


def squares(grid: list[Any]) -> list[Square]:
    """Each row and column, in reading order."""
    return list(product(range(len(grid)), range(len(grid[0]))))


def ways_in(row: int, column: int) -> list[Square]:
    """The square above and the square to the left, where they exist."""
    return [square for square in [(row - 1, column), (row, column - 1)] if min(square) >= 0]


def best_before(table: Grid, row: int, column: int) -> int:
    return max((table[r][c] for r, c in ways_in(row, column)), default=0)


def haul_table(grid: Grid) -> Grid:
    table = [list(row) for row in grid]
    for row, column in squares(grid):
        table[row][column] += best_before(table, row, column)
    return table


def walk_back(table: Grid) -> list[Square]:
    """The squares of a best route, from the last to the first."""
    walk = [squares(table)[-1]]
    while before := ways_in(*walk[-1]):
        walk.append(max(before, key=lambda square: table[square[0]][square[1]]))
    return walk


def moves_along(walk: list[Square]) -> str:
    """The moves that lead forwards over the squares of a walk back."""
    steps = zip(walk[1:], walk, strict=False)
    return "".join("R" if start[0] == end[0] else "D" for start, end in steps)[::-1]
