"""Learn from an exercise's reference: its inputs, what to judge, and what an answer may spend."""

import inspect
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from wordgames.checking.behaviour import (
    ARGUMENTS,
    LINES,
    PRINTED,
    RAISED,
    RETURNED,
    YIELDED,
    Behaviour,
    Judged,
    watch,
)
from wordgames.checking.compare import Args, holds, same, weight
from wordgames.checking.plain_data import as_data, from_data
from wordgames.checking.plain_values import Plain, described, plain
from wordgames.checking.recipes import Builder
from wordgames.checking.scripts import script_in
from wordgames.measure.budget import Budget, Outcome
from wordgames.measure.copies import ATOMS, equal
from wordgames.measure.meter import METER
from wordgames.measure.probes import Watcher
from wordgames.measure.quiet import quiet_runs
from wordgames.measure.runner import Runner, run_unguarded
from wordgames.measure.source import is_learners_class

if TYPE_CHECKING:
    from wordgames.checking.drawing.choices import FreeChoices
    from wordgames.checking.drawing.search import DrawnInputs
    from wordgames.checking.exercise import Exercise

CASES_PER_SIZE = 20
MOST_STEPS = 2_000_000  # for one input
DEPTHS = (250, 500, 1_000, 2_000, 4_000)
IN_PLACE = re.compile(r"in[- ]place|empties|\bleav\w+ .*empty", re.IGNORECASE)
HAS_A_FUNCTION = re.compile(r"<(function|built-in function|class|method) ")


class Cost(NamedTuple):
    steps: int = 0
    depth: int = 0  # one of DEPTHS, which it is known to stay within


class ReferenceRun(NamedTuple):
    """What the reference did on one input."""

    args: Args
    behaviour: Behaviour
    changed: bool  # its arguments
    took_objects: bool


