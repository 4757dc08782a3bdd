"""A class's results, and what they add up to."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from wordgames.checking.report import Report, Status
from wordgames.teach.grading.collect.choose_files import FileNote

STATUSES: tuple[Status, ...] = ("passed", "failed", "error", "not started")


@dataclass
class Student:
    name: str
    results: dict[str, Report]
    files: dict[str, str]  # the one that counts for each exercise
    notes: list[FileNote]
    page: str = ""  # the file name of the feedback

    @property
    def total(self) -> int:
        return sum(map(bool, self.results.values()))

    @property
    def remarks(self) -> list[FileNote]:
        """The notes on the files, and why any answer could not be run."""
        failures = [result for result in self.results.values() if result.status == "error"]
        errors = [FileNote(self.files[result.exercise], result.headline) for result in failures]
        return list(dict.fromkeys(errors + self.notes))


class Finding(NamedTuple):
    """One mistake, with everyone who made it."""

    mistake: str  # "" for the failures of one exercise that match no known mistake
    students: list[Student]
    exercises: list[str]
    smallest: Report
    shown_by: Student  # whose answer gave the smallest example
    reteach: list[tuple[str, ...]]


@dataclass
class Gradebook:
    download: str
    seed: int
    exercises: list[str]
    students: list[Student]
    strays: list[str]  # files that are nobody's

    def __post_init__(self) -> None:
        self.students.sort(key=lambda student: (_sorting_key(student.name), student.name))
        taken = set()
        for student in self.students:
            stem = page = _file_name(student.name)
            number = 1
            while page.casefold() in taken:  # Windows and macOS ignore case
                number += 1
                page = f"{stem}-{number}"
            taken.add(page.casefold())
            student.page = f"{page}.html"

    def tally(self, *exercises: str) -> dict[str, int]:
        counts = Counter(s.results[name].status for s in self.students for name in exercises)
        return {status: counts[status] for status in STATUSES}

    def findings(self) -> list[Finding]:
        """Named mistakes first, and the commonest first."""
        groups = defaultdict(list)
        for name in self.exercises:
            for student in self.students:
                result = student.results[name]
                if result.mistake or result.status == "failed":
                    groups[result.mistake or name, result.mistake].append((student, result))
        found = [self._finding(mistake, cases) for (_, mistake), cases in groups.items()]
        return sorted(found, key=lambda finding: (not finding.mistake, -len(finding.students)))

    def _finding(self, mistake: str | None, cases: list[tuple[Student, Report]]) -> Finding:
        shown_by, smallest = min(cases, key=lambda case: _size(case[1]))
        places = Counter(result.reteach for _, result in cases if result.reteach)
        return Finding(
            mistake or "",
            list({student.name: student for student, _ in cases}.values()),
            list(dict.fromkeys(result.exercise for _, result in cases)),
            smallest,
            shown_by,
            [place for place, _ in places.most_common()],
        )


def _size(result: Report) -> tuple[bool, int, int]:
    arguments = "".join(call.partition("(")[2] for call in result.calls)
    return not result.calls, len(arguments), sum(map(int, re.findall(r"[0-9]{1,9}", arguments)))


def _sorting_key(name: str) -> str:
    """Émile beside Emil, and student 9 before student 10."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)
    )
    return re.sub(r"\d+", lambda number: number[0].zfill(12), letters.casefold())


def _file_name(name: str) -> str:
    stem = re.sub(r"[^\w-]+", "_", name).strip("_-")[:50] or "student"
    return stem + "_" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", stem) else stem
