from dataclasses import replace
from math import inf
from random import Random
from typing import Any

from wordgames import solvers
from wordgames.authoring import Args, Exercise, Mistake, Prediction, shaped
from wordgames.solvers import fewest_table

from shared import coin_mistakes
from shared.coin_cases import amount_and_coins, are_coins
from shared.coin_exercises import COUNT_WAYS, about_paying


def payable_table(amount: int, coins: list[int]) -> list[bool]:
    return [count < inf for count in fewest_table(amount, coins)]


def table_and_coins(random: Random, size: int) -> Args:
    amount, coins = amount_and_coins(random, size)
    table = fewest_table(amount, coins)
    while table[-1] == inf:
        table.pop()
    return table, coins


def is_best_walk(args: Args, got: Any, expected: Any) -> bool:
    return len(got) == len(expected) and sum(got) == sum(expected) and set(got) <= set(args[1])


def table_so_far(random: Random, size: int) -> Args:
    amount, coins = amount_and_coins(random, size)
    return fewest_table(amount, coins), coins


def is_table(table: list[float], coins: list[int]) -> bool:
    return are_coins(coins) and table == fewest_table(len(table) - 1, coins)


EXERCISES = [
    Exercise(
        id="next_entry",
        kit=coin_mistakes.KIT,
        cases=[([0], []), ([0], [1]), ([0], [2]), ([0, 1, 2], [1, 3]), ([0, inf, 1], [2, 4])],
        generate=table_so_far,
        valid=is_table,
        mistakes=[
            Mistake(
                "forgot-to-count",
                "That is the best entry to come from. Where is the last coin itself counted?",
                lambda table, coins: fewest_table(len(table), coins)[-1] - 1,
            )
        ],
        hints=[
            "If `coin` is handed over last, which entry of the table paid for the rest?",
            "Keep the fewest so far, starting from inf. Pass over any coin that is bigger "
            "than the amount.",
            "Let amount be len(table). For each coin that fits, keep the smaller of the "
            "fewest so far and 1 + table[amount - coin].",
        ],
    ),
    about_paying(
        id="change_table",
        kit=coin_mistakes.KIT,
        reference=fewest_table,
        cases=[(0, []), (2, []), (4, [2, 3]), (3, [5, 1]), (6, [1, 3, 4]), (1, [2, 1])],
        mistakes=[
            Mistake(
                "off-by-one",
                "The entries are right, but there are too many or too few. The table runs from 0 "
                "up to and including the amount. How many entries does your loop add?",
                [
                    lambda amount, coins: fewest_table(amount - 1, coins),
                    lambda amount, coins: fewest_table(amount + 1, coins),
                ],
            )
        ],
        hints=[
            "What is the table for amount 0? How many entries must be added to that?",
            "next_entry only returns an entry. Something still has to put it on the end of "
            "the table.",
            "Start with [0]. For each total in range(1, amount + 1), append next_entry(table, "
            "coins). Return the table after the loop.",
        ],
    ),
    Exercise(
        id="coins_from_table",
        kit=coin_mistakes.KIT,
        cases=[([0], [2]), (fewest_table(6, [1, 3, 4]), [1, 3, 4]), ([0], [])],
        generate=table_and_coins,
        valid=lambda table, coins: is_table(table, coins) and table[-1] < inf,
        accept=shaped(is_best_walk),
        gist=len,
        mistakes=[
            Mistake(
                "greedy",
                "Your walk takes the largest coin that fits, even where that is not the best way. "
                "What must the entry that you land on hold, if the coin is a good one?",
                lambda table, coins: solvers.greedy_change(len(table) - 1, coins)[1] or None,
            )
        ],
        hints=[
            "The table starts at amount 0. Which amount does its last entry stand for?",
            "A coin is good if it fits, and the entry it leads to is one less than the entry you "
            "are on. Test that it fits first: a negative index reads from the far end.",
            "While the amount is above 0: find a good coin, append it to the handful, and take it "
            "off the amount.",
        ],
    ),
    about_paying(
        id="payable_table",
        section="Filling the table",
        reference=payable_table,
        cases=[(0, []), (2, []), (7, [3, 5]), (3, [5, 1])],
        hints=[
            "Which amount can be paid whatever the coins are?",
            "If the last coin handed over is `coin`, which smaller amount was paid before it?",
            "Start with True for amount 0. A total is payable if total - coin is payable.",
        ],
    ),
    replace(
        COUNT_WAYS,
        id="table_ways",
        section="Filling the table",
        hints=[
            "List the handfuls that pay 3 from [1, 2]. What else might the function be counting?",
            "Any coin may come last, so 1 + 2 and 2 + 1 both count. How did use-it-or-lose-it "
            "avoid that?",
            "Finish with one coin, across the whole table, before you start on the next. "
            "Only the order of two lines has to change.",
        ],
    ),
    about_paying(
        id="largest_unpayable",
        section="Filling the table",
        cases=[(0, [2]), (5, [1]), (3, []), (20, [3, 5]), (100, [6, 9, 20])],
        hints=[
            "Which table tells you about every amount up to the limit?",
            "Go through the amounts in order, and remember the latest one that cannot be paid.",
            "Start with 0 as the answer. For each amount up to and including the limit, replace "
            "the answer if the table says that amount cannot be paid.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-06-hits",
        "The body runs once for 3 and once for 4. The other two calls are hits.",
        [
            (4, "The cache has seen some of those arguments before."),
            (3, "The cache keeps every answer, not only the latest."),
            (1, "The answer for 3 is no help with 4."),
        ],
    ),
    Prediction(
        "recall-06-dead-end",
        "1 + inf is still inf, which loses to any real count.",
        [
            (inf, "min keeps the smaller, and inf is larger than every number."),
            (1, "Adding 1 to inf does not give 1."),
        ],
    ),
    Prediction(
        "next-entry",
        "The coins 1, 4 and 5 lead back to amounts 7, 4 and 3, which hold 3, 1 and 3. "
        "The best of those is 1, and the last coin makes 2.",
        [
            (4, "That comes from ending on the 1 or the 5. Where does the 4 lead?"),
            (3, "Amount 7 takes three coins, but a larger amount can take fewer."),
            (1, "That is the best entry to come from. The last coin still has to be counted."),
        ],
    ),
    Prediction(
        "table-turns",
        "There are 100 amounts to fill, and each looks at all 5 coins.",
        [
            (100, "That is the outer loop. The inner one runs in full for each of those."),
            (105, "One loop is inside the other, so their turns multiply."),
            (505, "Amount 0 is already in the table when the loops begin."),
        ],
    ),
]
