"""Decide from an answer's trials what is wrong with it, and find the smallest case of that."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from wordgames.checking import common_mistakes as common
from wordgames.checking.compare import Args, weight
from wordgames.checking.exercise import Finding, Mistake, Sign, Trial
from wordgames.checking.mistake_patterns import failures, signs_of
from wordgames.checking.trials import Bench, Evidence


class Fault(NamedTuple):
    trial: Trial
    mistake: Mistake | None = None
    shows: Callable[[Trial], bool] | None = None  # what a smaller input must still do
    earlier: Sequence[Args] = ()  # the calls that misled this one
    finding: Finding | None = None  # an audit's objection to an answer that is right

    @property
    def can_be_mended(self) -> bool:
        """Whether a search for a mend makes sense. No edit of a line that asks for typing does."""
        asks = self.trial.outcome.stopped == "input"
        return not asks and self.mistake is not common.USES_THE_KIT


def find_fault(bench: Bench, evidence: Evidence) -> Fault | None:
    exercise, trials = bench.exercise, evidence.trials
    for trial in trials:
        if trial.outcome.kit_calls.intersection(exercise.kit):
            return Fault(trial, common.USES_THE_KIT)
    if exercise.hunt and not trials[0].right:
        return Fault(trials[0])
    if reason := trials[-1].outcome.stopped:
        is_endless = reason in ("steps", "depth", "size")
        return Fault(trials[-1], common.NEVER_STOPS if is_endless else None)
    if evidence.leak:
        earlier, trial = evidence.leak
        cached = exercise.workload or bench.memory.changed_dictionaries() or bench.memory.caches
        return Fault(
            trial, common.CACHE_LEAKS if cached else common.KEEPS_OLD_RESULTS, None, earlier
        )
    if failures(trials):
        return _wrong_value(bench, trials)
    for trial in (trial for trial in trials if bench.spoils_input(trial)):
        return Fault(trial, common.CHANGES_INPUT, bench.spoils_input)
    if evidence.too_slow:
        return Fault(evidence.too_slow, common.CACHE_UNUSED)
    bench.reset()
    finding = exercise.audit and exercise.audit(bench.function)
    return Fault(trials[-1], finding.mistake, finding=finding) if finding else None


def _wrong_value(bench: Bench, trials: Sequence[Trial]) -> Fault:
    for mistake in (*bench.exercise.mistakes, *common.mistakes_of_form(bench, trials)):
        for sign in signs_of(mistake, bench.exercise):
            if sign(trials) and (trial := next(filter(_showing(sign), trials), None)):
                return Fault(trial, mistake, _showing(sign))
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


def is_degenerate(args: Args) -> bool:
    """Is one of the arguments empty, or 0? Such an input is the smallest, but shows the least."""
    return any(not arg for arg in args if isinstance(arg, str | list | tuple | dict | int))


def fuller_failure(bench: Bench, fault: Fault, trials: Sequence[Trial]) -> Trial | None:
    """A second example, with something in it, where the first has not."""

    def fails(trial: Trial) -> bool:
        return _showing(bool)(trial) and not is_degenerate(trial.args)

    if fault.shows is None or not is_degenerate(fault.trial.args):
        return None
    first = next(filter(fails, trials), None)
    return first and bench.smallest(first, fails)
