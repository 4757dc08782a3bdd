"""A word list as one set of tiles spells it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property

from wordgames.solvers.words.rack_index import RackIndex
from wordgames.solvers.words.tiles import TileSet

MAX_WORD_LENGTH = 100
WORTH_NUMPY = 5_000  # words


class Lexicon:
    """`words` are those that the tiles spell: each once, fewest tiles first, then alphabetical.

    `codes` are the same words with a character for each tile, and `left_out` are the others.
    """

    def __init__(self, words: Sequence[str], tiles: TileSet) -> None:
        self.tiles = tiles
        code_of, self.left_out = spell(words, tiles)
        self.words = sorted(code_of)
        keys = each(tiles.sortable, self.words)
        if keys is not self.words:
            self.words.sort(key=dict(zip(self.words, keys, strict=True)).__getitem__)
        if tiles.doubles or tiles.played_as:
            self.words.sort(key=lambda word: len(code_of[word]))
            self.codes = [code_of[word] for word in self.words]
        else:
            self.words = self.codes = sorted(self.words, key=len)

    @cached_property
    def rack_index(self) -> RackIndex:
        values = self.tiles.value_of_code
        if len(self.words) >= WORTH_NUMPY and all(abs(v) < 2**32 for v in values.values()):
            with suppress(ImportError):
                from wordgames.solvers.words.numpy_index import NumpyIndex

                return NumpyIndex(self.words, self.codes, values)
        return RackIndex(self.words, self.codes, values)


def spell(words: Sequence[str], tiles: TileSet) -> tuple[dict[str, str], list[str]]:
    """The codes of each lower-case word that the tiles spell, and the words that they do not."""
    codes = each(tiles.coded, words)
    code_of = dict(zip(each(tiles.lower, words), codes, strict=True))
    code_of.pop("", None)
    has_stray, left_out = tiles.stray.search, []
    if has_stray("".join(codes)) or max(map(len, codes), default=0) > MAX_WORD_LENGTH:
        left_out = [
            word for word, code in code_of.items() if has_stray(code) or len(code) > MAX_WORD_LENGTH
        ]
    for word in left_out:
        del code_of[word]
    return code_of, left_out


def each(change: Callable[[str], str], words: Sequence[str]) -> Sequence[str]:
    """Change every word. As one text, a word to a line, that is many times quicker."""
    text = "\n".join(words)
    changed = change(text)
    return words if changed == text else changed.split("\n")
