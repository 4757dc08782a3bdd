"""The search of `RackIndex`, about ten times as fast with numpy."""

from bisect import bisect_right
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from wordgames.solvers.words.rack_index import RackIndex

Row = NDArray[np.uint8]


class NumpyIndex(RackIndex):
    def __init__(self, words: list[str], codes: list[str], values: Mapping[str, int]) -> None:
        super().__init__(words, codes, values)
        self.word_array = np.array(words, dtype=object)
        self.length_array = np.frombuffer(self.lengths, dtype=np.uint8)
        text = "".join(codes)
        encoding, kind = ("ascii", "u1") if text.isascii() else ("utf-32-le", "<u4")
        letters = np.frombuffer(text.encode(encoding), dtype=kind)
        column_of = np.repeat(np.arange(len(words), dtype=np.int32), self.length_array)
        for letter in filter(text.__contains__, values):
            uses = np.bincount(column_of[letters == ord(letter)], minlength=len(words))
            self.rows[letter] = [(uses > k).view(np.uint8) for k in range(uses.max(initial=0))]
        self._views: dict[int, tuple[Row, dict[str, list[Row]]]] = {}

    def playable(self, tiles: str, through: str = "") -> list[str]:
        words: list[str] = self.word_array[self.columns(tiles, through)].tolist()
        return words

    def scored(self, tiles: str, through: str = "") -> dict[str, int]:
        columns = self.columns(tiles, through)
        scores = np.zeros(len(columns), dtype=np.int64)
        for tile, row in self.rows_of(tiles):
            scores += self.values[tile] * row[columns].astype(np.int64)
        return dict(zip(self.word_array[columns].tolist(), scores.tolist(), strict=True))

    def columns(self, tiles: str, through: str) -> NDArray[np.intp]:
        """Where the playable words stand in the list."""
        lengths, rows = self.up_to(len(tiles))
        blanks_needed = lengths.copy()
        for tile in set(tiles):
            for row in rows.get(tile, ())[: tiles.count(tile)]:
                blanks_needed -= row
        fits = blanks_needed <= tiles.count("?")
        if through:
            has_letter = rows[through][0] > 0 if rows.get(through) else False
            fits &= has_letter & (lengths > 1)
        return fits.nonzero()[0]

    def up_to(self, length: int) -> tuple[Row, dict[str, list[Row]]]:
        """The lengths and rows of the words up to this length, cut once and not in each search."""
        end = bisect_right(self.lengths, length)
        if end not in self._views:
            rows = {tile: [row[:end] for row in own] for tile, own in self.rows.items()}
            self._views[end] = self.length_array[:end], rows
        return self._views[end]
