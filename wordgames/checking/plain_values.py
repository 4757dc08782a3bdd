"""Turn what goes into and comes out of an answer into ordinary lists, tuples and numbers."""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from itertools import islice
from types import WrapperDescriptorType
from typing import Any

from wordgames.checking.compare import same
from wordgames.measure.copies import ATOMS, Copier
from wordgames.measure.guards import LongRange
from wordgames.measure.source import is_learners_class

_DEEPEST = 20  # lists within lists, where some of them are met more than once
_MOST_ITEMS_REPEATED = 10_000
_MOST_ITEMS_TOO_MANY = 20_000
_MOST_ITEMS_DESCRIBED = 1_000_000
_FEW_LISTS = 40
_BASES: dict[type, Callable[[Any], Any]] = {
    int: int.__int__,
    float: float.__float__,
    complex: complex.__complex__,
    str: str.__str__,
    bytes: bytes.__bytes__,
    list: list.copy,
    tuple: lambda value: tuple.__getitem__(value, slice(None)),
    deque: lambda value: list(deque.__iter__(value)),
    dict: lambda value: dict(dict.items(value)),
    set: lambda value: set(set.__iter__(value)),
    frozenset: lambda value: frozenset(frozenset.__iter__(value)),
}


class _Endless:
    """Stands for a list met inside itself, or met so often that it could never be written out."""

    def __repr__(self) -> str:
        return "[...]"


_ENDLESS = _Endless()


@dataclass(frozen=True, eq=False, repr=False)
class Instance:
    """An object as its class's name and its attributes, as each student has their own class."""

    name: str
    attributes: dict[str, Any]

    def __eq__(self, right: object) -> bool:
        """An attribute that the right one lacks does no harm."""
        if not isinstance(right, Instance) or self.name != right.name:
            return False
        mine, wanted = self.attributes, right.attributes.items()
        return all(name in mine and same(mine[name], value) for name, value in wanted)

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        attributes = ", ".join(f"{name}={value!r}" for name, value in self.attributes.items())
        return f"{self.name}({attributes})" if attributes else f"<{self.name} object>"


def attributes_of(thing: object) -> dict[str, Any]:
    if isinstance(thing, Enum):
        return {"name": thing.name}
    slots = [name for kind in type(thing).__mro__ for name in vars(kind).get("__slots__", ())]
    names = [*getattr(thing, "__dict__", ()), *(n for n in slots if not n.startswith("__"))]
    return {name: getattr(thing, name) for name in names if hasattr(thing, name)}


class Plain(Copier):
    """Its copies are trees: a list that is met twice is copied twice."""

    def __init__(self) -> None:
        super().__init__()
        self.classes: set[type] = set()  # of the objects that were met
        self._within: set[int] = set()
        self._repeats = 0

    def first(self, value: Any) -> Any:
        self._within.add(id(value))
        new = super().first(value)
        self._within.discard(id(value))
        return new

    def again(self, value: Any) -> Any:
        # Twenty rounds of `found.append(list(found))` make a list of a million parts.
        size = len(self.made[id(value)][1])
        is_flat = type(value) in (list, tuple) and ATOMS.issuperset(map(type, value))
        self._repeats += size // 100 if is_flat else size
        too_much = self._repeats > _MOST_ITEMS_REPEATED or self.depth > _DEEPEST
        return _ENDLESS if id(value) in self._within or too_much else self.first(value)

    def too_deep(self, value: Any) -> Any:
        return _ENDLESS if self._repeats else value

    def other(self, value: Any) -> Any:
        if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
            return self.copy(value.tolist())
        if type(value) is LongRange:
            return value.numbers
        if isinstance(value, tuple):
            return self.keep(value, tuple(self.parts(value)))
        if isinstance(value, list | deque):
            return self.filled(value, [])
        self.classes.add(type(value))
        return super().other(value)


