"""Tell which lesson a notebook is, in which edition, and what that edition handed out."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from wordgames.checking.registry import HandedOut, Registry
from wordgames.migrations.notebooks import released, todays_metadata
from wordgames.teach.grading.execute.dependencies import IMPORTS
from wordgames.teach.grading.execute.statements import TopStatement, statements_of
from wordgames.teach.reading import Document

SURELY_A_LESSON = 5  # statements in common with it


class Edition(NamedTuple):
    lesson: str
    exercises: tuple[str, ...]  # those that it sets
    statements: frozenset[str] = frozenset()  # the fingerprints of its own code
    functions: frozenset[str] = frozenset()  # the names that its own code gives to functions

    def shares(self, statements: list[TopStatement]) -> int:
        telling = {s.fingerprint for s in statements if not isinstance(s.node, IMPORTS)}
        return len(telling & self.statements)


def editions_of(
    document: Document, statements: list[TopStatement], registry: Registry
) -> tuple[Edition, ...]:
    """Usually one. There are several if lessons were pasted into one notebook."""
    text = "\n".join(cell["source"] for cell in document.every_cell)
    headings = {line.strip("# ") for line in text.splitlines()}
    closings = re.findall(r"""(?m)^progress\(["'](\w+)["']""", text)
    defined = {name for statement in statements for name in statement.binds}
    about = todays_metadata(document.metadata)

    def edition(lesson: str) -> Edition:
        """Of those that set what it lists, the one that it has most in common with."""
        today = _today(lesson, registry.lessons[lesson], registry.handed_out[lesson])
        earlier = (
            Edition(lesson, e.exercises, e.statements, e.functions)
            for e in released(lesson).values()
        )
        listed = about.get("exercises") if about.get("lesson") == lesson else None

        def fit(one: Edition) -> tuple[bool, int, int]:
            lacking = len(set(one.exercises) - defined)
            return [*one.exercises] == listed, one.shares(statements), -lacking

        return _as_listed(max([today, *earlier], key=fit), listed, registry)

    def is_claimed(lesson: str) -> bool:
        return (
            lesson in (*closings, about.get("lesson"))
            or registry.handed_out[lesson].title in headings
        )

    named = list(map(edition, filter(is_claimed, registry.lessons)))
    if worked_on := [one for one in named if defined.intersection(one.exercises)]:
        return tuple(worked_on)
    # It has lost its title, or it is last week's notebook with this week's cells pasted in.
    for one in sorted(map(edition, registry.lessons), key=lambda one: -one.shares(statements)):
        enough = 1 if defined.intersection(one.exercises) else SURELY_A_LESSON
        if one.shares(statements) >= enough:
            return (one,)
    return tuple(named)


def _as_listed(edition: Edition, listed: Any, registry: Registry) -> Edition:
    """A notebook's own list of exercises outranks the course's: its teacher may have cut one."""
    if not isinstance(listed, list):
        return edition
    known = [name for name in map(str, listed) if name in registry.exercises]
    return edition._replace(exercises=tuple(known))


@cache
def _today(lesson: str, exercises: tuple[str, ...], handed_out: HandedOut) -> Edition:
    return as_edition(lesson, exercises, handed_out.code)


def as_edition(lesson: str, exercises: tuple[str, ...], code: Iterable[str]) -> Edition:
    statements = statements_of({f"cell {place}": cell for place, cell in enumerate(code)})
    return Edition(
        lesson,
        exercises,
        frozenset(statement.fingerprint for statement in statements if statement.code),
        frozenset(name for statement in statements for name in statement.functions),
    )
