"""Write a handout into a folder, and bring it up to date without ever overwriting work."""

import hashlib
import json
from pathlib import Path

import nbformat

from wordgames.courses.saved_work import NEW_EDITIONS
from wordgames.migrations.notebooks import is_as_released
from wordgames.phrases import listed
from wordgames.teach.reading import read_document

CHECKSUMS = ".wordgames-handout"  # for each assignment, the checksums of the files that it wrote


class Folder:
    """Where a handout goes. It knows which of an assignment's files are as they were written."""

    def __init__(self, path: Path, assignment: str) -> None:
        self.path, self.assignment = path, assignment
        self._checksums = _read_checksums(path / CHECKSUMS)
        self.written = self._checksums.setdefault(assignment, {})

    def holds_another(self, name: str, content: bytes) -> bool:
        file = self.path / name
        return file.is_file() and file.read_bytes() != content

    def is_untouched(self, name: str) -> bool:
        return self.written.get(name) == _checksum((self.path / name).read_bytes())

    def is_as_released(self, name: str) -> bool:
        return is_as_released(file := self.path / name, _checksum(file.read_bytes()))

    def is_outdated(self, name: str, fresh: bytes, if_damaged: bool) -> bool:
        if self.written.get(name, _checksum(fresh)) != _checksum(fresh):
            return True
        try:
            return not _is_edition_of(self.path / name, fresh)
        except ValueError:
            return if_damaged

    def add(self, name: str, content: bytes) -> bool:
        """Write the file unless it exists, and say whether it was written."""
        if is_new := write_new(self.path / name, content):
            self._note(name, content)
        return is_new

    def replace(self, name: str, content: bytes) -> None:
        _swap_in(self.path / name, content)
        self._note(name, content)

    def _note(self, name: str, content: bytes) -> None:
        if self.assignment:
            self.written[name] = _checksum(content)
            _swap_in(self.path / CHECKSUMS, json.dumps(self._checksums, indent=1).encode("utf-8"))


def write_files(folder: Folder, files: dict[str, bytes], update: bool) -> list[str]:
    """Write what is missing, replace what is outdated and untouched, and say what was done."""
    different = [name for name in files if folder.holds_another(name, files[name])]
    replaced = [
        name
        for name in different
        if folder.is_untouched(name) or (update and folder.is_as_released(name))
    ]
    kept = [name for name in different if name not in replaced]
    for name in kept:
        if not name.endswith(".ipynb"):  # such as the teacher's own, unsealed file
            raise ValueError(
                f"{folder.path / name} is there already, and is not what students should get. "
                "Hand out to an empty folder."
            )
    for name in replaced:
        folder.replace(name, files[name])
    written = len(replaced) + sum(folder.add(name, content) for name, content in files.items())
    kind = "notebooks" if all(name.endswith(".ipynb") for name in files) else "files"
    lines = [f"Wrote {written} of {len(files)} {kind} to {folder.path}."]
    if written < len(files):
        lines[0] += f" Kept the {len(files) - written} already there."
    if replaced:
        lines.append(f"Replaced {listed(replaced)}: out of date, and never saved since.")
    outdated = [name for name in kept if folder.is_outdated(name, files[name], if_damaged=update)]
    if current := [name for name in kept if name not in outdated]:
        lines.append(f"Your work is kept as you saved it, in {listed(current)}.")
    if outdated:
        lines += _about_outdated(folder, {name: files[name] for name in outdated}, update)
    unset = [name for name in folder.written if name.removeprefix(f"{NEW_EDITIONS}/") not in files]
    if left := [name for name in unset if (folder.path / name).is_file()]:
        lines.append(f"No longer part of this handout, but still in the folder: {listed(left)}.")
    return lines


def _about_outdated(folder: Folder, fresh: dict[str, bytes], update: bool) -> list[str]:
    lines = [f"Out of date or reworded, and kept in case of work: {listed(fresh)}."]
    if not update:
        command = f"wordgames lessons {folder.path} --update"
        return [*lines, f"To get today's edition, run {command}, with any other options as before."]
    place = folder.path / NEW_EDITIONS
    blocked = []
    for name, content in fresh.items():
        beside = f"{NEW_EDITIONS}/{name}"
        if not folder.holds_another(beside, content):
            folder.add(beside, content)
        elif folder.is_untouched(beside):
            folder.replace(beside, content)
        else:
            blocked.append(name)
    if todays := [name for name in fresh if name not in blocked]:
        lines.append(f"{place} has today's edition of {listed(todays)}.")
    if blocked:
        lines.append(f"{place} has another copy of {listed(blocked)}, which is kept too.")
    return lines


def _read_checksums(file: Path) -> dict[str, dict[str, str]]:
    try:
        return {name: dict(sums) for name, sums in json.loads(file.read_bytes()).items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}  # and so nothing is taken to be untouched


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _swap_in(file: Path, content: bytes) -> None:
    draft = file.with_name(f".{file.name}.new")
    draft.write_bytes(content)
    draft.replace(file)


def _is_edition_of(file: Path, fresh: bytes) -> bool:
    """Students change the code, so editions are told apart by their prose."""
    cells = nbformat.reads(fresh.decode(), 4).cells
    theirs = {cell["source"].strip() for cell in read_document(file.name, file).every_cell}
    return all(cell.source.strip() in theirs for cell in cells if cell.cell_type == "markdown")


def write_new(path: Path, content: bytes) -> bool:
    """Write the file unless it exists, and say whether it was written."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise ValueError(f"{path.parent} is a file. Name a folder for the lessons.") from None
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()  # Half a lesson would be kept for ever as the learner's own work.
        raise
    return True
