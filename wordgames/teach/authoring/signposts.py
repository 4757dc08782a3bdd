"""The cells that the build adds to a lesson: which paths it is on, and where to go next."""

from collections.abc import Container

from wordgames.courses.cells import Cell
from wordgames.courses.folder import Course


def with_signposts(course: Course, name: str) -> list[Cell]:
    cells = [*course.lessons[name].cells, Cell("markdown", _onward(course, name))]
    if place := _place(course, name):
        under_the_title = 1 if cells[0].kind == "markdown" else 0
        cells.insert(under_the_title, Cell("markdown", place))
    return cells


def _place(course: Course, name: str) -> str:
    sentences = []
    if name in course.optional:
        sentences.append("This lesson is **optional**.")
        if needed := _next_among(course.needed, course, name):
            sentences.append(f"The needed path goes on to {_link(course, needed)}.")
    elif course.optional:
        sentences.append("This lesson is on the **needed path**.")
    for path, notes in course.paths.items():
        if name in notes:
            sentences.append(f"On the **{path} path**: {notes[name].removesuffix('.')}.")
    return " ".join(sentences)


def _onward(course: Course, name: str) -> str:
    following, first = _next_among(course.lessons, course, name), next(iter(course.lessons))
    if not following:
        back = f" Back to {_link(course, first)}" if first != name else ""
        return f"That is the end of the course.{back}"
    lines = [f"Next: {_link(course, following)}"]
    needed = _next_among(course.needed, course, name)
    if following in course.optional:
        lines[0] += ", which is optional"
        if needed:
            lines.append(f"Next on the needed path: {_link(course, needed)}")
    for path, notes in course.paths.items():
        if name in notes and (later := _next_among(notes, course, name)) not in ("", following):
            lines.append(f"Next on the {path} path: {_link(course, later)}")
    return "\n\n".join(lines)


def _next_among(chosen: Container[str], course: Course, name: str) -> str:
    names = list(course.lessons)
    return next((later for later in names[names.index(name) + 1 :] if later in chosen), "")


def _link(course: Course, name: str) -> str:
    return f"[{course.lessons[name].title}]({name.replace(' ', '%20')}.ipynb)"
