"""A game for two, from the deal to the end of the bag."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from wordgames.phrases import brief, counted
from wordgames.solvers.board.board import Board
from wordgames.solvers.board.notation import is_blank, tile_on
from wordgames.solvers.board.placing import Move
from wordgames.solvers.board.scoring import Working, work_out
from wordgames.solvers.board.search import TopMoves, all_moves, top_moves
from wordgames.solvers.board.squares import RACK_SIZE, name_of
from wordgames.solvers.board.word_index import WordIndex
from wordgames.solvers.words.tiles import BLANK

IDLE_TURNS = 6  # so many passes and exchanges in a row end the game


class Turn(NamedTuple):
    player: int
    board: Board  # as it was before the turn, like the rack
    rack: tuple[str, ...]
    played: Working | None = None
    returned: tuple[str, ...] = ()  # the tiles put back in an exchange
    lost: str = ""  # why a bot lost this turn

    @property
    def exchanged(self) -> int:
        return len(self.returned)


class Game:
    """Players are 0 and 1, and 0 begins. The seed decides the order of the bag."""

    def __init__(self, index: WordIndex, seed: int | str) -> None:
        self.index, self._random = index, Random(seed)
        self.bag = index.tiles.bag()
        if len(self.bag) < 2 * RACK_SIZE:
            raise ValueError(
                f"A game needs {2 * RACK_SIZE} tiles or more, and this set has {len(self.bag)}: "
                "raise its counts."
            )
        self._random.shuffle(self.bag)
        self.board = Board()
        self.racks = [self._draw(RACK_SIZE), self._draw(RACK_SIZE)]
        self.totals = [0, 0]
        self.turns: list[Turn] = []
        self.over = False
        self.settled = [0, 0]  # what the tiles left at the end did to each total

    @property
    def player(self) -> int:
        return len(self.turns) % 2

    @property
    def rack(self) -> list[str]:
        return self.racks[self.player]

    @property
    def may_exchange(self) -> bool:
        return len(self.bag) >= RACK_SIZE

    def moves(self) -> list[Move]:
        return all_moves(self.board, self.rack, self.index)

    def best_at(self, turn: Turn) -> TopMoves:
        return top_moves(turn.board, list(turn.rack), self.index)

    def work_out(self, move: Move) -> Working:
        """What the move would score, if the rules and the rack allow it."""
        working = work_out(self.board.rows, move, self.index)
        left = list(self.rack)
        for place, square in working.laid.items():
            tile = BLANK if is_blank(square) else tile_on(square, self.index.tiles)
            if tile not in left:
                wanted = "blank" if tile == BLANK else repr(tile)
                raise ValueError(f"The rack has no {wanted} for {name_of(place)}.")
            left.remove(tile)
        return working

    def play(self, move: Move) -> None:
        turn = self._begin()._replace(played=(working := self.work_out(move)))
        self.board = self.board.play(move)
        self.totals[self.player] += working.move.score
        self._replace(working.move.tiles)
        self._end(turn)

    def check_bag(self) -> None:
        if not self.may_exchange:
            raise ValueError(
                f"The bag has {counted(len(self.bag), 'tile')}, and an exchange needs {RACK_SIZE}."
            )

    def exchange(self, tiles: Sequence[str]) -> None:
        turn = self._begin()._replace(returned=tuple(tiles))
        self.check_bag()
        if not tiles:
            raise ValueError("Choose at least one tile to exchange.")
        if missing := Counter(tiles) - Counter(self.rack):
            raise ValueError(f"The rack has no {brief(next(iter(missing)))} to exchange.")
        returned = list(tiles)  # `tiles` may be the rack itself
        self._replace(returned)
        self.bag += returned
        self._random.shuffle(self.bag)
        self._end(turn)

    def pass_turn(self, lost: str = "") -> None:
        self._end(self._begin()._replace(lost=lost))

    def _begin(self) -> Turn:
        if self.over:
            raise ValueError("The game is over: start a new one.")
        return Turn(self.player, self.board, tuple(self.rack))

    def _draw(self, count: int) -> list[str]:
        return [self.bag.pop() for _ in range(min(count, len(self.bag)))]

    def _replace(self, tiles: Sequence[str]) -> None:
        for tile in tiles:
            self.rack.remove(tile)
        self.rack.extend(self._draw(len(tiles)))

    def _end(self, turn: Turn) -> None:
        self.turns.append(turn)
        went_out = not self.racks[turn.player]
        latest = self.turns[-IDLE_TURNS:]
        stuck = len(latest) == IDLE_TURNS and not any(one.played for one in latest)
        self.over = went_out or stuck
        if self.over:
            self.settled = [-sum(self.index.tiles.get(t, 0) for t in rack) for rack in self.racks]
            if went_out:
                self.settled[turn.player] = -self.settled[1 - turn.player]
            self.totals = [sum(pair) for pair in zip(self.totals, self.settled, strict=True)]
