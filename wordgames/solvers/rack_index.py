"""Search a long word list by counting letters in all its words at once, with numpy.

The index has a row for each letter and a column for each word: how often the word uses the letter.
A rack with two e's covers `min(row, 2)` letters of every word. Add that up over the rack's letters,
and a word is playable if there are blanks enough for what is left uncovered.
"""

from bisect import bisect_right
from collections import Counter
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from wordgames.solvers.scoring import TILE_VALUES


class RackIndex:
    """The fast twin of `racks.PlainSearch`. The words are a to z only, shortest first."""

    def __init__(self, words: list[str]) -> None:
        self.words = np.array(words, dtype=object)
        lengths = np.fromiter(map(len, words), dtype=np.intp, count=len(words))
        # One byte a count, unless some word is too long for that: small rows are quick rows.
        self.lengths = lengths.astype(np.min_scalar_type(lengths.max(initial=0)))
        letters = np.frombuffer("".join(words).encode("ascii"), dtype=np.uint8)
        column_of = np.repeat(np.arange(len(words), dtype=np.int32), lengths)
        self.rows = {
            letter: np.bincount(column_of[letters == ord(letter)], minlength=len(words)).astype(
                self.lengths.dtype
            )
            for letter in ascii_lowercase
        }

    def playable(self, tiles: str, through: str = "") -> list[str]:
        words: list[str] = self.words[self.columns(tiles, through)].tolist()
        return words

    def scored(self, tiles: str, through: str = "") -> dict[str, int]:
        columns = self.columns(tiles, through)
        scores = np.zeros(len(columns), dtype=np.int64)
        for letter, copies in Counter(tiles.replace("?", "")).items():
            needed = self.rows[letter][columns].astype(np.int64)
            scores += TILE_VALUES[letter] * np.minimum(needed, copies)
        return dict(zip(self.words[columns].tolist(), scores.tolist(), strict=True))

    def columns(self, tiles: str, through: str) -> NDArray[np.intp]:
        """Where the playable words stand in the list."""
        short_enough = bisect_right(self.words, len(tiles), key=len)
        uncovered = self.lengths[:short_enough].copy()
        used: dict[str, int] = {}
        for tile in tiles.replace("?", ""):
            # The k-th copy of a tile covers a letter in each word that needs k or more.
            used[tile] = used.get(tile, 0) + 1
            uncovered -= (self.rows[tile][:short_enough] >= used[tile]).view(np.uint8)
        fits = uncovered <= tiles.count("?")
        if through:
            fits &= (self.rows[through][:short_enough] > 0) & (self.lengths[:short_enough] > 1)
        return np.flatnonzero(fits)
