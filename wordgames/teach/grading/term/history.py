"""Follow each student from one results folder to the next."""

import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wordgames.phrases import counted, listed
from wordgames.teach.grading import folder
from wordgames.teach.grading.collect.roster import plain_name
from wordgames.teach.grading.facts import Shown
from wordgames.teach.grading.records import digest
from wordgames.teach.grading.report.gradebook import sorting_key
from wordgames.teach.grading.report.typed import entered_files
from wordgames.teach.grading.tables import number_in

LOW = 50  # percent
DROP = 25  # percentage points, below a student's own earlier mean


class Week(NamedTuple):
    title: str
    out_of: float
    rows: list[Shown]
    is_stale: bool  # whether marks have been typed there since it was last graded


@dataclass
class History:
    """One student's term. Weeks are known by their places."""

    name: str
    id: str
    rows: dict[int, Shown] = field(default_factory=dict)
    percents: dict[int, float] = field(default_factory=dict)  # where the mark is known

    @property
    def mean(self) -> float | None:
        return statistics.mean(self.percents.values()) if self.percents else None

    def recurring(self) -> dict[str, int]:
        """The mistakes that they made in more than one week, and in how many."""
        weeks = Counter(mistake for row in self.rows.values() for mistake in row.mistakes)
        return {mistake: count for mistake, count in weeks.most_common() if count > 1}

    def behind(self, weeks: list[Week]) -> list[str]:
        """Why they seem to be falling behind, if they do."""
        if not self.percents:
            return []
        *earlier, (last, latest) = self.percents.items()
        reasons = []
        missed = [place for place, row in self.rows.items() if row.absent]
        if last in missed or len(missed) > 1:
            reasons.append(f"handed in nothing for {listed(weeks[n].title for n in missed)}")
        low = next((n for n, p in enumerate(reversed(self.percents.values())) if p >= LOW), None)
        if (low := len(self.percents) if low is None else low) > 1:
            reasons.append(f"under {LOW}% for the last {counted(low, 'assignment')}")
        elif earlier and last not in missed:
            before = statistics.mean(percent for _, percent in earlier)
            if latest <= before - DROP:
                title = weeks[last].title
                reasons.append(f"fell to {latest:.0f}% in {title}, from a mean of {before:.0f}%")
        return reasons


def read_weeks(folders: list[Path]) -> list[Week]:
    """In the order given. A folder's name tells apart two weeks that have one title."""
    weeks, places = [], list(dict.fromkeys(place.resolve() for place in folders))
    for place in places:
        if not (record := folder.read_record(place)):
            raise ValueError(f"{place} holds no results. Name the folders that `grade` wrote.")
        typed = {
            "by-hand.csv": record.by_hand_digest,
            "grades.csv": record.written.get("grades.csv"),
        }
        stale = bool(entered_files(place)) or any(
            known and (place / name).exists() and digest((place / name).read_bytes()) != known
            for name, known in typed.items()
        )
        weeks.append(Week(record.title or place.name, record.out_of, record.shown, stale))
    titles = Counter(week.title for week in weeks)
    return [
        week._replace(title=f"{week.title} ({number})") if titles[week.title] > 1 else week
        for number, week in enumerate(weeks, start=1)
    ]


def histories(weeks: list[Week]) -> list[History]:
    """Joined by the roster's id. Where ids cannot tell, a row joins the only one of that name."""
    by_id: dict[str, History] = {}
    by_name: dict[str, list[History]] = defaultdict(list)
    ids = [{row.id for row in week.rows} for week in weeks]
    rows = [(place, row) for place, week in enumerate(weeks) for row in week.rows]
    for place, row in sorted(rows, key=lambda item: not item[1].id):
        last, _, first = row.name.partition(",")
        namesakes = by_name[plain_name(f"{first} {last}")]
        student = by_id.get(row.id)
        if student is None and len(namesakes) == 1:
            # Two exports that share no id use different kinds, such as a number and an address.
            comparable = any(ids[place] & ids[other] - {""} for other in namesakes[0].rows)
            student = None if row.id and comparable else namesakes[0]
        if student is None or place in student.rows:
            student = History(row.name, row.id)
        if not any(student is other for other in namesakes):
            namesakes.append(student)
        if row.id:
            by_id.setdefault(row.id, student)
        student.rows[place] = row
    students = list({id(one): one for found in by_name.values() for one in found}.values())
    for student in students:
        student.rows = dict(sorted(student.rows.items()))
        for place, row in student.rows.items():
            total = 0 if row.absent else number_in(row.cells[""])
            if total is not None and weeks[place].out_of:
                student.percents[place] = 100 * total / weeks[place].out_of
    return sorted(students, key=lambda student: (sorting_key(student.name), student.id))


class Recurring(NamedTuple):
    mistake: str
    counts: list[int]  # of the students who made it, by week
    again: list[History]  # those who made it in more than one


def recurring(weeks: list[Week], students: list[History]) -> list[Recurring]:
    """The mistakes that were made in more than one week, the most repeated first."""
    by_week = [Counter(mistake for row in week.rows for mistake in row.mistakes) for week in weeks]
    found = [
        Recurring(
            name, [week[name] for week in by_week], [s for s in students if name in s.recurring()]
        )
        for name in sorted(set().union(*by_week))
        if sum(name in week for week in by_week) > 1
    ]
    return sorted(found, key=lambda one: (-len(one.again), -sum(one.counts)))
