"""Bots to play against. A bot is given the legal moves and its rack, and returns its choice."""

from functools import lru_cache
from operator import attrgetter
from types import MappingProxyType

from wordgames.measure.kit_answers import kit_answer
from wordgames.solvers.board.placing import Move

# A guess, for English, at what a tile is worth to the turns ahead. Any other tile counts as 0.
WORTH = MappingProxyType({"?": 20, "s": 7, "e": 2, "r": 1, "u": -4, "w": -4, "v": -5, "q": -12})
REPEAT = -4  # for each further copy of a tile


@kit_answer
def greedy(moves: list[Move], rack: list[str]) -> Move:
    """The move that scores most now."""
    return max(moves, key=attrgetter("score"))


def longest(moves: list[Move], rack: list[str]) -> Move:
    """The move that lays the most tiles, whatever it scores."""
    return max(moves, key=lambda move: len(move.tiles))


@kit_answer
def careful(moves: list[Move], rack: list[str]) -> Move:
    """The move with the best sum of its score and the worth of the tiles that it keeps."""
    held = tuple(rack)
    return max(moves, key=lambda move: move.score + _worth_after(held, move.tiles))


@lru_cache(1024)
def _worth_after(rack: tuple[str, ...], spent: tuple[str, ...]) -> int:
    kept = list(rack)
    for tile in spent:
        kept.remove(tile)
    return sum(WORTH.get(tile, 0) for tile in kept) + REPEAT * (len(kept) - len(set(kept)))
