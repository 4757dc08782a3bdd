"""Copy values as they are at one moment, so that a later change does not rewrite the record."""

import copy
from collections import deque
from collections.abc import Hashable
from typing import Any

_PLAIN = {bool, float, type(None)}
_UNCHANGING = {*_PLAIN, int, str}
_DEEPEST = 20  # lists within lists; this also ends a list that holds itself
_WORTH_SHARING = 16  # items


def copied(value: Any) -> Any:
    """A copy of the lists, dictionaries, sets and arrays in `value`. Other objects are shared."""
    return Snapshots().take(value)[0]


class Snapshots:
    """Takes copies, and counts the items copied so that its user can stop in time."""

    def __init__(self) -> None:
        self.items = 0
        self._long: dict[int, tuple[Any, Any, Hashable]] = {}
        self._numbers: dict[Hashable, int] = {}

    def take(self, value: Any, within: tuple[int, ...] = ()) -> tuple[Any, Hashable]:
        """A copy of `value`, and a fingerprint that equal values share."""
        kind = type(value)
        if kind in _PLAIN:
            return value, value
        if kind is int or kind is str:
            if (words := value.__sizeof__() // 8) > 100 and id(value) not in self._long:
                self._long[id(value)] = value, value, value
                self.items += words
            return value, value
        if id(value) in within or len(within) > _DEEPEST:
            return value, ("object", id(value))
        if id(value) in self._long:  # a word list is handed to every call, but copied once
            _, earlier, fingerprint = self._long[id(value)]
            if equal(earlier, value):
                return earlier, fingerprint
        before = self.items
        result, contents = self._copy(value, (*within, id(value)))
        fingerprint = ("value", self._numbers.setdefault(contents, len(self._numbers)))
        if self.items - before > _WORTH_SHARING:
            self._long[id(value)] = value, result, fingerprint
        return result, fingerprint

    def _copy(self, value: Any, within: tuple[int, ...]) -> tuple[Any, Hashable]:
        if type(value) in (list, tuple, deque):
            self.items += len(value)
            if type(value) is not deque and set(map(type, value)) <= _UNCHANGING:
                return type(value)(value), ("sequence", *value)  # the same as below, but quick
            parts = [self.take(item, within) for item in value]
            items = [item for item, _ in parts]
            result = deque(items, value.maxlen) if type(value) is deque else type(value)(items)
            return result, ("sequence", *(fingerprint for _, fingerprint in parts))
        if isinstance(value, dict):
            self.items += len(value)
            result, entries = copy.copy(value), []
            for key, item in value.items():
                result[key], fingerprint = self.take(item, within)
                entries.append((key, fingerprint))
            return result, ("dict", frozenset(entries))
        if isinstance(value, set):
            self.items += len(value)
            return set(value), frozenset(value)
        if type(value).__name__ in ("ndarray", "bytearray"):
            contents = value.tobytes() if hasattr(value, "tobytes") else bytes(value)
            self.items += len(contents) // 8
            return value.copy(), contents
        try:
            hash(value)
        except Exception:
            return value, ("object", id(value))
        return value, ("other", value)


def equal(first: Any, second: Any) -> bool:
    """`==` that always gives an answer, even for arrays."""
    try:
        return first is second or bool(first == second)
    except Exception:
        return False
