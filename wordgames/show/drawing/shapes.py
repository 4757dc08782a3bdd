"""The things that pictures are made of: tiles, coins, table cells and bars.

Wood and metal keep their colours in both themes, so what is written on them has a fixed ink.
"""

from collections import Counter
from collections.abc import Sequence
from math import inf, log10

from wordgames.phrases import listed
from wordgames.show.drawing.svg import (
    ACCENT,
    BAD,
    FAINT,
    GLOW,
    RULE,
    SHADE,
    WIDTH,
    Shape,
    label,
    row,
    tag,
    text,
)
from wordgames.solvers.words.tile_sets import ENGLISH
from wordgames.solvers.words.tiles import TileSet

TILE = 44
STAMP = "#2b1d0e"
WOOD, PALE_WOOD, DARK_WOOD, GRAIN = "#ecc98a", "#fbf0d5", "#a87a3c", "#b9883f"
COPPER, SILVER, GOLD = ("#e8a878", "#9c5a2c"), ("#dde1e6", "#7d8791"), ("#f2d264", "#a17c14")


def tile(
    letter: str,
    blank: bool = False,
    ringed: bool = False,
    wood: str = WOOD,
    tiles: TileSet = ENGLISH,
) -> Shape:
    """A wooden tile with its letter and points. A blank shows a small italic letter and 0.

    `letter` is one of the `tiles` or its code, or "" for a bare blank.
    """
    letter = tiles.tile.get(letter, letter)
    size = 24 if len(letter) < 2 else 18
    svg = tag("rect", x=1, y=3, width=42, height=40, rx=6, fill=DARK_WOOD)
    svg += tag("rect", x=1, y=1, width=42, height=39, rx=6, fill=wood, stroke=DARK_WOOD)
    bend = ord(letter[-1:] or " ") % 7 - 3  # no two letters share a grain, and no picture is random
    grain = "".join(f"M{x} 3q{bend} 9 0 18t0 17" for x in (8, 15 + bend, 26, 35 - bend))
    svg += tag("path", d=grain, fill="none", stroke=GRAIN, opacity=0.25)
    if blank:
        svg += text(20, 19, letter, size, fill=STAMP, font_style="italic", font_family="serif")
    else:
        svg += text(19, 20, tiles.upper(letter), size, fill=STAMP, font_weight="bold")
    if letter:
        points = 0 if blank else tiles[letter]
        svg += text(40, 33, points, 11, fill=STAMP, text_anchor="end")
    if ringed:
        svg += tag(
            "rect", width=TILE, height=TILE, rx=7, fill="none", stroke=ACCENT, stroke_width=4
        )
    return Shape(svg, TILE, TILE)


def face_down() -> Shape:
    """The back of a tile."""
    svg = tag("rect", x=1, y=1, width=42, height=42, rx=6, fill="#6b4a26", stroke=DARK_WOOD)
    svg += tag("path", d="M22 12l10 10-10 10-10-10z", fill="none", stroke=DARK_WOOD, stroke_width=2)
    return Shape(svg, TILE, TILE)


def coin(value: int) -> Shape:
    """A coin with a milled rim. Dearer coins are larger, and of a dearer metal."""
    face, rim = _metal_of(value)
    radius = round(18 + 4 * log10(value))
    svg = tag("circle", cy=2, r=radius, fill=rim) + tag("circle", r=radius, fill=face, stroke=rim)
    svg += tag(
        "circle", r=radius - 2, fill="none", stroke=rim, stroke_dasharray="1 2", stroke_width=3
    )
    svg += tag("circle", r=radius - 5, fill="#fff", fill_opacity=0.3, stroke=rim, stroke_width=0.7)
    svg += text(0, 0, value, 17, fill=STAMP, font_weight="bold")
    return Shape(Shape(svg, 0, 0).at(radius, radius), 2 * radius, 2 * radius + 2)


def _metal_of(value: int) -> tuple[str, str]:
    if value < 5:
        return COPPER
    return SILVER if value < 50 else GOLD


def handful(values: Sequence[int], wrap: float = WIDTH, most: int = 12) -> Shape:
    """Coins in a row. Past `most` of them, each kind is drawn once, with how many there are."""
    if not values:
        return label("no coins", fill=FAINT, font_style="italic")
    if len(values) <= most:
        return row(map(coin, values), wrap=wrap)
    kinds = [row([coin(value), label(f"× {n}", 17)]) for value, n in Counter(values).items()]
    return row(kinds, gap=12, wrap=wrap)


def scaled(shape: Shape, factor: float) -> Shape:
    svg = tag("g", shape.svg, transform=f"scale({factor:g})")
    return Shape(svg, shape.width * factor, shape.height * factor)


def titled(shape: Shape, above: object = "", below: object = "", **style: str | float) -> Shape:
    """A shape with a few small characters centred above it and below it."""
    middle = shape.width / 2
    svg = text(middle, 8, above, 13, fill=FAINT) + shape.at(0, 18)
    svg += text(middle, shape.height + 29, below, 14, **style)
    return Shape(svg, shape.width, shape.height + 38)


def cell(value: object, width: float = 44, lit: bool = False, dashed: bool = False) -> Shape:
    """A box in a table: empty for None, with a thick edge when lit."""
    edge = {"stroke": ACCENT, "stroke_width": "3"} if lit or dashed else {"stroke": RULE}
    if dashed:
        edge["stroke_dasharray"] = "5 3"
    svg = tag("rect", width=width, height=34, rx=4, fill=GLOW if lit else SHADE, **edge)
    if value is not None:
        svg += text(width / 2, 17, written(value), 17, font_weight="bold")
    return Shape(svg, width, 34)


def bars(heights: Sequence[float], names: Sequence[object], top: float, step: float) -> Shape:
    """Bars `step` apart, 150 tall at `top`, over their names. An infinite one is a cross."""
    svg = tag("path", d=f"M0 150H{len(heights) * step:g}", stroke=RULE)
    for place, (height, name) in enumerate(zip(heights, names, strict=True)):
        x = (place + 0.5) * step
        if height == inf:
            svg += tag("path", d=f"M{x - 2:g} 139l4 8m0-8l-4 8", stroke=BAD, stroke_width=1.3)
        else:
            bar = f"M{x:g} 150v{-150 * height / top:g}"
            svg += tag("path", d=bar, stroke=ACCENT, stroke_width=step * 0.72)
        if name != "":
            svg += text(x, 163, name, 14)
    return Shape(svg, len(heights) * step, 173)


def written(value: object) -> str:
    """A value as the lessons write it: a count kept in a float loses its `.0`."""
    return str(value).removesuffix(".0")


def listed_coins(values: Sequence[int]) -> str:
    """A handful in a sentence.

    >>> listed_coins([25, 10, 10, 1])
    '25, 10 (2 of them) and 1'
    """
    kinds = Counter(values).items()
    return listed(value if n == 1 else f"{value} ({n} of them)" for value, n in kinds)
