"""Time several functions on the same inputs, and give back one plain row for each measurement."""

import io
import math
from collections.abc import Callable, Mapping
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from statistics import median
from time import perf_counter
from typing import Any

from wordgames.measure.budget import Budget, Outcome
from wordgames.measure.cold_start import (
    as_tuples,
    empty_caches,
    fresh_arguments,
    memo_holding,
    name_in,
)
from wordgames.measure.saved_state import Memory
from wordgames.measure.snapshots import equal
from wordgames.measure.speed.counting import count_calls
from wordgames.phrases import brief

OK, TOO_SLOW, DISAGREES = "ok", "too slow", "disagrees"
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


@dataclass
class Row:
    function: str
    size: float
    seconds: float | None = None  # the median of the timed runs
    calls: int | None = None
    status: str = OK


def time_functions(
    functions: Mapping[str, Callable[..., Any]],
    inputs: Mapping[Any, tuple[Any, ...]],
    on_progress: Callable[[int, int, str], None],
    steps: int = MOST_STEPS,
) -> list[Row]:
    """The rows, function by function. `on_progress(done, total, what)` is called before each."""
    runners = [_Runner(label, function, steps) for label, function in functions.items()]
    for turn, size in enumerate(sorted(inputs)):
        answers: list[tuple[Row, Any]] = []
        for place, runner in enumerate(runners):
            done = turn * len(runners) + place
            on_progress(done, len(inputs) * len(runners), f"{runner.label} at {size:,}")
            row, answer = runner.measure(size, inputs[size])
            if row.status == OK:
                answers.append((row, answer))
        _mark_disagreement(answers)
    return [row for runner in runners for row in runner.rows]


class _Runner:
    """One function in the race. Once it has dropped out, it stays out."""

    def __init__(self, label: str, function: Callable[..., Any], steps: int) -> None:
        self.label, self.function = label, function
        # The depth is left to Python, so that the stack overflows where it really would.
        self.budget = Budget(steps=steps, depth=None, items=10_000_000)
        self.memory = Memory(function)
        self.rows: list[Row] = []
        self.out = ""  # why it dropped out
        self.work: list[tuple[float, int]] = []  # the size and steps of each run so far

    def measure(self, size: float, args: tuple[Any, ...]) -> tuple[Row, Any]:
        if not self.out and self._hopeless(size):
            self.out = TOO_SLOW
        row, answer = Row(self.label, size, status=self.out), None
        if not self.out:
            try:
                answer = self._fill(row, args)
            finally:
                self.memory.restore()
        self.rows.append(row)
        return row, answer

    def _fill(self, row: Row, args: tuple[Any, ...]) -> Any:
        outcome = self._count(args)
        if outcome.error:  # another input may well work
            row.status = _crash(outcome.error)
            return None
        self.out = _REASONS[outcome.stopped] if outcome.stopped else self._remembers(outcome, args)
        row.status = self.out or OK
        if self.out:
            return None
        try:
            row.seconds, row.calls = self._median_seconds(args), outcome.calls
        except Exception as error:
            row.status = _crash(error)
            return None
        self.work.append((row.size, outcome.steps))
        self.out = TOO_SLOW if row.seconds > LONG_RUN else ""
        return outcome.value

    def _cold(self, args: tuple[Any, ...]) -> list[Any]:
        empty_caches(self.function, self.memory)
        return fresh_arguments(self.function, args)

    def _count(self, args: tuple[Any, ...]) -> Outcome:
        return count_calls(self.function, self._cold(args), self.budget, _COUNTING_SECONDS)

    def _remembers(self, first: Outcome, args: tuple[Any, ...]) -> str:
        """The status of a function that carries answers from run to run, or ""."""
        changed = self.memory.changed()
        if (changed or first.steps < _CHEAP) and self._count(args).steps < 0.9 * first.steps:
            name = name_in(self.memory, changed[0]) if changed else None
            return f"cannot clear its cache ({name or 'a second run is cheaper'})"
        # A memo that was full before the race does not change, and makes no run cheaper.
        if first.calls <= 2 and not changed and (name := memo_holding(self.memory, first.value)):
            return f"cannot clear its cache ({name})"
        return ""

    def _median_seconds(self, args: tuple[Any, ...]) -> float:
        times: list[float] = []
        enough = perf_counter() + _ENOUGH_SECONDS
        while len(times) < _FEWEST_RUNS or (len(times) < _MOST_RUNS and perf_counter() < enough):
            function, fresh = self.function, self._cold(args)
            with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
                start = perf_counter()
                function(*fresh)
                times.append(perf_counter() - start)
        return median(times)

    def _hopeless(self, size: float) -> bool:
        """Is it clear from its steady growth so far that this size would spend the budget?"""
        if len(self.work) < 3 or self.work[-3][0] <= 0:
            return False
        (small, few), (middle, some), (large, many) = self.work[-3:]
        if not 0 < few < some < many or many < self.budget.steps / 20:
            return False
        power = min(math.log(some / few, middle / small), math.log(many / some, large / middle))
        return power * math.log(size / large) > math.log(1.5 * self.budget.steps / many)


def _crash(error: BaseException) -> str:
    return f"{type(error).__name__}: {str(error)[:200]}"


def _mark_disagreement(answers: list[tuple[Row, Any]]) -> None:
    """Mark each row whose answer is not that of a clear majority."""
    for row, answer in answers:
        others = [(other, theirs) for other, theirs in answers if not _same(answer, theirs)]
        if 2 * len(others) >= len(answers):
            other, theirs = others[0]
            row.status = f"{DISAGREES}: {brief(answer)}, but {other.function} gives {brief(theirs)}"


def _same(first: Any, second: Any) -> bool:
    """Equal, counting a list as a tuple and forgiving the rounding of floats."""
    first, second = (v.tolist() if hasattr(v, "tolist") else v for v in (first, second))
    if isinstance(first, float) and isinstance(second, float):
        return math.isclose(first, second) or (math.isnan(first) and math.isnan(second))
    return equal(as_tuples(first), as_tuples(second))
