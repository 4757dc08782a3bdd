"""One student's files: which of them counts for each exercise."""

import contextlib
import shutil
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from wordgames.checking.report import Report
from wordgames.teach.grading.collect.download import Upload
from wordgames.teach.grading.collect.names import original
from wordgames.teach.grading.collect.students import Owner
from wordgames.teach.grading.collect.submissions import Submission
from wordgames.teach.reading import LARGEST_FILE

SAME_MOMENT = 5  # seconds. Downloading or unzipping can give every file a time of its own.


class FileNote(NamedTuple):
    file: str
    text: str


@dataclass
class Portfolio:
    student: str
    files: dict[Upload, Owner]
    submissions: list[Submission]
    download: dict[tuple[str, ...], Upload]  # every file, by its path

    def choose(
        self, exercises: list[str], asked: bool
    ) -> tuple[dict[Submission, list[str]], list[FileNote]]:
        counted, notes = self._settle_copies()
        chosen = defaultdict(list)
        for exercise in exercises:
            if rivals := _sources_for(exercise, counted, asked):
                chosen[source := self._latest(rivals)].append(exercise)
                notes += _choice(f"answer to {exercise}", source, rivals)
        if not chosen:
            notes += [FileNote(str(s.upload), "It answers none of the exercises.") for s in counted]
        return chosen, notes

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

    def missing(self, exercise: str) -> tuple[Report, str]:
        """Why no file answers it, and the file that is to blame."""
        for s in self.submissions:
            if s.problem and (exercise in s.exercises or not s.lessons or not exercise):
                return Report(exercise, "error", s.problem), str(s.upload)
        if self.submissions:
            return Report(
                exercise, "not started", f"No file answers {exercise or 'a known exercise'}."
            ), ""
        if only := ", ".join(upload.parts[-1] for upload in self.files if upload.file):
            return Report(
                exercise, "error", f"There is no notebook or .py file, only {only:.200}."
            ), ""
        return Report(exercise, "not started", "Nothing was handed in."), ""

    def furnish(self, submission: Submission, scratch: Path) -> None:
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
