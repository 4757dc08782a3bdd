"""Draw a race: seconds and calls side by side, with the growth of each function in words."""

import io
import textwrap
from base64 import b64encode
from html import escape
from statistics import median
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patheffects import withStroke
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullFormatter
from PIL import Image

from wordgames.show.race_chart.verdicts import verdict

_COLUMNS = ["function", "size", "seconds", "calls", "status"]
_COLOURS = ["#b8420b", "#0b5cad", "#17692f", "#7b3fa0", "#1f2328"]
_DASHES = ["-", "--", "-.", ":"]
_MARKERS = "os^DvPX"
_WIDTH, _PLOT_HEIGHT, _LINE_HEIGHT = 9.6, 3.9, 0.22  # inches
_PIXELS_WIDE = 900


class RaceFigure(Figure):
    """A figure that a notebook shows with alt text, whether or not pyplot has been loaded."""

    alt = ""

    def _repr_html_(self) -> str:
        drawn, packed = io.BytesIO(), io.BytesIO()
        self.savefig(drawn, format="png", dpi=130, pil_kwargs={"compress_level": 0})
        # A palette keeps a stored lesson small: a third of the bytes.
        palette = Image.open(drawn).convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE)
        palette.save(packed, format="png")
        return (
            f'<img alt="{escape(self.alt)}" width="{_PIXELS_WIDE}" '
            'style="max-width:100%;height:auto;border-radius:6px" '
            f'src="data:image/png;base64,{b64encode(packed.getvalue()).decode("ascii")}">'
        )

    def __repr__(self) -> str:
        return self.alt


def plot_race(frame: pd.DataFrame, *, log: bool = False, size: str = "size") -> RaceFigure:
    """Plot the table that `race` returned. `size` names what the sizes are, such as "amount".

    With `log=True`, each step up the side multiplies by ten, so the fast lines can be read too.
    """
    if not isinstance(frame, pd.DataFrame) or not set(_COLUMNS) <= set(frame.columns):
        raise TypeError("plot_race needs the table from race: plot_race(race(functions, inputs)).")
    if frame.empty:
        raise ValueError("This table has no rows to plot: use the whole table from race.")
    runners = {
        str(label): rows.sort_values("size")
        for label, rows in frame.groupby("function", sort=False)
    }
    verdicts = [f"{label}: {verdict(rows, size)}" for label, rows in runners.items()]
    paragraphs = [textwrap.wrap(words, 112) for words in verdicts]
    foot = _LINE_HEIGHT * (sum(map(len, paragraphs)) + 0.3 * len(paragraphs) + 0.5)
    height = _PLOT_HEIGHT + foot

    figure = RaceFigure(figsize=(_WIDTH, height), facecolor="white")
    FigureCanvasAgg(figure)
    figure.subplots_adjust(0.125, (foot + 0.6) / height, 0.98, 1 - 0.4 / height, wspace=0.3)
    for axes, column in zip(figure.subplots(1, 2), ("seconds", "calls"), strict=True):
        _draw_lines(axes, runners, column, log)
        _dress(axes, column, size, log)
    _write_verdicts(figure, paragraphs, foot)
    scale = "logarithmic" if log else "linear"
    figure.alt = "\n".join(
        [f"Two line charts on {scale} axes: seconds against {size}, and calls against {size}."]
        + verdicts
    )
    return figure


def _style(number: int) -> dict[str, Any]:
    return {
        "color": _COLOURS[number % len(_COLOURS)],
        "linestyle": _DASHES[number % len(_DASHES)],
        "marker": _MARKERS[number % len(_MARKERS)],
        "markersize": 5.5,
        "linewidth": 2,
    }


