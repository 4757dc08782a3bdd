"""From a download to every student's results."""

import os
import tempfile
import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import psutil
from tqdm import tqdm

from wordgames.exercises import LESSONS, all_exercises, find_exercise
from wordgames.teach.grading.collect.choose_files import Portfolio
from wordgames.teach.grading.collect.download import Upload, list_uploads
from wordgames.teach.grading.collect.reading import holds_code
from wordgames.teach.grading.collect.students import Owner, find_owners
from wordgames.teach.grading.collect.submissions import Submission, identify
from wordgames.teach.grading.execute.processes import termination_as_interrupt
from wordgames.teach.grading.execute.protocol import MOST_MEMORY, Settings, load_definitions
from wordgames.teach.grading.report.gradebook import Gradebook, Student


def grade(download: Path, out: Path, settings: Settings) -> Gradebook:
    teachers = load_definitions(settings.definitions)
    exercises = list(dict.fromkeys(find_exercise(name).id for name in settings.asked))
    with tempfile.TemporaryDirectory(prefix="wordgames-", ignore_cleanup_errors=True) as scratch:
        uploads = list_uploads(download, Path(scratch), leave_out=out)
        portfolios, strays = gather(uploads, download.resolve().name)
        if not any(portfolio.submissions for portfolio in portfolios):
            raise ValueError(f"{download} holds no notebooks or .py files. Check the path.")
        exercises = exercises or _set_for(portfolios, teachers)
        students = _grade_all(portfolios, exercises, settings)
    return Gradebook(download.resolve().name, settings.seed, exercises, students, strays)


def gather(uploads: list[Upload], download: str) -> tuple[list[Portfolio], list[str]]:
    """Each student's files, and the names of the files that are nobody's."""
    code = [identify(u) for u in uploads if u.problem or holds_code(u.parts[-1], u.file)]
    imported = {(*s.upload.parts[:-1], name) for s in code for name in s.mentions}
    submissions = {
        s.upload: s
        for s in code
        if not s.is_teachers and (s.exercises or s.upload.parts not in imported)
    }
    owners = find_owners(uploads, {u: s.exercises for u, s in submissions.items()}, download)
    by_path = {upload.parts: upload for upload in uploads}
    files: dict[str, dict[Upload, Owner]] = defaultdict(dict)
    for upload, owner in owners.items():
        files[owner.student][upload] = owner
    portfolios = [
        Portfolio(student, own, [submissions[u] for u in own if u in submissions], by_path)
        for student, own in files.items()
    ]
    return portfolios, [str(upload) for upload in uploads if upload.file and upload not in owners]


def _set_for(portfolios: list[Portfolio], teachers: list[str]) -> list[str]:
    """The exercises of every lesson that was handed in, in the order of the course."""
    work: list[Submission] = [s for portfolio in portfolios for s in portfolio.submissions]
    found = {name for s in work for name in s.exercises | s.present.intersection(teachers)}
    course = [*(name for names in LESSONS.values() for name in names), *all_exercises()]
    return [name for name in dict.fromkeys(course) if name in found]


def _grade_all(
    portfolios: list[Portfolio], exercises: list[str], settings: Settings
) -> list[Student]:
    stop = threading.Event()
    with termination_as_interrupt(), ThreadPoolExecutor(_workers()) as pool:
        try:
            jobs = [pool.submit(each.grade, exercises, settings, stop) for each in portfolios]
            done = tqdm(as_completed(jobs), "Grading", len(jobs), leave=False, unit=" students")
            return [job.result() for job in done]
        finally:  # after Ctrl-C, each thread ends its worker
            stop.set()
            pool.shutdown(cancel_futures=True)


def _workers() -> int:
    """One to a core, so that none is slowed past its time, and no more than the memory holds."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(cores or 1, psutil.virtual_memory().total // MOST_MEMORY - 1, 16))
