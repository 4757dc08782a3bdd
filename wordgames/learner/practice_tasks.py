"""Make a task for `practice` out of any exercise that has a worked solution."""

import ast
import json
import re
from contextlib import suppress
from random import Random
from typing import NamedTuple

from wordgames.checking.compare import Args
from wordgames.checking.exercise import Exercise
from wordgames.courses.in_use import IN_USE

AGAIN = "_again"  # so that the answer in the lesson, which may be for marks, is not replaced
LONGEST_CALL = 64


class Task(NamedTuple):
    title: str
    paragraphs: list[str]
    cell: str  # for the learner to fill in and run
    code: str = ""  # to be traced

    @property
    def is_tracing(self) -> bool:
        return bool(self.code)


def can_be_set(exercise: Exercise) -> bool:
    """Is it one function with a docstring, which needs only imports and data of its lesson?"""
    if exercise.hunt or exercise.lesson not in IN_USE.registry.handed_out:
        return False
    match ast.parse(exercise.origin.worked).body:
        case [ast.FunctionDef(decorator_list=[]) as function] if ast.get_docstring(function):
            cells = IN_USE.registry.handed_out[exercise.lesson].code
            is_public = exercise.origin.code or any(_opening(exercise) in cell for cell in cells)
            return bool(is_public) and _names_used(exercise) <= _given(exercise).keys()
    return False


def recurses(exercise: Exercise) -> bool:
    (function,) = ast.parse(exercise.origin.worked).body
    return any(isinstance(node, ast.Name) and node.id == exercise.id for node in ast.walk(function))


def can_be_traced(exercise: Exercise) -> bool:
    """It shows the solution. A default argument may be a memo, so that each run would differ."""
    if not exercise.origin.code or not recurses(exercise):
        return False
    if getattr(exercise.solution, "__defaults__", None):
        return False
    return exercise.judged.is_only_the_value


def parts_of(call: str) -> tuple[str, Args] | None:
    """The name and the arguments, if these are plain values written out."""
    with suppress(SyntaxError, ValueError, TypeError):
        match ast.parse(call.strip(), mode="eval").body:
            case ast.Call(ast.Name(name), args, []):
                return name, tuple(map(ast.literal_eval, args))
    return None


def _opening(exercise: Exercise) -> str:
    """Its def line and its docstring."""
    (function,) = ast.parse(exercise.origin.worked).body
    assert isinstance(function, ast.FunctionDef)
    lines = exercise.origin.worked.split("\n")[function.lineno - 1 : function.body[0].end_lineno]
    return "\n".join(lines)


def to_write(exercise: Exercise, why: str) -> Task:
    name = exercise.id + AGAIN
    opening = re.sub(rf"\b{exercise.id}\(", f"{name}(", _opening(exercise))
    used = _names_used(exercise)
    given = [line for bound, line in _given(exercise).items() if bound in used]
    given.append("from wordgames import hint, practice")
    return Task(
        f"Write {exercise.id} again, from a blank cell.",
        [
            f"It is from {IN_USE.registry.handed_out[exercise.lesson].title}. {why}",
            f"Here it is called `{name}`, so that your old answer is safe. Do not look at that, "
            "or call it. To check yours, run its cell.",
        ],
        "\n".join([*given, "", "", opening, "    ...", "", "", f"practice({name})"]),
    )


def to_trace(exercise: Exercise, draw: Random) -> Task | None:
    from wordgames.show.paper.traces import tracing  # which writing has no need to load

    if not can_be_traced(exercise):
        return None
    try:
        found = tracing(exercise, 5, draw)
    except ValueError:
        return None
    usable = [one for one in found.traces if len(one.call) <= LONGEST_CALL and parts_of(one.call)]
    if not usable:
        return None
    call = min(usable, key=lambda one: one.tree.story.total).call
    return Task(
        f"Trace {call} on paper.",
        [
            f"How many calls of `{exercise.id}` does this code make, counting the first? And "
            "what does the first return? Put both in the cell below, and run it."
        ],
        "from math import inf\nfrom wordgames import practice\n\n"
        f"practice({json.dumps(call, ensure_ascii=False)}, ..., ...)  # calls, result",
        found.code,
    )


def _names_used(exercise: Exercise) -> set[str]:
    """Those that its solution takes from the lesson's other cells."""
    assert exercise.solution
    read = {
        node.id for node in ast.walk(ast.parse(exercise.origin.worked)) if type(node) is ast.Name
    }
    return (read & exercise.solution.__globals__.keys()) - {exercise.id}


def _given(exercise: Exercise) -> dict[str, str]:
    """Each name that the lesson imports or gives plain data, with a line that does just that."""
    lines: dict[str, str] = {}
    for cell in IN_USE.registry.handed_out[exercise.lesson].code:
        with suppress(SyntaxError):  # such as a cell with one of IPython's % commands
            for node in ast.parse(cell).body:
                lines |= _bindings(node, cell)
    return lines


def _bindings(node: ast.stmt, cell: str) -> dict[str, str]:
    match node:
        case ast.Import(names):
            return {one.asname or one.name: f"import {ast.unparse(one)}" for one in names}
        case ast.ImportFrom(module, names):
            return {a.asname or a.name: f"from {module} import {ast.unparse(a)}" for a in names}
        case ast.Assign([ast.Name(name)], value):
            with suppress(ValueError, TypeError):
                ast.literal_eval(value)
                return {name: ast.get_source_segment(cell, node) or ""}
    return {}
