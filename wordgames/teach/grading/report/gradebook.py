"""A class's marks: each student's verdicts, joined with the roster and the teacher's own word."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from functools import cache

from wordgames.checking.report import Status
from wordgames.phrases import listed
from wordgames.tables import plain_heading
from wordgames.teach.assignment import Assignment
from wordgames.teach.grading.collect.matching import Matched, match
from wordgames.teach.grading.collect.roster import Roster, RosterRow, spellings
from wordgames.teach.grading.facts import Record, Shown
from wordgames.teach.grading.records import Doubt, FileNote, Student
from wordgames.teach.grading.report.by_hand import EXCUSED, ByHand
from wordgames.teach.grading.report.lateness import Lateness, lateness_of
from wordgames.teach.grading.report.marks import Mark, less, mark
from wordgames.teach.grading.tables import figure, plain_mark

STATUSES: tuple[Status, ...] = ("passed", "failed", "error", "not started")
IN_BY_HAND = "by-hand.csv"


@dataclass(eq=False)
class StudentLine:
    """One student's row."""

    student: Student  # in the attempt that counts
    name: str  # the roster's, where there is one
    rows: list[RosterRow]
    marks: dict[str, Mark] = field(default_factory=dict)
    graded: float = 0  # the total before the teacher had a say
    whole: Mark | None = None  # the total, if the teacher has had a word on it
    given: dict[str, str] = field(default_factory=dict)  # the teacher's points, before lateness
    comments: dict[str, str] = field(default_factory=dict)  # by exercise; under "" for the whole

    @property
    def earned(self) -> float:
        """The other exercises make up for one that is excused."""
        marks = self.marks.values()
        counted = sum(mark.out_of for mark in marks if not mark.excused)
        scale = sum(mark.out_of for mark in marks) / counted if counted else 1
        return round(sum(mark.points for mark in marks) * scale, 2)

    @property
    def is_earned_known(self) -> bool:
        return not any(mark.unsettled for mark in self.marks.values())

    @property
    def total(self) -> float:
        return self.whole.points if self.whole else self.earned

    @property
    def cell(self) -> str:
        """The total as it is written, which is nothing for as long as it is not known."""
        if self.whole:
            return self.whole.cell
        if self.student.doubt or not self.is_earned_known:
            return ""
        excused = self.marks and all(mark.excused for mark in self.marks.values())
        return EXCUSED if excused else figure(self.earned)

    @property
    def late(self) -> bool:
        return any(mark.lateness.reason for mark in self.marks.values())

    @property
    def by_hand(self) -> bool:
        """Whether the teacher has overruled the grader."""
        overruled = (mark.by_hand for id, mark in self.marks.items() if id in self.student.entries)
        return bool(self.whole and self.whole.by_hand) or any(overruled)

    def work(self, part: str) -> str:
        return self.student.work(part)


