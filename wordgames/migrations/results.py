"""Results folders of earlier releases, which kept their verdicts but not the students' files."""

import re
from pathlib import Path
from typing import Any

import msgspec

from wordgames.checking.report import STATUS_WORDS
from wordgames.tables import read_table
from wordgames.teach.grading.facts import FORMAT, Shown
from wordgames.teach.grading.records import Student
from wordgames.teach.grading.report.by_hand import ByHandSheet
from wordgames.teach.grading.tables import figure

SIGNATURE = b'<meta name="generator" content="wordgames">'
Data = dict[str, Any]


def todays_record(data: Data | None, out: Path) -> Data | None:
    """`data` is what record.json holds, if there is one. A later format is a LookupError."""
    if data is None:
        return _from_format_2(_from_format_1(out), out) if (out / "results.csv").exists() else None
    return data if data["format"] == FORMAT else {2: _from_format_2}[data["format"]](data, out)


def _from_format_1(out: Path) -> Data:
    """It wrote no record, so its tables are all that is known."""
    columns = {"student", "exercise", "status", "mistake", "detail", "file"}
    wanted = "It was not written by wordgames. Move it, or choose another --out."
    students: dict[str, Data] = {}
    points, grades = {}, dict[str, dict[str, float]]()
    for place, row in read_table(out / "results.csv", columns.issubset, wanted).records().items():
        name, id = row["student"], row["exercise"]
        if row["status"] not in STATUS_WORDS:
            raise ValueError(
                f"{out / 'results.csv'}, row {place + 1}: {row['status']!r} is not a status. "
                "Write passed, failed, not started or error."
            )
        report = {"status": row["status"], "headline": row["detail"]}
        report |= {"mistake": row["mistake"]} if row["mistake"] else {}
        student = students.setdefault(name, {"name": name, "entries": {}})
        entry = {"report": report, "file": row["file"], "answered": bool(row["file"])}
        student["entries"][id] = entry
        if row["detail"] != "Nothing was handed in.":
            student["digest"] = "unknown"
        marks = grades.setdefault(name, {"": 0})
        if id:
            points[id], marks[id] = 1, row["status"] == "passed"
            marks[""] += marks[id]
    record: Data = {"options": {}, "points": points, "students": list(students.values())}
    record |= {"grades": grades, "column": "", "scale": 1, "cells": {}}
    return record | {"why_uncontained": "they were graded by version 1"}


def _from_format_2(old: Data, out: Path) -> Data:
    for student in old["students"]:
        student["copies"] = student.pop("doubt", "").strip() or student.get("copies", "")
        for id, entry in student["entries"].items():
            entry["report"] = {"exercise": id, "headline": ""} | entry["report"]
            entry["settled"], entry["in_lesson"] = True, ".ipynb" in entry["file"]
    students = msgspec.convert(old["students"], list[Student])
    # There was no telling whether these had been edited, so each will have a copy kept.
    pages = [page for page in out.glob("feedback/*.html") if SIGNATURE in page.read_bytes()]
    cells = {
        key: ["" if mark is None else figure(mark) for mark in marks]
        for key, marks in old["cells"].items()
    }
    kept = ("options", "points", "column", "scale", "why_uncontained")
    return {name: old[name] for name in kept} | {
        "unfiled": old["students"],
        "sandbox": "bubblewrap",
        "accepted": [line.key for line in ByHandSheet(out).lines()],
        "out_of": sum(old["points"].values()),
        "shown": msgspec.to_builtins(
            [_shown(n, row, students) for n, row in old["grades"].items()]
        ),
        "written": {f"feedback/{page.name}": "" for page in pages},
        "cells": cells,
    }


def _shown(name: str, marks: dict[str, float], students: list[Student]) -> Shown:
    """The grades were under the roster's names, and only a page's name joins the two."""
    shown = Shown(name, cells={part: figure(points) for part, points in marks.items()})
    page = re.sub(r"[^\w-]+", "_", name).strip("_-")[:50] + ".html"
    found = [s for s in students if s.name == name] or [s for s in students if s.page == page]
    for student in found[:1]:
        shown.in_download, shown.absent = student.name, not student.digest
        shown.work = {part: student.work(part) for part in marks}
        named = {entry.report.mistake for entry in student.entries.values()}
        shown.mistakes = sorted(filter(None, named))
    return shown
