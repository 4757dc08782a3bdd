"""The cells of a lesson's source, from a script in the percent format or from a notebook."""

import json
import re
from typing import NamedTuple

from wordgames.courses import marks

_HEADER = re.compile(r"^# ?%%(?!\S)(.*)\n?", re.MULTILINE)
_DEFINITION = re.compile(r"^(?:def|class) (\w+)", re.MULTILINE)
_PREDICTION = re.compile(r"""^predict\(\s*(["'])(?P<id>.+?)\1""", re.MULTILINE)


class Cell(NamedTuple):
    kind: str  # "code" or "markdown"
    text: str  # with the marks that say what students do not get
    tags: tuple[str, ...] = ()
    attachments: str = ""  # pictures that were pasted into it, as JSON

    @property
    def exercise(self) -> str:
        """The last function of a cell tagged `exercise`. Any before it are helpers."""
        names = _DEFINITION.findall(self.text) if "exercise" in self.tags else []
        return names[-1] if names and self.kind == "code" else ""

    @property
    def predictions(self) -> list[str]:
        asks = self.kind == "code" and "predict(" in self.text
        return [one["id"] for one in _PREDICTION.finditer(self.solved)] if asks else []

    @property
    def solved(self) -> str:
        return marks.without_marks(self.text) if self.kind == "code" else self.text

    @property
    def unsolved(self) -> str:
        if "solution" in self.tags:
            return ""
        return marks.for_students(self.text, self.kind == "code", "exercise" in self.tags)


def from_script(script: str) -> tuple[Cell, ...]:
    """A line `# %%` begins a cell of code, and `# %% [markdown]` one of text."""
    opening, *rest = _HEADER.split(script)
    pieces = list(zip(rest[::2], rest[1::2], strict=True))
    if re.search(r"^[^#\s]", opening, re.MULTILINE):  # comments alone are an editor's header
        pieces.insert(0, ("", opening))
    cells = []
    for header, body in pieces:
        listed = re.search(r"tags\s*=\s*\[(.*?)\]", header)
        tags = tuple(re.findall(r"[\w-]+", listed[1].lower())) if listed else ()
        body = re.sub(r"\A\s*\n", "", body).rstrip()
        if re.search(r"\[(markdown|md)\]", header):
            cells.append(Cell("markdown", _as_prose(body), tags))
        else:
            cells.append(Cell("code", marks.with_predictions_marked(body), tags))
    return tuple(cell for cell in cells if cell.text)


def _as_prose(body: str) -> str:
    if quoted := re.fullmatch(r'r?"""\n?(.*?)\n?"""', body, re.DOTALL):
        return quoted[1]
    return re.sub(r"(?m)^# ?", "", body)


def from_notebook(notebook: str) -> tuple[Cell, ...]:
    cells = []
    for cell in json.loads(notebook)["cells"]:
        about, text = cell.get("metadata", {}), "".join(cell["source"])
        tags = tuple(tag.strip().lower() for tag in about.get("tags", ()))
        if cell["cell_type"] == "code":
            text = marks.put_back(text, about.get("wordgames", {}).get("marked", ""))
            cells.append(Cell("code", marks.with_predictions_marked(text), tags))
        elif cell["cell_type"] == "markdown":
            pictures = json.dumps(cell["attachments"]) if cell.get("attachments") else ""
            cells.append(Cell("markdown", text, tags, pictures))
    return tuple(cell for cell in cells if cell.text.strip())
