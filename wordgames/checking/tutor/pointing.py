"""With no mend, find the line that returned the first wrong value, and its variables."""

import ast
import traceback
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any, NamedTuple

from wordgames.checking.compare import same
from wordgames.checking.exercise import Trial
from wordgames.checking.first_wrong import WrongCall, find_first_wrong
from wordgames.checking.registry import Registry
from wordgames.checking.trials import Bench
from wordgames.measure import frames
from wordgames.measure.budget import Budget
from wordgames.measure.calls.recorder import record_calls
from wordgames.measure.copies import Snapshots, copied, equal
from wordgames.measure.instrument import as_written
from wordgames.measure.meter import METER
from wordgames.measure.probes import CALLS, LINES, Probe
from wordgames.measure.source import is_learners
from wordgames.phrases import brief

BUDGET = Budget.of(3_000)
_MOST_ITEMS = 1_000_000  # in all the copies of one run's variables

IsSuspect = Callable[[CodeType], bool]  # false of a helper that is known to be right


class Place(NamedTuple):
    code: CodeType
    line: int
    variables: dict[str, Any] = {}
    because: str = ""
    is_judged: bool = False  # whether its call was found wrong, and all below it right


class Return(NamedTuple):
    place: Place
    arguments: dict[str, Any]
    value: Any
    depth: int
    fell_off: bool  # it reached its end, or a `return` with no value
    has_a_return: bool  # with a value, somewhere in its code


def returns_of(bench: Bench, trial: Trial) -> list[Return]:
    """Each return from the learner's code on this input, in order."""
    watcher = _Returns()
    bench.reset()
    bench.runner.run(bench.handed(trial.args), BUDGET, watcher)
    return watcher.returns


class _Returns:
    kinds = CALLS | LINES

    def __init__(self) -> None:
        self.returns: list[Return] = []
        self._running: dict[FrameType, dict[str, Any]] = {}  # with the arguments of each
        self._last_lines: dict[FrameType, int] = {}
        self._snapshots = Snapshots()

    def report(self, probe: Probe, frame: FrameType, value: Any, *variables: Any) -> None:
        if self._snapshots.items > _MOST_ITEMS:
            METER.get().stop("record")
        if probe.kind == "enter" and frames.name_of(frame):
            self._running[frame] = self._snapshots.take(frames.arguments_of(frame))
        if frame not in self._running:
            return
        if probe.kind != "end" or probe.node is None:
            self._last_lines[frame] = probe.line
        if probe.kind in CALLS - {"enter"}:
            arguments, line = self._running.pop(frame), self._last_lines.pop(frame)
            if probe.kind != "raise":
                found, value = self._snapshots.take((frames.variables_of(frame), value))
                place = Place(as_written(frame.f_code), line, found)
                fell_off = probe.kind == "end" or not _gives_a_value(probe.node)
                nodes = ast.walk(probe.source.node) if probe.source.node else ()
                gives = fell_off and any(
                    isinstance(n, ast.Return) and _gives_a_value(n) for n in nodes
                )
                depth = len(self._running)
                self.returns.append(Return(place, arguments, value, depth, fell_off, gives))


def _gives_a_value(node: ast.AST | None) -> bool:
    match node:
        case ast.Return(None | ast.Constant(None)):
            return False
    return True


def crash_site(trial: Trial, is_suspect: IsSuspect = lambda code: True) -> Place | None:
    """If the error is raised inside a helper that is right, the line that called that helper."""
    error, inside = trial.outcome.error, ""
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__)) if error else []):
        code = as_written(frame.f_code)
        if is_learners(code) and not code.co_name.startswith("<"):
            if is_suspect(code):
                because = "The error comes from this line."
                if inside:
                    because = f"The error comes from what this line hands to {inside}."
                return Place(code, line, copied(frames.variables_of(frame)), because)
            inside = code.co_name
    return None


def first_wrong_return(
    bench: Bench, trial: Trial, registry: Registry, is_suspect: IsSuspect
) -> Place | None:
    returns = [one for one in returns_of(bench, trial) if is_suspect(one.place.code)]
    if "None" in str(trial.outcome.error or brief(trial.got)):
        for one in reversed(returns):
            # A helper that never returns a value may not be meant to. The answer itself always is.
            if one.fell_off and (one.has_a_return or one.depth == 0):
                return _explained(one, "ended after this line, and so gave None")
    bench.reset()
    recording = record_calls(bench.function, bench.handed(trial.args), BUDGET)
    wrong = find_first_wrong(bench.function, recording, bench.exercise, registry)
    place = next((n for n, one in enumerate(returns) if wrong and _is_the_call(one, wrong)), None)
    if wrong and place is not None:
        should = f", and should give {brief(wrong.expected)}"
        if bench.exercise.hunt:  # its reference is one answer of many, or none
            should = ""
        if wrong.certain:
            return _explained(returns[place], "", should)._replace(is_judged=True)
    elif returns and returns[-1].depth == 0:
        place, should = len(returns) - 1, ""
    else:
        return None
    # A call that only hands a helper's result on is not where that result was made.
    while place and _handed_on(returns[place - 1], returns[place], registry):
        place, should = place - 1, ""
    return _explained(returns[place], "", should)


def _is_the_call(one: Return, wrong: WrongCall) -> bool:
    given = wrong.call.arguments.items()
    asked_alike = all(equal(one.arguments.get(name), value) for name, value in given)
    named_alike = one.place.code.co_name == wrong.call.name
    return named_alike and asked_alike and equal(one.value, wrong.result)


def _handed_on(inner: Return, outer: Return, registry: Registry) -> bool:
    """Was the whole job left to a helper? One that was asked something else may well be right."""
    code, asked = inner.place.code, inner.arguments.values()
    is_helper = inner.depth == outer.depth + 1 and code is not outer.place.code
    has_the_job = code in outer.place.code.co_consts or all(
        any(same(value, given) for given in asked) for value in outer.arguments.values()
    )
    was_found_right = registry.exercise_named(code.co_name)
    return is_helper and has_the_job and not was_found_right and equal(inner.value, outer.value)


def _explained(one: Return, what: str, should: str = "") -> Place:
    call = f"{one.place.code.co_name}({', '.join(map(brief, one.arguments.values()))})"
    what = what or f"gives {brief(one.value)} from this line"
    return one.place._replace(because=f"{call} {what}{should}.")
