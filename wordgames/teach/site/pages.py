"""What the learner reads: the lessons, made ready for a browser, and the page that lists them."""

import hashlib
import json
import re
from collections.abc import Collection
from typing import NamedTuple

import nbformat

from wordgames.courses.packing import lesson_in, opening_cell
from wordgames.teach import templating
from wordgames.teach.handouts.notebook_bytes import opened

KERNEL = {"display_name": "Python (Pyodide)", "language": "python", "name": "python"}
NOTE = """\
> **Your work is kept in this browser only.** It is saved as you type. To keep a copy or hand it
> in, choose **File → Download**. The first cell that you run waits while Python starts."""


class Lesson(NamedTuple):
    path: str
    title: str
    revision: str


def lessons_for_a_browser(files: dict[str, bytes]) -> dict[str, bytes]:
    return {
        name: for_a_browser(name, content, files) if name.endswith(".ipynb") else content
        for name, content in files.items()
    }


def for_a_browser(name: str, content: bytes, handout: Collection[str]) -> bytes:
    notebook = opened(content)
    text = json.dumps([cell.source for cell in notebook.cells])
    # A saved copy keeps this, so the first page can tell when its lesson has been corrected.
    revision = hashlib.sha256(text.encode()).hexdigest()[:12]
    notebook.metadata.update(kernelspec=KERNEL, wordgames_site={"path": name, "revision": revision})
    notebook.cells.insert(0, nbformat.v4.new_markdown_cell(NOTE, id="about-this-site"))
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.metadata.trusted = True  # or the stored pictures would lose their styling
            if (
                lesson := lesson_in(cell.source)
            ) and f"solutions/{lesson.name}.ipynb" not in handout:
                cell.source = opening_cell(lesson._replace(withheld=True))
    # nbformat would drop the trust as it wrote.
    return json.dumps(notebook, ensure_ascii=False).encode("utf-8")


def described(name: str, content: bytes) -> Lesson:
    notebook = json.loads(content)
    prose = [cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "markdown"]
    heading = re.search(r"^# +(.+)", "\n".join(prose), re.MULTILINE)
    title = heading[1].replace("`", "") if heading else name.removesuffix(".ipynb")
    return Lesson(name, title, notebook["metadata"]["wordgames_site"]["revision"])


def first_page(files: dict[str, bytes]) -> dict[str, bytes]:
    listed = [
        described(name, content) for name, content in files.items() if name.endswith(".ipynb")
    ]
    solutions = [lesson for lesson in listed if lesson.path.startswith("solutions/")]
    template = templating.environment("wordgames.teach.site").get_template("index.html")
    page = template.render(
        lessons=[lesson for lesson in listed if lesson not in solutions], solutions=solutions
    )
    # GitHub Pages would otherwise leave out the files whose names begin with an underscore.
    return {"index.html": page.encode("utf-8"), ".nojekyll": b""}
