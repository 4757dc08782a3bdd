"""One run of `grade` with a stand-in for the sandbox, so that hundreds of runs take seconds.

As a program, it is killed at one of its writes: FOLDER DOWNLOAD WRITES.
"""

import os
import sys
from itertools import count
from pathlib import Path
from unittest import mock

from wordgames.checking.report import Report
from wordgames.courses.loading import new_registry
from wordgames.teach.grading import classroom
from wordgames.teach.grading.records import Entry

REGISTRY = new_registry()


class Reader:
    """A grader to which an answer is right unless it returns -1."""

    sandbox, why_uncontained = "a stand-in", ""

    def __init__(self, assignment, registry, **options):
        self.exercises = list(assignment.points)

    def grade_all(self, portfolios):
        return list(map(self.grade, portfolios))

    def grade(self, portfolio):
        student = portfolio.as_student()
        for id, files in portfolio.rivals(self.exercises, asked=True).items():
            entries = [self.read(id, file, portfolio) for file in files] or [portfolio.missing(id)]
            student.entries[id] = max(entries, key=lambda entry: bool(entry.report))
        return student

    def read(self, id, file, portfolio):
        code = "\n".join(file.read().cells.values())
        report = Report(id, "failed" if "return -1" in code else "passed", "It was read.")
        return Entry(report, str(file.upload), True, code=code, arrival=portfolio.arrival(file))


def update(folder, download=None, **others):
    """Into folder/out, by folder/lab.toml and folder/export.csv."""
    options = {"assignment": folder / "lab.toml", "gradebook": folder / "export.csv"} | others
    with mock.patch.object(classroom, "Grader", Reader):
        return classroom.grade_class(download, folder / "out", REGISTRY, update=True, **options)


if __name__ == "__main__":
    folder, download, fatal = sys.argv[1:]
    writes = count()

    def mortal(real):
        return lambda *given: os._exit(9) if next(writes) == int(fatal) else real(*given)

    os.replace, os.fsync = mortal(os.replace), mortal(os.fsync)
    try:
        update(Path(folder), Path(download))
    except ValueError as problem:
        sys.exit(3 if "Another run" in str(problem) else str(problem))
