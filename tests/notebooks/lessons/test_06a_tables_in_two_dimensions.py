from itertools import permutations
from random import Random

from tests.course import find_exercise
from tests.notebooks.sources import code, names, prose

TRUTH = {
    "recall-06a-entry": "wordgames.change(6, [1, 3, 4])",
    "recall-06a-nested": "[[3, 4], [5, 6]][1][0]",
    "routes-entry": "routes_table(3, 3)[2][2]",
    "haul-entry": "haul_table([[0, 5], [8, 4]])[1][1]",
    "best-haul": "max(hauls(board).values())",
}


def hauls(grid):
    """Every route, with what it picks up."""
    found = {}
    for moves in set(permutations("D" * (len(grid) - 1) + "R" * (len(grid[0]) - 1))):
        visited = [(moves[:n].count("D"), moves[:n].count("R")) for n in range(len(moves) + 1)]
        found["".join(moves)] = sum(grid[row][column] for row, column in visited)
    return found


def test_the_puzzle():
    board = names("06a")["board"]
    every = hauls(board)
    assert (len(every), max(every.values())) == (35, 23)
    assert {route[0] for route in every if every[route] == 23} == {"D"}
    assert (board[0][1], board[1][0]) == (5, 2)
    assert round(names("06a")["routes_table"](15, 15)[14][14], -6) == 40_000_000


def test_the_references_agree_with_trying_every_route():
    random = Random(0)
    for _ in range(60):
        height, width = random.randint(1, 4), random.randint(1, 4)
        grid = [random.choices(range(4), k=width) for _ in range(height)]
        every, table = hauls(grid), find_exercise("haul_table").reference(grid)
        assert table[-1][-1] == max(every.values())
        for route, haul in every.items():
            assert find_exercise("route_back").accepts((table,), route) == (haul == table[-1][-1])
        walls = [[int(number == 3) for number in row] for row in grid]
        rows = ["".join(".#"[wall] for wall in row) for row in walls]
        assert find_exercise("routes_around").reference(rows) == [*hauls(walls).values()].count(0)


def test_lesson_10_is_not_given_away():
    assert not any(word in prose("06a") for word in ["subsequence", "edit", "knapsack"])


def test_the_rows_that_are_given_are_the_start_of_the_boards_table():
    lesson = names("06a")
    assert f"{lesson['haul_table'](lesson['board'])[:2]}"[:-1] in "".join(code("06a"))


def test_the_walk_by_hand():
    lesson = names("06a")
    table = lesson["haul_table"]([[1, 3, 6], [2, 1, 1]])
    assert f"`{table}`" in prose("06a")
    moves = ""
    for row, column in [(1, 2), (0, 2), (0, 1)]:
        move = lesson["last_move"](table, row, column)
        moves = move + moves
        assert f'| {row} | {column} | `"{move}"` | `"{moves}"` |' in prose("06a")
    assert lesson["route_back"](table) == moves
