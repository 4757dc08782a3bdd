"""The lessons, made ready for a browser."""

import hashlib
import json
import zlib
from collections.abc import Collection

import nbformat

from wordgames.courses.packing import lesson_in, opening_cell
from wordgames.teach.handouts.notebook_bytes import opened

KERNEL = {"display_name": "Python (Pyodide)", "language": "python", "name": "python"}
NOTE = """\
> **Your work is kept in this browser only.** It is saved as you type. To keep a copy or hand it
> in, choose **File → Download**. The first cell that you run waits while Python starts."""


def lessons_for_a_browser(files: dict[str, bytes]) -> dict[str, bytes]:
    return {
        name: for_a_browser(name, content, files) if name.endswith(".ipynb") else content
        for name, content in files.items()
    }


def for_a_browser(name: str, content: bytes, handout: Collection[str]) -> bytes:
    notebook = opened(content)
    for cell in notebook.cells:
        lesson = lesson_in(cell.source)
        if lesson and f"solutions/{lesson.name}.ipynb" not in handout:
            cell.source = opening_cell(lesson._replace(withheld=True))
    text = json.dumps([cell.source for cell in notebook.cells])
    # A saved copy keeps this, so the first page can tell when its lesson has been corrected.
    revision = hashlib.sha256(text.encode()).hexdigest()[:12]
    notebook.cells.insert(0, nbformat.v4.new_markdown_cell(NOTE, id="about-this-site"))
    # And by this, which notebooks.js works out too, it can tell whether anything has been typed.
    version = zlib.crc32("\0".join(c.source for c in notebook.cells if c.source.strip()).encode())
    origin = {"path": name, "revision": revision, "versions": [version]}
    notebook.metadata.update(kernelspec=KERNEL, wordgames_site=origin)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.metadata.trusted = True  # or the stored pictures would lose their styling
    # nbformat would drop the trust as it wrote.
    return json.dumps(notebook, ensure_ascii=False).encode("utf-8")
