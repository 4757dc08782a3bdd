import random
from collections import Counter
from itertools import combinations
from math import inf

import pytest

from wordgames import change, count_ways, give_change, greedy_change, greedy_counterexample
from wordgames.solvers.coins.fewest import fewest_table, walk_back
from wordgames.solvers.coins.numpy_table import fewest_array
from wordgames.solvers.coins.remainders import best_by_remainders

US = [1, 5, 10, 25, 50]


def every_handful(amount, coins):
    """Brute force: each handful that sums to the amount, largest coin first."""
    if amount == 0:
        yield []
    for coin in set(coins):
        if coin <= amount:
            for rest in every_handful(amount - coin, [c for c in coins if c <= coin]):
                yield [coin, *rest]


def best_handful(amount, coins):
    best = max(every_handful(amount, coins), key=lambda h: (-len(h), h), default=None)
    return (inf, []) if best is None else (len(best), best)


def coin_by_coin(amount, coins):
    taken = []
    while fitting := [coin for coin in coins if coin <= amount - sum(taken)]:
        taken.append(max(fitting))
    return (len(taken), taken) if sum(taken) == amount else (inf, [])


@pytest.mark.parametrize(
    ("amount", "coins", "count", "handful"),
    [
        (48, US, 6, [25, 10, 10, 1, 1, 1]),
        (48, [1, 7, 24, 42], 2, [24, 24]),
        (35, [1, 3, 16, 30, 50], 3, [16, 16, 3]),
        (6, [1, 2, 3, 4, 5], 2, [5, 1]),
        (0, [], 0, []),
        (1, [], inf, []),
        (3, [2], inf, []),
        (100_000, US, 2000, [50] * 2000),
        (3 * 10**20, [10**20, 2 * 10**20], 2, [2 * 10**20, 10**20]),
    ],
)
def test_known_answers(amount, coins, count, handful):
    result = give_change(amount, coins)
    assert (result.count, result.coins) == result == (count, handful)
    assert change(amount, coins) == count


def test_small_amounts_match_brute_force():
    draw = random.Random(0)
    for _ in range(400):
        unit = draw.choice([1, 1, 3])
        coins = [unit * coin for coin in draw.choices(range(1, 14), k=draw.randrange(5))]
        amount = draw.randrange(32)
        assert give_change(amount, coins) == best_handful(amount, coins)
        assert change(amount, coins) == best_handful(amount, coins)[0]
        assert count_ways(amount, coins) == len(list(every_handful(amount, coins)))
        assert greedy_change(amount, coins) == coin_by_coin(amount, coins)


def test_remainders_match_the_table_even_where_the_shortest_path_overshoots():
    draw = random.Random(1)
    for _ in range(150):
        coins = sorted(draw.sample(range(1, 30), draw.randint(1, 5)), reverse=True)
        table = fewest_table(400, coins)
        for amount in draw.sample(range(401), 40):
            assert best_by_remainders(amount, coins) == walk_back(table[: amount + 1], coins)


def test_numpy_table_matches_the_plain_one_for_small_and_large_coins():
    draw = random.Random(2)
    for _ in range(15):
        coins = draw.sample(range(1000, 2500), 2) + draw.sample(range(1, 200), draw.randrange(3))
        amount = draw.randrange(3000, 7000)
        assert list(fewest_array(amount, coins)) == fewest_table(amount, coins)


def test_whichever_method_is_chosen_the_answer_is_the_plain_tables():
    draw = random.Random(3)
    for _ in range(20):
        coins = sorted(draw.sample(range(2, 40), 3), reverse=True)
        table = fewest_table(12_000, coins)
        for amount in (50, draw.randrange(1000, 2000), draw.randrange(9000, 12_000)):
            count, handful = give_change(amount, coins)
            assert count == table[amount]
            assert Counter(handful) == (walk_back(table[: amount + 1], coins) or Counter())


def test_huge_amounts_are_exact():
    assert change(10**18 + 48, US) == 2 * 10**16 + 6
    assert change(42 * 10**17 + 48, [1, 7, 24, 42]) == 10**17 + 2
    assert change(10**18 + 1, [2, 10]) == inf
    # Too large for a table, yet the 9,999 nine-nines of the shortest path would overshoot it.
    assert change(50_000_001, [1, 9_999, 10_000]) == 5001
    assert change(50_000_001, [9_999, 10_000]) == inf


def test_known_counts_of_ways():
    assert count_ways(100, US) == 292
    assert count_ways(100, range(1, 101)) == 190_569_292  # the partitions of 100


def test_known_counterexamples():
    assert greedy_counterexample(US) is None
    assert greedy_counterexample([]) is None
    assert greedy_counterexample([1, 7, 24, 42]) == 28
    assert greedy_counterexample([1, 2, 6, 12, 24, 48, 60, 120, 480]) == 96


def test_counterexample_matches_trying_every_amount_with_or_without_a_one():
    for size in (1, 2, 3, 4):
        for coins in combinations(range(1, 12), size):
            fewest = fewest_table(125, list(coins))
            failures = (a for a in range(126) if coin_by_coin(a, coins)[0] != fewest[a])
            assert greedy_counterexample(coins) == next(failures, None), coins
