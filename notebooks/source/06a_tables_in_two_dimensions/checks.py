from itertools import product
from random import Random
from typing import Any

from wordgames.authoring import (
    Args,
    Exercise,
    Mistake,
    Prediction,
    every_failure,
    shaped,
    within_limits,
)
from wordgames.solvers.grids import Grid, Square, best_before, haul_table, squares, ways_in


def reads_the_far_side(table: Grid, row: int, column: int) -> int | None:
    return max(table[row - 1][column], table[row][column - 1]) if row or column else None


def is_best_move(args: Args, got: Any, expected: Any) -> bool:
    table, row, column = args
    r, c = {"D": (row - 1, column), "R": (row, column - 1)}[got]
    return (r, c) in ways_in(row, column) and table[r][c] == best_before(table, row, column)


def is_best_route(args: Args, got: Any, expected: Any) -> bool:
    (table,), row, column = args, 0, 0
    if sorted(got) != sorted(expected):
        return False
    for move in got:
        haul = table[row][column]
        row, column = (row, column + 1) if move == "R" else (row + 1, column)
        if haul != best_before(table, row, column):
            return False
    return True


def lacks_only_the_edge(args: Args, got: str, expected: str) -> bool:
    """Is this a best route, but for all of its first moves along the top row or left column?"""
    missing = len(expected) - len(got)
    return missing > 0 and any(
        is_best_route(args, move * missing + got, expected) and not got.startswith(move)
        for move in "DR"
    )


def edges_are_open(rows: list[str]) -> int:
    """Gives 1 to every open square of an edge, even beyond a wall."""
    routes: dict[Square, int] = {}
    for row, column in squares(rows):
        arriving = sum(routes[square] for square in ways_in(row, column)) if row and column else 1
        routes[row, column] = 0 if rows[row][column] == "#" else arriving
    return routes[squares(rows)[-1]]


def is_rectangle(rows: list[Any]) -> bool:
    return len(set(map(len, rows))) == 1 and len(rows[0]) > 0


def is_haul_table(table: Grid) -> bool:
    return is_rectangle(table) and all(
        table[row][column] >= best_before(table, row, column) for row, column in squares(table)
    )


