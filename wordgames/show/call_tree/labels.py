"""Write calls and values briefly enough for a box in a tree."""

import reprlib
from collections import defaultdict
from typing import Any

from wordgames.measure.calls.recorder import Call
from wordgames.measure.snapshots import equal

_printer = reprlib.Repr()
_printer.maxlevel, _printer.maxdict, _printer.maxlist, _printer.maxtuple = 3, 3, 8, 8
_printer.maxstring = _printer.maxlong = 30
_printer.maxother = 60
_LONG = 16  # characters


def short(value: Any, most: int = 60) -> str:
    """The value as Python would print it, on one line and with no memory address."""
    try:
        words = getattr(value, "__name__", None) if callable(value) else None
        kind: Any = type(value)
        if hasattr(value, "__next__") or kind.__repr__ is object.__repr__:
            words = f"<{kind.__name__}>"
        words = str(words or _printer.repr(value))
    except ValueError:  # a number with more digits than Python will print
        words = "a huge number"
    return clipped(" ".join(line.strip() for line in words.splitlines()), most)


def clipped(words: str, most: int) -> str:
    return words if len(words) <= most else words[: most - 1] + "…"


class Labels:
    """Writes the calls of one tree. A long argument that never changes goes by its name."""

    def __init__(self, calls: list[Call]) -> None:
        by_function = defaultdict(list)
        for call in calls:
            by_function[call.name].append(call)
        self.recursive_names = {name for name, same in by_function.items() if len(same) > 1}
        self.constants: dict[tuple[str, str], str] = {}  # (function, parameter): its value
        for name, (first, *rest) in by_function.items():
            for parameter, value in first.arguments.items():
                if len(short(value)) > _LONG and rest and len(first.arguments) > 1:
                    others = (call.arguments.get(parameter) for call in rest)
                    if all(equal(value, other) for other in others):
                        self.constants[name, parameter] = short(value)
        self._written: dict[Call, str] = {}

    def arguments(self, call: Call) -> str:
        if call not in self._written:
            words = [
                name if (call.name, name) in self.constants else short(value)
                for name, value in list(call.arguments.items())[:12]
            ]
            self._written[call] = clipped(", ".join(words), 100)
        return self._written[call]

    def call(self, call: Call) -> str:
        return f"{clipped(call.name, 40)}({self.arguments(call)})"