class _Reduced(Plain):
    def __init__(self, trusted: set[type], most_items: int) -> None:
        super().__init__()
        self._trusted, self._most_items = trusted, most_items
        self.is_simple = True  # so that the right result need not be looked at

    def parts(self, items: Any) -> list[Any]:
        room = max(10, self._most_items - self.items)
        if len(items) <= room:
            return super().parts(items)
        self.is_simple = False
        return [*super().parts(islice(items, room)), _ENDLESS]

    def other(self, value: Any) -> Any:
        kind: Any = type(value)
        self.is_simple = False
        # Equality that is written in C is Python's own, or a library's.
        is_pythons = type(kind.__eq__) is WrapperDescriptorType and not is_learners_class(kind)
        if is_pythons or kind in self._trusted or kind.__module__ in _TRUSTED_LIBRARIES:
            return super().other(value)
        for base, reduce in _BASES.items():
            if issubclass(kind, base):
                return self._as_if(value, reduce(value))
        if Instance in self._trusted and is_learners_class(kind):
            return self._as_instance(value)
        if kind.__eq__ is object.__eq__ or kind.__module__.startswith("wordgames."):
            return value
        return _Incomparable(value)

    def _as_instance(self, thing: Any) -> Instance:
        every = attributes_of(thing)
        public = {name: value for name, value in every.items() if not name.startswith("_")}
        return Instance(type(thing).__name__, self.filled(public or every, self.keep(thing, {})))

    def _as_if(self, value: Any, base: Any) -> Any:
        if type(base) in (list, dict):  # which may hold itself
            return self.keep(base, self.filled(base, self.keep(value, type(base)())))
        return self.copy(base)


_TRUSTED_LIBRARIES = ("collections", "numpy", Fraction.__module__)


class _Incomparable:
    """An object with its own idea of equality. It equals nothing, but can still be looked at."""

    def __init__(self, thing: Any) -> None:
        self._thing = thing

    def __getattr__(self, name: str) -> Any:
        return getattr(vars(self).get("_thing"), name)

    def __repr__(self) -> str:
        return f"<{type(self._thing).__name__} object>"


class _NotASmallTree(Exception):
    pass


def _small_tree(value: Any, met: set[int]) -> Any:
    """The quick way to copy most values: a few short lists and tuples, with none met twice."""
    kind = type(value)
    if (kind is not list and kind is not tuple) or id(value) in met:
        raise _NotASmallTree
    if len(met) >= _FEW_LISTS or len(value) > _MOST_ITEMS_TOO_MANY // _FEW_LISTS:
        raise _NotASmallTree
    met.add(id(value))
    if ATOMS.issuperset(map(type, value)):
        return value[:]
    return kind([one if type(one) in ATOMS else _small_tree(one, met) for one in value])


def plain(value: Any) -> Any:
    """A copy made of ordinary lists, tuples and numbers, safe from later changes."""
    if type(value) in ATOMS:
        return value
    try:
        return _small_tree(value, set())
    except _NotASmallTree:
        return Plain().copy(value)


def described(value: Any, trusted: Collection[type] = ()) -> Any:
    """As `plain`, with an `Instance` for each object of the author's, unless its class is trusted.

    >>> class Point:
    ...     def __init__(self, x): self.x = x
    >>> Point.__module__ = "__main__"
    >>> described([Point(3)])
    [Point(x=3)]
    """
    return _Reduced({Instance, *trusted}, _MOST_ITEMS_DESCRIBED).copy(value)


def reduced(result: Any, like: Any) -> Any:
    """A learner's result as `plain` gives it, and with no `__eq__` of theirs left in it.

    Only an object of a class that is also in `like`, the right result, is compared its own way.
    A result that is vastly larger than `like` is cut short.

    >>> class Agreeable(int):
    ...     def __eq__(self, other): return True
    >>> reduced([Agreeable(3)], [4]) == [4]
    False
    """
    if type(result) in ATOMS:
        return result
    try:
        return _small_tree(result, set())
    except _NotASmallTree:
        first = _Reduced(set(), _MOST_ITEMS_TOO_MANY)
    new = first.copy(result)
    if first.is_simple:
        return new
    right = Plain()
    right.copy(like)
    return _Reduced(right.classes, _MOST_ITEMS_TOO_MANY + 2 * right.items).copy(result)
