"""Name the cause when an answer is there, but not where Python would find it."""

import ast
import re
from dataclasses import replace
from itertools import pairwise

from wordgames.checking.exercise import Exercise
from wordgames.checking.report import Report
from wordgames.teach.grading.execute.protocol import names_for
from wordgames.teach.grading.execute.statements import TopStatement, statements_of, without_prompts
from wordgames.teach.reading import Document


def with_cause(report: Report, exercise: Exercise, document: Document) -> Report:
    if report:
        return report
    if cause := _split_over_cells(exercise, document):
        return Report(exercise.id, "error", cause)
    if report.status == "not started":
        cause = _never_run(exercise, document) or _named_otherwise(exercise, document)
    return replace(report, headline=cause) if cause else report


def _defines(exercise: Exercise, source: str) -> re.Match[str] | None:
    return re.search(rf"(?m)^ *def ({'|'.join(names_for(exercise))})\b", source)


def _split_over_cells(exercise: Exercise, document: Document) -> str:
    cells = [(cell, source) for cell, source in document.cells.items() if source.strip()]
    pairs = [pair for pair in pairwise([*cells, ("", "")]) if _defines(exercise, pair[0][1])]
    for (cell, source), (following, rest) in pairs[-1:]:
        ends_the_cell = any(
            names_for(exercise) & s.binds for s in statements_of({cell: source})[-1:]
        )
        # What comes before the next cell's own first function, if it has one.
        opening = re.split(r"(?m)^ *(?:def|class) ", rest)[0]
        if ends_the_cell and re.search(r"(?m)^\s*(.*: *)?return\b", opening):
            return (
                f"{exercise.id} begins in {cell} and goes on in {following}. "
                "A function must be all in one cell."
            )
    return ""


def _never_run(exercise: Exercise, document: Document) -> str:
    for number, cell in enumerate(document.every_cell, start=1):
        source, kind = without_prompts(cell["source"]), cell.get("cell_type", "code")
        if not (start := _defines(exercise, source)):
            continue
        body = statements_of({"": source[start.start() :].partition("```")[0]})[:1]
        if not body or _is_stub(body[0]):
            continue
        if kind != "code":
            return (
                f"{exercise.id} is written in cell {number}, which is a {kind} cell and never "
                "runs. Make it a code cell."
            )
        if (magic := re.match(r"\s*(%%\w+)", source)) and not statements_of({"": source}):
            return (
                f"{exercise.id} is defined in cell {number} under {magic[1]}, which keeps no "
                "definition. Put it in a cell of its own."
            )
    return ""


def _is_stub(statement: TopStatement) -> bool:
    nodes = ast.walk(statement.node) if statement.node else ()
    return any(isinstance(node, ast.Constant) and node.value is ... for node in nodes)


def _named_otherwise(exercise: Exercise, document: Document) -> str:
    def plain(name: str) -> str:
        return name.replace("_", "").casefold()

    for statement in statements_of(document.cells):
        for name in statement.functions - names_for(exercise):
            if plain(name) == plain(exercise.id):
                return (
                    f"The file defines {name}, but the exercise is {exercise.id}, whose arguments "
                    f"and result may differ. Only a function called {exercise.id} is graded."
                )
    return ""
