"""Decide from an answer's trials what is wrong with it, and find the smallest case of that."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from wordgames.checking import common_mistakes as common
from wordgames.checking.compare import Args, weight
from wordgames.checking.exercise import Mistake, Sign, Trial
from wordgames.checking.mistake_patterns import failures, signs_of
from wordgames.checking.trials import Bench, Evidence


class Fault(NamedTuple):
    trial: Trial
    mistake: Mistake | None = None
    shows: Callable[[Trial], bool] | None = None  # what a smaller input must still do
    earlier: Sequence[Args] = ()  # the calls that misled this one


def find_fault(bench: Bench, evidence: Evidence) -> Fault | None:
    exercise, trials = bench.exercise, evidence.trials
    for trial in trials:
        if trial.outcome.kit_calls.intersection(exercise.kit):
            return Fault(trial, common.USES_THE_KIT)
    if exercise.objection and not trials[0].right:
        return Fault(trials[0])
    if reason := trials[-1].outcome.stopped:
        return Fault(trials[-1], None if reason in ("input", "exit") else common.NEVER_STOPS)
    if evidence.leak:
        earlier, trial = evidence.leak
        in_dictionary = any(isinstance(kept, dict) for kept in bench.memory.changed())
        cached = exercise.workload or in_dictionary or bench.memory.caches
        return Fault(
            trial, common.CACHE_LEAKS if cached else common.KEEPS_OLD_RESULTS, None, earlier
        )
    if any(not trial.right or trial.changed_input for trial in trials):
        return _wrong_value(bench, trials)
    return Fault(evidence.too_slow, common.CACHE_UNUSED) if evidence.too_slow else None


def _wrong_value(bench: Bench, trials: Sequence[Trial]) -> Fault:
    altered = [trial for trial in trials if trial.changed_input]
    # Sorting the input is harmless to the result, so there a wrong result is explained first.
    if all(sorted(repr(t.args)) == sorted(repr(t.args_after)) for t in altered):
        for mistake in (*bench.exercise.mistakes, *common.mistakes_of_form(bench, trials)):
            for sign in signs_of(mistake, bench.exercise):
                if sign(trials) and (trial := next(filter(_showing(sign), trials), None)):
                    return Fault(trial, mistake, _showing(sign))
    if altered:
        return Fault(altered[0], common.CHANGES_INPUT, lambda trial: trial.changed_input)
    return Fault(failures(trials)[0], None, _showing(bool))


def _showing(sign: Sign) -> Callable[[Trial], bool]:
    return lambda trial: not trial.right and not trial.outcome.stopped and sign([trial])


def with_smallest_input(bench: Bench, fault: Fault, trials: Sequence[Trial]) -> Fault:
    if fault.shows is None:
        return fault
    shrunk = [
        bench.smallest(trial, fault.shows) for trial in islice(filter(fault.shows, trials), 3)
    ]
    return fault._replace(trial=min(shrunk, key=lambda t: weight(t.args), default=fault.trial))
