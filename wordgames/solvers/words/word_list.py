"""A list of words that keeps its search index, so that only the first search pays for it."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from wordgames.solvers.words.rack_index import RackIndex

MAX_WORD_LENGTH = 100
WORTH_NUMPY = 5_000  # words


class Skipped(NamedTuple):
    """A line of a word file that was left out."""

    line: int
    text: str
    reason: str


class WordList(tuple[str, ...]):
    """Lower-case words. It is a tuple, so the index can never fall out of date."""

    skipped: tuple[Skipped, ...] = ()

    @cached_property
    def rack_index(self) -> RackIndex:
        if len(self) >= WORTH_NUMPY:
            with suppress(ImportError):
                from wordgames.solvers.words.numpy_index import NumpyIndex

                return NumpyIndex(searchable(self))
        return RackIndex(searchable(self))

    @cached_property
    def _members(self) -> frozenset[str]:
        return frozenset(self)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self._members

    def __repr__(self) -> str:
        first = ", ".join(self[:5]) + (", ..." if len(self) > 5 else "")
        return f"<{len(self):,} word{'' if len(self) == 1 else 's'}: {first}>"


def searchable(words: Iterable[str]) -> list[str]:
    """The words that have a tile for every letter, each once, shortest first, then alphabetical."""
    with_tiles = dict.fromkeys(
        word for word in words if word.isascii() and word.isalpha() and len(word) <= MAX_WORD_LENGTH
    )
    return sorted(sorted(with_tiles), key=len)
