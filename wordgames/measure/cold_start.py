"""Start a function from nothing: fresh arguments, empty caches, and no answers left over."""

import dis
import inspect
from collections.abc import Callable, Sequence
from contextlib import suppress
from types import FunctionType
from typing import Any

from wordgames.measure.frames import is_cache
from wordgames.measure.saved_state import Memory, codes_within
from wordgames.measure.snapshots import copied, equal


def fresh_arguments(function: Callable[..., Any], args: Sequence[Any]) -> list[Any]:
    """Copies that the function may change. A `functools` cache gets tuples in place of lists."""
    fresh = [copied(argument) for argument in args]
    return [as_tuples(argument) for argument in fresh] if is_cache(function) else fresh


def as_tuples(value: Any) -> Any:
    return tuple(map(as_tuples, value)) if isinstance(value, list | tuple) else value


def empty_caches(function: Any, memory: Memory) -> None:
    for cache in (function, *memory.caches):
        if is_cache(cache):
            cache.cache_clear()


def name_in(memory: Memory, container: object) -> str | None:
    """What the learner calls this dictionary or list."""
    found = (name for f in memory.functions for name, v in _lasting(f).items() if v is container)
    return next(found, None)


def memo_holding(memory: Memory, answer: Any) -> str | None:
    """The name of a lasting dictionary or list that the code stores into, if it has `answer`."""
    for function in memory.functions:
        lasting = _lasting(function)
        for name in sorted(_stored_into(function)):
            memo = lasting.get(name)
            values = memo.values() if isinstance(memo, dict) else memo
            if isinstance(memo, dict | list) and any(equal(v, answer) for v in values or ()):
                return name
    return None


def _lasting(function: FunctionType) -> dict[str, Any]:
    """The function's variables that outlive a call: globals, defaults and enclosed ones."""
    names = function.__globals__
    used = (name for code in codes_within(function.__code__) for name in code.co_names)
    lasting = {name: names[name] for name in used if name in names} | vars(function)
    parameters = inspect.signature(function, follow_wrapped=False).parameters
    lasting |= {name: parameter.default for name, parameter in parameters.items()}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # the variable has no value yet
            lasting[name] = cell.cell_contents
    return lasting


def _stored_into(function: FunctionType) -> set[str]:
    """Every `memo` in a `memo[key] = value`: its loading begins where the storing does."""
    names: set[str] = set()
    for code in codes_within(function.__code__):
        steps = [(s, s.positions[::2]) for s in dis.get_instructions(code) if s.positions]
        stores = {start for step, start in steps if step.opname == "STORE_SUBSCR"}
        for step, start in steps:
            # From 3.13 one instruction may load two variables, so those are all taken.
            if step.opname.startswith("LOAD_FAST") and isinstance(step.argval, tuple):
                names.update(step.argval if stores else ())
            elif start in stores and isinstance(step.argval, str):
                names.add(step.argval)
    return names
