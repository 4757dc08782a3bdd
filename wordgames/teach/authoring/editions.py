"""Both editions of a lesson, as its source gives them and before they are run."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from wordgames.courses.cells import Cell
from wordgames.courses.folder import INSTALLED, Course, Lesson, installed_course
from wordgames.courses.outline import outline_of
from wordgames.courses.packing import opening_cell
from wordgames.teach.authoring.signposts import with_signposts
from wordgames.teach.handouts.editions import lesson_notebook, student_edition

SOLUTIONS = "solutions"
LINK_TO_A_LESSON = re.compile(r"\[(?P<words>[^\]]+)\]\((?P<lesson>[\w-]+)\.ipynb(#[^)]*)?\)")
FOLDED = {"jupyter": {"source_hidden": True}, "cellView": "form"}  # for JupyterLab, and for Colab


def editions_of(course: Course, name: str) -> dict[Path, NotebookNode]:
    """Each file to build, with its notebook. Answers are taken out before anything is run."""
    lesson, seen = course.lessons[name], Counter[str]()
    cells = []
    for cell in with_signposts(course, name):
        # An id drawn from the text survives edits to other cells, and changes with its own.
        seen[cell.text] += 1
        cells.append(_as_built(cell, _digest(f"{seen[cell.text]}:{cell.text}"), course))
    first_code = next((n for n, cell in enumerate(cells) if cell.cell_type == "code"), 0)
    cells[first_code:first_code] = opening(lesson)
    solved = lesson_notebook(cells, name)
    editions = {
        course.folder / f"{name}.ipynb": student_edition(solved, name),
        course.folder / SOLUTIONS / f"{name}.ipynb": solved,
    }
    for notebook in editions.values():
        if course.folder != INSTALLED:  # the package knows only its own course
            notebook.metadata.wordgames["course"] = outline_of(course).as_data()
        notebook.metadata.wordgames["built"] = text_digest(notebook)
    return editions


def opening(lesson: Lesson) -> list[NotebookNode]:
    """A cell that holds the lesson's checks, unless each student's copy of the package does."""
    if lesson == installed_course().lessons.get(lesson.name):
        return []
    id = f"open-{_digest(lesson.name)}"
    return [nbformat.v4.new_code_cell(opening_cell(lesson), id=id, metadata=FOLDED)]


def text_digest(notebook: NotebookNode) -> str:
    return _digest(json.dumps([cell.source for cell in notebook.cells if cell.source.strip()]))


def built_solutions(course: Course, names: Iterable[str]) -> list[Path]:
    """Their files, once both editions are known to be what the source would give."""
    files = []
    for name in names:
        for file, planned in editions_of(course, name).items():
            if not _is_as_planned(stored_notebook(file), planned):
                raise ValueError(
                    f"{file} is missing, or differs from its source. "
                    f'Run wordgames build "{course.folder}" first.'
                )
        files.append(course.folder / SOLUTIONS / f"{name}.ipynb")
    return files


def _is_as_planned(stored: NotebookNode | None, planned: NotebookNode) -> bool:
    if stored is None or text_digest(stored) != text_digest(planned):
        return False
    outlines = [one.metadata.get("wordgames", {}).get("course") for one in (stored, planned)]
    return bool(outlines[0] == outlines[1])


def stored_notebook(file: Path) -> NotebookNode | None:
    try:
        notebook: NotebookNode = nbformat.v4.reads(file.read_text(encoding="utf-8"))
    except (OSError, ValueError, AttributeError, TypeError):
        return None
    return notebook


def _as_built(cell: Cell, id: str, course: Course) -> NotebookNode:
    tags = [*cell.tags, "nbval-ignore-output"] if "timing" in cell.tags else list(cell.tags)
    metadata: dict[str, object] = {"tags": tags} if tags else {}
    built: NotebookNode
    if cell.kind == "markdown":
        text = LINK_TO_A_LESSON.sub(
            lambda link: link[0] if link["lesson"] in course.lessons else link["words"], cell.text
        )
        pictures = {"attachments": json.loads(cell.attachments)} if cell.attachments else {}
        built = nbformat.v4.new_markdown_cell(text, id=id, metadata=metadata, **pictures)
    else:
        if cell.solved != cell.text:
            metadata["wordgames"] = {"marked": cell.text}
        built = nbformat.v4.new_code_cell(cell.solved, id=id, metadata=metadata)
    return built


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]
