"""Hand an assignment out as .py starters, for students who work in IDLE, Thonny or VS Code."""

from pathlib import Path

from wordgames.checking.exercise import Exercise
from wordgames.courses.folder import Course
from wordgames.phrases import counted
from wordgames.teach.assignment import Assignment, rules_in_words, when_in_words
from wordgames.teach.authoring.editions import opening
from wordgames.teach.handouts.set_work import conditions, help_code, module_for, name_for
from wordgames.teach.handouts.starters import Piece, blank_for, joined, pieces_of
from wordgames.teach.terminal import CHECKS


def with_starters(
    files: dict[str, bytes], assignment: Assignment, exercises: list[Exercise], course: Course
) -> dict[str, bytes]:
    """A starter for each solved file, and one for all the other exercises. Each has its checks."""
    files, by_home = dict(files), dict[Path | None, list[Exercise]]()
    for exercise in exercises:
        home = assignment.own.get(exercise.id)
        by_home.setdefault(home if home in assignment.solved else None, []).append(exercise)
    for home, own in by_home.items():
        if home:
            stem, pieces = (
                module_for(home, assignment).removesuffix(CHECKS),
                list(pieces_of(assignment.solved[home])),
            )
            checks = files[f"{stem}{CHECKS}.py"].decode("utf-8")
        else:
            stem, pieces = (
                name_for(assignment),
                [Piece(blank_for(one, True), one.id, True) for one in own],
            )
            if {f"{stem}.py".lower(), f"{stem}{CHECKS}.py".lower()} & set(map(str.lower, files)):
                stem += "_answers"
            checks = _imports_for(own, assignment, course)
        if f"{stem}.py" in files:
            raise ValueError(f"Two files that students get are called {stem}.py. Rename one.")
        checks += f"\nEXERCISES = {[one.id for one in own]!r}\n"
        if assignment.help != "full":
            checks += f"\n{help_code(assignment)}\n"
        starter = f"{_terms(assignment, own, stem)}\n\n{joined(pieces)}"
        files |= {
            f"{stem}.py": starter.encode("utf-8"),
            f"{stem}{CHECKS}.py": checks.encode("utf-8"),
        }
    return files


def _imports_for(exercises: list[Exercise], assignment: Assignment, course: Course) -> str:
    modules = {assignment.own[one.id].stem for one in exercises if one.id in assignment.own}
    lessons = dict.fromkeys(course.lessons[one.lesson] for one in exercises if one.lesson)
    code = [
        cell.source for lesson in lessons for cell in opening(lesson) if cell.cell_type == "code"
    ]
    about = '"""`wordgames check` reads this. Keep it beside your own file."""\n'
    return "\n".join([about, *code, *(f"import {module}" for module in sorted(modules)), ""])


def _terms(assignment: Assignment, exercises: list[Exercise], stem: str) -> str:
    def on_one_line(text: str) -> str:
        return " ".join(text.split())

    lines = [on_one_line(assignment.title)]
    if assignment.due:
        lines[0] += f" is due at {when_in_words(assignment.due)}."
    for one in exercises:
        points = counted(assignment.points[one.id], "point").replace(".0 ", " ")
        lines.append("; ".join([f"  {one.id}: {points}", *rules_in_words(assignment, one.id)]))
    lines += conditions(assignment, on_one_line)
    lines.append(
        f"To check your work, keep {stem}{CHECKS}.py beside this file, and in a terminal run:"
    )
    lines.append(f"  wordgames check {stem}.py")
    return "\n".join(f"# {line}" for line in lines)
