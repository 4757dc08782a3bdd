"""Build a picture out of SVG, and show it in a notebook.

`tag` and `text` make SVG markup. A `Shape` is markup with a size, so that `row` and `column` can
lay it out. A `Picture` is a finished shape with its alt text and caption.

>>> dot = Shape(tag("circle", cx=10, cy=10, r=10, fill=ACCENT), 20, 20)
>>> Picture(row([dot, label("a dot")]), alt="One dot.", caption="It begins here.")
One dot.
It begins here.
"""

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

WIDTH = 640  # fits a notebook on a small laptop; a wider picture shrinks, then scrolls
MARGIN = 10
_SMALLEST_SCALE = 0.73  # past this, small labels cannot be read

# Colours that follow the theme. INK, FAINT, ACCENT, GOOD and BAD are legible on PAPER, SHADE, GLOW.
PAPER, SHADE, GLOW, RULE = "var(--paper)", "var(--shade)", "var(--glow)", "var(--rule)"
INK, FAINT = "var(--ink)", "var(--faint)"
ACCENT, GOOD, BAD = "var(--accent)", "var(--good)", "var(--bad)"

# Inside an <img>, prefers-color-scheme follows the page, and so JupyterLab's theme.
_THEMES = (
    "svg{--paper:#fff;--shade:#f1f3f5;--glow:#fff3c4;--rule:#8a9199;--ink:#1f2328;"
    "--faint:#59616a;--accent:#0b5cad;--good:#17692f;--bad:#b3261e}"
    "@media(prefers-color-scheme:dark){"
    "svg{--paper:#111;--shade:#24282d;--glow:#40360f;--rule:#727a84;--ink:#eceff2;"
    "--faint:#b0b8c1;--accent:#7db8f5;--good:#6fd58a;--bad:#ff9a90}}"
)
# Boxes are sized for Arial, whose 0 is this wide. A font that stands in for it is scaled to match.
_FONT_WIDTH = "text:not([font-family]){font-size-adjust:ch-width .556}"


class Shape(NamedTuple):
    """SVG markup that fills the box from (0, 0) to (width, height)."""

    svg: str
    width: float
    height: float

    def at(self, x: float, y: float) -> str:
        """The markup, moved so that its top left corner is at (x, y)."""
        return f'<g transform="translate({x:g} {y:g})">{self.svg}</g>'


def tag(name: str, inside: str = "", **attributes: str | float) -> str:
    """One SVG element around the markup `inside`. Write `stroke_width` for `stroke-width`."""
    written = ""
    for key, value in attributes.items():
        shown = escape(value) if isinstance(value, str) else f"{value:g}"
        written += f' {key.replace("_", "-")}="{shown}"'
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"


def text(x: float, y: float, words: object, size: float = 15, **attributes: str | float) -> str:
    """Escaped text centred on (x, y), in INK. `text_anchor="start"` begins it at x instead."""
    # One control character would make the whole image unreadable.
    safe = "".join(c if c.isprintable() else "\N{REPLACEMENT CHARACTER}" for c in str(words))
    return tag("text", escape(safe), x=x, y=y + size * 0.35, font_size=size, **attributes)


def label(words: str, size: float = 15, **attributes: str | float) -> Shape:
    """A line of text as a shape. Its width is a generous guess, since fonts differ."""
    svg = text(0, size * 0.7, words, size, text_anchor="start", **attributes)
    return Shape(svg, len(words) * size * 0.6, size * 1.4)


def row(shapes: Iterable[Shape], gap: float = 6, wrap: float = WIDTH) -> Shape:
    """Shapes from left to right, centred on one line, wrapped onto more lines when too wide."""
    lines: list[list[tuple[float, Shape]]] = [[]]
    x = 0.0
    for shape in shapes:
        if x and x + shape.width > wrap:
            lines.append([])
            x = 0
        lines[-1].append((x, shape))
        x += shape.width + gap
    return column([_line(line) for line in lines if line], gap)


def _line(placed: list[tuple[float, Shape]]) -> Shape:
    height = max(shape.height for _, shape in placed)
    svg = "".join(shape.at(x, (height - shape.height) / 2) for x, shape in placed)
    x, last = placed[-1]
    return Shape(svg, x + last.width, height)


def column(shapes: Iterable[Shape], gap: float = 6) -> Shape:
    """Shapes from top to bottom, flush left."""
    parts, width, y = [], 0.0, 0.0
    for shape in shapes:
        parts.append(shape.at(0, y))
        width = max(width, shape.width)
        y += shape.height + gap
    return Shape("".join(parts), width, max(y - gap, 0))


@dataclass(frozen=True, repr=False)
class Picture:
    """A drawing that a notebook shows. `alt` says what is in it; `caption` is printed above it.

    It is an <img> holding its own data, which GitHub and an untrusted notebook both let through.
    """

    shape: Shape
    alt: str
    caption: str = ""

    @property
    def size(self) -> tuple[int, int]:
        return round(self.shape.width + 2 * MARGIN), round(self.shape.height + 2 * MARGIN)

    def svg(self) -> str:
        width, height = self.size
        paper = tag("rect", width=width, height=height, rx=6, fill=PAPER)
        return tag(
            "svg",
            tag("style", _THEMES + _FONT_WIDTH) + paper + self.shape.at(MARGIN, MARGIN),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {width} {height}",
            font_family="Helvetica, Arial, sans-serif",
            text_anchor="middle",
            fill=INK,
        )

    def image(self) -> str:
        """The <img> alone, without the caption."""
        width, height = self.size
        data = b64encode(self.svg().encode("utf-8")).decode("ascii")
        image = (
            f'<img alt="{escape(self.alt)}" width="{width}" height="{height}" '
            f'style="max-width:100%;height:auto" src="data:image/svg+xml;base64,{data}">'
        )
        if self.shape.width <= WIDTH:
            return image
        wide = f'<div style="min-width:{width * _SMALLEST_SCALE:.0f}px">{image}</div>'
        return f'<div tabindex="0" style="overflow-x:auto">{wide}</div>'

    def _repr_html_(self) -> str:
        return (f"<p>{escape(self.caption)}</p>" if self.caption else "") + self.image()

    def __repr__(self) -> str:
        return f"{self.alt}\n{self.caption}".strip()
