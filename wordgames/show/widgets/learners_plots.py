"""Show a learner's own plot or widgets, with the description and the still that ours have."""

import io
from base64 import b64encode
from html import escape
from typing import Any

import ipywidgets as widgets
from matplotlib import pyplot
from matplotlib.figure import Figure

from wordgames.show.drawing.svg import Picture, column, label
from wordgames.show.widgets.controls import Live


class DescribedPlot:
    def __init__(self, png: str, description: str) -> None:
        self.png, self.description = png, description

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        # JupyterLab gives a plain PNG no alt text, so the live view is HTML.
        live = widgets.HTML(
            f'<img alt="{escape(self.description)}" style="max-width:100%" '
            f'src="data:image/png;base64,{self.png}">'
        )
        still = {"image/png": self.png, "text/plain": self.description}
        return {**live._repr_mimebundle_(), **still}, {"image/png": {"alt": self.description}}


def plot(figure: Figure, description: str) -> DescribedPlot:
    """Show a matplotlib figure once, described for those who cannot see it."""
    if not isinstance(figure, Figure):
        raise TypeError('Give the figure first: show.plot(figure, "what it shows").')
    drawn = io.BytesIO()
    figure.savefig(drawn, format="png", bbox_inches="tight", facecolor="white")
    pyplot.close(figure)  # or the notebook would show it a second time
    return DescribedPlot(b64encode(drawn.getvalue()).decode("ascii"), str(description))


def together(*parts: widgets.Widget) -> Live:
    """Show widgets one above another. A saved notebook keeps a picture of their values."""
    if not all(hasattr(part, "value") and isinstance(part, widgets.Widget) for part in parts):
        raise TypeError("Give widgets that have a value: show.together(slider, label).")
    lines = [f"{getattr(part, 'description', '')} {part.value}".strip() for part in parts]
    still = Picture(column(map(label, lines)), alt="; ".join(lines))
    return Live(parts, still.image(), repr(still))
