"""What a run may spend, and what became of it.

A budget is counted in steps and bytes, so a slow computer and a fast one reach the same verdict.
Seconds are only a backstop, for work that is done inside a library where nothing can count it.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from time import perf_counter, process_time
from types import CodeType
from typing import Any, NamedTuple

BYTES_A_STEP = 400  # making so many takes about as long as a step does
LARGEST_VALUE = 80_000_000  # bytes, whatever the budget
_MOST_IN_PROPORTION = 30_000_000  # a result is copied, and a few are held at once
SECONDS_BETWEEN_LOOKS = 0.02
_STEPS_TO_BEGIN = 100  # what it costs to set one run up
_SECONDS_A_READING, _SECONDS_TO_SAMPLE, _USUAL_ROUND = 5, 0.05, 0.0003


class Budget(NamedTuple):
    steps: int = 1_000_000  # calls, and turns of a loop
    depth: int | None = 400  # unfinished calls; None allows as many as Python does
    size: float = LARGEST_VALUE  # bytes, of all the large values that it makes, added up
    seconds: float = math.inf  # of processor time, on a computer of the usual speed

    @classmethod
    def of(cls, steps: int, depth: int = 400) -> "Budget":
        """So many steps, with sizes and seconds in proportion."""
        return cls(
            steps, depth, min(steps * BYTES_A_STEP, _MOST_IN_PROPORTION), 0.5 + steps / 1_000_000
        )


class Stop(BaseException):
    """Raised into a learner's code to end it. `except Exception` does not catch it."""


class SourceLine(NamedTuple):
    code: CodeType
    number: int
    text: str

    @property
    def function(self) -> str:
        """Its name. A comprehension or a lambda goes by that of the function around it."""
        return self.code.co_qualname.split(".<locals>.<")[0].rpartition(".")[2]


@dataclass
class Outcome:
    value: Any = None
    error: BaseException | None = None
    stopped: str | None = None  # "steps", "depth", "size", "seconds", "input" or "exit"
    stack: tuple[SourceLine, ...] = ()  # the learner's lines at the error or stop, outermost first
    steps: int = 0
    calls: int = 0
    size: float = 0
    slept: float = 0  # seconds that it asked to wait, and was not made to
    printed: bool = False
    enumerated: bool = False  # whether it drew on `itertools`, where long may still be finite
    refused: bool = False  # whether the sandbox kept it from something
    kit_calls: set[str] = field(default_factory=set)  # the package's own answers that it called

    @property
    def where(self) -> SourceLine | None:
        return self.stack[-1] if self.stack else None

    @property
    def work(self) -> int:
        """Its steps, and what it made counted as steps."""
        return self.steps + int(self.size) // BYTES_A_STEP


class Allowance:
    """What many runs may spend between them."""

    def __init__(self, work: int, seconds: float) -> None:
        self.work, self._seconds, self._began = work, seconds, process_time()
        self._next_look = perf_counter() + seconds

    @contextmanager
    def paused(self) -> Iterator[None]:
        """The time of the kit's own preparations is not the answer's."""
        began = process_time()
        yield
        self._began += process_time() - began

    def pay_for(self, outcome: Outcome) -> None:
        self.work -= outcome.work + _STEPS_TO_BEGIN

    @property
    def is_spent(self) -> bool:
        # To ask for the processor time is slow, and it cannot have run out before the clock has.
        if self.work > 0 and perf_counter() >= self._next_look:
            self._next_look = perf_counter() + SECONDS_BETWEEN_LOOKS
            if is_overdue(process_time() - self._began, self._seconds):
                self.work = 0
        return self.work <= 0


def is_overdue(taken: float, allowed: float) -> bool:
    return taken > allowed and taken > allowed * _slowness(perf_counter() // _SECONDS_A_READING)


@lru_cache(maxsize=1)
def _slowness(period: float) -> float:
    """A slow computer gets more seconds, so that it gets as far.

    So does a busy browser, whose clock runs on while other programs have the processor. Hence the
    sample is long enough to be interrupted, and is taken afresh in each period.
    """
    rounds, began = 0, process_time()
    while (seconds := process_time() - began) < _SECONDS_TO_SAMPLE:
        rounds += bool([n * n for n in range(10_000)])
    return max(1, seconds / max(rounds, 1) / _USUAL_ROUND)
