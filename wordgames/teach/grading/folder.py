"""A results folder on the disk: its record, the files that were handed in, and its one writer."""

import contextlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from wordgames.migrations.results import todays_record
from wordgames.teach.grading import staging
from wordgames.teach.grading.collect.download import Upload
from wordgames.teach.grading.facts import FORMAT, HandedIn, Record
from wordgames.teach.grading.records import digest, digest_of

RECORD, HANDED_IN, LOCK = "record.json", "handed-in", ".wordgames-lock"


@contextlib.contextmanager
def locked(out: Path) -> Iterator[None]:
    """One run at a time. The system lets go of the lock however the run ends."""
    staging.refuse_if_unwritable(out, ())
    existed = out.exists()
    out.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(out / LOCK, timeout=0):
            staging.finish_interrupted(out)
            yield
    except Timeout:
        raise ValueError(
            f"Another run is writing to {out}. Wait for it to end, then give this command again."
        ) from None
    except BaseException:
        if not existed and not (out / RECORD).exists():
            shutil.rmtree(out, ignore_errors=True)
        raise


def read_record(out: Path) -> Record | None:
    def path(kind: type, name: str) -> Path:
        return (out / name).resolve()

    file = out / RECORD
    if not file.exists():
        data = todays_record(None, out)
        return None if data is None else msgspec.convert(data, Record)
    try:
        return msgspec.convert(
            todays_record(json.loads(file.read_bytes()), out), Record, dec_hook=path
        )
    except (json.JSONDecodeError, UnicodeError, msgspec.ValidationError, LookupError, TypeError):
        raise ValueError(
            f"{file} is damaged, or comes from a later version. Move it and results.csv "
            "away, then grade the whole class with --replace. by-hand.csv will be kept."
        ) from None


def as_json(record: Record, out: Path) -> bytes:
    def relative(file: Path) -> str:
        try:  # so that the teacher's folder can be moved as a whole
            return Path(os.path.relpath(file.resolve(), out.resolve())).as_posix()
        except ValueError:  # it is on another drive
            return str(file.resolve())

    return json.dumps({"format": FORMAT} | msgspec.to_builtins(record, enc_hook=relative)).encode()


def take_in(uploads: Iterable[Upload], earlier: list[HandedIn], out: Path) -> list[HandedIn]:
    """Every file that was ever handed in, each once, whatever the order in which they came."""
    files = list(earlier)
    (out / HANDED_IN).mkdir(exist_ok=True)
    for upload in uploads:
        name, problem = upload.file and digest_of(upload.file), upload.problem
        if name == "unreadable":
            name, problem = "", "It cannot be opened."
        if upload.file and name and not (out / HANDED_IN / name).exists():
            staging.copy_whole(upload.file, out / HANDED_IN / name)
        files.append(HandedIn(upload.parts, name or "", problem, upload.modified))
    return sorted({file[:3]: file for file in sorted(files, reverse=True)}.values())


def uploads_of(record: Record, out: Path) -> list[Upload]:
    uploads = []
    for parts, name, problem, modified in record.files:
        upload = Upload(parts, None, modified, problem)
        if name and not (out / HANDED_IN / name).exists():
            raise ValueError(
                f"The copy of {upload} is gone from {out / HANDED_IN}. Give its download again."
            )
        uploads.append(replace(upload, file=out / HANDED_IN / name) if name else upload)
    return uploads


def write(
    out: Path, record: Record, ours: Iterable[tuple[str, bytes]], theirs: dict[str, bytes]
) -> list[str]:
    """Swap in our files, and any of the teacher's. Returns those of ours that had been edited."""
    before, record.written, edited = record.written, {}, []

    def files() -> Iterator[tuple[str, bytes]]:
        for name, content in ours:
            record.written[name] = digest(content)
            yield name, content
        yield from theirs.items()
        yield RECORD, as_json(record, out)
        # Last, so that what is typed while the pages are made is kept too.
        for file in sorted(filter(Path.is_file, [*out.glob("*"), *out.glob("feedback/**/*")])):
            name = file.relative_to(out).as_posix()
            if name in before or name in record.written:
                if digest(file.read_bytes()) not in (before.get(name), record.written.get(name)):
                    staging.keep_copy(file, out)
                    edited.append(name)
            elif name.startswith("feedback/"):
                yield name, file.read_bytes()

    staging.replace_together(out, files())
    for name in before.keys() - record.written.keys():
        (out / name).unlink(missing_ok=True)
    needed = {file.digest for file in record.files}
    for file in (out / HANDED_IN).glob("?" * 64):
        if file.name not in needed:
            file.unlink()
    return edited
