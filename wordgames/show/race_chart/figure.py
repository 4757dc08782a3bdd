"""A race as a matplotlib figure: seconds and calls side by side, and their growth in words."""

import textwrap

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, NullFormatter

from wordgames.measure.speed.timing import Row
from wordgames.show.drawing.line_chart import plain_number, wants_log_x
from wordgames.show.drawing.raster import picture_of
from wordgames.show.race_chart.verdicts import by_function, describe

_COLOURS = ["#b8420b", "#0b5cad", "#17692f", "#7b3fa0", "#1f2328"]
_DASHES = ["-", "--", "-.", ":", (0, (6, 1))]
_MARKERS = "os^DvPX*<>phd8H"
_WIDTH, _PLOT_HEIGHT, _LINE_HEIGHT = 7.7, 3.3, 0.19  # inches


class RaceFigure(Figure):
    """A figure that a notebook shows with alt text, whether or not pyplot has been loaded."""

    alt = ""

    def _repr_html_(self) -> str:
        return picture_of(self, self.alt).image()

    def __repr__(self) -> str:
        return self.alt


def race_figure(rows: list[Row], log: bool, size: str) -> RaceFigure:
    runners = by_function(rows)
    opening, *verdicts = describe(rows, log, size)
    key = [textwrap.fill(words, 88).replace("$", r"\$") for words in verdicts]
    height = _PLOT_HEIGHT + _LINE_HEIGHT * sum(words.count("\n") + 1.3 for words in key)

    figure = RaceFigure(figsize=(_WIDTH, height), facecolor="white", layout="constrained")
    FigureCanvasAgg(figure)
    for axes, column in zip(figure.subplots(1, 2), ("seconds", "calls"), strict=True):
        _draw_lines(axes, runners, column, log)
        _dress(axes, column, size, log)
    figure.legend(figure.axes[0].lines, key, loc="outside lower left", frameon=False, fontsize=10.5)
    figure.alt = "\n".join([opening, *verdicts])
    return figure


def _draw_lines(axes: Axes, runners: dict[str, list[Row]], column: str, log: bool) -> None:
    measured: set[float] = set()
    axes.set_prop_cycle(color=_COLOURS * 3, linestyle=_DASHES * 3, marker=[*_MARKERS])
    for label, rows in runners.items():
        line = {row.size: cost for row in rows if (cost := getattr(row, column)) is not None}
        axes.plot(
            [*line], [*line.values()], label=label, clip_on=False, in_layout=False, linewidth=2
        )
        measured.update(line)
    if not (sizes := sorted(measured)):
        axes.text(0.5, 0.5, "nothing to plot", ha="center", transform=axes.transAxes)
        return
    axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 2.5, 5, 10], integer=sizes[-1] > 4))
    axes.set_yscale("log" if log else "linear")
    axes.margins(y=0.12)
    if not log:
        axes.set_ylim(bottom=0)
    if log and wants_log_x(sizes):
        axes.set_xscale("log")


def _dress(axes: Axes, column: str, size: str, log: bool) -> None:
    title = "How long it takes" if column == "seconds" else "How many calls it makes"
    axes.set_title(title, loc="left", fontsize=13, fontweight="bold")
    axes.set_xlabel(
        size + " (log scale)" * (axes.get_xscale() == "log"), fontsize=12, parse_math=False
    )
    axes.set_ylabel(column + " (log scale)" * log, fontsize=12)
    axes.yaxis.set_major_formatter(plain_number)
    axes.xaxis.set_major_formatter(plain_number)
    low, high = axes.get_ylim()
    axes.yaxis.set_minor_formatter(plain_number if high < 8 * low else NullFormatter())
    axes.tick_params(labelsize=10.5)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color="#e3e6e9")
