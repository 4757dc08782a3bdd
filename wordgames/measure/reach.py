"""Find the learner's functions that a function can reach, without copying anything."""

import functools
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from types import CellType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any

from wordgames.measure.copies import ATOMS
from wordgames.measure.memory import is_cache, names_used_by
from wordgames.measure.source import is_learners_class, is_learners_function, is_learners_module

_MOST_COLLECTIONS = 300  # looked into. Code is always followed, however much data stands beside it.
_COLLECTIONS = (dict, list, tuple, set, frozenset, deque)


def functions_reached(root: Any) -> list[FunctionType]:
    """Nearest first, so the function itself comes before its helpers."""
    found, seen, looks = [], {}, _MOST_COLLECTIONS
    code, data = deque([root]), deque[Any]()
    while code or (data and looks):
        looks -= not code
        thing = (code or data).popleft()
        if id(thing) not in seen:
            seen[id(thing)] = thing
            found += [thing] if is_learners_function(thing) else []
            for one in _leads_to(thing):
                if type(one) not in ATOMS:
                    (data if isinstance(one, _COLLECTIONS) else code).append(one)
    return found


def _leads_to(thing: Any) -> Iterable[Any]:
    kind = type(thing)
    if kind is FunctionType:
        cells = [cell.cell_contents for cell in thing.__closure__ or () if cell != CellType()]
        if not is_learners_function(thing):  # a library's decorator may hold the learner's function
            return filter(is_learners_function, cells)
        used = map(thing.__globals__.get, names_used_by(thing))
        return [*used, *cells, *(thing.__defaults__ or ()), *vars(thing).values()]
    if kind in (MethodType, staticmethod, classmethod):
        return [thing.__func__, getattr(thing, "__self__", None)]
    if kind is property:
        return [thing.fget, thing.fset]
    if kind is functools.partial:
        return [thing.func, thing.args, thing.keywords]
    if is_cache(thing):
        return [thing.__wrapped__]
    if isinstance(thing, ModuleType):
        named = vars(thing).items() if is_learners_module(thing) else ()
        return [one for name, one in named if not name.startswith("__")]
    if isinstance(thing, type):
        return [*vars(thing).values(), *thing.__bases__] if is_learners_class(thing) else ()
    if kind is SimpleNamespace or is_learners_class(kind):
        with suppress(AttributeError):
            return [kind, object.__getattribute__(thing, "__dict__")]
        return [kind]
    if isinstance(thing, _COLLECTIONS):
        return thing.values() if isinstance(thing, dict) else thing
    return ()
