"""Say how a cost grows with the size of the input, when the measurements show it."""

import math
from collections.abc import Sequence
from statistics import linear_regression
from typing import NamedTuple

FEWEST_POINTS = 4


class Growth(NamedTuple):
    kind: str  # "flat", "linear", "polynomial", "exponential" or "unknown"
    power: float = 0  # among the larger sizes, the cost is like size ** power
    rate: float = 0  # or like e ** (rate * size)

    def factor(self, size: float, larger: float) -> float:
        """How many times more the `larger` input would cost, if the growth kept on like this."""
        exponent = self.power * math.log(larger / size)
        return math.exp(min(self.rate * (larger - size) if self.rate else exponent, 700))


def fit_growth(sizes: Sequence[float], costs: Sequence[float]) -> Growth:
    """Compare the smaller half of the sizes with the larger half.

    Each step up in size multiplies an exponential cost by the same factor. A polynomial's
    factor shrinks as the size grows. A narrow range of sizes cannot tell these apart.

    >>> fit_growth([2, 4, 6, 8], [4, 16, 64, 256]).kind
    'exponential'
    >>> fit_growth([2, 4, 6, 8], [16, 256, 1296, 4096]).kind
    'polynomial'
    """
    points = sorted((n, math.log(c)) for n, c in zip(sizes, costs, strict=True) if n > 0 and c > 0)
    if len({n for n, _ in points}) < max(FEWEST_POINTS, len(points)):
        return Growth("unknown")
    if points[-1][0] < 1.5 * points[0][0]:
        return Growth("unknown")
    middle = (len(points) - 1) // 2
    early, late = points[: middle + 1], points[middle:]
    early_rate, rate = _slope(early), _slope(late)
    power = _slope([(math.log(n), cost) for n, cost in late])
    logs = [cost for _, cost in points]
    if max(logs) - min(logs) < math.log(1.3):
        return Growth("flat")
    if min(early_rate, rate) <= 0 or _largest_fall(logs) > math.log(1.5):
        return Growth("unknown")
    # How far the rate slows, from 0 (not at all) to 1 (as much as that of a pure power).
    pure_early, pure_late = (_slope([(n, math.log(n)) for n, _ in half]) for half in (early, late))
    bend = math.log(early_rate / rate) / math.log(pure_early / pure_late)
    if abs(bend) < 0.2 and logs[-1] - logs[0] >= math.log(60) and _is_straight(points):
        return Growth("exponential", rate=rate)
    if 0.8 <= power <= 1.2 and bend > 0.35:
        return Growth("linear", power)
    return Growth("polynomial", power) if bend > 0.35 else Growth("unknown")


def _slope(points: list[tuple[float, float]]) -> float:
    return linear_regression([x for x, _ in points], [y for _, y in points]).slope


def _largest_fall(logs: list[float]) -> float:
    return max(before - after for before, after in zip(logs, logs[1:], strict=False))


def _is_straight(points: list[tuple[float, float]]) -> bool:
    """Does every point lie close to one line, on a log axis?"""
    slope, start = linear_regression([n for n, _ in points], [cost for _, cost in points])
    rise = points[-1][1] - points[0][1]
    return all(abs(start + slope * n - cost) < 0.04 * rise for n, cost in points)
