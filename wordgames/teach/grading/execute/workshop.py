"""Lay out a job's folder, and start its worker in the sandbox that works on this computer."""

import contextlib
import pickle
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from wordgames.teach.assignment import Assignment
from wordgames.teach.definitions import cells_of
from wordgames.teach.grading.collect.submissions import files_named_in
from wordgames.teach.grading.execute.bubblewrap import Bubblewrap
from wordgames.teach.grading.execute.processes import Sandbox, Uncontained, Worker
from wordgames.teach.grading.execute.protocol import (
    JOB,
    SCRATCH,
    STARTUP_SECONDS,
    Job,
    RefereesJob,
    Settings,
)
from wordgames.teach.grading.execute.statements import statements_of
from wordgames.teach.grading.execute.webassembly import WebAssembly
from wordgames.teach.reading import LARGEST_FILE, read_document

Files = Mapping[tuple[str, ...], Path]  # where each goes, and where it is now


@dataclass
class Workshop:
    sandbox: Sandbox
    settings: Settings
    helpers: Files
    teachers: Files  # what it takes to load the teacher's exercises

    def started(self, job: Job, files: Files) -> contextlib.AbstractContextManager[Worker]:
        return _started(self.sandbox, self.settings, job, {**files, **self.helpers})

    def referee(self) -> contextlib.AbstractContextManager[Worker]:
        cells = {name: cells_of(self.teachers[name,]) for name in self.settings.definitions}
        job = RefereesJob(self.settings, cells)
        return _started(self.sandbox, self.settings, job, self.teachers)


@contextlib.contextmanager
def _started(
    sandbox: Sandbox, settings: Settings, job: Job | RefereesJob, files: Files
) -> Iterator[Worker]:
    """A running worker. It is gone afterwards, and so is its folder."""
    with tempfile.TemporaryDirectory(prefix="wordgames-", ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        (folder / JOB).write_bytes(pickle.dumps(job, 5))
        _copy_in(folder / SCRATCH, files)
        worker = Worker(folder, sandbox.launch(folder, settings))
        try:
            yield worker
        finally:
            worker.end()


def sandbox_for(wish: str, private: list[Path]) -> Sandbox:
    """The first that works, of those that are wished for. No student may see what is `private`."""
    if wish == "off":
        return Uncontained()
    makers: dict[str, Callable[[], Sandbox]] = {
        "bubblewrap": lambda: Bubblewrap(private),
        "WebAssembly": WebAssembly,
    }
    reasons = []
    for name in [name for name in makers if name.lower() == wish] or makers:
        try:
            _dry_run(sandbox := makers[name]())
            return sandbox
        except (ValueError, OSError) as problem:
            reasons.append(f"- {name}: {problem}")
    opening = "Nothing was graded, as there is no sandbox to contain the students' code."
    closing = "To run their code with your own rights instead, give --containment off."
    raise ValueError("\n".join([opening, *reasons, closing]))


def _dry_run(sandbox: Sandbox) -> None:
    """Start a job with no student in it."""
    job = Job(Settings({}), {}, [], [], {}, {}, set(), 0)
    with _started(sandbox, job.settings, job, {}) as worker:
        with contextlib.suppress(EOFError):
            if worker.next_event(STARTUP_SECONDS):
                return
        raise ValueError(f"It does not work here ({worker.last_words():.200}).")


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


def _copy_in(folder: Path, files: Files) -> None:
    folder.mkdir()
    for parts, file in files.items():
        target = folder.joinpath(*parts)
        with contextlib.suppress(OSError):  # such as a name that Windows does not allow
            if file.stat().st_size <= LARGEST_FILE and folder in target.resolve().parents:
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, target)
