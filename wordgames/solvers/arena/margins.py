"""How far ahead a bot is, and how much of that could be luck."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

FEWEST_DEALS = 5  # for an interval


class Lead(NamedTuple):
    """The average margin a game, and its 95% confidence interval."""

    average: float
    low: float
    high: float


def by_deal(margins: Sequence[int]) -> list[float]:
    """The two games of a deal share their luck, so together they are one measurement."""
    return [fmean(pair) for pair in zip(margins[::2], margins[1::2], strict=True)]


def lead_of(deals: Sequence[float]) -> Lead | None:
    """Student's interval for the mean, or None if there are too few deals.

    >>> [round(points) for points in lead_of([10, 20, 30, 40, 50])]
    [30, 10, 50]
    """
    if len(deals) < FEWEST_DEALS:
        return None
    average = fmean(deals)
    reach = t_95(len(deals) - 1) * stdev(deals) / sqrt(len(deals))
    return Lead(average, average - reach, average + reach)


def t_95(freedom: int) -> float:
    """Student's two-sided 95% point, by its series in 1 / freedom: within 0.001 from 4 on."""
    terms = [1.95996, 2.37227, 2.82250, 2.55585, 1.58953]
    return sum(term / freedom**power for power, term in enumerate(terms))
