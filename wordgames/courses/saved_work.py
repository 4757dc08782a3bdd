"""What a learner's saved notebooks remember. There is no other store.

A record is a small dictionary under a key, with the time `at` which it was made; the latest
counts. It travels in the metadata of an output, so any editor saves it. The kit's JupyterLab
copies it to the notebook's own metadata too, where clearing the outputs does not reach it.
"""

import json
import re
import time
import zlib
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from wordgames.courses.folder import LARGEST_FILE

RECORDS = "wordgames_records"  # the key, in an output's metadata and in a notebook's
NEW_EDITIONS = "new-editions"  # the folder for lessons that may not replace a learner's copies
_STATEMENT = re.compile(r"(?:^@.*\n)*^\S.*\n(?:[ \t].*\n)*", re.MULTILINE)

Record = dict[str, Any]


def fingerprints(code: str) -> list[int]:
    """A number for each statement at the margin. Blank lines and comment lines make no difference.

    The first page does the same in notebooks.js.
    """
    lines = [line.rstrip() for line in code.split("\n") if line.strip()[:1] not in ("", "#")]
    statements = _STATEMENT.findall("".join(f"{line}\n" for line in lines))
    return [zlib.crc32(one.encode("utf-8", "replace")) for one in statements]


class SavedNotebook:
    """Text that is not a notebook is a ValueError, LookupError, TypeError or AttributeError."""

    def __init__(self, path: str, text: str | bytes) -> None:
        content = json.loads(text)
        cells, metadata = content["cells"], content["metadata"]
        self.path = path
        self.about: dict[str, Any] = dict(metadata.get("wordgames", {}))
        self.lesson = str(self.about.get("lesson", ""))
        self.is_solved = any("solution" in _tags(cell) for cell in cells)
        self.prose = "\n".join(_source(cell) for cell in cells if cell["cell_type"] == "markdown")
        code = [cell for cell in cells if cell["cell_type"] == "code"]
        self.code = [_source(cell) for cell in code]
        self.exercise_code = "\n".join(_source(cell) for cell in code if "exercise" in _tags(cell))
        code.sort(key=lambda cell: cell.get("execution_count") or 0)
        outputs = [output for cell in code for output in cell.get("outputs", ())]
        self.results = ["".join(one.get("data", {}).get("text/plain", "")) for one in outputs]
        self.records = [
            (key, record)
            for place in (metadata, *(output.get("metadata", {}) for output in outputs))
            for key, record in place.get(RECORDS, {}).items()
            if isinstance(record, dict) and isinstance(record.get("at"), int | float)
        ]

    @cached_property
    def fingerprints(self) -> set[int]:
        return {number for cell in self.code for number in fingerprints(cell)}


def _source(cell: dict[str, Any]) -> str:
    return "".join(cell["source"])


def _tags(cell: dict[str, Any]) -> list[str]:
    return list(cell.get("metadata", {}).get("tags", ()))


def files_nearby(folder: Path = Path()) -> Iterator[tuple[str, bytes]]:
    """Each notebook in the kernel's folder, with the path that a link to it needs."""
    top = folder / ".." if folder.resolve().name == NEW_EDITIONS else folder
    for file in sorted([*top.glob("[!.]*.ipynb"), *top.glob(f"{NEW_EDITIONS}/[!.]*.ipynb")]):
        try:
            if file.stat().st_size <= LARGEST_FILE:
                yield file.relative_to(folder).as_posix(), file.read_bytes()
        except OSError:
            continue


class SavedWork:
    def __init__(self, files: Callable[[], Iterator[tuple[str, bytes]]] = files_nearby) -> None:
        self.files = files  # a site has its own
        self.made_here: dict[str, Record] = {}  # by this kernel, and perhaps not saved yet

    def notebooks(self, mentioning: str = "") -> list[SavedNotebook]:
        """Neither a solutions edition nor a damaged file is the learner's work."""
        found = []
        for path, text in self.files():
            if mentioning.isascii() and mentioning.encode() not in text:
                continue
            try:
                found.append(SavedNotebook(path, text))
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                continue
        return [notebook for notebook in found if not notebook.is_solved]

    def recall(self, key: str) -> Record | None:
        if key in self.made_here:
            return self.made_here[key]
        saved = [one for book in self.notebooks(key) for name, one in book.records if name == key]
        return max(saved, key=lambda record: record["at"], default=None)

    def note(self, key: str, record: Record) -> dict[str, Record]:
        """Date the record, and give it in the form that an output carries."""
        # It must outrank the one that it was made from, even if that came from a faster clock.
        self.made_here[key] = record | {"at": max(time.time(), record.get("at", 0) + 0.001)}
        return {key: self.made_here[key]}


SAVED_WORK = SavedWork()
