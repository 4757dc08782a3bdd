"""Where a word could go, whatever is on the rack.

As in Appel and Jacobson's method, a square beside a tile allows only the tiles that make a word
the other way (its cross-check), and a move must cover such a square or a tile (an anchor).
A slot is a stretch of a row or column that some word would fit.
A move changes few of the thirty rows and columns, so what is found about each one is kept.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise, repeat
from operator import itemgetter, not_

from wordgames.solvers.board.notation import bracketed, check_tile, tile_on, value_on
from wordgames.solvers.board.pay import Crossing, Crossings, Pay
from wordgames.solvers.board.placing import is_bare
from wordgames.solvers.board.squares import CENTRE, EMPTY, PREMIUMS, RACK_SIZE, SIZE, Rows, Squares
from wordgames.solvers.board.word_index import Slot, WordIndex

LINES_KEPT = 256


class Lane:
    """One row or column, with its slots in groups: those that cover the same anchors."""

    def __init__(
        self, index: WordIndex, across: bool, number: int, line: Squares, crossings: Crossings
    ) -> None:
        self.across, self.number, self.line, self.crossings = across, number, line, crossings
        self.codes, self.values, self.empties_before = _read(index, line)
        self.groups: list[tuple[int, list[Slot]]] = []  # with the square that starts count from

    def find_slots(self, index: WordIndex) -> None:
        filled = [*map(bool, self.codes), False]  # the last stands for both edges
        pattern = tuple(
            [
                code or (crossing and crossing[0])
                for code, crossing in zip(self.codes, self.crossings, strict=True)
            ]
        )
        anchors = [-1, *[place for place in range(SIZE) if pattern[place] is not None], SIZE]
        for opening in range(1, len(anchors) - 1):
            previous, first = anchors[opening - 1], anchors[opening]
            if filled[first - 1]:
                continue
            # A word may come right up to another anchor, but must stop a square short of a tile.
            left = first - previous - (2 if filled[previous] else 1)
            for last, following in pairwise(anchors[opening:]):
                new = self.empties_before[last + 1] - self.empties_before[first]
                if new > RACK_SIZE or pattern[last] == "":
                    break
                if filled[last + 1]:
                    continue
                right = following - last - (2 if filled[following] else 1)
                spare = RACK_SIZE - new
                core = pattern[first : last + 1]
                slots = index.around(core, new, min(left, spare), min(right, spare))
                if new == 1 and not self.across and any(self.crossings[first : last + 1]):
                    # One tile that makes a word both ways is one move, given as the word across.
                    slots = [slot for slot in slots if slot[2] > 1]
                if slots:
                    self.groups.append((first, slots))

    @cached_property
    def pay(self) -> Pay:
        return Pay(PREMIUMS[self.number], self.values, self.empties_before, self.crossings)

    def new_letters(self, start: int, length: int) -> Callable[[str], tuple[str, ...] | str]:
        """A function that picks out of a word the tiles that are not on the board yet."""
        return itemgetter(*[place for place in range(length) if not self.codes[start + place]])

    @cached_property
    def template(self) -> list[str]:
        """Each square as the board spells it, with %s for an empty one."""
        return ["%s" if square == EMPTY else bracketed(square) for square in self.line]


def lanes_of(rows: Rows, index: WordIndex) -> list[Lane]:
    """The rows, and then the columns."""
    if is_bare(rows):
        return [_first_lane(index, across) for across in (True, False)]
    for number, row in enumerate(rows):
        _check_tiles(index, number, row)
    columns = tuple(zip(*rows, strict=True))
    lanes: list[Lane] = []
    for across, lines, others in [(True, rows, columns), (False, columns, rows)]:
        met = zip(*map(_crossings, repeat(index), others), strict=True)
        lanes += map(_lane, repeat(index), repeat(across), range(SIZE), lines, met)
    return lanes


def _first_lane(index: WordIndex, across: bool) -> Lane:
    middle = CENTRE[0]
    lane = Lane(index, across, middle, (EMPTY,) * SIZE, (None,) * SIZE)
    any_tile = index.tiles.encode(index.tiles)
    lane.groups.append((middle, index.around((any_tile,), 1, RACK_SIZE - 1, RACK_SIZE - 1)))
    return lane


@lru_cache(LINES_KEPT)
def _check_tiles(index: WordIndex, number: int, row: Squares) -> None:
    for column, square in enumerate(row):
        if square != EMPTY:
            check_tile(square, (number, column), index.tiles)


@lru_cache(LINES_KEPT)
def _lane(index: WordIndex, across: bool, number: int, line: Squares, crossings: Crossings) -> Lane:
    lane = Lane(index, across, number, line, crossings)
    lane.find_slots(index)
    return lane


@lru_cache(LINES_KEPT)
def _read(index: WordIndex, line: Squares) -> tuple[Sequence[str], Sequence[int], list[int]]:
    """Each square's code and value ("" and 0 if it is empty), and the empty squares before it."""
    codes, values = zip(*map(_meaning, repeat(index), line), strict=True)
    return codes, values, list(accumulate(map(not_, codes), initial=0))


@lru_cache(LINES_KEPT)
def _meaning(index: WordIndex, square: str) -> tuple[str, int]:
    tiles = index.tiles
    if square == EMPTY:
        return "", 0
    return tiles.code[tile_on(square, tiles)], value_on(square, tiles)


@lru_cache(LINES_KEPT)
def _crossings(index: WordIndex, line: Squares) -> Crossings:
    """For each square of the line that is empty and beside a tile, what may go there."""
    codes, values, _ = _read(index, line)
    gaps = [-1, *[place for place in range(SIZE) if not codes[place]], SIZE]
    crossings: list[Crossing | None] = [None] * SIZE
    for left, place, right in zip(gaps, gaps[1:], gaps[2:], strict=False):
        if right - left > 2:
            before, after = "".join(codes[left + 1 : place]), "".join(codes[place + 1 : right])
            crossings[place] = index.between(before, after), sum(values[left + 1 : right])
    return tuple(crossings)
