"""Report on a failing answer. If a helper of it fails its own check, that comes first."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from wordgames.checking import common_mistakes as common
from wordgames.checking import explain
from wordgames.checking.exercise import Trial
from wordgames.checking.faults import Fault, find_fault, with_smallest_input
from wordgames.checking.registry import Registry
from wordgames.checking.report import Report
from wordgames.checking.trials import Bench
from wordgames.checking.tutor.clues import with_diagnosis
from wordgames.checking.tutor.diagnosis import Diagnosis, diagnose
from wordgames.checking.tutor.neighbours import Changes, Failure, Neighbour, Neighbours
from wordgames.checking.tutor.pointing import blank_helper
from wordgames.checking.tutor.solution import solution_to
from wordgames.checking.tutor.source import Program, program_of
from wordgames.checking.tutor.versions import Versions
from wordgames.measure import sandbox


class _Mended(NamedTuple):
    report: Report
    changes: Changes | None  # that make it pass, if any were found


class Tutor:
    def __init__(
        self, bench: Bench, registry: Registry, seed: int, passed: Collection[str], quick: bool
    ) -> None:
        self.neighbours, self.seed = Neighbours(bench, registry, seed, passed), seed
        self.quick = quick

    def report(self, bench: Bench, fault: Fault, trials: Sequence[Trial]) -> Report:
        return self._mended(bench, fault, trials, {}).report

    def _mended(
        self, bench: Bench, fault: Fault, trials: Sequence[Trial], made: Changes
    ) -> _Mended:
        """`made` are the changes that have been made already, to its helpers."""
        exercise, solution = bench.exercise, solution_to(bench.exercise)
        names = [bench.name, exercise.id, *exercise.aliases]
        program = program_of(bench.function, names, solution.outer_names if solution else ())
        if blank := blank_helper(bench, fault.trial):
            message = common.BLANK_HELPER.message.format(helper=blank[0])
            found = Diagnosis(replace(common.BLANK_HELPER, message=message), [blank[1]])
        elif fault.can_be_mended and (faulty := self.neighbours.faulty_helper(bench, program)):
            bench.reset()
            first = self._helper_first(bench, program, faulty[0], self._of(faulty[1], made), made)
            example = bench.handed(fault.trial.args)
            return first._replace(report=replace(first.report, example=example))
        else:
            found = diagnose(bench, fault, trials, program, self.neighbours, made, self.quick)
        report = with_diagnosis(
            explain.failed(bench, fault, found.mistake, trials), found, program, exercise
        )
        pairs = zip(program.texts, found.mend.texts, strict=True) if found.mend else ()
        return _Mended(report, {old: new for old, new in pairs if old != new} or None)

    def _of(self, failure: Failure, made: Changes) -> _Mended:
        bench, fault, trials = failure
        return self._mended(bench, with_smallest_input(bench, fault, trials), trials, made)

    def _helper_first(
        self, bench: Bench, program: Program, helper: Neighbour, found: _Mended, made: Changes
    ) -> _Mended:
        """The helper's own card. Its mend counts only with whatever else the answer then needs."""
        own, name = found.report, helper.name
        steps = [step for step in own.next_steps if not step[1].startswith("hint(")]
        steps += [(f"To work on {name}", f"check({name})")]
        steps += [("For a hint", f'hint("{bench.exercise.id}")')] if own.clues else []
        lead = f"It relies on {name}, which fails its own check. Mend {name} first."
        report = replace(
            own,
            exercise=bench.exercise.id,
            headline=own.headline if own.helper else f"{lead} {own.headline}",
            helper=own.helper or name,
            next_steps=tuple(dict.fromkeys(steps)),
        )
        if found.changes and (
            rest := self._after(bench, program, helper, {**made, **found.changes})
        ):
            texts = filter(None, [own.mend, rest.report.mend])
            report = replace(report, mend="\n\n".join(texts), edits=own.edits + rest.report.edits)
            return _Mended(report, {**found.changes, **(rest.changes or {})})
        return _Mended(replace(report, mend=None, edits=()), None)

    def _after(
        self, bench: Bench, program: Program, helper: Neighbour, made: Changes
    ) -> _Mended | None:
        """What else must change, once the helper is mended. None if that cannot be found."""
        bench.reset()
        self.neighbours.take_as_passed(helper)
        with sandbox.entered():
            texts = [made.get(one.text, one.text) for one in program.definitions]
            answer = Versions(program).answer(texts) if program.is_whole else None
            if answer is None:
                return None
            mended = Bench(answer, bench.exercise, bench.name, bench.allowance)
            evidence = mended.run(self.seed)
            fault = find_fault(mended, evidence)
            rest = self._of(Failure(mended, fault, evidence.trials), made) if fault else None
        if rest is None:
            return None if bench.allowance.is_spent else _Mended(Report("", "passed", ""), {})
        return rest if rest.changes else None
