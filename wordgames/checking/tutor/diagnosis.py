"""Bring together what the tutor can say of a failure: the lines, the mend and the mistake."""

import logging
import random
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from wordgames.checking import common_mistakes as common
from wordgames.checking import stubs
from wordgames.checking.exercise import Exercise, Mistake, Trial
from wordgames.checking.faults import Fault
from wordgames.checking.registry import Registry
from wordgames.checking.report import Report
from wordgames.checking.trials import Bench
from wordgames.checking.tutor import clues, pointing
from wordgames.checking.tutor.pointing import Place
from wordgames.checking.tutor.probes import Probes
from wordgames.checking.tutor.search import MOST_EDITS, Mend, Search
from wordgames.checking.tutor.source import Program, lines_of, program_of
from wordgames.checking.tutor.written_cases import line_of_case
from wordgames.measure.saved_state import codes_within
from wordgames.phrases import brief

MOST_LINES = 3
TRUE_OF_AN_IDLED_TEST = ("extra-test", "extra-line", "half-a-comparison")


class Line(NamedTuple):
    file: str
    number: int
    text: str


class Diagnosis(NamedTuple):
    mistake: Mistake | None
    program: Program
    mend: Mend | None
    places: list[Place]  # where the failure showed


def diagnose(
    bench: Bench, fault: Fault, trials: Sequence[Trial], seed: int, registry: Registry, brisk: bool
) -> Diagnosis:
    program = program_of(bench.function, [bench.name, bench.exercise.id, *bench.exercise.aliases])
    if blank := _blank_helper(bench, fault.trial):
        message = common.BLANK_HELPER.message.format(helper=blank.code.co_name)
        return Diagnosis(replace(common.BLANK_HELPER, message=message), program, None, [blank])
    if bench.exercise.faulty_case and not fault.trial.outcome.where:
        return Diagnosis(fault.mistake, program, None, _faulty_case(bench, program, fault.trial))
    places, mend = list(_places(bench, fault, registry)), None
    is_own_attempt = not bench.exercise.objection and fault.mistake is not common.USES_THE_KIT
    if program.is_whole and is_own_attempt:
        bench.reset()
        blame = _blame(program, places[0], registry)
        most_edits = 1 if brisk and fault.mistake else MOST_EDITS
        with _harmlessly():
            mend = Search(Probes(bench, program, fault, trials, seed), blame, most_edits).mend()
    if mend and (crash := pointing.crash_site(fault.trial)):
        mend = _pointing_at_the_crash(mend, crash, program)
    mistake = _borne_out(fault.mistake, mend, bench.exercise) if mend else fault.mistake
    return Diagnosis(mistake, program, mend, places)


def _faulty_case(bench: Bench, program: Program, trial: Trial) -> list[Place]:
    """Where the case at fault is written. If cases are only missing, no line is wrong."""
    assert bench.exercise.faulty_case
    index = bench.exercise.faulty_case(trial.got)
    own = [one for one in program.definitions if one.name == program.name]
    if index is None or not own or not (line := line_of_case(own[0], trial.got, index)):
        return []
    return [Place(bench.memory.functions[0].__code__, line, because=f"This is case {index + 1}.")]


def _blame(program: Program, failed: Place, registry: Registry) -> dict[str, float]:
    """To bend a helper that is an exercise itself, and gave no wrong value, is a last resort."""
    others = {one.name for one in program.definitions} - {program.name, failed.code.co_name}
    blame = {name: 0.3 for name in others if registry.exercise_named(name)}
    return blame | {failed.code.co_name: 3 if failed.is_judged else 1}


def _pointing_at_the_crash(mend: Mend, crash: Place, program: Program) -> Mend:
    """A missing base case has no line of its own, so show the line that needed it."""
    first, *others = mend.edits
    definition = program.definitions[first.definition]
    is_there = definition.holds(crash.code.co_filename, crash.line)
    if first.kind.id != "missing-base-case" or not is_there:
        return mend
    line, part = crash.line - definition.first_line + 1, definition.line(crash.line).strip()
    return mend._replace(edits=(first._replace(line=line, part=part), *others))


