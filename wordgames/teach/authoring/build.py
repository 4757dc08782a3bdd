"""`wordgames build`: test a course, and make its editions and pages or find them out of date."""

import difflib
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import nbformat
from nbformat import NotebookNode

from wordgames.courses.folder import Course, read_course
from wordgames.teach.authoring import faults, pages, running
from wordgames.teach.authoring.editions import SOLUTIONS, editions_of, stored_notebook, text_digest
from wordgames.teach.authoring.leaks import answers_on_show
from wordgames.teach.handouts.lesson_files import choose

Editions = dict[Path, NotebookNode]


class Built(NamedTuple):
    subject: str
    faults: list[str]

    def __str__(self) -> str:
        verdict = "FAILED" if self.faults else "ok"
        lines = [f"  - {fault}".replace("\n", "\n    ") for fault in self.faults]
        return "\n".join([f"{self.subject}: {verdict}", *lines])


def build(
    folder: Path, lessons: Sequence[str] = (), check: bool = False, refresh: bool = False
) -> Iterator[Built]:
    """A result for each lesson in turn, and one for the course. With `check`, write nothing."""
    course = read_course(folder)
    names = [file.stem for file in choose([Path(f"{n}.ipynb") for n in course.lessons], lessons)]
    with ThreadPoolExecutor(max_workers=2) as kernels:
        runs = {name: kernels.submit(_run, course, name) for name in names}
        try:
            for name, run in runs.items():
                yield Built(name, _finish(course, name, *run.result(), check, refresh))
        finally:
            kernels.shutdown(cancel_futures=True)
    yield Built("The course", [*faults.in_course(course), *pages.update(course, check)])


def _run(course: Course, name: str) -> tuple[Editions, list[str]]:
    if found := list(faults.in_cells(course, name)):
        return {}, found
    student, solved = editions = editions_of(course, name)
    for file, words in [(solved, "the solutions"), (student, "the students' edition")]:
        if found := running.execute(editions[file]):
            return editions, [f"In {words}, {complaint}" for complaint in found[:3]]
    running.hold_back_answers(editions[student])
    return editions, list(answers_on_show(course.lessons[name], editions[student]))


def _finish(
    course: Course, name: str, editions: Editions, found: list[str], check: bool, refresh: bool
) -> list[str]:
    """A lesson with a fault is not written, so it cannot be handed out."""
    if not editions:
        return found
    # An error in a notebook often comes from checks.py, whose own fault is the clearer.
    found = list(faults.in_checks(course, name)) or found or list(faults.in_exercises(course, name))
    if found:
        return found
    stored = (_store(one, file, course, check, refresh) for file, one in editions.items())
    return [fault for faults_of_one in stored for fault in faults_of_one]


def _store(
    notebook: NotebookNode, file: Path, course: Course, check: bool, refresh: bool
) -> list[str]:
    stored, shown = stored_notebook(file), file.relative_to(course.folder).as_posix()
    built = stored and stored.metadata.get("wordgames", {}).get("built")
    if file.exists() and not (stored and built == text_digest(stored)):
        return [
            f"{shown} has been edited, and building would lose that. Make your change in "
            f"{course.source_of(file.stem)}, then delete {shown}."
        ]
    running.settle(notebook, None if refresh else stored)
    text = nbformat.writes(notebook) + "\n"
    if not check:
        (course.folder / SOLUTIONS).mkdir(exist_ok=True)
        file.write_text(text, encoding="utf-8", newline="\n")
        return []
    if not stored:
        return [f"{shown} has not been built. Run wordgames build."]
    before, after = running.comparable(file.read_text(encoding="utf-8")), running.comparable(text)
    changes = [line.rstrip()[:120] for line in difflib.unified_diff(before, after, n=0)][2:14]
    return (
        ["\n".join([f"{shown} is out of date. Run wordgames build.", *changes])] if changes else []
    )
