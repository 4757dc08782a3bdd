"""Inputs for the exercises about coins."""

import math
from collections.abc import Iterator
from itertools import permutations
from random import Random
from typing import Any

from wordgames.authoring import Args

US_COINS = [1, 5, 10, 25, 50]

CHOSEN: list[Args] = [
    *(
        (amount, list(coins))
        for amount in range(7)
        for length in range(3)
        for coins in permutations([1, 2, 3, 4], length)
    ),
    *((6, list(coins)) for coins in permutations([1, 3, 4])),
    *((6, list(coins)) for coins in permutations([1, 2, 3])),
    (4, [2, 2]),
    (8, [1, 4, 5]),
    (1, [1, 100]),
    (7, [500, 7]),
    (8, [4, 5, 6, 7]),
    (9, [5, 1, 5, 2, 1]),
    (11, [9, 2, 12, 7, 4, 10, 3, 8]),
    (15, [1, 2, 4, 8]),
    (30, [1, 6, 13]),
    (30, [1, 10, 25]),
    (31, [16, 1, 8, 2, 4]),
    (49, [7, 10]),
    (99, [20, 11]),
    (35, [1, 3, 16, 30, 50]),
    (48, US_COINS),
    (48, [1, 7, 24, 42]),
    (63, [25, 21, 10, 5]),
    # A memo keyed on the amount alone is nearly always right on sorted coins, but not on these.
    (21, [3, 7, 8]),
    (24, [3, 8, 10]),
    (28, [3, 7, 8]),
    (32, [3, 8, 10]),
    (28, [1, 2, 9, 11]),
    (39, [1, 2, 9, 11]),
    (110, [1]),
    (1000, [700, 250, 300]),
    (2, [1, 4, 2]),
    (3, [2, 4, 5, 1]),
    (3, [2, 10, 6, 3]),
    (4, [1, 2, 4, 3]),
    (5, [2, 7, 9, 1]),
    (5, [9, 2, 12, 7, 10, 3]),
    (9, [5, 7, 5, 1, 5]),
]


def some_coins(random: Random, size: int) -> list[int]:
    """Different coins, often with no 1, and in any order."""
    coins = random.sample(range(1, 4 + 2 * size), random.randint(1, min(size + 1, 5)))
    if random.random() < 0.3 and 1 not in coins:
        coins[-1] = 1
    order = random.choice(["shuffled", "shuffled", "up", "down"])
    return coins if order == "shuffled" else sorted(coins, reverse=order == "down")


def amount_and_coins(random: Random, size: int) -> Args:
    return random.randint(size, 3 * size + 2), some_coins(random, size)


def larger_payments(random: Random) -> Iterator[Args]:
    yield from [(120, [1, 60, 100]), (199, US_COINS), (300, [1]), (1000, [1])]
    for _ in range(30):
        yield random.randint(40, 160), random.sample(range(2, 60), random.randint(2, 7))


def amount_and_purse(random: Random, size: int) -> Args:
    """A few numbers, repeats allowed, and a total that some of them may make."""
    purse = [random.randint(1, size + 2) for _ in range(random.randint(1, 2 + size // 2))]
    return random.randint(0, sum(purse) + 1), purse


def are_coins(coins: list[int]) -> bool:
    listed = isinstance(coins, list | tuple) and len(coins) <= 10
    return listed and all(type(coin) is int and 1 <= coin <= 1000 for coin in coins)


def is_payment(amount: int, coins: list[int]) -> bool:
    return type(amount) is int and 0 <= amount <= 1000 and are_coins(coins)


def is_best_handful(args: Args, got: Any, expected: Any) -> bool:
    (amount, coins), (count, handful) = args, got
    if count != expected[0] or isinstance(handful, set):
        return False
    pays = len(handful) == count and sum(handful) == amount and set(handful) <= set(coins)
    return count == math.inf or pays
