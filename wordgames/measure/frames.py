"""Read a running frame: is it a call that the learner would count, and what was it given?"""

import dis
import functools
import inspect
import sys
import time
from collections.abc import Callable, Sequence
from types import FrameType, FunctionType, MethodType
from typing import Any

from wordgames.measure.budget import Budget, Outcome, run
from wordgames.measure.hooks import Stop, is_learners, restore_profiler

_RESUMABLE = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
_RETURNS = {number for name, number in dis.opmap.items() if name.startswith("RETURN_")}


def run_profiled(
    function: Callable[..., Any],
    args: Sequence[Any],
    budget: Budget,
    hook: Callable[[FrameType, str, Any], None] = lambda frame, event, value: None,
) -> Outcome:
    """`run`, with every call and return reported to `hook`, and with sleep counted as seconds."""
    slept = fell_asleep = 0.0

    def on_event(frame: FrameType, event: str, value: Any) -> None:
        nonlocal slept, fell_asleep
        if event in ("call", "return"):
            hook(frame, event, value)
        elif value is not time.sleep:
            return
        elif event == "c_call":
            fell_asleep = time.perf_counter()
        elif (slept := slept + time.perf_counter() - fell_asleep) > budget.seconds:
            raise Stop

    def profiled(*args: Any) -> Any:
        previous = sys.getprofile()
        sys.setprofile(on_event)
        try:
            return function(*args)
        finally:
            restore_profiler(previous)

    outcome = run(profiled, args, budget)
    if slept > budget.seconds:
        outcome.stopped, outcome.error = "seconds", None
    return outcome


def name_of(frame: FrameType) -> str | None:
    """The function's name, or None for a library, a comprehension or a nameless lambda."""
    code = frame.f_code
    if not is_learners(code) or code.co_flags & _RESUMABLE:
        return None
    if code.co_filename == "<string>" and code.co_name.startswith("__"):  # written by @dataclass
        return None
    if not code.co_name.startswith("<"):
        return code.co_name
    for name, value in (*_enclosed(frame).items(), *frame.f_globals.items()):
        if not name.startswith("_") and _is_function(value) and innermost(value).__code__ is code:
            return name
    return None


def arguments_of(frame: FrameType) -> dict[str, Any]:
    """The arguments by name, without `self`. Those gathered by `*args` are numbered."""
    names, gathered, keywords, values = inspect.getargvalues(frame)
    arguments = {name: values.get(name) for name in names if name not in ("self", "cls")}
    if gathered:
        arguments |= {f"{gathered}[{i}]": value for i, value in enumerate(values[gathered])}
    return arguments | values[keywords] if keywords else arguments


def is_returning(frame: FrameType) -> bool:
    """Python reports a crash as a return of None. The last instruction tells them apart."""
    return frame.f_code.co_code[frame.f_lasti] in _RETURNS


def decorated_by(frame: FrameType) -> FunctionType | None:
    """If this frame is the wrapper in a decorator of the learner's own, the function it wraps."""
    code = frame.f_code
    for name, value in _enclosed(frame).items():
        if not _is_function(value):
            continue
        wrapped: FunctionType = innermost(value)
        if is_learners(wrapped.__code__) and wrapped.__name__ not in (name, "<lambda>"):
            replacement = wrapped.__globals__.get(wrapped.__name__)
            if code.co_flags & inspect.CO_VARARGS or getattr(replacement, "__code__", 0) is code:
                return wrapped
    return None


def caches_enclosed_by(frame: FrameType) -> list[Any]:
    """The `functools` caches that a nested helper can see, its own among them."""
    return [value for value in _enclosed(frame).values() if is_cache(value)]


def is_cache(thing: Any) -> bool:
    return isinstance(thing, functools._lru_cache_wrapper)


def innermost(function: Any) -> Any:
    """The plain function inside any caches, partial functions and methods."""
    while True:
        if isinstance(function, functools.partial):
            function = function.func
        elif isinstance(function, MethodType):
            function = function.__func__
        elif callable(function) and hasattr(function, "__wrapped__"):
            function = function.__wrapped__
        else:
            return function


def _is_function(thing: Any) -> bool:
    return (inspect.isfunction(thing) or is_cache(thing)) and inspect.isfunction(innermost(thing))


def _enclosed(frame: FrameType) -> dict[str, Any]:
    names = frame.f_code.co_freevars
    values = frame.f_locals if names else {}
    return {name: values[name] for name in names if name in values}
