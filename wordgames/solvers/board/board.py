"""The board, which never changes: a move gives a new one."""

from collections.abc import Iterable

from wordgames.solvers.board.notation import labelled, read_rows, written
from wordgames.solvers.board.placing import Move, new_tiles, with_tiles
from wordgames.solvers.board.scoring import work_out
from wordgames.solvers.board.squares import EMPTY, SIZE, Rows
from wordgames.solvers.board.word_index import index_for
from wordgames.solvers.words.scoring import Scores


class Board:
    """15 lines of 15 squares: `.` is empty, a small letter is a tile and a capital is a blank.

    >>> board = Board().play(Move(7, 7, True, "quIz"))
    >>> str(board).splitlines()[7]
    '.......quIz....'
    >>> Board(str(board)) == board
    True
    """

    def __init__(self, text: str | None = None) -> None:
        self._rows = ((EMPTY,) * SIZE,) * SIZE if text is None else read_rows(text)

    @property
    def rows(self) -> Rows:
        """The squares: `board.rows[row][column]`."""
        return self._rows

    def play(
        self, move: Move, words: Iterable[str] | None = None, scores: Scores = None
    ) -> "Board":
        """The board after the move, whose tiles must lie as the rules say.

        A board knows no language, so the words that it makes are checked only against `words`.
        """
        if words is not None:
            work_out(self._rows, move, index_for(words, scores))
        after = Board()
        after._rows = with_tiles(self._rows, new_tiles(self._rows, move))
        return after

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._rows == other._rows

    def __hash__(self) -> int:
        return hash(self._rows)

    def __str__(self) -> str:
        return "\n".join(map(written, self._rows))

    def __repr__(self) -> str:
        return labelled(self._rows)
