"""Keep the lists in a course's pages up to date: its lessons, paths, plans and so on."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from urllib.parse import quote

from wordgames.courses.folder import Course, Lesson, text_of
from wordgames.phrases import counted

_LIST = re.compile(r"(<!-- built: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def update(course: Course, check: bool) -> Iterator[str]:
    """Rewrite what stands between `<!-- built: NAME -->` and `<!-- end -->`. Gives the faults."""
    for page in course.pages:
        if not page.is_file():
            yield f"There is no page {page}. Mend its path in course.toml."
            continue
        before = text_of(page)
        names = re.findall(r"<!-- built: (\w+) -->", before)
        if set(names) - LISTS.keys() or len(names) != len(_LIST.findall(before)):
            yield (
                f"In {page.name}, a line <!-- built: NAME --> must name one of {', '.join(LISTS)}, "
                "and have a line <!-- end --> after it."
            )
        elif (after := _filled(before, course, page)) != before:
            if check:
                yield f"{page.name} is out of date. Run wordgames build."
            else:
                page.write_text(after, encoding="utf-8", newline="\n")


def _filled(text: str, course: Course, page: Path) -> str:
    return _LIST.sub(lambda found: f"{found[1]}{LISTS[found[2]](course, page)}\n{found[3]}", text)


def _lessons(course: Course, page: Path) -> str:
    exercises = sum(len(lesson.exercises) for lesson in course.lessons.values())
    sizes = (
        f"{counted(len(course.lessons), 'lesson')}, with {counted(exercises, 'checked exercise')}:"
    )
    columns = {"Lessons": set(course.lessons)}
    if course.optional:
        columns = {"The needed path": set(course.needed), "Optional": set(course.optional)}
    rows = [
        [part, *(_links(filter(one.__contains__, names), course, page) for one in columns.values())]
        for part, names in course.parts.items()
    ]
    return f"{sizes}\n\n{_table(['Part', *columns], rows)}"


def _paths(course: Course, page: Path) -> str:
    return "\n\n".join(
        _table(
            [f"The {path} path", "Plan"],
            [[_links([name], course, page), notes[name]] for name in course.path(path)],
        )
        for path, notes in course.paths.items()
    )


def _topics(course: Course, page: Path) -> str:
    rows = []
    for name, topic in (line for part in course.parts.values() for line in part.items()):
        mark = " (optional)" if name in course.optional else ""
        rows.append([topic, _title(course.lessons[name]) + mark])
    return _table(["To learn", "Lesson"], rows)


def _plans(course: Course, page: Path) -> str:
    plans = []
    for name, lesson in course.lessons.items():
        if (file := course.source_of(name) / "plan.md").exists():
            mark = " (optional)" if name in course.optional else ""
            plans.append(f"### {lesson.title}{mark}\n\n{text_of(file).strip()}")
    return "\n\n".join(plans)


def _glossary(course: Course, page: Path) -> str:
    """From the list under each lesson's heading "New words". The first to give a word is kept."""
    rows: dict[str, list[str]] = {}
    for lesson in course.lessons.values():
        prose = "\n".join(cell.unsolved for cell in lesson.cells if cell.kind == "markdown")
        listed = re.sub(r"\n +", " ", prose.partition("# New words")[2]).partition("\n#")[0]
        for word, meaning in re.findall(r"^- (\*\*.*?\*\*): (.*)", listed, re.MULTILINE):
            row = [word, meaning[:1].upper() + meaning[1:], lesson.name.partition("_")[0]]
            rows.setdefault(re.sub(r"[^\w ]", "", word).casefold(), row)
    return _table(["Word", "Meaning", "Lesson"], [rows[word] for word in sorted(rows)])


def _links(names: Iterable[str], course: Course, page: Path) -> str:
    def link(name: str) -> str:
        path = Path(os.path.relpath(course.folder / f"{name}.ipynb", page.parent)).as_posix()
        return f"[{_title(course.lessons[name])}]({quote(path)})"

    return " · ".join(map(link, names))


def _title(lesson: Lesson) -> str:
    return lesson.title.replace(" · ", " ")


def _table(headings: list[str], rows: list[list[str]]) -> str:
    lines = [
        "| " + " | ".join(c.replace("|", r"\|") for c in row) + " |" for row in [headings, *rows]
    ]
    return "\n".join([lines[0], "|" + "---|" * len(headings), *lines[1:]])


LISTS: dict[str, Callable[[Course, Path], str]] = {
    "lessons": _lessons,
    "paths": _paths,
    "topics": _topics,
    "plans": _plans,
    "glossary": _glossary,
}
