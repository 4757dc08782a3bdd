"""Draw a chart with matplotlib."""

import math
import textwrap

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullFormatter

from wordgames.phrases import plain_number
from wordgames.show.charts.plots import MOST_MARKERS, Plot
from wordgames.show.charts.raster import DescribedPlot
from wordgames.show.drawing.svg import Picture

_COLOURS = ["#0b5cad", "#b8420b", "#17692f", "#7b3fa0", "#1f2328"]
_DASHES = ["-", "--", "-.", ":", (0, (6, 1))]
_MARKERS = "os^DvPX*<>phd8H"
_WIDTH, _PLOT_HEIGHT, _LINE_HEIGHT = 7.1, 3.1, 0.19  # inches
_KEY_WIDTH = 80  # characters
_AS_WRITTEN = FuncFormatter(lambda value, _place: plain_number(value))


class ChartFigure(Figure):
    """A figure that a notebook shows with alt text, whether or not pyplot has been loaded."""

    alt = ""

    def described(self) -> DescribedPlot:
        return DescribedPlot(self, self.alt)

    def picture(self, caption: str = "") -> Picture:
        return self.described().picture(caption)

    def _repr_html_(self) -> str:
        return self.picture().image()

    def __repr__(self) -> str:
        return self.alt


def figure_of(plots: list[Plot], key: list[str], alt: str) -> ChartFigure:
    entries = [textwrap.fill(words, _KEY_WIDTH).replace("$", r"\$") for words in key]
    height = _PLOT_HEIGHT + _LINE_HEIGHT * sum(words.count("\n") + 1.3 for words in entries)
    figure = ChartFigure(figsize=(_WIDTH, height), facecolor="white", layout="constrained")
    FigureCanvasAgg(figure)
    for number, plot in enumerate(plots, start=1):
        axes = figure.add_subplot(1, len(plots), number)
        _draw_lines(axes, plot)
        _draw_axes(axes, plot, ticks=8 // len(plots))
    lines = figure.axes[0].lines
    figure.legend(lines, entries, loc="outside lower left", frameon=False, fontsize=10.5)
    figure.alt = alt
    return figure


def _draw_lines(axes: Axes, plot: Plot) -> None:
    axes.set_prop_cycle(color=_COLOURS * 3, linestyle=_DASHES * 3, marker=[*_MARKERS])
    for line in plot.lines:
        xs, ys = [x for x, _ in line], [math.nan if y is None else y for _, y in line]
        every = max(1, math.ceil(len(line) / MOST_MARKERS))
        axes.plot(xs, ys, clip_on=False, in_layout=False, linewidth=2, markevery=every)


def _draw_axes(axes: Axes, plot: Plot, ticks: int) -> None:
    axes.set_title(plot.y_label, loc="left", fontsize=12, fontweight="bold", parse_math=False)
    if not plot.xs:
        axes.text(0.5, 0.5, "nothing to plot", ha="center", transform=axes.transAxes)
        axes.set_axis_off()
        return
    axes.set_xlabel(plot.x_label, fontsize=12, parse_math=False)
    axes.margins(y=0.12)
    if plot.log_x:
        axes.set_xscale("log")
    else:
        axes.xaxis.set_major_locator(_round_numbers(plot.xs, ticks))
    if plot.log_y:
        axes.set_yscale("log")
    else:
        axes.yaxis.set_major_locator(_round_numbers(plot.ys, 6))
        if min(plot.ys) >= 0:
            axes.set_ylim(bottom=0)
    axes.xaxis.set_major_formatter(_AS_WRITTEN)
    axes.yaxis.set_major_formatter(_AS_WRITTEN)
    low, high = axes.get_ylim()  # a narrow log axis may pass no power of ten
    axes.yaxis.set_minor_formatter(_AS_WRITTEN if high < 8 * low else NullFormatter())
    axes.tick_params(labelsize=10.5)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color="#e3e6e9")


def _round_numbers(values: list[float], most_gaps: int) -> MaxNLocator:
    are_whole = all(value == int(value) for value in values)
    return MaxNLocator(most_gaps, steps=[1, 2, 5, 10], integer=are_whole)
