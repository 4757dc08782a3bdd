"""What guarded code calls as it runs. Outside a run, each does just what the plain code would."""

import builtins
import operator
import sys
import time
from collections.abc import Iterator, Sequence
from functools import cache, partial
from types import FunctionType, MethodType
from typing import Any

from wordgames.measure import prices
from wordgames.measure.meter import METER

meter = METER.get
next = builtins.next

_NUMBERS = {int, float, bool, type(None)}
_COLLECTIONS = {list, str, tuple, dict, set, frozenset, bytes}
_are_all_atoms = (_NUMBERS | {str}).issuperset
_FEW = 32  # items: so small a value is paid for by its step
_SMALL_INT = 2**64
_LONG_RANGE = 100_000
_BYTES_AN_ITEM = 128  # bytes, for each item that an iterator makes
_IN_PLACE = {
    sign: getattr(operator, f"i{name}")
    for sign, name in zip(
        "Add Sub Mult Div FloorDiv Mod Pow LShift RShift BitOr BitXor BitAnd MatMult".split(),  # noqa: SIM905
        "add sub mul truediv floordiv mod pow lshift rshift or xor and matmul".split(),  # noqa: SIM905
        strict=True,
    )
}


def made(value: Any) -> Any:
    """Pay for a value that has just been made. One that makes its items later pays as it goes."""
    kind: Any = type(value)
    if kind in _NUMBERS:
        return value
    if kind in _COLLECTIONS:
        if len(value) > _FEW:
            meter().charge(sys.getsizeof(value))
        return value
    if not (running := meter()).running:
        return value
    if kind is range and value[_LONG_RANGE:]:
        return LongRange(value)
    if kind.__module__ == "itertools" or kind.__name__ == "callable_iterator":
        return _paying(kind)(value)
    running.charge(prices.size_of(value))
    return value


def nested(value: Any) -> Any:
    """`(pair, pair)` is small, but to hash or compare it takes twice as long as `pair` does."""
    for part in value:
        kind = type(part)
        if (kind is tuple or kind is list) and not _are_all_atoms(map(type, part[:_FEW])):
            running = meter()
            if running.running and prices.unfolded(value, running.unfolded) > running.budget.size:
                running.stop("size")
            break
    return value


def written(value: Any) -> Any:
    """Pay for a value that is about to be turned into text."""
    if type(value) not in _NUMBERS and meter().running:
        meter().charge(prices.written_out(value))
    return value


def mult(left: Any, right: Any) -> Any:
    if type(left) is type(right) is int and abs(left) < _SMALL_INT and abs(right) < _SMALL_INT:
        return left * right
    meter().charge(prices.product(left, right))
    return left * right


def pow(left: Any, right: Any) -> Any:
    meter().charge(prices.power(left, right))
    return left**right


def lshift(left: Any, right: Any) -> Any:
    meter().charge(prices.shift(left, right))
    return left << right


def updated(sign: str, old: Any, other: Any) -> Any:
    """`old += other`, and its relatives."""
    if price := prices.OPERATIONS.get(sign):
        meter().charge(price(old, other))
    new = _IN_PLACE[sign](old, other)
    if type(new) not in _NUMBERS and not price:
        made(other if new is old else new)
    return new


def callee(function: Any) -> Any:
    """What to call in place of `function`: itself, unless the call could cost a great deal."""
    kind, running = type(function), meter()
    if not running.running:
        return function
    inner = function.__func__ if kind is MethodType else function
    if type(inner) is FunctionType or inner is eval or inner is exec:
        running.add_guards(inner)
    if function is time.sleep:
        return _sleep
    price = prices.price_of(inner, sandboxed=running.sandboxed)
    return partial(_paid_first, function, price) if price else function


def _paid_first(function: Any, price: prices.Price, /, *args: Any, **options: Any) -> Any:
    if price in prices.READ_THEIR_ITEMS and args and hasattr(args[0], "__next__"):
        args = (list(args[0]), *args[1:])
    try:
        size = price(getattr(function, "__self__", None), *args, *options.values())
    except (TypeError, ValueError, OverflowError):  # the call itself will say what is wrong
        size = 0
    if size > _FEW * prices.ITEM:
        meter().charge(size)
    return function(*args, **options)


def _sleep(seconds: float) -> None:
    """No verdict depends on a pause, so nobody is kept waiting."""
    meter().outcome.slept += seconds


def caught() -> None:
    """Code that catches its own overflow would only overflow again."""
    reason = {RecursionError: "depth", MemoryError: "size"}.get(type(sys.exception()))  # type: ignore[arg-type]
    if reason and meter().running:
        meter().stop(reason)


def report(probe: Any, value: Any = None, *variables: Any) -> Any:
    meter().report(probe, sys._getframe(1), value, *variables)
    return value


class _Paying:
    """An iterator that pays for each item, since `list(permutations(words))` is only one step."""

    def __init__(self, items: Iterator[Any]) -> None:
        self._items = items

    def __iter__(self) -> "_Paying":
        return self

    def __next__(self) -> Any:
        item = next(self._items)
        running = meter()
        running.outcome.enumerated = True
        running.charge(_BYTES_AN_ITEM + 8 * len(item) if type(item) is tuple else _BYTES_AN_ITEM)
        return item


@cache
def _paying(kind: type) -> type[_Paying]:
    """Under its own name, so that Python's error messages read as they would have."""
    return type(f"{kind.__module__}.{kind.__name__}", (_Paying,), {})


class LongRange(Sequence[int]):
    """A range that is free to look into, but pays for the items that are drawn from it."""

    def __init__(self, numbers: range) -> None:
        self.numbers = numbers

    def __getitem__(self, place: Any) -> Any:
        return self.numbers[place]

    def __len__(self) -> int:
        return len(self.numbers)

    def __contains__(self, number: object) -> bool:
        return number in self.numbers

    def __iter__(self) -> Iterator[int]:
        return _drawn_from(self.numbers)

    def __reversed__(self) -> Iterator[int]:
        return _drawn_from(self.numbers[::-1])

    def __getattr__(self, name: str) -> Any:
        return getattr(vars(self).get("numbers"), name)


def _drawn_from(numbers: range) -> Iterator[int]:
    while numbers:
        meter().charge(1_000 * prices.NUMBER)
        yield from numbers[:1_000]
        numbers = numbers[1_000:]
