"""Tell which lesson a notebook is, in which edition, and what that edition handed out."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from wordgames.checking.registry import Registry
from wordgames.course import NOTEBOOKS
from wordgames.teach.grading.execute.dependencies import IMPORTS
from wordgames.teach.grading.execute.statements import Statement, statements_of
from wordgames.teach.handouts.lesson_files import first_edition
from wordgames.teach.reading import Document, read_document

SURELY_A_LESSON = 5  # statements in common with it


class Edition(NamedTuple):
    lesson: str
    exercises: tuple[str, ...]  # those that it sets
    statements: frozenset[str] = frozenset()  # the fingerprints of its own code
    functions: frozenset[str] = frozenset()  # the names that its own code gives to functions

    def shares(self, statements: list[Statement]) -> int:
        telling = {s.fingerprint for s in statements if not isinstance(s.node, IMPORTS)}
        return len(telling & self.statements)


def editions_of(
    document: Document, statements: list[Statement], registry: Registry
) -> tuple[Edition, ...]:
    """Usually one. There are several if lessons were pasted into one notebook."""
    text = "\n".join(cell["source"] for cell in document.every_cell)
    titles = re.findall(r"(?m)^[# ]*(\d\d[a-z]?) · ", text)
    closings = dict(re.findall(r"""(?m)^progress\(["'](\w+)["'](, edition=\d+)?\)""", text))
    claimed = [*titles, *closings, document.metadata.get("lesson")]

    def edition(lesson: str) -> Edition:
        metadata = document.metadata if document.metadata.get("lesson") == lesson else {}
        today = _today(lesson, registry.lessons[lesson])
        if lesson not in registry.first_edition:
            return _as_listed(today, metadata, registry)
        first = _first(lesson, registry.first_edition[lesson])
        if metadata:
            is_today = metadata.get("format", 1) != 1
        elif lesson in closings:
            is_today = bool(closings[lesson])
        else:
            is_today = today.shares(statements) > first.shares(statements)
        return _as_listed(today if is_today else first, metadata, registry)

    defined = {name for statement in statements for name in statement.binds}
    named = [edition(n) for n in registry.lessons if n in claimed or n.split("_")[0] in claimed]
    if worked_on := [one for one in named if defined.intersection(one.exercises)]:
        return tuple(worked_on)
    # It has lost its title, or it is last week's notebook with this week's cells pasted in.
    for one in sorted(map(edition, registry.lessons), key=lambda one: -one.shares(statements)):
        enough = 1 if defined.intersection(one.exercises) else SURELY_A_LESSON
        if one.shares(statements) >= enough:
            return (one,)
    return tuple(named)


def _as_listed(edition: Edition, metadata: dict[str, Any], registry: Registry) -> Edition:
    """A notebook's own list of exercises outranks the course's: its teacher may have cut one."""
    listed = metadata.get("exercises")
    if not isinstance(listed, list):
        return edition
    known = [name for name in map(str, listed) if name in registry.exercises]
    return edition._replace(exercises=tuple(known))


@cache
def _today(lesson: str, exercises: tuple[str, ...]) -> Edition:
    file = NOTEBOOKS / f"{lesson}.ipynb"
    return read_edition(file, exercises) if file.exists() else Edition(lesson, exercises)


@cache
def _first(lesson: str, exercises: tuple[str, ...]) -> Edition:
    kept = first_edition()[lesson]
    statements, functions = kept["statements"].split(), kept["functions"].split()
    return Edition(lesson, exercises, frozenset(statements), frozenset(functions))


def read_edition(file: Path, exercises: tuple[str, ...] = ()) -> Edition:
    statements = statements_of(read_document(file.name, file).cells)
    return Edition(
        file.stem,
        exercises,
        frozenset(statement.fingerprint for statement in statements if statement.code),
        frozenset(name for statement in statements for name in statement.functions),
    )
