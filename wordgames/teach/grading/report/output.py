"""Write the tables, the report and the feedback, and say in a few lines what came of it."""

import re
import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup, escape

from wordgames.phrases import counted
from wordgames.teach.grading.report import by_hand, record, staging
from wordgames.teach.grading.report.feedback import feedback_zip
from wordgames.teach.grading.report.findings import Finding
from wordgames.teach.grading.report.gradebook import Gradebook, Line
from wordgames.teach.grading.report.similarity import Pair
from wordgames.teach.grading.tables import figure, new_table
from wordgames.teach.templating import environment

WRITTEN = ("results.csv", "grades.csv", "report.html", "feedback", record.FILE)
FOR_THE_SITE = ("gradebook.csv", "feedback.zip")
SIGNATURE = b'<meta name="generator" content="wordgames">'
MOST_PRINTED = 20  # doubts


@dataclass
class Results:
    book: Gradebook
    record: record.Record
    doubts: list[str]
    findings: list[Finding]
    pairs: list[Pair]

    @property
    def containment(self) -> str:
        students = [student for student in self.record.students if student.digest]
        free = sum(not student.contained for student in students)
        if not free:
            return "Students' code was contained with bubblewrap."
        whose = (
            "Students' code" if free == len(students) else f"The code of {counted(free, 'student')}"
        )
        return (
            f"{whose} was NOT contained, and ran with your rights: {self.record.why_uncontained}."
        )


def write(results: Results, out: Path, hand_marks: list[by_hand.ByHand] | None) -> None:
    """`hand_marks` is None if the teacher's own file needs no change."""
    book = results.book
    pages = environment("wordgames.teach.grading.report")
    pages.filters.update(lesson=_lesson_title, code=_with_code, median=statistics.median)
    pages.filters.update(counted=counted, figure=figure)

    def page(line: Line) -> bytes:
        earlier = out / "feedback" / line.student.page
        plain = not (line.by_hand or line.comments or results.record.options.assignment)
        if line.student.from_version_1 and plain and earlier.is_file():
            return earlier.read_bytes()  # which says more than results.csv has kept
        text = pages.get_template("feedback.html").render(line=line, book=book)
        return text.encode("utf-8", "replace")

    def files() -> Iterator[tuple[str, bytes]]:
        yield "results.csv", new_table(_result_rows(book))
        yield "grades.csv", new_table(_grade_rows(book))
        report = pages.get_template("report.html").render(vars(results), results=results)
        yield "report.html", report.encode("utf-8", "replace")
        yield from ((f"feedback/{line.student.page}", page(line)) for line in book.lines)
        if book.roster:
            yield "gradebook.csv", book.roster.filled(book.cells())
            yield "feedback.zip", feedback_zip(book, page)
        if hand_marks is not None:
            yield by_hand.FILE, by_hand.as_table(hand_marks)
        yield record.FILE, record.as_json(results.record, out)

    others = [file for file in (out / "feedback").rglob("*") if not file.is_dir()]
    staging.replace_together(out, files(), keep=[file for file in others if not _is_ours(file)])


def _is_ours(file: Path) -> bool:
    in_place = file.suffix == ".html" and file.parent.name == "feedback" and file.is_file()
    return in_place and SIGNATURE in file.read_bytes()


def _result_rows(book: Gradebook) -> Iterator[list[str]]:
    yield ["student", "exercise", "status", "mistake", "detail", "file", "points", "line", "edits"]
    for line in book.lines:
        for id, entry in line.student.entries.items():
            report = entry.report
            facts = [f"{label}: {text}." for label, text in report.facts()]
            detail = " ".join([report.headline, *facts, *report.notes])
            points = figure(line.marks[id].points) if id else ""
            marked = "".join(f"{number}: {text}" for number, text in report.lines[:1])
            verdict = [report.status, report.mistake or "", detail, entry.file]
            yield [line.name, id, *verdict, points, marked, "; ".join(report.edits)]


def _grade_rows(book: Gradebook) -> Iterator[list[str]]:
    yield ["student", *book.exercises, "total"]
    for line in book.lines:
        points = [line.marks[id].points for id in book.exercises]
        yield [line.name, *map(figure, [*points, line.total])]


def _with_code(text: str) -> Markup:
    return Markup(re.sub("`(.+?)`", r"<code>\1</code>", str(escape(text))))


def _lesson_title(lesson: str) -> str:
    found = re.fullmatch(r"(\d+[a-z]?)_(.*)", lesson)
    return f"Lesson {found[1]}, {found[2].replace('_', ' ').capitalize()}" if found else lesson


def summary(results: Results, out: Path, changes: list[str]) -> str:
    book, lines = results.book, []
    if results.doubts:
        lines += ["To settle:", *(f"- {doubt}" for doubt in results.doubts[:MOST_PRINTED])]
        if more := results.doubts[MOST_PRINTED:]:
            lines.append(f"- and {len(more)} more, at the top of the report.")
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
        ("Late", [line.name for line in book.lines if line.late]),
        ("Marks set by hand", [line.name for line in book.lines if line.by_hand]),
    ]:
        lines += [f"{what}: {'; '.join(names)}."] if names else []
    if results.pairs:
        lines.append(f"The report lists {counted(len(results.pairs), 'pair')} of alike answers.")
    lines.append(results.containment)
    if book.roster:
        lines.append(f"Filled {counted(len(book.cells()), 'cell')} of {out / 'gradebook.csv'}.")
    # A file's name can hold anything, and must not steer the terminal.
    plain = [re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line) for line in lines]
    return "\n".join([*plain, f"Open {out / 'report.html'}"])
