"""From a download to every student's results."""

import os
import tempfile
import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import psutil
from tqdm import tqdm

from wordgames.checking.registry import Registry
from wordgames.teach.grading.collect.choose_files import Portfolio
from wordgames.teach.grading.collect.download import Upload, list_uploads
from wordgames.teach.grading.collect.students import Owner, find_owners
from wordgames.teach.grading.collect.submissions import identify
from wordgames.teach.grading.execute.protocol import MOST_MEMORY, Settings, load_definitions
from wordgames.teach.grading.execute.running import grade_student
from wordgames.teach.grading.report import output
from wordgames.teach.grading.report.gradebook import Gradebook, Student
from wordgames.teach.reading import holds_code


def grade_class(
    download: Path,
    out: Path,
    registry: Registry,
    *,
    exercises: Sequence[str] = (),
    definitions: Sequence[Path] = (),
    seed: int = 0,
    timeout: float = 20,
    replace: bool = False,
) -> str:
    """Grade a folder or zip, write the results to `out`, and return a summary to print."""
    if not 0 < timeout <= 3600:
        raise ValueError(f"--timeout is {timeout:g}. Give seconds above 0 and up to 3600.")
    output.prepare(out, download, replace)
    settings = Settings(tuple(exercises), tuple(f.resolve() for f in definitions), seed, timeout)
    teachers = load_definitions(settings.definitions, registry)
    asked = list(dict.fromkeys(registry.find_exercise(name).id for name in exercises))
    with tempfile.TemporaryDirectory(prefix="wordgames-", ignore_cleanup_errors=True) as scratch:
        uploads = list_uploads(download, Path(scratch), leave_out=out)
        portfolios, strays = gather(uploads, download.resolve().name, registry)
        if not any(portfolio.submissions for portfolio in portfolios):
            raise ValueError(f"{download} holds no notebooks or .py files. Check the path.")
        names = asked or _set_for(portfolios, teachers, registry)
        grade = partial(grade_student, exercises=names, settings=settings, registry=registry)
        students = _grade_all(portfolios, grade)
    return output.write(Gradebook(download.resolve().name, seed, names, students, strays), out)


def gather(
    uploads: list[Upload], download: str, registry: Registry
) -> tuple[list[Portfolio], list[str]]:
    """Each student's files, and the names of the files that are nobody's."""
    code = [identify(u, registry) for u in uploads if u.problem or holds_code(u.parts[-1], u.file)]
    imported = {(*s.upload.parts[:-1], name) for s in code for name in s.mentions}
    submissions = {
        s.upload: s
        for s in code
        if not s.is_teachers and (s.exercises or s.upload.parts not in imported)
    }
    owners = find_owners(uploads, submissions, download)
    by_path = {upload.parts: upload for upload in uploads}
    files: dict[str, dict[Upload, Owner]] = defaultdict(dict)
    for upload, owner in owners.items():
        files[owner.student][upload] = owner
    portfolios = [
        Portfolio(student, own, [submissions[u] for u in own if u in submissions], by_path)
        for student, own in files.items()
    ]
    return portfolios, [str(upload) for upload in uploads if upload.file and upload not in owners]


def _set_for(portfolios: list[Portfolio], teachers: list[str], registry: Registry) -> list[str]:
    """The exercises of every lesson that was handed in, in the order of the course."""
    work = [s for portfolio in portfolios for s in portfolio.submissions]
    found = {name for s in work for name in s.exercises | s.present.intersection(teachers)}
    editions = sorted({edition[:2] for s in work for edition in s.editions})
    lessons = [names for _, names in editions] + [
        *(registry.lessons | dict(registry.first_edition)).values()
    ]
    course = [*(name for names in lessons for name in names), *registry.exercises]
    return [name for name in dict.fromkeys(course) if name in found]


def _grade_all(portfolios: list[Portfolio], grade: Callable[..., Student]) -> list[Student]:
    stop = threading.Event()
    with ThreadPoolExecutor(_workers()) as pool:
        try:
            done = pool.map(partial(grade, stop=stop), portfolios)
            return list(tqdm(done, "Grading", len(portfolios), leave=False, unit=" students"))
        finally:  # after Ctrl-C, each thread ends its worker
            stop.set()
            pool.shutdown(cancel_futures=True)


def _workers() -> int:
    """One to a core, so that none is slowed past its time, and no more than the memory holds."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(cores or 1, psutil.virtual_memory().total // MOST_MEMORY - 1, 16))
