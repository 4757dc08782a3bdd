"""Object to an answer that is right, but that gets there the slow way.

Steps are not always enough to tell: `in`, `index` and `min` go through a whole list in one step.
So the items of a large input can be made to count how often they are compared.
"""

import dis
from collections.abc import Callable, Sequence
from itertools import count
from linecache import getline
from typing import Any

from wordgames.checking.compare import Args
from wordgames.checking.exercise import Finding, Function, Mistake
from wordgames.checking.plain_values import plain
from wordgames.measure.budget import Budget, SourceLine
from wordgames.measure.memory import Memory
from wordgames.measure.runner import arguments_for, run
from wordgames.measure.source import codes_within

Audit = Callable[[Function], Finding | None]

_BUDGET = Budget(steps=60_000, depth=600, seconds=1)
_COMPARISONS = ("__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__", "__hash__")

BORROWS_THE_SORT = Mistake(
    "borrows-the-sort",
    "In your own programs, that is just the thing to do. But this exercise is about how sorting "
    "works, so put them in order yourself, by comparing two at a time.",
)


class _TooManyComparisons(BaseException):
    """Raised into the learner's code. `except Exception` does not catch it."""


def _counting(args: Args, most: int) -> Args:
    """The arguments, with lists of items that allow only so many comparisons among them all."""
    made = count(1)

    def counted(compare: Function) -> Function:
        def method(*items: Any) -> Any:
            if next(made) > most:
                raise _TooManyComparisons
            return compare(*items)

        return method

    kinds = {
        kind: type(kind.__name__, (kind,), {n: counted(getattr(kind, n)) for n in _COMPARISONS})
        for kind in (str, int, float, tuple)
    }

    def counting(item: Any) -> Any:
        return kinds[type(item)](item) if type(item) in kinds else item

    return tuple(list(map(counting, arg)) if isinstance(arg, list) else arg for arg in args)


def within_limits(
    probes: Sequence[Args], mistake: Mistake, given: str, comparisons: int | None = None
) -> Audit:
    """Each probe must be finished in good time. `given` describes one, as in "200 numbers"."""

    def audit(function: Function) -> Finding | None:
        for args in probes:
            handed = _counting(args, comparisons) if comparisons else plain(args)
            outcome = run(function, arguments_for(function, handed), _BUDGET)
            if isinstance(outcome.error, _TooManyComparisons):
                cost = f"makes over {comparisons:,} comparisons"
            elif outcome.stopped == "steps":
                cost = f"takes over {_BUDGET.steps:,} calls and loop turns"
            else:
                continue
            headline = f"It is right on small inputs, but given {given} it {cost}."
            return Finding(mistake, headline, args, outcome.where)
        return None

    return audit


def by_hand(audit: Audit, example: Args) -> Audit:
    """The same audit, which first objects to Python's own sort."""

    def stricter(function: Function) -> Finding | None:
        if where := _pythons_sort(function):
            headline = "Its answers are right, but Python's own sort does the work."
            return Finding(BORROWS_THE_SORT, headline, example, where)
        return audit(function)

    return stricter


def _pythons_sort(function: Function) -> SourceLine | None:
    """Where the function, or a helper of it, uses `sorted` or `.sort`."""
    for own in Memory(function).functions:
        for code in codes_within(own.__code__):
            for step in dis.get_instructions(code):
                method = step.opname in ("LOAD_ATTR", "LOAD_METHOD") and step.argval == "sort"
                builtin = step.opname == "LOAD_GLOBAL" and step.argval == "sorted"
                if method or (builtin and "sorted" not in own.__globals__):
                    number = (step.positions and step.positions.lineno) or code.co_firstlineno
                    return SourceLine(code, number, getline(code.co_filename, number).strip())
    return None
