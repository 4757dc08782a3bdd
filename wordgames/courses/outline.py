"""A course's table of contents, from which its map is drawn."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from wordgames.courses.folder import Course, Lesson, installed_course, title_in
from wordgames.courses.saved_work import SavedNotebook

OTHERS = "More notebooks"


class Entry(NamedTuple):
    lesson: str
    title: str
    exercises: Sequence[str]
    stretches: Sequence[str] = ()  # the lesson is done without these
    part: str = OTHERS
    line: str = ""  # what it teaches
    optional: bool = False
    paths: Sequence[str] = ()  # the shorter ways through the course that take it in
    path: str = ""  # of its notebook, once that is known

    def as_in(self, notebook: SavedNotebook) -> "Entry":
        """Another edition of the lesson, or a teacher's version, may set other exercises."""
        listed = notebook.about.get("exercises")
        listed = [str(id) for id in listed] if isinstance(listed, list) else []
        defined = re.findall(r"^(?:def|class) (\w+)", notebook.exercise_code, re.MULTILINE)
        kept = [id for id in self.exercises if id in listed or id in defined]
        return self._replace(
            path=notebook.path,
            title=title_in(notebook.prose) or self.title,
            exercises=list(dict.fromkeys([*kept, *listed])),
        )


class Outline(NamedTuple):
    title: str
    about: str
    entries: Sequence[Entry]

    def as_data(self) -> dict[str, Any]:
        """For JSON. The notebooks of a teacher's course hold this form, so only add to it."""
        return self._asdict() | {"entries": [entry._asdict() for entry in self.entries]}


def from_data(data: dict[str, Any]) -> Outline:
    return Outline(data["title"], data["about"], [Entry(**entry) for entry in data["entries"]])


def outline_of(course: Course) -> Outline:
    entries = [
        entry_of(course.lessons[name])._replace(
            part=part,
            line=line,
            optional=name in course.optional,
            paths=[path for path, lessons in course.paths.items() if name in lessons],
        )
        for part, lines in course.parts.items()
        for name, line in lines.items()
    ]
    return Outline(course.title, course.about, entries)


def entry_of(lesson: Lesson) -> Entry:
    return Entry(lesson.name, lesson.title, list(lesson.exercises), list(_stretches(lesson)))


def _stretches(lesson: Lesson) -> Iterator[str]:
    section = ""
    for cell in lesson.cells:
        if cell.kind == "markdown":
            section = [section, *re.findall(r"^## +(.+)", cell.text, re.MULTILINE)][-1]
        elif cell.exercise and section.startswith("Stretch"):
            yield cell.exercise


def outline_for(notebooks: Sequence[SavedNotebook]) -> Outline:
    """The course that these notebooks belong to, with just the lessons that are among them."""
    courses = sorted(_carried_by(notebooks), key=lambda one: len(one.entries), reverse=True)
    courses.append(outline_of(installed_course()))
    present = {notebook.lesson: notebook for notebook in notebooks if notebook.lesson}
    entries: dict[str, Entry] = {}
    for entry in (entry for course in courses for entry in course.entries):
        if entry.lesson in present:
            entries.setdefault(entry.lesson, entry)
    for name, notebook in present.items():
        entries.setdefault(name, Entry(name, name, ()).as_in(notebook))
    return courses[0]._replace(entries=list(entries.values()))


def _carried_by(notebooks: Sequence[SavedNotebook]) -> Iterator[Outline]:
    """The package knows no teacher's course, so each of its notebooks carries the outline."""
    for notebook in notebooks:
        try:
            yield from_data(notebook.about["course"])
        except (LookupError, TypeError):
            continue
