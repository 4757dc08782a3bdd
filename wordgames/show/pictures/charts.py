"""A lesson's own line chart."""

from collections.abc import Iterable, Mapping
from itertools import islice
from math import inf
from numbers import Real
from typing import Any

from wordgames.phrases import brief, listed, plain_number
from wordgames.show.charts.chart import Chart
from wordgames.show.charts.plots import Plot, Series

MOST_LINES, MOST_POINTS, LARGEST = 12, 2000, 1e100
_EXAMPLE = 'show.chart({"squares": {1: 1, 2: 4, 3: 9}}, x="n", y="n times n")'
_TOLD_IN_FULL = 12  # points


def chart(
    lines: Mapping[str, Mapping[float, float | None] | Iterable[tuple[float, float | None]]],
    *,
    x: str = "",
    y: str = "",
    log: bool = False,
    description: str = "",
) -> Chart:
    """Draw each line, given by its label, as a dictionary from x to y or a list of (x, y) pairs.

    `x` and `y` name the axes. A y of `inf` or None leaves a gap.

    >>> chart({"squares": {1: 1, 2: 4, 3: 9}}, x="n", y="area")
    A line chart of area against n.
    squares: 1 at 1, 4 at 2 and 9 at 3.
    """
    if not isinstance(lines, Mapping) or not 1 <= len(lines) <= MOST_LINES:
        raise TypeError(f"Give 1 to {MOST_LINES} lines, each with a label: {_EXAMPLE}.")
    read = {str(name): _points(name, line) for name, line in lines.items()}
    plot = Plot([*read.values()], str(x), str(y), log)
    opening = description or f"A line chart of {y or 'y'} against {x or 'x'}."
    told = [f"{name}: {_in_words(line)}." for name, line in read.items()]
    return Chart([plot], [*read], "\n".join([opening, *told]))


def _points(name: object, line: Any) -> Series:
    pairs = line.items() if isinstance(line, Mapping) else line
    given = list(islice(pairs, MOST_POINTS + 1)) if isinstance(pairs, Iterable) else [line]
    if len(given) > MOST_POINTS:
        raise ValueError(f"A line has {MOST_POINTS:,} points at most: give fewer for {name!r}.")
    points: list[tuple[float, float | None]] = []
    for pair in given:
        match pair:
            case [x, y] if _is_drawable(x) and _is_drawable(y):
                points.append((float(x), float(y)))
            case [x, y] if _is_drawable(x) and (y is None or y in (inf, -inf) or y != y):
                points.append((float(x), None))
            case _:
                raise TypeError(
                    f"{name!r} has {brief(pair)} where a point should be: give two numbers "
                    f"of at most 100 digits for each, as in {_EXAMPLE}."
                )
    return sorted(points, key=lambda point: point[0])


def _is_drawable(value: Any) -> bool:
    return isinstance(value, Real) and not abs(value) >= LARGEST and value == value  # type: ignore[operator]


def _in_words(line: Series) -> str:
    points = [(x, y) for x, y in line if y is not None]
    told = [f"{plain_number(y)} at {plain_number(x)}" for x, y in points]
    if len(points) <= _TOLD_IN_FULL:
        return listed(told)
    highest = max(range(len(points)), key=lambda place: points[place][1])
    return f"{len(points):,} points, from {told[0]} to {told[-1]}; the highest is {told[highest]}"
