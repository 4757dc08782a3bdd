"""Put a diagnosis on the card, and tell the rest in steps: the line, a question, the edit."""

import ast
import difflib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from wordgames.checking.exercise import BaseCaseHint, Exercise
from wordgames.checking.report import Report
from wordgames.checking.tutor.code import is_docstring
from wordgames.checking.tutor.diagnosis import Diagnosis
from wordgames.checking.tutor.edit import applied
from wordgames.checking.tutor.mends import LEAST_LIKENESS
from wordgames.checking.tutor.source import Definition, Program, program_of
from wordgames.checking.tutor.stages import Stage
from wordgames.checking.tutor.tokens import likeness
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
    clues = tuple(_for_a_mend(found.stages, program) if found.mend else _so_far(found, program))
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
        hints=_hints_left(_written_hints(exercise, program), found.base_cases_are_right),
        puzzle=found.puzzle,
    )
    if not found.mend:
        return report
    edits = tuple(text for edit in found.mend.edits if edit.lines for text in edit.summaries())
    return replace(report, mend=_changed_source(program.texts, found.mend.texts), edits=edits)


def _written_hints(exercise: Exercise, program: Program) -> Sequence[str]:
    """A bug hunt's are about the code that was handed out, and not about a fresh start."""
    handed_out = program_of(exercise.starter, [exercise.id], ()) if exercise.starter else program
    pairs = product(*(_own_definitions(one) for one in (handed_out, program)))
    is_rewritten = any(likeness(old, new) < LEAST_LIKENESS for old, new in pairs)
    return () if exercise.starter and is_rewritten else exercise.hints


def _own_definitions(program: Program) -> list[str]:
    return [one.text for one in program.definitions if one.name == program.name]


def _hints_left(hints: Sequence[str], base_cases_are_right: bool | None) -> tuple[str, ...]:
    """A hint on the base cases is skipped if they are right, and comes first if they are not."""
    on_them = [hint for hint in hints if isinstance(hint, BaseCaseHint)]
    others = [hint for hint in hints if hint not in on_them]
    if base_cases_are_right is None:
        return tuple(map(str, hints))
    return tuple(map(str, others if base_cases_are_right else [*on_them, *others]))


def _for_a_mend(stages: Sequence[Stage], program: Program) -> Iterator[Clue]:
    for place, stage in enumerate(stages, 1):
        definition = program.definitions[stage.definition]
        number = definition.first_line + stage.line - 1
        line = definition.line(number).strip()
        look = f"Look at line {number}, in {definition.name}."
        if place > 1:
            look = f"That is not all. {look} {stage.why.message}".strip()
        result = f"This is change {place} of {len(stages)} that together make it pass."
        if place == len(stages):
            result = f"With this change{' as well' if place > 1 else ''}, {program.name} passes."
        part = stage.part if stage.part and stage.part in "".join(stage.before) else line
        about = f"this part of line {number}" if part in line else "this"
        yield look, line
        yield f"Think about {about}. {stage.why.question}", part
        yield f"{result} {_HOW_TO_READ}", _difference(stage.before, stage.after)


def _so_far(found: Diagnosis, program: Program) -> Iterator[Clue]:
    if found.marks and found.question:
        yield f"Look at line {found.marks[0].number}. {found.question}", found.marks[0].text
    elif found.question:
        yield found.question, ""
    if found.step:
        more = "This may be what you meant, though it is not all that is needed."
        after = applied([found.step], program.texts)
        yield f"{more} {_HOW_TO_READ} Then check again.", _difference(program.texts, after)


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
