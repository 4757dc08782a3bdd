"""One answer's way through `check`: run, compare, shrink, explain."""

from wordgames.checking import explain, stubs
from wordgames.checking.exercise import Exercise, Function
from wordgames.checking.faults import find_fault, with_smallest_input
from wordgames.checking.report import Report
from wordgames.checking.trials import Bench


def examine(function: Function, exercise: Exercise, seed: int = 0, name: str = "") -> Report:
    """The report on one answer. `name` is what the learner calls it, if not its own name."""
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
        return explain.failed(bench, fault)
    finally:
        bench.memory.restore()
