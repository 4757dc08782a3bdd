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
    cells: dict[str, str]  # each code cell under its name for people, such as "cell 5"
    prose: str = ""
    lesson: str = ""  # as its metadata has it
    is_notebook: bool = False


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


def read_document(name: str, file: Path) -> Document:
    """Raises ValueError, with a sentence for the report, if the file cannot be read."""
    try:
        if file.stat().st_size > LARGEST_FILE:
            raise ValueError(f"It is over {LARGEST_FILE >> 20} MB. Clear its outputs and save it.")
        text = decoded(file.read_bytes()).lstrip("\ufeff").rstrip("\x1a\0")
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
        document = Document({"the file": _plain_lines(text)}, prose=text)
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
        cells = [cell for sheet in sheets for cell in sheet["cells"] if isinstance(cell, dict)]
    except json.JSONDecodeError as problem:
        raise ValueError(
            f"It is damaged at line {problem.lineno}, or is not a notebook. "
            "Save it again from Jupyter."
        ) from None
    except (AttributeError, KeyError, TypeError, RecursionError):
        raise ValueError("It has no cells, so it is not a notebook.") from None
    code, prose = {}, []
    for number, cell in enumerate(cells, start=1):
        if cell.get("cell_type", "code") == "code":
            code[f"cell {number}"] = _source_of(cell)
        else:
            prose.append(_source_of(cell))
    try:
        lesson = str(notebook["metadata"]["wordgames"]["lesson"])
    except (KeyError, TypeError):
        lesson = ""
    return Document(code, "\n".join(prose), lesson, is_notebook=True)


def _source_of(cell: dict[str, Any]) -> str:
    source = cell.get("source") or cell.get("input") or ""
    if isinstance(source, list):
        lines = list(map(str, source))
        source = ("" if any("\n" in line for line in lines) else "\n").join(lines)
    return _plain_lines(str(source))


def _plain_lines(text: str) -> str:
    return re.sub(r"\r*\n|\r", "\n", text).replace("\0", " ").encode("utf-8", "replace").decode()
