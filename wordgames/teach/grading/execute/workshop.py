"""Lay out a job's folder and start its worker, contained if that works on this computer."""

import contextlib
import pickle
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from wordgames.teach.assignment import Assignment
from wordgames.teach.grading.collect.submissions import files_named_in
from wordgames.teach.grading.execute import containment
from wordgames.teach.grading.execute.processes import ERRORS, Worker
from wordgames.teach.grading.execute.protocol import JOB, LOG, SCRATCH, TEACHERS, Job, Settings
from wordgames.teach.grading.execute.statements import statements_of
from wordgames.teach.reading import LARGEST_FILE, read_document

STARTUP_SECONDS = 60
Files = Mapping[tuple[str, ...], Path]  # where each goes, and where it is now


@dataclass
class Workshop:
    settings: Settings
    helpers: Files
    teachers: Files  # what it takes to load the teacher's exercises
    walls: list[str] = field(default_factory=list)

    @contextlib.contextmanager
    def started(self, job: Job, files: Files) -> Iterator[tuple[Worker, BinaryIO]]:
        """A running worker and its log. Both are gone afterwards."""
        with tempfile.TemporaryDirectory(prefix="wordgames-", ignore_cleanup_errors=True) as name:
            folder = Path(name).resolve()
            (folder / JOB).write_bytes(pickle.dumps(job))
            _furnish(folder / SCRATCH, {**files, **self.helpers})
            _furnish(folder / TEACHERS, self.teachers)
            (folder / LOG).touch()
            with (folder / LOG).open("rb") as log:  # now, before a student's code can swap it
                worker = Worker(folder, self.walls)
                try:
                    yield worker, log
                finally:
                    worker.end()

    def contain(self, wish: str, private: list[Path]) -> str:
        """Put up the walls if they work. Returns why they are not up, or nothing."""
        reason = "containment is turned off" if wish == "off" else containment.why_unavailable()
        if not reason:
            self.walls = containment.walls(private)
            if not (problem := self._rehearse()):
                return ""
            self.walls, reason = [], f"bubblewrap failed ({problem:.200})"
        if wish == "required":
            raise ValueError(
                f"Containment is required, but {reason}. Grade on Linux with a working "
                "bubblewrap, or give --containment auto."
            )
        if self.teachers and (problem := self._rehearse()):
            raise ValueError(f"Your exercises cannot be loaded away from their folder: {problem}")
        return reason

    def _rehearse(self) -> str:
        """Run a job with no student in it, and say what went wrong."""
        job = Job(self.settings, {}, [], [], {}, {}, set(), 0)
        try:
            with self.started(job, {}) as (worker, _):
                if worker.process.wait(STARTUP_SECONDS) == 0:
                    return ""
                said = Path(worker.mark, ERRORS).read_text("utf-8", "replace").splitlines()
                return said[-1] if said else f"exit code {worker.process.returncode}"
        except (OSError, subprocess.TimeoutExpired) as problem:
            return str(problem)


def helper_files(assignment: Assignment) -> dict[tuple[str, ...], Path]:
    """The files given with `with`. A folder stands for all that it holds."""
    return {
        file.relative_to(given.parent).parts: file
        for given in assignment.helpers
        for file in (sorted(given.rglob("*")) if given.is_dir() else [given])
        if file.is_file() and "__pycache__" not in file.parts
    }


def teachers_files(assignment: Assignment) -> dict[tuple[str, ...], Path]:
    """The files that define exercises, with the modules and data that they name."""
    if not assignment.definitions:
        return {}
    found = {(file.name,): file for file in assignment.definitions} | helper_files(assignment)
    unread = [(file, file.parent) for file in assignment.definitions]
    while unread:
        file, folder = unread.pop()
        for name in _named_in(file):
            # A file's own folder is where modules are found, but data may be where we were run.
            package = (folder / name.split(".")[0]).rglob("*.py") if name.endswith(".py") else ()
            places = [
                (folder, folder / name),
                *((folder, p) for p in package),
                (Path(), Path(name)),
            ]
            for root, other in places:
                if other.is_file() and (parts := other.relative_to(root).parts) not in found:
                    found[parts] = other.resolve()
                    unread += [(other, folder)] if other.suffix == ".py" else []
    return found


def _named_in(file: Path) -> set[str]:
    try:
        statements = statements_of(read_document(file.name, file).cells)
    except ValueError:  # such as an empty __init__.py
        return set()
    names = {name for statement in statements for name in files_named_in(statement)}
    return {name for name in names if not Path(name).anchor}


def _furnish(folder: Path, files: Files) -> None:
    folder.mkdir()
    for parts, file in files.items():
        target = folder.joinpath(*parts)
        with contextlib.suppress(OSError):  # such as a name that Windows does not allow
            if file.stat().st_size <= LARGEST_FILE and folder in target.resolve().parents:
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, target)
