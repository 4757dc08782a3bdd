"""How long `check` takes on right answers and on runaways, beside a plain run of the cases."""

from collections.abc import Iterator
from functools import partial
from math import inf

from benchmarks.common import Row, median_seconds
from wordgames.checking.exercise import Function
from wordgames.checking.trials import cases_for
from wordgames.exercises import Exercise, examine, find_exercise


def use_it_or_lose_it(amount: int, coins: list[int]) -> float:
    if amount <= 0 or not coins:
        return 0 if amount == 0 else inf
    use_it = 1 + use_it_or_lose_it(amount - coins[0], coins)
    return min(use_it, use_it_or_lose_it(amount, coins[1:]))


def every_coin(amount: int, coins: list[int]) -> float:
    counts = [1 + every_coin(amount - coin, coins) for coin in coins if coin <= amount]
    return min(counts, default=inf) if amount else 0


def endless_loop(amount: int, coins: list[int]) -> None:
    while True:
        pass


def endless_recursion(amount: int, coins: list[int]) -> None:
    endless_recursion(amount - 1, coins)


def endless_printing(amount: int, coins: list[int]) -> None:
    while True:
        print("still paying", amount)


def endless_list(amount: int, coins: list[int]) -> None:
    while True:
        coins = coins + [1]


def seconds_to_check(answer: Function, exercise: Exercise, mistake: str | None) -> float:
    report = examine(answer, exercise)
    assert (bool(report), report.mistake) == (mistake is None, mistake), report
    return median_seconds(partial(examine, answer, exercise))


def run() -> Iterator[Row]:
    exercise = find_exercise("change")
    cases = cases_for(exercise, seed=0)
    plain = median_seconds(lambda: [use_it_or_lose_it(*args) for args in cases])
    seconds = seconds_to_check(use_it_or_lose_it, exercise, None)
    yield Row("check: use it or lose it", seconds, "its cases, unwatched", plain)
    yield Row("check: the slow loop over every coin", seconds_to_check(every_coin, exercise, None))
    for runaway in (endless_loop, endless_recursion, endless_printing, endless_list):
        what = runaway.__name__.replace("_", " ")
        yield Row(f"check: {what}", seconds_to_check(runaway, exercise, "never-stops"))
