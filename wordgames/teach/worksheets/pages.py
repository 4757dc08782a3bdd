"""Write the worksheets and their answer key as two pages made for printing."""

import secrets
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from jinja2 import ChoiceLoader, PackageLoader, Template

from wordgames import solvers
from wordgames.checking.registry import Registry, unknown
from wordgames.courses.loading import new_registry
from wordgames.phrases import counted, listed
from wordgames.show.paper import puzzles, tree
from wordgames.show.paper.traces import Tracing, tracing
from wordgames.teach.assignment import Assignment, read_assignment, settled
from wordgames.teach.templating import environment

MAX_STUDENTS = 1_000
LONGEST_TITLE = 80


Problem = Tracing | str  # or the name of a puzzle


def write_worksheets(
    out: Path,
    *,
    students: int,
    seed: int | None = None,
    kinds: Sequence[str] = (),
    title: str = "",
    definitions: Sequence[Path] = (),
    assignment: Path | None = None,
    course: Path | None = None,
) -> str:
    """Write a different sheet for each student, and the key, into `out`. Returns a summary."""
    if not 1 <= students <= MAX_STUDENTS:
        raise ValueError(f"--students must be from 1 to {MAX_STUDENTS:,}, not {students}.")
    if len(title) > LONGEST_TITLE:
        raise ValueError(f"--title has {len(title)} characters. Give {LONGEST_TITLE} at most.")
    if out.is_file():
        raise ValueError(f"{out} is a file: give --out a folder.")
    sheets_file, key_file = out / "worksheets.html", out / "answer-key.html"
    for file in (sheets_file, key_file):
        if file.exists():
            raise ValueError(f"{file} already exists: move it, or choose another --out folder.")
    if seed is None:  # whoever knows the seed can print the key
        seed = secrets.randbelow(10**9)

    registry = new_registry()
    names = list(dict.fromkeys(name for one in kinds for name in one.replace(",", " ").split()))
    own = _teachers_exercises(registry, names, definitions, assignment, course)
    problems, notes = _problems(names, own, registry, students, seed)
    has_puzzles = any(isinstance(problem, str) for problem in problems)
    dealt = list(islice(puzzles.deal_sheets(seed), students)) if has_puzzles else []

    shown = {"problems": problems, "dealt": dealt, "students": students, "title": title}
    shown |= {"solvers": solvers, "puzzles": puzzles, "page_width": tree.WIDTH, "seed": seed}
    out.mkdir(parents=True, exist_ok=True)
    for file, is_key in ((sheets_file, False), (key_file, True)):
        file.write_text(_template().render(shown, is_key=is_key), encoding="utf-8")
    wrote = f"Wrote {counted(students, 'sheet')} to {sheets_file} and the answers to {key_file}."
    return "\n".join([wrote, *notes, "Open them in a browser and print."])


def _teachers_exercises(
    registry: Registry,
    names: list[str],
    definitions: Sequence[Path],
    file: Path | None,
    course: Path | None,
) -> list[str] | None:
    """Load what the teacher named, and give the exercises that it sets, or None if nothing was."""
    asked = [name for name in names if name.lower() not in puzzles.KINDS]
    added: dict[str, Any] = {"course": course, "definitions": definitions, "exercises": asked}
    if file:
        work = read_assignment(file, registry, **added)
    elif definitions or course:
        work = settled(Assignment(), registry, **added)
    else:
        return None
    return list(work.points or work.own or registry.exercises)


def _problems(
    names: list[str], own: list[str] | None, registry: Registry, students: int, seed: int
) -> tuple[list[Problem], list[str]]:
    """Those named, or else all that the teacher set which can be traced, and what to tell them."""
    if not names and own is None:
        return list(puzzles.KINDS), []
    problems: list[Problem] = []
    notes = []
    for name in names or own or ():
        if name.lower() in puzzles.KINDS and name not in registry.exercises:
            problems.append(name.lower())
            continue
        if not (exercise := registry.exercise_named(name)):
            raise unknown("problem", name, [*puzzles.KINDS, *registry.exercises])
        try:
            problems.append(tracing(exercise, students, Random(f"{exercise.id} {seed}")))
        except ValueError as why:
            if names:
                raise
            notes.append(f"Left out: {why}")
    if not problems:
        raise ValueError(" ".join(["There is nothing to trace.", *notes[:3]]))
    return problems, _notes_on(
        [one for one in problems if not isinstance(one, str)], students
    ) + notes


def _notes_on(traced: list[Tracing], students: int) -> list[str]:
    notes = [
        f"{name} has only {counted(len(traces), 'input')} small enough for paper, so sheets that "
        f"are {len(traces)} apart are alike there."
        for name, _, traces in traced
        if len(traces) < students
    ]
    if traced:
        notes.append(f"The sheets give away the code of {listed(one.name for one in traced)}.")
    return notes


def _template() -> Template:
    pages = environment("wordgames.teach.worksheets")
    assert pages.loader
    pages.loader = ChoiceLoader([pages.loader, PackageLoader("wordgames.show.paper")])
    return pages.get_template("worksheet.html")
