"""Time a function on input after input, and keep one plain row for each measurement."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import median
from time import perf_counter
from typing import Any

from wordgames.measure.budget import Budget, Outcome
from wordgames.measure.cold_start import empty_caches, fresh_arguments, memo_holding
from wordgames.measure.quiet import quietly
from wordgames.measure.saved_state import Memory
from wordgames.measure.snapshots import equal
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
_COUNTING_SECONDS = 20
_FEWEST_RUNS, _MOST_RUNS, _ENOUGH_SECONDS = 3, 25, 0.02
_CHEAP = 20_000  # steps
_MOST_BASE_CASES = 3  # that a memo may have been written with


@dataclass
class Row:
    function: str
    size: float
    seconds: float | None = None  # the median of the timed runs
    calls: int | None = None
    status: str = OK
    steps: int = 0  # calls and loop turns
    coins: Sequence[int] = ()  # a list of whole numbers that went with the size


class Runner:
    """One function in the race. Once it has dropped out, it stays out."""

    def __init__(self, label: str, function: Callable[..., Any], steps: int) -> None:
        self.label, self.function = label, function
        # The depth is left to Python, so that the stack overflows where it really would.
        self.budget = Budget(steps=steps, depth=None, items=10_000_000, seconds=_COUNTING_SECONDS)
        self.memory = Memory(function)
        self.rows: list[Row] = []
        self.out = ""  # why it dropped out
        self.reset: Callable[[], None] = self.memory.restore  # what is done before every run

    def measure(self, size: float, args: tuple[Any, ...]) -> tuple[Row, Any]:
        if not self.out and self._hopeless(size):
            self.out = TOO_SLOW
        row, answer = Row(self.label, size, status=self.out, coins=_coins_among(args)), None
        try:
            answer = None if self.out else self._fill(row, args)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # another input may well work
            row.status = f"{type(error).__name__}: {str(error)[:200]}"
        finally:
            self.memory.restore()
        self.rows.append(row)
        return row, answer

    def _fill(self, row: Row, args: tuple[Any, ...]) -> Any:
        outcome = self._count_from_nothing(args)
        if outcome.error:
            raise outcome.error
        self.out = _REASONS[outcome.stopped] if outcome.stopped else self._remembers(outcome, args)
        row.status = self.out or OK
        if self.out:
            return None
        row.seconds = self._median_seconds(args)
        row.calls, row.steps = outcome.calls, outcome.steps
        self.out = TOO_SLOW if row.seconds > LONG_RUN else ""
        return outcome.value

    def _cold(self, args: tuple[Any, ...]) -> list[Any]:
        self.reset()
        empty_caches(self.function, self.memory)
        return fresh_arguments(self.function, args)

    def _count(self, args: tuple[Any, ...]) -> Outcome:
        return count_calls(self.function, self._cold(args), self.budget)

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
        if first.steps < _CHEAP and self._count(args).steps < 0.9 * first.steps:
            return "cannot clear its cache (a second run is cheaper)"
        # A memo that is still full does not change, and makes no run cheaper.
        unemptied = self.reset == self.memory.restore and not self.memory.changed()
        name = unemptied and first.calls <= 2 and memo_holding(self.memory, first.value)
        return f"cannot clear its cache ({name})" if name else ""

    def _median_seconds(self, args: tuple[Any, ...]) -> float:
        times: list[float] = []
        enough = perf_counter() + _ENOUGH_SECONDS
        while len(times) < _FEWEST_RUNS or (len(times) < _MOST_RUNS and perf_counter() < enough):
            function, fresh = self.function, self._cold(args)
            with quietly():
                start = perf_counter()
                function(*fresh)
                times.append(perf_counter() - start)
        return median(times)

    def _hopeless(self, size: float) -> bool:
        """Is it clear from its steady growth so far that this size would spend the budget?"""
        growth = fit_growth([row.size for row in self.rows], [row.steps for row in self.rows])
        if growth.kind == "unknown" or self.rows[-1].steps < self.budget.steps / 20:
            return False
        return self.rows[-1].steps * growth.factor(self.rows[-1].size, size) > 2 * self.budget.steps


def _coins_among(args: tuple[Any, ...]) -> list[int]:
    lists = (list(value) for value in args if isinstance(value, list | tuple) and len(value) < 100)
    return next((found for found in lists if all(type(n) is int and n > 0 for n in found)), [])
