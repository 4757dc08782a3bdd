"""One student's files: which of them may count for each exercise."""

import hashlib
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

from wordgames.checking.report import Report, Status
from wordgames.phrases import clipped, listed
from wordgames.teach.grading.collect.download import Upload
from wordgames.teach.grading.collect.names import original
from wordgames.teach.grading.collect.students import Owner
from wordgames.teach.grading.collect.submissions import Submission
from wordgames.teach.grading.records import Arrival, Entry, FileNote, Student, digest_of
from wordgames.teach.reading import holds_code

SAME_MOMENT = 5  # seconds. Downloading or unzipping can give every file a time of its own.
MOST_RIVALS = 4
LONGEST_SHOWN = 30_000  # characters of a student's code


@dataclass
class Portfolio:
    student: str
    files: dict[Upload, Owner]
    submissions: list[Submission]
    common: dict[tuple[str, ...], Upload]  # the files that are nobody's, by their paths
    doubt: str = ""
    given: frozenset[str] = frozenset()  # the names of the teacher's helpers

    def contents(self) -> object:
        """All that a verdict on it depends on, in a form that is the same on every run."""
        own = [
            (
                upload.parts,
                upload.file and upload.file.name,
                upload.modified,
                upload.problem,
                o.parts,
            )
            for upload, o in self.files.items()
        ]
        beside = [{n: file.name for n, file in self.beside(s).items()} for s in self.submissions]
        return own, [str(s.upload) for s in self.submissions], beside

    def attempts(self) -> list["Portfolio"]:
        """As it is now, and as it stood before each file that took the place of another."""
        attempts, files = [self], self._latest_first(self.submissions)
        for place, newer in enumerate(files, start=1):
            if any(newer.exercises & older.exercises for older in files[place:]):
                gone = {submission.upload for submission in files[:place]}
                left = {upload: o for upload, o in self.files.items() if upload not in gone}
                submissions = [s for s in self.submissions if s.upload not in gone]
                attempts.append(replace(self, files=left, submissions=submissions))
        return attempts

    def owning(self, run: Student) -> Student:
        """A run's verdicts, under the name that this student has now."""
        who, lessons = self.as_student(), {str(s.upload) for s in self.submissions if s.lessons}
        for entry in run.entries.values():
            entry.in_lesson = entry.file in lessons
        # Canvas shows feedback under the name of one file, which should be the graded one.
        graded = Counter(entry.file for entry in run.entries.values() if entry.answered)
        owners = {owner: graded[str(upload)] for upload, owner in self.files.items()}
        if who.site and who.site.site == "Canvas":
            ours = [owner for owner in owners if owner.site and owner.site.id == who.site.id]
            who.site = max(ours, key=lambda owner: (owners[owner] > 0, owner.turn)).site
        names = ("name", "site", "nameless", "doubt", "copies")
        return replace(run, **{name: getattr(who, name) for name in names})

    def as_written(self, run: Student) -> str:
        """The student's own cells, from the files that were graded."""
        graded = {entry.arrival.digest for entry in run.entries.values() if entry.answered}
        files = {s.upload.file.name: s for s in self.submissions if s.upload.file}
        cells = [cell for name, s in files.items() if name in graded for cell in s.own_cells()]
        return clipped("\n\n".join(cells), LONGEST_SHOWN)

    def as_student(self) -> Student:
        """Who this is, with nothing graded yet."""
        latest = max(
            self.files.values(), key=lambda o: (o.student == self.student, bool(o.site), o.turn)
        )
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
            dates = [self._arrival_by_site(source) for source in sources]
            dated = zip(sources, dates, strict=True)
            last = [s for s, date in dated if date == dates[0] or not date.by_site]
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
                # A site's count of uploads cannot be held against the time of a mailed file.
                copies[s.lessons or name, self.files[s.upload].turn > 0].append(s)
        for group in copies.values():
            latest = self._latest_first(group)[0]
            counted.append(latest)
            names = [str(s.upload) for s in group if s is not latest]
            if earlier := ", ".join(
                f"an earlier {n}" if n == str(latest.upload) else n for n in names
            ):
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
        upload, site = submission.upload, self.files[submission.upload].site
        arrival = self._arrival_by_site(submission)
        if not (site and site.site in ("Canvas", "Blackboard", "Brightspace")):
            arrival = Arrival(upload.modified)
        return arrival._replace(digest=upload.file.name if upload.file else "")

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
        names = ["".join(o.parts[-1:]) for upload, o in self.files.items() if upload.file]
        if self.submissions:
            reason = f"No file answers {exercise or 'a known exercise'}."
        elif names and self.given.issuperset(names):
            reason = f"Nothing has been written in {listed(names)}."
        elif handed_in := ", ".join(names):
            status, reason = "error", f"There is no notebook or .py file, only {handed_in:.200}."
        return Entry(Report(exercise, status, reason))

    def unread(self) -> list[str]:
        """Their own files that are neither code nor its data. The work may be in one of them."""
        files = {owner.parts[-1]: u.file for u, owner in self.files.items() if owner.parts}
        data = {Path(name).name for s in self.submissions for name in s.mentions} | self.given
        return sorted(
            n for n, file in files.items() if file and not holds_code(n, file) and n not in data
        )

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
            for upload, owner in sorted(
                self.files.items(), key=lambda f: (f[1].turn, f[0].modified)
            )
            if owner.parts[: len(folder)] == folder
        }
        return {parts: upload.file for parts, upload in (shared | own).items() if upload.file}


def _sources_for(exercise: str, counted: list[Submission], asked: bool) -> list[Submission]:
    """A file that sets the exercise comes first. A walk-through counts only if it is asked for."""
    return (
        [s for s in counted if exercise in s.exercises & s.present]
        or [s for s in counted if exercise in s.written]
        or [s for s in counted if exercise in s.exercises]
        or [s for s in counted if exercise in s.present and asked]
    )
