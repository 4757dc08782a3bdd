"""A set of tiles: what each is worth, and how a word or a rack is read as tiles."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from string import ascii_lowercase
from types import MappingProxyType
from typing import Any

from wordgames.phrases import brief, listed
from wordgames.solvers.inputs import MAX_LETTERS, fold, items_of

BLANK = "?"
FIRST_CODE = 0xE000  # Unicode's private characters, which no language uses


class TileSet(Mapping[str, int]):
    """A read-only mapping from each tile to its value. A tile is one or two lower-case letters.

    `counts` says how many of each tile the bag holds, blanks included. `played_as` gives the
    spelling of letters that have no tile of their own, such as é and ß.
    """

    def __init__(
        self,
        name: str,
        values: Mapping[str, int],
        counts: Mapping[str, int] | None = None,
        played_as: Mapping[str, str] | None = None,
    ) -> None:
        self.name = name
        self._values = dict(values)
        self.counts = MappingProxyType(dict(counts or {}))
        self.played_as = MappingProxyType(dict(played_as or {}))
        self.dotless = "ı" in values  # then I is the capital of ı, and İ of i
        self.doubles = tuple(tile for tile in values if len(tile) > 1)

    def __getitem__(self, tile: str) -> int:
        return self._values[tile]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return TileSet, (self.name, self._values, dict(self.counts), dict(self.played_as))

    def __repr__(self) -> str:
        values = ", ".join(f"{tile} {value}" for tile, value in self.items())
        return f"<{self.name} tiles: {values}>"

    @cached_property
    def rules(self) -> str:
        """The same text for sets that play alike, and for no others."""
        return repr([sorted(part.items()) for part in (self, self.counts, self.played_as)])

    def bag(self) -> list[str]:
        """Every tile of the set, blanks included."""
        if not self.counts:
            raise ValueError(
                f"The {self.name} tiles have no counts: use a tile file with a count column."
            )
        return [tile for tile, copies in self.counts.items() for _ in range(copies)]

    def lower(self, text: str) -> str:
        return fold(text, self.dotless)

    def upper(self, text: str) -> str:
        return (text.replace("i", "İ") if self.dotless else text).upper()

    def fold(self, text: str) -> str:
        """The text as it is played: in lower case, without the accents that this set ignores."""
        text = fold(text, self.dotless)
        if self.played_as:
            for letter, spelling in self.played_as.items():
                text = text.replace(letter, spelling)
        return text

    def sortable(self, text: str) -> str:
        """Text that sorts by the alphabet. Decomposed, ñ comes after every n; ı follows h."""
        return unicodedata.normalize("NFD", self.fold(text)).replace("ı", "h\uffff")

    def alphabetical(self, word: str) -> tuple[str, str]:
        """A key for sorting words."""
        return self.sortable(word), word

    def split(self, word: str) -> list[str]:
        """A word's tiles. Where a tile of two letters fits, it must be used."""
        self.score(word)
        return list(self._pieces(self.fold(word)))

    def score(self, word: str) -> int:
        try:
            return sum(map(self._values.__getitem__, self._pieces(self.fold(word))))
        except KeyError as missing:
            where = f" in {brief(word)}" if len(word) > 1 else ""
            raise ValueError(
                f"{brief(missing.args[0])}{where} has no value: "
                "leave it out, or add it to the scores."
            ) from None

    def rack(
        self, rack: object, name: str = "The rack", blanks: bool = True, most: int = MAX_LETTERS
    ) -> list[str]:
        """The tiles of a string or a list, which must all belong to this set."""
        held = self.read(rack, name, most)
        for tile in held:
            if not (blanks if tile == BLANK else tile in self._values):
                blank = f", and {BLANK} for a blank" if blanks else ""
                raise ValueError(f"{name} cannot hold {brief(tile)}: use {self.alphabet}{blank}.")
        return held

    def rack_codes(self, rack: object) -> str:
        """The same, as codes. Most racks are codes already, which saves a tenth of a search."""
        if type(rack) is str and len(rack) <= MAX_LETTERS and self._own_codes.issuperset(rack):
            return rack
        return self.encode(self.rack(rack))

    @cached_property
    def _own_codes(self) -> frozenset[str]:
        """The tiles that are read as themselves, whatever stands beside them."""
        plain = frozenset(ascii_lowercase + BLANK).intersection(self.code)
        return plain.difference(*self.doubles)

    def read(self, letters: object, name: str, most: int = MAX_LETTERS) -> list[str]:
        """The pieces of a string or a list. In a string, a space keeps two tiles apart."""
        if not isinstance(letters, str):
            items = items_of(letters, name, "['a', 'b'] or a string such as 'ab'", most)
            return [self.one(item.strip() if isinstance(item, str) else item) for item in items]
        if len(letters) > most:
            raise ValueError(f"{name} must hold at most {most:,} letters, not {len(letters):,}.")
        return [tile for tile in self._pieces(self.fold(letters)) if not tile.isspace()]

    def one(self, letter: object) -> str:
        """A single letter or tile, as it is played."""
        if not isinstance(letter, str):
            raise TypeError(f"A letter must be a string such as 'a', not {brief(letter)}.")
        tile = self.fold(letter)
        if tile not in self._values and len(self.lower(letter)) != 1:
            raise ValueError(f"A letter must be one character such as 'a', not {brief(letter)}.")
        return tile

    @property
    def alphabet(self) -> str:
        """The tiles, for a sentence."""
        if "".join(sorted(self)) == "abcdefghijklmnopqrstuvwxyz":
            return "a to z"
        return f"the {self.name} tiles ({listed(self, most=50)})"

    @cached_property
    def code(self) -> Mapping[str, str]:
        """One character for each tile, so that a row of tiles can be searched as a string."""
        doubles = {tile: chr(number) for number, tile in enumerate(self.doubles, FIRST_CODE)}
        return MappingProxyType({tile: doubles.get(tile, tile) for tile in (*self, BLANK)})

    @cached_property
    def tile(self) -> Mapping[str, str]:
        """The tile that each code stands for."""
        return MappingProxyType({code: tile for tile, code in self.code.items()})

    @cached_property
    def value_of_code(self) -> Mapping[str, int]:
        return MappingProxyType({self.code[tile]: self[tile] for tile in self if tile != BLANK})

    @cached_property
    def stray(self) -> re.Pattern[str]:
        """Finds a character that is no tile's code."""
        codes = re.escape("".join(self.value_of_code))
        return re.compile(f"[^{codes}]" if codes else ".")

    def encode(self, tiles: Iterable[str]) -> str:
        return "".join(map(self.code.__getitem__, tiles))

    def decode(self, codes: str) -> str:
        return "".join(map(self.tile.__getitem__, codes))

    def coded(self, text: str) -> str:
        """Any text with its tiles as codes. What is no tile stays, and never looks like one."""
        text = self.fold(text)
        if not self.doubles:
            return text
        pattern = "|".join(map(re.escape, (*self.doubles, *self.encode(self.doubles))))
        return re.sub(pattern, lambda found: self.code.get(found[0], "\ufffd"), text)

    def _pieces(self, folded: str) -> Sequence[str]:
        return self._piece.findall(folded) if self.doubles else folded

    @cached_property
    def _piece(self) -> re.Pattern[str]:
        return re.compile("|".join([*map(re.escape, self.doubles), "."]), re.DOTALL)