def _draw_lines(axes: Axes, runners: dict[str, pd.DataFrame], column: str, log: bool) -> None:
    ends, measured = [], set()
    for number, (label, rows) in enumerate(runners.items()):
        timed = rows.dropna(subset=[column])
        sizes, costs = list(map(float, timed["size"])), list(map(float, timed[column]))
        axes.plot(sizes, costs, label=label, clip_on=False, zorder=3, **_style(number))
        measured.update(sizes)
        if sizes:
            ends.append((sizes[-1], costs[-1], label, _style(number)["color"]))
    if not ends:
        axes.text(0.5, 0.5, "nothing to plot", ha="center", transform=axes.transAxes)
        return
    axes.set_yscale("log" if log else "linear")
    axes.margins(y=0.12)
    if not log:
        axes.set_ylim(bottom=0)
    sizes = sorted(measured)
    # Sizes that double each time would huddle on the left of an even axis.
    if log and 0 < 30 * sizes[0] <= sizes[-1] > 4 * median(sizes):
        axes.set_xscale("log")
    _leave_room(axes, min(0.42, 0.03 * max(len(label) for _, _, label, _ in ends)))
    _label_ends(axes, ends)


def _leave_room(axes: Axes, share: float) -> None:
    """Widen the axis for the labels, with no ticks beyond the sizes that were measured."""
    left, right = axes.get_xlim()
    if axes.get_xscale() == "log":
        ticks = LogLocator(numticks=5).tick_values(left, right)
        wider = left * (right / left) ** (1 / (1 - share))
    else:
        ticks = MaxNLocator(4, steps=[1, 2, 2.5, 5, 10], integer=right > 4).tick_values(left, right)
        wider = left + (right - left) / (1 - share)
    axes.set_xticks([tick for tick in ticks if left <= tick <= right])
    axes.set_xticks([], minor=True)
    axes.set_xlim(left, wider)


def _label_ends(axes: Axes, ends: list[tuple[float, float, str, str]]) -> None:
    """Write each label beside the end of its line, moved up where it would cover another."""
    to_share = (axes.transData + axes.transAxes.inverted()).transform
    floor = 0.045
    for x, y, label, colour in sorted(ends, key=lambda end: end[1]):
        across, up = to_share((x, y))
        up = max(up, floor)
        floor = up + 0.075
        axes.text(
            across + 0.025,
            up,
            label if len(label) <= 16 else label[:15] + "…",
            transform=axes.transAxes,
            color=colour,
            fontsize=11,
            fontweight="bold",
            va="center",
            parse_math=False,
            path_effects=[withStroke(linewidth=3, foreground="white")],
            zorder=4,
        )


def _dress(axes: Axes, column: str, size: str, log: bool) -> None:
    title = "How long it takes" if column == "seconds" else "How many calls it makes"
    axes.set_title(title, loc="left", fontsize=13, fontweight="bold")
    axes.set_xlabel(
        size + " (log scale)" * (axes.get_xscale() == "log"), fontsize=12, parse_math=False
    )
    axes.set_ylabel(column + " (log scale)" * log, fontsize=12)
    axes.yaxis.set_major_formatter(FuncFormatter(_plain_number))
    axes.xaxis.set_major_formatter(FuncFormatter(_plain_number))
    low, high = axes.get_ylim()
    axes.yaxis.set_minor_formatter(
        FuncFormatter(_plain_number) if high < 8 * low else NullFormatter()
    )
    axes.tick_params(labelsize=10.5)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color="#e3e6e9")


def _plain_number(value: float, _place: object = None) -> str:
    """0.00001 and 100,000: a beginner need not know 1e-05."""
    return f"{value:,.9f}".rstrip("0").rstrip(".") if abs(value) < 1e9 else f"{value:.2g}"


def _write_verdicts(figure: Figure, paragraphs: list[list[str]], top: float) -> None:
    inches, y = figure.dpi_scale_trans, top - _LINE_HEIGHT * 0.7
    for number, lines in enumerate(paragraphs):
        sample = Line2D([0.2, 0.42, 0.64], [y] * 3, markevery=[1], **_style(number))
        sample.set_transform(inches)
        figure.add_artist(sample)
        for line in lines:
            figure.text(
                0.75, y, line, transform=inches, fontsize=10.5, va="center", parse_math=False
            )
            y -= _LINE_HEIGHT
        y -= _LINE_HEIGHT * 0.3
