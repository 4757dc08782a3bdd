"""One student's files: which of them counts for each exercise, and how it did."""

import contextlib
import shutil
import threading
from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from wordgames.teach.grading.collect.download import Upload
from wordgames.teach.grading.collect.names import original
from wordgames.teach.grading.collect.reading import LARGEST_FILE
from wordgames.teach.grading.collect.students import Owner
from wordgames.teach.grading.collect.submissions import Submission
from wordgames.teach.grading.execute.protocol import Result, Settings
from wordgames.teach.grading.execute.running import Run
from wordgames.teach.grading.report.gradebook import FileNote, Student

SAME_MOMENT = 5  # seconds. Downloading or unzipping can give every file a time of its own.


@dataclass
class Portfolio:
    student: str
    files: dict[Upload, Owner]
    submissions: list[Submission]
    download: dict[tuple[str, ...], Upload]  # every file, by its path

    def grade(self, exercises: list[str], settings: Settings, stop: threading.Event) -> Student:
        counted, notes = self._settle_copies()
        chosen = defaultdict(list)
        for exercise in exercises:
            if rivals := _sources_for(exercise, counted, bool(settings.asked)):
                chosen[source := self._latest(rivals)].append(exercise)
                notes += _choice(f"answer to {exercise}", source, rivals)
        results: dict[str, Result] = {}
        for submission, names in chosen.items():
            try:
                run = Run(submission, names, settings)
                found = run.finish(partial(self._furnish, submission), stop)
                notes += [FileNote(str(submission.upload), note) for note in run.notes()]
            except (ValueError, OSError, RecursionError) as problem:
                found = {name: Result("error", f"It could not be run: {problem}") for name in names}
            for result in found.values():
                result.file = str(submission.upload)
            results |= found
        if not chosen:
            notes += [FileNote(str(s.upload), "It answers none of the exercises.") for s in counted]
        complete = {name: results.get(name) or self._missing(name) for name in exercises}
        cited = {result.file for result in complete.values()}
        if not complete or any(s.problem and str(s.upload) not in cited for s in self.submissions):
            complete[""] = self._missing("")  # a row of its own, since no other gives the reason
        return Student(self.student, complete, notes)

    def _settle_copies(self) -> tuple[list[Submission], list[FileNote]]:
        copies = defaultdict(list)
        counted, notes = [], []
        for s in self.submissions:
            if s.problem:
                notes.append(FileNote(str(s.upload), f"The file could not be read. {s.problem}"))
            else:
                name = "/".join(original(part)[0] for part in self.files[s.upload].parts)
                copies[s.lessons or name].append(s)
        for group in copies.values():
            counted.append(latest := self._latest(group))
            notes += _choice("copy", latest, group)
        return counted, notes

    def _latest(self, group: list[Submission]) -> Submission:
        """By the site's own count, then by the files' times, then by a "(1)" in the name."""
        # A zipped folder of lessons may hold the kit's solutions, which are not the student's.
        group = [s for s in group if "solutions" not in s.upload.parts[:-1]] or group
        newest = max(s.upload.modified for s in group)

        def lateness(submission: Submission) -> tuple[int, float, int, float]:
            upload = submission.upload
            copy = sum(original(part)[1] for part in upload.parts)
            roughly = min(upload.modified, newest - SAME_MOMENT)
            return self.files[upload].turn, roughly, copy, upload.modified

        return max(group, key=lateness)

    def _missing(self, exercise: str) -> Result:
        for s in self.submissions:
            if s.problem and (exercise in s.exercises or not s.lessons or not exercise):
                return Result(
                    "error", f"The file could not be read. {s.problem}", file=str(s.upload)
                )
        if self.submissions:
            return Result("not started", f"No file answers {exercise or 'a known exercise'}.")
        if handed_in := ", ".join(upload.parts[-1] for upload in self.files if upload.file):
            return Result("error", f"There is no notebook or .py file, only {handed_in:.200}.")
        return Result("not started", "Nothing was handed in.")

    def _furnish(self, submission: Submission, scratch: Path) -> None:
        """Copy in what lay beside the submission, under the names that the student gave it."""
        folder = self.files[submission.upload].parts[:-1]
        beside = [
            (upload, owner.parts[len(folder) :])
            for upload, owner in sorted(self.files.items(), key=lambda item: item[1].turn)
            if owner.parts[: len(folder)] == folder
        ]
        for parts in (tuple(name.split("/")) for name in submission.mentions):
            if neighbour := self.download.get(submission.upload.parts[:-1] + parts):
                beside.append((neighbour, parts))
        for upload, parts in beside:
            target = scratch.joinpath(*parts)
            with contextlib.suppress(OSError):  # such as a name that Windows does not allow
                fits = upload.file and upload.file.stat().st_size <= LARGEST_FILE
                if upload.file and fits and scratch.resolve() in target.resolve().parents:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(upload.file, target)


def _sources_for(exercise: str, counted: list[Submission], asked: bool) -> list[Submission]:
    """A file that sets the exercise comes first. A walk-through counts only if it is asked for."""
    return (
        [s for s in counted if exercise in s.exercises & s.present]
        or [s for s in counted if exercise in s.exercises]
        or [s for s in counted if exercise in s.written]
        or [s for s in counted if exercise in s.present and asked]
    )


def _choice(what: str, latest: Submission, rivals: list[Submission]) -> list[FileNote]:
    earlier = ", ".join(str(s.upload) for s in rivals if s is not latest)
    text = f"This is the latest {what}, and counts. Not graded: {earlier}."
    return [FileNote(str(latest.upload), text)] if earlier else []
