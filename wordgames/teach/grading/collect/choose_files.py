"""One student's files: which of them may count for each exercise."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from wordgames.checking.report import Report, Status
from wordgames.phrases import listed
from wordgames.teach.grading.collect.download import Upload
from wordgames.teach.grading.collect.names import original
from wordgames.teach.grading.collect.students import Owner
from wordgames.teach.grading.collect.submissions import Submission
from wordgames.teach.grading.records import Arrival, Entry, FileNote, Student

SAME_MOMENT = 5  # seconds. Downloading or unzipping can give every file a time of its own.
MOST_RIVALS = 4


@dataclass
class Portfolio:
    student: str
    files: dict[Upload, Owner]
    submissions: list[Submission]
    common: dict[tuple[str, ...], Upload]  # the files that are nobody's, by their paths
    dated: bool = True  # whether the files' own times mean anything
    doubt: str = ""

    def as_student(self) -> Student:
        """Who this is, with nothing graded yet."""
        latest = max(self.files.values(), key=lambda owner: owner.turn)
        student = Student(self.student, site=latest.site, nameless=latest.nameless)
        student.doubt, student.notes = self.doubt, self._settle_copies()[1]
        if contents := sorted(digest_of(u.file) for u in self.files if u.file or u.problem):
            student.digest = hashlib.sha256("".join(contents).encode()).hexdigest()[:16]
        loose = [s for s in self.submissions if self.files[s.upload].loose]
        if copies := [s for s in loose if any(s.exercises & t.exercises for t in loose if t != s)]:
            student.copies = (
                f"{listed(s.upload for s in copies)} were taken to be one student's. If two "
                "students have that name, put each one's file in a folder of its own. A roster "
                "given with --gradebook settles it."
            )
        return student

    def rivals(self, exercises: list[str], asked: bool) -> dict[str, list[Submission]]:
        """For each exercise, the files that answer it, latest first."""
        counted = self._settle_copies()[0]
        found = {}
        for exercise in exercises:
            sources = self._latest_first(_sources_for(exercise, counted, asked))
            # Where a site dates each attempt, an earlier attempt was withdrawn.
            dates = [self._arrival_by_site(source).when for source in sources]
            last = [s for s, date in zip(sources, dates, strict=True) if date == dates[0]]
            found[exercise] = last[:MOST_RIVALS]
        return found

    def _settle_copies(self) -> tuple[list[Submission], list[FileNote]]:
        copies = defaultdict(list)
        counted, notes = [], []
        for s in self.submissions:
            if s.problem:
                notes.append(FileNote(str(s.upload), s.problem))
            else:
                name = "/".join(original(part)[0] for part in self.files[s.upload].parts)
                copies[s.lessons or name].append(s)
        for group in copies.values():
            latest = self._latest_first(group)[0]
            counted.append(latest)
            if earlier := ", ".join(str(s.upload) for s in group if s is not latest):
                text = f"This is the latest copy with work in it. Not graded: {earlier}."
                notes.append(FileNote(str(latest.upload), text))
        return counted, notes

    def _latest_first(self, group: list[Submission]) -> list[Submission]:
        """By the site's own count, then by the files' times, then by a "(1)" in the name."""
        # A zipped folder of lessons may hold the kit's solutions, which are not the student's.
        group = [s for s in group if "solutions" not in s.upload.parts[:-1]] or group
        newest = max((s.upload.modified for s in group), default=0)

        def lateness(submission: Submission) -> tuple[bool, int, float, int, float]:
            upload = submission.upload
            copy = sum(original(part)[1] for part in upload.parts)
            roughly = min(upload.modified, newest - SAME_MOMENT)
            return not submission.untouched, self.files[upload].turn, roughly, copy, upload.modified

        return sorted(group, key=lateness, reverse=True)

    def arrival(self, submission: Submission) -> Arrival:
        by_site = self._arrival_by_site(submission)
        return by_site if by_site.by_site else Arrival(submission.upload.modified * self.dated)

    def _arrival_by_site(self, submission: Submission) -> Arrival:
        site = self.files[submission.upload].site
        if site and (site.when or site.site == "Canvas"):
            return Arrival(site.when, True, site.late)
        return Arrival()

    def missing(self, exercise: str) -> Entry:
        """Why no file answers it."""
        for s in self.submissions:
            if s.problem and (exercise in s.exercises or not s.lessons or not exercise):
                return Entry(Report(exercise, "error", s.problem), str(s.upload))
        status: Status = "not started"
        reason = "Nothing was handed in."
        if self.submissions:
            reason = f"No file answers {exercise or 'a known exercise'}."
        elif handed_in := ", ".join(upload.parts[-1] for upload in self.files if upload.file):
            status, reason = "error", f"There is no notebook or .py file, only {handed_in:.200}."
        entry = Entry(Report(exercise, status, reason))
        sites = [owner.site for owner in self.files.values() if owner.site]
        entry.arrival = Arrival(0, bool(sites), any(site.late for site in sites))
        return entry

    def beside(self, submission: Submission) -> dict[tuple[str, ...], Path]:
        """What lay beside a file, under the names that the student gave it. Never a classmate's."""
        shared = {
            inside: self.common[place]
            for place, inside in submission.places_mentioned().items()
            if place in self.common
        }
        folder = self.files[submission.upload].parts[:-1]
        own = {
            owner.parts[len(folder) :]: upload
            for upload, owner in sorted(self.files.items(), key=lambda item: item[1].turn)
            if owner.parts[: len(folder)] == folder
        }
        return {parts: upload.file for parts, upload in (shared | own).items() if upload.file}


def digest_of(file: Path | None) -> str:
    try:
        with open(file or "", "rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:
        return "unreadable"


def _sources_for(exercise: str, counted: list[Submission], asked: bool) -> list[Submission]:
    """A file that sets the exercise comes first. A walk-through counts only if it is asked for."""
    return (
        [s for s in counted if exercise in s.exercises & s.present]
        or [s for s in counted if exercise in s.written]
        or [s for s in counted if exercise in s.exercises]
        or [s for s in counted if exercise in s.present and asked]
    )
