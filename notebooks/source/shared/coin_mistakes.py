"""The known mistakes in making change. Each is a small function that makes it, or a sign of it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import product
from math import inf
from typing import Any

from wordgames import change, give_change
from wordgames.authoring import (
    Function,
    Mistake,
    Trial,
    both,
    every_failure,
    some_failure,
    well_formed,
)

Coins = list[int]
LESSON = "03_use_it_or_lose_it"

# A learner may work through the coins from either end, or sort them first.
ORDERS: list[Callable[[Coins], Coins]] = [
    lambda coins: sorted(coins, reverse=True),
    list,
    lambda coins: coins[::-1],
    sorted,
]


def in_any_order(*versions: Function) -> list[Function]:
    def reordered(version: Function, order: Function) -> Function:
        return lambda amount, coins: version(amount, order(coins))

    return [reordered(version, order) for version, order in product(versions, ORDERS)]


def takes_what_fits(amount: int, coins: Coins) -> int | None:
    count = 0
    for coin in coins:
        count, amount = count + amount // coin, amount % coin
    return None if amount else count


def never_loses_it(amount: int, coins: Coins) -> float:
    return change(amount, coins[:1])


def loses_it_only_if_too_big(amount: int, coins: Coins) -> float:
    return change(amount, [coin for coin in coins if coin <= amount][:1])


def gives_up_early(amount: int, coins: Coins, restart: bool = False) -> float:
    @cache
    def best(left: int, first: int) -> float:
        if left == 0 or first == len(coins) or coins[first] > left:
            return inf if left else 0
        return min(1 + best(left - coins[first], 0 if restart else first), best(left, first + 1))

    return best(amount, 0)


def gives_up_at_the_start(amount: int, coins: Coins) -> float:
    return inf if coins and coins[0] > amount > 0 else change(amount, coins)


def counts_up_to(most: int, amount: int, coins: Coins) -> float:
    fewest = change(amount, coins)
    return inf if fewest == inf else min(fewest, most)


def each_coin_once(amount: int, coins: Coins) -> float:
    fewest: dict[int, float] = {0: 0}
    for coin in coins:
        for total, count in list(fewest.items()):
            fewest[total + coin] = min(fewest.get(total + coin, inf), count + 1)
    return fewest.get(amount, inf)


def keyed_on_amount(
    amount: int, coins: Coins, use_first: bool = True, stores_skips: bool = True
) -> float:
    memo: dict[int, float] = {0: 0}

    def best(left: int, first: int) -> float:
        if left in memo or first == len(coins):
            return memo.get(left, inf)
        if coins[first] > left:
            answer = best(left, first + 1)
            if not stores_skips:
                return answer
        elif use_first:
            answer = min(1 + best(left - coins[first], first), best(left, first + 1))
        else:
            answer = min(best(left, first + 1), 1 + best(left - coins[first], first))
        memo[left] = answer
        return answer

    return best(amount, 0)


def count_in(result: Any) -> Any:
    return result[0] if isinstance(result, list | tuple) else result


def stands_in_for_inf(trial: Trial) -> bool:
    """On an impossible input, a count that no handful could have, such as -1 or 999."""
    count = count_in(trial.got)
    return (
        well_formed(trial) and count_in(trial.expected) == inf and not 0 <= count <= trial.args[0]
    )


def too_few(trial: Trial) -> bool:
    return well_formed(trial) and 0 <= count_in(trial.got) < count_in(trial.expected)


def says_zero_to_the_impossible(trial: Trial) -> bool:
    return well_formed(trial) and (count_in(trial.got), count_in(trial.expected)) == (0, inf)


def zero_for_impossible(trials: Sequence[Trial]) -> bool:
    """Says 0 to an impossible amount, and is mostly right about the others."""
    possible = [trial.right for trial in trials if count_in(trial.expected) < inf]
    return some_failure(says_zero_to_the_impossible)(trials) and 2 * sum(possible) >= len(possible)


def handful_disagrees(trial: Trial) -> bool:
    count, handful = trial.got
    agrees = len(handful) == count and sum(handful) == trial.args[0]
    return well_formed(trial) and count != inf and not agrees


COIN_USED_ONCE = Mistake(
    "coin-used-once",
    "These answers would be right if there were only one of each coin, but the supply is "
    "endless. After you use a coin, which coins should the smaller problem still have?",
    each_coin_once,
    reteach=(LESSON, "Two choices"),
)

COUNTING = [
    Mistake(
        "forgot-to-count",
        "The count does not grow as coins are used. The use-it call pays only what "
        "is left after the coin. Where is that coin itself counted?",
        [partial(counts_up_to, 0), partial(counts_up_to, 1)],
        reteach=(LESSON, "Two choices"),
    ),
    Mistake(
        "base-case-order",
        "When there is nothing to pay and no coins to pay it with, two base cases apply, and your "
        "code follows the wrong one. Is it possible to pay nothing?",
        lambda amount, coins: change(amount, coins) if coins else inf,
        reteach=(LESSON, "The base cases"),
    ),
    Mistake(
        "greedy",
        "Your function commits to a coin that fits, and never finds out whether it would do "
        "better without it. That is quick, but not always best. Where do you try losing that coin?",
        in_any_order(takes_what_fits, never_loses_it, loses_it_only_if_too_big),
        reteach=(LESSON, "Two choices"),
    ),
    Mistake(
        "needs-sorted-coins",
        "Your function gives up when it meets a coin that is too big, as if all the others must "
        "be bigger still. The coins may come in any order. What could it do with the rest?",
        in_any_order(gives_up_early, partial(gives_up_early, restart=True), gives_up_at_the_start),
        reteach=(LESSON, "Putting it together"),
    ),
    COIN_USED_ONCE,
    Mistake(
        "cache-key-too-small",
        "The memo treats two calls with the same amount as the same problem, even when one of "
        "them has fewer coins left to choose from. What else does the answer depend on?",
        in_any_order(
            *(
                partial(keyed_on_amount, use_first=use_first, stores_skips=stores_skips)
                for use_first, stores_skips in product([True, False], repeat=2)
            )
        ),
        reteach=("05_memoization", "Write it down"),
    ),
    Mistake(
        "assumes-a-1-coin",
        "These answers would be right if there were always a coin worth 1, but the list need not "
        "hold one. What does your function do with an amount that none of the coins can pay?",
        lambda amount, coins: change(amount, [*coins, 1]),
        reteach=(LESSON, "Why infinity"),
    ),
    Mistake(
        "impossible-not-inf",
        "An amount that cannot be paid must give inf. A stand-in such as -1 or 999 can be mistaken "
        "for a real count. Which value stays the same when you add 1, and never wins a min?",
        signs=[
            every_failure(stands_in_for_inf),
            some_failure(lambda trial: stands_in_for_inf(trial) and count_in(trial.got) < 0),
        ],
        reteach=(LESSON, "Why infinity"),
    ),
    Mistake(
        "impossible-as-zero",
        "Your function mixes up two endings: nothing left to pay, and no way to pay. If a dead "
        "end costs 0 coins it looks like a bargain. What should each of the two endings return?",
        lambda amount, coins: change(amount, coins) or inf,
        signs=[
            both(every_failure(too_few), some_failure(says_zero_to_the_impossible)),
            zero_for_impossible,
        ],
        edits=[
            "wrong-return-value",
            "wrong-start-value",
            "wrong-constant",
            "narrow-base-case",
            "missing-base-case",
            "wrong-comparison",
            "extra-test",
        ],
        reteach=(LESSON, "Why infinity"),
    ),
]


def _with_handfuls(mistake: Mistake) -> Mistake:
    """The same mistake, made in a function that returns the coins as well as the count."""

    def paired(version: Function) -> Function:
        def wrong(amount: int, coins: Coins) -> Any:
            count, best = version(amount, coins), give_change(amount, coins)
            return None if count is None else best if count == best[0] else (count, [])

        return wrong

    return replace(mistake, wrong=[paired(version) for version in mistake.versions])


GIVING = [
    *map(_with_handfuls, COUNTING),
    Mistake(
        "count-disagrees",
        "The list must hold as many coins as the count says, and add up to the amount. Yours does "
        "not always. Does a coin go into both halves just when it is used, and is the list a new "
        "one that no other answer shares?",
        signs=[some_failure(handful_disagrees)],
        reteach=("04_giving_change", "Putting it together"),
    ),
]

# What `change`, `give_change` and their memoized forms have in common.
KIT = ["change", "give_change", "giveChange"]
WORKLOAD = (89, [3, 1, 7, 2, 11, 4, 13, 5, 9])
