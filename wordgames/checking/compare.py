"""Compare and weigh the values that go into and come out of an answer."""

import math
from collections.abc import Callable, Iterable
from typing import Any

Args = tuple[Any, ...]
# Every result is compared several times, and `list | tuple` would be built anew for each part.
_SEQUENCE, _NUMBER = (list, tuple), (int, float)
_PLAIN_NUMBERS, _EXACT = {int, float}, {int, str}


class Compound:
    """An input that is more than a value. It is weighed, and cut down, by the values inside it."""

    @property
    def inside(self) -> Any:
        raise NotImplementedError

    def around(self, inside: Any) -> "Compound":
        """The same, with other values inside."""
        raise NotImplementedError


def holds(test: Callable[..., Any], *values: Any) -> bool:
    """A learner may return anything at all, so a test that breaks on it says no."""
    try:
        return bool(test(*values))
    except (TypeError, ValueError, LookupError, AttributeError, OverflowError, RecursionError):
        return False


def is_number(value: Any) -> bool:
    return isinstance(value, _NUMBER)


def _all_numbers(items: Iterable[Any]) -> bool:
    return _PLAIN_NUMBERS.issuperset(map(type, items))


def same(got: Any, expected: Any) -> bool:
    """Equality that takes a list for a tuple, and forgives rounding.

    >>> same([2, (3, 3)], (2, [3, 3])), same(0.1 + 0.2, 0.3)
    (True, True)
    """
    if type(expected) in _EXACT and type(got) in _EXACT:
        return bool(got == expected)
    if isinstance(expected, _SEQUENCE):
        if not isinstance(got, _SEQUENCE) or len(got) != len(expected):
            return False
        if _EXACT.issuperset(map(type, expected)) and _EXACT.issuperset(map(type, got)):
            return list(got) == list(expected)
        return all(map(same, got, expected))
    if isinstance(expected, float) and isinstance(got, float):
        return math.isclose(got, expected, abs_tol=1e-12)
    if type(expected) is dict and isinstance(got, dict) and float in map(type, expected.values()):
        return got.keys() == expected.keys() and all(same(got[key], expected[key]) for key in got)
    return same_shape(got, expected) and bool(got == expected)


def same_shape(got: Any, expected: Any) -> bool:
    """Is `got` the right kind of thing? A tuple has set parts; a list has any number alike."""
    if isinstance(expected, tuple):
        alike = isinstance(got, _SEQUENCE) and len(got) == len(expected)
        return alike and all(map(same_shape, got, expected))
    if isinstance(expected, list):
        if not isinstance(got, (list, tuple, set)):
            return False
        if not expected or (_all_numbers(expected) and _all_numbers(got)):
            return True
        return all(any(same_shape(g, e) for e in expected) for g in got)
    if is_number(expected):
        return is_number(got)
    for kind in (str, dict, (set, frozenset)):
        if isinstance(expected, kind):
            return isinstance(got, kind)
    return True


def layout(value: Any) -> Any:
    """A model for `same_shape`: a list with parts of different kinds is taken to have set parts.

    >>> layout([2, [24, 24]]), layout([["ax", 9], ["at", 2]])
    ((2, [24, 24]), [('ax', 9), ('at', 2)])
    """
    if not isinstance(value, list) or _all_numbers(value):
        return value
    parts = list(map(layout, value))
    kinds = {"number" if is_number(part) else type(part) for part in value}
    return tuple(parts) if len(kinds) > 1 else parts


def shaped(accept: Callable[[Args, Any, Any], Any]) -> Callable[[Args, Any, Any], bool]:
    """The same `accept`, for results that are also laid out like the expected one."""

    def stricter(args: Args, got: Any, expected: Any) -> bool:
        return same_shape(got, layout(expected)) and bool(accept(args, got, expected))

    return stricter


def shapes_among(answers: Iterable[Any]) -> Callable[[Any], Any]:
    """Turns an answer into a model for `same_shape`. If all are as long, they have set parts.

    >>> shapes_among([(), ("a", "b")])(("a",)), shapes_among([[0, 0], [1, 5]])([1, 5])
    (['a'], (1, 5))
    """
    lengths = [len(answer) for answer in answers if isinstance(answer, list | tuple)]
    kind = tuple if len(set(lengths)) == 1 else list
    return lambda answer: kind(map(layout, answer)) if isinstance(answer, list | tuple) else answer


def depth(value: Any) -> int:
    """How many lists lie one inside another."""
    return 1 + max(map(depth, value), default=0) if isinstance(value, list | tuple) else 0


def weight(value: Any) -> float:
    """How hard the value is to work with on paper: its numbers and its lengths, added up."""
    if type(value) is int:
        return abs(value)
    if isinstance(value, Compound):
        return 1 + weight(value.inside)
    if isinstance(value, dict):
        return weight([*value]) + sum(map(weight, value.values()))
    if isinstance(value, list | tuple | set):
        return len(value) + sum(map(weight, value))
    if isinstance(value, str):
        return len(value)
    return abs(value) if is_number(value) else 1
