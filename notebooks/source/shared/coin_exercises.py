"""The exercises about coins that later lessons set again, with a table or a memo."""

from collections import Counter
from dataclasses import replace
from functools import partial, wraps
from math import inf
from random import Random
from typing import Any

from wordgames import solvers
from wordgames.authoring import (
    Args,
    BaseCaseHint,
    Exercise,
    Function,
    Mistake,
    judged_by,
    repeated_calls,
    shaped,
    some_failure,
)

from shared import coin_mistakes
from shared.coin_cases import (
    CHOSEN,
    amount_and_coins,
    amount_and_purse,
    is_best_handful,
    is_payment,
    larger_payments,
)
from shared.coin_mistakes import COIN_USED_ONCE, WORKLOAD


def count_subsets(target: int, numbers: list[int]) -> int:
    totals = Counter([0])
    for number in numbers:
        totals += Counter({total + number: ways for total, ways in totals.items()})
    return totals[target]


def subset_sum(target: int, numbers: list[int]) -> bool:
    return count_subsets(target, numbers) > 0


about_subsets = partial(Exercise, generate=amount_and_purse, valid=is_payment)


about_paying = partial(Exercise, generate=amount_and_coins, valid=is_payment)


CHANGE = about_paying(
    id="change",
    kit=coin_mistakes.KIT,
    section="Putting it together",
    reference=solvers.change,
    cases=CHOSEN,
    larger=larger_payments,
    mistakes=coin_mistakes.COUNTING,
    notes=[repeated_calls([(21, [1, 4]), (21, [4, 1])])],
    hints=[
        "Look at the first coin only. What are the two things that you can do with it?",
        "Using it leaves a smaller amount and the same coins. Losing it leaves the same amount "
        "and fewer coins. Which amounts or lists need no more choices?",
        "Amount 0: 0. No coins: inf. First coin too big: lose it. Otherwise take the smaller of "
        "1 + use it, and lose it.",
    ],
)


# For break-it exercises. The limit keeps a suspect's recursion shallow.
SMALL_CHANGE = judged_by(
    solvers.change, lambda amount, coins: is_payment(amount, coins) and amount <= 100
)


SMALL_PAYMENT = "an amount up to 100, a comma, and a list of up to 10 whole coins"


def count_orderings(amount: int, coins: list[int]) -> int:
    table = [1] + [0] * amount
    for total in range(1, amount + 1):
        for coin in coins:
            if coin <= total:
                table[total] += table[total - coin]
    return table[amount]


def counts_each_use(amount: int, coins: list[int], overshoot: int) -> int:
    """`overshoot` is what using a coin that is too big adds, where the code lets that happen."""
    row = [1] + [0] * amount
    for coin in reversed(coins):
        for total in range(1, amount + 1):
            row[total] += 1 + row[total - coin] if coin <= total else overshoot
    return row[amount]


def are_different_coins(amount: int, coins: list[int]) -> bool:
    return is_payment(amount, coins) and len(set(coins)) == len(coins)


COUNT_WAYS = Exercise(
    id="count_ways",
    kit=["count_ways"],
    section="One path for each handful",
    reference=solvers.count_ways,
    cases=[args for args in CHOSEN if are_different_coins(*args)],
    generate=amount_and_coins,
    valid=are_different_coins,
    mistakes=[
        replace(COIN_USED_ONCE, wrong=count_subsets),
        Mistake(
            "counts-orderings",
            "Your function counts 1 + 2 and 2 + 1 as two ways, but they are one handful. "
            "Once you have moved on from a coin, can it come back?",
            count_orderings,
        ),
        Mistake(
            "dead-end-as-inf",
            "inf suited min, because it never wins. These answers are added, and inf swamps a "
            "sum. How many handfuls does a dead end hold?",
            signs=[some_failure(lambda trial: trial.got == inf)],
        ),
        Mistake(
            "counts-coins",
            "Your function adds 1 each time that it uses a coin, but it is handfuls that we are "
            "counting. At which moment has one more handful been found?",
            [partial(counts_each_use, overshoot=overshoot) for overshoot in (0, 1)],
        ),
    ],
    hints=[
        "Some handfuls hold the first coin and the others do not. How do the two counts combine?",
        BaseCaseHint(
            "You are counting handfuls now, not coins. How many ways are there to pay 0? "
            "How many at a dead end?"
        ),
        "Amount 0: one way. Below 0, or no coins: none. Otherwise use it plus lose it, with no "
        "1 added.",
    ],
)


def nothing_to_choose(random: Random, size: int) -> Args:
    amount, coins = amount_and_coins(random, size)
    return random.choice([(0, coins), (amount, [])])


def mistakes_named(*ids: str) -> list[Mistake]:
    """A step asks about fewer inputs, on which most of change's mistakes look alike."""
    return [mistake for mistake in CHANGE.mistakes if mistake.id in ids]


def greedy_like(version: Function) -> Mistake:
    (greedy,) = mistakes_named("greedy")
    return replace(greedy, wrong=coin_mistakes.in_any_order(version))


CHANGE_BASE = Exercise(
    id="change_base",
    kit=coin_mistakes.KIT,
    section="The base cases",
    reference=solvers.change,
    cases=[(0, []), (1, []), (0, [1])],
    generate=nothing_to_choose,
    valid=lambda amount, coins: is_payment(amount, coins) and not (amount and coins),
    mistakes=mistakes_named("base-case-order", "impossible-not-inf", "impossible-as-zero"),
    hints=[
        "How many coins does it take to pay nothing? And to pay 5, with no kinds of coin?",
        "If the amount is 0 and the list is empty too, both tests are true. Which must come first?",
        "If the amount is 0, return 0. After that, if len(coins) is 0, return inf.",
    ],
)


@wraps(solvers.give_change)
def give_change(amount: int, coins: list[int]) -> list[Any]:
    """The lessons write a pair as a list."""
    return list(solvers.give_change(amount, coins))


GIVE_CHANGE = replace(
    CHANGE,
    id="give_change",
    kit=coin_mistakes.KIT,
    section="Giving change",
    reference=give_change,
    accept=shaped(is_best_handful),
    gist=lambda pair: pair[0],
    mistakes=coin_mistakes.GIVING,
    hints=[
        "Start from change. What does each of its base cases look like as a pair?",
        "Both recursive calls now return pairs. Which of the two has to be told about the coin?",
        "Amount 0: [0, []]. No coins: [inf, []]. First coin too big: lose it. Otherwise add the "
        "coin to the use-it answer, and return the better of that and the lose-it answer.",
    ],
)


memoized = partial(replace, workload=WORKLOAD, notes=())
