"""Put one answer through its trials, each from a clean start and within a budget."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from wordgames.checking.compare import Args, plain, weight
from wordgames.checking.exercise import Exercise, Function, Trial
from wordgames.checking.shrink import shrink
from wordgames.measure.budget import Budget, run
from wordgames.measure.cold_start import as_tuples
from wordgames.measure.saved_state import Memory, codes_within

USUAL = Budget(steps=10_000, depth=400, items=10_000)
GENEROUS = Budget(steps=200_000, depth=600, items=10_000)
STEPS_FOR_ALL_CASES = 120_000  # once these are spent, only quick cases are tried
STEPS_WHEN_QUICK = 1_000
STEPS_FOR_LARGER_CASES = 60_000
TINY = 40  # the heaviest input of which we will say "never stops"
CASES_PER_SIZE = 20

# These can list billions of handfuls inside one step, where no budget can stop them.
_ENUMERATORS = ("product", "combinations_with_replacement")
HEAVIEST_TO_ENUMERATE = 28


def cases_for(exercise: Exercise, seed: int) -> list[Args]:
    """The chosen cases and the generated ones, each once, smallest first."""
    cases = list(exercise.cases)
    if exercise.generate:
        random = Random(f"{exercise.id} {seed}")
        for size in range(1, 11):
            cases += [exercise.generate(random, size) for _ in range(CASES_PER_SIZE)]
    return sorted({repr(args): args for args in cases}.values(), key=weight)


class Evidence(NamedTuple):
    trials: list[Trial]  # if one had to be stopped, it is the last
    leak: tuple[list[Args], Trial] | None = None
    too_slow: Trial | None = None  # on the input that needs a memo


class Bench:
    """One answer, ready to be called."""

    def __init__(self, answer: Function, exercise: Exercise, name: str = "") -> None:
        self.function, self.exercise = as_function(answer, exercise), exercise
        self.name = _as_called(self.function, name, exercise)
        self.memory = Memory(self.function)
        self.reset: Callable[[], None] = self.memory.restore
        self.budget = USUAL
        self.skipped = 0

    def run(self, seed: int) -> Evidence:
        """The usual cases and then, for as long as all goes well, the harder ones."""
        trials = list(self.trials(cases_for(self.exercise, seed)))
        if trials[-1].outcome.stopped:
            return Evidence(trials)
        if leak := self.leak(trials):
            return Evidence(trials, leak)
        if all(trial.right for trial in trials):
            trials += self.larger_trials(seed)
        if self.exercise.workload and all(trial.right for trial in trials):
            last = self.workload_trial(self.exercise.workload)
            if last.outcome.stopped:
                return Evidence(trials, too_slow=last)
            trials += [] if last.right else [last]
        return Evidence(trials)

    def first_wrong(self, cases: Sequence[Args]) -> Trial | None:
        """A quick look for a failure, which passes over any case that is slow."""
        trials = (self.attempt(args, USUAL._replace(steps=STEPS_WHEN_QUICK // 2)) for args in cases)
        return next((t for t in trials if not t.right and t.outcome.stopped != "steps"), None)

    def spoils_input(self, trial: Trial) -> bool:
        return trial.changed_input and not self.exercise.may_change_input

    def call(self, args: Args) -> str:
        return f"{self.name}({', '.join(map(repr, self.handed(args)))})"

    def handed(self, args: Args) -> Args:
        """A fresh copy of the arguments, in the form this function can take."""
        copy: Args = as_tuples(args) if hasattr(self.function, "cache_info") else plain(args)
        return copy

    def mentions(self, *wanted: str) -> bool:
        """Does the answer, or a helper of it, use a function with one of these names?"""
        return any(
            name in wanted or getattr(function.__globals__.get(name), "__name__", "") in wanted
            for function in self.memory.functions
            for code in codes_within(function.__code__)
            for name in code.co_names
        )

    def attempt(self, args: Args, budget: Budget | None = None, *, fresh: bool = True) -> Trial:
        if fresh:
            self.reset()
        handed, expected = self.handed(args), self.exercise.answer(args)
        outcome = run(_on_a_new_object(self.function), handed, budget or self.budget)
        got = plain(outcome.value)
        finished = not outcome.stopped and not outcome.error
        right = finished and self.exercise.matches(args, got, expected)
        return Trial(args, handed, got, expected, right, outcome)

    def smallest(self, trial: Trial, shows: Callable[[Trial], bool]) -> Trial:
        """The smallest trial that we can find which shows the same thing."""
        args = shrink(
            trial.args, lambda args: self.exercise.allows(args) and shows(self.attempt(args))
        )
        return trial if args is trial.args else self.attempt(args)

    def trials(self, cases: Sequence[Args]) -> Iterator[Trial]:
        """Try each case. One that is merely slow is skipped; a stopped trial is the last."""
        if self.mentions(*_ENUMERATORS):
            light = [args for args in cases if weight(args) <= HEAVIEST_TO_ENUMERATE]
            if len(light) >= 100:
                cases, self.skipped = light, len(cases) - len(light)
        self._forget_old_answers(cases[:60])
        steps_left, known_slow, fixed_cost = STEPS_FOR_ALL_CASES, False, 0
        for place, args in enumerate(cases):
            steps = (USUAL.steps if steps_left > 0 else STEPS_WHEN_QUICK) + fixed_cost
            trial = self.attempt(args, USUAL._replace(steps=steps))
            steps_left -= trial.outcome.steps
            stopped = trial.outcome.stopped
            if stopped and (stopped != "steps" or not known_slow):
                trial = self._look_closer(trial)
                known_slow = known_slow or (stopped == "steps" and place >= 10)
            if place < 10:  # some answers build a big table whatever they are asked
                fixed_cost = max(fixed_cost, 6 * trial.outcome.steps)
                self.budget = USUAL._replace(steps=USUAL.steps + fixed_cost)
            if not trial.outcome.stopped:
                yield trial
            elif place < 10 or self._is_endless(trial):
                yield trial
                return
            else:
                self.skipped += 1

    def larger_trials(self, seed: int) -> Iterator[Trial]:
        """Rare faults hide in larger inputs, but a slow answer is not held to them."""
        # permutations copes with a rack of the usual size, but not with a larger one.
        if self.skipped or self.mentions(*_ENUMERATORS, "permutations"):
            return
        steps_left, generate = STEPS_FOR_LARGER_CASES, self.exercise.larger
        for args in sorted(generate(Random(seed)) if generate else (), key=weight):
            trial = self.attempt(args, USUAL._replace(steps=4 * STEPS_WHEN_QUICK))
            steps_left -= trial.outcome.steps
            if not trial.outcome.stopped:
                yield trial
            if steps_left < 0:
                return

    def workload_trial(self, args: Args) -> Trial:
        trial = self.attempt(args, GENEROUS)
        # A memo kept in a list makes few calls but many loop turns, and is a memo all the same.
        if trial.outcome.stopped == "steps" and 50 * trial.outcome.calls < trial.outcome.steps:
            return self.attempt(args, GENEROUS._replace(steps=10 * GENEROUS.steps))
        return trial

    def _look_closer(self, trial: Trial) -> Trial:
        """Slow or endless? Slow code ends on a larger budget, at the smallest input that stops."""
        if trial.outcome.stopped not in ("input", "exit"):
            trial = self.attempt(trial.args, GENEROUS)
        if not trial.outcome.stopped:
            return trial
        smallest = self.smallest(trial, lambda other: bool(other.outcome.stopped))
        return trial if smallest is trial else self.attempt(smallest.args, GENEROUS)

    @staticmethod
    def _is_endless(trial: Trial) -> bool:
        if trial.outcome.stopped == "steps":
            return trial.outcome.steps > GENEROUS.steps and weight(trial.args) <= TINY
        return trial.outcome.stopped != "size" or weight(trial.args) <= TINY

    def _forget_old_answers(self, cases: Sequence[Args]) -> None:
        """Start from empty dictionaries if what the learner's earlier calls left there misleads."""
        if not self.memory.holds_answers():
            return

        def score(reset: Callable[[], None]) -> int:
            self.reset = reset
            return sum(self.attempt(args, Budget(STEPS_WHEN_QUICK)).right for args in cases)

        # A dictionary may have begun with one entry, its base case.
        resets: list[Callable[[], None]] = [self.memory.restore]
        resets += [partial(self.memory.forget, keep) for keep in (0, 1)]
        self.reset = max(resets, key=score)

    def leak(self, trials: Sequence[Trial]) -> tuple[list[Args], Trial] | None:
        """Earlier calls, and a call that is right by itself but wrong after them."""
        quick = [trial for trial in trials if trial.outcome.steps <= STEPS_WHEN_QUICK]
        self.reset()
        for place, alone in enumerate(quick):
            later = self.attempt(alone.args, fresh=False)
            # A store that has grown may slow the call down, which is not the same as misleading it.
            if alone.right and not later.right and not later.outcome.stopped:
                earlier = [trial.args for trial in quick[:place]]
                for first in earlier:
                    if self._misleads((first, alone.args)):
                        first, second = shrink((first, alone.args), self._misleads)
                        return [first], self._after(first, second)
                return earlier[-5:], later
        return None

    def _after(self, first: Args, second: Args) -> Trial:
        self.attempt(first)
        return self.attempt(second, fresh=False)

    def _misleads(self, pair: Args) -> bool:
        first, second = pair
        if self.exercise.valid and not all(map(self.exercise.allows, pair)):
            return False
        return not self._after(first, second).right and self.attempt(second).right


def as_function(answer: Function, exercise: Exercise) -> Function:
    """The answer itself, or its method where it is a class such as ScrabFortune."""
    if inspect.isfunction(answer) and answer.__code__.co_varnames[:1] == ("self",):
        owner = answer.__qualname__.split(".")[-2:][0]
        known = answer.__globals__.get(owner)
        answer = known if inspect.isclass(known) else type(owner, (), {answer.__name__: answer})
    if inspect.isclass(answer):
        for name in (*exercise.aliases, exercise.id):
            if hasattr(answer, name):
                return getattr(run(answer, (), GENEROUS).value, name, answer)
    return answer


def _as_called(function: Function, name: str, exercise: Exercise) -> str:
    own = getattr(function, "__name__", "")
    if inspect.ismethod(function):
        return f"{type(function.__self__).__name__}().{own}"
    return name or (own if own.isidentifier() else exercise.id)


def _on_a_new_object(function: Function) -> Function:
    """A method is called as the contest calls it: ScrabFortune().getMin(...)."""
    if not inspect.ismethod(function):
        return function
    return getattr(run(type(function.__self__), (), GENEROUS).value, function.__name__, function)