def some_grid(random: Random, size: int) -> Grid:
    height, width = (random.randint(1, 2 + size // 3) for _ in range(2))
    return [[random.randint(0, size) for _ in range(width)] for _ in range(height)]


def table_and_square(random: Random, size: int) -> Args:
    table = haul_table(some_grid(random, size))
    return table, *random.choice(squares(table))


def table_and_later_square(random: Random, size: int) -> Args:
    while len(squares(table := haul_table(some_grid(random, size)))) == 1:
        pass
    return table, *random.choice(squares(table)[1:])


def some_walls(random: Random, size: int) -> Args:
    grid = some_grid(random, size)
    return (["".join(random.choices(".....#", k=len(row))) for row in grid],)


GRIDS = [
    [[1]],
    [[1, 2]],
    [[1], [2]],
    [[1, 2], [3, 4]],
    [[1, 3], [2, 4]],
    [[0, 0, 0], [0, 0, 0]],
    [[1, 2, 1], [1, 1, 1], [9, 1, 1]],
    [[1, 1, 9], [2, 1, 1]],
]

RETRACES_ROUTES = Mistake(
    "retraces-routes",
    "It works the same squares out again and again. Fill them in reading order, and the two "
    "entries that each one needs are in the table already.",
)

EXERCISES = [
    Exercise(
        id="best_before",
        reference=best_before,
        cases=[
            *((haul_table(grid), *square) for grid in GRIDS[:5] for square in squares(grid)),
            ([[0], [0], [1]], 2, 0),
            ([[0, 1]], 0, 0),
            ([[0, 1]], 0, 1),
        ],
        generate=table_and_square,
        valid=lambda table, row, column: is_haul_table(table) and (row, column) in squares(table),
        mistakes=[
            Mistake(
                "reads-the-far-side",
                "On the top row or in the left column, one neighbour does not exist. Python takes "
                "an index of -1 to mean the far end. Which squares need a case of their own?",
                reads_the_far_side,
            )
        ],
        hints=[
            "There are four kinds of square: the corner, the rest of the top row, the rest of the "
            "left column, and all the others. How can you get into each?",
            "The entry above is table[row - 1][column]. The entry to the left is "
            "table[row][column - 1].",
            "The corner: 0. Row 0: the entry to the left. Column 0: the entry above. "
            "Otherwise the larger of the two.",
        ],
    ),
    Exercise(
        id="haul_table",
        reference=haul_table,
        cases=[(grid,) for grid in GRIDS],
        generate=lambda random, size: (some_grid(random, size),),
        valid=lambda grid: is_rectangle(grid) and min(map(min, grid)) >= 0,
        audit=within_limits([([[1] * 14] * 14,)], RETRACES_ROUTES, "a grid of 14 by 14"),
        hints=[
            "routes_table has the same loops. How do you find the height and the width of a grid?",
            "An entry is the most that you can bring into the square, plus what lies on it. "
            "One of those comes from the table, and the other from the grid.",
            "Make a blank table, len(grid) by len(grid[0]). For each row, and each column, store "
            "best_before plus the grid's own number. Return the table.",
        ],
    ),
    Exercise(
        id="last_move",
        cases=[
            *((haul_table(grid), *square) for grid in GRIDS[:5] for square in squares(grid)[1:]),
            ([[0, 1], [0, 1]], 1, 1),
        ],
        generate=table_and_later_square,
        valid=lambda table, row, column: (
            is_haul_table(table) and (row, column) in squares(table)[1:]
        ),
        accept=shaped(is_best_move),
        mistakes=[
            Mistake(
                "reads-the-far-side",
                "It goes wrong only on the top row or in the left column, where one neighbour "
                "does not exist. What is the only way in there? What does your code say?",
                signs=[every_failure(lambda t: 0 in t.args[1:] and t.got in ("D", "R"))],
            )
        ],
        hints=[
            "In the top row, could the route have come from above? What about the left column?",
            "Anywhere else, compare the entry above with the entry to the left. Coming from above "
            "is a move down.",
            'Row 0: "R". Column 0: "D". Otherwise "D" if the entry above is the larger, and "R" if '
            "it is not.",
        ],
    ),
    Exercise(
        id="route_back",
        cases=[(haul_table(grid),) for grid in GRIDS],
        generate=lambda random, size: (haul_table(some_grid(random, size)),),
        valid=is_haul_table,
        accept=shaped(is_best_route),
        mistakes=[
            Mistake(
                "route-backwards",
                "Those are the right moves, from last to first. The walk finds the last move "
                "first, so at which end of the string does each new one belong?",
                signs=[
                    lambda trials: all(
                        isinstance(t.got, str) and is_best_route(t.args, t.got[::-1], t.expected)
                        for t in trials
                    )
                ],
            ),
            Mistake(
                "stops-at-an-edge",
                "The first moves are missing. Reaching the top row, or the left column, is not yet "
                "reaching the start. When should the walk go on?",
                signs=[every_failure(lambda t: lacks_only_the_edge(t.args, t.got, t.expected))],
            ),
        ],
        hints=[
            "Each turn of the loop is one line of the walk by hand. What changes between lines?",
            "The walk meets the last move first, so at which end does a new one go? And if a move "
            "was down, which square was the route on before it?",
            'Each turn, put last_move on the front of the moves. If it was "D", take 1 from the '
            "row. Otherwise take 1 from the column.",
        ],
    ),
    Exercise(
        id="times_table",
        section="Counting routes",
        cases=list(product(range(1, 6), repeat=2)),
        generate=lambda random, size: (random.randint(1, 5), random.randint(1, 5)),
        valid=lambda height, width: height > 0 and width > 0,
        hints=[
            "Every row has come out the same. Which row do they all look like?",
            "How many lists of zeros does this function make? Compare it with blank_table.",
            "Each row must be a list of its own. Append a new list each time, or a copy of zeros.",
        ],
    ),
    Exercise(
        id="routes_around",
        section="Counting routes",
        cases=[
            (rows.split(),)
            for rows in [".", "#", ".#.", ". # .", "#. ..", ".. .#", ".#. ...", "... .#. ..."]
        ],
        generate=some_walls,
        valid=is_rectangle,
        audit=within_limits([(["." * 14] * 14,)], RETRACES_ROUTES, "a grid of 14 by 14"),
        mistakes=[
            Mistake(
                "edges-always-open",
                "Your function gives 1 to every open square of the top row and the left column. "
                "Can such a square be reached, if there is a wall before it?",
                edges_are_open,
            )
        ],
        hints=[
            "How many routes end on a wall? And how many reach the square just beyond a wall in "
            "the top row?",
            "The edges are no longer all 1. Only the corner is a base case, and every other square "
            "adds up those of its two neighbours that exist.",
            "Leave a wall at 0. For an open square: 1 if it is the corner, plus the entry above if "
            "row > 0, plus the entry to the left if column > 0. Return the last entry.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-06a-entry",
        "The coins lead back to amounts 5, 3 and 2, which hold 2, 1 and 2. The best is 1, "
        "and the last coin makes 2.",
        [
            (3, "That comes from ending on the 1 or the 4. Where does the 3 lead?"),
            (1, "That is the best entry to come from. The last coin still has to be counted."),
        ],
    ),
    Prediction(
        "recall-06a-nested",
        "Place 1 of the outer list is [5, 6], and place 0 of that is 5.",
        [
            (4, "The first index is used first, and it chooses one of the inner lists."),
            (3, "Places are counted from 0, so place 1 holds the second list."),
        ],
    ),
    Prediction(
        "routes-entry",
        "Three routes arrive from above and three from the left, and no route does both.",
        [
            (4, "That adds 1, as we did for coins. Here the routes from two squares are pooled."),
            (9, "A route comes in from above or from the left, so the counts are not multiplied."),
        ],
    ),
    Prediction(
        "haul-entry",
        "The better way in is from the left, with 8, and the square itself adds 4.",
        [
            (17, "That adds both neighbours. A route comes through only one of them."),
            (8, "That is the most that you can bring in. Now pick up the square's own coins."),
            (9, "That comes in from above. Is there a better way in?"),
        ],
    ),
    Prediction(
        "best-haul",
        "The best route picks up 2, 8, 4, 2, 5, 1 and 1.",
        [
            (20, "That is the best that starts with the 5. What if you go down instead?"),
            (22, "Very close. Look again at the two ways into the 5 in the bottom row."),
        ],
    ),
]
