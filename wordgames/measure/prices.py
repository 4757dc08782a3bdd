"""How many bytes an operation will make, known before it is done.

Most operations give at most what they were given, twice over, and are paid for afterwards. These
are the ones that can give far more. Slow arithmetic is priced as the bytes that take as long.
"""

import math
import sys
from collections import deque
from collections.abc import Callable, Iterable, Sequence, Sized
from numbers import Integral, Rational
from types import FunctionType
from typing import Any

from wordgames.measure.budget import LARGEST_VALUE
from wordgames.measure.source import author_of, is_learners_class

Price = Callable[..., float]  # is given a method's owner, and then the arguments

ITEM, NUMBER = 8, 40  # a place in a list, and one with a new number in it
_MOST_KNOWN = 10_000
_NESTED = (list, tuple, set, frozenset, deque)


def size_of(value: Any) -> float:
    if type(value) is range:
        return NUMBER * len(value[:LARGEST_VALUE])
    if is_learners_class(type(value)):
        return 0  # its parts were paid for as they were made
    return _bits(value) ** 2 / 2_000 if isinstance(value, Rational) else sys.getsizeof(value)


def _bits(number: Rational) -> int:
    return max(int(number.numerator).bit_length(), int(number.denominator).bit_length())


def product(left: Any, right: Any) -> float:
    for items, times in (left, right), (right, left):
        if isinstance(times, Integral) and isinstance(items, Sequence):
            return len(items) * max(0, int(times)) * (1 if isinstance(items, str | bytes) else ITEM)
    if isinstance(left, Rational) and isinstance(right, Rational):
        return (_bits(left) + _bits(right)) / 8 + _bits(left) * _bits(right) / 2_000
    return 0


def power(base: Any, exponent: Any) -> float:
    if not isinstance(base, Rational) or not isinstance(exponent, Integral):
        return 0
    times = max(0, int(exponent)) if isinstance(base, Integral) else abs(int(exponent))
    return _number_of((_bits(base) - 1) * times)


def shift(number: Any, places: Any) -> float:
    return max(0, places) // 8 if isinstance(number, int) and isinstance(places, int) else 0


def _number_of(bits: int) -> float:
    return max(0, bits) // 8 + max(0, bits) ** 2 // 6_000


def written_out(*values: Any) -> float:
    """A list that holds another twice, and so on down, is small until it is written out."""
    size, waiting, inside = 0, [(values, False)], set()
    while waiting and size <= LARGEST_VALUE:
        parts, is_done = waiting.pop()
        if is_done:
            inside.discard(id(parts))
        elif id(parts) not in inside:
            inside.add(id(parts))
            waiting.append((parts, True))
            items = parts.values() if isinstance(parts, dict) else parts
            for part in items:
                size += len(part) if type(part) is str else NUMBER
                if isinstance(part, (*_NESTED, dict)):
                    size += 10 * NUMBER
                    waiting.append((part, False))  # type: ignore[arg-type]
    return size


def unfolded(value: Any, known: dict[int, tuple[Any, int]], depth: int = 0) -> int:
    """Its bytes if no list or tuple in it were shared. `known` has those worked out already."""
    if id(value) not in known:
        if len(known) > _MOST_KNOWN and not depth:
            known.clear()
        known[id(value)] = value, 0  # if it holds itself
        parts = [one for one in value if type(one) in (list, tuple)] if depth < 30 else []
        size = ITEM * len(value) + sum(unfolded(part, known, depth + 1) for part in parts)
        known[id(value)] = value, size
    return known[id(value)][1]


def _joined(glue: Any, parts: Any) -> float:
    return len(glue) * len(parts) + sum(map(len, parts))


def _replaced(text: Any, old: Any, new: Any, *more: Any) -> float:
    return text.count(old) * len(new) if isinstance(text, str | bytes) else 0


def _extended(items: Any, more: Any) -> float:
    return ITEM * len(more) if isinstance(more, Sized) else 0


def _summed(_: Any, parts: Any, start: Any) -> float:
    return ITEM * sum(map(len, parts)) if isinstance(start, Sequence) else 0


def _multiplied(_: Any, numbers: Iterable[Any], *start: Any) -> float:
    return _number_of(sum(_bits(one) for one in numbers if isinstance(one, Rational)))


def _orderings(_: Any, count: int, chosen: int | None = None) -> float:
    return _number_of((count if chosen is None else min(count, chosen)) * int(count).bit_length())


def _choices(_: Any, count: int, chosen: int) -> float:
    return _orderings(_, count, max(0, min(chosen, count - chosen)))


def _shaped(_: Any, shape: Any = None, *more: Any) -> float:
    sides = shape if type(shape) is tuple else [shape]
    are_sides = all(isinstance(side, Integral) for side in sides)
    return ITEM * abs(math.prod(map(int, sides))) if are_sides else 0


OPERATIONS = {"Mult": product, "Pow": power, "LShift": shift}
READ_THEIR_ITEMS = (_joined, _summed, _multiplied)
_BY_NAME: dict[str, Price] = {
    "join": _joined,
    "replace": _replaced,
    "extend": _extended,
    "extendleft": _extended,
    "sum": _summed,
    "prod": _multiplied,
    "pow": lambda _, base, exponent: power(base, exponent),
    "factorial": _orderings,
    "perm": _orderings,
    "comb": _choices,
    "product": lambda _, *args: ITEM * sum(one for one in args if type(one) is int),
    **dict.fromkeys(["print", "str", "repr", "format"], lambda _, *args: written_out(*args)),
    **dict.fromkeys(["ljust", "rjust", "center", "zfill", "bytes", "bytearray"], _shaped),
    **dict.fromkeys(["zeros", "ones", "full", "empty", "arange"], _shaped),
}


def price_of(function: Any, *, sandboxed: bool) -> Price | None:
    """In the sandbox, a number that is handed to an installed library is taken for a size."""
    if type(function) is FunctionType:
        if author_of(function.__code__.co_filename) != "library":
            return None
    elif is_learners_class(function if isinstance(function, type) else type(function)):
        return None
    price = _BY_NAME.get(getattr(function, "__name__", ""))
    if price is _joined and not isinstance(getattr(function, "__self__", None), str | bytes):
        return None
    if price or not sandboxed:
        return price
    home = getattr(function, "__module__", None) or "builtins"
    return None if home.partition(".")[0] in sys.stdlib_module_names else _shaped
