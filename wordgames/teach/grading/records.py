"""What is known about each student. The three steps hand it on, and `--update` reads it back."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wordgames.checking.report import Report

IN_STUDENTS = "the assignment file, under [students]"
SEVERAL = "several"  # there, for a folder that holds more than one student


class Doubt(NamedTuple):
    """Something that cannot be known, for the teacher to settle."""

    text: str
    where: str = ""  # the place for the lines
    lines: tuple[str, ...] = ()  # to add there


class FileNote(NamedTuple):
    file: str
    text: str


class Arrival(NamedTuple):
    """What is known of when a file was handed in."""

    when: float = 0  # a timestamp, or 0 if it is unknown
    by_site: bool = False  # as against by the file's own time
    marked_late: bool = False
    digest: str = ""  # of the file, to tell it from others that came under its name


class SiteName(NamedTuple):
    """What a course site wrote into the name of a file or a folder."""

    site: str
    name: str
    id: str
    whole: str  # the name as it was downloaded
    rest: str = ""  # the file's name as the student had it
    turn: int = 0  # higher for a later upload
    when: float = 0
    late: bool = False


@dataclass
class Entry:
    """One student's answer to one exercise."""

    report: Report
    file: str = ""
    answered: bool = False  # whether a readable file was there for it
    breach: str = ""  # the rule of technique that it breaks
    missing_module: str = ""
    code: str = ""  # what the student wrote for it
    arrival: Arrival = Arrival()
    unchecked: bool = False  # too little of it was seen to run for any verdict
    no_work: bool = False  # it does none of the work, however near a mend is
    in_lesson: bool = False  # whether its file is a lesson of the course
    settled: bool = False  # its mark has gone out, and is not put in doubt again

    @property
    def is_unknown(self) -> bool:
        """Whether it may be right, for all that the grader could see."""
        return bool(self.missing_module) or self.unchecked or self.is_unread

    @property
    def is_unread(self) -> bool:
        return self.report.status == "error" and not self.answered


@dataclass
class Student:
    name: str  # as the download has it
    entries: dict[str, Entry] = field(default_factory=dict)
    notes: list[FileNote] = field(default_factory=list)
    site: SiteName | None = None
    nameless: bool = False  # so that `name` is only a file's
    digest: str = ""  # of the files that were handed in, if any were
    doubt: str = ""  # that these are one person's files, for which the mark waits
    copies: str = ""  # a lesser doubt, which a roster settles
    contained: bool = False
    page: str = ""  # the file name of the feedback
    as_written: str = ""  # their own cells, where the teacher is to read them
    earlier: list["Student"] = field(default_factory=list)  # other attempts, the latest first

    def work(self, part: str) -> str:
        """A digest of what they wrote for an exercise or, given anything else, for them all."""
        # Work that could not be read, such as a PDF, is known only by its files.
        each = {id: self.digest if e.is_unread else work_in(e) for id, e in self.entries.items()}
        if part and part in each:
            return each[part]
        there = (id for id, e in self.entries.items() if id and (e.answered or e.is_unread))
        return digest(sorted(each[id] for id in there))

    @property
    def remarks(self) -> list[FileNote]:
        """The notes on the files, and why any answer could not be run."""
        unrun = [entry for entry in self.entries.values() if entry.report.status == "error"]
        errors = [FileNote(entry.file, entry.report.headline) for entry in unrun]
        return list(dict.fromkeys(errors + self.notes))


def work_in(entry: Entry) -> str:
    """Comments and layout aside. Where there is no function to go by, its verdict has to do."""
    return digest(entry.code or (entry.report.status, entry.answered))


def digest(value: object) -> str:
    data = value if isinstance(value, bytes) else ascii(value).encode()
    return hashlib.sha256(data).hexdigest()[:20]


def digest_of(file: Path | None) -> str:
    try:
        with open(file or "", "rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:
        return "unreadable"


def toml_line(key: str, value: str) -> str:
    return " = ".join(json.dumps(text, ensure_ascii=False) for text in (key, value))
