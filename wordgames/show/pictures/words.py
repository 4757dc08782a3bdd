"""Still pictures of tiles, premium squares and the hidden board.

Each takes a tile set as `scores`. Inside, words are strings of codes, one character to a tile.
"""

from collections import Counter
from collections.abc import Iterable

from wordgames.phrases import counted, listed
from wordgames.show.drawing.shapes import STAMP, bars, face_down, scaled, tile, titled
from wordgames.show.drawing.svg import (
    FAINT,
    RULE,
    SHADE,
    WIDTH,
    Picture,
    Shape,
    column,
    label,
    row,
    tag,
    text,
)
from wordgames.show.widgets.parse_input import as_text, parse_board, parse_letters
from wordgames.solvers.words.tile_sets import ENGLISH, Scores, as_tiles
from wordgames.solvers.words.tiles import BLANK, TileSet

MOST_TILES = 30
LONGEST_POOL = 100
LONGEST_ROW = 15
PREMIUMS = {
    "d": ("double", "letter", "#bfe0f5"),
    "t": ("triple", "letter", "#6fb1e8"),
    "D": ("double", "word", "#f9cfcb"),
    "T": ("triple", "word", "#f08c80"),
}


def tiles(word: str | Iterable[str], scores: Scores = None) -> Picture:
    """Draw a word or a rack as tiles. `?` is a blank.

    >>> tiles("Qi?")
    3 tiles: Q worth 10, I worth 1 and a blank worth 0.
    """
    in_use = as_tiles(scores)
    return tiles_picture(
        parse_letters(as_text(word), "the word", MOST_TILES, BLANK, in_use), in_use
    )


def tiles_picture(codes: str, tiles: TileSet) -> Picture:
    names = [
        "a blank worth 0" if c == BLANK else f"{capitals(c, tiles)} worth {tiles[tiles.tile[c]]}"
        for c in codes
    ]
    shapes = [tile(c.strip(BLANK), tiles=tiles) for c in codes] or [label("no tiles", fill=FAINT)]
    return Picture(row(shapes, gap=4), f"{counted(len(codes), 'tile')}: {listed(names)}.")


def capitals(codes: str, tiles: TileSet) -> str:
    return tiles.upper(tiles.decode(codes))


def premium_row(row: str, word: str = "", start: int = 0, scores: Scores = None) -> Picture:
    """Draw a row of squares, with `word` laid on it from square `start`.

    `.` is plain, `d` and `t` double and triple a letter, `D` and `T` double and triple the word.

    >>> premium_row("..d.T", "ox", 1)
    A row of 5 squares with double letter at 2 and triple word at 4. OX starts at square 1.
    """
    if not 0 < len(row) <= LONGEST_ROW or set(row) - {".", *PREMIUMS}:
        raise ValueError(f"Write the row as 1 to {LONGEST_ROW} of . d t D T, such as '..d..T'.")
    tiles = as_tiles(scores)
    word = parse_letters(as_text(word), "the word", LONGEST_ROW, tiles=tiles)
    if not 0 <= start <= len(row) - len(word):
        raise ValueError(
            f"{tiles.decode(word)!r} does not fit from square {start} of 0 to {len(row) - 1}."
        )
    laid = {place: tile(code, tiles=tiles) for place, code in enumerate(word, start)}
    squares = [titled(_square(kind, laid.get(place)), place) for place, kind in enumerate(row)]
    svg = "".join(square.at(52 * place, 0) for place, square in enumerate(squares))
    special = [
        f"{' '.join(PREMIUMS[kind][:2])} at {place}"
        for place, kind in enumerate(row)
        if kind != "."
    ]
    alt = f"A row of {counted(len(row), 'square')} with {listed(special or ['no premium'])}."
    if word:
        alt += f" {capitals(word, tiles)} starts at square {start}."
    return Picture(Shape(svg, 52 * len(row), 102), alt)


def _square(kind: str, laid: Shape | None) -> Shape:
    """A square, taller than a tile so that its premium can still be read under one."""
    times, what, colour = PREMIUMS.get(kind, ("", "", SHADE))
    svg = tag("rect", width=50, height=82, rx=4, fill=colour, stroke=RULE)
    if times:
        svg += text(25, 58, times, 13, fill=STAMP) + text(25, 72, what, 13, fill=STAMP)
    return Shape(svg + (laid.at(3, 3) if laid else ""), 50, 82)


def hidden_board(
    board: str | Iterable[str], chosen: str | Iterable[str] = "", scores: Scores = None
) -> Picture:
    """Draw a phrase face down, but for the chosen letters.

    >>> hidden_board(["hello", "world"], "lo")
    A board with 5 of its 10 letters hidden, reading: _ _ l l o / _ o _ l _.
    """
    tiles = as_tiles(scores)
    chosen = parse_letters(as_text(chosen), "the chosen letters", LONGEST_POOL, tiles=tiles)
    return phrase_picture(parse_board(as_text(board), tiles), chosen, tiles=tiles)


def phrase_picture(
    words: list[str], chosen: str, newest: str = "", tiles: TileSet = ENGLISH
) -> Picture:
    shapes, reading = [], []
    for word in words:
        faces = [
            tile(c, ringed=c == newest, tiles=tiles) if c in chosen else face_down() for c in word
        ]
        shapes.append(scaled(row(faces, gap=3, wrap=WIDTH / 0.75), 0.75))
        reading.append(" ".join(tiles.tile[c] if c in chosen else "_" for c in word))
    letters = "".join(words)
    hidden = sum(letter not in chosen for letter in letters)
    alt = f"A board with {hidden} of its {counted(len(letters), 'letter')} hidden, reading: "
    return Picture(row(shapes, gap=18), f"{alt}{' / '.join(reading)}.")


def pool_counts(words: list[str], pool: str, tiles: TileSet) -> dict[str, int]:
    """How many tiles each pool letter turns over: the most first, ties in alphabetical order."""
    counts = Counter("".join(words))
    return {c: counts[c] for c in sorted(in_order(set(pool), tiles), key=lambda c: -counts[c])}


def in_order(codes: Iterable[str], tiles: TileSet) -> list[str]:
    return sorted(codes, key=lambda code: tiles.alphabetical(tiles.tile[code]))


def letter_counts(
    board: str | Iterable[str], pool: str | Iterable[str], scores: Scores = None
) -> Picture:
    """Draw a bar for each letter of the pool: how often it is on the board.

    >>> letter_counts(["hello", "world"], "olz")
    Bars of how often each pool letter is on the board: l 3, o 2 and z 0.
    """
    tiles = as_tiles(scores)
    pool = parse_letters(as_text(pool), "the pool", LONGEST_POOL, tiles=tiles)
    counts = pool_counts(parse_board(as_text(board), tiles), pool, tiles)
    top, step = max([1, *counts.values()]), min(44, WIDTH // max(1, len(counts)))
    chart = bars(list(counts.values()), [capitals(code, tiles) for code in counts], top, step)
    figures = "".join(
        text((place + 0.5) * step, 160 - 150 * count / top, count, 14, font_weight="bold")
        for place, count in enumerate(counts.values())
    )
    title = label("Times each pool letter is on the board", 14, fill=FAINT)
    each = listed(f"{tiles.tile[code]} {count}" for code, count in counts.items())
    return Picture(
        column([title, Shape(chart.at(0, 20) + figures, chart.width, chart.height + 20)]),
        f"Bars of how often each pool letter is on the board: {each}.",
    )
