"""One answer's way through `check`: run, compare, shrink, explain."""

import gc
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from wordgames.checking import explain, stubs
from wordgames.checking.exercise import Exercise, Function
from wordgames.checking.faults import find_fault, with_smallest_input
from wordgames.checking.registry import Registry
from wordgames.checking.report import HAS_A_GAP, Report
from wordgames.checking.trials import SECONDS, WORK, Bench
from wordgames.measure.budget import Allowance
from wordgames.measure.quiet import quiet_runs


def examine(
    function: Function,
    exercise: Exercise,
    seed: int = 0,
    name: str = "",
    *,
    registry: Registry | None = None,
    tutor: bool = True,
    quick: bool = False,
    passed: Collection[str] = (),
    seconds: float = SECONDS,
) -> Report:
    """The report on one answer. `name` is what the learner calls it, if not its own name.

    With a `registry`, a helper that is itself an exercise is judged too, unless it is known to
    have `passed`. Without the `tutor` the verdict is the same, and comes sooner, but has no lines
    and no mend. If it is `quick`, a mistake that is already recognised gets only a search for one
    edit. `seconds` is the backstop for work that cannot be counted.
    """
    bench = Bench(function, exercise, name, Allowance(WORK, seconds))
    if reason := stubs.why_not_started(bench.function, exercise):
        return explain.not_started(exercise, reason)
    try:
        with quiet_runs, _collecting_seldom():
            evidence = bench.run(seed)
            fault = find_fault(bench, evidence)
            if fault is None:
                return explain.passed(bench, evidence.trials)
            if stubs.has_gap(bench.function):
                return explain.not_started(exercise, HAS_A_GAP)
            fault = with_smallest_input(bench, fault, evidence.trials)
            if not tutor:
                return explain.failed(bench, fault, fault.mistake, evidence.trials)
            with bench.allowance.paused():  # it is large, and a browser must first compile it
                from wordgames.checking.tutor.tutor import Tutor

            advice = Tutor(bench, registry or Registry(), seed, passed, quick)
            return advice.report(bench, fault, evidence.trials)
    finally:
        bench.memory.restore(whole=True)


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """A check holds many small objects, and Python would spend a third of it looking them over."""
    before = gc.get_threshold()
    gc.set_threshold(before[0] and max(before[0], 50_000), *before[1:])  # 0 means never
    try:
        yield
    finally:
        gc.set_threshold(*before)
