"""Find the examples that a docstring gives in its own words, and not as doctests."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from wordgames.checking.compare import Args
from wordgames.measure.source import UNREADABLE

LONGEST = 1_000  # characters, of one call or value
OPENS_A_VALUE = re.compile(r"""(?<![\w.\])])([\[({"']|-?\d+(\.\d+)?\b|(True|False|None)\b)""")
CLOSES_A_VALUE = re.compile(r"""[\])}"']""")
# The words just before a value. A condition, as in "if n = 0, return 1", is no usual input.
BRINGS_IN_AN_INPUT = re.compile(
    r"(?i)(\binputs?\b\W*|e\.g\.\W*|\b(example|instance)s?\b\W*|\bgiven |\n[ \t*-]*|\w\()$"
    r"|(?<!\bif )(?<!\bwhen )\b\w+ *[=:]\s*$"
)
BRINGS_IN_A_RESULT = re.compile(
    r"(?i)[-=]>|==|[→➞⇒]|\b(output|return|result|answer|give|become|yield|print|should)"
)
LOOKED_AT = 4  # values after the inputs, as the working may be shown before the result


class Value(NamedTuple):
    value: Any
    lead: str  # the text since the value before


def calls_in(text: str, name: str) -> Iterator[str]:
    """
    >>> list(calls_in("So pay(48, (1, 5)) should be 12.", "pay"))
    ['pay(48, (1, 5))']
    """
    for start in re.finditer(rf"\b{re.escape(name)}\(", text):
        rest = text[start.start() : start.start() + LONGEST]
        for end in re.finditer(r"\)", rest):
            with suppress(*UNREADABLE):
                ast.parse(rest[: end.end()])
                yield rest[: end.end()]
                break


def claims_in(text: str, count: int) -> Iterator[tuple[Args, Sequence[Any]]]:
    """Each row of so many values that reads as an input, with what may be its result.

    Only running the function shows which of them are examples.

    >>> list(claims_in('For word = "ab" and n = 2, the result is "abab".', 2))
    [(('ab', 2), ['abab'])]
    """
    values = list(_values_in(text))
    for place, first in enumerate(values):
        if BRINGS_IN_AN_INPUT.search(first.lead):
            given, after = values[place : place + count], values[place + count :][:LOOKED_AT]
            results = [one.value for one in after if BRINGS_IN_A_RESULT.search(one.lead)]
            if results and not any(BRINGS_IN_A_RESULT.search(one.lead) for one in given[1:]):
                yield tuple(one.value for one in given), results


def _values_in(text: str) -> Iterator[Value]:
    done = 0
    for start in OPENS_A_VALUE.finditer(text):
        if start.start() >= done:
            rest = text[start.start() : start.start() + LONGEST]
            is_bracketed = start[0] in "[({\"'"
            ends = [m.end() for m in CLOSES_A_VALUE.finditer(rest)] if is_bracketed else []
            for end in ends or [len(start[0])]:
                with suppress(*UNREADABLE, TypeError):
                    yield Value(ast.literal_eval(rest[:end]), text[done : start.start()])
                    done = start.start() + end
                    break
