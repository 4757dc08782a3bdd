"""Put a diagnosis on the card, and tell the rest in steps: the line, a question, the edit."""

import ast
import difflib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordgames.checking.exercise import BaseCaseHint, Exercise
from wordgames.checking.report import Report
from wordgames.checking.tutor.code import is_docstring
from wordgames.checking.tutor.diagnosis import Diagnosis
from wordgames.checking.tutor.edit import Edit, applied
from wordgames.checking.tutor.source import Definition, Program
from wordgames.phrases import brief

MOST_LINES, LINES_AROUND, MOST_VARIABLES = 3, 12, 12
_HOW_TO_READ = "A line with - goes, and a line with + comes in."

Clue = tuple[str, str]  # a sentence, and the code to show under it


def with_diagnosis(
    report: Report, found: Diagnosis, program: Program, exercise: Exercise
) -> Report:
    """The report with the learner's own lines in it, and the rest tucked away for `hint`."""
    marks = list(dict.fromkeys(found.marks))[:MOST_LINES]
    shown = [one for one in program.definitions if marks and one.holds(*marks[0][:2])][:1]
    variables = [(name, brief(value)) for name, value in found.variables.items()]
    clues = tuple(_for_a_mend(found.mend.edits, program) if found.mend else _so_far(found, program))
    ask = [("For a hint", f'hint("{report.exercise}")')] if clues else []
    report = replace(
        report,
        lines=tuple((mark.number, mark.text) for mark in marks),
        listing=tuple(pair for one in shown for pair in _listing(one, marks[0].number)),
        because=found.because,
        variables=tuple(variables[:MOST_VARIABLES]),
        notes=(*found.notes, *report.notes),
        next_steps=tuple(dict.fromkeys([*report.next_steps, *ask])),
        clues=clues,
        hints=_hints_left(exercise.hints, found.base_cases_are_right),
        puzzle=found.puzzle,
    )
    if not found.mend:
        return report
    edits = tuple(text for edit in found.mend.edits if edit.lines for text in edit.summaries())
    return replace(report, mend=_changed_source(program.texts, found.mend.texts), edits=edits)


def _hints_left(hints: Sequence[str], base_cases_are_right: bool | None) -> tuple[str, ...]:
    """A hint on the base cases is skipped if they are right, and comes first if they are not."""
    on_them = [hint for hint in hints if isinstance(hint, BaseCaseHint)]
    others = [hint for hint in hints if hint not in on_them]
    if base_cases_are_right is None:
        return tuple(map(str, hints))
    return tuple(map(str, others if base_cases_are_right else [*on_them, *others]))


def _for_a_mend(edits: Sequence[Edit], program: Program) -> Iterator[Clue]:
    """A line that the mend leaves dead goes with the last edit."""
    told = [edit for edit in edits if edit.lines]
    for place, edit in enumerate(told):
        definition, number = _where(edit, program)
        is_last = place == len(told) - 1
        look = f"Look at line {number}, in {definition.name}."
        if place:
            look = f"That is not all. {look} {edit.why.message}".strip()
        result = "This change is one of those that it needs."
        if is_last:
            result = f"With this change{' as well' if place else ''}, {program.name} passes."
        before = applied(edits[:place], program.texts)
        after = applied(edits if is_last else edits[: place + 1], program.texts)
        yield look, definition.line(number).strip()
        yield f"Think about this part of line {number}. {edit.why.question}", edit.part
        yield f"{result} {_HOW_TO_READ}", _difference(before, after)


def _so_far(found: Diagnosis, program: Program) -> Iterator[Clue]:
    if found.marks and found.question:
        yield f"Look at line {found.marks[0].number}. {found.question}", found.marks[0].text
    if found.step:
        more = "This change puts some inputs right, though it is not all that is needed."
        after = applied([found.step], program.texts)
        yield f"{more} {_HOW_TO_READ} Then check again.", _difference(program.texts, after)


def _where(edit: Edit, program: Program) -> tuple[Definition, int]:
    definition = program.definitions[edit.definition]
    return definition, definition.first_line + edit.lines[0] - 1


def _difference(before: Sequence[str], after: Sequence[str]) -> str:
    """The changed lines, each between its neighbours."""
    shown = []
    for old, new in zip(before, after, strict=True):
        lines = ([line for line in text.split("\n") if line.strip()] for text in (old, new))
        for line in list(difflib.unified_diff(next(lines), next(lines), n=1, lineterm=""))[2:]:
            shown.append("  ..." if line.startswith("@@") else f"{line[0]} {line[1:]}")
    return "\n".join(shown[1:])


def _changed_source(before: Sequence[str], after: Sequence[str]) -> str:
    """The changed definitions, and the later ones that took hold of their old selves."""
    changed = {place for place, text in enumerate(after) if text != before[place]}
    again = {place for place, text in enumerate(after) if not text.startswith("def ")}
    places = sorted(changed | {place for place in again if place > min(changed)})
    return "\n\n".join(after[place] for place in places)


def _listing(definition: Definition, marked: int) -> list[tuple[int, str]]:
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
