"""List the files of a download, unpacking its zips and leaving out its litter."""

import contextlib
import lzma
import os
import re
import shutil
import tempfile
import time
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

MEGABYTE = 2**20
LARGEST_ZIP = 1000 * MEGABYTE  # unpacked
LARGEST_DOWNLOAD = 4000 * MEGABYTE  # all its zips together
MOST_FILES = 50_000
DEEPEST_ZIP = 4

LITTER = re.compile(
    r"\..*|~\$.*|.*-checkpoint\.(ipynb|py)|.*\.pyc|__MACOSX|__pycache__"
    r"|node_modules|site-packages|venv|Thumbs\.db|desktop\.ini",
    re.IGNORECASE,
)
KIT_FOLDERS = "wordgames tests tools examples notebooks/source notebooks/solutions"
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, UnicodeError)


@dataclass(frozen=True)
class Upload:
    """One file. A zip counts as a folder, and an empty folder holds one nameless upload."""

    parts: tuple[str, ...]  # its path within the download
    file: Path | None = None  # where its bytes are
    modified: float = 0
    problem: str = ""  # why there are no bytes

    def __str__(self) -> str:
        return "/".join(self.parts)


def list_uploads(download: Path, scratch: Path, *, leave_out: Iterable[Path]) -> list[Upload]:
    """Every file of a folder or zip. Zips are unpacked into `scratch`."""
    unpacker = _Unpacker(scratch)
    if download.is_dir():
        found = list(_walk(download, {path.resolve() for path in leave_out}))
    elif not download.exists():
        raise ValueError(f"{download} does not exist. Give the folder or zip of submissions.")
    elif download.suffix.lower() == ".zip" or zipfile.is_zipfile(download):
        try:
            found = unpacker.unpack(download, ())
        except ValueError as problem:
            raise ValueError(f"{download} was refused. {problem}") from None
    else:
        found = [Upload((download.name,), download, download.stat().st_mtime)]
    uploads = [inner for upload in found for inner in unpacker.expand(upload)]
    readable = [replace(u, parts=tuple(map(_readable, u.parts))) for u in uploads]
    return sorted(_without_the_kit(readable), key=lambda upload: upload.parts)


def _without_the_kit(uploads: list[Upload]) -> list[Upload]:
    """A student may zip the whole checkout, in which the kit answers every exercise."""
    checkouts = [u.parts[:-2] for u in uploads if u.parts[-2:] == ("wordgames", "classic.py")]
    kit = {
        (*checkout, *folder.split("/")) for checkout in checkouts for folder in KIT_FOLDERS.split()
    }
    return [u for u in uploads if kit.isdisjoint(u.parts[:end] for end in range(len(u.parts)))]


def _readable(name: str) -> str:
    """macOS stores é as two characters, and old systems store it as a byte that is not UTF-8."""
    name = re.sub("[\udc80-\udcff]", lambda byte: chr(ord(byte[0]) - 0xDC00), name)
    return unicodedata.normalize("NFC", name.encode("utf-8", "replace").decode())


def _walk(download: Path, leave_out: set[Path]) -> Iterator[Upload]:
    locked: list[OSError] = []
    count = 0
    for folder, folders, files in os.walk(download, onerror=locked.append):
        here = Path(folder)
        parts = here.relative_to(download).parts
        folders[:] = [
            f for f in folders if not LITTER.fullmatch(f) and (here / f).resolve() not in leave_out
        ]
        # Not links to nowhere, nor pipes, which would make us wait for ever.
        files = [f for f in files if not LITTER.fullmatch(f) and (here / f).is_file()]
        files = [f for f in files if (here / f).resolve() not in leave_out]
        if parts and not files and not folders:
            yield Upload((*parts, ""))
        count += len(files)
        if count > MOST_FILES:
            raise ValueError(f"{download} holds over {MOST_FILES:,} files. Grade it in parts.")
        for name in files:
            yield Upload((*parts, name), here / name, (here / name).stat().st_mtime)
    for problem in locked:
        parts = Path(problem.filename).relative_to(download).parts
        yield Upload((*parts, ""), problem=f"The folder cannot be opened ({problem.strerror}).")


class _Unpacker:
    """Unpacks under names of its own choosing, so no name in a zip ever reaches the disk."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.room = LARGEST_DOWNLOAD

    def expand(self, upload: Upload, depth: int = 1) -> list[Upload]:
        """What a student's zip holds. If it is a bad one, that is the one student's problem."""
        if upload.file is None or not upload.parts[-1].lower().endswith(".zip"):
            return [upload]
        try:
            if depth > DEEPEST_ZIP:
                raise ValueError(f"It lies more than {DEEPEST_ZIP} zips deep. Unpack it first.")
            inside = self.unpack(upload.file, upload.parts)
        except (ValueError, OSError) as problem:
            return [Upload((*upload.parts, ""), problem=f"The zip was refused. {problem}")]
        found = [inner for member in inside for inner in self.expand(member, depth + 1)]
        return found or [Upload((*upload.parts, ""), problem="The zip is empty.")]

    def unpack(self, file: Path, parts: tuple[str, ...]) -> list[Upload]:
        limit = min(LARGEST_ZIP, self.room)
        try:
            archive = zipfile.ZipFile(file)
        except ZIP_FAULTS:
            raise ValueError("It is damaged, or is not a zip. Download it again.") from None
        with archive:
            members = [(member, _parts_of(member)) for member in archive.infolist()]
            members = [(m, inner) for m, inner in members if not any(map(LITTER.fullmatch, inner))]
            # zipfile never reads past the size that a member declares.
            size = sum(member.file_size for member, _ in members)
            if size > limit or len(members) > MOST_FILES:
                raise ValueError(
                    f"It unpacks to over {limit // MEGABYTE:,} MB or {MOST_FILES:,} files. "
                    "Zip the notebooks alone."
                )
            self.room -= size
            filled = {inner[:end] for _, inner in members for end in range(len(inner))}
            return [
                self._extract(archive, member, parts + inner)
                for member, inner in members
                if inner and inner not in filled
            ]

    def _extract(
        self, archive: zipfile.ZipFile, member: zipfile.ZipInfo, parts: tuple[str, ...]
    ) -> Upload:
        if member.is_dir():
            return Upload((*parts, ""))
        handle, file = tempfile.mkstemp(dir=self.scratch)
        try:
            with open(handle, "wb") as target, archive.open(member) as source:
                shutil.copyfileobj(source, target)
        except ZIP_FAULTS:
            return Upload(parts, problem="It is damaged in its zip, or has a password.")
        return Upload(parts, Path(file), time.mktime((*member.date_time, 0, 0, -1)))


def _parts_of(member: zipfile.ZipInfo) -> tuple[str, ...]:
    name = member.filename.replace("\\", "/")
    if not member.flag_bits & 0x800:
        # macOS writes UTF-8 without setting the flag that says so.
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    if name != "/" and (re.match(r"/|[A-Za-z]:/", name) or ".." in name.split("/")):
        raise ValueError(f"The path {name!r} leads outside the zip. Zip the files again.")
    return tuple(part for part in name.split("/") if part not in ("", "."))
