"""A class's marks: each student's verdicts, joined with the roster and the teacher's own word."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field, replace

from wordgames.checking.report import Status
from wordgames.teach.assignment import Assignment
from wordgames.teach.grading.collect.matching import Matched, match
from wordgames.teach.grading.collect.roster import Roster, Row, spellings
from wordgames.teach.grading.records import Student
from wordgames.teach.grading.report.by_hand import ByHand
from wordgames.teach.grading.report.marks import Mark, mark
from wordgames.teach.grading.tables import number_in

STATUSES: tuple[Status, ...] = ("passed", "failed", "error", "not started")


@dataclass
class Line:
    """One student's row."""

    student: Student
    name: str  # the roster's, where there is one
    rows: list[Row]
    marks: dict[str, Mark] = field(default_factory=dict)
    graded: float = 0  # the total before the teacher had a say
    total_by_hand: float | None = None
    comments: dict[str, str] = field(default_factory=dict)  # by exercise; under "" for the whole

    @property
    def earned(self) -> float:
        return round(sum(mark.points for mark in self.marks.values()), 2)

    @property
    def total(self) -> float:
        return self.earned if self.total_by_hand is None else self.total_by_hand

    @property
    def late(self) -> bool:
        return any(mark.late for mark in self.marks.values())

    @property
    def by_hand(self) -> bool:
        return self.total_by_hand is not None or any(m.by_hand for m in self.marks.values())


class Gradebook:
    def __init__(
        self,
        students: list[Student],
        assignment: Assignment,
        roster: Roster | None,
        by_hand: list[ByHand],
    ) -> None:
        self.assignment, self.roster = assignment, roster
        self.exercises = list(assignment.points)
        self.out_of = sum(assignment.points.values())
        self.scale = assignment.out_of / self.out_of if assignment.out_of and self.out_of else 1
        matched = match(students, roster) if roster else Matched({}, [], [])
        self.doubts, self.absent = matched.doubts, matched.absent
        self.lines = [Line(s, s.name, matched.rows.get(s.name, [])) for s in students]
        self._name_rows()
        self.by_name = {line.student.name: line for line in self.lines}
        self.cells_by_hand: dict[Row, float] = {}  # for those who have no line of their own
        self._mark()
        for one in by_hand:
            self._apply(one)

    def _name_rows(self) -> None:
        names = Counter(row.name for row in self.roster.rows) if self.roster else Counter()
        for line in self.lines:
            if len(line.rows) == 1:
                row = line.rows[0]
                line.name = row.name if names[row.name] == 1 else f"{row.name} ({row.key})"
        self.lines.sort(key=lambda line: (_sorting_key(line.name), line.name))
        taken = {line.student.page.casefold() for line in self.lines}
        for line in self.lines:
            stem, number = _file_name(line.name), 1
            while not line.student.page:
                page = f"{stem}.html" if number == 1 else f"{stem}-{number}.html"
                if page.casefold() not in taken:  # Windows and macOS ignore case
                    taken.add(page.casefold())
                    line.student.page = page
                number += 1

    def _mark(self) -> None:
        extensions: dict[str, float] = {}
        for name, due in self.assignment.extensions.items():
            lines = self.called(name)
            extensions |= dict.fromkeys((line.name for line in lines), due)
            if not lines and not (self.roster and self.roster.called(name)):
                self.doubts.append(f"{name} has an extension, but is nobody here. Check the name.")
        for line in self.lines:
            for id, out_of in self.assignment.points.items():
                entry = line.student.entries[id]
                if line.rows and line.rows[0].arrival.by_site and not entry.arrival.by_site:
                    entry = replace(entry, arrival=line.rows[0].arrival)
                line.marks[id] = mark(entry, out_of, self.assignment, extensions.get(line.name))
            line.graded = line.earned

    def called(self, name: str) -> list[Line]:
        """By the name in our tables or in the download, or by anything that the roster has."""
        exact = [line for line in self.lines if name in (line.name, line.student.name)]
        rows = self.roster.called(name) if self.roster else []
        return exact or [
            line
            for line in self.lines
            if spellings(name) & (spellings(line.name) | spellings(line.student.name))
            or set(line.rows).intersection(rows)
        ]

    def _apply(self, one: ByHand) -> None:
        lines = self.called(one.student)
        rows = self.roster.called(one.student) if self.roster else []
        alone = len(rows) == 1 and not any(line.rows == rows for line in lines)
        if alone and not one.exercise and one.points is not None:
            self.cells_by_hand[rows[0]] = one.points  # on paper, say, or one member of a team
        elif len(lines) != 1 or (len(rows) > 1 and lines[0].name != one.student):
            who = "could be more than one student" if lines else "has no row"
            self.doubts.append(
                f"by-hand.csv names {one.student!r}, who {who}, so that line was not used. "
                "Write the name as grades.csv has it."
            )
        elif one.exercise and one.exercise not in self.exercises:
            self.doubts.append(
                f"by-hand.csv names {one.exercise!r}, which was not graded, so that line was not "
                "used. Write the exercise as grades.csv has it, or nothing for the total."
            )
        else:
            line = lines[0]
            line.comments[one.exercise] = one.comment or line.comments.get(one.exercise, "")
            if one.points is not None and one.exercise:
                reasons = ("Your teacher set this mark.",)
                own = line.marks[one.exercise]
                line.marks[one.exercise] = Mark(one.points, own.out_of, reasons, own.late, True)
            elif one.points is not None:
                line.total_by_hand = one.points

    def cells(self) -> dict[Row, float]:
        """What goes into the site's gradebook. A cell that says something like EX is left."""
        marks = {row: line.total for line in self.lines for row in line.rows} | self.cells_by_hand
        return {
            row: round(total * self.scale, 2)
            for row, total in marks.items()
            if row.mark in ("", "-", "Needs Grading") or number_in(row.mark) is not None
        }

    def nothing_from(self) -> list[str]:
        if self.roster:
            return [row.name for row in self.absent]
        return [line.name for line in self.lines if not line.student.digest]

    def tally(self, *exercises: str) -> dict[str, int]:
        entries = (line.student.entries[id] for line in self.lines for id in exercises)
        counts = Counter(entry.report.status for entry in entries)
        return {status: counts[status] for status in STATUSES}


def _sorting_key(name: str) -> str:
    """Émile beside Emil, and student 9 before student 10."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)
    )
    return re.sub(r"\d+", lambda number: number[0].zfill(12), letters.casefold())


def _file_name(name: str) -> str:
    stem = re.sub(r"[^\w-]+", "_", name).strip("_-")[:50] or "student"
    return stem + "_" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", stem) else stem
