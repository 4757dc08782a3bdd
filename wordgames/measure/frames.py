"""Read a running frame: is it a call that the learner would count, and what was it given?"""

import inspect
from types import CodeType, FrameType, FunctionType
from typing import Any

from wordgames.measure.instrument import as_written
from wordgames.measure.memory import innermost, is_cache
from wordgames.measure.source import is_learners

_RESUMABLE = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR


def code_of(thing: Any) -> CodeType | None:
    """A function's code, or a frame's, as it was written."""
    code = thing.f_code if type(thing) is FrameType else getattr(thing, "__code__", None)
    return code and as_written(code)


def name_of(frame: FrameType) -> str | None:
    """The function's name, or None for a library, a comprehension or a nameless lambda."""
    code = frame.f_code
    if not is_learners(code) or code.co_flags & _RESUMABLE:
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


def variables_of(frame: FrameType) -> dict[str, Any]:
    """Its own, without the functions among them."""
    values = dict(frame.f_locals).items()
    return {n: v for n, v in values if n.isidentifier() and n != "self" and not callable(v)}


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


def _is_function(thing: Any) -> bool:
    return (inspect.isfunction(thing) or is_cache(thing)) and inspect.isfunction(innermost(thing))


def _enclosed(frame: FrameType) -> dict[str, Any]:
    names = frame.f_code.co_freevars
    values = frame.f_locals if names else {}
    return {name: values[name] for name in names if name in values}
