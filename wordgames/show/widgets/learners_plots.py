"""Show a learner's own plot or widgets, with the description and the still that ours have."""

from typing import TYPE_CHECKING

import ipywidgets as widgets

from wordgames.show.drawing.svg import Picture, column, label
from wordgames.show.widgets.controls import Live

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from wordgames.show.charts.raster import DescribedPlot


def plot(figure: "Figure", description: str) -> "DescribedPlot":
    """Show a matplotlib figure once, described for those who cannot see it."""
    from matplotlib import pyplot

    from wordgames.show.charts.raster import DescribedPlot

    if not hasattr(figure, "savefig"):
        raise TypeError('Give the figure first: show.plot(figure, "what it shows").')
    pyplot.close(figure)  # or the notebook would show it a second time
    return DescribedPlot(figure, str(description))


def together(*parts: widgets.Widget) -> Live:
    """Show widgets one above another. A saved notebook keeps a picture of their values."""
    if not all(hasattr(part, "value") and isinstance(part, widgets.Widget) for part in parts):
        raise TypeError("Give widgets that have a value: show.together(slider, label).")
    lines = [f"{getattr(part, 'description', '')} {part.value}".strip() for part in parts]
    still = Picture(column(map(label, lines)), alt="; ".join(lines))
    return Live(parts, still.image(), repr(still))
