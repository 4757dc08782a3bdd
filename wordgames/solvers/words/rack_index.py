"""Search a word list by counting letters in all its words at once.

The index has a column for each word, and a row for each copy of each letter: the first e, the
second e, and so on. A row holds 1 under the words that need that copy. Each tile of a rack picks
one row; take those rows away from the words' lengths, and what is left is the blanks each needs.

A row has a byte for each word. Read as one huge integer, it is taken away in a single step.
"""

from bisect import bisect_right
from collections.abc import Mapping
from itertools import compress, repeat
from typing import Any


class RackIndex:
    """For the words of a `Lexicon`. Tiles are given as codes, and their rows made when needed."""

    def __init__(self, words: list[str], codes: list[str], values: Mapping[str, int]) -> None:
        self.words, self.codes, self.values = words, codes, dict(values)
        self.lengths = bytes(map(len, codes))
        self.rows: dict[str, list[Any]] = {"?": []}

    def playable(self, tiles: str, through: str = "") -> list[str]:
        """The words that the tiles spell. Given `through`, those that use it and another tile."""
        return [word for word, _ in self.matches(tiles, through)]

    def scored(self, tiles: str, through: str = "") -> dict[str, int]:
        """The same words, each with the value of the real tiles that it uses."""
        held = [(tile, tiles.count(tile)) for tile in set(tiles) - {"?"}]
        return {
            word: sum(self.values[tile] * min(copies, code.count(tile)) for tile, copies in held)
            for word, code in self.matches(tiles, through)
        }

    def matches(self, tiles: str, through: str) -> list[tuple[str, str]]:
        end = bisect_right(self.lengths, len(tiles))
        blanks_needed = int.from_bytes(self.lengths[:end])
        for _, row in self.rows_of(tiles):
            blanks_needed -= int.from_bytes(row[:end])
        fits = blanks_needed.to_bytes(end).translate(marking(0, tiles.count("?")))
        found = zip(compress(self.words, fits), compress(self.codes, fits), strict=True)
        return [(word, code) for word, code in found if through in code and code != through]

    def rows_of(self, tiles: str) -> list[tuple[str, Any]]:
        picked = []
        for tile in set(tiles):
            if tile not in self.rows:
                uses = bytes(map(str.count, self.codes, repeat(tile)))
                copies = range(1, max(uses, default=0) + 1)
                self.rows[tile] = [uses.translate(marking(copy)) for copy in copies]
            for row in self.rows[tile][: tiles.count(tile)]:
                picked.append((tile, row))
        return picked


def marking(least: int, most: int = 255) -> bytes:
    """A table for `translate`, which turns the bytes from `least` to `most` to 1, the rest to 0."""
    return (bytes(least) + b"\1" * (most + 1 - least) + bytes(255))[:256]
