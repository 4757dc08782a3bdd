"""Work out one move's score, word by word, as a player would on paper."""

from math import prod
from typing import NamedTuple

from wordgames.solvers.board.notation import check_tile, is_blank, tile_on, value_on, written
from wordgames.solvers.board.placing import (
    Laid,
    Move,
    new_tiles,
    run_through,
    square_at,
    with_tiles,
)
from wordgames.solvers.board.squares import (
    BONUS,
    LETTER_TIMES,
    PREMIUMS,
    RACK_SIZE,
    WORD_TIMES,
    Place,
    Rows,
    name_of,
)
from wordgames.solvers.board.word_index import WordIndex
from wordgames.solvers.words.tiles import BLANK


class WordSum(NamedTuple):
    word: str
    letters: list[tuple[int, int]]  # each tile's value, and what its square multiplies it by
    times: int

    @property
    def score(self) -> int:
        return self.times * sum(value * times for value, times in self.letters)

    def __str__(self) -> str:
        terms = " + ".join(
            f"{value}×{times}" if times > 1 else str(value) for value, times in self.letters
        )
        total = f"({terms}) × {self.times}" if self.times > 1 else terms
        return f"{self.word}: {total} = {self.score}"


class Working(NamedTuple):
    """A legal move with its true score and tiles, and the sums that give the score."""

    move: Move
    laid: Laid
    words: list[WordSum]
    bonus: int

    def lines(self) -> list[str]:
        bonus = [f"all seven tiles: {self.bonus}"] if self.bonus else []
        return [*map(str, self.words), *bonus]


def work_out(rows: Rows, move: Move, index: WordIndex) -> Working:
    """Score the move afresh. If it is illegal, the error names the square."""
    laid = new_tiles(rows, move)
    after = with_tiles(rows, laid)
    runs = [run_through(after, min(laid), move.across)]
    runs += [run_through(after, place, not move.across) for place in laid]
    words = [_word_sum(after, run, laid, index) for run in runs if len(run) > 1]
    bonus = BONUS if len(laid) == RACK_SIZE else 0
    score = bonus + sum(word.score for word in words)
    spent = (BLANK if is_blank(one) else tile_on(one, index.tiles) for one in laid.values())
    scored = Move(move.row, move.column, move.across, move.word, score, tuple(spent))
    return Working(scored, laid, words, bonus)


def _word_sum(rows: Rows, run: list[Place], laid: Laid, index: WordIndex) -> WordSum:
    tiles, squares = index.tiles, [square_at(rows, place) for place in run]
    for square, place in zip(squares, run, strict=True):
        check_tile(square, place, tiles)
    if not index.holds(tiles.encode(tile_on(square, tiles) for square in squares)):
        way = "across" if run[0][0] == run[1][0] else "down"
        raise ValueError(
            f"{written(squares)!r}, {way} from {name_of(run[0])}, is not in the word list."
        )
    premiums = [PREMIUMS[row][column] if (row, column) in laid else "" for row, column in run]
    letters = [
        (value_on(square, tiles), LETTER_TIMES.get(premium, 1))
        for square, premium in zip(squares, premiums, strict=True)
    ]
    return WordSum(written(squares), letters, prod(WORD_TIMES.get(one, 1) for one in premiums))
