"""A fit may say "unknown", but any class that it names must be the true one."""

import functools
import random
from collections import Counter
from itertools import combinations, product
from math import comb, factorial, log2

import pytest

from tests.notebooks import sources
from wordgames.measure.budget import Budget
from wordgames.measure.runner import Runner
from wordgames.measure.speed.counting import count_calls
from wordgames.measure.speed.growth import fit_growth
from wordgames.solvers.coins.growth import fit_with_coins

US = (1, 5, 10, 25, 50)
PAIRS = list(combinations(range(1, 26), 2))
CHANCE = random.Random(0)
SETS = [
    tuple(CHANCE.sample(range(1, top), n)) for top in (13, 30, 100) for n in [3, 4, 5, 7, 9] * 8
]
SETS += [US, US[::-1], (1, 50), (1, 500), (1000, 5000), tuple(range(1, 13))]


def branches(amount, coins):
    if amount == 0 or not coins:
        return []
    return [(amount - coins[0], coins)] * (coins[0] <= amount) + [(amount, coins[1:])]


@functools.cache
def naive_calls(amount, coins):
    return 1 + sum([naive_calls(*branch) for branch in branches(amount, coins)])


def memoized_calls(amount, coins):
    """A call for each branch of each subproblem that is reached, and two to begin with."""
    calls, reached = 2, {amount}
    for coin in coins:
        reached = {n for start in reached if start for n in range(start, 0, -coin)}
        calls += sum(1 + (n >= coin) for n in reached)
    return calls


@functools.cache
def any_order_calls(amount, coins):
    """The recursion that tries every coin at every call."""
    return 1 + sum([any_order_calls(amount - coin, coins) for coin in coins if coin <= amount])


def kind_of(calls, coins, sizes, most=2_000_000):
    sizes = [n for n in sizes if calls(n, coins) <= most]
    return fit_with_coins(sizes, [calls(n, coins) for n in sizes], coins=coins).kind


def tenths(largest):
    return [largest * part // 10 for part in range(1, 11)]


@pytest.mark.parametrize(
    ("calls", "truth"),
    [(naive_calls, "polynomial"), (memoized_calls, "linear"), (any_order_calls, "exponential")],
)
@pytest.mark.parametrize("sets", [PAIRS, [pair[::-1] for pair in PAIRS], SETS], ids=len)
@pytest.mark.slow
def test_no_coins_get_a_false_class(calls, truth, sets):
    ranges = [*map(tenths, [10, 25, 60, 100, 170, 300]), range(20, 141, 20), [12, 24, 48, 96]]
    said = Counter()
    for coins in sets:
        for sizes in ranges:
            kind = kind_of(calls, coins, sizes, most=120_000)
            assert kind in (truth, "unknown"), (coins, sizes)
            said[kind] += 1
    assert said[truth] > said.total() / 10


@pytest.mark.parametrize("sizes", [tenths(60), range(20, 141, 20), [30, 60, 90, 140]])
@pytest.mark.parametrize("coins", [US, (1, 5), (1, 3, 4), (1, 2, 5, 10, 20, 50, 100)])
def test_the_lessons_coins_are_decided(coins, sizes):
    assert kind_of(memoized_calls, coins, sizes) == "linear"
    assert kind_of(naive_calls, coins, sizes, most=10**8) == "polynomial"


def fib(n):
    return round(1.618034**n / 5**0.5)


KNOWN = {
    "flat": [lambda n: 7],
    "gentler than linear": [lambda n: n.bit_length() + 1, lambda n: int(n**0.5) + 1],
    "linear": [lambda n: n + 1, lambda n: 2 * n - 1, lambda n: 3 * n + 20, lambda n: n // 2 + 1],
    "polynomial": [
        *(lambda n: n * n, lambda n: comb(n, 2) + 1, lambda n: n * n + 30 * n),
        *(lambda n: n**3 + 50, lambda n: comb(n + 5, 5), lambda n: round(n**1.585)),
    ],
    "exponential": [
        *(lambda n: 2 ** (n + 1) - 1, lambda n: 2 * fib(n + 1) - 1, lambda n: 3**n),
        *(lambda n: n * 2**n, lambda n: comb(2 * n, n), lambda n: 2**n + 100),
    ],
    "a little steeper than linear": [lambda n: round(n * log2(n)) + 1],
    "unknown": [factorial],
}
RANGES = [
    range(1, 9),
    range(2, 17, 2),
    range(4, 21, 4),
    range(5, 26, 5),
    range(10, 25, 2),
    range(21, 102, 20),
]
RANGES += [[8, 16, 32, 64, 128], range(101, 1002, 101), [2**n for n in range(4, 11)]]


@pytest.mark.parametrize("truth", KNOWN)
def test_functions_of_known_class(truth):
    for number, cost in enumerate(KNOWN[truth]):
        said = set()
        for sizes in RANGES:
            sizes = [n for n in sizes if cost(n) < 10**8]
            said.add(kind := fit_growth(sizes, list(map(cost, sizes))).kind)
            assert kind in (truth, "unknown"), (number, sizes)
        assert truth in said, number


def test_a_noisy_clock_gets_no_false_class():
    sizes, chance = [100, 200, 400, 800, 1600, 3200], random.Random(1)
    for power, truth in [(1, "linear"), (2, "polynomial"), (3, "polynomial")]:
        times = ([n**power * chance.uniform(1, 2) for n in sizes] for _ in range(300))
        assert {fit_growth(sizes, t, exact=False).kind for t in times} - {"unknown"} == {truth}


@pytest.mark.parametrize("sizes", [[4, 8, 12], range(100, 110), [5, 5, 10, 20, 40]])
def test_too_few_or_too_close_sizes_decide_nothing(sizes):
    assert fit_growth(sizes, [n**5 for n in sizes]).kind == "unknown"


def test_an_uneven_cost_decides_nothing():
    assert fit_growth(range(1, 9), [n * (1 + 9 * (n % 2)) for n in range(1, 9)]).kind == "unknown"


@pytest.mark.parametrize("coins", [US, (3, 10), (7, 4, 9)])
def test_the_calls_worked_out_here_are_those_of_the_lessons_functions(coins):
    lesson = sources.names("05_memoization")
    for name, calls in [("change", naive_calls), ("fast_change", memoized_calls)]:
        assert count_calls(Runner(lesson[name]), (40, list(coins)), Budget()).calls == calls(
            40, coins
        )


@functools.cache
def box_calls(pencils, boxes):
    return 1 if pencils <= 0 else 1 + sum([box_calls(pencils - box, boxes) for box in boxes])


@pytest.mark.parametrize("boxes", [(3, 5), (1, 2), (4, 7), (1, 10), (6, 9, 20), (5, 10, 25)])
def test_the_start_of_an_exponential_gets_no_other_class(boxes):
    for first, step, length in product(range(1, 13), range(1, 11), [4, 5, 6, 10]):
        sizes = range(first, first + step * length, step)
        calls = [box_calls(n, boxes) for n in sizes]
        if len(set(calls)) > 1:
            assert fit_growth(sizes, calls).kind in ("exponential", "unknown"), sizes
