"""What a solved file gets when it imports pytest, which a sandbox and Gradescope do not have.

It is only enough to make the calls that the tests make, and to see whether they pass.
"""

import inspect
import math
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace
from typing import Any, NamedTuple


class Param(NamedTuple):
    values: Any
    marks: Any = ()


def param(*values: Any, marks: Any = (), id: str = "") -> Param:
    return Param(values, marks)


class Marks:
    """A test's `rows` are the arguments that it is run with."""

    def parametrize(self, argnames: Any, argvalues: Any, **_: Any) -> Callable[[Any], Any]:
        names = re.findall(r"\w+", argnames) if isinstance(argnames, str) else argnames
        if argnames == names[0]:  # then each row is a bare value
            argvalues = [one if isinstance(one, Param) else [one] for one in argvalues]
        given = [one if isinstance(one, Param) else Param(one) for one in argvalues]
        rows = [dict(zip(names, row.values, strict=False)) for row in given if not row.marks]
        return partial(_with_rows, rows)

    def __getattr__(self, name: str) -> Any:
        return _decorator(partial(_with_rows, [] if name in ("skip", "skipif", "xfail") else [{}]))


def _with_rows(rows: list[dict[str, Any]], test: Any) -> Any:
    test.rows = [old | new for new in rows for old in getattr(test, "rows", [{}])]
    return test


def _decorator(decorate: Callable[[Any], Any]) -> Any:
    """Which may be written with options, or with no brackets."""
    return lambda first=None, *_, **__: decorate(first) if callable(first) else decorate


class Fixture(NamedTuple):
    make: Callable[[], Any]

    def value(self) -> Any:
        return next(self.make()) if inspect.isgeneratorfunction(self.make) else self.make()


mark, fixture = Marks(), _decorator(Fixture)


@contextmanager
def raises(kind: Any, match: str = "") -> Iterator[SimpleNamespace]:
    caught = SimpleNamespace()
    try:
        yield caught
    except kind as error:
        caught.value, caught.type = error, type(error)
    else:
        raise AssertionError("nothing was raised")


class approx:
    def __init__(self, expected: Any, rel: float = 1e-6, abs: float = 1e-12) -> None:
        self.expected, self.rel, self.abs = expected, rel, abs

    def __eq__(self, got: Any) -> bool:
        near = partial(approx, rel=self.rel, abs=self.abs)
        match self.expected:
            case int() | float():
                return math.isclose(got, self.expected, rel_tol=self.rel, abs_tol=self.abs)
            case list() | tuple():
                return list(map(near, self.expected)) == list(got)
            case dict():
                return bool({key: near(one) for key, one in self.expected.items()} == got)
        return bool(self.expected == got)


def calls_of(test: Any, names: dict[str, Any]) -> list[Callable[[], Any]]:
    """One for each row. There are none if it needs a fixture that is not among these names."""
    needed = inspect.signature(test).parameters.keys()
    fixtures = {name: names[name] for name in needed if isinstance(names.get(name), Fixture)}

    def call(row: dict[str, Any]) -> None:
        test(**{name: one.value() for name, one in fixtures.items()} | row)

    rows = getattr(test, "rows", [{}])
    return [partial(call, row) for row in rows if needed == row.keys() | fixtures.keys()]
