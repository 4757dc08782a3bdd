"""Derive the student edition of a lesson from its solutions edition."""

import copy
import re

import nbformat
from nbformat import NotebookNode

from wordgames.courses import marks

DEFINITION = re.compile(r"^(?:def|class) (\w+)", re.MULTILINE)
FORMAT = 2
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def tags(cell: NotebookNode) -> list[str]:
    return [tag.strip().lower() for tag in cell.metadata.get("tags", [])]


def exercises_in(cells: list[NotebookNode]) -> list[str]:
    """The last function that each exercise cell defines. Any before it are helpers."""
    defined = (DEFINITION.findall(cell.source) for cell in cells if "exercise" in tags(cell))
    return [names[-1] for names in defined if names]


def lesson_notebook(cells: list[NotebookNode], lesson: str) -> NotebookNode:
    """A notebook of these cells that names its lesson, so that it is known under any file name."""
    about: dict[str, object] = {"lesson": lesson, "format": FORMAT}
    if exercises := exercises_in(cells):
        about["exercises"] = exercises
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
    edition = lesson_notebook(cells, about.get("lesson", name))
    if "course" in about:
        edition.metadata.wordgames["course"] = about["course"]
    return edition


def student_source(cell: NotebookNode) -> str:
    is_code, is_exercise = cell.cell_type == "code", "exercise" in tags(cell)
    return marks.for_students(marked_source(cell), is_code, is_exercise)


def marked_source(cell: NotebookNode) -> str:
    return marks.put_back(cell.source, cell.metadata.get("wordgames", {}).get("marked", ""))
