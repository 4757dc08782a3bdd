from itertools import combinations, pairwise, product
from math import inf
from random import Random

from tests.course import checks_of, find_exercise
from tests.notebooks.sources import names, prose
from wordgames.show.widgets.neighbours import WAYS

review = checks_of("11")

TRUTH = {
    "recall-11-halving": "(1_000_000).bit_length()",
    "recall-11-greedy": "wordgames.change(10, [1, 5, 6])",
    "dearest-first": 'taken(WAYS["Largest first"], [4, 5, 4, 1])',
}


def taken(way, coins):
    return sum(coins[place] for place in way(coins))


def test_picking_agrees_with_brute_force():
    lesson = names("11")
    apart = [
        places
        for size in range(3)
        for places in combinations(range(4), size)
        if all(second - first > 1 for first, second in pairwise(places))
    ]
    for coins in product([1, 4, 5, 6], repeat=4):
        most = max(sum(coins[place] for place in places) for places in apart)
        best = taken(WAYS["The best"], list(coins))
        assert lesson["best_pick"](coins) == lesson["fast_pick"](coins) == best == most
        assert all(tuple(way(list(coins))) in apart for way in WAYS.values())


def test_both_rules_fail_on_the_opening_row():
    assert [taken(way, names("11")["row"]) for way in WAYS.values()] == [36, 41, 50]


def trips(limit, parcels):
    if not parcels:
        return 0
    first, *rest = parcels
    shared = (
        trips(limit, rest[:place] + rest[place + 1 :])
        for place, other in enumerate(rest)
        if first + other <= limit
    )
    return 1 + min(trips(limit, rest), min(shared, default=inf))


def test_the_courier_agrees_with_brute_force():
    random = Random(0)
    for _ in range(100):
        limit, parcels = review.some_parcels(random, 10)
        assert find_exercise("fewest_trips").reference(limit, parcels) == trips(limit, parcels)


def test_readings_agree_with_writing_out_every_short_word():
    written = [
        "".join(map(str, word)) for n in range(4) for word in product(range(1, 27), repeat=n)
    ]
    for digits in map("".join, product("01267", repeat=3)):
        assert review.count_readings(digits) == written.count(digits)


def test_no_problem_names_its_method():
    problems = prose("11", "student").split("## The courier again")[1].split("## Recap")[0].lower()
    assert not any(word in problems for word in ["greed", "memo", "halv", "recurs", "table"])
