"""Write the two tables, the report and the feedback pages."""

import csv
import re
import statistics
from collections.abc import Iterable, Iterator
from pathlib import Path

from wordgames.phrases import counted
from wordgames.teach.grading.report.gradebook import Gradebook
from wordgames.teach.templating import environment

WRITTEN = ("results.csv", "grades.csv", "report.html", "feedback")
SIGNATURE = '<meta name="generator" content="wordgames">'


def prepare(out: Path, submissions: Path, replace: bool) -> None:
    """Refuse a folder that will not do now, not after the grading."""
    nearest = next(folder for folder in (out, *out.resolve().parents) if folder.exists())
    if not nearest.is_dir():
        raise ValueError(f"{nearest} is a file. Give --out a folder.")
    if submissions.resolve() in (out.resolve(), (out / "feedback").resolve()):
        raise ValueError(f"{submissions} holds the submissions. Give --out another folder.")
    for earlier in (out / name for name in WRITTEN if (out / name).exists()):
        if not replace:
            raise ValueError(f"{earlier} exists already. Add --replace, or choose another --out.")
        if earlier.is_file():
            earlier.open("ab").close()  # fails while Excel has it open


def write(book: Gradebook, out: Path) -> str:
    (out / "feedback").mkdir(parents=True, exist_ok=True)
    for page in (out / "feedback").glob("*.html"):
        if SIGNATURE.encode() in page.read_bytes():  # so it is ours, from an earlier run
            page.unlink()
    _write_table(out / "results.csv", _result_rows(book))
    _write_table(out / "grades.csv", _grade_rows(book))
    pages = environment("wordgames.teach.grading.report")
    pages.filters.update(lesson=_lesson_title, counted=counted, median=statistics.median)
    report = pages.get_template("report.html").render(book=book)
    (out / "report.html").write_text(report, "utf-8", "replace")
    for student in book.students:
        page_text = pages.get_template("feedback.html").render(student=student, book=book)
        (out / "feedback" / student.page).write_text(page_text, "utf-8", "replace")
    return _summary(book, out)


def _result_rows(book: Gradebook) -> Iterator[list[str | int]]:
    yield ["student", "exercise", "status", "mistake", "detail", "file"]
    for student in book.students:
        for name, result in student.results.items():
            facts = [f"{label}: {text}." for label, text in result.facts()]
            detail = " ".join([result.headline, *facts, *result.notes])
            file = student.files[name]
            yield [student.name, name, result.status, result.mistake or "", detail, file]


def _grade_rows(book: Gradebook) -> Iterator[list[str | int]]:
    yield ["student", *book.exercises, "total"]
    for student in book.students:
        marks = [int(student.results[name].status == "passed") for name in book.exercises]
        yield [student.name, *marks, student.total]


def _write_table(file: Path, rows: Iterable[list[str | int]]) -> None:
    # Without the byte-order mark, Excel garbles accents.
    with file.open("w", encoding="utf-8-sig", errors="replace", newline="") as table:
        csv.writer(table).writerows([_as_text(cell) for cell in row] for row in rows)


def _as_text(cell: str | int) -> str | int:
    """Excel runs a cell that starts like a formula, unless an apostrophe comes first."""
    if isinstance(cell, int):
        return cell
    cell = re.sub(r"[\x00-\x1f]+", " ", cell)[:30_000]
    return "'" + cell if re.match(r"\s*[-=+@＝＋－＠]", cell) else cell


def _lesson_title(lesson: str) -> str:
    found = re.fullmatch(r"(\d+[a-z]?)_(.*)", lesson)
    return f"Lesson {found[1]}, {found[2].replace('_', ' ').capitalize()}" if found else lesson


def _summary(book: Gradebook, out: Path) -> str:
    size = f"{counted(len(book.students), 'student')} on {counted(len(book.exercises), 'exercise')}"
    tally = ", ".join(f"{n:,} {status}" for status, n in book.tally(*book.exercises).items())
    lines = [f"Graded {size}: {tally}."]
    if not book.exercises:
        lines = ["No file answers a known exercise. For exercises of your own, add --define FILE."]
    if named := [finding for finding in book.findings() if finding.mistake]:
        commonest = ", ".join(f"{f.mistake} ({len(f.students)})" for f in named[:3])
        lines.append(f"Commonest mistakes: {commonest}.")
    return "\n".join([*lines, f"Open {out / 'report.html'}"])
