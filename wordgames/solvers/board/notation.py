"""Boards and words as text: a small letter is a tile, a capital is a blank, `[ch]` is one tile.

A script without capitals writes its blanks with a question mark, as `[?א]`.
"""

import re
import unicodedata
from collections.abc import Iterable

from wordgames.phrases import brief, counted
from wordgames.solvers.board.squares import COLUMNS, EMPTY, SIZE, Place, Rows, Squares, name_of
from wordgames.solvers.words.tiles import BLANK, TileSet

MAX_BOARD_TEXT = 10_000
_SQUARE = re.compile(r"\[[^\[\]]+\]|\S")
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")


def is_blank(square: str) -> bool:
    return square != square.lower() or square.startswith(BLANK)


def as_blank(tile: str, tiles: TileSet) -> str:
    """The square that holds a blank standing for this tile."""
    capital = tiles.upper(tile)
    return capital if is_blank(capital) and tiles.fold(capital) == tile else BLANK + tile


def tile_on(square: str, tiles: TileSet) -> str:
    """The tile that a square holds, or that its blank stands for."""
    return tiles.fold(square.removeprefix(BLANK))


def value_on(square: str, tiles: TileSet) -> int:
    return 0 if is_blank(square) else tiles[tile_on(square, tiles)]


def check_tile(square: str, place: Place, tiles: TileSet) -> None:
    if tile_on(square, tiles) not in tiles:
        raise ValueError(
            f"There is no tile {brief(square)} for {name_of(place)}: "
            "change it, or pass its tile set as scores=."
        )


def is_letters(square: str) -> bool:
    letters = square.removeprefix(BLANK)
    return bool(letters) and all(unicodedata.category(one)[0] in "LM" for one in letters)


def squares_of(text: str) -> list[str]:
    """A word or a row, square by square.

    >>> squares_of("[ch]u[RR]o")
    ['ch', 'u', 'RR', 'o']
    """
    found = _SQUARE.findall(unicodedata.normalize("NFC", text))
    return [square[1:-1] if len(square) > 1 else square for square in found]


def bracketed(square: str) -> str:
    return f"[{square}]" if len(square) > 1 else square


def written(squares: Iterable[str]) -> str:
    return "".join(map(bracketed, squares))


def labelled(rows: Rows) -> str:
    """The board with its columns lettered and its rows numbered. `read_rows` takes it back."""
    width = max(len(square) for row in rows for square in row)

    def line(label: object, squares: Iterable[str]) -> str:
        return f"{label:>2} {' '.join(square.ljust(width) for square in squares)}".rstrip()

    numbered = (line(number, row) for number, row in enumerate(rows, start=1))
    return "\n".join([line("", COLUMNS), *numbered])


def read_rows(text: object) -> Rows:
    if not isinstance(text, str):
        raise TypeError(f"A board must be one string of {SIZE} lines, not {brief(text)}.")
    if len(text) > MAX_BOARD_TEXT:
        raise ValueError(f"A board must be at most {MAX_BOARD_TEXT:,} characters: pass one board.")
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    lines = [line for line in text.splitlines() if line.strip()]
    if lines and "".join(lines[0].split()).upper() == COLUMNS and len(lines) > SIZE:
        del lines[0]
    rows = tuple(_read_row(line, row) for row, line in enumerate(lines[:SIZE]))
    if len(lines) != SIZE:
        where = f"ends before A{len(lines) + 1}" if len(lines) < SIZE else "goes on below A15"
        raise ValueError(
            f"The board {where}: it has {counted(len(lines), 'line')}, and needs {SIZE}."
        )
    return rows


def _read_row(line: str, row: int) -> Squares:
    line = line.strip().removeprefix(str(row + 1))
    pieces = line.split()
    # Spaces between all the squares make the brackets unnecessary.
    squares = [piece.strip("[]") for piece in pieces] if len(pieces) == SIZE else squares_of(line)
    for column, square in enumerate(squares[:SIZE]):
        if square != EMPTY and not is_letters(square):
            raise ValueError(
                f"Square {name_of((row, column))} holds {brief(square)}: "
                "use . if it is empty, a small letter for a tile and a capital for a blank."
            )
    if len(squares) < SIZE:
        raise ValueError(
            f"Square {name_of((row, len(squares)))} is missing: its line has "
            f"{counted(len(squares), 'square')}, so fill it out to {SIZE} with dots."
        )
    if len(squares) > SIZE:
        raise ValueError(
            f"The line goes on past {name_of((row, SIZE - 1))}: it has {len(squares)} squares, "
            f"so cut it to {SIZE}, and put a tile of two letters in brackets, as [ch]."
        )
    return tuple(squares)
