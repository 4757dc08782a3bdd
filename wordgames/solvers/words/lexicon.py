"""A word list as one set of tiles spells it."""

from contextlib import suppress
from functools import cached_property

from wordgames.solvers.words.rack_index import RackIndex
from wordgames.solvers.words.tiles import BLANK, TileSet

MAX_WORD_LENGTH = 100
WORTH_NUMPY = 5_000  # words


class Lexicon:
    """`words` are those that the tiles spell: each once, fewest tiles first, then alphabetical.

    `codes` are the same words with a character for each tile, and `left_out` are the others.
    """

    def __init__(self, text: str, tiles: TileSet) -> None:
        """`text` has a word on each line. Changing it all at once is what makes this quick."""
        self.tiles = tiles
        lower, coded = tiles.lower(text), tiles.coded(text)
        words = lower.split("\n")
        code_of = dict(zip(words, words if coded == lower else coded.split("\n"), strict=True))
        code_of.pop("", None)
        self.left_out = unspellable(code_of, set(coded) - {*tiles.tile, "\n"} | {BLANK})
        for word in self.left_out:
            del code_of[word]
        if lower.isascii() and coded == lower:
            self.words = self.codes = sorted(sorted(code_of), key=len)
        else:
            self.words = sorted(code_of, key=tiles.alphabetical)
            self.words.sort(key=lambda word: len(code_of[word]))
            self.codes = [code_of[word] for word in self.words]

    @cached_property
    def rack_index(self) -> RackIndex:
        values = {self.tiles.code[tile]: value for tile, value in self.tiles.items()}
        if len(self.words) >= WORTH_NUMPY and all(abs(v) < 2**32 for v in values.values()):
            with suppress(ImportError):
                from wordgames.solvers.words.numpy_index import NumpyIndex

                return NumpyIndex(self.words, self.codes, values)
        return RackIndex(self.words, self.codes, values)


def unspellable(code_of: dict[str, str], strays: set[str]) -> list[str]:
    return [
        word
        for word, code in code_of.items()
        if len(code) > MAX_WORD_LENGTH or not strays.isdisjoint(code)
    ]
