"""The lesson sources, as cells and as the names that those cells define."""

import ast
import re
from functools import cache
from math import inf
from pathlib import Path

from tests.checking.cells import run_cell
from tests.course import COURSE, find_exercise, find_lesson
from wordgames.measure.calls.recorder import record_calls
from wordgames.teach.authoring.editions import editions_of

SOURCES = Path(__file__).parents[2] / "notebooks" / "source"


@cache
def cells(lesson, edition="solutions"):
    student, solved = editions_of(COURSE, find_lesson(lesson)).values()
    return (solved if edition == "solutions" else student).cells


def code(lesson, edition="solutions"):
    return [cell.source for cell in cells(lesson, edition) if cell.cell_type == "code"]


def prose(lesson, edition="solutions"):
    return "\n".join(c.source for c in cells(lesson, edition) if c.cell_type == "markdown")


def definitions(lesson, edition="solutions"):
    """The lesson's imports, functions and plain data, without its demonstrations."""
    return [
        statement
        for source in code(lesson, edition)
        for statement in ast.parse(source).body
        if isinstance(statement, ast.Import | ast.ImportFrom | ast.FunctionDef)
        or (isinstance(statement, ast.Assign) and isinstance(statement.value, ast.List))
    ]


def run(statements, namespace):
    return run_cell(ast.unparse(ast.Module(statements, [])), namespace)


def names(lesson, edition="solutions"):
    return run(definitions(lesson, edition), {"__name__": "lesson"})


def last_of(source, **given):
    """The value of the last line, as a cell would show it."""
    *earlier, last = ast.parse(source).body
    return eval(ast.unparse(last), run(earlier, {"inf": inf} | given))


def quoted(lesson, start, then="", **given):
    """Run the code that the prose quotes, found by how it starts, and then one more line."""
    (block,) = re.findall(rf"```python\n({re.escape(start)}.*?)```", prose(lesson), re.DOTALL)
    return last_of(block + then, **given)


def calls(function, *args):
    return record_calls(function, args).calls


def assert_judges_as_run(exercise, suspect, right, inputs):
    """A break-it passes just the inputs on which the lesson's own suspect is wrong."""
    breaks = [(args, suspect(*args) != right(*args)) for args in inputs]
    assert {broken for _, broken in breaks} == {True, False}
    assert [(args, find_exercise(exercise).accepts((), args)) for args, _ in breaks] == breaks
