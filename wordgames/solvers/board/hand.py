"""What one rack can do: which words it has the tiles for, and each way to spend its blanks."""

from itertools import pairwise

from wordgames.solvers.board.notation import as_blank, bracketed
from wordgames.solvers.board.squares import RACK_SIZE, SIZE
from wordgames.solvers.board.word_index import SameLength, WordIndex, WordSet, in_at_least
from wordgames.solvers.words.tiles import BLANK

# One way to lay some letters: as the board will spell them, the tiles, their values, and the codes
# of the tiles that stay on the rack.
Way = tuple[tuple[str, ...], tuple[str, ...], tuple[int, ...], str]


class WithinReach(dict[int, list[WordSet]]):
    """`within_reach[length][new]` holds every word that could take `new` tiles from the rack.

    Long words seldom have a slot, so each length is worked out when it is first asked for.
    """

    def __init__(self, codes: str, of_length: list[SameLength]) -> None:
        self.of_length, self.blanks = of_length, codes.count(BLANK)
        real = codes.replace(BLANK, "")
        self.copies = [(code, real[: seen + 1].count(code)) for seen, code in enumerate(real)]

    def __missing__(self, length: int) -> list[WordSet]:
        words = self.of_length[length]
        wanting = [words.copies[code][copy] for code, copy in self.copies]
        levels = in_at_least(wanting, words.everything)
        self[length] = [words.everything] * self.blanks + levels + [0] * SIZE
        return self[length]


class Hand:
    def __init__(self, rack: list[str], index: WordIndex) -> None:
        if len(rack) > RACK_SIZE:
            raise ValueError(f"A rack holds at most {RACK_SIZE} tiles, not {len(rack)}: use fewer.")
        self.index, self.tiles = index, index.tiles
        self.codes = self.tiles.encode(rack)
        self.within_reach = WithinReach(self.codes, index.of_length)
        values = [0 if tile == BLANK else self.tiles[tile] for tile in rack]
        self.dearest_first = sorted(values, reverse=True)
        # The most that each letter can be worth. One that is not on the rack would be a blank.
        self.at_most = dict.fromkeys(self.tiles.tile, 0)
        for code, value in zip(self.codes, values, strict=True):
            self.at_most[code] = max(value, 0)
        self._ways: dict[str, list[Way]] = {"": [((), (), (), self.codes)]}
        self._choices: dict[str, list[tuple[str, str, str, int]]] = {}

    def spellable(self, words: WordSet, length: int, new: int, on_board: str) -> WordSet:
        """Of a slot's words that are within reach, those whose new letters the rack can supply.

        `within_reach` may have matched a rack tile with a letter that is on the board already. For
        each such letter, a word must either have a further copy or use one more rack tile.
        """
        shared = [code for code in on_board if code in self.codes]
        if not shared:
            return words
        levels, held = self.within_reach[length][new : new + len(shared) + 1], self.codes
        for code in shared:
            held += code
            wanting = self.index.of_length[length].copies[code][held.count(code)]
            levels = [more | (fewer & wanting) for fewer, more in pairwise(levels)]
        return words & levels[0]

    def ways(self, letters: str) -> list[Way]:
        """Every way to lay the letters, each from its own tile or from a blank."""
        if letters not in self._ways:
            choices = self._choices.get(letters[-1]) or self._choices_for(letters[-1])
            self._ways[letters] = [
                (faces + (face,), tiles + (tile,), values + (value,), left.replace(code, "", 1))
                for faces, tiles, values, left in self.ways(letters[:-1])
                for code, face, tile, value in choices
                if code in left
            ]
        return self._ways[letters]

    def _choices_for(self, code: str) -> list[tuple[str, str, str, int]]:
        tile = self.tiles.tile[code]
        choices = self._choices[code] = [(code, bracketed(tile), tile, self.tiles[tile])]
        if BLANK in self.codes:
            choices.append((BLANK, bracketed(as_blank(tile, self.tiles)), BLANK, 0))
        return choices
