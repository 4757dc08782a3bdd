"""Draw a chart where there is no matplotlib."""

import math
import textwrap
from collections.abc import Callable, Sequence

from wordgames.phrases import plain_number
from wordgames.show.charts.plots import MOST_MARKERS, Plot
from wordgames.show.drawing.svg import (
    ACCENT,
    BAD,
    FAINT,
    GOOD,
    INK,
    RULE,
    SHADE,
    WIDTH,
    Shape,
    column,
    label,
    row,
    tag,
    text,
)

# Lines differ in their dashes and markers, and not in colour alone.
_COLOURS = [ACCENT, BAD, GOOD, INK, FAINT]
_DASHES = ["none", "7 4", "9 3 2 3", "2 3"]
_MARKERS = ["m-4 0a4 4 0 1 0 0-.01z", "m-4-4h8v8h-8z", "m0-5l5 9h-10z", "m0-5l5 5-5 5-5-5z"]
_TOP, _HEIGHT, _FOOT = 30, 180, 42


def shape_of(plots: list[Plot], key: list[str]) -> Shape:
    side_by_side = row([_plot(plot, WIDTH / len(plots)) for plot in plots], gap=0)
    return column([side_by_side, _key(key)], gap=10)


def _plot(plot: Plot, width: float) -> Shape:
    title = label(plot.y_label, 15, font_weight="bold")
    if not plot.xs:
        return column([title, label("nothing to plot", fill=FAINT)])._replace(width=width)
    y_ticks = _powers_of_ten(plot.ys) if plot.log_y else _round_numbers([0, *plot.ys], 5)
    x_ticks = _powers_of_ten(plot.xs) if plot.log_x else _round_numbers(plot.xs, int(width // 80))
    left = 12 + 7.3 * max(len(plain_number(tick)) for tick in y_ticks)
    right, floor = width - 20, _TOP + _HEIGHT
    across = _scale(x_ticks, left, right, plot.log_x)
    down = _scale(y_ticks, floor, _TOP, plot.log_y)

    svg = title.svg
    for tick in y_ticks:
        svg += tag("path", d=f"M{left:g} {down(tick):g}H{right:g}", stroke=SHADE, stroke_width=1.5)
        svg += text(left - 8, down(tick), plain_number(tick), 13, text_anchor="end")
    for tick in x_ticks:
        svg += tag("path", d=f"M{across(tick):g} {floor}v4", stroke=RULE)
        svg += text(across(tick), floor + 14, plain_number(tick), 13)
    svg += tag("path", d=f"M{left:g} {_TOP}V{floor}H{right:g}", stroke=RULE, fill="none")
    svg += text((left + right) / 2, floor + 33, plot.x_label, 14, fill=FAINT)
    for number, line in enumerate(plot.lines):
        svg += _stroke(number, [None if b is None else (across(a), down(b)) for a, b in line])
    return Shape(svg, width, floor + _FOOT)


def _key(entries: Sequence[str]) -> Shape:
    """A sample of each line beside its words, which may run to several rows."""
    shapes = []
    for number, words in enumerate(entries):
        said = column([label(part, 14) for part in textwrap.wrap(words, 84)], gap=0)
        sample = _stroke(number, [(4, 10), (34, 10)])
        shapes.append(Shape(sample + said.at(46, 0), min(46 + said.width, WIDTH), said.height))
    return column(shapes, gap=4)


def _stroke(number: int, places: Sequence[tuple[float, float] | None]) -> str:
    colour, path, markers = _COLOURS[number % len(_COLOURS)], "", ""
    every = math.ceil(len(places) / MOST_MARKERS)
    for index, (before, place) in enumerate(zip([None, *places], places, strict=False)):
        if place:
            path += f"{'L' if before else 'M'}{place[0]:g} {place[1]:g}"
            if index % every == 0 or not before:
                markers += f"M{place[0]:g} {place[1]:g}{_MARKERS[number % len(_MARKERS)]}"
    dashes = _DASHES[(number + number // len(_DASHES)) % len(_DASHES)]
    line = tag("path", d=path, fill="none", stroke=colour, stroke_width=2, stroke_dasharray=dashes)
    return line + tag("path", d=markers, fill=colour)


def _round_numbers(values: Sequence[float], most_gaps: int) -> list[float]:
    """Evenly spaced ticks that take in all the values.

    >>> _round_numbers([3, 48], 5)
    [0, 10, 20, 30, 40, 50]
    """
    low, high = min(values), max(values)
    least = (high - low or abs(high) or 1) / most_gaps
    if all(value == int(value) for value in values):
        least = max(least, 1)
    unit = 10 ** math.floor(math.log10(least))
    step = next(unit * times for times in (1, 2, 5, 10, 20) if unit * times >= least)
    first = math.floor(low / step)
    return [step * n for n in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _powers_of_ten(values: Sequence[float]) -> list[float]:
    low = math.floor(math.log10(min(values)))
    high = max(math.ceil(math.log10(max(values))), low + 1)
    step = math.ceil((high - low) / 6)
    return [10**power for power in range(low, high + step, step)]


def _scale(ticks: list[float], start: float, end: float, log: bool) -> Callable[[float], float]:
    """Where a value goes, if the first tick is at `start` and the last at `end`."""
    even: Callable[[float], float] = math.log10 if log else float
    low, high = even(ticks[0]), even(ticks[-1])
    return lambda value: round(start + (even(value) - low) / (high - low) * (end - start), 1)
