"""Write the tables, the report and the feedback, and say in a few lines what came of it."""

import re
import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment
from markupsafe import Markup, escape

from wordgames.phrases import counted
from wordgames.teach.grading.facts import Record
from wordgames.teach.grading.records import Doubt
from wordgames.teach.grading.report.copies import Copy
from wordgames.teach.grading.report.feedback import as_told, feedback_zip
from wordgames.teach.grading.report.findings import ClassMistake
from wordgames.teach.grading.report.gradebook import Gradebook, StudentLine
from wordgames.teach.grading.report.needs_help import needing_help
from wordgames.teach.grading.report.similarity import AlikePair
from wordgames.teach.grading.tables import figure, new_table
from wordgames.teach.templating import environment

WRITTEN = ("results.csv", "grades.csv", "report.html", "feedback", "record.json")
FOR_THE_SITE = ("gradebook.csv", "feedback.zip")
MOST_PRINTED = 20  # doubts


@dataclass
class Results:
    book: Gradebook
    record: Record
    doubts: list[Doubt]
    findings: list[ClassMistake]
    pairs: list[AlikePair]
    copies: list[Copy]
    strays: list[str]

    @property
    def containment(self) -> str:
        students = [line.student for line in self.book.lines if line.student.digest]
        free = sum(not student.contained for student in students)
        if not free:
            return f"Students' code was contained with {self.record.sandbox}."
        whose = (
            "Students' code" if free == len(students) else f"The code of {counted(free, 'student')}"
        )
        return (
            f"{whose} was NOT contained, and ran with your rights: {self.record.why_uncontained}."
        )


def templates() -> Environment:
    pages = environment("wordgames.teach.grading.report")
    pages.filters.update(lesson=_lesson_title, code=_with_code, median=statistics.median)
    pages.filters.update(counted=counted, figure=figure, told=as_told)
    return pages


def files(
    results: Results, out: Path, own_columns: dict[str, dict[str, str]]
) -> Iterator[tuple[str, bytes]]:
    book, pages = results.book, templates()
    title = book.assignment.title or out.resolve().name

    def rendered(template: str, **values: object) -> bytes:
        text = pages.get_template(template).render(vars(results), title=title, **values)
        return text.encode("utf-8", "replace")

    def page(line: StudentLine) -> bytes:
        return rendered("feedback.html", line=line)

    yield "results.csv", new_table(_result_rows(book))
    yield "grades.csv", new_table(_grade_rows(book, own_columns), len(own_columns))
    yield "report.html", rendered("report.html", results=results, needs=needing_help(book))
    yield from ((f"feedback/{line.student.page}", page(line)) for line in book.lines)
    if book.assignment.by_hand:
        yield "by-hand.html", rendered("by-hand.html")
    if book.roster:
        yield "gradebook.csv", book.roster.filled(book.cells())
        yield "feedback.zip", feedback_zip(book, page)


def _result_rows(book: Gradebook) -> Iterator[list[str]]:
    yield ["student", "exercise", "status", "mistake", "detail", "file", "points", "line", "edits"]
    for line in book.lines:
        for id, entry in line.student.entries.items():
            report = entry.report
            facts = [f"{label}: {text}." for label, text in report.facts()]
            detail = " ".join([report.headline, *facts, *report.notes])
            points = line.marks[id].cell if id else ""
            marked = "".join(f"{number}: {text}" for number, text in report.lines[:1])
            verdict = [report.status, report.mistake or "", detail, entry.file]
            yield [line.name, id, *verdict, points, marked, "; ".join(report.edits)]


def _grade_rows(book: Gradebook, own_columns: dict[str, dict[str, str]]) -> Iterator[list[str]]:
    yield ["student", *book.parts, "total", *own_columns]
    for line in book.lines:
        own = [column.get(line.name, "") for column in own_columns.values()]
        yield [line.name, *(mark.cell for mark in line.marks.values()), line.cell, *own]


def _with_code(text: str) -> Markup:
    return Markup(re.sub("`(.+?)`", r"<code>\1</code>", str(escape(text))))


def _lesson_title(lesson: str) -> str:
    found = re.fullmatch(r"(\d+[a-z]?)_(.*)", lesson)
    return f"Lesson {found[1]}, {found[2].replace('_', ' ').capitalize()}" if found else lesson


def summary(results: Results, out: Path, changes: list[str]) -> str:
    book, lines = results.book, []
    if results.doubts:
        lines.append("To settle:")
        for doubt in results.doubts[:MOST_PRINTED]:
            lines.append(f"- {doubt.text}" + (f" Add to {doubt.where}:" if doubt.lines else ""))
            lines += [f"      {line}" for line in doubt.lines[:MOST_PRINTED]]
            if more := len(doubt.lines[MOST_PRINTED:]):
                lines.append(f"      and {more} more, in the report")
        if more := len(results.doubts[MOST_PRINTED:]):
            lines.append(f"- and {more} more, in the report.")
        lines.append("")
    size = f"{counted(len(book.lines), 'student')} on {counted(len(book.exercises), 'exercise')}"
    tally = ", ".join(f"{n:,} {status}" for status, n in book.tally(*book.exercises).items())
    lines += changes
    if book.exercises:
        lines.append(f"Graded {size}: {tally}.")
    else:
        lines.append("No file answers a known exercise. For your own exercises, add --define FILE.")
    if named := [finding for finding in results.findings if finding.mistake]:
        commonest = ", ".join(f"{f.mistake} ({len(f.students)})" for f in named[:3])
        lines.append(f"Commonest mistakes: {commonest}.")
    for what, names in [
        ("Handed in nothing", book.nothing_from()),
        ("Need help", [need.line.name for need in needing_help(book)]),
        ("Late", [line.name for line in book.lines if line.late]),
        ("Marks set by hand", [line.name for line in book.lines if line.by_hand]),
    ]:
        lines += [f"{what}: {'; '.join(names)}."] if names else []
    if alike := len(results.pairs) + len(results.copies):
        lines.append(f"The report has {counted(alike, 'note')} on work that is unusually alike.")
    lines.append(results.containment)
    if book.roster:
        filled = sum(map(bool, book.cells().values()))
        lines.append(f"Filled {counted(filled, 'cell')} of {out / 'gradebook.csv'}.")
    return "\n".join([*map(printable, lines), f"Open {out / 'report.html'}"])


def printable(line: str) -> str:
    """A file's name can hold anything, and must not steer the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line)
