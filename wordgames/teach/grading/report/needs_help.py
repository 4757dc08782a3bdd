"""Who needs help, and why."""

from collections import defaultdict
from typing import NamedTuple

from wordgames.phrases import listed
from wordgames.teach.grading.report.gradebook import Gradebook, StudentLine

UNNAMED = {
    "failed": "a wrong answer",
    "error": "code that cannot run",
    "not started": "nothing yet",
}


class Need(NamedTuple):
    line: StudentLine
    passed: int
    tried: int
    reasons: list[str]


def needing_help(book: Gradebook) -> list[Need]:
    """Those who passed at most half, or made one mistake twice. The fewest passes come first."""
    needs = []
    for line in book.lines:
        if not line.student.digest or line.cell == "EX":
            continue
        # What could not be judged says nothing about the student.
        reports = [
            entry.report
            for id, entry in line.student.entries.items()
            if id and not (entry.is_unknown or line.marks[id].excused)
        ]
        troubles = defaultdict(list)
        for report in reports:
            if not report:
                troubles[report.mistake or UNNAMED[report.status]].append(report.exercise)
        passed = sum(map(bool, reports))
        twice = any(len(ids) > 1 for why, ids in troubles.items() if why not in UNNAMED.values())
        if troubles and (2 * passed <= len(reports) or twice):
            reasons = [f"{why} in {_in_code(ids)}" for why, ids in troubles.items()]
            needs.append(Need(line, passed, len(reports), reasons))
    return sorted(needs, key=lambda need: (need.passed / need.tried, need.line.total))


def _in_code(ids: list[str]) -> str:
    return listed((f"`{id}`" for id in ids), 3)
