"""The board's search beside a plain generator, over whole games. Times are CPU times."""

import time
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple
from typing import Any

from benchmarks.common import Row
from benchmarks.plain_moves import PlainGenerator
from wordgames.learner.tournaments import tournament
from wordgames.solvers import load_words
from wordgames.solvers.board import Board, Move, best_moves, bots, legal_moves
from wordgames.solvers.board.game import Game
from wordgames.solvers.board.word_index import index_for
from wordgames.solvers.words.word_list import WordList

GAMES = 10
PEER = "a set of prefixes"
Position = tuple[Board, str]


def positions() -> list[Position]:
    """Every turn of some seeded games between greedy players, in order."""
    found = []
    for seed in range(GAMES):
        game = Game(index_for(None, None), seed)
        while not game.over:
            found.append((game.board, "".join(game.rack)))
            if moves := best_moves(*found[-1]).moves:
                game.play(moves[0])
            else:
                game.pass_turn()
    return found


def timed(action: Callable[..., Any], *args: Any) -> tuple[float, Any]:
    start = time.process_time()
    result = action(*args)
    return time.process_time() - start, result


def fresh_list(words: Sequence[str]) -> WordList:
    """A copy with an index of its own, so that nothing found earlier is remembered."""
    copy = WordList(words)
    index_for(copy, None)
    return copy


def megabytes(build: Callable[[Sequence[str]], object], words: Sequence[str]) -> float:
    tracemalloc.start()
    build(words)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def as_tuples(moves: list[Move]) -> list[tuple[Any, ...]]:
    return sorted(astuple(move)[:5] for move in moves)


def searches(turns: list[Position]) -> Iterator[Row]:
    plain, for_best, for_all = PlainGenerator(load_words()), *map(fresh_list, [load_words()] * 2)
    theirs, best, every, cold = [], [], [], []
    for board, rack in turns:
        seconds, (top, ties) = timed(plain.best, str(board), rack)
        theirs.append(seconds)
        seconds, found = timed(best_moves, board, rack, for_best)
        best.append(seconds)
        seconds, moves = timed(legal_moves, board, rack, for_all)
        every.append(seconds)
        assert (found.score, as_tuples(found.moves)) == (top, sorted(ties)), (board, rack)
        assert as_tuples(moves) == sorted(plain.moves(str(board), rack)), (board, rack)
    for board, rack in turns[::5]:
        cold.append(timed(best_moves, board, rack, fresh_list(load_words()))[0])

    def row(what: str, ours: list[float], peers: list[float]) -> Row:
        return Row(f"{what} ({len(ours)})", sum(ours) / len(ours), PEER, sum(peers) / len(peers))

    yield row(f"`best_moves`, mean of every position in {GAMES} games", best, theirs)
    for label, wanted in [("without", False), ("with", True)]:
        chosen = [n for n, (_, rack) in enumerate(turns) if ("?" in rack) == wanted]
        yield row(f"those {label} a blank", [best[n] for n in chosen], [theirs[n] for n in chosen])
    yield row("every fifth, with nothing remembered", cold, theirs[::5])
    yield row("`legal_moves`, mean of every position", every, theirs)


def run() -> Iterator[Row]:
    yield from searches(positions())
    bundled = load_words()
    longer = [letter + word for letter in "bcdf" for word in bundled]
    for words in (bundled[::4], bundled, longer):
        what = f"the index of {len(words):,} words"
        yield Row(what, timed(fresh_list, words)[0], PEER, timed(PlainGenerator, words)[0])
        memory = megabytes(fresh_list, words), megabytes(PlainGenerator, words)
        yield Row("its peak memory", memory[0], PEER, memory[1], "MB")
    yield Row(
        "100 games, careful against greedy", timed(tournament, bots.careful, bots.greedy, 100)[0]
    )
