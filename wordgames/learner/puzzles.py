"""Judge the lines of a hint, once they are put in order. Any order that works is right."""

import ast
import linecache
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from wordgames.checking.checker import examine
from wordgames.checking.error_messages import describe
from wordgames.checking.exercise import Exercise
from wordgames.checking.tutor.puzzle import GAP
from wordgames.learner.likely_causes import likely_cause
from wordgames.learner.session import SESSION
from wordgames.show.cards import Card
from wordgames.show.front_end import notebook_shell

NOT_YET = "Not yet"


def judge(exercise: Exercise, code: str) -> Card:
    """It leaves the learner's own answer as it is, and does not count as a pass."""
    if GAP in code:
        return Card("waiting", "There is still a gap to fill.")
    attempt, checked = SESSION.attempts.get(exercise.id), SESSION.checked.get(exercise.id)
    notebook = checked.notebook if checked else getattr(notebook_shell(), "user_ns", {})
    # The hints were about a helper, if that failed its own check.
    exercise = (
        SESSION.registry.exercise_named(attempt.helper if attempt is not None else "") or exercise
    )
    try:
        statements = ast.parse(code).body
        if stray := next((one for one in statements if not _only_defines(one)), None):
            return _at_line(stray.lineno, code, "It belongs inside a function, under its def.")
        with _defined_for_now(code, notebook) as names:
            return _verdict(exercise, notebook, names, checked.name if checked else exercise.id)
    except SyntaxError as error:
        return _at_line(error.lineno or 1, code, likely_cause(error, notebook) or error.msg)
    except Exception as error:
        return Card("wrong", NOT_YET, [f"Python stops with {describe(error)}"])


def _only_defines(statement: ast.stmt) -> bool:
    """Anything else would run outside a check, where nothing stops it."""
    if isinstance(statement, ast.Assign):
        is_plain = all(isinstance(target, ast.Name) for target in statement.targets)
        return is_plain and not any(isinstance(node, ast.Call) for node in ast.walk(statement))
    return isinstance(statement, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom)


def _at_line(number: int, code: str, cause: str) -> Card:
    line = code.split("\n")[:number][-1].strip()
    return Card("wrong", NOT_YET, [f"Look at line {number}, `{line}`", cause])


@contextmanager
def _defined_for_now(code: str, notebook: dict[str, Any]) -> Iterator[list[str]]:
    """In the notebook itself, so that the learner's other functions call these."""
    file, before = f"<puzzle {hash(code)}>", dict(notebook)
    linecache.cache[file] = (len(code), None, f"{code}\n".splitlines(keepends=True), file)
    try:
        exec(compile(code, file, "exec"), notebook)
        yield [name for name, value in notebook.items() if value is not before.get(name)]
    finally:
        for name in notebook.keys() - before.keys():
            del notebook[name]
        notebook.update(before)


def _verdict(
    exercise: Exercise, notebook: dict[str, Any], defined: list[str], own_name: str
) -> Card:
    """The learner's own lines may define only a helper, or the answer under a name of theirs."""
    name = next((one for one in defined if SESSION.registry.id_of(one) == exercise.id), own_name)
    if not callable(notebook.get(name)):
        return Card("wrong", NOT_YET, [f"The def line of {exercise.id} belongs at the margin."])
    report = examine(notebook[name], exercise, name=name, tutor=False)
    if report:
        then = "Now type them into your own cell, from memory if you can, and run its check."
        return Card("right", "These lines work.", [then])
    facts = [f"{label}: `{text}`" for label, text in report.facts()]
    return Card("wrong", NOT_YET, [report.headline, *facts])
