"""Copy lessons to a folder, never overwriting a file."""

from collections.abc import Sequence
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from wordgames.course import NOTEBOOKS
from wordgames.teach import lesson_files
from wordgames.teach.editions import student_edition
from wordgames.teach.nbgrader_export import mark_for_nbgrader


def hand_out(
    folder: Path,
    lessons: Sequence[str] = (),
    solutions: bool = False,
    edited: Path | None = None,
    nbgrader: bool = False,
) -> str:
    """Write the chosen lessons to the folder, and return a summary to print."""
    if nbgrader and solutions:
        raise ValueError("An nbgrader source holds the solutions already. Leave out --solutions.")
    if edited and (edited / "solutions").is_dir():
        edited = edited / "solutions"
    originals = lesson_files.choose(
        lesson_files.notebooks_in(edited or NOTEBOOKS / "solutions"), lessons
    )

    # Everything is prepared first, so that one broken notebook leaves no half-filled folder.
    files: dict[str, bytes] = {}
    notes = []
    for original in originals:
        name = f"{original.stem}.ipynb"
        if edited or nbgrader:
            files[name], note = derive(original, nbgrader)
            notes += note
        else:
            files[name] = (NOTEBOOKS / name).read_bytes()
        if solutions:
            files[f"solutions/{name}"] = original.read_bytes()

    written = [name for name, content in files.items() if write_new(folder / name, content)]
    different = [name for name in files if (folder / name).read_bytes() != files[name]]
    summary = [f"Wrote {len(written)} of {len(files)} notebooks to {folder}."]
    if len(written) < len(files):
        summary.append(f"Kept the {len(files) - len(written)} already there.")
    if different:
        notes.append(
            f"These differ from a fresh copy: {', '.join(different)}. "
            "To get one, rename or delete the file and run this again."
        )
    return "\n".join([" ".join(summary), *notes])


def derive(original: Path, nbgrader: bool) -> tuple[bytes, list[str]]:
    """The file to hand out for a solutions notebook, and anything its teacher should know."""
    solved = lesson_files.read_lesson(original)
    edition = student_edition(solved, original.name)
    notes = []
    if sources(edition) == sources(solved):
        notes.append(f"Nothing in {original.name} is marked as a solution: students get all of it.")
    if nbgrader:
        mark_for_nbgrader(edition, solved)
    return (nbformat.writes(edition) + "\n").encode("utf-8"), notes


def sources(notebook: NotebookNode) -> list[list[str]]:
    return [cell.source.splitlines() for cell in notebook.cells]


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
