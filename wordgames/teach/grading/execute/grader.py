"""Grade portfolios, side by side: run each file that may count, and keep the best answer."""

import contextlib
import hashlib
import os
import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import psutil
from tqdm import tqdm

from wordgames.checking.registry import Registry
from wordgames.checking.report import Report
from wordgames.courses.folder import course_in
from wordgames.courses.packing import bare
from wordgames.phrases import listed
from wordgames.teach.assignment import Assignment, supplied_for
from wordgames.teach.grading.collect.choose_files import Portfolio
from wordgames.teach.grading.collect.submissions import Submission
from wordgames.teach.grading.execute.answer_key import AnswerKey
from wordgames.teach.grading.execute.causes import with_cause
from wordgames.teach.grading.execute.protocol import MOST_MEMORY, Settings, Terms
from wordgames.teach.grading.execute.running import Run
from wordgames.teach.grading.execute.slips import slip_in
from wordgames.teach.grading.execute.workshop import (
    Files,
    Workshop,
    helper_files,
    sandbox_for,
    teachers_files,
)
from wordgames.teach.grading.records import Entry, FileNote, Student, digest_of

WORST_FIRST = ["not started", "error", "failed", "passed"]
# A student's code can write to the worker's pipe, which then holds anything.
GARBLED = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
Outcome = tuple[dict[str, Entry], list[str]]  # of one file: its entries, and notes on the rest


def seed_for(exercise: str, assignment: Assignment) -> int:
    """A sealed exercise's seed comes from the teacher's file, which no student has seen."""
    if not assignment.sealed or exercise not in assignment.own:
        return assignment.seed
    secret = hashlib.sha256(assignment.own[exercise].read_bytes()).digest()
    return assignment.seed + int.from_bytes(secret[:6])


