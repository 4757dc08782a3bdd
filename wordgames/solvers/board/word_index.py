"""A word list arranged so that one `&` puts a question to every word of a length at once.

A set of words is an int with a bit for each word of that length. Python works through a long int
in C, which is far quicker than it walks a tree. Words here are in a tile set's codes: one
character for each tile.
"""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import lru_cache, reduce
from operator import or_
from typing import Any
from weakref import WeakKeyDictionary

from wordgames.solvers.board.squares import RACK_SIZE, SIZE
from wordgames.solvers.words.lexicon import Lexicon
from wordgames.solvers.words.racks import as_word_list, lexicon
from wordgames.solvers.words.scoring import Scores
from wordgames.solvers.words.tile_sets import as_tiles
from wordgames.solvers.words.tiles import TileSet
from wordgames.solvers.words.word_list import WordList

MAX_KINDS_OF_TILE = 256  # each gets a byte
CORES_KEPT = 3_000
SETS_KEPT = 8_000

WordSet = int
Pattern = tuple[str | None, ...]  # for each square, the tiles allowed on it; None allows any
# The words that fit, their length, how many of their tiles would be new, and where they start.
# There are hundreds on a board, and a bare tuple is the quickest thing to make.
Slot = tuple[WordSet, int, int, int]


class SameLength:
    """The words of one length. The first in alphabetical order has the highest bit."""

    def __init__(self, words: list[str], length: int, codes: list[str]) -> None:
        self.words = ["", *sorted(words, reverse=True)]  # by the bit_length of each one's bit
        self.everything: WordSet = (1 << len(words)) - 1
        as_bytes = {ord(code): byte for byte, code in enumerate(codes)}
        text = "".join(reversed(self.words)).translate(as_bytes).encode("latin-1")
        # at[2]["e"] is the words whose third tile is E.
        self.at = [_sets_by_tile(text[place::length], codes) for place in range(length)]
        # copies["e"][2] is the words with two or more Es.
        self.copies = {
            code: in_at_least([place[code] for place in self.at], self.everything) + [0] * RACK_SIZE
            for code in codes
        }

    def each(self, chosen: WordSet) -> Iterator[str]:
        words = self.words
        while chosen:
            top = chosen.bit_length()
            yield words[top]
            chosen ^= 1 << (top - 1)


def _sets_by_tile(column: bytes, codes: list[str]) -> dict[str, WordSet]:
    sets = {}
    for byte, code in enumerate(codes):
        to_digits = b"0" * byte + b"1" + b"0" * (255 - byte)
        sets[code] = int(column.translate(to_digits), 2) if byte in column else 0
    return sets


def in_at_least(sets: list[WordSet], everything: WordSet) -> list[WordSet]:
    """The words that are in at least 0 of the sets, at least 1, and so on up to all of them.

    >>> [f"{words:03b}" for words in in_at_least([0b011, 0b110], 0b111)]
    ['111', '111', '010']
    """
    levels = [everything] + [0] * len(sets)
    for seen, words in enumerate(sets):
        for count in range(seen, -1, -1):
            levels[count + 1] |= levels[count] & words
    return levels


class WordIndex:
    def __init__(self, words: Iterable[str], tiles: TileSet) -> None:
        if len(tiles) > MAX_KINDS_OF_TILE:
            raise ValueError(
                f"The board takes at most {MAX_KINDS_OF_TILE} kinds of tile, not {len(tiles):,}."
            )
        self.tiles = tiles
        by_length: list[list[str]] = [[] for _ in range(SIZE + 1)]
        for word in dict.fromkeys(words):
            if 2 <= len(word) <= SIZE:
                by_length[len(word)].append(word)
        codes = [tiles.code[tile] for tile in tiles]
        self.of_length = [SameLength(some, length, codes) for length, some in enumerate(by_length)]
        # The same few questions, such as what fits around a lone E, come up in every game.
        self.between = lru_cache(CORES_KEPT)(self._between)
        self.around = lru_cache(CORES_KEPT)(self._around)
        self._with_any_of = lru_cache(SETS_KEPT)(self._any_of)

    def _around(self, core: Pattern, new: int, left: int, right: int) -> list[Slot]:
        """The slots that cover `core`, which takes `new` tiles, and the free squares beside it.

        Each start is counted from the core's first square.
        """
        slots, with_any_of = [], self._with_any_of
        rules = [(place, allowed) for place, allowed in enumerate(core) if allowed is not None]
        for before in range(left, -1, -1):
            for after in range(min(right, RACK_SIZE - new - before) + 1):
                length, words = before + len(core) + after, -1  # every bit of -1 is set
                for place, allowed in rules:
                    words &= with_any_of(length, before + place, allowed)
                    if not words:
                        break
                if words and new + before + after:
                    slots.append((words, length, new + before + after, -before))
        return slots

    def _fitting(self, pattern: Pattern) -> WordSet:
        same = self.of_length[len(pattern)]
        words = same.everything
        for at, code in zip(same.at, pattern, strict=True):
            if code is not None:
                words &= at[code]
        return words

    def _any_of(self, length: int, place: int, allowed: str) -> WordSet:
        return reduce(or_, map(self.of_length[length].at[place].__getitem__, allowed))

    def holds(self, word: str) -> bool:
        return bool(self._fitting(tuple(word)))

    def _between(self, before: str, after: str) -> str:
        """The tiles that make a word when put between these."""
        pattern = (*before, None, *after)
        words = self.of_length[len(pattern)].each(self._fitting(pattern))
        return "".join(word[len(before)] for word in words)


_INDEXES: WeakKeyDictionary[Lexicon, WordIndex] = WeakKeyDictionary()
_LATEST: list[tuple[object, WordList]] = []


def index_for(words: Iterable[str] | None, scores: Scores) -> WordIndex:
    """The index of a word list, which is kept for as long as the list is."""
    if type(words) in (list, tuple, set, frozenset):
        words = _as_last_time(words)
    spellable = lexicon(words, as_tiles(scores))
    if spellable not in _INDEXES:
        _INDEXES[spellable] = WordIndex(spellable.codes, spellable.tiles)
    return _INDEXES[spellable]


def _as_last_time(words: Any) -> WordList:
    """A plain list has nowhere to keep an index, so the latest is remembered by what it holds."""
    if not _LATEST or _LATEST[0][0] != words:
        _LATEST[:] = [(copy(words), as_word_list(words))]
    return _LATEST[0][1]
