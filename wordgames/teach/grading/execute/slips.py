"""Find the one slip that kept an answer from being run at all, and the file with that put right."""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

from wordgames.checking.registry import Registry
from wordgames.checking.report import Report
from wordgames.teach.grading.collect.submissions import Submission, is_handed_out
from wordgames.teach.grading.execute.dependencies import needed_by
from wordgames.teach.grading.execute.protocol import names_for
from wordgames.teach.grading.execute.statements import TopStatement, as_python, statements_of
from wordgames.teach.reading import Document

NEAR = 0.8  # how alike two names must be, as difflib counts


class Slip(NamedTuple):
    edit: str
    headline: str  # if the verdict does not say it yet
    mended: Document


def slip_in(submission: Submission, report: Report, registry: Registry) -> Slip | None:
    document, names = submission.read(), names_for(registry.exercises[report.exercise])
    statements = statements_of(document.cells)
    if any(statement.faulty_text for statement in statements):
        needed = [statements[position] for position in sorted(needed_by(names, statements))]
        if broken := [statement for statement in needed if statement.faulty_text]:
            return _missing_colon(document, broken[-1])
    if report.status != "not started":
        return None
    own = [one for one in statements if not is_handed_out(one, submission.editions)]
    strays = {name for one in own for name in one.functions if not registry.id_of(name)}
    return _near_name(document, strays, names)


def _missing_colon(document: Document, broken: TopStatement) -> Slip | None:
    lines = as_python(document.cells[broken.cell]).split("\n")
    before, (line, *after) = lines[: broken.line - 1], lines[broken.line - 1 :]
    # At the end of the line, or where a comment or a body follows on it.
    gaps = [len(line), *(found.start() for found in re.finditer(r"\s*#|\s+return\b", line))]
    for gap in gaps[:5]:
        source = "\n".join([*before, f"{line[:gap]}:{line[gap:]}", *after])
        if broken.binds not in [one.binds for one in statements_of({"": source}) if one.problem]:
            mended = _with(document, document.cells | {broken.cell: source})
            return Slip(f"line {broken.line}: add the missing colon", "", mended)
    return None


def _near_name(document: Document, strays: set[str], wanted: set[str]) -> Slip | None:
    pairs = [
        (SequenceMatcher(None, _plain(name), _plain(right)).ratio(), name, right)
        for name in strays
        for right in wanted
    ]
    likeness, name, right = max(pairs, default=(0, "", ""))
    if likeness < NEAR:
        return None
    cells = {cell: re.sub(rf"\b{name}\b", right, text) for cell, text in document.cells.items()}
    headline = f"Your function is called {name}, and has to be called {right}."
    return Slip(f"rename {name} to {right}", headline, _with(document, cells))


def _plain(name: str) -> str:
    return name.replace("_", "").casefold()


def _with(document: Document, cells: dict[str, str]) -> Document:
    sources = iter(cells.values())
    every_cell = [
        cell | {"source": next(sources)} if cell.get("cell_type", "code") == "code" else cell
        for cell in document.every_cell
    ]
    return document._replace(every_cell=every_cell)
