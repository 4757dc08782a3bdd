"""How the cost of making change grows with the amount, which depends on the coins."""

import math
from collections.abc import Sequence
from functools import partial

from wordgames.measure.speed.growth import Growth, fit_growth


def fit_with_coins(
    amounts: Sequence[float], costs: Sequence[float], exact: bool = True, coins: Sequence[int] = ()
) -> Growth:
    if not coins:
        return fit_growth(amounts, costs, exact)
    # Until a second kind of coin has fitted a few times, there is hardly a choice to search.
    if max(amounts, default=0) < 6 * max(sorted(coins)[:2]):
        return Growth("unknown")
    return fit_growth(amounts, costs, exact, partial(_is_a_power, coins))


def _is_a_power(coins: Sequence[int], amount: float, cost: float, power: float) -> bool:
    """Trying every handful gains a power for each coin, and one more may be an exponential's start.

    A memo saves nothing until handfuls begin to coincide, so at first it too looks steep.
    """
    coincide = sum(math.lcm(math.gcd(*coins[:place]), coin) for place, coin in enumerate(coins))
    beyond_a_memo = amount > 4 * coincide or cost > 4 * len(coins) * amount
    return beyond_a_memo and cost > 100 and power < len(coins) + 0.2
