"""Run a function that may never stop.

The budget is counted in steps (calls and loop turns), not seconds, so a slow computer and a
fast one reach the same verdict.
"""

import linecache
import math
import sys
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from time import perf_counter, process_time
from types import FrameType
from typing import Any, NamedTuple, NoReturn

from wordgames.measure import browser_stack
from wordgames.measure.hooks import Stop, author_of, is_learners, watching
from wordgames.measure.quiet import quietly
from wordgames.measure.sizes import items_held, longest_among

MOST_ITEMS_HELD = 5_000_000  # in all of a function's values together, unless a budget allows more


def allowed_depth() -> int:
    """How deep any run may recurse, counted as Python's recursion limit counts.

    Far enough down, recursion through `@cache` or `min` ends the process, whatever that limit is.
    We also stop just short of the limit: reaching it inside a hook would switch the hook off.
    """
    limits = {"win32": 2_900} if browser_stack.CAN_GUARD else {"win32": 2_900, "emscripten": 180}
    return min(sys.getrecursionlimit() - 50, limits.get(sys.platform, 12_000))


class Budget(NamedTuple):
    steps: int = 1_000_000
    depth: int | None = 400  # unfinished calls; None leaves it to `allowed_depth`
    items: int = 50_000  # a list, string or number past this length may not grow further
    seconds: float = math.inf  # of CPU time: a backstop for runs whose steps are heavy


class Line(NamedTuple):
    function: str
    number: int
    text: str


@dataclass
class Outcome:
    """What became of one run."""

    value: Any = None
    error: BaseException | None = None
    stopped: str | None = None  # why we ended it: "steps", "depth", "size", "input" or "exit"
    where: Line | None = None  # the learner's line at the error or the stop
    steps: int = 0
    calls: int = 0
    printed: bool = False
    kit_calls: set[str] = field(default_factory=set)  # our functions that it called, by name


class _Meter:
    """Counts a run's steps and stops it when the budget is spent."""

    def __init__(self, budget: Budget, outcome: Outcome) -> None:
        self.budget, self.outcome = budget, outcome
        self.deepest = budget.depth and budget.depth + sum(1 for _ in traceback.walk_stack(None))
        self.longest = self.too_many = 0
        self.deadline = process_time() + budget.seconds
        self.last_step = self.last_look = perf_counter()

    def stop(self, reason: str) -> NoReturn:
        self.outcome.stopped = self.outcome.stopped or reason
        raise Stop

    def call(self, frame: FrameType) -> None:
        self.outcome.calls += 1
        if self.outcome.calls % 8 == 0 and _too_deep(self.deepest):
            self.stop("depth")
        self.step(frame)

    def step(self, frame: FrameType) -> None:
        outcome = self.outcome
        outcome.steps += 1
        if outcome.steps > self.budget.steps or outcome.stopped:
            self.stop("steps")
        # A list that doubles fills the memory in forty steps. The clock only says when to look.
        now = perf_counter()
        if outcome.steps % 251 == 0 or now - self.last_step > 0.002:
            longest = longest_among(frame.f_locals.values())
            if longest > self.longest > self.budget.items:
                self.stop("size")
            self.longest = max(longest, self.longest)
        if now - self.last_look > 0.02:
            if process_time() > self.deadline:
                self.stop("seconds")
            held = items_held(frame)
            if held > self.too_many > 0:
                self.stop("size")
            if held > max(self.budget.items, MOST_ITEMS_HELD):  # large is allowed, growing is not
                self.too_many = self.too_many or held * 3 // 2
            now = self.last_look = perf_counter()
        self.last_step = now

    def result(self, frame: FrameType, value: Any) -> None:
        """A recursion takes no step on its way back up, where its result may double each time."""
        is_small = type(value) is float or (type(value) is int and value < sys.maxsize)
        if not is_small and longest_among([value]) > 10 * self.budget.items:
            callers = traceback.walk_stack(frame.f_back)
            if any(caller.f_code is frame.f_code for caller, _ in callers):
                self.stop("size")

    def kit_call(self, frame: FrameType) -> None:
        caller = (frame.f_back or frame).f_code
        if caller is run.__code__ or author_of(caller.co_filename) != "kit":
            self.outcome.kit_calls.add(frame.f_code.co_name)


def _too_deep(frames: int | None) -> bool:
    limit = sys.getrecursionlimit()
    try:
        sys.setrecursionlimit(allowed_depth())  # refused if we are deeper than that already
        return bool(frames and sys._getframe(frames))
    except (RecursionError, ValueError) as refusal:  # a ValueError: there are not so many frames
        return isinstance(refusal, RecursionError)
    finally:
        sys.setrecursionlimit(limit)


def _learners_line(problem: BaseException) -> Line | None:
    stack = [(frame.f_code, number) for frame, number in traceback.walk_tb(problem.__traceback__)]
    places = [(code, number) for code, number in stack if number and is_learners(code)]
    if not places:
        return None
    code, number = places[-1]
    if isinstance(problem, Stop) and number == code.co_firstlineno:  # stopped as the call began
        code, number = places[-2:][0]
    name = code.co_qualname.split(".<locals>.<")[0].rpartition(".")[2]
    return Line(name, number, linecache.getline(code.co_filename, number).strip())


def run(function: Callable[..., Any], args: Sequence[Any], budget: Budget = Budget()) -> Outcome:  # noqa: B008
    """Call `function(*args)` quietly and within the budget. Only an interrupt gets out.

    >>> run(len, ["quiz"]).value
    4
    """
    if browser_stack.CAN_GUARD:
        browser_stack.guard()
    outcome = Outcome()
    meter = _Meter(budget, outcome)
    with quietly(meter.stop) as printed:
        try:
            with watching(meter.call, meter.step, meter.kit_call, meter.result):
                outcome.value = function(*args)
        except KeyboardInterrupt:
            raise
        except BaseException as problem:
            endings = {RecursionError: "depth", MemoryError: "size", SystemExit: "exit"}
            outcome.stopped = outcome.stopped or endings.get(type(problem))
            outcome.error = None if outcome.stopped else problem
            outcome.where = _learners_line(problem)
    outcome.printed = bool(printed)
    return outcome
