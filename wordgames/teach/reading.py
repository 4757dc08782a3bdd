"""Read the cells of a notebook or a .py file, however it was saved. Outputs are never read."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from wordgames.decoding import decoded

LARGEST_FILE = 50 * 2**20
LONGEST_CODE = 2_000_000  # characters
# Colab and some mail programs drop or change a notebook's extension.
NOTEBOOK_START = re.compile(r'\s*\{\s*"(cells|metadata|nbformat|nbformat_minor|worksheets)"\s*:')
EXTENSION = re.compile(r"(\.(ipynb|py|json|txt|zip))+$", re.IGNORECASE)


class Document(NamedTuple):
    every_cell: list[dict[str, Any]]  # in today's format, each with its source as one string
    metadata: dict[str, Any]  # what the notebook keeps under "wordgames"
    is_notebook: bool = True

    @property
    def cells(self) -> dict[str, str]:
        """Each code cell under its name for people, such as "cell 5"."""
        return {
            f"cell {number}" if self.is_notebook else "the file": cell["source"]
            for number, cell in enumerate(self.every_cell, start=1)
            if cell.get("cell_type", "code") == "code"
        }


def holds_code(name: str, file: Path | None) -> bool:
    """Whether this is a notebook or a .py file, as against data, a picture or a PDF."""
    if re.search(r"\.(ipynb|py)(\.txt|\.json)?$", name, re.IGNORECASE):
        return True
    if file is None:
        return False
    try:
        with file.open("rb") as stream:
            return bool(NOTEBOOK_START.match(decoded(stream.read(64))))
    except OSError:
        return False


def is_document(name: str) -> bool:
    """Whether this may be work that was handed in as the wrong type of file."""
    return bool(re.search(r"\.(pdf|docx?|odt|pages|rtf)$", name, re.IGNORECASE))


def holds_work(name: str, file: Path | None) -> bool:
    return is_document(name) or holds_code(name, file)


def read_document(name: str, file: Path) -> Document:
    """Raises ValueError, with a sentence for the report, if the file cannot be read."""
    try:
        if file.stat().st_size > LARGEST_FILE:
            raise ValueError(f"It is over {LARGEST_FILE >> 20} MB. Clear its outputs and save it.")
        text = decoded(file.read_bytes())
    except OSError as problem:
        raise ValueError(f"It cannot be opened ({problem.strerror}).") from None
    if not text.strip():
        raise ValueError("It is empty.")
    if "\0" in text and "def " not in text:
        raise ValueError("It is not text, so it is neither a notebook nor Python.")
    named_python = re.search(r"\.py(\.txt)?$", name, re.IGNORECASE)
    # A script that was only renamed to .ipynb is still a script.
    looks_python = text.lstrip()[0] not in "{[<" and re.search(r"(?m)^(def|class) \w+", text)
    if (named_python or looks_python) and not NOTEBOOK_START.match(text):
        document = Document([_as_today({"source": text})], {}, is_notebook=False)
    else:
        document = _read_notebook(text)
    if sum(map(len, document.cells.values())) > LONGEST_CODE:
        raise ValueError(f"It holds over {LONGEST_CODE:,} characters of code. Move the data out.")
    return document


def _read_notebook(text: str) -> Document:
    # nbformat would refuse notebooks that are plain enough to grade, and takes a second to load.
    try:
        notebook = json.loads(text, strict=False)
        sheets = notebook.get("worksheets") or [notebook]  # format 3 has worksheets
        cells = [_as_today(c) for sheet in sheets for c in sheet["cells"] if isinstance(c, dict)]
    except json.JSONDecodeError as problem:
        raise ValueError(
            f"It is damaged at line {problem.lineno}, or is not a notebook. "
            "Save it again from Jupyter."
        ) from None
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError):
        raise ValueError("It has no cells, so it is not a notebook.") from None
    try:
        metadata = dict(notebook["metadata"]["wordgames"])
    except (KeyError, TypeError, ValueError):
        metadata = {}
    return Document(cells, metadata)


def _as_today(cell: dict[str, Any]) -> dict[str, Any]:
    source = cell.get("source") or cell.get("input") or ""
    if isinstance(source, list):
        lines = list(map(str, source))
        source = ("" if any("\n" in line for line in lines) else "\n").join(lines)
    source = re.sub(r"\r+\n|\r", "\n", str(source)).replace("\0", " ")
    kept = {key: cell[key] for key in ("cell_type", "metadata", "attachments") if key in cell}
    if cell.get("cell_type") == "heading":  # format 3 again
        kept["cell_type"], source = "markdown", "#" * int(cell.get("level", 1)) + " " + source
    return kept | {"source": source.encode("utf-8", "replace").decode()}
