"""Tell an exercise that has not been started from one that has."""

import dis
import inspect
from itertools import pairwise
from types import CodeType
from typing import Any

from wordgames.checking.exercise import Exercise, Function
from wordgames.measure.saved_state import codes_within

_IDLE = {"RESUME", "NOP", "PUSH_NULL", "PRECALL", "COPY_FREE_VARS"}
_RAISING = {"LOAD_GLOBAL", "LOAD_CONST", "CALL", "RAISE_VARARGS"}


def _code_of(function: Function) -> CodeType | None:
    return getattr(inspect.unwrap(function), "__code__", None)


def _steps(code: CodeType) -> list[dis.Instruction]:
    return [step for step in dis.get_instructions(code) if step.opname not in _IDLE]


def why_not_started(function: Function, exercise: Exercise) -> str:
    if does_nothing(function):
        return "Write your answer, run its cell, then run this one again."
    if exercise.starter and is_unchanged(function, exercise.starter):
        return "This is still the broken code. Mend it, then check again."
    return ""


def does_nothing(function: Function) -> bool:
    """Is the body only `...`, `pass`, `return None` or `raise NotImplementedError`?"""
    code = _code_of(function)
    if code is None:
        return False
    steps = _steps(code)
    if code.co_names == ("NotImplementedError",):
        return all(step.opname in _RAISING for step in steps)
    return all(
        step.opname in ("LOAD_CONST", "RETURN_CONST", "RETURN_VALUE") and step.argval is None
        for step in steps
    )


def has_gap(function: Function) -> bool:
    """Does a `...` still stand where a value should?"""
    code = _code_of(function)
    return code is not None and any(
        step.argval is ... and following.opname != "BUILD_TUPLE"  # as in tuple[int, ...]
        for inner in codes_within(code)
        for step, following in pairwise([*_steps(inner), _steps(inner)[0]])
    )


def is_unchanged(function: Function, starter: Function) -> bool:
    """Is this the code that was handed out, comments and docstring aside?"""

    def outline(given: Function) -> list[tuple[str, Any]]:
        code = _code_of(given)
        defaults = getattr(given, "__defaults__", None) or ()
        return [("default", type(default)) for default in defaults] + [
            (step.opname, None if isinstance(step.argval, CodeType) else step.argval)
            for inner in (codes_within(code) if code else ())
            for step in _steps(inner)
        ]

    return outline(function) == outline(starter)
