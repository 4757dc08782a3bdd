"""Make a task for `practice` out of an exercise."""

import ast
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from wordgames.checking.checker import examine
from wordgames.checking.compare import Args
from wordgames.checking.exercise import Exercise
from wordgames.courses.in_use import IN_USE
from wordgames.measure.source import UNREADABLE, remember

# So that the answer in the lesson, which may be for marks, is not replaced.
AGAIN, TRACED = "_again", "_traced"
LONGEST_CALL = 64
_LONG_DECIMAL = re.compile(r"\.\d{3}")  # which nobody could give exactly, from paper


class Task(NamedTuple):
    title: str
    paragraphs: list[str]
    cell: str  # for the learner to fill in and run
    is_tracing: bool = False


def can_be_set(exercise: Exercise) -> bool:
    """Is it one function with a docstring, which needs only imports and data of its lesson?"""
    if exercise.hunt or exercise.lesson not in IN_USE.registry.handed_out:
        return False
    match ast.parse(exercise.origin.worked).body:
        case [ast.FunctionDef(decorator_list=[]) as function] if ast.get_docstring(function):
            cells = _handed_out(exercise)
            is_public = exercise.origin.code or any(_opening(exercise) in cell for cell in cells)
            return bool(is_public) and _names_used(exercise) <= _given(cells).keys()
    return False


def recurses(exercise: Exercise) -> bool:
    return exercise.id in _names_in(ast.parse(exercise.origin.worked))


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
    given = [line for bound, line in _given(_handed_out(exercise)).items() if bound in used]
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


def to_trace(exercise: Exercise, saved: Sequence[str], draw: Random) -> Task | None:
    """From the worked solution; or, where that is withheld, from the learner's `saved` cells."""
    from wordgames.show.paper.traces import tracing  # which writing has no need to load

    worked = exercise.origin.code
    code = _alone(exercise.id, [*_handed_out(exercise), worked] if worked else saved)
    if not code or not exercise.judged.is_only_the_value:
        return None
    name, filename = exercise.id + TRACED, f"<{exercise.id}, to trace>"
    names: dict[str, Any] = {"__name__": "__main__"}
    remember(filename, code)
    try:
        exec(compile(code, filename, "exec"), names)
        if not (worked or examine(names[name], exercise, name=name, tutor=False)):
            return None
        origin = exercise.origin._replace(solution=names[name])
        traces = tracing(replace(exercise, origin=origin), 5, draw).traces
    except Exception:  # a saved cell may hold anything, and no input may fit on paper
        return None
    usable = [one for one in traces if len(one.call) <= LONGEST_CALL and parts_of(one.call)]
    usable = [one for one in usable if not _LONG_DECIMAL.search(repr(one.tree.story.root.result))]
    if not usable:
        return None
    call = min(usable, key=lambda one: one.tree.story.total).call
    return Task(
        f"Trace {call} on paper.",
        [
            f"The cell below has {'the worked' if worked else 'your own'} `{exercise.id}`, under "
            "another name. How many calls of it are made, counting the first? And what does the "
            "first return? Put both in the last line, and run the cell."
        ],
        f"from wordgames import practice\n{code}\n\n\n# The number of calls, and then the result.\n"
        f"practice({json.dumps(call, ensure_ascii=False)}, ..., ...)",
        is_tracing=True,
    )


def _alone(id: str, cells: Sequence[str]) -> str:
    """The last such function, renamed, under the imports and data that it uses; if it recurses."""
    named = [node for node, _ in _statements(cells) if getattr(node, "name", "") == id]
    match named[-1:]:
        case [ast.FunctionDef(decorator_list=[]) as function] if id in _names_in(function):
            given = [line for bound, line in _given(cells).items() if bound in _names_in(function)]
            function.name += TRACED
            function.body = function.body[bool(ast.get_docstring(function)) :]  # it has answers
            for node in ast.walk(function):
                if isinstance(node, ast.Name) and node.id == id:
                    node.id = function.name
            return "\n".join([*given, "", "", ast.unparse(function)])
    return ""


def _handed_out(exercise: Exercise) -> Sequence[str]:
    return IN_USE.registry.handed_out[exercise.lesson].code


def _names_in(code: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(code) if isinstance(node, ast.Name)}


def _names_used(exercise: Exercise) -> set[str]:
    """Those that its solution takes from the lesson's other cells."""
    assert exercise.solution
    read = _names_in(ast.parse(exercise.origin.worked))
    return (read & exercise.solution.__globals__.keys()) - {exercise.id}


def _statements(cells: Sequence[str]) -> list[tuple[ast.stmt, str]]:
    """Each with the text of its cell."""
    found = []
    for cell in cells:
        with suppress(*UNREADABLE):  # such as a cell with one of IPython's % commands
            found += [(node, cell) for node in ast.parse(cell).body]
    return found


def _given(cells: Sequence[str]) -> dict[str, str]:
    """Each name that the cells import or give plain data, with a line that does just that."""
    return {name: line for one in _statements(cells) for name, line in _bindings(*one).items()}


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
