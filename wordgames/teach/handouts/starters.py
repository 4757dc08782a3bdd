"""Write what a student begins from: the same names, docstrings and given helpers, and no answer."""

import ast
import copy
import inspect
import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from wordgames.checking.exercise import Exercise
from wordgames.checking.tutor.source import program_of
from wordgames.teach.solved.given import Given, is_code
from wordgames.teach.solved.reading import Solved, first_line_of

INDENT = "    "
NO_TASK = "Your teacher will say what it is to do."


class Piece(NamedTuple):
    text: str
    exercise: str = ""  # that it is the blank for
    is_a_definition: bool = False
    waits: bool = True  # for the student: it is an exercise, or it uses one


def pieces_of(solved: Solved) -> Iterator[Piece]:
    """In the file's own order. An exercise that is defined twice gets one blank."""
    lines, given, end, done = solved.source.split("\n"), Given(solved).statements, 0, set[str]()
    for statement in solved.statements:
        node, name = statement.node, solved.exercise_in(statement)
        assert node
        above, end = _prose_in(lines[end : first_line_of(node) - 1]), node.end_lineno or 0
        if name and name not in done:
            done.add(name)
            yield Piece(above + _blank(_as_a_definition(node, name), solved.source), name, True)
        elif statement in given:
            is_a_definition = isinstance(node, ast.FunctionDef | ast.ClassDef)
            waits = bool(statement.reads & solved.users)
            yield Piece(above + solved.text_of(statement), "", is_a_definition, waits)


def joined(pieces: list[Piece]) -> str:
    text = ""
    for before, piece in zip([None, *pieces], pieces, strict=False):
        if before and (before.is_a_definition or piece.is_a_definition):
            text += "\n\n"
        elif before and (
            "\n" in before.text + piece.text or _is_an_import(before) != _is_an_import(piece)
        ):
            text += "\n"
        text += f"{piece.text}\n"
    return text


def _is_an_import(piece: Piece) -> bool:
    return bool(re.search(r"(?m)^(import|from) ", piece.text))


def _prose_in(lines: list[str]) -> str:
    """The comments between two statements, less any block that holds code: it may be an answer."""
    runs = groupby(lines, lambda line: line.startswith("#"))
    blocks = [list(block) for is_comment, block in runs if is_comment]
    kept = [block for block in blocks if not any(is_code(line.lstrip("#")) for line in block)]
    return "\n".join("\n".join(block) + "\n" for block in kept)


def _as_a_definition(node: ast.stmt, name: str) -> ast.FunctionDef | ast.ClassDef:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return node
    value = getattr(node, "value", None)
    parameters = ast.unparse(value.args) if isinstance(value, ast.Lambda) else "*args"
    return ast.parse(f"def {name}({parameters}): ...").body[0]  # type: ignore[return-value]


def _blank(node: ast.FunctionDef | ast.ClassDef, source: str, margin: str = "") -> str:
    """Its first line and its docstring. A function's `@cache` is part of its answer."""
    head = copy.copy(node)
    head.body = [ast.Pass()]
    is_a_method = bool(margin)
    if isinstance(node, ast.FunctionDef):
        kept = [one for one in node.decorator_list if "cache" not in ast.unparse(one)]
        head.decorator_list = kept if is_a_method else []
    lines = [margin + line for line in ast.unparse(head).split("\n")[:-1]]
    inner = margin + INDENT
    if ast.get_docstring(node) is not None:
        lines.append(inner + (ast.get_source_segment(source, node.body[0]) or ""))
    members = list(_members(node, source, inner)) if isinstance(node, ast.ClassDef) else []
    return "\n".join([*lines, *(members or [f"{inner}..."])])


def _members(kind: ast.ClassDef, source: str, margin: str) -> Iterator[str]:
    for node in kind.body:
        if isinstance(node, ast.FunctionDef):
            if not node.name.startswith("_") or node.name.endswith("__"):
                yield "\n" + _blank(node, source, margin)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            text = ast.unparse(node)
            if not text.startswith("_") and "lambda" not in text:
                yield margin + text


def blank_for(exercise: Exercise, with_its_task: bool) -> str:
    """For one that has no solved file."""
    model = exercise.solution or exercise.reference
    if inspect.isclass(model):
        for definition in program_of(model, [model.__name__]).definitions[-1:]:
            node = _as_a_definition(ast.parse(definition.text).body[0], exercise.id)
            node.name = exercise.id
            return _blank(node, definition.text)
        raise ValueError(f"The text of {exercise.id} was not found. Write its class in the file.")
    every = inspect.signature(model).parameters.values()
    parameters = [
        one.replace(annotation=one.empty) for one in every if one.kind != one.KEYWORD_ONLY
    ]
    names = [str(one) if "<" not in str(one) else one.name for one in parameters]
    task = task_of(exercise).replace("\\", "\\\\").replace('"', r"\"").replace("\n", f"\n{INDENT}")
    docstring = [f'{INDENT}"""{task}"""'] if with_its_task else []
    return "\n".join([f"def {exercise.id}({', '.join(names)}):", *docstring, f"{INDENT}..."])


def task_of(exercise: Exercise) -> str:
    return inspect.getdoc(exercise.solution or exercise.reference) or NO_TASK
