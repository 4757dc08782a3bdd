"""A course as its folder holds it: text alone, of which nothing has been run."""

import pickle
import re
import tomllib
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from wordgames.courses.cells import Cell, from_notebook, from_script

SOURCE, SETTINGS, SHARED = "source", "course.toml", "shared"
READY_READ = "lessons.pickle"
NEEDED = "needed"  # the path through every lesson that is not optional
LARGEST_FILE = 20 * 2**20
_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries its course inside the package; a checkout keeps it beside the package.
INSTALLED = next(filter(Path.is_dir, [_PACKAGE / "lessons"]), _PACKAGE.parent / "notebooks")
_KEYS = {
    "title": (str, 'title = "My course"'),
    "about": (str, 'about = "A sentence or two for the first page."'),
    "parts": (dict, '[parts."A part"], and under it a line such as 01_first = "what it teaches"'),
    "pages": (list, 'pages = ["../README.md"]'),
    "optional": (list, 'optional = ["01_first"]'),
    "paths": (dict, '[paths.short], and under it a line such as 01_first = "20 minutes"'),
    "withheld": (list, 'withheld = ["01_first"]'),
    "aliases": (dict, '[aliases], and under it a line such as countVowels = "count_vowels"'),
    "read_again": (dict, '[read_again], and under it never-stops = ["01_first", "A heading"]'),
}
Pairs = tuple[tuple[str, Any], ...]  # a dictionary's items, so that a lesson can be a cache's key


class Lesson(NamedTuple):
    """All that it takes to check a lesson's exercises, so that it can travel alone."""

    name: str
    cells: tuple[Cell, ...]
    checks: str = ""
    shared: Pairs = ()  # the text of each module in shared/
    aliases: Pairs = ()  # another name for an exercise, and its id
    read_again: Pairs = ()  # a mistake that any exercise can have, and where it is taught
    withheld: bool = False  # whether `solution` refuses

    @property
    def title(self) -> str:
        prose = "\n".join(cell.text for cell in self.cells if cell.kind == "markdown")
        return title_in(prose) or self.name

    @property
    def exercises(self) -> tuple[str, ...]:
        return tuple(filter(None, (cell.exercise for cell in self.cells)))

    @property
    def predictions(self) -> list[str]:
        return [id for cell in self.cells for id in cell.predictions]


class Course(NamedTuple):
    folder: Path  # which holds source/, and the editions that are built from it
    title: str
    parts: Mapping[str, Mapping[str, str]]  # each part's lessons, with what each teaches
    lessons: Mapping[str, Lesson]
    pages: tuple[Path, ...] = ()  # in which the build keeps lists of the lessons up to date
    optional: frozenset[str] = frozenset()
    paths: Mapping[str, Mapping[str, str]] = {}  # each one's lessons, with what to do in each
    about: str = ""  # for the first page

    @property
    def needed(self) -> tuple[str, ...]:
        return tuple(name for name in self.lessons if name not in self.optional)

    def path(self, name: str) -> tuple[str, ...]:
        """Its lessons, in the course's order."""
        if name == NEEDED:
            return self.needed
        if name not in self.paths:
            choices = ", ".join([NEEDED, *self.paths])
            raise ValueError(f"There is no path {name!r}. Choose from {choices}.")
        return tuple(lesson for lesson in self.lessons if lesson in self.paths[name])

    def source_of(self, lesson: str) -> Path:
        """Its folder, which is the installed course's if the lesson was taken from there."""
        own = self.folder / SOURCE / lesson
        return own if own.is_dir() else INSTALLED / SOURCE / lesson


@cache
def installed_course() -> Course:
    """The copy of the package in a site or an autograder holds only the lessons, ready read."""
    if (INSTALLED / READY_READ).is_file():
        return Course(INSTALLED, "", {}, pickle.loads((INSTALLED / READY_READ).read_bytes()))
    if (INSTALLED / SOURCE).is_dir():
        return read_course(INSTALLED)
    return Course(INSTALLED, "", {}, {})  # in a grader's sandbox, which is sent what it needs


def course_in(folder: Path | None) -> Course:
    return read_course(folder) if folder else installed_course()


def read_course(folder: Path) -> Course:
    source = _source_in(folder.resolve())
    settings = _settings(source / SETTINGS)
    names = [name for part in settings["parts"].values() for name in part]
    if twice := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"{source / SETTINGS} lists {twice[0]} twice. Delete one of the lines.")
    optional, paths = frozenset(settings.get("optional", ())), settings.get("paths", {})
    for name in sorted(optional.union(*paths.values()) - set(names)):
        raise ValueError(
            f"{source / SETTINGS} names {name} as optional or on a path, but no part lists it. "
            "Write the name as its part does."
        )
    if NEEDED in paths:
        raise ValueError(
            f"{source / SETTINGS} has [paths.{NEEDED}], but that path is every lesson that is not "
            "optional. Give yours another name."
        )
    in_common = _in_common(source, settings)
    lessons = {}
    for name in names:
        if (source / name).is_dir():
            lesson = _lesson_in(source / name, in_common)
        else:
            lesson = _taken(name, source)
        lessons[name] = lesson._replace(withheld=name in settings.get("withheld", ()))
    pages = tuple((source / page).resolve() for page in settings.get("pages", ()))
    title = settings.get("title", source.parent.name)
    about = settings.get("about", "")
    return Course(source.parent, title, settings["parts"], lessons, pages, optional, paths, about)


