"""What a results folder remembers of the run that made it, so that the next can carry on."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from wordgames.checking.report import STATUS_WORDS
from wordgames.tables import read_table
from wordgames.teach.grading.records import (
    Arrival,
    Entry,
    FileNote,
    SiteName,
    Student,
    report_as_data,
    report_from,
)

FILE = "record.json"
FORMAT = 2  # version 1 wrote no record


class Options(NamedTuple):
    """How the teacher asked for the class to be graded. `--update` keeps what it is not given."""

    assignment: Path | None = None
    exercises: Sequence[str] = ()
    definitions: Sequence[Path] = ()
    helpers: Sequence[Path] = ()
    gradebook: Path | None = None
    column: str = ""
    seed: int | None = None
    timeout: float | None = None
    containment: str | None = None

    def over(self, earlier: "Options") -> "Options":
        given = {name: one for name, one in self._asdict().items() if one not in (None, (), [], "")}
        return earlier._replace(**given)


@dataclass
class Record:
    download: str = ""
    options: Options = Options()
    points: dict[str, float] = field(default_factory=dict)
    students: list[Student] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # about the download as a whole
    why_uncontained: str = ""
    # What was written, so that a teacher's changes to it can be told from ours.
    grades: dict[str, dict[str, float]] = field(default_factory=dict)  # the total is under ""
    column: str = ""
    scale: float = 1
    cells: dict[str, list[float | None]] = field(default_factory=dict)  # all each held, ours last


def as_json(record: Record, out: Path) -> bytes:
    def plain(thing: Any) -> Any:
        if isinstance(thing, Entry):
            return vars(thing) | {"report": report_as_data(thing.report)}
        if not isinstance(thing, Path):
            return vars(thing)
        try:  # so that the teacher's folder can be moved as a whole
            return Path(os.path.relpath(thing.resolve(), out.resolve())).as_posix()
        except ValueError:  # it is on another drive
            return str(thing.resolve())

    whole = {"format": FORMAT} | vars(record) | {"options": record.options._asdict()}
    return json.dumps(whole, default=plain).encode("utf-8")


def read_record(out: Path) -> Record | None:
    if not (out / FILE).exists():
        return _from_version_1(out) if (out / "results.csv").exists() else None
    try:
        data = json.loads((out / FILE).read_bytes())
        if data.pop("format") != FORMAT:
            raise ValueError
        students = list(map(_student, data["students"]))
        return Record(**data | {"students": students, "options": _options(data["options"], out)})
    except (ValueError, TypeError, LookupError, AttributeError):
        raise ValueError(
            f"{out / FILE} is damaged, or comes from a later version. Move it and results.csv "
            "away, then grade the whole class with --replace. by-hand.csv will be kept."
        ) from None


def _student(data: dict[str, Any]) -> Student:
    student = Student(**data)
    student.site = SiteName(*data["site"]) if data["site"] else None
    student.notes = [FileNote(*note) for note in data["notes"]]
    student.entries = {
        id: Entry(
            **one | {"report": report_from(one["report"]), "arrival": Arrival(*one["arrival"])}
        )
        for id, one in data["entries"].items()
    }
    return student


def _options(data: dict[str, Any], out: Path) -> Options:
    for name in ("assignment", "gradebook"):
        data[name] = data[name] and (out / data[name]).resolve()
    for name in ("definitions", "helpers"):
        data[name] = tuple((out / path).resolve() for path in data[name])
    return Options(**data)


def _from_version_1(out: Path) -> Record:
    columns = {"student", "exercise", "status", "mistake", "detail", "file"}
    wanted = "It was not written by wordgames. Move it, or choose another --out."
    students: dict[str, Student] = {}
    record = Record(out.resolve().name, why_uncontained="they were graded by version 1")
    for place, row in read_table(out / "results.csv", columns.issubset, wanted).records().items():
        name, id = row["student"], row["exercise"]
        if row["status"] not in STATUS_WORDS:
            raise ValueError(
                f"{out / 'results.csv'}, row {place + 1}: {row['status']!r} is not a status. "
                "Write passed, failed, not started or error."
            )
        fields = {"exercise": id, "status": row["status"], "headline": row["detail"]}
        report = report_from(fields | {"mistake": row["mistake"] or None})
        student = students.setdefault(name, Student(name, from_version_1=True))
        student.entries[id] = Entry(report, row["file"], answered=bool(row["file"]))
        if row["detail"] != "Nothing was handed in.":
            student.digest = "unknown"
        if id:
            record.points[id] = 1
    for student in students.values():
        marks = {id: float(bool(entry.report)) for id, entry in student.entries.items() if id}
        record.grades[student.name] = marks | {"": sum(marks.values())}
    record.students = list(students.values())
    return record
