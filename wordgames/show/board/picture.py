"""A still picture of a board."""

from collections.abc import Container, Sequence

from wordgames.phrases import brief, listed
from wordgames.show.drawing.shapes import DARK_WOOD, PALE_WOOD, STAMP, WOOD, scaled
from wordgames.show.drawing.svg import ACCENT, FAINT, SHADE, Picture, Shape, row, tag, text
from wordgames.solvers.board.board import Board
from wordgames.solvers.board.notation import check_tile, is_blank, tile_on, value_on, written
from wordgames.solvers.board.placing import Move, new_tiles, with_tiles
from wordgames.solvers.board.squares import COLUMNS, EMPTY, PREMIUMS, SIZE, Place, Rows
from wordgames.solvers.words.scoring import Scores
from wordgames.solvers.words.tile_sets import as_tiles
from wordgames.solvers.words.tiles import BLANK, TileSet

PREMIUM_LABELS = {"d": "2L", "t": "3L", "D": "2W", "T": "3W"}
_TINTS = {"d": "#46aae64d", "t": "#1e64e194", "D": "#f06e8254", "T": "#dc2d239e"}
_STEP, _EDGE = 28, 20


def board_picture(board: Board, move: Move | None = None, scores: Scores = None) -> Picture:
    """The board, with a move picked out on it if one is given.

    >>> board_picture(Board(), Move(7, 7, True, "quiz", 44))
    A board with quiz on it.
    Picked out: quiz, across from H8, for 44.
    """
    if not isinstance(board, Board):
        raise TypeError(f"The board must be a Board, as Board(text) makes, not {brief(board)}.")
    laid = {} if move is None else new_tiles(board.rows, move)
    rows = with_tiles(board.rows, laid)
    lines = [*rows, *zip(*rows, strict=True)]
    words = [run for line in lines for run in written(line).split(EMPTY) if len(run) > 1]
    alt = f"A board with {listed(words, most=60)} on it." if words else "A board with no words."
    caption = f"Picked out: {move}." if move else ""
    return Picture(board_shape(rows, laid, as_tiles(scores)), alt, caption)


def board_shape(rows: Rows, picked: Container[Place], tiles: TileSet) -> Shape:
    svg = ""
    for number in range(SIZE):
        middle = _EDGE + _STEP * number + 13
        svg += text(middle, 9, COLUMNS[number], 12, fill=FAINT)
        svg += text(8, middle, number + 1, 12, fill=FAINT)
    for down, line in enumerate(rows):
        for along, square in enumerate(line):
            x, y = _EDGE + _STEP * along, _EDGE + _STEP * down
            if square == EMPTY:
                svg += _empty(x, y, PREMIUMS[down][along])
            else:
                check_tile(square, (down, along), tiles)
                svg += _tile(square, tiles, (down, along) in picked).at(x, y)
    return Shape(svg, _EDGE + _STEP * SIZE, _EDGE + _STEP * SIZE)


def rack_shape(rack: Sequence[str], tiles: TileSet) -> Shape:
    held = row(scaled(_tile(tile, tiles), 1.6) for tile in rack)
    return Shape(held.at(_EDGE + (_STEP * SIZE - held.width) / 2, 0), held.width, held.height)


def _empty(x: int, y: int, premium: str) -> str:
    square = tag("path", d=f"M{x} {y}h27v27h-27z", fill=_TINTS.get(premium, SHADE))
    return square + (text(x + 13, y + 13, PREMIUM_LABELS[premium], 11) if premium in _TINTS else "")


def _tile(square: str, tiles: TileSet, picked: bool = False) -> Shape:
    """Plainer than the lessons' large tiles, since a board may hold a hundred."""
    wood, edge, width = (PALE_WOOD, ACCENT, 2.5) if picked else (WOOD, DARK_WOOD, 1)
    svg = tag("rect", width=27, height=27, rx=3, fill=wood, stroke=edge, stroke_width=width)
    if square == BLANK:
        return Shape(svg, 27, 27)
    tile = tile_on(square, tiles)
    size = 17 if len(tile) == 1 else 12
    if is_blank(square):
        svg += text(11, 12, tile, size, fill=STAMP, font_style="italic")
    else:
        svg += text(11, 12, tiles.upper(tile), size, fill=STAMP, font_weight="bold")
    svg += text(26, 22, value_on(square, tiles), 9, fill=STAMP, text_anchor="end")
    return Shape(svg, 27, 27)
