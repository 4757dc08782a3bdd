"""Bring together what the tutor can say of a failure: the lines, the mend and the mistake."""

import logging
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from types import CodeType
from typing import NamedTuple

from wordgames.checking import common_mistakes as common
from wordgames.checking import stubs
from wordgames.checking.exercise import Exercise, Mistake, Trial
from wordgames.checking.faults import Fault
from wordgames.checking.registry import Registry
from wordgames.checking.report import Report
from wordgames.checking.trials import Bench
from wordgames.checking.tutor import clues, pointing
from wordgames.checking.tutor.neighbours import Changes, Neighbours
from wordgames.checking.tutor.pointing import IsSuspect, Place
from wordgames.checking.tutor.probes import Probes
from wordgames.checking.tutor.search import Mend, Search
from wordgames.checking.tutor.source import Program
from wordgames.checking.tutor.written_cases import line_of_case
from wordgames.measure import sandbox
from wordgames.measure.source import lines_of
from wordgames.phrases import brief

MOST_LINES = 3
TRUE_OF_AN_IDLED_TEST = ("extra-test", "extra-line", "half-a-comparison")


class _Marked(NamedTuple):
    file: str
    number: int
    text: str


class Diagnosis(NamedTuple):
    mistake: Mistake | None
    program: Program
    mend: Mend | None
    places: list[Place]  # where the failure showed


def diagnose(
    bench: Bench,
    fault: Fault,
    trials: Sequence[Trial],
    program: Program,
    neighbours: Neighbours,
    made: Changes,
    most_edits: int,
) -> Diagnosis:
    if bench.exercise.hunt and not fault.trial.outcome.where:
        return Diagnosis(fault.mistake, program, None, _faulty_case(bench, program, fault.trial))
    trusted = neighbours.trusted(bench, program)

    def is_suspect(code: CodeType) -> bool:
        return not any(one.holds(code.co_filename, code.co_firstlineno) for one in trusted)

    places, mend = list(_places(bench, fault, neighbours.registry, is_suspect)), None
    if program.is_whole and fault.can_be_mended and not bench.exercise.hunt:
        bench.reset()
        blame = {places[0].code.co_name: 3.0} if places[0].is_judged else {}
        blame |= {one.name: 0 for one in trusted}
        with _searching():
            probes = Probes(bench, program, fault, trials, neighbours.seed)
            search = Search(probes, blame, most_edits)
            mend = search.mend(lambda changes: neighbours.are_harmed_by({**made, **changes}))
    if mend and (crash := pointing.crash_site(fault.trial, is_suspect)):
        mend = _pointing_at_the_crash(mend, crash, program)
    mistake = _borne_out(fault.mistake, mend, bench.exercise) if mend else fault.mistake
    return Diagnosis(mistake, program, mend, places)


def _faulty_case(bench: Bench, program: Program, trial: Trial) -> list[Place]:
    """Where the case at fault is written. If cases are only missing, no line is wrong."""
    assert bench.exercise.hunt
    index = bench.exercise.hunt.faulty_case(trial.got)
    own = [one for one in program.definitions if one.name == program.name]
    if index is None or not own or not (line := line_of_case(own[0], trial.got, index)):
        return []
    return [Place(bench.memory.functions[0].__code__, line, because=f"This is case {index + 1}.")]


def _pointing_at_the_crash(mend: Mend, crash: Place, program: Program) -> Mend:
    """A missing base case has no line of its own, so show the line that needed it."""
    first, *others = mend.edits
    definition = program.definitions[first.definition]
    is_there = definition.holds(crash.code.co_filename, crash.line)
    if first.kind.id != "missing-base-case" or not is_there:
        return mend
    line, part = crash.line - definition.first_line + 1, definition.line(crash.line).strip()
    return mend._replace(edits=(first._replace(line=line, part=part), *others))


def blank_helper(bench: Bench, trial: Trial, program: Program) -> Diagnosis | None:
    helpers = bench.memory.functions[1:]
    blank = [one.__code__ for one in helpers if stubs.does_nothing(one) or stubs.has_gap(one)]
    if blank:
        met = [one.place for one in pointing.returns_of(bench, trial)]
        met += filter(None, [pointing.crash_site(trial)])
        for place in (place for place in met if place.code in blank):
            message = common.BLANK_HELPER.message.format(helper=place.code.co_name)
            gap = Place(place.code, stubs.line_of_gap(place.code))
            return Diagnosis(replace(common.BLANK_HELPER, message=message), program, None, [gap])
    return None


@contextmanager
def _searching() -> Iterator[None]:
    try:
        with sandbox.entered(), warnings.catch_warnings(action="ignore"):  # an edit may earn one
            yield
    except Exception:  # code that the search cannot follow must still get its verdict
        logging.getLogger(__name__).debug("The search gave up.", exc_info=True)


def _borne_out(listed: Mistake | None, mend: Mend, exercise: Exercise) -> Mistake | None:
    """The listed mistake, unless the mend speaks against it; otherwise the kind of edit."""
    made = {edit.kind.id for edit in mend.edits}
    if listed is common.CACHE_UNUSED and len(mend.edits) == 1 and made <= set(listed.edits):
        return replace(listed, message=f"{mend.edits[0].kind.message} {listed.message}")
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


def _places(
    bench: Bench, fault: Fault, registry: Registry, is_suspect: IsSuspect
) -> Iterator[Place]:
    trial, finding = fault.trial, fault.finding
    stack = [finding.where] if finding and finding.where else trial.outcome.stack
    if stack and (trial.outcome.stopped or finding):
        because = "It was here when it was stopped." if fault.mistake is common.NEVER_STOPS else ""
        for line in [line for line in stack if is_suspect(line.code)][-1:]:
            yield Place(line.code, line.number, because=because)
    else:
        wrong = pointing.first_wrong_return(bench, trial, registry, is_suspect)
        # A wrong value that came back before the crash is likelier to be its cause.
        yield from filter(None, [wrong, pointing.crash_site(trial, is_suspect)])
    for own in bench.memory.functions[:1]:
        yield Place(own.__code__, own.__code__.co_firstlineno)


def with_diagnosis(report: Report, diagnosis: Diagnosis, bench: Bench) -> Report:
    """The report with the learner's own lines in it, and the mend tucked away for `hint`."""
    _, program, mend, places = diagnosis
    notebook = bench.memory.functions[0].__globals__ if bench.memory.functions else {}
    lines = []
    for edit in filter(None, [*mend.edits, mend.rival]) if mend else ():
        definition = program.definitions[edit.definition]
        for number in (definition.first_line + line - 1 for line in (edit.line, *edit.more_lines)):
            lines.append(_Marked(definition.file, number, definition.line(number).strip()))
    for place in [] if mend else places[:-1] or places:
        text = "".join(lines_of(place.code, notebook)[place.line - 1 : place.line])
        lines.append(_Marked(place.code.co_filename, place.line, text.strip()))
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