class Gradebook:
    def __init__(
        self,
        students: list[Student],
        assignment: Assignment,
        roster: Roster | None,
        by_hand: list[ByHand],
        record: Record | None = None,
    ) -> None:
        self.assignment, self.roster, self.record = assignment, roster, record or Record()
        self.exercises, self.parts = list(assignment.points), assignment.points | assignment.by_hand
        self.out_of = sum(self.parts.values())
        self.scale = assignment.out_of / self.out_of if assignment.out_of and self.out_of else 1
        matched = match(students, roster) if roster else Matched({}, [], [])
        self.doubts, self.absent = matched.doubts, matched.absent
        self.lines = [StudentLine(s, s.name, matched.rows.get(s.name, [])) for s in students]
        self._name_rows()
        self.by_name = {line.student.name: line for line in self.lines}
        self.totals_by_hand: dict[RosterRow, Mark] = {}  # for those who have no line of their own
        self.whose = cache(self._whose)
        self._mark()
        self._apply(by_hand)

    def _name_rows(self) -> None:
        self.namesakes = Counter(row.name for row in self.roster.rows) if self.roster else Counter()
        for line in self.lines:
            if len(line.rows) == 1:
                line.name = self._name_of(line.rows[0])
        self.lines.sort(key=lambda line: (sorting_key(line.name), line.name))
        taken = set()
        for line in self.lines:
            stem = _file_name(line.name)
            page, number = f"{stem}.html", 1
            while page.casefold() in taken:  # Windows and macOS ignore case
                number += 1
                page = f"{stem}-{number}.html"
            taken.add(page.casefold())
            line.student.page = page

    def _name_of(self, row: RosterRow) -> str:
        return row.name if self.namesakes[row.name] == 1 else f"{row.name} ({row.key})"

    def _mark(self) -> None:
        granted = self.record.extensions
        extensions = {line: granted.get(row.key) for line in self.lines for row in line.rows}
        for name, due in self.assignment.extensions.items():
            extensions |= dict.fromkeys(self.called(name), due)
            if not self.called(name) and not (self.roster and self.roster.called(name)):
                text = f"{name} has an extension, but is nobody here. Check the name."
                self.doubts.append(Doubt(text))
        for line in self.lines:
            latest, extension = line.student, extensions.get(line)
            attempts = [self._marked(line, one, extension) for one in (latest, *latest.earlier)]
            if self.assignment.late.keep == "best":
                chosen = max(attempts, key=lambda one: (one.earned, bool(one.cell), not one.late))
                why = "A later attempt would earn no more, so this one counts."
            else:
                chosen = next(filter(_before_cutoff, attempts), attempts[0])
                why = "A later attempt came after the cut-off, so this one counts."
            if chosen is not attempts[0]:
                files = listed(sorted({one.file for one in chosen.student.entries.values()} - {""}))
                notes = [*chosen.student.notes, FileNote(files, why)]
                line.student = replace(
                    chosen.student, name=latest.name, page=latest.page, notes=notes
                )
            line.marks, line.graded = chosen.marks, chosen.earned
            each = (mark.lateness for mark in line.marks.values())
            late = min(each, key=lambda one: (not one.unknown, one.share), default=Lateness())
            for part, out_of in self.assignment.by_hand.items():
                waiting = "by hand" if latest.digest else ""
                line.marks[part] = Mark(0, out_of, lateness=late, unsettled=waiting)

    def _marked(self, line: StudentLine, attempt: Student, extension: float | None) -> StudentLine:
        marks, row = {}, line.rows[0].key if line.rows else ""
        for id, out_of in self.assignment.points.items():
            late = lateness_of(attempt.entries[id], row, extension, self.assignment, self.record)
            marks[id] = mark(attempt.entries[id], out_of, self.assignment, late)
        return StudentLine(attempt, line.name, line.rows, marks)

    def called(self, name: str) -> list[StudentLine]:
        """By the name in our tables or in the download, or by anything that the roster has."""
        exact = [line for line in self.lines if name in (line.name, line.student.name)]
        rows = self.roster.called(name) if self.roster else []
        return exact or [
            line
            for line in self.lines
            if spellings(name) & (spellings(line.name) | spellings(line.student.name))
            or set(line.rows).intersection(rows)
        ]

    def _whose(self, name: str) -> StudentLine | RosterRow | None:
        """A row of the roster stands for work on paper, say, or for one member of a team."""
        lines, rows = self.called(name), self.roster.called(name) if self.roster else []
        if len(rows) == 1 and not any(line.rows == rows for line in lines):
            return rows[0]
        return lines[0] if len(lines) == 1 and (len(rows) < 2 or lines[0].name == name) else None

    def part_named(self, name: str) -> str:
        return next((p for p in self.parts if plain_heading(p) == plain_heading(name)), name)

    def _apply(self, by_hand: list[ByHand]) -> None:
        groups = defaultdict(list)
        for one in by_hand:
            who, part = self.whose(one.student), self.part_named(one.exercise)
            if isinstance(who, RosterRow) and (part or not one.cell):
                who = next(iter(self.called(one.student)), None)
            if who is None:
                slip = "could be several students" if self.called(one.student) else "has no row"
                mend = "Write the name as grades.csv has it."
                text = f"by-hand.csv names {one.student!r}, who {slip}, so that line was not used."
            elif part and part not in self.parts:
                mend = "Write the exercise as grades.csv has it, or nothing for the total."
                text = f"by-hand.csv names {part!r}, which was not graded, so it was not used."
            else:
                groups[who, part].append(one)
                continue
            self.doubts.append(Doubt(f"{text} {mend}"))
        for (who, part), lines in groups.items():
            if isinstance(who, StudentLine):
                self._overrule(who, part, lines)
            else:
                self.totals_by_hand[who] = self._decided(lines, self._name_of(who), self.out_of)
        for line in self.lines:
            if not line.whole and any(map(self.may_mean_missing, line.rows)):
                line.whole = Mark(line.earned, self.out_of, unsettled="site")

    def _overrule(self, line: StudentLine, part: str, lines: list[ByHand]) -> None:
        work, out_of = line.work(part), self.parts.get(part, self.out_of)
        current = [
            one
            for one in lines
            if one.cell in ("", EXCUSED)
            or one.is_unsure
            or self.record.given_for.get(one.key, work) == work
        ]
        line.comments[part] = "\n".join(dict.fromkeys(o.comment for o in current if o.comment))
        if marks := [one for one in current if one.cell]:
            decided = self._decided(marks, line.name, out_of)
            line.given[part] = next((one.cell for one in marks[::-1] if not one.is_unsure), "")
        elif overtaken := [one for one in lines if one.cell]:
            decided = Mark(0, out_of, unsettled="overtaken")
            now = line.marks[part].points if part else line.earned
            earns = "" if part in self.assignment.by_hand else f", which earns {figure(now)}"
            text = (
                f"{line.name} has handed in other work{earns}, since you gave "
                f"{overtaken[-1].cell} for {part or 'the total'}. To drop your mark, delete row "
                f"{overtaken[-1].place + 1} of by-hand.csv. To keep it, give it again."
            )
            self.doubts.append(Doubt(text, IN_BY_HAND, (str(overtaken[-1]),)))
        else:
            return
        if not part:
            line.whole = decided
        elif part in self.assignment.by_hand and not (decided.unsettled or decided.excused):
            line.marks[part] = less(decided.points, out_of, [], line.marks[part].lateness)
        else:
            line.marks[part] = decided._replace(lateness=line.marks[part].lateness)

    def _decided(self, lines: list[ByHand], name: str, out_of: float) -> Mark:
        last = next((one for one in lines if one.is_unsure), lines[-1])
        about = f"by-hand.csv, row {last.place + 1}, gives {name} {last.cell}"
        about += f" for {last.exercise or 'the total'}"
        if last.key in self.record.accepted:
            slip = ""
        elif last.is_unsure:
            slip = (
                "which is an earlier mark, so an old copy of a table may have been saved over "
                "the new one. Delete the row, or the ? if you mean it."
            )
        elif others := [one for one in lines if one.cell != last.cell]:
            slip = f"but row {others[0].place + 1} gives {others[0].cell}. Delete one of them."
        elif last.cell.isdigit() and re.fullmatch(r"\d\d?", last.comment):
            decimal = f"{last.cell}.{last.comment}"
            slip = f"with the comment {last.comment!r}. If you meant {decimal}, write it so."
        elif "+" not in last.cell and last.points > round(out_of, 2):
            extra = f"{figure(out_of)}+{figure(last.points - out_of)}"
            slip = f"which is out of {figure(out_of)}. If you meant extra credit, write {extra}."
        else:
            slip = ""
        if slip:
            self.doubts.append(Doubt(f"{about}, {slip}"))
            return Mark(0, out_of, unsettled="slip")
        excused = last.cell == EXCUSED
        reason = "You are excused from this." if excused else "Your teacher set this mark."
        return Mark(last.points, out_of, (reason,), by_hand=True, excused=excused)

    def may_mean_missing(self, row: RosterRow) -> bool:
        """Whether the site now shows a 0 that is not ours, where we have given a mark."""
        known = self.record.cells.get(row.key, [])
        marked = any(
            cell[:1].isdigit() and cell != self.record.found.get(row.key) for cell in known
        )
        return plain_mark(row.mark) == "0" and marked and "0" not in known

    def cells(self) -> dict[RosterRow, str]:
        """What goes into the site's gradebook. A cell that says something like EX is left."""
        totals = {row: (line.cell, line.total) for line in self.lines for row in line.rows}
        totals |= {row: (mark.cell, mark.points) for row, mark in self.totals_by_hand.items()}
        takes_words = self.roster and self.roster.site in ("Canvas", "")
        words = {"": "", EXCUSED: EXCUSED if takes_words else ""}
        return {
            row: words.get(cell, figure(total * self.scale))
            for row, (cell, total) in totals.items()
            if row.is_open
        }

    def nothing_from(self) -> list[str]:
        if self.roster:
            return [row.name for row in self.absent if row not in self.totals_by_hand]
        return [line.name for line in self.lines if not line.student.digest]

    def shown(self) -> list[Shown]:
        rows = []
        for line in self.lines:
            cells = {part: mark.cell for part, mark in line.marks.items()} | {"": line.cell}
            work = {part: line.work(part) for part in cells}
            named = {entry.report.mistake for entry in line.student.entries.values()}
            shown = Shown(
                line.name, line.student.name, "", cells, work, sorted(filter(None, named))
            )
            shown.late, shown.absent = line.late, not (line.student.digest or line.whole)
            shown.id = line.rows[0].lasting_id if len(line.rows) == 1 else ""
            rows.append(shown)
        teams = {row: line for line in self.lines if len(line.rows) > 1 for row in line.rows}
        for row in dict.fromkeys([*self.absent, *teams, *self.totals_by_hand]):
            shown = Shown(self._name_of(row), "", row.lasting_id, {"": ""})
            if total := self.totals_by_hand.get(row) or teams.get(row):
                shown.cells[""] = total.cell
            elif row.mark.upper() == EXCUSED:
                shown.cells[""] = EXCUSED
            else:
                shown.absent = True
            rows.append(shown)
        return rows

    def tally(self, *exercises: str) -> dict[str, int]:
        entries = (line.student.entries[id] for line in self.lines for id in exercises)
        counts = Counter(entry.report.status for entry in entries)
        return {status: counts[status] for status in STATUSES}


def _before_cutoff(attempt: StudentLine) -> bool:
    return not any(mark.lateness.past_cutoff for mark in attempt.marks.values())


def sorting_key(name: str) -> str:
    """Émile beside Emil, and student 9 before student 10."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)
    )
    return re.sub(r"\d+", lambda number: number[0].zfill(12), letters.casefold())


def _file_name(name: str) -> str:
    stem = re.sub(r"[^\w-]+", "_", name).strip("_-")[:50] or "student"
    return stem + "_" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", stem) else stem
