"""Boards to test on."""

from wordgames import Board


def text_with(*words):
    """The text of a board with each (row, column, across, word) written on it, legal or not."""
    grid = [["."] * 15 for _ in range(15)]
    for row, column, across, word in words:
        for n, letter in enumerate(word):
            grid[row + n * (not across)][column + n * across] = letter
    return "\n".join(map("".join, grid))


def board_with(*words):
    return Board(text_with(*words))
