"""Run a learner's function quietly and within a budget. Only an interrupt gets out."""

import ast
import linecache
import sys
import traceback
from collections.abc import Callable, Sequence
from time import perf_counter
from types import CodeType, FunctionType
from typing import Any

from wordgames.measure import browser_stack, sandbox
from wordgames.measure.budget import Budget, Outcome, SourceLine, Stop
from wordgames.measure.copies import as_tuples, copied
from wordgames.measure.fallback import Tracer
from wordgames.measure.instrument import as_written, guarded, guarded_statement, is_guarded
from wordgames.measure.memory import Memory
from wordgames.measure.meter import Meter, make_room, metered
from wordgames.measure.probes import Watcher
from wordgames.measure.quiet import quiet_runs
from wordgames.measure.reach import functions_reached
from wordgames.measure.source import codes_within, is_learners, is_learners_function, span_of

Function = Callable[..., Any]

_ENDINGS = {RecursionError: "depth", MemoryError: "size", SystemExit: "exit"}
_DEPTH_THAT_ALWAYS_FITS = 800  # within Python's usual limit
_NO_PROBES: frozenset[str] = frozenset()


class Runner:
    """One function, with its helpers and all that they remember, ready for many runs."""

    def __init__(self, function: Function, memory: Memory | None = None) -> None:
        self.function = function
        self.memory = memory or Memory(function)
        self._guarded: dict[tuple[FunctionType, frozenset[str]], CodeType | None] = {}

    def arguments(self, args: Sequence[Any], copy: Function = copied) -> tuple[Any, ...]:
        """Copies that the function may change."""
        return arguments_for(self.function, copy(tuple(args)))

    def run(
        self,
        args: Sequence[Any],
        budget: Budget = Budget(),  # noqa: B008
        watcher: Watcher | None = None,
        *,
        through: Function | None = None,
    ) -> Outcome:
        """Call the function, or else call `through`, which leads to it."""
        meter, kinds = Meter(budget, sandboxed=sandbox.is_entered()), _NO_PROBES
        if watcher:
            meter.report, kinds = watcher.report, watcher.kinds
        swapped: dict[FunctionType, CodeType] = {}
        tracers: list[Tracer] = []

        def add_guards(function: Any) -> None:
            if function in swapped:
                return
            is_own = is_learners_function(function)
            if code := is_own and self._code_for(function, kinds):
                swapped[function], function.__code__ = function.__code__, code
            elif (is_own or function in (eval, exec)) and not tracers:
                tracers.append(Tracer(meter, kinds))

        def call(*args: Any) -> Any:
            try:
                for function in self.memory.functions:
                    add_guards(function)
                return (through or self.function)(*args)
            finally:
                meter.add_guards = lambda function: None
                for tracer in tracers:
                    tracer.close()
                for function, code in swapped.items():
                    function.__code__ = code

        # Finding and compiling the source is no part of the run.
        for function in self.memory.functions:
            self._code_for(function, kinds)
        meter.add_guards = add_guards
        return _outcome_of(meter, call, args)

    def seconds(self, args: Sequence[Any]) -> float:
        """Time a call with no guards in it. A guarded run must first have shown that it ends."""

        def timed() -> float:
            start = perf_counter()
            self.function(*args)
            return perf_counter() - start

        outcome = run_unguarded(timed, ())
        if outcome.error or outcome.stopped:
            raise outcome.error or RuntimeError("It did not do the same when it was run again.")
        return float(outcome.value)

    def _code_for(self, function: FunctionType, kinds: frozenset[str]) -> CodeType | None:
        if (function, kinds) not in self._guarded:
            self._guarded[function, kinds] = guarded(function, kinds)
        return self._guarded[function, kinds]


def run(function: Function, args: Sequence[Any], budget: Budget = Budget()) -> Outcome:  # noqa: B008
    """
    >>> run(len, ["quiz"]).value
    4
    """
    return Runner(function).run(args, budget)


def run_unguarded(function: Function, args: Sequence[Any]) -> Outcome:
    """Quietly, and at full speed. It is for code that is known to end."""
    return _outcome_of(Meter(Budget()), function, args)


def run_statement(
    statement: ast.stmt, filename: str, names: dict[str, Any], budget: Budget, flags: int = 0
) -> Outcome:
    """Run one statement of a cell, with these global names."""
    code = guarded_statement(statement, filename, flags)
    used = {name for inner in codes_within(code) if is_guarded(inner) for name in inner.co_names}
    memory = Memory(())  # nothing is put back after a statement
    memory.functions = functions_reached([names[name] for name in sorted(used & names.keys())])
    return Runner(exec, memory).run([code, names], budget)


def arguments_for(function: Function, args: tuple[Any, ...]) -> tuple[Any, ...]:
    """A function under `functools.cache` gets tuples in place of lists."""
    return as_tuples(args) if hasattr(function, "cache_info") else args


def _outcome_of(meter: Meter, function: Function, args: Sequence[Any]) -> Outcome:
    if browser_stack.CAN_GUARD:
        browser_stack.guard()
    outcome, limit = meter.outcome, sys.getrecursionlimit()
    is_deep = (meter.budget.depth or 0) > _DEPTH_THAT_ALWAYS_FITS
    try:
        if is_deep:
            make_room(meter.budget.depth or 0)
        with quiet_runs:
            outcome.value = metered(meter, function, args)
    except KeyboardInterrupt:
        raise
    except BaseException as problem:
        outcome.stopped = outcome.stopped or _ENDINGS.get(type(problem))
        outcome.error = None if outcome.stopped else problem
        outcome.stack = _learners_lines(problem)
    finally:
        meter.end()
        if is_deep:
            sys.setrecursionlimit(limit)
    return outcome


def _learners_lines(problem: BaseException) -> tuple[SourceLine, ...]:
    """Each line once, though a recursion passes through it hundreds of times."""
    frames = list(traceback.walk_tb(problem.__traceback__))[::-1]
    if isinstance(problem, UnboundLocalError) and (last := problem.__traceback__):
        while last.tb_next:
            last = last.tb_next
        frames[0] = last.tb_frame, span_of(last, problem)[0] or last.tb_lineno
    places = {(id(code := frame.f_code), line): code for frame, line in frames if line}
    lines = [
        SourceLine(as_written(code), line, linecache.getline(code.co_filename, line).strip())
        for (_, line), code in reversed(places.items())
        if is_learners(code)
    ]
    if isinstance(problem, Stop | RecursionError) and len(lines) > 1 and _is_a_def_line(lines[-1]):
        lines.pop()  # it was stopped as a call began
    return tuple(lines)


def _is_a_def_line(line: SourceLine) -> bool:
    return line.number == line.code.co_firstlineno or line.text.startswith("def ")
