"""What an assignment adds to a handout: its terms, its helper files and its own exercises."""

import inspect
import re
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from wordgames.checking.exercise import Exercise
from wordgames.checking.help_levels import GIVES
from wordgames.checking.registry import Registry
from wordgames.courses.folder import Course
from wordgames.teach.assignment import Assignment, late_in_words, rules_in_words, when_in_words
from wordgames.teach.authoring.editions import opening
from wordgames.teach.grading.execute.workshop import helper_files, teachers_files
from wordgames.teach.grading.tables import figure
from wordgames.teach.handouts.editions import lesson_notebook
from wordgames.teach.handouts.sealing import sealed_module

IMPORTS_THE_KIT = re.compile(r"^(from|import) wordgames\b(?!.*open_lesson)", re.MULTILINE)


def with_terms(notebook: NotebookNode, assignment: Assignment, exercises: list[str]) -> None:
    """Say at the top which of the notebook's exercises count, and list them in its metadata."""
    lines = [f"**{_as_text(assignment.title)}**"]
    if assignment.due:
        lines[0] += f" is due at {when_in_words(assignment.due)}."
    if exercises:
        lines += ["", "| exercise | points | rules |", "|---|---|---|"]
    for id in exercises:
        rules = "; ".join(rules_in_words(assignment, id))
        lines.append(f"| `{id}` | {figure(assignment.points[id])} | {rules} |")
    lines += ["", "Anything else in this notebook is practice, and earns no points."]
    if assignment.credit.one_mend_away:
        share = assignment.credit.one_mend_away
        lines.append(f"An answer that one small change would mend earns {share:.0%} of its points.")
    for name, points in assignment.by_hand.items():
        lines.append(f"Your teacher gives up to {figure(points)} more for {_as_text(name)}.")
    lines += late_in_words(assignment.late)
    if assignment.help != "full":
        lines.append(f"On the work that counts, `check` shows {GIVES[assignment.help]}.")
        _before_any_check(notebook, help_code(assignment))
    notebook.cells.insert(0, new_markdown_cell("\n".join(lines), id="assignment"))
    notebook.metadata.wordgames["exercises"] = exercises


def help_code(assignment: Assignment) -> str:
    arguments = ", ".join(f'"{word}"' for word in (assignment.help, *assignment.points))
    return f"from wordgames import limit_help\n\nlimit_help({arguments})"


def _before_any_check(notebook: NotebookNode, code: str) -> None:
    """In the cell that imports `check`, as a cell of its own could be passed over by accident."""
    for cell in notebook.cells:
        if cell.cell_type == "code" and (found := IMPORTS_THE_KIT.search(cell.source)):
            cell.source = f"{cell.source[: found.start()]}{code}\n\n{cell.source[found.start() :]}"
            return


def _as_text(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|$&~])", r"\\\1", " ".join(text.split()))


def own_notebook(
    assignment: Assignment, exercises: list[Exercise], course: Course
) -> tuple[str, NotebookNode]:
    """A name and a notebook for the exercises that no lesson sets."""
    name = re.sub(r"\W+", "_", assignment.title).strip("_")[:60] or "assignment"
    modules = sorted({assignment.own[e.id].stem for e in exercises if e.id in assignment.own})
    imports = [*(f"import {module}" for module in modules), "from wordgames import check, hint"]
    lessons = dict.fromkeys(course.lessons[one.lesson] for one in exercises if one.lesson)
    cells = [
        *(cell for lesson in lessons for cell in opening(lesson)),
        new_code_cell("\n".join(imports)),
    ]
    for exercise in exercises:
        task = (
            inspect.getdoc(exercise.solution or exercise.reference)
            or "Your teacher will say what it is to do."
        )
        parameters = inspect.signature(exercise.solution or exercise.reference).parameters.values()
        names = [one.name for one in parameters if one.kind != one.KEYWORD_ONLY]
        stub = f"def {exercise.id}({', '.join(names)}):\n    ..."
        cells += [
            new_markdown_cell(f"## `{exercise.id}`\n\n{task}"),
            new_code_cell(stub, metadata={"tags": ["exercise"]}),
            new_code_cell(f"check({exercise.id})"),
        ]
    for number, cell in enumerate(cells, start=1):
        cell.id = f"cell-{number}"
    notebook = lesson_notebook(cells, name)
    with_terms(notebook, assignment, [exercise.id for exercise in exercises])
    return f"{name}.ipynb", notebook


def other_files(assignment: Assignment, registry: Registry) -> tuple[dict[str, bytes], list[str]]:
    """The helpers and the exercise files, and what the teacher should know of them."""
    for file in assignment.definitions:
        if not file.stem.isidentifier() or (file.suffix != ".py" and not assignment.sealed):
            raise ValueError(f"Students cannot import {file.name}. Name it like my_exercises.py.")
        if any(folder in file.parents for folder in assignment.helpers):
            raise ValueError(f"{file} lies in a folder that students get. Move it out.")
    given = helper_files(assignment) | ({} if assignment.sealed else teachers_files(assignment))
    files = {
        "/".join(parts): file.read_bytes() for parts, file in given.items() if ".." not in parts
    }
    notes = []
    for file in assignment.definitions:
        exercises = _defined_in(file, assignment, registry)
        if not assignment.sealed:
            notes.append(f"{file.name} is not sealed: students can read its answers.")
            continue
        files[f"{file.stem}.py"] = sealed_module(file, exercises, assignment.helpers)
        code = " The accept function goes out as it is." * any(one.accept for one in exercises)
        notes.append(f"{file.stem}.py is sealed: it holds hints and results, not your code.{code}")
    return files, notes


def _defined_in(file: Path, assignment: Assignment, registry: Registry) -> list[Exercise]:
    """Those that are set. The rest may be next week's."""
    ids = [id for id, home in assignment.own.items() if home == file and id in assignment.points]
    return [registry.exercises[id] for id in ids]
