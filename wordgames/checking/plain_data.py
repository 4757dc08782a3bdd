"""Values as JSON: all that leaves a student's process, and all that a sealed exercise holds.

To read one runs no code.

>>> from_data(as_data([(1, "a"), {2: {3.5}}, Fraction(1, 3)]))
[(1, 'a'), {2: {3.5}}, Fraction(1, 3)]
"""

import json
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator, Mapping
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from pathlib import PurePath, PurePosixPath
from typing import Any

from wordgames.checking.behaviour import Behaviour
from wordgames.checking.plain_values import Instance, attributes_of, plain
from wordgames.checking.recipes import New, Written
from wordgames.checking.scripts import Script, Use, Variable
from wordgames.data_classes import KITS_CLASSES, name_of

Data = Any  # null, a truth value, a number, a string, or a list that begins with its kind
_LONGEST = 10**6  # of a range, which is cheap to send and dear to go through
_REFUSAL = "raise LookupError('That function is not one of the inputs.')"
_Kind = tuple[type, Callable[[Any], Any], Callable[[Any], Any]]  # to its parts, and from them


def _items(value: Any) -> list[Any]:
    return [part for pair in value.items() for part in pair]


def _paired(parts: list[Any]) -> dict[Any, Any]:
    return dict(zip(parts[::2], parts[1::2], strict=True))


def _as_text(kind: type, write: Callable[[Any], str], read: Callable[[str], Any]) -> _Kind:
    return kind, lambda value: [write(value)], lambda parts: read(*parts)


def _by_fields(kind: type, names: str) -> _Kind:
    def fields(value: Any) -> Any:
        return plain([getattr(value, name) for name in names.split()])

    return kind, fields, lambda parts: kind(*parts)


# A subclass comes before its base.
_KINDS: dict[str, _Kind] = {
    "list": (list, list, list),
    "tuple": (tuple, list, tuple),
    "set": (set, list, set),
    "frozenset": (frozenset, list, frozenset),
    "Counter": (Counter, _items, lambda parts: Counter(_paired(parts))),
    "OrderedDict": (OrderedDict, _items, lambda parts: OrderedDict(_paired(parts))),
    "dict": (dict, _items, _paired),
    "keys": (type({}.keys()), list, lambda parts: dict.fromkeys(parts).keys()),
    "items": (type({}.items()), list, lambda parts: dict(parts).items()),
    "int": _as_text(int, hex, lambda text: int(text, 16)),  # JSON refuses a very long one
    "bytes": _as_text(bytes, bytes.hex, bytes.fromhex),
    "bytearray": _as_text(bytearray, bytearray.hex, bytearray.fromhex),
    "Decimal": _as_text(Decimal, str, Decimal),
    "datetime": _as_text(datetime, datetime.isoformat, datetime.fromisoformat),
    "date": _as_text(date, date.isoformat, date.fromisoformat),
    "time": _as_text(time, time.isoformat, time.fromisoformat),
    "path": _as_text(PurePath, PurePath.as_posix, PurePosixPath),
    "timedelta": _by_fields(timedelta, "days seconds microseconds"),
    "Fraction": _by_fields(Fraction, "numerator denominator"),
    "complex": _by_fields(complex, "real imag"),
    "range": (range, lambda one: [one.start, one.stop, one.step], lambda p: range(*p)[:_LONGEST]),
    "Behaviour": _by_fields(Behaviour, "parts"),
    "Instance": _by_fields(Instance, "name attributes"),
    "Script": _by_fields(Script, "lines"),
    "Use": _by_fields(Use, "target action args sets only_reads"),
    "Variable": _by_fields(Variable, "name"),
    "New": _by_fields(New, "name parameters args module"),
    "Written": _by_fields(Written, "text setup"),
}
_NAMES = {kind: name for name, (kind, _, _) in _KINDS.items()}


class Drained(list[Any]):
    """What an iterator gave. It is read back as an iterator."""


class Foreign:
    """An object of a class that is not known here. It equals nothing, but has its attributes."""


class TeachersFunction:
    """Stands for one that is in another process."""

    key: str


def as_data(value: Any) -> Data:
    if isinstance(value, Drained):
        return ["iterator", *map(as_data, value)]
    return _written(plain(value))


def _written(value: Any) -> Data:
    kind = type(value)
    if value is None or kind in (str, float, bool) or (kind is int and value.bit_length() < 64):
        return value
    name = _NAMES.get(kind) or next((n for k, n in _NAMES.items() if issubclass(kind, k)), "")
    if name:
        return [name, *map(_written, _KINDS[name][1](value))]
    if isinstance(value, str | float):
        return str.__str__(value) if isinstance(value, str) else float.__float__(value)
    if isinstance(value, TeachersFunction):
        return ["function", value.key]
    if isinstance(value, Enum):
        return ["member", name_of(kind), value.name]
    return ["object", name_of(kind), as_data({} if callable(value) else attributes_of(value))]


def from_data(data: Data, known: Mapping[str, Any] = KITS_CLASSES, *, trusted: bool = False) -> Any:
    """The referee adds the teacher's classes and functions to what is `known`.

    Only `trusted` data, which no student has had a hand in, can name code to be run later.
    """
    if not isinstance(data, list):
        return data
    name, *written = data
    parts = [from_data(part, known, trusted=trusted) for part in written]
    if name == "iterator":
        return iter(parts)
    if name == "function":
        return known.get(parts[0], Foreign())
    if name == "Written" and not trusted:
        return known.get(f"written {parts[0]}", Written(str(parts[0]), (("", _REFUSAL),)))
    if name in ("New", "Script") and not trusted:
        return Foreign()
    if name == "member":
        members = getattr(known.get(parts[0]), "__members__", {})
        if parts[1] in members:
            return members[parts[1]]
        return from_data(["object", parts[0], ["dict", "name", parts[1]]], {})
    if name == "object":
        thing = object.__new__(known.get(parts[0]) or _foreign_class(parts[0]))
        for attribute, value in parts[1].items():
            if not attribute.startswith("__"):
                object.__setattr__(thing, attribute, value)
        return thing
    return _KINDS[name][2](parts)


def _foreign_class(name: str) -> type:
    return type(name.rpartition(".")[2], (Foreign,), {"__module__": "__main__"})


def spelled(value: Any) -> str:
    """A text that only equal values share."""
    return json.dumps(as_data(value))


def classes_in(data: Data) -> Iterator[str]:
    """The names of the classes that it takes to read this, beyond Python's own."""
    if isinstance(data, list):
        if data[0] in ("object", "member", "function"):
            yield data[1]
        for part in data[1:]:
            yield from classes_in(part)
