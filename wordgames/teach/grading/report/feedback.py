"""A student's feedback as plain text, and the zip in which a course site takes feedback back."""

import io
import json
import re
import textwrap
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import replace

from wordgames.checking.report import Report
from wordgames.checking.stubs import BLANK
from wordgames.teach.grading.records import Entry
from wordgames.teach.grading.report.gradebook import Gradebook, StudentLine
from wordgames.teach.grading.tables import figure


def as_told(entry: Entry) -> Report:
    """The verdict as it fits this student: only someone who worked in a lesson is sent to one."""
    report = entry.report
    headline = "No answer was written." if report.headline == BLANK else report.headline
    in_course = report.reteach and re.match(r"\d+[a-z]?_", report.reteach[0])
    reteach = None if in_course and not entry.in_lesson else report.reteach
    return replace(report, headline=headline, reteach=reteach, next_steps=())


def about_exercise(line: StudentLine, id: str) -> str:
    """It shows the student's own line, and never the mend."""
    parts = []
    if id in line.student.entries:
        report = as_told(line.student.entries[id])
        parts.append(str(report).removeprefix(f"{report.status_words()}: {id}.").lstrip())
    if id:
        parts += [*line.marks[id].reasons, line.comments.get(id, "")]
    return "\n\n".join(filter(None, parts))


def _sections(line: StudentLine, book: Gradebook) -> Iterator[tuple[str, str]]:
    """Each a heading, which holds nothing of the student's, and its text."""
    opening = [line.name, line.comments.get("", "")]
    if line.whole:
        earned = f" The answers earned {figure(line.earned)}." if line.is_earned_known else ""
        opening.append(f"Your teacher set the total.{earned}")
    opening += [f"{note.file}: {note.text}" for note in line.student.notes]
    heading = f"Feedback: {line.cell} of {figure(book.out_of)}"
    yield heading, "\n\n".join(_wrapped(text) for text in opening if text)
    for id in line.student.entries | line.marks:
        points = f"{line.marks[id].cell or '?'} of {figure(line.marks[id].out_of)}" if id else ""
        yield f"{id}: {points}" if id else "Your files", about_exercise(line, id)


def _wrapped(text: str) -> str:
    return "\n".join(textwrap.fill(row, 88) for row in text.splitlines())


def _as_notebook(line: StudentLine, book: Gradebook) -> str:
    # Indented text is shown as it is, whatever it holds.
    sources = [f"## {title}\n\n{_indented(text, '    ')}" for title, text in _sections(line, book)]
    cells = [{"cell_type": "markdown", "metadata": {}, "source": source} for source in sources]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def _as_comments(line: StudentLine, book: Gradebook) -> str:
    whole = "\n\n\n".join(f"{title}\n\n{text}" for title, text in _sections(line, book))
    return _indented(whole, "# ") + "\n"


def _indented(text: str, prefix: str) -> str:
    return "\n".join(prefix + row for row in text.splitlines())


def feedback_zip(book: Gradebook, page: Callable[[StudentLine], bytes]) -> bytes:
    """Only for those whom the roster has placed, and whose mark is settled."""
    ready = [line for line in book.lines if line.rows and line.cell]
    return _zipped(pair for line in ready for pair in _files(line, book, page))


def _files(
    line: StudentLine, book: Gradebook, page: Callable[[StudentLine], bytes]
) -> Iterator[tuple[str, bytes | str]]:
    site = line.student.site
    if book.roster and book.roster.site == "Moodle":
        for row in line.rows:  # never a team's own folder, whose number may be somebody's
            name = re.sub(r"[_/\\]", " ", row.name).lstrip(".~")
            yield f"{name}_{row.site_id}_assignsubmission_file/feedback.html", page(line)
    elif site and site.site == "Canvas" and site.turn:
        # Canvas shows it under the name of the student's own file, so it must be of that kind.
        if site.whole.lower().endswith(".ipynb"):
            yield site.whole, _as_notebook(line, book)
        elif site.whole.lower().endswith(".zip"):
            yield site.whole, _zipped(iter([("feedback.html", page(line))]))
        else:
            yield site.whole, _as_comments(line, book)
    elif site and site.site == "Brightspace":
        name = site.whole.removesuffix(site.rest)
        yield f"{name}feedback.html" if site.rest else f"{name}/feedback.html", page(line)
    else:  # which Canvas would take for another student's, if it held two numbers
        yield line.student.page.replace("_", "-"), page(line)


def _zipped(files: Iterator[tuple[str, bytes | str]]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files:
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            plain = content.encode("utf-8", "replace") if isinstance(content, str) else content
            archive.writestr(member, plain, zipfile.ZIP_DEFLATED)
    return data.getvalue()
