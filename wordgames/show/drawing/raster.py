"""A matplotlib figure as a `Picture`."""

import io
from base64 import b64encode

from matplotlib.figure import Figure
from PIL import Image

from wordgames.show.drawing.svg import Picture, Shape, tag

# Turns white to the dark theme's paper, and keeps each line's hue.
_DARK = "@media(prefers-color-scheme:dark){image{filter:invert(.933) hue-rotate(180deg)}}"


def png_of(figure: Figure) -> str:
    drawn, packed = io.BytesIO(), io.BytesIO()
    figure.savefig(drawn, format="png", dpi=120, bbox_inches="tight", facecolor="white")
    # A palette keeps a stored lesson small: a third of the bytes.
    palette = Image.open(drawn).convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE)
    palette.save(packed, format="png")
    return b64encode(packed.getvalue()).decode("ascii")


def picture_of(figure: Figure, alt: str, caption: str = "") -> Picture:
    width, height = (round(90 * inches) for inches in figure.get_size_inches())
    image = tag("image", href=f"data:image/png;base64,{png_of(figure)}", width=width, height=height)
    return Picture(Shape(tag("style", _DARK) + image, width, height), alt, caption)
