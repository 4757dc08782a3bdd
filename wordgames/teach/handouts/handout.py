"""Choose the files that students get."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import nbformat
from nbformat import NotebookNode

from wordgames.checking.registry import Registry
from wordgames.courses.folder import Course, course_in
from wordgames.courses.loading import new_registry
from wordgames.teach.assignment import Assignment, read_assignment
from wordgames.teach.authoring.editions import built_solutions
from wordgames.teach.handouts import lesson_files
from wordgames.teach.handouts.editions import DEFINITION, student_edition
from wordgames.teach.handouts.folder import Folder, write_files
from wordgames.teach.handouts.nbgrader_export import mark_for_nbgrader


class Handout(NamedTuple):
    files: dict[str, bytes]  # by their paths within the folder
    notes: list[str]  # for the teacher
    assignment: str = ""  # the name of the file that set it


def handout_files(
    lessons: Sequence[str] = (),
    solutions: bool = False,
    edited: Path | None = None,
    nbgrader: bool = False,
    assignment: Path | None = None,
    course: Path | None = None,
    script: bool = False,
) -> Handout:
    """Prepare everything first, so that one broken notebook leaves no half-filled folder."""
    if nbgrader and solutions:
        raise ValueError("An nbgrader source holds the solutions already. Leave out --solutions.")
    if script and assignment is None:
        raise ValueError("--script hands out an assignment. Add --assignment FILE.")
    if assignment is None:
        originals = _originals(lessons, edited, course_in(course))
        return _lessons(originals, solutions, bool(edited), nbgrader)
    if nbgrader:
        raise ValueError("nbgrader keeps its own points. Leave out --assignment or --nbgrader.")
    registry = new_registry()
    set_work = read_assignment(assignment, registry, course=course)
    set_work = replace(set_work, lessons=(*set_work.lessons, *lessons))
    set_work = replace(set_work, edited=edited or set_work.edited)
    handout = _assignment(set_work, registry, solutions, script)
    return handout._replace(assignment=assignment.name)


def _originals(lessons: Sequence[str], edited: Path | None, course: Course) -> list[Path]:
    """The solutions, from which the students' editions were or will be made."""
    if edited is None:
        chosen = lesson_files.choose([Path(f"{name}.ipynb") for name in course.lessons], lessons)
        return built_solutions(course, (file.stem for file in chosen))
    if (edited / "solutions").is_dir():
        edited = edited / "solutions"
    return lesson_files.choose(lesson_files.notebooks_in(edited), lessons)


def _lessons(originals: list[Path], solutions: bool, edited: bool, nbgrader: bool) -> Handout:
    files, notes, _ = handout = Handout({}, [])
    for original in originals:
        name = f"{original.stem}.ipynb"
        if edited or nbgrader:
            solved = lesson_files.read_lesson(original)
            edition = student_edition(solved, original.name)
            if [cell.source for cell in edition.cells] == [cell.source for cell in solved.cells]:
                notes.append(f"Nothing in {name} is marked as a solution: students get all of it.")
            if nbgrader:
                mark_for_nbgrader(edition, solved)
            files[name] = _as_file(edition)
        else:
            files[name] = (original.parents[1] / name).read_bytes()
        if solutions:
            files[f"solutions/{name}"] = original.read_bytes()
    if any(b"import open_lesson" in content for content in files.values()):
        notes.append("A notebook's first cell of code holds your solutions: encoded, not secret.")
    return handout


def _assignment(
    assignment: Assignment, registry: Registry, solutions: bool, script: bool
) -> Handout:
    # Imported late, so that `start` does not wait for the grader.
    from wordgames.teach.grading.report.doubts import too_few_inputs
    from wordgames.teach.handouts.scripts import with_starters
    from wordgames.teach.handouts.set_work import other_files, own_notebook, with_terms

    lessons = list(assignment.lessons)
    if not lessons and not assignment.edited and not script:
        ours = assignment.points.keys() - assignment.own.keys()
        lessons = [name for name, ids in registry.lessons.items() if ours.intersection(ids)]
    course, originals = course_in(assignment.course), []
    if lessons or assignment.edited:
        originals = _originals(lessons, assignment.edited, course)
    files, notes, _ = handout = _lessons(originals, solutions, bool(assignment.edited), False)
    notebooks = {n: nbformat.reads(file.decode(), 4) for n, file in files.items() if "/" not in n}
    listed_in = {n: one.metadata.wordgames.get("exercises", []) for n, one in notebooks.items()}
    if not assignment.points:
        ids = [*(id for ids in listed_in.values() for id in ids), *assignment.own]
        assignment = replace(assignment, points=dict.fromkeys(ids, 1))
    if not assignment.points:
        raise ValueError("The assignment sets nothing. Give it [points], lessons or define.")
    left = dict(assignment.points)
    for name, notebook in notebooks.items():
        defined = {id for cell in notebook.cells for id in DEFINITION.findall(cell.source)}
        own = {id for id, file in assignment.own.items() if file not in assignment.solved}
        # A lesson's exercise is another problem than the teacher's own of the same name.
        found = set(listed_in[name]) - assignment.own.keys() | (defined & own)
        if not assignment.edited:
            found -= own.intersection(listed_in[name])
        here = [id for id in left if id in found]
        left = {id: points for id, points in left.items() if id not in here}
        with_terms(notebook, assignment, here)
        files[name] = _as_file(notebook)
    others = [registry.exercises[id] for id in left]
    if others and not script:
        name, notebook = own_notebook(assignment, others, course)
        files[name if name not in files else f"own_{name}"] = _as_file(notebook)
    more_files, more_notes = other_files(assignment, registry)
    files.update(with_starters(more_files, assignment, others, course) if script else more_files)
    if solutions:
        files |= {f"solutions/{file.name}": file.read_bytes() for file in assignment.solved}
    notes += [*more_notes, *too_few_inputs(assignment, registry)]
    return handout


def _as_file(notebook: NotebookNode) -> bytes:
    return f"{nbformat.writes(notebook)}\n".encode()


def hand_out(folder: Path, *choices: Any, **options: Any) -> str:
    """Write the lessons that `handout_files` chooses, and return a summary to print."""
    return write_handout(folder, handout_files(*choices, **options))


def write_handout(folder: Path, handout: Handout, update: bool = False) -> str:
    done = write_files(Folder(folder, handout.assignment), handout.files, update)
    return "\n".join([*done, *handout.notes])
