"""Marks and comments that the teacher set, which outrank the grader's and outlive every regrade."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordgames.tables import read_table
from wordgames.teach.grading.collect.roster import Roster, Row, read_roster
from wordgames.teach.grading.report.record import Record
from wordgames.teach.grading.tables import figure, new_table, number_in

FILE = "by-hand.csv"


class ByHand(NamedTuple):
    student: str
    exercise: str  # or nothing, for the total
    points: float | None  # None leaves the grader's mark, and only adds the comment
    comment: str


def read_by_hand(out: Path) -> list[ByHand]:
    if not (out / FILE).exists():
        return []
    wanted = f"Its first row must be {','.join(ByHand._fields)}."
    table = read_table(out / FILE, set(ByHand._fields).issubset, wanted)
    marks = []
    for place, row in table.records().items():
        if any(table.cells(place)[len(table.header) :]):
            raise ValueError(
                f"{out / FILE}, row {place + 1}, has more cells than there are headings. "
                "Put quotes around a name, number or comment that holds a comma."
            )
        points = _points(row["points"], out / FILE, place)
        exercise = "" if row["exercise"].casefold() == "total" else row["exercise"]
        marks.append(ByHand(row["student"], exercise, points, row["comment"]))
    return marks


def as_table(marks: list[ByHand]) -> bytes:
    rows = [
        [student, exercise, "" if points is None else figure(points), comment]
        for student, exercise, points, comment in marks
    ]
    return new_table([ByHand._fields, *rows])


def edits_since(record: Record, out: Path, roster: Roster | None) -> list[ByHand]:
    """What the teacher has typed over our marks: in our tables, or on the course site."""
    return [*_edits_to_gradebooks(record, out, roster), *_edits_to_grades(record, out)]


def with_edits(marks: list[ByHand], edits: list[ByHand]) -> list[ByHand]:
    merged = {mark[:2]: mark for mark in marks}
    for edit in edits:
        earlier = merged.get(edit[:2], edit)
        points = earlier.points if edit.points is None else edit.points
        merged[edit[:2]] = edit._replace(points=points, comment=edit.comment or earlier.comment)
    return list(merged.values()) if edits else marks


def _edits_to_grades(record: Record, out: Path) -> Iterator[ByHand]:
    file = out / "grades.csv"
    if not record.grades or not file.exists():
        return
    wanted = "Put back the headings student and total, or delete it."
    table = read_table(file, {"student", "total"}.issubset, wanted)
    # Excel drops the zeros from the front of a name that is a number.
    names = {name.lstrip("0"): name for name in record.grades} | {n: n for n in record.grades}
    for place, row in table.records().items():
        student = names.get(row["student"], row["student"])
        if not student or not any(row.values()):
            continue
        written = record.grades.get(student, {})
        ours = {id: row.get(id.replace("_", " ").casefold(), "") for id in record.points}
        now = {id: _points(cell, file, place) for id, cell in ours.items()}
        for id, points in now.items():
            if points is not None and points != written.get(id):
                yield ByHand(student, id, points, "")
        total = _points(row["total"], file, place)
        if total in (written.get(""), round(sum(filter(None, now.values())), 2)):
            total = None
        remarks = [row[h] for h in row if re.match("comment|note|remark|feedback", h) and row[h]]
        if total is not None or remarks:
            yield ByHand(student, "", total, " ".join(remarks))


def _edits_to_gradebooks(record: Record, out: Path, roster: Roster | None) -> Iterator[ByHand]:
    if not record.column:
        return
    exported = roster.rows if roster and roster.heading == record.column else []
    file = out / "gradebook.csv"
    for rows, recent in ((exported, 0), (_rows_of(file, record.column), -1)):
        for row in rows:
            known = record.cells.get(row.key)
            mark = number_in(row.mark)
            if known is not None and mark is not None and mark not in known[recent:]:
                yield ByHand(row.key, "", round(mark / record.scale, 2), "")


def _rows_of(file: Path, column: str) -> list[Row]:
    return read_roster(file, column, "").rows if file.exists() else []


def _points(cell: str, file: Path, place: int) -> float | None:
    if cell and number_in(cell) is None:
        raise ValueError(
            f"{file}, row {place + 1}: {cell!r} is not a mark. Write a number such as 7.5, or "
            "leave the cell empty."
        )
    return number_in(cell)
