"""Line charts in SVG. They follow the theme, and need no plotting library."""

import math
import textwrap
from collections.abc import Callable, Sequence
from statistics import median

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
    tag,
    text,
)

Line = Sequence[tuple[float, float | None]]  # in order of x; None leaves a gap

# Lines differ in their dashes and markers, and not in colour alone.
_COLOURS = [ACCENT, BAD, GOOD, INK, FAINT]
_DASHES = ["none", "7 4", "9 3 2 3", "2 3"]
_MARKERS = ["m-4 0a4 4 0 1 0 0-.01z", "m-4-4h8v8h-8z", "m0-5l5 9h-10z", "m0-5l5 5-5 5-5-5z"]
_MOST_MARKERS = 60
_TOP, _HEIGHT, _FOOT = 30, 180, 42


def plain_number(value: float, _place: object = None) -> str:
    """0.00001 and 100,000: a beginner need not know 1e-05."""
    written_out = not value or 1e-9 <= abs(value) < 1e9
    return f"{value + 0:,.9f}".rstrip("0").rstrip(".") if written_out else f"{value:.3g}"


def wants_log_x(xs: Sequence[float]) -> bool:
    """Sizes that double each time would huddle on the left of an even axis."""
    return bool(xs) and 0 < 30 * min(xs) <= max(xs) > 4 * median(xs)


def line_chart(lines: Sequence[Line], x: str, y: str, log: bool, width: float = WIDTH) -> Shape:
    """The axes are named `x` and `y`. With `log`, a point at 0 or below leaves a gap."""
    lines = [[(a, None if log and (b or 0) <= 0 else b) for a, b in line] for line in lines]
    points = [(a, b) for line in lines for a, b in line if b is not None]
    title = label(y + " (log scale)" * log, 15, font_weight="bold")
    if not points:
        return column([title, label("nothing to plot", fill=FAINT)])._replace(width=width)
    xs, ys = [a for a, _ in points], [b for _, b in points]
    log_x = log and wants_log_x(sorted(set(xs)))
    y_ticks = _powers_of_ten(ys) if log else _round_numbers([0, *ys], 5)
    x_ticks = _powers_of_ten(xs) if log_x else _round_numbers(xs, int(width // 80))
    left = 12 + 7.3 * max(len(plain_number(tick)) for tick in y_ticks)
    right, floor = width - 20, _TOP + _HEIGHT
    across, down = _scale(x_ticks, left, right, log_x), _scale(y_ticks, floor, _TOP, log)

    svg = title.svg
    for tick in y_ticks:
        svg += tag("path", d=f"M{left:g} {down(tick):g}H{right:g}", stroke=SHADE, stroke_width=1.5)
        svg += text(left - 8, down(tick), plain_number(tick), 13, text_anchor="end")
    for tick in x_ticks:
        svg += tag("path", d=f"M{across(tick):g} {floor}v4", stroke=RULE)
        svg += text(across(tick), floor + 14, plain_number(tick), 13)
    svg += tag("path", d=f"M{left:g} {_TOP}V{floor}H{right:g}", stroke=RULE, fill="none")
    svg += text((left + right) / 2, floor + 33, x + " (log scale)" * log_x, 14, fill=FAINT)
    for number, line in enumerate(lines):
        svg += _stroke(number, [None if b is None else (across(a), down(b)) for a, b in line])
    return Shape(svg, width, floor + _FOOT)


def chart_key(entries: Sequence[str]) -> Shape:
    """A sample of each line beside its words, which may run to several rows."""
    shapes = []
    for number, words in enumerate(entries):
        said = column([label(part, 14) for part in textwrap.wrap(words, 84)], gap=0)
        sample = _stroke(number, [(4, 10), (34, 10)])
        shapes.append(Shape(sample + said.at(46, 0), min(46 + said.width, WIDTH), said.height))
    return column(shapes, gap=4)


def _stroke(number: int, places: Sequence[tuple[float, float] | None]) -> str:
    colour, path, markers = _COLOURS[number % len(_COLOURS)], "", ""
    every = math.ceil(len(places) / _MOST_MARKERS)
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
