"""From verdicts to points. Whatever is taken off gets a sentence that says why."""

import math
from datetime import datetime
from typing import NamedTuple

from wordgames.phrases import counted
from wordgames.teach.assignment import Assignment, when_in_words
from wordgames.teach.assignment_keys import Late
from wordgames.teach.grading.records import Arrival, Entry
from wordgames.teach.grading.tables import figure

DAY = 24 * 60 * 60  # seconds


class Lateness(NamedTuple):
    share: float = 1  # of the points, that is left
    reason: str = ""  # nothing, if it is not known to be late
    unknown: str = ""  # why it cannot be told
    past_cutoff: bool = False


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


def lateness(arrival: Arrival, late: Late, due: float | None, extension: float | None) -> Lateness:
    """An extension outranks the site's own flag."""
    flagged, due, when = arrival.marked_late and not extension, extension or due, arrival.when

    def unknown(why: str) -> Lateness:
        return Lateness(unknown=why) if late.costs and late.undated != "on time" else Lateness()

    if due and when > due + 60 * late.grace_minutes:
        if not arrival.by_site and late.undated != "by file":
            return unknown("Only its file's own time says late, and copying changes that")
        # By the calendar, so that a night on which the clocks change is still one day.
        apart = datetime.fromtimestamp(when) - datetime.fromtimestamp(due)
        days = max(apart.total_seconds(), 1) / DAY
        what = "It was handed in" if arrival.by_site else "Its file was last saved"
        reason = f"{what} at {when_in_words(when)}, and was due at {when_in_words(due)}"
        if late.cutoff_days is not None and days > late.cutoff_days:
            return Lateness(0, f"{reason}, which is past the cut-off", past_cutoff=True)
        begun = math.ceil(days)
        reason += f" ({counted(begun, 'day')} begun)" if late.per_day else ""
        return Lateness(late.share * max(0, 1 - late.per_day * begun), reason)
    if flagged and not (due and when > due):
        if late.is_timed:
            return Lateness(unknown="The course site marks it as late, but not by how much")
        return Lateness(late.share, "The course site marks it as late")
    if due and not when and not arrival.by_site:
        return unknown("The course site gives no time for it that can be read")
    return Lateness()
