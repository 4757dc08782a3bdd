"""What a certain fault is, and how its message speaks of code and values."""

import ast
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from wordgames.checking.tutor.code import Change, Code
from wordgames.checking.tutor.observe import kind_of
from wordgames.phrases import brief, clipped

NOUNS = {"truth": "True or False", "number": "a number", "text": "a string", "list": "a list"}
NOUNS |= {"tuple": "a tuple", "dict": "a dictionary", "set": "a set", "function": "a function"}
NOUNS |= {"lazy": "an iterator", "none": "no value at all", "other": "an object"}


class Certain(NamedTuple):
    """Something that is wrong whatever the exercise, and that the code or its run proves."""

    id: str
    node: ast.AST
    message: str
    question: str
    fixes: Iterable[Change] = ()  # each with the chance that it is the one
    more_nodes: Sequence[ast.AST] = ()
    run: int | None = None  # of a crash, the probe that ended in it
    is_a_symptom: bool = False  # it shows here, but its cause may be on another line


def quoted(node: ast.AST, code: Code) -> str:
    return f"`{clipped(code.text(node).splitlines()[0], 60)}`"


def described(value: Any) -> str:
    """
    >>> described([1]), described(None), described(True)
    ('a list, [1]', 'None', 'True')
    """
    kind = kind_of(value)
    if kind in ("none", "truth"):
        return str(value)
    return NOUNS[kind] if kind in ("function", "lazy") else f"{NOUNS[kind]}, {brief(value, 40)}"


def said_to_be(node: ast.AST, value: Any, code: Code) -> str:
    is_written_out = isinstance(node, ast.Constant) or code.text(node) == repr(value)
    return (
        f"{quoted(node, code)} is {NOUNS[kind_of(value)] if is_written_out else described(value)}"
    )


def likely(changes: Iterable[Change], factor: float) -> list[Change]:
    return [change._replace(odds=factor * change.odds) for change in changes]
