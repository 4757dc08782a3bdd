"""What to teach again: the class's wrong answers, grouped by what is wrong with them."""

import re
from collections import Counter, defaultdict
from collections.abc import Container
from typing import NamedTuple

from wordgames.checking.report import Report
from wordgames.teach.grading.records import Student
from wordgames.teach.grading.report.feedback import as_told


class ClassMistake(NamedTuple):
    """One mistake, with everyone who made it."""

    mistake: str  # "" for the failures of one exercise that nothing names
    students: list[Student]
    exercises: list[str]
    smallest: Report
    shown_by: Student  # whose answer gave the smallest example
    reteach: list[tuple[str, str]]
    edits: list[tuple[str, int]]  # what mends it, and for how many


def findings(
    students: list[Student], exercises: list[str], own: Container[str] = ()
) -> list[ClassMistake]:
    """Named mistakes first, and the commonest first. An unlisted fault is named by its edit."""
    groups = defaultdict(list)
    for id in exercises:
        for student in students:
            entry = student.entries[id]
            report = as_told(entry) if id in own else entry.report
            if report.mistake or report.status == "failed":
                name = report.mistake or " and ".join(report.edits)
                groups[name, "" if name else id].append((student, report))
    found = [_finding(name, cases) for (name, _), cases in groups.items()]
    return sorted(found, key=lambda finding: (not finding.mistake, -len(finding.students)))


def _finding(mistake: str, cases: list[tuple[Student, Report]]) -> ClassMistake:
    shown_by, smallest = min(cases, key=lambda case: _size(case[1]))
    places = Counter(report.reteach for _, report in cases if report.reteach)
    edits = Counter(" and ".join(report.edits) for _, report in cases if report.edits)
    return ClassMistake(
        mistake,
        list({student.name: student for student, _ in cases}.values()),
        list(dict.fromkeys(report.exercise for _, report in cases)),
        smallest,
        shown_by,
        [place for place, _ in places.most_common()],
        edits.most_common(5),
    )


def _size(report: Report) -> tuple[bool, int, int]:
    arguments = "".join(call.partition("(")[2] for call in report.calls)
    return not report.calls, len(arguments), sum(map(int, re.findall(r"[0-9]{1,9}", arguments)))
