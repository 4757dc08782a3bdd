"""Say how a cost grows with the size of the input, when the measurements decide it."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import linear_regression
from typing import NamedTuple

FEWEST_POINTS = 4
# An exponential's first counts can lie on a line, and its next ones on a power's curve.
LEAST_FOR_A_LINE, LEAST_FOR_A_POWER = 40, 1_000
GENTLER, STEEPER = "gentler than linear", "a little steeper than linear"
Points = list[tuple[float, float]]


class Growth(NamedTuple):
    kind: str  # "flat", GENTLER, "linear", STEEPER, "polynomial", "exponential" or "unknown"
    power: float = 0  # among the larger sizes, the cost is like size ** power
    rate: float = 0  # or like e ** (rate * size)

    def factor(self, size: float, larger: float) -> float:
        """How many times more the `larger` input would cost, if the growth kept on like this."""
        return math.exp(
            min(self.rate * (larger - size) + self.power * math.log(larger / size), 600)
        )


def fit_growth(
    sizes: Sequence[float],
    costs: Sequence[float],
    exact: bool = True,
    is_a_power: Callable[[float, float, float], bool] | None = None,
) -> Growth:
    """Compare the smaller half of the sizes with the larger. Counts are `exact`; seconds are not.

    Each step up in size multiplies an exponential cost by the same factor. A polynomial's
    factor shrinks as the size grows. A narrow range of sizes cannot tell these apart.
    For a cost that is known to have kinks, `is_a_power(size, cost, power)` judges a steep one.

    >>> fit_growth([2, 4, 6, 8], [4, 16, 64, 256]).kind
    'exponential'
    >>> fit_growth([2, 4, 6, 8], [16, 256, 1296, 4096]).kind
    'polynomial'
    """
    points = sorted((n, cost) for n, cost in zip(sizes, costs, strict=True) if n > 0 and cost > 0)
    if len(dict(points)) < max(FEWEST_POINTS, len(points)) or points[-1][0] < 2 * points[0][0]:
        return Growth("unknown")
    logs = [(n, math.log(cost)) for n, cost in points]
    rise = max(cost for _, cost in logs) - min(cost for _, cost in logs)
    if rise < 0.1:
        return Growth("flat")
    early_rate, rate = map(_slope, _halves(logs))
    early_power, power = map(_slope, _halves([(math.log(n), cost) for n, cost in logs]))
    falls = any(after < before / 1.2 for (_, before), (_, after) in pairwise(points))
    if falls or min(early_rate, rate) <= 0:
        return Growth("unknown")
    # How far the rate slows, from 0 (not at all) to 1 (as much as that of a pure power).
    pure_early, pure_late = map(_slope, _halves([(n, math.log(n)) for n, _ in points]))
    bend = math.log(early_rate / rate) / math.log(pure_early / pure_late)
    if abs(bend) < 0.15 and rise >= math.log(60) and _furthest_from_a_line(logs) < 0.04 * rise:
        return Growth("exponential", rate=rate)
    largest, largest_cost = points[-1]
    # A count that stays far below its size, as a binary search's does, is small for good.
    if exact and largest / 10 < largest_cost < LEAST_FOR_A_LINE:
        return Growth("unknown")
    is_smooth = exact and not is_a_power
    if _is_linear(points, power, loosely=not is_smooth):
        return Growth("linear", power)
    if bend < 0.4:
        return Growth("unknown", power)
    # A falling power may be on its way down to 1, as that of n log n is.
    steep = power >= 1.8 or (exact and power >= max(1.3, early_power - 0.02))
    if is_a_power:
        steep = steep and is_a_power(largest, largest_cost, power)
    elif exact:
        steep = steep and largest_cost >= LEAST_FOR_A_POWER
    if steep:
        return Growth("polynomial", power)
    if is_smooth and 1.05 < power < min(1.3, early_power + 0.03):
        return Growth(STEEPER, power)
    early_slope, slope = map(_slope, _halves(points))
    levels_off = is_smooth and power < 0.7 and slope < 0.8 * early_slope
    return Growth(GENTLER if levels_off else "unknown", power)


def _is_linear(points: Points, power: float, loosely: bool) -> bool:
    """A line with no kinks to allow for, and none of a clock's noise, must be straight."""
    late = _halves(points)[1]
    line = late if late[-1][1] - late[0][1] > 50 else points  # small counts line up by chance
    straight = _furthest_from_a_line(line) < 0.0003 * late[-1][1]
    return (loosely and 0.8 <= power <= 1.2) or (straight and 0.5 < power < 1.5)


def _halves(points: Points) -> tuple[Points, Points]:
    middle = (len(points) - 1) // 2
    return points[: middle + 1], points[middle:]


def _slope(points: Points) -> float:
    return linear_regression(*zip(*points, strict=True)).slope


def _furthest_from_a_line(points: Points) -> float:
    slope, start = linear_regression(*zip(*points, strict=True))
    return max(abs(start + slope * x - y) for x, y in points)
