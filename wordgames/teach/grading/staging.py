"""Replace the files of a results folder all together, or not at all.

Everything is first written to a hidden folder beside them. Renaming that folder is the moment of
decision: before it, the old results stand; after it, only renames are left, and if a kill cuts
those short the next run finishes them.
"""

import contextlib
import os
import shutil
import signal
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from wordgames.teach.grading.records import digest_of

WRITING, READY, OLD = ".wordgames-writing", ".wordgames-ready", ".wordgames-old"
COPIES = "your-copies"
LEAST_ROOM = 2**20  # bytes, beyond what the earlier results take


def refuse_if_unwritable(out: Path, names: Iterable[str]) -> None:
    nearest = next(folder for folder in (out, *out.resolve().parents) if folder.exists())
    if not nearest.is_dir():
        raise ValueError(f"{nearest} is a file. Give --out a folder.")
    earlier = [path for name in names for path in (out / name, *(out / name).glob("*"))]
    files = [path for path in earlier if path.is_file()]
    try:
        for folder in (nearest, *filter(Path.is_dir, earlier)):
            os.rmdir(tempfile.mkdtemp(dir=folder))
        for file in files:
            if file.parent == out:
                file.open("ab").close()  # fails while Excel has it open
    except OSError as problem:
        place = problem.filename if Path(problem.filename or "").is_file() else nearest
        raise ValueError(
            f"{place} cannot be written to ({problem.strerror}). Close it, or choose another --out."
        ) from None
    if shutil.disk_usage(nearest).free < LEAST_ROOM + sum(file.stat().st_size for file in files):
        raise ValueError(f"The disk that holds {nearest} is full. Make room, and grade again.")


def finish_interrupted(out: Path) -> None:
    if (out / READY).is_dir():
        for new in list(filter(Path.is_file, (out / READY).rglob("*"))):
            old = out / new.relative_to(out / READY)
            if old.is_file() and old.stat().st_mtime > new.stat().st_mtime:  # edited since
                keep_copy(old, out)
        _move_into_place(out)
    for leftover in (WRITING, OLD):
        shutil.rmtree(out / leftover, ignore_errors=True)


def copy_whole(file: Path, target: Path) -> None:
    """So that a kill never leaves half a file under the target's name."""
    target.parent.mkdir(exist_ok=True)
    os.replace(shutil.copyfile(file, target.with_name(".part")), target)


def keep_copy(file: Path, out: Path) -> None:
    copy_whole(file, out / COPIES / f"{file.stem}-{digest_of(file)[:6]}{file.suffix}")


def replace_together(out: Path, files: Iterable[tuple[str, bytes]]) -> None:
    staged = out / WRITING
    try:
        staged.mkdir()
        for name, content in files:
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            with (staged / name).open("wb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
        with _undisturbed():
            staged.rename(out / READY)
            _move_into_place(out)
    except OSError as problem:
        raise ValueError(
            f"The results could not be written to {out} ({problem.strerror}), and nothing there "
            "has changed. Make room or close the files, and grade again."
        ) from None
    finally:
        shutil.rmtree(staged, ignore_errors=True)
    shutil.rmtree(out / OLD, ignore_errors=True)


def _move_into_place(out: Path) -> None:
    ready, old, done = out / READY, out / OLD, []
    try:
        old.mkdir(exist_ok=True)
        for new in sorted(ready.iterdir()):
            for source, target in ((out / new.name, old / new.name), (new, out / new.name)):
                if os.path.lexists(source):
                    os.replace(source, target)
                    done.append((source, target))
    except OSError:
        for source, target in reversed(done):
            os.replace(target, source)
        if not any(old.glob("*")):  # else an interrupted run had begun, and must be finished later
            shutil.rmtree(ready, ignore_errors=True)
            shutil.rmtree(old, ignore_errors=True)
        raise
    ready.rmdir()


@contextlib.contextmanager
def _undisturbed() -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    stops = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
    before = signal.pthread_sigmask(signal.SIG_BLOCK, stops)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