class Reference:
    """Nothing is worked out before it is asked for, and nothing twice."""

    def __init__(self, exercise: "Exercise") -> None:
        self.exercise, self.function = exercise, exercise.reference
        self._cases: dict[int, list[Args]] = {}  # by seed
        self._seen: dict[int, ReferenceRun | None] = {}  # by the id of each case
        self._answers: dict[int, Any] = {}
        self._costs: dict[str, Cost] = {}

    def cases(self, seed: int) -> list[Args]:
        if seed not in self._cases:
            cases = self.drawn.cases(seed) if self.drawn else self.written_cases(seed)
            self._cases[seed] = cases
            self._seen = dict.fromkeys(map(id, cases)) | self._seen
        return list(self._cases[seed])

    def written_cases(self, seed: int) -> list[Args]:
        """The chosen cases and the generated ones, each once, smallest first."""
        exercise = self.exercise
        cases = list(exercise.cases)
        if exercise.generate:
            random = Random(f"{exercise.id} {seed}")
            for size in range(1, 11):
                cases += [exercise.generate(random, size) for _ in range(CASES_PER_SIZE)]
        by_text = {repr(args): args for args in cases}
        cases = sorted(by_text.values(), key=weight)
        if HAS_A_FUNCTION.search("".join(by_text)):
            from wordgames.checking.drawing.writing import with_functions_written

            return list(map(with_functions_written, cases))
        return cases

    @cached_property
    def drawn(self) -> "DrawnInputs | None":
        """The kit draws the inputs where the author has not, and writes every script."""
        exercise = self.exercise
        if exercise.hunt or (exercise.generate and not self._needs_scripts()):
            return None
        from wordgames.checking.drawing.search import DrawnInputs

        return DrawnInputs(self)

    @cached_property
    def choices(self) -> "FreeChoices | None":
        """None where the author has said what is right. A lesson with a generator has."""
        exercise = self.exercise
        if exercise.accept or exercise.hunt or (exercise.lesson and not self.drawn):
            return None
        if self.drawn:
            return self.drawn.choices
        from wordgames.checking.drawing.choices import FreeChoices
        from wordgames.checking.drawing.probing import Prober

        return FreeChoices(Prober(self), self.cases(0)[::5], ())

    def _needs_scripts(self) -> bool:
        if inspect.isclass(self.function) and is_learners_class(self.function):
            return True
        assert self.exercise.generate
        if self.exercise.accept:
            return False
        args = plain(self.exercise.generate(Random(0), 1))
        return callable(run_unguarded(self.function, args).value)

    def allows(self, args: Args) -> bool:
        """Whether a failing input may be cut down to this, where the author has not said."""
        return bool(self.drawn and self.drawn.allows(args))

    # Running it.

    @cached_property
    def runner(self) -> Runner:
        return Runner(self.function)

    def run(self, args: Args, budget: Budget, watcher: Watcher | None = None) -> Outcome:
        """Within a budget, for an input that it may not finish. The value is a `ReferenceRun`."""
        try:
            return self.runner.run((self.function, args), budget, watcher, through=self.look_at)
        finally:
            if script_in(args):  # a class may keep a count
                self.runner.memory.restore()

    def look_at(self, function: Any, args: Args) -> ReferenceRun:
        """Inside a run: what it does, or a changed version of it."""
        if script_in(args):
            return ReferenceRun(args, watch(function, args), False, False)
        builder = Builder(function)
        given = builder.copy(args)
        before = self._kept(given) if builder.met_objects else args
        # An author's `accept` may want an iterator as it is, unless the exercise is to yield.
        drain = not self.exercise.accept or inspect.isgeneratorfunction(function)
        behaviour = watch(function, given, drain)
        after = self._kept(given) if builder.met_objects else given
        changed = not (equal(after, before) or holds(same, after, plain(before)))
        parts = behaviour.parts
        for name in parts.keys() & {RETURNED, YIELDED}:
            parts[name] = self._kept(parts[name])
        parts[ARGUMENTS] = after
        return ReferenceRun(args, behaviour, changed, builder.met_objects)

    def _kept(self, value: Any) -> Any:
        """Objects are compared by their attributes, unless the author has said how."""
        if type(value) in ATOMS:
            return value
        copier = Plain()
        copy = copier.copy(value)
        own: list[Any] = [kind for kind in copier.classes if is_learners_class(kind)]
        if not own or self.exercise.accept:
            return copy
        equal_their_way = [kind for kind in own if kind.__eq__ is not object.__eq__]
        return described(value, equal_their_way if self.exercise.generate else ())

    def seen(self, args: Args) -> ReferenceRun:
        if known := self._seen.get(id(args)):
            return known
        if script_in(args):
            outcome = self.run(args, Budget.of(MOST_STEPS, DEPTHS[-1]))
        else:
            outcome = run_unguarded(self.look_at, (self.function, args))
        if outcome.stopped == "depth":  # as it may be when it is called from further down
            outcome = self.run(args, Budget.of(MOST_STEPS, DEPTHS[-1]))
        if outcome.value is None:
            raise outcome.error or RuntimeError(f"The reference was stopped: {outcome.stopped}.")
        if id(args) in self._seen:
            self._seen[id(args)] = outcome.value
        return outcome.value  # type: ignore[no-any-return]

    def cost(self, args: Args) -> Cost:
        if (text := repr(args)) not in self._costs:
            for depth in DEPTHS:
                outcome = self.run(args, Budget.of(MOST_STEPS, depth))
                if outcome.stopped != "depth":
                    break
            self._costs[text] = Cost() if outcome.stopped else Cost(outcome.work, depth)
        return self._costs[text]

    def most_cost(self, cases: Iterable[Args]) -> Cost:
        """Rounded up, so that it gives no result away."""
        costs = list(map(self.cost, cases))
        return Cost(
            2 ** max(one.steps for one in costs).bit_length(), max(one.depth for one in costs)
        )

    # What is right.

    def answer(self, args: Args) -> Any:
        judged = self.judged  # which finds the usual answers on its way
        if id(args) in self._answers:
            return self._answers[id(args)]
        behaviour = self.seen(args).behaviour
        if script := script_in(args):
            pairs = zip(script, behaviour.parts[LINES], strict=False)
            by_action = self.judged_by_action
            right = Behaviour({LINES: [by_action[use.action].cut_down(one) for use, one in pairs]})
        elif behaviour.error and not judged.raises:
            raise behaviour.error
        else:
            right = judged.cut_down(behaviour)
        if id(args) in self._seen:
            self._answers[id(args)] = right
        return right

    def results_of(self, wrong: Any, cases: Iterable[Args]) -> list[Any]:
        """Of a wrong version: None wherever it fails."""
        runner, results = Runner(wrong), []
        for args in cases:
            given = wrong, plain(args), self.answer(args)
            value = runner.run(given, Budget.of(20_000), through=self.exercise.call).value
            results.append(from_data(as_data(value)) if isinstance(value, Behaviour) else value)
        runner.memory.restore(whole=True)
        return results

    def _only_returns(self) -> bool:
        """Inside a run: a quick look, which is all that most exercises need. An error ends it."""
        answers = {}
        for args in self._cases[0]:
            builder = Builder(self.function)
            given = builder.copy(args)
            answers[id(args)] = value = self._kept(self.function(*given))
            if builder.met_objects or hasattr(value, "__next__") or not equal(given, args):
                return False
        if METER.get().outcome.printed or all(value is None for value in answers.values()):
            return False
        self._answers |= answers
        return True

    @cached_property
    def _all_seen(self) -> list[ReferenceRun]:
        with quiet_runs:
            return list(map(self.seen, self.cases(0)))

    @cached_property
    def judged(self) -> Judged:
        self.cases(0)  # outside the run, as a generator may print or fail
        with quiet_runs:
            any_order = bool(self.choices and self.choices.any_order)
        if not self.drawn and run_unguarded(self._only_returns, ()).value:
            return Judged(may_change=self.exercise.may_change_input, any_order=any_order)
        if script_in(self._all_seen[0].args):
            every = self.judged_by_action.values()
            prints, raises = any(one.prints for one in every), any(one.raises for one in every)
            return Judged(prints=prints, raises=raises, scripted=True)
        judged = _judged(seen.behaviour for seen in self._all_seen)
        changed = [seen for seen in self._all_seen if seen.changed]
        is_optional = self.exercise.may_change_input or (
            all(map(_only_tidies, changed)) and not IN_PLACE.search(self.function.__doc__ or "")
        )
        return judged._replace(
            changes=bool(changed) and not (judged.returns and is_optional),
            may_change=bool(changed) or self.exercise.may_change_input,
            takes_objects=any(seen.took_objects for seen in self._all_seen),
            any_order=any_order,
        )

    @cached_property
    def judged_by_action(self) -> dict[str, Judged]:
        """Each method is about something of its own, so a stray print in another costs nothing."""
        by_action = defaultdict(list)
        for args, behaviour, *_ in self._all_seen:
            for use, one in zip(args[0], behaviour.parts[LINES], strict=False):
                by_action[use.action].append(one)
        return defaultdict(Judged, {action: _judged(every) for action, every in by_action.items()})


def _judged(behaviours: Iterable[Behaviour]) -> Judged:
    every = [one.parts for one in behaviours]
    finished = [parts for parts in every if RAISED not in parts]
    yields = any(YIELDED in parts for parts in finished)
    return Judged(
        returns=yields or any(parts.get(RETURNED) is not None for parts in finished),
        yields=yields,
        prints=any(parts[PRINTED] for parts in finished),
        raises=len(finished) < len(every),
    )


def _only_tidies(seen: ReferenceRun) -> bool:
    """To sort a list on the way to its median, use it up or return it need not be the point."""
    parts = seen.behaviour.parts
    for before, after in zip(plain(seen.args), parts[ARGUMENTS], strict=True):
        if not (equal(before, after) or equal(after, parts.get(RETURNED)) or equal(after, [])):
            are_lists = isinstance(before, list) and isinstance(after, list)
            if not are_lists or sorted(map(repr, before)) != sorted(map(repr, after)):
                return False
    return True
