"""How large the values of a running function have become."""

import gc
from collections import deque
from collections.abc import Iterable
from itertools import islice
from types import FrameType, FunctionType, ModuleType
from typing import Any

_SEQUENCES = (list, tuple, str, deque)
_MOST_VALUES = 5_000  # that one look visits


def longest_among(things: Iterable[Any]) -> int:
    """The length of the longest list, string or number, or of one at the front of a list."""
    values = list(things)
    values += [item for value in values if type(value) in (list, tuple) for item in value[:3]]
    lengths = [len(value) for value in values if type(value) in _SEQUENCES]
    return max([0, *lengths, *(value.bit_length() for value in values if type(value) is int)])


def items_held(frame: FrameType) -> int:
    """Roughly how many items the locals, and the globals in use, hold at any depth."""
    found: list[Any] = [*frame.f_locals.values(), *map(frame.f_globals.get, frame.f_code.co_names)]
    sizes: dict[int, int] = {}
    for value in found:  # which grows as we go
        if id(value) not in sizes:
            sizes[id(value)], parts = _size_and_parts(value)
            found += islice(parts, max(0, _MOST_VALUES - len(found)))
    return sum(sizes.values())


def _size_and_parts(value: Any) -> tuple[int, Iterable[Any]]:
    kind = type(value)
    if kind is int:  # a number is slow to multiply long before it is large
        return value.bit_length() ** 2 // 200_000, ()
    if kind in (*_SEQUENCES, set, bytes, bytearray):
        return len(value), value if kind in (list, tuple, deque) else ()
    if issubclass(kind, dict):
        return dict.__len__(value), dict.values(value)
    if kind is FunctionType:  # its globals are the whole notebook
        return 0, vars(value).values()
    return 0, () if kind is ModuleType else gc.get_referents(value)
