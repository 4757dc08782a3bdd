from random import Random
from typing import Any

from wordgames import solvers
from wordgames.authoring import (
    Args,
    Exercise,
    Mistake,
    Prediction,
    break_it,
    judged_by,
    same,
    shaped,
)
from wordgames.solvers import fewest_table

from shared.coin_cases import CHOSEN, is_payment, some_coins
from shared.coin_exercises import about_paying
from shared.coin_mistakes import KIT, takes_what_fits

WITH_A_TWENTY = [1, 5, 10, 20, 25]


def average_coins(limit: int, coins: list[int]) -> float:
    return sum(fewest_table(limit, coins)) / (limit + 1)


def limit_and_mint(random: Random, size: int) -> Args:
    return random.randint(1, 2 * size), sorted({1, *some_coins(random, size)})


def mint_problem(random: Random, size: int) -> Args:
    candidates = sorted(random.sample(range(2, size + 5), 2 + size // 4))
    return random.randint(size, size + 6), random.randint(1, 2), candidates


def is_best_mint(args: Args, got: Any, expected: Any) -> bool:
    limit, extras, candidates = args
    allowed = len(got) == len(set(got)) == extras + 1 and set(got) <= {1, *candidates}
    return allowed and same(average_coins(limit, got), average_coins(limit, expected))


def greedy_count(amount: int, coins: list[int]) -> float:
    return solvers.greedy_change(amount, coins).count


def never_stuck(amount: int, coins: list[int]) -> int:
    count = 0
    for coin in sorted(coins, reverse=True):
        count, amount = count + amount // coin, amount % coin
    return count


EXERCISES = [
    Exercise(
        id="pay_with",
        cases=[(0, 1), (1, 1), (3, 5), (48, 10)],
        generate=lambda random, size: (random.randint(0, 5 * size), random.randint(1, size + 1)),
        valid=lambda amount, coin: amount >= 0 and coin > 0,
        hints=[
            "Which loop in roman deals with just one symbol?",
            "A coin that equals the amount still fits. Each time one goes, two numbers change.",
            "Start a count at 0. While coin <= amount, take the coin off the amount and add 1 "
            "to the count. Return both, as a pair.",
        ],
    ),
    about_paying(
        id="greedy_count",
        kit=[*KIT, "greedy_change"],
        reference=greedy_count,
        cases=CHOSEN,
        mistakes=[
            Mistake(
                "not-largest-first",
                "Your cashier takes the coins in some other order than from the largest down. The "
                "list may come in any order. What would put it right?",
                [takes_what_fits, lambda amount, coins: takes_what_fits(amount, sorted(coins))],
            ),
            Mistake(
                "never-stuck",
                "Your function counts the coins that went, even when something is still unpaid. "
                "After the last kind of coin, what should you ask?",
                never_stuck,
            ),
        ],
        hints=[
            "After one kind of coin has had its turn, what is the amount for the next?",
            "Unpack what pay_with returns. One half goes on a running total, and the other is "
            "the new amount.",
            "Loop over the coins from the largest down, calling pay_with. After the loop, "
            "return inf if anything is left to pay, and otherwise the total.",
        ],
    ),
    break_it(
        "beat_greedy",
        "greedy",
        lambda amount: greedy_count(amount, WITH_A_TWENTY),
        judged_by(
            lambda amount: solvers.change(amount, WITH_A_TWENTY),
            lambda amount: is_payment(amount, WITH_A_TWENTY),
        ),
        example=(40,),
        wanted="one whole amount, from 0 to 1000",
        hints=[
            "Greedy takes a 25 whenever it can. When might that be a poor start?",
            "Think of amounts that the new coin pays very neatly.",
            "Try an amount that a few 20s pay exactly, and watch what greedy does with it.",
        ],
    ),
    about_paying(
        id="greedy_failures",
        cases=[(0, [1]), (6, [1, 3, 4]), (6, [3, 4]), (12, [1, 3, 4]), (0, [])],
        hints=[
            "For one amount, which two numbers tell you that greedy has failed?",
            "greedy_count gives one of them, and change gives the other.",
            "The gaps are greedy's count and the best count, for this amount and these coins.",
        ],
    ),
    Exercise(
        id="average_coins",
        section="Design a mint",
        reference=average_coins,
        cases=[(1, [1]), (6, [1, 3, 4]), (1, [2, 1])],
        generate=limit_and_mint,
        valid=lambda limit, coins: limit > 0 and is_payment(limit, coins) and 1 in coins,
        mistakes=[
            Mistake(
                "off-by-one",
                "The amounts run from 0 up to and including the limit. How many amounts is that, "
                "and does your sum take in all of them?",
                [
                    lambda limit, coins: sum(fewest_table(limit, coins)) / limit,
                    lambda limit, coins: sum(fewest_table(limit - 1, coins)) / limit,
                    lambda limit, coins: sum(fewest_table(limit - 1, coins)) / (limit + 1),
                ],
            )
        ],
        hints=[
            "Which function gives you the best count for every amount at once?",
            "An average is a sum divided by how many things were added. Amount 0 is one of them.",
            "Build the table up to the limit, and divide its sum by its length.",
        ],
    ),
    Exercise(
        id="best_mint",
        section="Design a mint",
        cases=[
            (3, 1, [2]),
            (8, 3, [2, 3, 5, 7]),
            (10, 1, [2, 3, 4, 9]),
            (2, 1, [3, 2]),
            (1, 2, [3, 2]),
            (6, 2, [2, 6, 3]),
            (6, 2, [2, 7, 3]),
        ],
        generate=mint_problem,
        valid=lambda limit, extras, candidates: (
            limit > 0 and 1 <= extras <= len(candidates) == len(set(candidates) - {0, 1})
        ),
        accept=shaped(is_best_mint),
        hints=[
            "No greedy rule is known to be safe here. How many mints would you have to try?",
            "combinations(candidates, extras) gives each choice as a tuple. "
            "[1] + list(choice) makes a mint of it.",
            "Keep the best mint so far and its average, starting from inf. "
            "Replace both whenever a mint does better.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-08-while",
        "It goes 23, 13, 3, and stops when the test is no longer true.",
        [
            (13, "13 still passes the test, so the loop runs again."),
            (-7, "The test is made before each turn, not after it."),
            (2, "That is how many turns it takes. What is left in amount?"),
        ],
    ),
    Prediction(
        "recall-08-fewest",
        "Three 5s pay it. Starting with the 11 would take five coins.",
        [(5, "That is what biggest first hands over. Is there a better handful?")],
    ),
    Prediction(
        "greedy-stuck",
        "Greedy takes the 4. No coin fits the 2 that is left, and it never puts a coin back.",
        [
            (2, "3 + 3 is there to be found, but greedy has already taken the 4."),
            (1, "It takes one coin, but 2 is still unpaid. Does any coin fit that?"),
        ],
    ),
    Prediction(
        "no-nickel",
        "It takes the 25, and five 1s. Three 10s would do. Removing a coin can break greedy.",
        [
            (3, "That is the best, with three 10s. Greedy starts with the 25."),
            (2, "That needs a 5, which this mint has stopped making."),
        ],
    ),
]
