"""Tell an exercise that has not been started from one that has."""

import dis
import inspect
from itertools import pairwise
from types import CodeType
from typing import Any

from wordgames.checking.exercise import Exercise, Function
from wordgames.measure.source import codes_within, is_learners_function

# The one sentence of a report that is only for a notebook. Other places put their own for it.
BLANK = "Write your answer, run its cell, then run this one again."

_IDLE = {"RESUME", "NOP", "PUSH_NULL", "PRECALL", "COPY_FREE_VARS"}
_RAISING = {"LOAD_GLOBAL", "LOAD_CONST", "CALL", "RAISE_VARARGS"}
_RETURNING = {"LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}


def _steps(function: Function) -> list[dis.Instruction]:
    """What it does, and what the functions written inside it do."""
    if inspect.isclass(function):
        return [step for method in _methods(function) for step in _steps(method)]
    code = getattr(inspect.unwrap(function), "__code__", None)
    codes = codes_within(code) if code else ()
    return [s for inner in codes for s in dis.get_instructions(inner) if s.opname not in _IDLE]


def _methods(kind: type) -> list[Function]:
    members = [getattr(one, "fget", getattr(one, "__func__", one)) for one in vars(kind).values()]
    return [
        one
        for one in members
        if inspect.isfunction(one) and is_learners_function(inspect.unwrap(one))
    ]


def why_not_started(function: Function, exercise: Exercise) -> str:
    if does_nothing(function):
        return BLANK
    if exercise.starter and is_unchanged(function, exercise.starter):
        return "This is still the broken code. Mend it, then check again."
    return ""


def does_nothing(function: Function) -> bool:
    """Is the body only `...`, `pass`, `return None` or `raise NotImplementedError`?"""
    if inspect.isclass(function) and _methods(function):
        return all(map(does_nothing, _methods(function)))
    steps = _steps(function)
    if [step.argval for step in steps if step.opname == "LOAD_GLOBAL"] == ["NotImplementedError"]:
        return all(step.opname in _RAISING for step in steps)
    return bool(steps) and all(step.opname in _RETURNING and step.argval is None for step in steps)


def has_gap(function: Function) -> bool:
    """Does a `...` still stand where a value should?"""
    return any(
        step.argval is ... and following.opname != "BUILD_TUPLE"  # as in tuple[int, ...]
        for step, following in pairwise([*_steps(function), *_steps(function)[:1]])
    )


def is_unchanged(function: Function, starter: Function) -> bool:
    """Is this the code that was handed out, comments and docstring aside?"""

    def outline(given: Function) -> list[tuple[str, Any]]:
        defaults = getattr(given, "__defaults__", None) or ()
        return [("default", type(default)) for default in defaults] + [
            (step.opname, None if isinstance(step.argval, CodeType) else step.argval)
            for step in _steps(given)
        ]

    return outline(function) == outline(starter)


def line_of_gap(code: CodeType) -> int:
    """Where the `...` stands, or else the last line."""
    steps = [step for step in dis.get_instructions(code) if step.positions]
    step = next((step for step in steps if step.argval is ...), steps[-1])
    return (step.positions and step.positions.lineno) or code.co_firstlineno
