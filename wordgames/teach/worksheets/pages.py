"""Write the worksheets and their answer key as two pages made for printing."""

import secrets
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from wordgames import solvers
from wordgames.checking.registry import unknown
from wordgames.phrases import counted
from wordgames.teach.templating import environment
from wordgames.teach.worksheets import problems

MAX_STUDENTS = 1_000
LONGEST_TITLE = 80
KINDS = ("tree", "table", "greedy", "letters")


class Box(NamedTuple):
    """A call's place in the drawing. `across` runs from 0 to 1, and `level` counts down from 0."""

    call: problems.Call
    across: float
    level: int
    callers_across: float


def write_worksheets(
    out: Path, *, students: int, seed: int | None = None, kinds: Sequence[str] = (), title: str = ""
) -> str:
    """Write a different sheet for each student, and the key, into `out`. Returns a summary."""
    if not 1 <= students <= MAX_STUDENTS:
        raise ValueError(f"--students must be from 1 to {MAX_STUDENTS:,}, not {students}.")
    if len(title) > LONGEST_TITLE:
        raise ValueError(f"--title has {len(title)} characters. Give {LONGEST_TITLE} at most.")
    chosen = [kind.lower() for given in kinds for kind in given.replace(",", " ").split()]
    for kind in chosen:
        if kind not in KINDS:
            raise unknown("problem", kind, KINDS)
    if out.is_file():
        raise ValueError(f"{out} is a file: give --out a folder.")
    sheets_file, key_file = out / "worksheets.html", out / "answer-key.html"
    for file in (sheets_file, key_file):
        if file.exists():
            raise ValueError(f"{file} already exists: move it, or choose another --out folder.")

    if seed is None:  # whoever knows the seed can print the key
        seed = secrets.randbelow(10**9)
    sheets = list(islice(problems.deal_sheets(seed), students))
    out.mkdir(parents=True, exist_ok=True)
    template = environment("wordgames.teach.worksheets").get_template("worksheet.html")
    shown = {"sheets": sheets, "boxes": boxes, "solvers": solvers, "problems": problems}
    shown |= {"kinds": list(dict.fromkeys(chosen or KINDS)), "title": title}
    for file, is_key in ((sheets_file, False), (key_file, True)):
        file.write_text(template.render(shown, seed=seed, is_key=is_key), encoding="utf-8")
    return (
        f"Wrote {counted(students, 'sheet')} to {sheets_file} and the answers to {key_file}.\n"
        "Open them in a browser and print."
    )


def boxes(
    call: problems.Call, left: float = 0, right: float = 1, level: int = 0, caller: float = 0
) -> Iterator[Box]:
    """Centre a call over its stretch of the page, which its children share by their leaves."""
    middle, per_leaf = (left + right) / 2, (right - left) / call.leaves()
    yield Box(call, middle, level, caller)
    for child in call.children:
        right = left + per_leaf * child.leaves()
        yield from boxes(child, left, right, level + 1, middle)
        left = right