class Grader:
    def __init__(
        self,
        assignment: Assignment,
        registry: Registry,
        *,
        asked: bool,
        private: list[Path],
        memory: int = MOST_MEMORY,
        seeds: dict[str, int] | None = None,
    ) -> None:
        """`asked` says that the exercises were named. No student may see what is `private`."""
        self.registry, self.asked, self.exercises = registry, asked, list(assignment.points)
        seeds = seeds or {id: seed_for(id, assignment) for id in self.exercises}
        sandbox = sandbox_for(assignment.containment, [*private, *assignment.definitions])
        settings = Settings(
            {id: _terms(id, seeds[id], assignment) for id in self.exercises},
            tuple(file.name for file in assignment.definitions),
            tuple(file.name for file in assignment.helpers),
            assignment.timeout * sandbox.slowness,
            memory,
            tuple(map(bare, course_in(assignment.course).lessons.values())),
            tuple(assignment.own),
        )
        files = helper_files(assignment), teachers_files(assignment)
        self.workshop = Workshop(sandbox, settings, *files)
        self.key = AnswerKey(self.workshop, registry, sealed=assignment.sealed)
        self.sandbox = sandbox.name
        self.why_uncontained = "" if sandbox.name else "containment is turned off"
        self.stop = threading.Event()
        self.outcomes: dict[bytes, Outcome] = {}

    def grade_all(self, portfolios: list[Portfolio]) -> list[Student]:
        with ThreadPoolExecutor(_workers()) as pool:
            try:
                done = pool.map(self.grade, portfolios)
                size = len(portfolios)
                return list(
                    tqdm(done, "Grading", size, leave=False, unit=" students", disable=None)
                )
            finally:  # after Ctrl-C, each thread ends its worker
                self.stop.set()
                pool.shutdown(cancel_futures=True)

    def grade(self, portfolio: Portfolio) -> Student:
        student = portfolio.as_student()
        student.contained = not self.why_uncontained
        rivals = portfolio.rivals(self.exercises, self.asked)
        duties = defaultdict(list)
        for id, submissions in rivals.items():
            for submission in submissions:
                duties[submission].append(id)
        found = {s: self._run(s, ids, portfolio, student) for s, ids in duties.items()}
        for id in self.exercises:
            entries = [found[s][id] for s in rivals[id] if id in found[s]]
            best = max(entries, key=_merit) if entries else self._missing(id, portfolio)
            student.entries[id] = best
            if not (best.report or best.report.edits or best.missing_module or best.unchecked):
                self._look_for_a_slip(id, best, portfolio)
            if others := [entry.file for entry in entries if entry is not best]:
                text = f"Its answer to {id} counts, as none in {listed(others)} is better."
                student.notes.append(FileNote(best.file, text))
        is_blank = all(one.report.status == "not started" for one in student.entries.values())
        if is_blank and (unread := portfolio.unread()):
            reason = f"No code answers an exercise, and {listed(unread, 5)} cannot be run."
            student.entries = {id: Entry(Report(id, "error", reason)) for id in self.exercises}
        if not duties:
            idle = [str(s.upload) for s in portfolio.submissions if not s.problem]
            student.notes += [FileNote(file, "It answers none of the exercises.") for file in idle]
        cited = {entry.file for entry in student.entries.values()}
        if not cited or any(
            s.problem and str(s.upload) not in cited for s in portfolio.submissions
        ):
            student.entries[""] = portfolio.missing("")  # a row to give the reason
        return student

    def _run(
        self, submission: Submission, exercises: list[str], portfolio: Portfolio, student: Student
    ) -> dict[str, Entry]:
        file = str(submission.upload)
        try:
            found, notes = self._run_once(submission, exercises, portfolio.beside(submission))
            entries = {id: replace(entry, file=file) for id, entry in found.items()}
            student.notes += [FileNote(file, note) for note in notes]
        except GARBLED as problem:
            reason = f"It could not be run: {problem}"
            entries = {id: Entry(Report(id, "error", reason), file) for id in exercises}
        for entry in entries.values():
            entry.arrival = portfolio.arrival(submission)
        return entries

    def _run_once(self, submission: Submission, exercises: list[str], files: Files) -> Outcome:
        """Files with the very same code, such as untouched lessons, share one run.

        Nothing less is shared: one answer's verdict can be swayed by any code beside it.
        """
        run = Run(submission, submission.read(), exercises, self.workshop, self.registry, self.key)
        texts = [cell["source"] for cell in run.document.every_cell if "def " in cell["source"]]
        others = {name: digest_of(f) for name, f in files.items() if f != submission.upload.file}
        everything = (
            run.document.cells,
            texts,
            others,
            exercises,
            [e[:2] for e in submission.editions],
        )
        key = hashlib.sha256(ascii(everything).encode()).digest()
        if key in self.outcomes:
            return self.outcomes[key]
        outcome = run.finish(files, self.stop), run.notes()
        if not run.lost_a_worker:  # which a busy computer may have caused
            self.outcomes[key] = outcome
        return outcome

    def _look_for_a_slip(self, id: str, entry: Entry, portfolio: Portfolio) -> None:
        """A slip counts only if the file is seen to pass without it."""
        for submission in portfolio.submissions:
            with contextlib.suppress(*GARBLED):
                if not (slip := slip_in(submission, entry.report, self.registry)):
                    continue
                run = Run(submission, slip.mended, [id], self.workshop, self.registry, self.key)
                if run.finish(portfolio.beside(submission), self.stop)[id].report:
                    said = Report(id, "error", slip.headline) if slip.headline else entry.report
                    entry.report = replace(said, edits=(slip.edit,))
                    entry.file, entry.answered = str(submission.upload), True
                    entry.arrival = portfolio.arrival(submission)
                    return

    def _missing(self, id: str, portfolio: Portfolio) -> Entry:
        entry = portfolio.missing(id)
        if entry.report.status != "not started":
            return entry
        for submission in portfolio.submissions:
            with contextlib.suppress(ValueError):
                report = with_cause(entry.report, self.registry.exercises[id], submission.read())
                if report is not entry.report:
                    return Entry(report, str(submission.upload))
        return entry


def _terms(id: str, seed: int, assignment: Assignment) -> Terms:
    require, forbid = assignment.require.get(id, ()), assignment.forbid.get(id, ())
    return Terms(seed, require, forbid, supplied_for(id, assignment))


def _merit(entry: Entry) -> tuple[bool, bool, int, bool, bool]:
    """Short of a pass, an answer that may be right outranks one that is wrong."""
    report = entry.report
    own = report.mistake != "uses-the-kit"
    status = WORST_FIRST.index(report.status)
    return bool(report), entry.is_unknown, status, own, len(report.edits) == 1


def _workers() -> int:
    """One to a core, so that none is slowed past its time, and no more than the memory holds."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(cores or 1, psutil.virtual_memory().total // MOST_MEMORY - 1, 16))
