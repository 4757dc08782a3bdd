"""Count what one run spends, and stop it when its budget is gone.

The meter belongs to a context, so another thread that runs the same code meets only the idle one.
"""

import math
import sys
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from importlib import import_module
from io import StringIO
from itertools import repeat
from operator import length_hint
from time import perf_counter, process_time
from types import FrameType
from typing import Any, NoReturn

from wordgames.measure import browser_stack
from wordgames.measure.budget import (
    LARGEST_VALUE,
    SECONDS_BETWEEN_LOOKS,
    Budget,
    Outcome,
    Stop,
    is_overdue,
)

# Steps are handed out in batches, since taking one from an iterator is far quicker than a call.
BATCH = 32
_MOST_GROWTH = 120_000_000  # bytes, of the whole process in one run
_MOST_DEPTH = {"win32": 2_900} | ({} if browser_stack.CAN_GUARD else {"emscripten": 180})
# Past this, recursion through `@cache` or `min` ends the process, whatever Python's own limit is.
DEEPEST = _MOST_DEPTH.get(sys.platform, 12_000)


class Meter:
    def __init__(self, budget: Budget, *, sandboxed: bool = False) -> None:
        self.budget, self.sandboxed = budget, sandboxed
        self.outcome = Outcome()
        self.running = True
        self.calls = self.turns = repeat(True, 0)
        self.add_guards: Callable[[Any], None] = _ignore  # is told of code that has no guards yet
        self.report: Callable[..., None] = _ignore  # is told of each probe that is passed
        self.unfolded: dict[int, tuple[Any, int]] = {}  # see `prices.unfolded`
        self.output: StringIO | None = None  # see `quiet.captured`
        self._deepest = 0
        self._last_look = perf_counter()
        self._began: tuple[float, int] | None = None  # processor time and memory, at the first look

    def more_calls(self) -> bool:
        self._check()
        if self.running:
            if self.outcome.calls and self._is_too_deep():
                self.stop("depth")
            self.outcome.calls += BATCH
            self.outcome.steps += BATCH
            self.calls = repeat(True, BATCH - 1)
        return True

    def more_turns(self) -> bool:
        self._check()
        if self.running:
            self.outcome.steps += BATCH
            self.turns = repeat(True, BATCH - 1)
        return True

    def charge(self, size: float) -> None:
        """Count bytes that are made, or are about to be."""
        if self.running:
            if size > LARGEST_VALUE or self.outcome.size + size > self.budget.size:
                self.outcome.size = max(self.outcome.size, min(self.budget.size, LARGEST_VALUE))
                self.stop("size")
            self.outcome.size += size
            self._check_backstops()

    def _check_backstops(self) -> None:
        """Memory and processor time. A short run never gets as far as these."""
        if perf_counter() - self._last_look < SECONDS_BETWEEN_LOOKS:
            return
        seconds, memory = process_time(), _memory_in_use()
        self._began = self._began or (seconds, memory)
        if memory - self._began[1] > _MOST_GROWTH:
            self.stop("size")
        if is_overdue(seconds - self._began[0], self.budget.seconds):
            self.stop("seconds")
        self._last_look = perf_counter()

    def stop(self, reason: str) -> NoReturn:
        """Every later step raises too, so code that catches this still ends."""
        self.outcome.stopped = self.outcome.stopped or reason
        self._give_back()
        raise Stop

    def end(self) -> None:
        self._give_back()
        self.running, self.unfolded = False, {}
        self.calls = self.turns = repeat(True)
        self.add_guards = self.report = _ignore

    def _check(self) -> None:
        if self.running:
            taken = self.outcome.steps - length_hint(self.calls) - length_hint(self.turns)
            if self.outcome.stopped or taken >= self.budget.steps:
                self.stop("steps")
            self._check_backstops()

    def _give_back(self) -> None:
        calls, turns = length_hint(self.calls), length_hint(self.turns)
        self.outcome.calls -= calls
        self.outcome.steps -= calls + turns
        self.calls = self.turns = repeat(True, 0)

    def _is_too_deep(self) -> bool:
        if sys.getrecursionlimit() > DEEPEST and is_deeper_than(DEEPEST):
            return True
        if self.budget.depth is None or self.outcome.calls < self.budget.depth // 2:
            return False
        self._deepest = self._deepest or self.budget.depth + _depth_of_the_run()
        try:
            return bool(sys._getframe(self._deepest))
        except ValueError:  # there are not so many frames
            return False


def _ignore(*news: Any) -> None:
    pass


IDLE = Meter(Budget(size=math.inf))
IDLE.end()
METER: ContextVar[Meter] = ContextVar("meter", default=IDLE)


def metered(meter: Meter, function: Callable[..., Any], args: Any) -> Any:
    token = METER.set(meter)
    try:
        return function(*args)
    finally:
        METER.reset(token)


def is_deeper_than(depth: int) -> bool:
    """As Python's recursion limit counts, which on 3.11 takes in calls that go through C."""
    limit = sys.getrecursionlimit()
    try:
        sys.setrecursionlimit(depth)  # refused if we are deeper than that already
    except RecursionError:
        return True
    finally:
        sys.setrecursionlimit(limit)
    return False


def make_room(depth: int) -> None:
    """Raise Python's recursion limit, if that is needed to go so many calls deeper than here."""
    spare = 100  # for the kit's own calls, at the bottom
    while sys.getrecursionlimit() < depth + 2 * spare or is_deeper_than(
        sys.getrecursionlimit() - depth - spare
    ):
        sys.setrecursionlimit(sys.getrecursionlimit() + spare)


def _depth_of_the_run() -> int:
    """How many frames there were when it began."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code is not metered.__code__:
        frame = frame.f_back
    depth = 0
    while frame:
        frame, depth = frame.f_back, depth + 1
    return depth


def _memory_in_use() -> int:
    """In bytes, or 0 where it cannot be known."""
    if sys.platform == "emscripten":
        return browser_stack.heap_size()
    with suppress(Exception):  # psutil is missing, or may not look
        psutil = metered(IDLE, import_module, ["psutil"])
        return int(psutil.Process().memory_info().rss)
    return 0
