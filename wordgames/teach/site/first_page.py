"""The map of the course as a web page, for a site and for `start`. first_page.js fills it in."""

import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from wordgames.courses.folder import title_in
from wordgames.courses.outline import Outline, outline_for
from wordgames.courses.saved_work import SavedNotebook
from wordgames.phrases import counted
from wordgames.show.course_map import STATES
from wordgames.teach import templating


class Place(NamedTuple):
    """Addresses, from the page."""

    is_a_site: bool
    lesson: str  # before its path
    scripts: str
    icon: str


SITE = Place(True, "lab/index.html?path=", "extensions/wordgames/static/", "lab/favicon.ico")
FOLDER = Place(False, "../../../../doc/tree/", "./", "../../../../static/favicons/favicon.ico")


def outline_of_site(files: dict[str, bytes]) -> Outline:
    """It has an entry for each file, even if two are versions of one lesson."""
    notebooks = [
        SavedNotebook(path, content)
        for path, content in files.items()
        if path.endswith(".ipynb") and not path.startswith("solutions/")
    ]
    for notebook in notebooks:
        notebook.lesson = notebook.lesson or PurePosixPath(notebook.path).stem
    outline = outline_for(notebooks)
    entries = [
        entry.as_in(notebook)
        for entry in outline.entries
        for notebook in notebooks
        if notebook.lesson == entry.lesson
    ]
    return outline._replace(entries=entries)


def for_a_site(files: dict[str, bytes]) -> bytes:
    outline = outline_of_site(files)
    entries = []
    for entry in outline.entries:
        origin = json.loads(files[entry.path])["metadata"]["wordgames_site"]
        published = {"revision": origin["revision"], "version": origin["versions"][0]}
        entries.append(entry._asdict() | published)
    solutions = [
        (path, title_in(SavedNotebook(path, content).prose) or path)
        for path, content in files.items()
        if path.startswith("solutions/")
    ]
    return _rendered(SITE, outline, entries, solutions)


def for_a_folder(notebooks: Sequence[SavedNotebook]) -> bytes:
    outline = outline_for(notebooks)
    paths = {notebook.lesson: notebook.path for notebook in notebooks}
    paths |= {one.lesson: one.path for one in notebooks if one.path == f"{one.lesson}.ipynb"}
    entries = [entry._replace(path=paths[entry.lesson])._asdict() for entry in outline.entries]
    return _rendered(FOLDER, outline, entries, [])


def _rendered(
    place: Place, outline: Outline, entries: list[dict[str, Any]], solutions: list[tuple[str, str]]
) -> bytes:
    exercises = sum(len(entry["exercises"]) for entry in entries)
    template = templating.environment("wordgames.teach.site").get_template("index.html")
    page = template.render(
        place=place,
        title=outline.title,
        about=outline.about,
        size=f"{counted(len(entries), 'lesson')} · {counted(exercises, 'checked exercise')}",
        entries=entries,
        parts=[(part, [*group]) for part, group in groupby(entries, lambda one: one["part"])],
        solutions=solutions,
        states=STATES,
    )
    return page.encode("utf-8")
