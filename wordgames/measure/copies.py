"""Copy a value at any depth, so that a later change to one leaves the other as it was."""

import copy
from array import array
from collections import deque
from collections.abc import Hashable
from typing import Any

ATOMS = {int, float, str, bool, type(None)}
_DEEPEST = 100  # lists within lists
_WORTH_SHARING = 16  # items


class Copier:
    """Copies collections and arrays, and shares other objects. Its subclasses decide otherwise."""

    def __init__(self) -> None:
        self.items = 0  # how many have been copied
        self.made: dict[int, tuple[Any, Any]] = {}  # by id, each original and its copy
        self.depth = 0

    def copy(self, value: Any) -> Any:
        if type(value) in ATOMS:
            return value
        if id(value) in self.made:
            return self.again(value)
        if self.depth > _DEEPEST:
            return self.too_deep(value)
        self.depth += 1
        try:
            return self.first(value)
        finally:
            self.depth -= 1

    def first(self, value: Any) -> Any:
        kind = type(value)
        if kind is tuple or kind is frozenset:
            return self.keep(value, kind(self.parts(value)))
        if kind is list:
            return self.filled(value, [])
        if kind is set or kind is dict:
            return self.filled(value, kind())
        return self.other(value)

    def other(self, value: Any) -> Any:
        if isinstance(value, dict | list | set | deque):  # a Counter, say, which stays one
            empty = copy.copy(value)
            empty.clear()
            return self.filled(value, empty)
        if isinstance(value, array | bytearray) or type(value).__name__ == "ndarray":
            self.items += getattr(value, "size", None) or len(value)
            return self.keep(value, copy.copy(value))
        return value

    def again(self, value: Any) -> Any:
        """For a value that has been met before: two names for one list stay so."""
        return self.made[id(value)][1]

    def too_deep(self, value: Any) -> Any:
        return value

    def keep(self, value: Any, new: Any) -> Any:
        self.made[id(value)] = value, new
        return new

    def parts(self, items: Any) -> list[Any]:
        parts = list(items)
        self.items += len(parts)
        return parts if ATOMS.issuperset(map(type, parts)) else [*map(self.copy, parts)]

    def filled(self, value: Any, empty: Any) -> Any:
        self.keep(value, empty)
        if isinstance(empty, dict):
            for key, item in zip(self.parts(value), self.parts(value.values()), strict=True):
                empty[key] = item
        elif isinstance(empty, set):
            empty.update(self.parts(value))
        else:
            empty.extend(self.parts(value))
        return empty


def copied(value: Any) -> Any:
    return Copier().copy(value)


def as_tuples(value: Any) -> Any:
    return tuple(map(as_tuples, value)) if isinstance(value, list | tuple) else value


def equal(first: Any, second: Any) -> bool:
    """`==` that always gives an answer, even for arrays."""
    try:
        return first is second or bool(first == second)
    except Exception:
        return False


class Snapshots(Copier):
    """Takes copy after copy in one run. A word list that is handed to every call is copied once."""

    def __init__(self) -> None:
        super().__init__()
        self._long: dict[int, tuple[Any, Any]] = {}
        self._fingerprints: dict[int, tuple[Any, Hashable]] = {}
        self._numbers: dict[Hashable, int] = {}

    def take(self, value: Any) -> Any:
        if type(value) in ATOMS:
            if (words := value.__sizeof__() // 8) > 100 and id(value) not in self._long:
                self._long[id(value)] = value, value
                self.items += words
            return value
        self.made = {}
        return self.copy(value)

    def first(self, value: Any) -> Any:
        if id(value) in self._long and equal(self._long[id(value)][1], value):
            return self.keep(*self._long[id(value)])
        before, new = self.items, super().first(value)
        if self.items - before > _WORTH_SHARING:
            self._long[id(value)] = value, new
        return new

    def fingerprint(self, taken: Any, depth: int = 0) -> Hashable:
        """Something small that equal snapshots share."""
        if type(taken) in ATOMS:
            return taken  # type: ignore[no-any-return]
        if id(taken) not in self._fingerprints:
            self._fingerprints[id(taken)] = taken, ("object", id(taken))  # if it holds itself
            contents = self._contents(taken, depth + 1) if depth < _DEEPEST else id(taken)
            number = self._numbers.setdefault(contents, len(self._numbers))
            self._fingerprints[id(taken)] = taken, ("value", number)
        return self._fingerprints[id(taken)][1]

    def _contents(self, taken: Any, depth: int) -> Hashable:
        if type(taken) in (list, tuple, deque):
            if ATOMS.issuperset(map(type, taken)):
                return "sequence", *taken
            return "sequence", *(self.fingerprint(item, depth) for item in taken)
        if isinstance(taken, dict):
            return "dict", frozenset((k, self.fingerprint(v, depth)) for k, v in taken.items())
        if isinstance(taken, set):
            return frozenset(taken)
        if isinstance(taken, bytearray):
            return bytes(taken)
        if hasattr(taken, "tobytes"):
            return taken.tobytes()  # type: ignore[no-any-return]
        try:
            hash(taken)
        except Exception:
            return "object", id(taken)
        return "other", taken
