"""Run a function that may never stop.

The budget is counted in steps (calls and loop turns), not seconds, so a slow computer and a
fast one reach the same verdict.
"""

import builtins
import inspect
import io
import linecache
import sys
import traceback
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from time import perf_counter
from types import FrameType
from typing import Any, NamedTuple, NoReturn

from wordgames.measure.hooks import Stop, author_of, is_learners, watching


class Budget(NamedTuple):
    steps: int = 1_000_000
    depth: int | None = 400  # unfinished calls; None leaves it to Python's own limit
    items: int = 50_000  # a list, string or number past this length may not grow further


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
        self.longest = 0
        self.last_step = perf_counter()

    def stop(self, reason: str) -> NoReturn:
        self.outcome.stopped = self.outcome.stopped or reason
        raise Stop

    def call(self, frame: FrameType) -> None:
        self.outcome.calls += 1
        if self.deepest and self.outcome.calls % 16 == 0 and _stack_reaches(self.deepest):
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
            longest = max(map(_length, frame.f_locals.values()), default=0)
            if longest > self.longest > self.budget.items:
                self.stop("size")
            self.longest = max(longest, self.longest)
        self.last_step = now

    def kit_call(self, frame: FrameType) -> None:
        caller = frame.f_back
        if caller and (caller.f_code is run.__code__ or not _is_kits(caller)):
            self.outcome.kit_calls.add(frame.f_code.co_name)


def _is_kits(frame: FrameType) -> bool:
    return author_of(frame.f_code.co_filename) == "kit"


def _stack_reaches(depth: int) -> bool:
    try:
        return bool(sys._getframe(depth))
    except ValueError:
        return False


def _length(value: object) -> int:
    if type(value) is int:
        return value.bit_length()
    return len(value) if type(value) in (list, tuple, str, deque) else 0  # type: ignore[arg-type]


class _Sink(io.TextIOBase):
    """Swallows what is printed, and remembers only the last piece."""

    def __init__(self) -> None:
        self.latest: deque[str] = deque(maxlen=1)
        vars(self)["write"] = self.latest.append  # not Python code, so it costs no hook


@contextmanager
def _no_questions(function: Callable[..., Any], meter: _Meter) -> Iterator[None]:
    """Make `input()` and `exit()` end the run. In a notebook, `exit()` would end the kernel."""
    stand_ins = {
        "input": lambda *prompt: meter.stop("input"),
        "exit": lambda *status, **options: meter.stop("exit"),
        "quit": lambda *status, **options: meter.stop("exit"),
    }
    notebook = getattr(inspect.unwrap(function), "__globals__", {})
    originals = [(vars(builtins), name) for name in stand_ins if hasattr(builtins, name)]
    for name in ("exit", "quit"):
        if type(notebook.get(name)).__module__.startswith(("IPython", "ipykernel")):
            originals.append((notebook, name))
    saved = [(space, name, space[name]) for space, name in originals]
    keyboard, sys.stdin = sys.stdin, io.StringIO()
    try:
        for space, name, _ in saved:
            space[name] = stand_ins[name]
        yield
    finally:
        sys.stdin = keyboard
        for space, name, original in saved:
            space[name] = original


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
    outcome, sink = Outcome(), _Sink()
    meter = _Meter(budget, outcome)
    try:
        with (
            redirect_stdout(sink),
            redirect_stderr(sink),
            _no_questions(function, meter),
            watching(meter.call, meter.step, meter.kit_call),
        ):
            outcome.value = function(*args)
    except KeyboardInterrupt:
        raise
    except BaseException as problem:
        endings = {RecursionError: "depth", MemoryError: "size", SystemExit: "exit"}
        outcome.stopped = outcome.stopped or endings.get(type(problem))
        outcome.error = None if outcome.stopped else problem
        outcome.where = _learners_line(problem)
    outcome.printed = bool(sink.latest)
    return outcome
