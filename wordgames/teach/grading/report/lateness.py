"""When an answer was handed in, as far as is known, and the share of its points that is left."""

import math
from datetime import datetime
from typing import NamedTuple

import msgspec

from wordgames.phrases import counted
from wordgames.teach.assignment import Assignment, when_in_words
from wordgames.teach.assignment_keys import Late
from wordgames.teach.grading.collect.sites import MOODLE
from wordgames.teach.grading.facts import Record
from wordgames.teach.grading.records import Arrival, Entry

DAY = 24 * 60 * 60  # seconds
UNDATED = (
    'To take all such work as on time, write undated = "on time" under [late], or undated = '
    '"by file" to go by the files.'
)


class Lateness(NamedTuple):
    share: float = 1  # of the points, that is left
    reason: str = ""  # nothing, if it is not known to be late
    unknown: str = ""  # why it cannot be told
    past_cutoff: bool = False


def lateness_of(
    entry: Entry, row: str, extension: float | None, assignment: Assignment, record: Record
) -> Lateness:
    """By the teacher's word, or the time in the file's name, or the export's, or the file's own."""
    policy, exported = assignment.late, record.times.get(row, [])
    if not entry.answered:
        return Lateness()
    if entry.settled:
        undated = "by file" if entry.arrival.when else "on time"
        policy = msgspec.structs.replace(policy, undated=undated)

    def at(arrival: Arrival) -> Lateness:
        return _lateness(arrival, policy, assignment.due, extension)

    if (name := upload_name(entry, record)) in assignment.handed_in:
        return at(Arrival(assignment.handed_in[name], by_site=True))
    if entry.arrival.by_site or not exported:
        return at(entry.arrival)
    if entry.settled:
        return at(exported[0])
    if not MOODLE.match(entry.file):  # it came by mail, say
        return at(entry.arrival)
    # An export has only the time of the latest upload, and does not say which file that was.
    times = [arrival._replace(by_site=bool(arrival.when)) for arrival in exported]
    versions = _versions(entry, record)
    if len(times) == len(versions):
        return at(times[versions.index(entry.arrival.digest)])
    if len(times) < len(versions):
        why = "The file has more versions than the worksheets have times. Export a fresh one."
    elif len({at(arrival)._replace(reason="") for arrival in times}) > 1:
        why = "The worksheets give several times, and not which of them is this file's."
    else:
        return at(times[-1])
    return Lateness(unknown=why) if policy.costs else Lateness()


def upload_name(entry: Entry, record: Record) -> str:
    """As [handed_in] has it. A time that was given for one file must not pass to the next."""
    if len(_versions(entry, record)) > 1:
        return f"{entry.file} ({entry.arrival.digest[:6]})"
    return entry.file


def _versions(entry: Entry, record: Record) -> list[str]:
    """The digests of the files that have come under its name, the earliest first."""
    parts = tuple(entry.file.split("/"))
    files = [file for file in record.files if file.digest and file.parts == parts]
    return [file.digest for file in sorted(files, key=lambda file: file.modified)]


def _lateness(arrival: Arrival, late: Late, due: float | None, extension: float | None) -> Lateness:
    """An extension outranks the site's own flag."""
    flagged, due, when = arrival.marked_late and not extension, extension or due, arrival.when

    def unknown(why: str) -> Lateness:
        if not late.costs or late.undated == "on time":
            return Lateness()
        return Lateness(unknown=f"{why}. {UNDATED}" if when else f"{why}.")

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
            return Lateness(unknown="The course site marks it as late, but not by how much.")
        return Lateness(late.share, "The course site marks it as late")
    if due and not when and not arrival.by_site:
        return unknown("The course site gives no time for it that can be read")
    return Lateness()