def _blank_helper(bench: Bench, trial: Trial) -> Place | None:
    helpers = bench.memory.functions[1:]
    blank = [one.__code__ for one in helpers if stubs.does_nothing(one) or stubs.has_gap(one)]
    if blank:
        met = [one.place for one in pointing.returns_of(bench, trial)]
        met += filter(None, [pointing.crash_site(trial)])
        for place in (place for place in met if place.code in blank):
            return Place(place.code, stubs.line_of_gap(place.code))
    return None


@contextmanager
def _harmlessly() -> Iterator[None]:
    dice = random.getstate()
    try:
        with warnings.catch_warnings(action="ignore"):  # an edit may earn a SyntaxWarning
            yield
    except Exception:  # code that the search cannot follow must still get its verdict
        logging.getLogger(__name__).debug("The search gave up.", exc_info=True)
    finally:
        random.setstate(dice)


def _borne_out(listed: Mistake | None, mend: Mend, exercise: Exercise) -> Mistake | None:
    """The listed mistake, unless the mend speaks against it; otherwise the kind of edit."""
    made = {edit.kind.id for edit in mend.edits}
    if listed and (not listed.edits or made.intersection(listed.edits)):
        return listed
    first = mend.edits[0]
    for mistake in exercise.mistakes:
        if not mistake.versions and not mistake.signs and made <= set(mistake.edits):
            return mistake
    doubt = (1 + len(mend.edits)) / 2
    if mend.idles_a_test and first.kind.id not in TRUE_OF_AN_IDLED_TEST:
        return None
    if mend.rival or len(mend.edits) > 2:
        return None
    if any(edit.odds < doubt * edit.kind.odds_to_name for edit in mend.edits):
        return None
    again = next((one.reteach for one in exercise.mistakes if one.id == first.kind.id), None)
    return Mistake(first.kind.id, first.kind.message, reteach=again)


def _places(bench: Bench, fault: Fault, registry: Registry) -> Iterator[Place]:
    trial, where = fault.trial, (fault.finding or fault.trial.outcome).where
    codes = [code for one in bench.memory.functions for code in codes_within(one.__code__)]
    if where and (trial.outcome.stopped or fault.finding):
        because = "It was here when it was stopped." * (fault.mistake is common.NEVER_STOPS)
        for code in [code for code in codes if code.co_name == where.function][:1]:
            yield Place(code, where.number, because=because)
    else:
        wrong = pointing.first_wrong_return(bench, trial, registry)
        # A wrong value that came back before the crash is likelier to be its cause.
        yield from filter(None, [wrong, pointing.crash_site(trial)])
    if codes:
        yield Place(codes[0], codes[0].co_firstlineno)


def with_diagnosis(report: Report, diagnosis: Diagnosis, bench: Bench) -> Report:
    """The report with the learner's own lines in it, and the mend tucked away for `hint`."""
    _, program, mend, places = diagnosis
    notebook = bench.memory.functions[0].__globals__ if bench.memory.functions else {}
    lines = []
    for edit in filter(None, [*mend.edits, mend.rival]) if mend else ():
        definition = program.definitions[edit.definition]
        number = definition.first_line + edit.line - 1
        lines.append(Line(definition.file, number, definition.line(number).strip()))
    for place in [] if mend else places[:-1] or places:
        text = "".join(lines_of(place.code, notebook)[place.line - 1 : place.line])
        lines.append(Line(place.code.co_filename, place.line, text.strip()))
    if not lines:
        return report
    lines = list(dict.fromkeys(lines))[:MOST_LINES]
    shown = [one for one in program.definitions if one.holds(*lines[0][:2])][:1]
    report = replace(
        report,
        lines=tuple((line.number, line.text) for line in lines),
        listing=tuple(pair for one in shown for pair in clues.listing(one, lines[0].number)),
    )
    if mend:
        edits = tuple(edit.summary for edit in mend.edits)
        ask = "For a hint", f'hint("{report.exercise}")'
        steps = tuple(dict.fromkeys([*report.next_steps, ask]))
        report = replace(report, mend=mend.source, next_steps=steps)
        return replace(report, edits=edits, clues=clues.hints_for(mend, program))
    variables = tuple((name, brief(value)) for name, value in places[0].variables.items())
    return replace(report, because=places[0].because, variables=variables[:12])