def read_lesson(folder: Path) -> Lesson:
    """One lesson's folder, whether or not the course lists it yet."""
    return _lesson_in(folder, _in_common(folder.parent, _settings(folder.parent / SETTINGS)))


def title_in(prose: str) -> str:
    heading = re.search(r"^# +(.+)", prose, re.MULTILINE)
    return heading[1].strip() if heading else ""


def text_of(file: Path) -> str:
    if file.stat().st_size > LARGEST_FILE:
        raise ValueError(f"{file} is over 20 MB. Clear its outputs, or use smaller pictures.")
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError(f"{file} is not in UTF-8. Save it again, choosing UTF-8.") from None


def _source_in(folder: Path) -> Path:
    source = folder if folder.name == SOURCE and (folder / SETTINGS).exists() else folder / SOURCE
    if not (source / SETTINGS).is_file():
        raise ValueError(
            f"{folder} is not a course, as it has no {SOURCE}/{SETTINGS}. "
            "Check the path, or start a course with wordgames new."
        )
    return source


def _settings(file: Path) -> dict[str, Any]:
    try:
        settings = tomllib.loads(text_of(file))
    except tomllib.TOMLDecodeError as problem:
        raise ValueError(
            f'{file} is not valid TOML: {problem}. Write a line as key = "text", '
            "with straight quotes, and / in paths."
        ) from None
    for key in sorted(settings.keys() - _KEYS.keys()):
        raise ValueError(f"{file} has no use for {key!r}. Its keys are {', '.join(_KEYS)}.")
    for key, value in ({"parts": None} | settings).items():
        if not _is_well_formed(key, value):
            raise ValueError(f"{file} has no usable {key}. Write {_KEYS[key][1]}.")
    return settings


def _is_well_formed(key: str, value: Any) -> bool:
    match key, value:
        case "parts" | "paths", dict():
            are_tables = all(isinstance(part, dict) for part in value.values())
            lines = [line for part in value.values() if are_tables for line in part.items()]
            return bool(lines) and all(
                re.fullmatch(r"[\w -]+", n) and _are_text([t]) for n, t in lines
            )
        case "read_again", dict():
            return all(_are_text(place) and len(place) == 2 for place in value.values())
        case "aliases", dict():
            return _are_text([*value.values()])
    return isinstance(value, _KEYS[key][0]) and (key in ("title", "about") or _are_text(value))


def _are_text(values: Any) -> bool:
    return isinstance(values, list) and all(isinstance(value, str) for value in values)


def _in_common(source: Path, settings: dict[str, Any]) -> Lesson:
    """A blank lesson, with what all the lessons of a course have."""
    shared = tuple((file.stem, text_of(file)) for file in sorted(source.glob(f"{SHARED}/[!.]*.py")))
    aliases = tuple(settings.get("aliases", {}).items())
    places = tuple((id, tuple(place)) for id, place in settings.get("read_again", {}).items())
    return Lesson("", (), "", shared, aliases, places)


def _lesson_in(folder: Path, in_common: Lesson) -> Lesson:
    script, notebook, checks = (folder / one for one in ("lesson.py", "lesson.ipynb", "checks.py"))
    if script.exists() == notebook.exists():
        raise ValueError(f"{folder} must hold a lesson.py or a lesson.ipynb, and only one of them.")
    cells = from_script(text_of(script)) if script.exists() else _cells_of(notebook)
    return in_common._replace(
        name=folder.name, cells=cells, checks=text_of(checks) if checks.exists() else ""
    )


def _cells_of(notebook: Path) -> tuple[Cell, ...]:
    text = text_of(notebook)
    try:
        return from_notebook(text)
    except (ValueError, LookupError, TypeError, AttributeError) as problem:
        cause = problem if type(problem) is ValueError else "Save it again from Jupyter."
        raise ValueError(f"{notebook} is not a readable notebook: {cause}") from None


def _taken(name: str, source: Path) -> Lesson:
    """A lesson that has no folder in this course is the installed course's."""
    on_offer = {} if source.parent == INSTALLED else installed_course().lessons
    if name in on_offer:
        return on_offer[name]
    folders = [folder.name for folder in source.iterdir() if folder.is_dir()]
    near = get_close_matches(name, [*folders, *on_offer], n=1)
    mend = f"Did you mean {near[0]}?" if near else f"Make the folder {source / name}."
    raise ValueError(f"{source / SETTINGS} lists {name}, but there is no such lesson. {mend}")
