"""Find all that a function can reach, and so could change, and put it back as it was."""

import dis
import functools
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from random import Random
from types import (
    BuiltinFunctionType,
    CellType,
    CodeType,
    FunctionType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any

from wordgames.measure.copies import ATOMS
from wordgames.measure.instrument import as_written
from wordgames.measure.source import (
    codes_within,
    is_learners_class,
    is_learners_function,
    is_learners_module,
)
from wordgames.measure.stores import Dictionary, NumberArray, RandomState, Store, Variables

# The nearest stores are put back before every run, and the rest, such as a trie's, at the end.
_NEAREST, _MOST_STORES = 300, 300_000
_CODE = (type, FunctionType, BuiltinFunctionType, MethodType, ModuleType)


def names_used_by(function: FunctionType) -> tuple[str, ...]:
    """The global names that it, or a function inside it, reads or sets."""
    return _names(as_written(function.__code__), "_GLOBAL", "LOAD_NAME")


@functools.lru_cache(maxsize=1024)
def _names(code: CodeType, *operations: str) -> tuple[str, ...]:
    steps = (step for inner in codes_within(code) for step in dis.get_instructions(inner))
    names = dict.fromkeys(step.argval for step in steps if step.opname.endswith(operations))
    return tuple(name for name in names if not name.startswith("__"))


def outer_variables(function: FunctionType) -> Iterator[tuple[str, Any, Callable[[Any], None]]]:
    """Each global or enclosed variable that it uses: its name, its value, and how to set it."""
    names = function.__globals__
    for name in names_used_by(function):
        if name in names:
            yield name, names[name], functools.partial(names.__setitem__, name)
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # the variable has no value yet
            yield name, cell.cell_contents, functools.partial(setattr, cell, "cell_contents")


def is_cache(thing: Any) -> bool:
    return type(thing) is functools._lru_cache_wrapper


def _holds_the_learners(cell: CellType) -> bool:
    held = cell.cell_contents
    return is_learners_function(innermost(held) if is_cache(held) else held)


def is_resource(thing: Any) -> bool:
    """Is it a file, a lock, a connection or the like? Those are what Python cannot copy."""
    if type(thing) in ATOMS or isinstance(thing, _CODE) or is_learners_class(type(thing)):
        return False
    try:
        thing.__reduce_ex__(4)
    except Exception:
        return True
    return hasattr(type(thing), "__del__")


class Memory:
    """A snapshot of what `root` can reach. `functools` caches cannot be copied, so are emptied."""

    def __init__(self, root: Any) -> None:
        self.functions: list[FunctionType] = []  # the learner's, helpers included
        self.caches: list[Any] = []
        self.resources: list[Any] = []
        self._stores: list[Store] = []
        self._attributes: set[int] = set()  # the dictionaries that are an object's
        seen: dict[int, Any] = {}
        waiting = deque([root])
        while waiting and len(self._stores) < _MOST_STORES:
            thing = waiting.popleft()
            if id(thing) not in seen:
                seen[id(thing)] = thing
                waiting.extend(one for one in self._visit(thing) if type(one) not in ATOMS)
        self._nearest = self._stores[:_NEAREST]

    def _visit(self, thing: Any) -> Iterator[Any]:
        """Take note of one object, and give the objects that it leads to."""
        kind = type(thing)
        if kind is FunctionType:
            if is_learners_function(thing):
                self.functions.append(thing)
                # A global that it only reads is left to whoever does set it, such as a thread.
                if own := _names(as_written(thing.__code__), "STORE_GLOBAL", "DELETE_GLOBAL"):
                    self._keep(Variables(thing.__globals__, own))
                yield from map(thing.__globals__.get, names_used_by(thing))
                yield from (thing.__defaults__, thing.__kwdefaults__, vars(thing))
                yield from thing.__closure__ or ()
            else:  # a library's decorator may hold the learner's function
                cells = (cell for cell in thing.__closure__ or () if cell != CellType())
                yield from (c.cell_contents for c in cells if _holds_the_learners(c))
        elif kind is CellType:
            yield from self._keep(Variables(thing, ["cell_contents"]))
        elif kind in (MethodType, staticmethod, classmethod):
            yield from (thing.__func__, getattr(thing, "__self__", None))
        elif kind is BuiltinFunctionType:
            yield thing.__self__
        elif kind is property:
            yield from (thing.fget, thing.fset)
        elif kind is functools.partial:
            yield from (thing.func, thing.args, thing.keywords)
        elif is_cache(thing):
            if is_learners_function(innermost(thing)):
                self.caches.append(thing)
                yield thing.__wrapped__
        elif isinstance(thing, ModuleType):
            if is_learners_module(thing):
                names = [name for name in vars(thing) if not name.startswith("__")]
                yield from self._keep(Variables(vars(thing), names))
        elif isinstance(thing, type):
            if is_learners_class(thing):
                self._stores.append(store := Variables(thing))
                named = store.held.items()
                yield from (
                    one for name, one in named if callable(one) or not name.startswith("__")
                )
                yield from thing.__bases__
        else:
            yield from self._contents(thing)
            if kind not in (list, dict, set, tuple):
                yield from self._attributes_of(thing)

    def _keep(self, store: Store) -> Iterable[Any]:
        self._stores.append(store)
        return store.parts()

    def _contents(self, thing: Any) -> Iterable[Any]:
        kind = type(thing)
        if issubclass(kind, dict):
            return self._keep(Dictionary(thing))
        if issubclass(kind, list | set | deque):
            return self._keep(Store(thing))
        if kind.__name__ in ("array", "bytearray", "ndarray") and not is_learners_class(kind):
            holds_objects = getattr(getattr(thing, "dtype", None), "hasobject", False)
            return () if holds_objects else self._keep(NumberArray(thing))
        if kind is Random:
            return self._keep(RandomState(thing))
        return thing if issubclass(kind, tuple | frozenset) else ()

    def _attributes_of(self, thing: Any) -> Iterator[Any]:
        kind, attributes = type(thing), None
        with suppress(AttributeError):
            attributes = object.__getattribute__(thing, "__dict__")
        if is_learners_class(kind):
            members = (one for base in kind.__mro__ for one in vars(base).items())
            slots = [name for name, one in members if type(one) is MemberDescriptorType]
            yield kind
            if slots:
                yield from self._keep(Variables(thing, slots))
        elif is_resource(thing):
            self.resources.append(thing)
            return
        elif not _is_a_record(kind, attributes):
            return
        self._attributes.add(id(attributes))
        yield attributes

    def changed(self) -> list[Any]:
        """The nearest collections, objects and namespaces that no longer hold what they held."""
        return [store.thing for store in self._nearest if store.has_changed()]

    def changed_dictionaries(self) -> list[dict[Any, Any]]:
        return [store.thing for store in self._dictionaries() if store.has_changed()]

    def restore(self, *, whole: bool = False) -> bool:
        """Put back the nearest stores, or all of them, and say whether anything had changed."""
        changed = [one for one in (self._stores if whole else self._nearest) if one.has_changed()]
        for store in changed:
            store.put_back()
        filled = [cache for cache in self.caches if cache.cache_info().currsize]
        for cache in self.caches:
            cache.cache_clear()
        return bool(changed or filled)

    def _dictionaries(self) -> list[Store]:
        stores = (store for store in self._nearest if type(store) is Dictionary)
        return [store for store in stores if id(store.thing) not in self._attributes]

    def _memos(self) -> list[dict[Any, Any]]:
        """The dictionaries that may be memos. One keyed by letters or names is taken for data."""
        stores = self._dictionaries()
        return [s.thing for s in stores if not all(str(key).isidentifier() for key in s.held)]

    def holds_answers(self) -> bool:
        return bool(self._memos())

    def forget(self, keep: int) -> bool:
        """Restore, then cut each memo to its first `keep` entries. That counts as a change."""
        self.restore()
        for memo in self._memos():
            for key in list(memo)[keep:]:
                del memo[key]
        return True


def _is_a_record(kind: type, attributes: Any) -> bool:
    """Is a library's object just its attributes? One with a lock is others' business too."""
    if kind is SimpleNamespace or str(kind.__module__).startswith("wordgames."):
        return kind is SimpleNamespace  # the package's own objects do not change
    ways = ("__reduce_ex__", "__reduce__", "__getstate__")
    is_plain = all(getattr(kind, name) is getattr(object, name) for name in ways)
    return is_plain and type(attributes) is dict and not any(map(is_resource, attributes.values()))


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
