"""Every word tried on every square, sharing no code with the package.

A grid maps (row, column) to (tile, is_blank). A word is a tuple of tiles.
"""

from collections import Counter
from itertools import combinations, product


def named(squares):
    return {(int(name[1:]) - 1, ord(name[0]) - ord("A")) for name in squares.split()}


TRIPLE_WORD = named("A1 H1 O1 A8 O8 A15 H15 O15")
DOUBLE_WORD = named("B2 C3 D4 E5 H8 K5 L4 M3 N2 B14 C13 D12 E11 K11 L12 M13 N14")
TRIPLE_LETTER = named("F2 J2 B6 F6 J6 N6 B10 F10 J10 N10 F14 J14")
DOUBLE_LETTER = named(
    "D1 L1 G3 I3 A4 H4 O4 C7 G7 I7 M7 D8 L8 C9 G9 I9 M9 A12 H12 O12 G13 I13 D15 L15"
)


def every_move(grid, rack, words, values):
    """The score of each legal way to add tiles, keyed by the set of (place, (tile, is_blank))."""
    found, held = {}, Counter(rack)
    for word, places in placements(grid, words):
        new = [(place, tile) for place, tile in zip(places, word, strict=True) if place not in grid]
        if not new or (Counter(tile for _, tile in new) - held).total() > held["?"]:
            continue
        for count in range(held["?"] + 1):
            for blanks in combinations(new, count):
                if Counter(tile for place, tile in new if (place, tile) not in blanks) - held:
                    continue
                laid = {place: (tile, (place, tile) in blanks) for place, tile in new}
                score = judge(grid, laid, words, values)
                if score is not None:
                    found[frozenset(laid.items())] = score
    return found


def placements(grid, words):
    """Each word wherever it agrees with the grid, and lies on or beside a tile."""
    near = {(r + dr, c + dc) for r, c in grid for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]}
    for length in {len(word) for word in words} - {1}:
        of_length = [word for word in words if len(word) == length]
        for line, start, across in product(range(15), range(16 - length), [True, False]):
            places = [(line, n) if across else (n, line) for n in range(start, start + length)]
            if not (near or {(7, 7)}).intersection(set(places) - set(grid)):
                continue
            fixed = [(n, grid[place][0]) for n, place in enumerate(places) if place in grid]
            for word in of_length:
                if all(word[n] == tile for n, tile in fixed):
                    yield word, places


def judge(grid, laid, words, values):
    after, runs = grid | laid, set()
    for (row, column), (down, along) in product(laid, [(0, 1), (1, 0)]):
        while (row - down, column - along) in after:
            row, column = row - down, column - along
        run = []
        while (row, column) in after:
            run.append((row, column))
            row, column = row + down, column + along
        if len(run) > 1:
            runs.add(tuple(run))
    total = 50 if len(laid) == 7 else 0
    for run in runs:
        if tuple(after[place][0] for place in run) not in words:
            return None
        points, times = 0, 1
        for place in run:
            tile, blank = after[place]
            value = 0 if blank else values[tile]
            if place in laid:
                value *= 3 if place in TRIPLE_LETTER else 2 if place in DOUBLE_LETTER else 1
                times *= 3 if place in TRIPLE_WORD else 2 if place in DOUBLE_WORD else 1
            points += value
        total += points * times
    return total
