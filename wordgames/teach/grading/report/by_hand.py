"""by-hand.csv: what the teacher decided. It is added to, and never written afresh."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from wordgames.tables import Table, plain_heading, read_table, rows_in
from wordgames.teach.grading.tables import as_typed, figure, new_table, number_in

FILE, HEADINGS = "by-hand.csv", ("student", "exercise", "points", "comment")
EXCUSED = "EX"
UNSURE = "?"  # after a mark that the teacher has yet to confirm


class ByHand(NamedTuple):
    student: str
    exercise: str  # or nothing, for the total
    cell: str  # "4.5", "6+1" with extra credit, "EX", or nothing to leave the grader's mark
    comment: str = ""
    place: int = 0  # among the file's rows
    repeat: int = 0  # how many lines above it give the same mark
    work: str = ""  # from by-hand.html: the digest of the code that stood beside the field

    @property
    def key(self) -> str:
        """What the record knows the line by, wherever it is moved to."""
        return "|".join([self.student, self.exercise, self.cell, str(self.repeat)])

    @staticmethod
    def from_key(key: str) -> "ByHand":
        student, exercise, cell, _ = key.rsplit("|", 3)
        return ByHand(student, exercise, cell)

    @property
    def is_unsure(self) -> bool:
        return self.cell.endswith(UNSURE)

    @property
    def points(self) -> float:
        return round(sum(number_in(part) or 0 for part in self.cell.split("+")), 2)

    def __str__(self) -> str:
        return new_table([self[:4]]).decode("utf-8-sig").strip()


class ByHandSheet:
    """The file, with whatever else the teacher keeps in it."""

    def __init__(self, out: Path, name: str = FILE) -> None:
        self.file = out / name
        self.is_changed = not self.file.exists()
        if self.is_changed:
            self.table = Table(list(rows_in(",".join(HEADINGS) + "\r\n", ",")), ",", "utf-8-sig")
        else:
            wanted = f"Its first row must be {','.join(HEADINGS)}."
            self.table = read_table(self.file, set(HEADINGS).issubset, wanted)
        self.lines()

    def lines(self) -> list[ByHand]:
        lines, seen = [], Counter[ByHand]()
        for place, row in self.table.records().items():
            if any(self.table.cells(place)[len(self.table.header) :]):
                raise ValueError(
                    f"{self.file}, row {place + 1}, has more cells than there are headings. "
                    "Put quotes around a name, number or comment that holds a comma."
                )
            exercise = "" if row["exercise"].casefold() == "total" else row["exercise"]
            line = ByHand(row["student"], exercise, mark_in(row["points"], self.file, place))
            if any(row[heading] for heading in HEADINGS):
                lines.append(line._replace(comment=row["comment"], place=place, repeat=seen[line]))
            seen[line] += 1
        return lines

    def write(self, line: ByHand) -> None:
        """Over the line at its place, or at the end if it has none."""
        place, header = line.place or self.table.add_row(), self.table.header
        for heading, text in zip(HEADINGS, line[:4], strict=True):
            self.table.put(place, list(map(plain_heading, header)).index(heading), as_typed(text))
        self.is_changed = True

    @property
    def content(self) -> bytes:
        return self.table.as_bytes() if self.is_changed else self.file.read_bytes()

    def changed(self) -> dict[str, bytes]:
        return {FILE: self.content} if self.is_changed else {}


def mark_in(cell: str, file: Path, place: int) -> str:
    """A mark in its one spelling."""
    if cell.endswith(UNSURE) and (mark := cell.rstrip(UNSURE + " ")):
        return mark_in(mark, file, place) + UNSURE
    if not cell or re.fullmatch("(?i)ex(cused)?", cell):
        return cell and EXCUSED
    parts = [number_in(part) for part in cell.split("+", 1)]
    if None in parts:
        raise ValueError(
            f"{file}, row {place + 1}: {cell!r} is not a mark. Write a number such as 7.5, or "
            "EX for excused, or leave the cell empty."
        )
    return "+".join(figure(part or 0) for part in parts)
