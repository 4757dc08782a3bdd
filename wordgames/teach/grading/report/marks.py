"""From verdicts to points. Whatever is taken off gets a sentence that says why."""

from typing import NamedTuple

from wordgames.teach.assignment import Assignment
from wordgames.teach.grading.records import Entry
from wordgames.teach.grading.report.lateness import Lateness
from wordgames.teach.grading.tables import figure


class Mark(NamedTuple):
    points: float
    out_of: float
    reasons: tuple[str, ...] = ()
    lateness: Lateness = Lateness()
    by_hand: bool = False
    excused: bool = False
    unsettled: str = ""  # what is not known: the "time", a "module", the "file", or "by hand"

    @property
    def cell(self) -> str:
        if self.unsettled:
            return ""
        return "EX" if self.excused else figure(self.points)


def mark(entry: Entry, out_of: float, assignment: Assignment, late: Lateness) -> Mark:
    credit, report = assignment.credit, entry.report
    shares = []
    if report.mistake != "wrong-technique" and not report:
        if len(report.edits) == 1 and credit.one_mend_away and not entry.no_work:
            shares.append((credit.one_mend_away, "One small change would make it right"))
        else:
            why = {"failed": "It is not right yet", "error": "It could not be run"}
            shares.append((0, why.get(report.status, "It was not started")))
    if entry.breach:
        shares.append((credit.wrong_technique, entry.breach.removesuffix(".")))
    found = less(out_of, out_of, shares, late)
    if entry.is_unknown and not entry.settled:
        return found._replace(reasons=(), unsettled="module" if entry.missing_module else "file")
    return found


def less(points: float, out_of: float, shares: list[tuple[float, str]], late: Lateness) -> Mark:
    reasons = []
    for share, reason in [*shares, (late.share, late.reason)]:
        left = round(points * share, 2)
        if share < 1 and left < points:
            reasons.append(f"{reason}: {figure(points - left)} off.")
        points = left
    unsettled = "time" if late.unknown and points else ""
    return Mark(points, out_of, tuple(reasons), late, unsettled=unsettled)
