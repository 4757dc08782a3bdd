"""One answer's way through `check`: run, compare, shrink, explain."""

from wordgames.checking import explain, stubs
from wordgames.checking.exercise import Exercise, Function
from wordgames.checking.faults import find_fault, with_smallest_input
from wordgames.checking.registry import Registry
from wordgames.checking.report import Report
from wordgames.checking.trials import Bench
from wordgames.checking.tutor.diagnosis import diagnose, with_diagnosis


def examine(
    function: Function,
    exercise: Exercise,
    seed: int = 0,
    name: str = "",
    *,
    registry: Registry | None = None,
    tutor: bool = True,
    brisk: bool = False,
) -> Report:
    """The report on one answer. `name` is what the learner calls it, if not its own name.

    With a `registry`, a helper that is itself an exercise is judged too. Without the `tutor` the
    verdict is the same, and comes sooner, but has no lines and no mend. If it is `brisk`, a
    mistake that is already recognised gets only a search for one edit.
    """
    bench = Bench(function, exercise, name)
    if reason := stubs.why_not_started(bench.function, exercise):
        return explain.not_started(exercise, reason)
    try:
        evidence = bench.run(seed)
        fault = find_fault(bench, evidence)
        if fault is None:
            return explain.passed(bench, evidence.trials)
        if stubs.has_gap(bench.function):
            return explain.not_started(exercise, "There is still a ... to fill in.")
        fault = with_smallest_input(bench, fault, evidence.trials)
        if not tutor:
            return explain.failed(bench, fault, fault.mistake, evidence.trials)
        diagnosis = diagnose(bench, fault, evidence.trials, seed, registry or Registry(), brisk)
        report = explain.failed(bench, fault, diagnosis.mistake, evidence.trials)
        return with_diagnosis(report, diagnosis, bench)
    finally:
        bench.memory.restore()
