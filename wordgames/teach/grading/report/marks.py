"""From verdicts to points. Whatever is taken off gets a sentence that says why."""

from typing import NamedTuple

from wordgames.teach.assignment import Assignment, when_in_words
from wordgames.teach.grading.records import Arrival, Entry
from wordgames.teach.grading.tables import figure


class Mark(NamedTuple):
    points: float
    out_of: float
    reasons: tuple[str, ...] = ()
    late: bool = False
    by_hand: bool = False


def mark(entry: Entry, out_of: float, assignment: Assignment, extension: float | None) -> Mark:
    credit, report = assignment.credit, entry.report
    shares = []
    if report.mistake != "wrong-technique" and not report:
        if report.status == "failed" and len(report.edits) == 1 and credit.one_mend_away:
            shares.append((credit.one_mend_away, "One small change would make it right"))
        else:
            why = {"failed": "It is not right yet", "error": "It could not be run"}
            shares.append((0, why.get(report.status, "It was not started")))
    if entry.breach:
        shares.append((credit.wrong_technique, entry.breach.removesuffix(".")))
    if late := lateness(entry.arrival, assignment.due, extension):
        shares.append((assignment.late.share, late))
    points, reasons = float(out_of), []
    for share, reason in shares:
        left = round(points * share, 2)
        if left < points:
            reasons.append(f"{reason}: {figure(points - left)} off.")
        points = left
    return Mark(points, out_of, tuple(reasons), late=bool(late))


def lateness(arrival: Arrival, due: float | None, extension: float | None) -> str:
    """Why the work counts as late, or nothing. An extension outranks the site's own flag."""
    due = extension or due
    if due and arrival.when > due:
        what = "It was handed in" if arrival.by_site else "Its file was last saved"
        return f"{what} at {when_in_words(arrival.when)}, and was due at {when_in_words(due)}"
    return "The course site marks it as late" if arrival.marked_late and not extension else ""
