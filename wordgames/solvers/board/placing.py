"""A move, and the rules for where its tiles may lie."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from wordgames.data_classes import plain_data
from wordgames.phrases import brief
from wordgames.solvers.board.notation import is_letters, squares_of, written
from wordgames.solvers.board.squares import (
    CENTRE,
    EMPTY,
    RACK_SIZE,
    SIZE,
    Place,
    Rows,
    name_of,
    on_board,
    step,
)
from wordgames.solvers.inputs import whole_number

Laid = Mapping[Place, str]  # new tiles, each written as its square will be


@plain_data
@dataclass(frozen=True, slots=True)
class Move:
    """A word on the board. `row` and `column` count from 0, and are those of its first letter.

    `word` is the whole main word, with a capital for a blank. `tiles` are those that it takes
    from the rack, with "?" for a blank.

    >>> print(Move(7, 7, True, "quiz", 44))
    quiz, across from H8, for 44
    """

    row: int
    column: int
    across: bool
    word: str
    score: int = 0
    tiles: tuple[str, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        start = (self.row, self.column)
        where = name_of(start) if on_board(start) else "off the board"
        return f"{self.word}, {'across' if self.across else 'down'} from {where}, for {self.score}"


def new_tiles(rows: Rows, move: Move) -> dict[Place, str]:
    """What the move adds to the board, or an error that names the square at fault."""
    spelled = _spelled_out(move)
    start, end = min(spelled), max(spelled)
    for place, square in spelled.items():
        if square_at(rows, place) not in (EMPTY, square):
            raise ValueError(
                f"{name_of(place)} already holds {square_at(rows, place)!r}, "
                f"so {move.word!r} cannot have {square!r} there."
            )
    for place in (step(start, move.across, -1), step(end, move.across)):
        if square_at(rows, place) != EMPTY:
            raise ValueError(
                f"{move.word!r} runs into the tile on {name_of(place)}: give the whole word."
            )
    laid = {place: square for place, square in spelled.items() if square_at(rows, place) == EMPTY}
    if not laid:
        raise ValueError(f"{move.word!r} is already at {name_of(start)}: lay at least one tile.")
    if len(laid) > RACK_SIZE:
        extra = name_of(list(laid)[RACK_SIZE])
        raise ValueError(f"{extra} would need an eighth tile: a rack holds only {RACK_SIZE}.")
    _check_joined(rows, laid)
    if len(spelled) < 2:
        raise ValueError(f"The word at {name_of(start)} has one tile: a word needs two or more.")
    return laid


def _spelled_out(move: Move) -> dict[Place, str]:
    if not isinstance(move, Move):
        raise TypeError(f"A move must be a Move, as legal_moves gives them, not {brief(move)}.")
    start = whole_number(move.row, "The row"), whole_number(move.column, "The column")
    if not on_board(start):
        raise ValueError(
            f"Row {start[0]}, column {start[1]} is off the board: both run from 0 to {SIZE - 1}."
        )
    if not isinstance(move.word, str) or not move.word.strip():
        raise ValueError(f"The move at {name_of(start)} needs a word, not {brief(move.word)}.")
    spelled: dict[Place, str] = {}
    for count, square in enumerate(squares_of(move.word)):
        place = step(start, move.across, count)
        if not on_board(place):
            last = name_of(max(spelled))
            raise ValueError(f"{brief(move.word)} runs off the board after {last}: start earlier.")
        if not is_letters(square):
            raise ValueError(f"{name_of(place)} cannot hold {brief(square)}: use a letter.")
        spelled[place] = square
    return spelled


def _check_joined(rows: Rows, laid: Laid) -> None:
    if is_bare(rows):
        if CENTRE not in laid:
            raise ValueError(f"The first word must cover the centre, {name_of(CENTRE)}.")
        return
    around = (step(place, way, by) for place in laid for way in (True, False) for by in (-1, 1))
    if all(square_at(rows, place) == EMPTY for place in around):
        raise ValueError(
            f"The word at {name_of(min(laid))} touches no other: join it to a tile on the board."
        )


def move_of(rows: Rows, laid: Laid) -> Move:
    """The move, not yet scored, that tiles laid one at a time add up to."""
    first, last = min(laid), max(laid)
    after = with_tiles(rows, laid)
    if first == last:
        across = len(run_through(after, first, True)) > 1
    else:
        second = sorted(laid)[1]
        across = first[0] == second[0]
    shared = 0 if across else 1  # the row, or the column
    for place in laid:
        if place[shared] != first[shared]:
            raise ValueError(f"The tile on {name_of(place)} is out of line: use one row or column.")
    run = run_through(after, first, across)
    if last not in run:
        raise ValueError(f"There is a gap at {name_of(step(run[-1], across))}: fill it.")
    return Move(*run[0], across, written(square_at(after, place) for place in run))


def square_at(rows: Rows, place: Place) -> str:
    return rows[place[0]][place[1]] if on_board(place) else EMPTY


def is_bare(rows: Rows) -> bool:
    return all(row.count(EMPTY) == SIZE for row in rows)


def with_tiles(rows: Rows, laid: Laid) -> Rows:
    grid = [list(row) for row in rows]
    for (row, column), square in laid.items():
        grid[row][column] = square
    return tuple(map(tuple, grid))


def run_through(rows: Rows, place: Place, across: bool) -> list[Place]:
    """The unbroken run of tiles that this square is in."""
    while square_at(rows, step(place, across, -1)) != EMPTY:
        place = step(place, across, -1)
    run = []
    while square_at(rows, place) != EMPTY:
        run.append(place)
        place = step(place, across)
    return run
