"""What an assignment adds to a handout: its terms, its helper files and its own exercises."""

import re
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from wordgames.checking.exercise import Exercise
from wordgames.checking.help_levels import GIVES
from wordgames.checking.registry import Registry
from wordgames.checking.vetting import summary
from wordgames.courses.folder import Course
from wordgames.phrases import listed
from wordgames.teach.assignment import Assignment, late_in_words, rules_in_words, when_in_words
from wordgames.teach.authoring.editions import opening
from wordgames.teach.grading.execute.workshop import helper_files, teachers_files
from wordgames.teach.grading.tables import figure
from wordgames.teach.handouts.editions import lesson_notebook
from wordgames.teach.handouts.sealing import sealed_module
from wordgames.teach.handouts.starters import blank_for, joined, pieces_of, task_of
from wordgames.teach.solved.given import Given
from wordgames.teach.terminal import CHECKS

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
    lines += conditions(assignment, _as_text)
    if assignment.help != "full":
        _before_any_check(notebook, help_code(assignment))
    notebook.cells.insert(0, new_markdown_cell("\n".join(lines), id="assignment"))
    notebook.metadata.wordgames["exercises"] = exercises


def conditions(assignment: Assignment, as_text: Callable[[str], str]) -> list[str]:
    lines = []
    if assignment.credit.one_mend_away:
        share = assignment.credit.one_mend_away
        lines.append(f"An answer that one small change would mend earns {share:.0%} of its points.")
    for name, points in assignment.by_hand.items():
        lines.append(f"Your teacher gives up to {figure(points)} more for {as_text(name)}.")
    lines += late_in_words(assignment.late)
    if assignment.help != "full":
        lines.append(f"On the work that counts, `check` shows {GIVES[assignment.help]}.")
    return lines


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


def name_for(assignment: Assignment) -> str:
    return re.sub(r"\W+", "_", assignment.title).strip("_")[:60] or "assignment"


def module_for(file: Path, assignment: Assignment) -> str:
    """That a student imports, to check the exercises of one of the teacher's files."""
    return re.sub(r"\W", "_", file.stem) + CHECKS if file in assignment.solved else file.stem


def own_notebook(
    assignment: Assignment, exercises: list[Exercise], course: Course
) -> tuple[str, NotebookNode]:
    """A name and a notebook for the exercises that no lesson sets."""
    name = name_for(assignment)
    files = dict.fromkeys(assignment.own[e.id] for e in exercises if e.id in assignment.own)
    modules = sorted(module_for(file, assignment) for file in files)
    imports = [f"import {module}" for module in modules]
    imports.append("from wordgames import check, hint, trace")
    lessons = dict.fromkeys(course.lessons[one.lesson] for one in exercises if one.lesson)
    cells = [
        *(cell for lesson in lessons for cell in opening(lesson)),
        new_code_cell("\n".join(imports)),
    ]
    for solved in (assignment.solved[file] for file in files if file in assignment.solved):
        # Each check is run at once, so it cannot wait for a helper further down.
        in_order = sorted(pieces_of(solved), key=lambda piece: piece.waits)
        for id, pieces in groupby(in_order, lambda piece: piece.exercise):
            code = joined(list(pieces)).rstrip()
            cells += _cells_for(id, "", code) if id else [new_code_cell(code)]
    for exercise in exercises:
        if assignment.own.get(exercise.id) not in assignment.solved:
            cells += _cells_for(exercise.id, task_of(exercise), blank_for(exercise, False))
    for number, cell in enumerate(cells, start=1):
        cell.id = f"cell-{number}"
    notebook = lesson_notebook(cells, name)
    with_terms(notebook, assignment, [exercise.id for exercise in exercises])
    return f"{name}.ipynb", notebook


def _cells_for(id: str, task: str, blank: str) -> list[NotebookNode]:
    return [
        new_markdown_cell(f"## `{id}`\n\n{task}".strip()),
        new_code_cell(blank, metadata={"tags": ["exercise"]}),
        new_code_cell(f"check({id})"),
    ]


def other_files(assignment: Assignment, registry: Registry) -> tuple[dict[str, bytes], list[str]]:
    """The helpers and the exercise files, and what the teacher should know of them."""
    for file in assignment.definitions:
        module = module_for(file, assignment)
        if not module.isidentifier() or (file.suffix != ".py" and not assignment.sealed):
            raise ValueError(f"Students cannot import {file.name}. Name it like my_exercises.py.")
        if any(file == place or place in file.parents for place in assignment.helpers):
            raise ValueError(f"{file} lies in a folder that students get. Move it out.")
    if assignment.solved and not assignment.sealed:
        raise ValueError("Solved homework always goes out sealed. Leave out sealed = false.")
    given = helper_files(assignment) | ({} if assignment.sealed else teachers_files(assignment))
    files = {
        "/".join(parts): file.read_bytes() for parts, file in given.items() if ".." not in parts
    }
    secret = {getattr(registry.exercises[id].reference, "__name__", id) for id in assignment.own}
    secret = secret.union(*(Given(solved).withheld for solved in assignment.solved.values()))
    notes = []
    for file in assignment.definitions:
        exercises = _defined_in(file, assignment, registry)
        notes += [sentence for exercise in exercises for sentence in summary(exercise)]
        if not assignment.sealed:
            notes.append(f"{file.name} is not sealed: students can read its answers.")
        elif exercises or file not in assignment.solved:
            name = f"{module_for(file, assignment)}.py"
            files[name] = sealed_module(file, exercises, assignment, secret).encode("utf-8")
            notes += _what_goes_out(file, name, exercises, assignment)
    return files, notes


def _what_goes_out(
    file: Path, name: str, exercises: list[Exercise], assignment: Assignment
) -> list[str]:
    notes = [f"{name} is sealed: it holds hints and results, not your code."]
    if any(one.accept for one in exercises):
        notes[0] += " The accept function goes out as it is."
    if solved := assignment.solved.get(file):
        notes.append(
            f"The docstrings of {file.name} go out, and so do the comments between its functions. "
            "Read the starter for any that give an answer away."
        )
        if given := Given(solved).helpers():
            notes.append(
                f"Students are given {listed(given)}, as written in {file.name}. To keep a helper "
                "back, begin its name with _."
            )
        if withheld := sorted(Given(solved).withheld):
            notes.append(
                f"Kept back, as part of an answer: {listed(withheld)}. To give a helper, name it "
                "in a docstring."
            )
        for module in solved.imported_from_beside():
            if not any(module.stem == helper.stem for helper in assignment.helpers):
                raise ValueError(
                    f"{file.name} imports {module.stem}, which students would lack. "
                    f'Add with = ["{module.name}"].'
                )
    return notes


def _defined_in(file: Path, assignment: Assignment, registry: Registry) -> list[Exercise]:
    """Those that are set. The rest may be next week's."""
    ids = [id for id, home in assignment.own.items() if home == file and id in assignment.points]
    return [registry.exercises[id] for id in ids]
