"""Time a function on input after input, and keep one plain row for each measurement."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from statistics import median
from time import perf_counter
from typing import Any

from wordgames.measure.budget import Budget, Outcome
from wordgames.measure.copies import equal
from wordgames.measure.leftovers import memo_holding
from wordgames.measure.quiet import quiet_runs
from wordgames.measure.runner import Runner
from wordgames.measure.speed.counting import count_calls
from wordgames.measure.speed.growth import fit_growth

OK, TOO_SLOW = "ok", "too slow"
_REASONS = {
    "steps": TOO_SLOW,
    "seconds": TOO_SLOW,
    "depth": "overflows the stack",
    "size": "a value grows too large",
    "input": "waits for input()",
    "exit": "calls exit()",
}

MOST_STEPS = 2_000_000  # in one run
LONG_RUN = 1.0  # seconds: a function that takes this long is not given a larger input
_COUNTING_SECONDS, _MOST_SLEEP = 20, 5
_FEWEST_RUNS, _MOST_RUNS, _ENOUGH_SECONDS = 3, 25, 0.02
_TICKS_TO_TELL = 20  # of the clock, which in a browser moves only every 0.1 ms
_QUICK_TO_REPEAT = 20_000  # steps
_MOST_BASE_CASES = 3  # that a memo may have been written with


@dataclass
class Row:
    function: str
    size: float
    seconds: float | None = None  # the median of the timed runs
    calls: int | None = None
    status: str = OK
    steps: int = 0  # calls and loop turns
    numbers: Sequence[int] = ()  # a list of whole numbers that went with the size


class Racer:
    """One function in the race. Once it has dropped out, it stays out."""

    def __init__(self, label: str, function: Callable[..., Any], steps: int) -> None:
        self.label, self.runner = label, Runner(function)
        # The depth is left to Python, so that the stack overflows where it really would.
        self.budget = Budget(steps=steps, depth=None, size=math.inf, seconds=_COUNTING_SECONDS)
        self.memory = self.runner.memory
        self.rows: list[Row] = []
        self.out = ""  # why it dropped out
        self.reset: Callable[[], object] = self.memory.restore  # what is done before every run

    def measure(self, size: float, args: tuple[Any, ...]) -> tuple[Row, Any]:
        if not self.out and self._would_spend_the_budget(size):
            self.out = TOO_SLOW
        row, answer = Row(self.label, size, status=self.out, numbers=_numbers_among(args)), None
        try:
            if not self.out:
                answer = self._fill(row, args)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # another input may well work
            row.status = f"{type(error).__name__}: {str(error)[:200]}"
        finally:
            self.memory.restore(whole=True)
        self.rows.append(row)
        return row, answer

    def _fill(self, row: Row, args: tuple[Any, ...]) -> Any:
        outcome = self._count_from_nothing(args)
        if outcome.error:
            raise outcome.error
        if outcome.stopped or outcome.slept > _MOST_SLEEP:
            self.out = _REASONS[outcome.stopped or "seconds"]
        else:
            self.out = self._remembers(outcome, args)
        row.status = self.out or OK
        if self.out:
            return None
        row.seconds = self._median_seconds(args)
        row.calls, row.steps = outcome.calls, outcome.steps
        if row.seconds > LONG_RUN:
            self.out = TOO_SLOW
        return outcome.value

    def _cold(self, args: tuple[Any, ...]) -> tuple[Any, ...]:
        self.reset()
        return self.runner.arguments(args)

    def _count(self, args: tuple[Any, ...]) -> Outcome:
        return count_calls(self.runner, self._cold(args), self.budget)

    def _count_from_nothing(self, args: tuple[Any, ...]) -> Outcome:
        """Empty a memo that earlier cells filled, down to the base cases that the answer needs."""
        self.reset = self.memory.restore
        found = self._count(args)
        uses_memo = self.memory.changed() or memo_holding(self.memory, found.value)
        if uses_memo and self.memory.holds_answers() and not (found.error or found.stopped):
            for keep in range(_MOST_BASE_CASES + 1):
                self.reset = partial(self.memory.forget, keep)
                cold = self._count(args)
                if not (cold.error or cold.stopped) and equal(cold.value, found.value):
                    return cold
            self.reset = self.memory.restore
        return found

    def _remembers(self, first: Outcome, args: tuple[Any, ...]) -> str:
        """The status of a function that still carries answers from run to run, or ""."""
        if first.steps < _QUICK_TO_REPEAT and self._count(args).steps < 0.9 * first.steps:
            return "cannot clear its cache (a second run is cheaper)"
        # A memo that is still full does not change, and makes no run cheaper.
        unemptied = self.reset == self.memory.restore and not self.memory.changed()
        name = unemptied and first.calls <= 2 and memo_holding(self.memory, first.value)
        return f"cannot clear its cache ({name})" if name else ""

    def _median_seconds(self, args: tuple[Any, ...]) -> float:
        times: list[float] = []
        enough = perf_counter() + _ENOUGH_SECONDS
        with quiet_runs:
            while len(times) < _FEWEST_RUNS or (
                len(times) < _MOST_RUNS and perf_counter() < enough
            ):
                times.append(self._seconds(args))
        return median(times)

    def _seconds(self, args: tuple[Any, ...]) -> float:
        """One run or, if the clock cannot tell so short a time, the mean of many."""
        total, runs, give_up = 0.0, 0, perf_counter() + 5 * _ENOUGH_SECONDS
        while not runs or (
            total < _TICKS_TO_TELL * _tick() and (perf_counter() < give_up or not total)
        ):
            total += self.runner.seconds(self._cold(args))
            runs += 1
        return total / runs

    def _would_spend_the_budget(self, size: float) -> bool:
        """Is it clear from its steady growth so far that this size would spend the budget?"""
        growth = fit_growth([row.size for row in self.rows], [row.steps for row in self.rows])
        if growth.kind == "unknown" or self.rows[-1].steps < self.budget.steps / 20:
            return False
        return self.rows[-1].steps * growth.factor(self.rows[-1].size, size) > 2 * self.budget.steps


@cache
def _tick() -> float:
    """The smallest step that the clock is seen to take."""
    steps = []
    for _ in range(5):
        start = perf_counter()
        while (now := perf_counter()) == start:
            pass
        steps.append(now - start)
    return min(steps)


def _numbers_among(args: tuple[Any, ...]) -> list[int]:
    lists = (list(value) for value in args if isinstance(value, list | tuple) and len(value) < 100)
    return next((found for found in lists if all(type(n) is int and n > 0 for n in found)), [])
