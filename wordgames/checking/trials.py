"""Put one answer through its trials, each from a clean start and within a budget."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile
from random import Random
from typing import Any, NamedTuple

from wordgames.checking.compare import Args, weight
from wordgames.checking.exercise import Exercise, Function, Trial
from wordgames.checking.plain_values import plain, reduced
from wordgames.checking.scripts import script_in
from wordgames.checking.shrink import shrink
from wordgames.measure.budget import Allowance, Budget, Outcome
from wordgames.measure.memory import names_used_by
from wordgames.measure.runner import Runner, run

WORK, SECONDS = 6_000_000, 4.0  # for one whole check, the tutor's part included
USUAL = Budget.of(10_000)
GENEROUS = Budget.of(200_000, depth=600)
STEPS_FOR_ALL_CASES = 120_000  # once these are spent, only quick cases are tried
STEPS_WHEN_QUICK = 1_000
STEPS_FOR_LARGER_CASES = 60_000
BYTES_OF_FAILURES = 40_000_000  # each may keep all that it made, so these are evidence enough
STEPS_TO_SHRINK = 1_000_000
# The heaviest input of which we will say "never stops". To list every choice is slower still.
TINY, TINY_TO_ENUMERATE = 40, 28
TIMES_THE_STEPS, TIMES_THE_DEPTH = 4, 2  # that the reference takes, for an answer like it
ALWAYS_TRIED = 10  # the smallest cases, of which none is skipped for being slow
FEWEST_CASES = 30  # an answer that is too slow to be tried on so many cannot pass
_MAY_BE_SLOW = ("steps", "size", "seconds")


def cases_for(exercise: Exercise, seed: int) -> list[Args]:
    """The chosen cases and the generated ones, each once, smallest first."""
    return exercise.model.cases(seed)


class Evidence(NamedTuple):
    trials: list[Trial]  # if one had to be stopped, it is the last
    leak: tuple[list[Args], Trial] | None = None
    too_slow: Trial | None = None  # on the input that needs a memo


class Bench:
    """One answer, ready to be called."""

    def __init__(
        self,
        answer: Function,
        exercise: Exercise,
        name: str = "",
        allowance: Allowance | None = None,
    ) -> None:
        self.function, self.exercise = as_function(answer, exercise), exercise
        self.name = _as_called(self.function, name, exercise)
        self.runner = Runner(self.function)
        self.memory = self.runner.memory
        self.allowance = allowance or Allowance(WORK, SECONDS)
        self.reset: Callable[[], bool] = self.memory.restore  # which says if anything had changed
        self.budget = USUAL
        self.skipped = 0
        self._remembers = False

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
        trials = (self.attempt(args, Budget.of(STEPS_WHEN_QUICK // 2)) for args in cases)
        return next(
            (t for t in trials if not t.right and t.outcome.stopped not in _MAY_BE_SLOW), None
        )

    def spoils_input(self, trial: Trial) -> bool:
        return trial.changed_input and not self.exercise.allows_changes

    def call(self, args: Args) -> str:
        if script := script_in(args):
            return "\n".join(map(str, script))
        return f"{self.name}({', '.join(map(repr, self.handed(args)))})"

    def handed(self, args: Args) -> Args:
        """A fresh copy of the arguments, in the form this function can take."""
        return self.runner.arguments(args, plain)

    def mentions(self, *wanted: str) -> bool:
        """Does the answer, or a helper of it, use a function with one of these names?"""
        return any(
            name in wanted or getattr(function.__globals__.get(name), "__name__", "") in wanted
            for function in self.memory.functions
            for name in names_used_by(function)
        )

    def attempt(self, args: Args, budget: Budget | None = None, *, fresh: bool = True) -> Trial:
        """It may go as deep as the reference does, whatever the budget."""
        budget = budget or self.budget
        trial = self._attempt(args, budget, fresh)
        if trial.outcome.stopped == "depth" and fresh and budget.depth:
            depth = TIMES_THE_DEPTH * self.exercise.model.cost(args).depth
            if depth > max(budget.depth, GENEROUS.depth or 0):
                return self._attempt(args, budget._replace(depth=depth), fresh)
        return trial

    def _attempt(self, args: Args, budget: Budget, fresh: bool) -> Trial:
        if fresh and self.reset():
            self._remembers = True
        exercise, function = self.exercise, _on_a_new_object(self.function)
        handed, expected = self.handed(args), exercise.answer(args)
        if exercise.judged.is_only_the_value:
            outcome = self.runner.run(handed, budget, through=function)
            got = reduced(outcome.value, expected)
        else:
            outcome = self.runner.run((function, handed, expected), budget, through=exercise.call)
            got = outcome.value
        self.allowance.pay_for(outcome)
        finished = not outcome.stopped and not outcome.error
        right = finished and self.matches(args, got, expected)
        return Trial(args, handed, got, expected, right, outcome)

    def matches(self, args: Args, got: Any, expected: Any) -> bool:
        if self.exercise.accept and isinstance(got, Iterator):  # to read it is to run more code
            judge = self.exercise.matches
            return bool(self.runner.run((args, got, expected), USUAL, through=judge).value)
        return self.exercise.matches(args, got, expected)

    def smallest(self, trial: Trial, shows: Callable[[Trial], bool]) -> Trial:
        """The smallest trial that we can find which shows the same thing."""
        enough = self.allowance.work - STEPS_TO_SHRINK

        def still_shows(args: Args) -> bool:
            can_afford = self.allowance.work > enough and not self.allowance.is_spent
            return can_afford and self.exercise.allows(args) and shows(self.attempt(args))

        args = shrink(trial.args, still_shows)
        return trial if args is trial.args else self.attempt(args)

    def trials(self, cases: Sequence[Args]) -> Iterator[Trial]:
        """Try each case. One that is merely slow is skipped; a stopped trial is the last."""
        self._forget_old_answers(cases[:60])
        held = 0.0
        for trial in self.each_trial(cases):
            yield trial
            held += 0 if trial.right else trial.outcome.size + 100 * trial.outcome.steps
            if held > BYTES_OF_FAILURES:
                return

    def each_trial(self, cases: Sequence[Args]) -> Iterator[Trial]:
        steps_left, known_slow, fixed_cost = STEPS_FOR_ALL_CASES, False, 0
        for place, args in enumerate(cases):
            steps = (USUAL.steps if steps_left > 0 else STEPS_WHEN_QUICK) + fixed_cost
            trial = self.attempt(args, Budget.of(steps))
            steps_left -= trial.outcome.work
            if trial.outcome.stopped in _MAY_BE_SLOW:
                trial = self._given_the_references_steps(trial, steps)
            stopped = trial.outcome.stopped
            if stopped and (stopped not in _MAY_BE_SLOW or not known_slow):
                trial = self._look_closer(trial)
                known_slow = known_slow or (stopped in _MAY_BE_SLOW and place >= ALWAYS_TRIED)
                if trial.outcome.stopped and (place < ALWAYS_TRIED or _is_endless(trial)):
                    yield trial
                    return
            if place < ALWAYS_TRIED:  # some answers build a big table whatever they are asked
                fixed_cost = min(GENEROUS.steps, max(fixed_cost, 6 * trial.outcome.work))
                self.budget = Budget.of(USUAL.steps + fixed_cost)
            if trial.outcome.stopped:
                self.skipped += 1
            else:
                yield trial
            if self.allowance.is_spent and (left := len(cases) - place - 1):
                self.skipped += left
                if place < FEWEST_CASES:
                    yield trial._replace(right=False, outcome=Outcome(stopped="seconds"))
                return

    def _given_the_references_steps(self, trial: Trial, had: int) -> Trial:
        steps = TIMES_THE_STEPS * self.exercise.model.cost(trial.args).steps
        if steps <= had:
            return trial
        again = self.attempt(trial.args, Budget.of(steps))
        if not again.outcome.stopped:  # it is the exercise that is costly, and not the answer
            self.allowance.work += again.outcome.work // 2
        return again

    def larger_trials(self, seed: int) -> Iterator[Trial]:
        """Rare faults hide in larger inputs, but a slow answer is not held to them."""
        if self.skipped:
            return
        steps_left, generate = STEPS_FOR_LARGER_CASES, self.exercise.larger
        for args in sorted(generate(Random(seed)) if generate else (), key=weight):
            trial = self.attempt(args, Budget.of(4 * STEPS_WHEN_QUICK))
            steps_left -= trial.outcome.work
            if not trial.outcome.stopped:
                yield trial
            if steps_left < 0 or self.allowance.is_spent:
                return

    def workload_trial(self, args: Args) -> Trial:
        trial = self.attempt(args, GENEROUS)
        # A memo kept in a list makes few calls but many loop turns, and is a memo all the same.
        if trial.outcome.stopped == "steps" and 50 * trial.outcome.calls < trial.outcome.steps:
            return self.attempt(args, GENEROUS._replace(steps=10 * GENEROUS.steps, seconds=2))
        return trial

    def _look_closer(self, trial: Trial) -> Trial:
        """Slow or endless? Slow code ends on a larger budget, at the smallest input that stops."""
        if trial.outcome.stopped not in ("input", "exit"):
            trial = self.attempt(trial.args, GENEROUS)
        if not trial.outcome.stopped:
            return trial
        smallest = self.smallest(trial, lambda other: bool(other.outcome.stopped))
        return trial if smallest is trial else self.attempt(smallest.args, GENEROUS)

    def _forget_old_answers(self, cases: Sequence[Args]) -> None:
        """Start from empty dictionaries if what the learner's earlier calls left there misleads."""

        def score(reset: Callable[[], bool]) -> int:
            self.reset, quick = reset, Budget.of(STEPS_WHEN_QUICK)
            return sum(not self.allowance.is_spent and self.attempt(a, quick).right for a in cases)

        if len(resets := self.clean_starts()) > 1:
            self.reset = max(resets, key=score)

    def clean_starts(self) -> list[Callable[[], bool]]:
        """The ways to put its memory back. A dictionary may have begun with its base case in it."""
        kept = (0, 1) if self.memory.holds_answers() else ()
        return [self.memory.restore, *(partial(self.memory.forget, keep) for keep in kept)]

    def leak(self, trials: Sequence[Trial]) -> tuple[list[Args], Trial] | None:
        """Earlier calls, and a call that is right by itself but wrong after them."""
        if self.exercise.judged.scripted:
            return None  # each script shows what its objects share, and a class may keep a count
        if not self.reset() and not self._remembers:
            return None  # nothing was ever put back, so they have been run in a row already
        quick = [trial for trial in trials if trial.outcome.work <= STEPS_WHEN_QUICK]
        for place, alone in enumerate(takewhile(lambda _: not self.allowance.is_spent, quick)):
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
        if self.allowance.is_spent:
            return False
        if self.exercise.valid and not all(map(self.exercise.allows, pair)):
            return False
        return not self._after(first, second).right and self.attempt(second).right


def _is_endless(trial: Trial) -> bool:
    tiny = TINY_TO_ENUMERATE if trial.outcome.enumerated else TINY
    return trial.outcome.stopped not in _MAY_BE_SLOW or weight(trial.args) <= tiny


def as_function(answer: Function, exercise: Exercise) -> Function:
    """The answer itself, or its method where it is a class such as ScrabFortune."""
    if inspect.isclass(answer) and exercise.judged.scripted:
        return answer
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
