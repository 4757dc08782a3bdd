"""Copy lessons to a folder, never overwriting a file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import nbformat

from wordgames.course import NOTEBOOKS
from wordgames.phrases import listed
from wordgames.teach import lesson_files
from wordgames.teach.editions import student_edition
from wordgames.teach.nbgrader_export import mark_for_nbgrader


class Handout(NamedTuple):
    files: dict[str, bytes]  # by their paths within the folder
    notes: list[str]  # for the teacher


def handout_files(
    lessons: Sequence[str] = (),
    solutions: bool = False,
    edited: Path | None = None,
    nbgrader: bool = False,
) -> Handout:
    """Prepare everything first, so that one broken notebook leaves no half-filled folder."""
    if nbgrader and solutions:
        raise ValueError("An nbgrader source holds the solutions already. Leave out --solutions.")
    if edited and (edited / "solutions").is_dir():
        edited = edited / "solutions"
    originals = lesson_files.choose(
        lesson_files.notebooks_in(edited or NOTEBOOKS / "solutions"), lessons
    )
    files, notes = handout = Handout({}, [])
    for original in originals:
        name = f"{original.stem}.ipynb"
        if edited or nbgrader:
            solved = lesson_files.read_lesson(original)
            edition = student_edition(solved, original.name)
            if [cell.source for cell in edition.cells] == [cell.source for cell in solved.cells]:
                notes.append(f"Nothing in {name} is marked as a solution: students get all of it.")
            if nbgrader:
                mark_for_nbgrader(edition, solved)
            files[name] = (nbformat.writes(edition) + "\n").encode("utf-8")
        else:
            files[name] = (NOTEBOOKS / name).read_bytes()
        if solutions:
            files[f"solutions/{name}"] = original.read_bytes()
    return handout


def hand_out(folder: Path, *choices: Any, **options: Any) -> str:
    """Write the lessons that `handout_files` chooses, and return a summary to print."""
    return write_handout(folder, handout_files(*choices, **options))


def write_handout(folder: Path, handout: Handout) -> str:
    files = handout.files
    written = [name for name, content in files.items() if write_new(folder / name, content)]
    summary = f"Wrote {len(written)} of {len(files)} notebooks to {folder}."
    if len(written) < len(files):
        summary += f" Kept the {len(files) - len(written)} already there."
    if different := [name for name in files if (folder / name).read_bytes() != files[name]]:
        summary += f"\nYour work is kept as you saved it, in {listed(different)}."
    return "\n".join([summary, *handout.notes])


def write_new(path: Path, content: bytes) -> bool:
    """Write the file unless it exists, and say whether it was written."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise ValueError(f"{path.parent} is a file. Name a folder for the lessons.") from None
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()  # Half a lesson would be kept for ever as the learner's own work.
        raise
    return True
