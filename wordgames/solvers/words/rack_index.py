"""Search a long word list by counting letters in all its words at once, with numpy.

The index has a column for each word, and a row for each copy of each letter: the first e, the
second e, and so on. A row holds 1 under the words that need that copy. Each tile of a rack picks
one row; take those rows away from the words' lengths, and what is left is the blanks each needs.
"""

from collections.abc import Iterator
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from wordgames.solvers.words.scoring import TILE_VALUES

Row = NDArray[np.uint8]


class RackIndex:
    """The fast twin of `racks.PlainSearch`, for the words that `searchable` returns."""

    def __init__(self, words: list[str]) -> None:
        self.words = np.array(words, dtype=object)
        self.lengths = np.fromiter(map(len, words), dtype=np.uint8, count=len(words))
        # The shortest words come first, so a rack of n tiles need only look at the first ends[n].
        self.ends: list[int] = np.bincount(self.lengths, minlength=1).cumsum().tolist()
        letters = np.frombuffer("".join(words).encode("ascii"), dtype=np.uint8)
        column_of = np.repeat(np.arange(len(words), dtype=np.int32), self.lengths)
        self.rows: dict[str, list[Row]] = {"?": []}
        for letter in ascii_lowercase:
            uses = np.bincount(column_of[letters == ord(letter)], minlength=len(words))
            self.rows[letter] = [(uses > k).view(np.uint8) for k in range(uses.max(initial=0))]

    def playable(self, tiles: str, through: str = "") -> list[str]:
        words: list[str] = self.words[self.columns(tiles, through)].tolist()
        return words

    def scored(self, tiles: str, through: str = "") -> dict[str, int]:
        columns = self.columns(tiles, through)
        scores = np.zeros(len(columns), dtype=np.int64)
        for tile, row in self.rows_of(tiles):
            scores += TILE_VALUES[tile] * row[columns]
        return dict(zip(self.words[columns].tolist(), scores.tolist(), strict=True))

    def columns(self, tiles: str, through: str) -> NDArray[np.intp]:
        """Where the playable words stand in the list."""
        end = self.ends[min(len(tiles), len(self.ends) - 1)]
        blanks_needed = self.lengths[:end].copy()
        for _, row in self.rows_of(tiles):
            blanks_needed -= row[:end]
        fits = blanks_needed <= tiles.count("?")
        if through:
            has_letter = self.rows[through][0][:end] > 0 if self.rows[through] else False
            fits &= has_letter & (self.lengths[:end] > 1)
        return fits.nonzero()[0]

    def rows_of(self, tiles: str) -> Iterator[tuple[str, Row]]:
        for tile in set(tiles):
            for row in self.rows[tile][: tiles.count(tile)]:
                yield tile, row
