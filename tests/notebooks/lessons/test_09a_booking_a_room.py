from itertools import combinations
from random import Random

from tests.course import checks_of, find_exercise
from tests.notebooks.sources import names
from wordgames import change, greedy_change, greedy_counterexample
from wordgames.solvers.bookings import RULES, book_by

best_fees = find_exercise("best_fees").reference
some_offers = checks_of("09a").some_offers

TRUTH = {
    "recall-09a-key": 'min(["hen", "ox", "zebra"], key=len)',
    "recall-09a-proof": "failures_until_refuted([1, 600, 1000])",
    "candles": "len(candles([4, 1, 9, 6, 3]))",
    "shortest-first-books": 'len(book_by("shortest first", ASKED))',
    "trusted-rule": "never_beaten()",
}
ASKED = [[9, 11], [10, 13], [12, 13], [12, 15]]


def failures_until_refuted(coins):
    """With these coins, greedy is right on every amount until well past 1,000."""
    amounts = range(greedy_counterexample(coins) + 1)
    assert len(amounts) > 1000
    return sum(greedy_change(n, coins).count > change(n, coins) for n in amounts)


def subsets(items):
    return [subset for size in range(len(items) + 1) for subset in combinations(items, size)]


def timetables(requests):
    def fits(subset):
        hours = [hour for start, end, *_ in subset for hour in range(start, end)]
        return len(hours) == len(set(hours))

    return list(filter(fits, subsets(requests)))


def never_beaten():
    random = Random(0)
    days = [some_offers(random, 8)[0] for _ in range(150)]
    most = [max(map(len, timetables(day))) for day in days]
    (rule,) = [rule for rule in RULES if [len(book_by(rule, day)) for day in days] == most]
    return rule


def test_on_saturday_every_rule_books_four_but_not_the_same_four():
    saturday = names("09a")["saturday"]
    booked = [sorted(book_by(rule, saturday)) for rule in RULES]
    assert [len(one) for one in booked] == [max(map(len, timetables(saturday)))] * 3 == [4] * 3
    assert booked[0] != booked[1] != booked[2]
    assert len(subsets(saturday)) == 256


def test_ends_first_and_the_fees_agree_with_brute_force():
    random = Random(0)
    for _ in range(150):
        (offers,) = some_offers(random, 10)
        possible = timetables(offers)
        assert len(book_by("ends first", offers)) == max(map(len, possible))
        assert best_fees(offers) == max(sum(fee for *_, fee in one) for one in possible)


def test_the_candle_rule_agrees_with_brute_force():
    random, candles = Random(0), names("09a")["candles"]
    for _ in range(40):
        visits = random.choices(range(8), k=4)
        enough = [
            plan
            for plan in subsets(range(8))
            if all(any(lit <= visit < lit + 3 for lit in plan) for visit in visits)
        ]
        assert tuple(candles(visits)) in enough
        assert len(candles(visits)) == min(map(len, enough))
