"""A list of words that keeps its search index, so that only the first search pays for it."""

from functools import cached_property
from typing import NamedTuple

from wordgames.phrases import counted
from wordgames.solvers.words.lexicon import Lexicon
from wordgames.solvers.words.tile_sets import Scores, as_tiles

SETS_KEPT = 6  # an index is as large as the list, so only the latest few are kept


class Skipped(NamedTuple):
    """A line of a word file that was left out."""

    line: int
    text: str
    reason: str


class WordList(tuple[str, ...]):
    """Words in a tuple, so that the index can never fall out of date."""

    skipped: tuple[Skipped, ...] = ()
    written = ""  # the words with their capitals, a line each: only the tiles can say what I is

    def left_out(self, scores: Scores = None) -> list[str]:
        """The words that these tiles cannot spell, which every search passes over."""
        return list(self.lexicon(scores).left_out)

    def lexicon(self, scores: Scores = None) -> Lexicon:
        tiles = as_tiles(scores)
        if tiles.rules not in self.lexicons:
            if len(self.lexicons) == SETS_KEPT:
                del self.lexicons[next(iter(self.lexicons))]
            words = self.written.split("\n") if self.written else self
            self.lexicons[tiles.rules] = Lexicon(words, tiles)
        return self.lexicons[tiles.rules]

    @cached_property
    def lexicons(self) -> dict[str, Lexicon]:
        return {}

    @cached_property
    def _members(self) -> frozenset[str]:
        return frozenset(self)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self._members

    def __repr__(self) -> str:
        first = ", ".join(self[:5]) + (", ..." if len(self) > 5 else "")
        return f"<{counted(len(self), 'word')}: {first}>"
