"""Put values, counts and lists into a sentence."""

import reprlib
from collections.abc import Iterable
from numbers import Number
from typing import Any


class _Printer(reprlib.Repr):
    def repr1(self, x: Any, level: int) -> str:
        kind: Any = type(x)
        if isinstance(x, int) and abs(x) >= 10**30:
            return "a number of over 30 digits"
        if isinstance(x, Number):  # without numpy's wrapping
            return str(x)
        # These would be printed with an address, which changes from run to run.
        if callable(x) and hasattr(x, "__name__"):
            return f"<function {x.__name__}>"
        if hasattr(x, "__next__") or kind.__repr__ is object.__repr__:
            return f"<{kind.__name__} object>"
        return super().repr1(str(x) if isinstance(x, str) else x, level)


class AtLeast(int):
    """A count that was cut off. It adds and compares as a number, and says so when printed.

    >>> AtLeast(797), f"{AtLeast(50_000):,} calls"
    (at least 797, 'at least 50,000 calls')
    """

    def __repr__(self) -> str:
        return format(self)

    def __format__(self, spec: str) -> str:
        return f"at least {int(self):{spec}}"


def brief(value: Any, most: int = 60) -> str:
    """The value as Python would print it, on one line of at most so many characters.

    >>> brief([map(len, ""), *range(20)])
    '[<map object>, 0, 1, 2, 3, 4, 5, 6, ...]'
    """
    printer = _Printer()
    printer.maxlist = printer.maxtuple = printer.maxset = printer.maxdict = max(8, most // 20)
    printer.maxstring, printer.maxother = max(30, most // 3), most
    printer.maxlevel = max(3, most // 50)
    return clipped(" ".join(line.strip() for line in printer.repr(value).splitlines()), most)


def plain_number(value: float) -> str:
    """0.00001 and 100,000: a beginner need not know 1e-05."""
    written_out = not value or 1e-9 <= abs(value) < 1e9
    return f"{value + 0:,.9f}".rstrip("0").rstrip(".") if written_out else f"{value:.3g}"


def clipped(words: str, most: int) -> str:
    return words if len(words) <= most else words[: most - 1] + "…"


def counted(number: float, noun: str, plural: str = "") -> str:
    if number == 1:
        return f"{number:,} {noun}"
    return f"{number:,} {plural or noun + 's'}"


def listed(things: Iterable[object], most: int = 30) -> str:
    """Things in a sentence.

    >>> listed([25, 10, 1]), listed("abcde", most=2), listed([])
    ('25, 10 and 1', 'a, b and 3 more', 'none')
    """
    words = [str(thing) for thing in things]
    if len(words) > most:
        words[most:] = [f"{len(words) - most} more"]
    *first, last = words or ["none"]
    return f"{', '.join(first)} and {last}" if first else last
