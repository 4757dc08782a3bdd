"""Making change by always taking the largest coin that fits, and finding where that fails."""

from collections import Counter
from collections.abc import Iterable, Iterator

from wordgames.measure.kit_answers import kit_answer
from wordgames.solvers.coins.fewest import Handful, lay_out
from wordgames.solvers.inputs import as_amount, as_coins

MAX_COINS_TO_TEST = 200


@kit_answer
def greedy_change(amount: int, coins: Iterable[int]) -> Handful:
    """The handful made by always taking the largest coin that fits. `inf` and `[]` if stuck.

    >>> greedy_change(6, [1, 3, 4])
    Handful(count=3, coins=[4, 1, 1])
    >>> greedy_change(6, [3, 4])
    Handful(count=inf, coins=[])
    """
    amount, coins = as_amount(amount), as_coins(coins)
    copies, left = take_greedily(amount, coins)
    return lay_out(None if left else Counter(dict(zip(coins, copies, strict=True))))


def greedy_counterexample(coins: Iterable[int]) -> int | None:
    """The smallest amount on which greedy is not best, or None if it always is.

    Getting stuck on an amount that can be paid counts as not best.

    >>> greedy_counterexample([1, 7, 24, 42])
    28
    >>> greedy_counterexample([1, 5, 10, 25, 50]) is None
    True
    """
    coins = as_coins(coins)
    if len(coins) > MAX_COINS_TO_TEST:
        raise ValueError(
            f"greedy_counterexample takes up to {MAX_COINS_TO_TEST} different coins, "
            f"not {len(coins):,}: pass fewer."
        )
    for amount, count in sorted(suspects(coins)):
        copies, left = take_greedily(amount, coins)
        if left or sum(copies) > count:
            return amount
    return None


def take_greedily(amount: int, coins: list[int]) -> tuple[list[int], int]:
    """How many of each coin greedy takes, and what is left unpaid. `coins` is largest first."""
    copies = []
    for coin in coins:
        taken, amount = divmod(amount, coin)
        copies.append(taken)
    return copies, amount


def suspects(coins: list[int]) -> Iterator[tuple[int, int]]:
    """The few amounts that can be greedy's first failure, each with a count that pays it.

    This is Pearson's test. The best handful for the first failure always has one form: pay one
    less than some coin greedily, stop after some smaller coin, and add one more of that one.
    """
    for place, skipped in enumerate(coins):
        smaller = coins[place + 1 :]
        copies, _ = take_greedily(skipped - 1, smaller)
        total = count = 0
        for coin, taken in zip(smaller, copies, strict=True):
            total += taken * coin
            count += taken
            yield total + coin, count + 1
