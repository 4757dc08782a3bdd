"""Derive the student edition of a lesson from its solutions edition.

Three marks say what students do not get:

- the lines from `### BEGIN SOLUTION` to `### END SOLUTION` become one `...`;
- a line of code that ends in `# student: CODE` becomes CODE;
- a cell tagged `solution` is dropped.

The built solutions keep the first two in their cells' metadata: see marks.py.
"""

import copy
import re

import nbformat
from nbformat import NotebookNode

from wordgames.teach.handouts.marks import BLOCK_MARKER, STUDENT_LINE, marked_source

DEFINITION = re.compile(r"^def (\w+)", re.MULTILINE)
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def tags(cell: NotebookNode) -> list[str]:
    return [tag.strip().lower() for tag in cell.metadata.get("tags", [])]


def exercises_in(cells: list[NotebookNode]) -> list[str]:
    """The last function that each exercise cell defines. Any before it are helpers."""
    defined = (DEFINITION.findall(cell.source) for cell in cells if "exercise" in tags(cell))
    return [names[-1] for names in defined if names]


def lesson_notebook(cells: list[NotebookNode], lesson: str, format: int = 1) -> NotebookNode:
    """A notebook of these cells that names its lesson, so that it is known under any file name."""
    about: dict[str, object] = {"lesson": lesson, "format": format}
    if format != 1:  # Format 1 always set the first edition's exercises, and so did not list them.
        about["exercises"] = exercises_in(cells)
    metadata = {
        "kernelspec": KERNEL,
        "language_info": {"name": "python"},
        "wordgames": about,
    }
    notebook: NotebookNode = nbformat.from_dict(
        {"nbformat": 4, "nbformat_minor": 5, "metadata": metadata, "cells": cells}
    )
    return notebook


def student_edition(solutions: NotebookNode, name: str) -> NotebookNode:
    """A new notebook with the answers taken out, and with no output, which could show one.

    `name` stands in error messages, and names the lesson unless the notebook does so itself.
    """
    cells = []
    for number, original in enumerate(solutions.cells, start=1):
        if "solution" in tags(original):
            continue
        cell = copy.deepcopy(original)
        try:
            cell.source = student_source(original)
        except ValueError as problem:
            raise ValueError(f"{name}, cell {number}: {problem}") from None
        cell.metadata.pop("wordgames", None)  # It holds the answer.
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
        if "attachments" in cell:
            cell.attachments = {
                name: picture for name, picture in cell.attachments.items() if name in cell.source
            }
        cells.append(cell)
    about = solutions.metadata.get("wordgames", {})
    return lesson_notebook(cells, about.get("lesson", name), about.get("format", 1))


def student_source(cell: NotebookNode) -> str:
    lines = re.split(r"\r\n|\r|\n", marked_source(cell))
    kept = without_solution_blocks(lines)
    if cell.cell_type == "code":
        kept = with_student_lines(kept)
    if kept == lines and "exercise" in tags(cell):
        raise ValueError(
            "this exercise would go out with its answer. "
            "Put ### BEGIN SOLUTION and ### END SOLUTION around the answer."
        )
    return "\n".join(kept)


def without_solution_blocks(lines: list[str]) -> list[str]:
    kept = []
    opened_at = 0
    for number, line in enumerate(lines, start=1):
        marker = BLOCK_MARKER.search(line)
        if marker is None:
            if not opened_at:
                kept.append(line)
        elif marker.start() > 0:
            raise ValueError(f"the marker in line {number} must stand on a line of its own.")
        elif marker["edge"].upper() == "END":
            if not opened_at:
                raise ValueError(
                    f"### END SOLUTION in line {number} has no ### BEGIN SOLUTION. "
                    "Add one above the answer."
                )
            opened_at = 0
        elif opened_at:
            break
        else:
            opened_at = number
            kept.append(line[: line.index("#")] + "...")
    if opened_at:
        raise ValueError(
            f"### BEGIN SOLUTION in line {opened_at} has no ### END SOLUTION. "
            "Add one below the answer."
        )
    return kept


def with_student_lines(lines: list[str]) -> list[str]:
    kept = []
    for line in lines:
        swap = STUDENT_LINE.match(line)
        if swap is None:
            kept.append(line)
        elif swap["code"]:
            kept.append(swap["indent"] + swap["code"])
    return kept
