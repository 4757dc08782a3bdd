"""Making change with as few coins as possible. Each coin may be used any number of times."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from wordgames.measure.kit_answers import kit_answer
from wordgames.phrases import brief
from wordgames.solvers.coins.remainders import best_by_remainders
from wordgames.solvers.inputs import as_amount, as_coins

MAX_HANDFUL = 10_000_000
MAX_TABLE_AMOUNT = 10_000_000
# These three bound the work of each method, so they are shared out among the different coins.
MAX_TABLE_WORK = 1_000_000_000
MAX_REMAINDER_WORK = 2_000_000
MAX_COUNTING_WORK = 10_000_000
WORTH_NUMPY = 100_000  # table cells: fewer are filled sooner than numpy is loaded


class Handful(NamedTuple):
    """How many coins, and which, largest first. `inf` and `[]` when the amount cannot be paid."""

    count: float  # type: ignore[assignment]  # hides tuple.count, which nobody needs here
    coins: list[int]


@kit_answer
def change(amount: int, coins: Iterable[int]) -> float:
    """The fewest coins that sum to `amount`, or `math.inf` if none do.

    >>> change(48, [1, 7, 24, 42])
    2
    >>> change(3, [2])
    inf
    >>> change(10**18, [1, 5, 10, 25, 50])
    20000000000000000
    """
    tally = best_tally(as_amount(amount), as_coins(coins))
    return math.inf if tally is None else tally.total()


@kit_answer
def give_change(amount: int, coins: Iterable[int]) -> Handful:
    """The fewest coins that sum to `amount`, and the coins. A tie goes to the larger coins.

    >>> give_change(48, [1, 5, 10, 25, 50])
    Handful(count=6, coins=[25, 10, 10, 1, 1, 1])
    >>> give_change(3, [2])
    Handful(count=inf, coins=[])
    """
    return lay_out(best_tally(as_amount(amount), as_coins(coins)))


@kit_answer
def count_ways(amount: int, coins: Iterable[int]) -> int:
    """How many different handfuls sum to `amount`. The order within a handful does not count.

    >>> count_ways(100, [1, 5, 10, 25, 50])
    292
    """
    amount = as_amount(amount)
    coins = [coin for coin in as_coins(coins) if coin <= amount]
    unit = math.gcd(*coins)
    if not coins or amount % unit:
        return 1 if amount == 0 else 0
    largest_amount = MAX_COUNTING_WORK // len(coins) * unit
    if amount > largest_amount:
        raise ValueError(
            f"With these coins count_ways takes amounts up to {brief(largest_amount)}, "
            f"not {brief(amount)}: use a smaller amount or fewer coins."
        )
    ways = [1] + [0] * (amount // unit)
    for coin in (coin // unit for coin in coins):
        for total in range(coin, len(ways)):
            ways[total] += ways[total - coin]
    return ways[-1]


def fewest_table(amount: int, coins: list[int]) -> list[float]:
    """The fewest coins for every amount up to `amount`, each worked out from smaller ones.

    >>> fewest_table(6, [4, 3, 1])
    [0, 1, 2, 1, 1, 2, 2]
    """
    table: list[float] = [0] + [math.inf] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            table[total] = min(table[total], 1 + table[total - coin])
    return table


def walk_back(table: Sequence[float], coins: list[int]) -> Counter[int] | None:
    """Read the coins out of a table: take each coin for as long as it saves exactly one."""
    left = len(table) - 1
    if table[left] == math.inf:
        return None
    tally: Counter[int] = Counter()
    for coin in coins:
        while coin <= left and table[left - coin] == table[left] - 1:
            tally[coin] += 1
            left -= coin
    return tally


def best_tally(amount: int, coins: list[int]) -> Counter[int] | None:
    """How many of each coin the best handful holds, or None. `coins` is largest first."""
    coins = [coin for coin in coins if coin <= amount]
    unit = math.gcd(*coins)
    if not coins or amount % unit:
        return Counter() if amount == 0 else None
    # Paying 300 with 50s and 200s is the same problem as paying 6 with 1s and 4s.
    tally = by_cheapest_method(amount // unit, [coin // unit for coin in coins])
    return None if tally is None else Counter({coin * unit: n for coin, n in tally.items()})


def by_cheapest_method(amount: int, coins: list[int]) -> Counter[int] | None:
    largest_table = min(MAX_TABLE_AMOUNT, MAX_TABLE_WORK // len(coins))
    largest_coin = MAX_REMAINDER_WORK // len(coins)
    if amount > largest_table and coins[0] > largest_coin:
        raise ValueError(
            f"The amount and the coins are both too large: with {len(coins)} different coins, keep "
            f"the amount to {largest_table:,} or every coin to {largest_coin:,}."
        )
    # A remainder costs about as much as 5 cells of a plain table, or 200 of a numpy table.
    fill, cells_per_remainder = fewest_table, 5
    if min(amount, 5 * coins[0]) * len(coins) >= WORTH_NUMPY:
        with suppress(ImportError):
            from wordgames.solvers.coins.numpy_table import fewest_array

            fill, cells_per_remainder = fewest_array, 200
    if coins[0] <= largest_coin and amount > min(cells_per_remainder * coins[0], largest_table):
        return best_by_remainders(amount, coins)
    return walk_back(fill(amount, coins), coins)


def lay_out(tally: Counter[int] | None) -> Handful:
    if tally is None:
        return Handful(math.inf, [])
    if tally.total() > MAX_HANDFUL:
        raise ValueError(
            f"A handful can list at most {MAX_HANDFUL:,} coins, not {brief(tally.total())}: "
            "use a smaller amount, or change(), which only counts."
        )
    return Handful(tally.total(), sorted(tally.elements(), reverse=True))
