"""Tell a mend in steps: the line, then the part of it with a question, then the edit."""

import ast
import difflib

from wordgames.checking.tutor.candidates import applied
from wordgames.checking.tutor.code import is_docstring
from wordgames.checking.tutor.search import Mend
from wordgames.checking.tutor.source import Definition, Program

LINES_AROUND = 12


def hints_for(mend: Mend, program: Program) -> tuple[tuple[str, str], ...]:
    """Each is a sentence, and the code to show under it."""
    hints = []
    for place, edit in enumerate(mend.edits):
        definition = program.definitions[edit.definition]
        number = definition.first_line + edit.line - 1
        edited = applied([edit], program.definitions)[edit.definition]
        lines = difflib.ndiff(definition.text.splitlines(), edited.splitlines())
        change = [line for line in lines if line[0] in "+-"]
        look = "That is not all. Now look at" if place else "Look at"
        result = f"With this change{' as well' if place else ''}, {program.name} passes."
        if place < len(mend.edits) - 1:
            result = "This change is one of those that it needs."
        hints += [
            (f"{look} line {number}, in {definition.name}.", definition.line(number).strip()),
            (f"Think about this part of line {number}. {edit.kind.question}", edit.part),
            (f"{result} A line with - goes, and a line with + comes in.", "\n".join(change)),
        ]
    return tuple(hints)


def listing(definition: Definition, marked: int) -> list[tuple[int, str]]:
    """The numbered lines near the marked one, without docstrings."""
    nodes = ast.walk(ast.parse(definition.text))
    prose = [vars(n) for n in nodes if is_docstring(n) and "..." not in ast.unparse(n)[:3]]
    left_out = {n for one in prose for n in range(one["lineno"], one["end_lineno"] + 1)}
    return [
        (number, line)
        for place, line in enumerate(definition.text.rstrip().split("\n"), 1)
        if abs((number := definition.first_line + place - 1) - marked) <= LINES_AROUND
        and (number == marked or (place not in left_out and line.strip()))
    ]
