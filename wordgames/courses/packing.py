"""Pack a lesson into a cell, so that its notebook needs no other file to check its exercises.

Notebooks that were handed out hold this form, so it is only ever added to.
"""

import base64
import json
import pickle
import re
from collections.abc import Iterable
from typing import Any

from wordgames.courses.cells import Cell
from wordgames.courses.folder import READY_READ, SHARED, Lesson

_CELL = """\
# @title Run this cell first. It sets up the checks.
from wordgames import open_lesson

open_lesson("{}")"""
_PACKED = re.compile(r'^open_lesson\("([\w+/=]+)"\)$', re.MULTILINE)


def bare(lesson: Lesson) -> Lesson:
    """Without what checking does not read: the prose, and any module that is not imported."""
    cells = []
    for cell in lesson.cells:
        explains = "solution" in cell.tags and not lesson.withheld
        if cell.kind == "code" or explains:
            cells.append(cell._replace(attachments=""))
        elif headings := re.findall(r"^#+ .*", cell.text, re.MULTILINE):
            cells.append(Cell(cell.kind, "\n".join(headings)))
    texts, shared = [lesson.checks], dict[str, str]()
    for text in texts:
        for imported in re.findall(rf"^from {SHARED}\b[^(\n]*(?:\([^)]*)?", text, re.MULTILINE):
            fresh = {n: t for n, t in lesson.shared if n in re.findall(r"\w+", imported)}
            texts += [fresh[name] for name in fresh.keys() - shared.keys()]
            shared |= fresh
    return lesson._replace(cells=tuple(cells), shared=tuple(sorted(shared.items())))


def as_installed(lessons: Iterable[Lesson]) -> dict[str, bytes]:
    """The file that gives a copy of the package these lessons as its course."""
    ready = pickle.dumps({lesson.name: bare(lesson) for lesson in lessons}, 5)
    return {f"wordgames/lessons/{READY_READ}": ready}


def opening_cell(lesson: Lesson) -> str:
    # Base 64 keeps the answers from a glance. Compression would differ from computer to computer.
    packed = base64.b64encode(json.dumps(bare(lesson)._asdict()).encode("ascii"))
    return _CELL.format(packed.decode("ascii"))


def lesson_in(cell: str) -> Lesson | None:
    found = _PACKED.search(cell)
    return unpacked(found[1]) if found else None


def unpacked(packed: str) -> Lesson:
    try:
        fields = json.loads(base64.b64decode(packed, validate=True))
        lesson = Lesson(**{name: _as_tuples(value) for name, value in fields.items()})
        return lesson._replace(cells=tuple(Cell(*cell) for cell in lesson.cells))
    except (ValueError, TypeError, AttributeError):
        raise ValueError(
            "This cell has been changed, so it cannot be read. Copy it from a fresh notebook."
        ) from None


def _as_tuples(value: Any) -> Any:
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value
