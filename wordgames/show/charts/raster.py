"""A matplotlib figure as an image with a description."""

import io
from base64 import b64encode
from typing import Any

from matplotlib.figure import Figure
from PIL import Image

from wordgames.show.drawing.svg import Picture, Shape, tag
from wordgames.show.front_end import is_watched

# Turns white to the dark theme's paper, and keeps each line's hue.
_DARK = "@media(prefers-color-scheme:dark){image{filter:invert(.933) hue-rotate(180deg)}}"


class DescribedPlot:
    def __init__(self, figure: Figure, alt: str) -> None:
        self.png, self.alt = _png_of(figure), alt
        self.width, self.height = (round(90 * inches) for inches in figure.get_size_inches())

    def picture(self, caption: str = "") -> Picture:
        address = f"data:image/png;base64,{self.png}"
        image = tag("image", href=address, width=self.width, height=self.height)
        return Picture(
            Shape(tag("style", _DARK) + image, self.width, self.height), self.alt, caption
        )

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        """A built notebook holds only the PNG, which a rebuild or nbval does not compare."""
        data = {"image/png": self.png, "text/plain": self.alt}
        if is_watched():  # JupyterLab gives a plain PNG no alt text
            data["text/html"] = self.picture().image()
        return data, {"image/png": {"alt": self.alt, "width": self.width}}


def _png_of(figure: Figure) -> str:
    drawn, packed = io.BytesIO(), io.BytesIO()
    figure.savefig(drawn, format="png", dpi=120, bbox_inches="tight", facecolor="white")
    # A palette keeps a stored lesson small: a third of the bytes.
    palette = Image.open(drawn).convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE)
    palette.save(packed, format="png")
    return b64encode(packed.getvalue()).decode("ascii")
