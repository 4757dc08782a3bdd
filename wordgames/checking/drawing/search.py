"""Work at the inputs until they reach every branch of the reference and tell it from its changes.

What the search finds is the same for every seed, and is always tried. Each seed adds usual inputs
of its own. The work is counted in steps, so every computer finds the same.
"""

import inspect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import groupby, islice
from random import Random
from typing import Any

from wordgames.checking.behaviour import ARGUMENTS, RAISED, RETURNED, Behaviour
from wordgames.checking.compare import Args, holds, same, weight
from wordgames.checking.drawing import changes
from wordgames.checking.drawing.arguments import (
    Arguments,
    arguments_like,
    is_the_only_reading,
    parameters_of,
)
from wordgames.checking.drawing.choices import FreeChoices
from wordgames.checking.drawing.examples import Tested, documented_examples
from wordgames.checking.drawing.hints import UNKNOWN, CannotDraw
from wordgames.checking.drawing.probing import Prober, Tried, Version, is_plain_data
from wordgames.checking.drawing.sequences import Sequences
from wordgames.checking.drawing.shapes import Draw, Number, OneOf, Reach
from wordgames.checking.drawing.writing import Unwritable, with_functions_written, written
from wordgames.checking.reference import MOST_STEPS, Reference
from wordgames.checking.scripts import MAKE, Script, Use, script_in
from wordgames.measure.quiet import quiet_runs
from wordgames.measure.reach import functions_reached
from wordgames.measure.source import is_learners_class

PER_SIZE = 20
SEARCHED = {Reach.USUAL: 25, Reach.EDGE: 8, Reach.WIDE: 20}  # draws of each size
FOR_A_BRANCH, FOR_A_RARE_BRANCH = 3, 8  # inputs that are kept
WORK_TO_DRAW, WORK_FOR_CHANGES = 250_000, 600_000  # steps
COUNTED_THROUGH = 500
MOST_PARTS = 60  # of scripts


class DrawnInputs:
    def __init__(self, reference: Reference) -> None:
        self.reference, self.exercise = reference, reference.exercise
        self.prober = Prober(reference)
        self.clues = self.prober.clues
        self.guessed = ""  # a parameter, where only the code shows what any of them may be
        with quiet_runs:
            self.examples = self._examples()
            self.source = self._source()
            self._refuse_the_unrepeatable()
            samples = [self.source.draw(Draw(Random(n), 3 + n % 8)) for n in range(2 * PER_SIZE)]
            self.choices = FreeChoices(self.prober, samples, self.examples)
            if self.choices.any_will_do:
                tried = filter(None, map(self.prober.attempt, self.examples))
                tied = [one.args for one in tried if not self._is_fair(one)]
                self.examples = [args for args in self.examples if args not in tied]

    def cases(self, seed: int) -> list[Args]:
        with quiet_runs:
            drawn = self._drawn(Random(f"{self.exercise.id} {seed}"), Reach.USUAL, PER_SIZE)
            cases = [*self.examples, *(tried.args for tried in (*self.found, *drawn))]
        return sorted({repr(args): args for args in cases[::-1]}.values(), key=weight)

    def allows(self, args: Args) -> bool:
        tried = self.source.fits(args) and self._usable(args)
        return bool(tried and repr(tried.args) == repr(args))

    @property
    def nothing_says(self) -> str:
        return (
            f"Nothing says what {self.guessed} may be. "
            "Give it type hints, examples in its docstring, or cases."
        )

    # The examples, and what is learned from them.

    def _examples(self) -> list[Args]:
        function = self.reference.function
        chosen = [
            args if isinstance(args, Tested) else _written(args) for args in self.exercise.cases
        ]
        functions = functions_reached(function)
        home = getattr(
            inspect.unwrap(function), "__globals__", functions and functions[0].__globals__
        )
        found = (
            []
            if any(isinstance(args, Tested) for args in chosen)
            else documented_examples(function, home or {})
        )
        return [*chosen, *filter(self._is_valid, found)]

    def _is_valid(self, args: Args) -> bool:
        valid, script = self.exercise.valid, script_in(args)
        calls = [use.args for use in script if use.action == MAKE] if script else [args]
        return valid is None or all(holds(valid, *one) for one in calls)

    def _source(self) -> Arguments | Sequences:
        function, generate = self.reference.function, self.exercise.generate
        tried = [self.prober.attempt(args, MOST_STEPS) for args in self.examples]
        is_a_class = inspect.isclass(function) and is_learners_class(function)
        if is_a_class or generate or any(map(script_in, self.examples)):
            return self._sequences()
        worked = [one.args for one in tried if one and RAISED not in one.behaviour.parts]
        parameters = parameters_of(function, max(map(len, self.examples), default=0))
        try:
            arguments = arguments_like(function, parameters, worked, self.clues, self._result)
        except CannotDraw as problem:
            raise ValueError(f"{problem}. Give it examples, cases or a generator.") from None
        needed = [one for one in parameters if one.default is UNKNOWN]
        if not self.examples and needed and all(one.annotation is UNKNOWN for one in needed):
            self.guessed = needed[0].name
            if not is_the_only_reading(arguments, function, needed, self.clues, self._result):
                raise ValueError(self.nothing_says)
        results = map(self._result, [*worked, *arguments.samples()])
        if any(one and callable(one.get(RETURNED)) for one in results) and not self.exercise.accept:
            return self._sequences()
        return arguments

    def _result(self, args: Args) -> dict[str, Any] | None:
        tried = self.prober.attempt(args) if self._is_valid(args) else None
        if tried is None or RAISED in tried.behaviour.parts:
            return None
        parts = tried.behaviour.parts
        unchanged = holds(same, parts[ARGUMENTS], args)
        return {name: part for name, part in parts.items() if name != ARGUMENTS or not unchanged}

    def _sequences(self) -> Sequences:
        name, function, generate = self.exercise.id, self.reference.function, self.exercise.generate

        def as_a_script(args: Args) -> Script:
            script = script_in(args) or Script((Use(name, MAKE, tuple(args), "a"),))
            uses = [Use(name, MAKE, u.args, u.sets) if u.action == MAKE else u for u in script]
            return script.around(uses)

        def run(args: Args) -> Behaviour | None:
            tried = self.prober.attempt(args)
            return tried.behaviour if tried and repr(tried.args) == repr(args) else None

        def generated(random: Random, size: int) -> Args:
            assert generate
            return with_functions_written(generate(random, size))

        scripts = list(map(as_a_script, self.examples))
        for script in scripts:
            self.prober.attempt(Tested((script,)), MOST_STEPS)
        try:
            source = Sequences(function, name, scripts, generate and generated, self.clues, run)
        except CannotDraw as problem:
            raise ValueError(f"{problem}. Give it an example in its docstring.") from None
        marked = [self.prober.attempt((source.marked(script),), MOST_STEPS) for script in scripts]
        self.examples = [Tested(tried.args) for tried in marked if tried]
        return source

    def _refuse_the_unrepeatable(self) -> None:
        if self.exercise.accept or isinstance(self.source, Sequences):
            return
        itself = Version(self.reference.function, self.prober)
        tried = filter(None, map(self.prober.attempt, self.source.samples()))
        runs = ((one.behaviour, itself.does(one)) for one in tried if is_plain_data(one.behaviour))
        if any(again and not holds(same, again, first) for first, again in runs):
            raise ValueError(
                "It does not do the same twice. If it uses chance or the clock, give an accept "
                "that says what is right. If it keeps something between calls, make it a class."
            )

    # The search.

    def _is_fair(self, tried: Tried) -> bool:
        return bool(self.exercise.accept) or self.choices.is_fair(tried)

    def _usable(self, args: Args) -> Tried | None:
        tried = self.prober.attempt(args) if self._is_valid(args) else None
        return tried if tried and self._is_fair(tried) else None

    def _drawn(self, random: Random, reach: Reach, per_size: int) -> Iterator[Tried]:
        """Smallest first. What is dropped is drawn again, a few times."""
        seen, spent = set(), 0
        for size in range(1, 11):
            kept = 0
            for _ in range(4 * per_size if reach == Reach.USUAL else per_size):
                args = self.source.draw(Draw(random, size, reach))
                if repr(args) in seen or (
                    reach == Reach.USUAL and not self.source.go_together(args)
                ):
                    continue
                seen.add(repr(args))
                if tried := self._usable(args):
                    kept, spent = kept + 1, spent + tried.steps
                    yield tried
                else:
                    spent += self.prober.steps_lost_on(args)
                if kept == per_size or spent > WORK_TO_DRAW * size / 10:
                    break

    def _counted_through(self) -> Iterator[Tried]:
        """For one whole number, each in turn: a perfect number is too rare to be met by chance."""
        shapes = self.source.shapes
        if len(shapes) == 1 and isinstance(number := shapes[0], Number) and number.is_whole:
            low, spent = max(int(number.low), -COUNTED_THROUGH // 4), 0
            for n in range(low, min(int(number.high), low + COUNTED_THROUGH) + 1):
                tried = self._usable((n,))
                spent += tried.steps if tried else self.prober.steps_lost_on((n,))
                if tried:
                    yield tried
                if spent > WORK_TO_DRAW:
                    return

    @cached_property
    def found(self) -> list[Tried]:
        random = Random(self.exercise.id)
        pools = {
            reach: list(self._drawn(random, reach, count)) for reach, count in SEARCHED.items()
        }
        examples = [one for one in map(self.prober.attempt, self.examples) if one]
        usual = _in_order([*examples, *pools[Reach.USUAL], *self._counted_through()])
        edge = sorted(_in_order(pools[Reach.EDGE]), key=self._strays)
        wide = list(filter(self._may_be_meant, _in_order(pools[Reach.WIDE])))

        found = _for_branches(usual, [], FOR_A_BRANCH)
        # 0 and the empty are meant if the first call has a branch for them, as a base case is.
        # That an amount may be 0 does not make a coin 0 too, so those that stray least come first.
        meant: list[Tried] = []
        for _, group in groupby(edge, self._strays):
            alike = list(group)
            meant += _for_branches(alike, [*usual, *meant], FOR_A_BRANCH, _first_branches)
            meant += _for_branches(alike, [*usual, *meant], FOR_A_RARE_BRANCH)
        meant += [one for one in edge if self._is_naturally_empty(one)][:2]
        # One example of a bad input says that such inputs are meant, and is not enough of them.
        bad = [one.args for one in examples if RAISED in one.behaviour.parts]
        known = [one for one in usual if one.args not in bad] + meant
        rare = _for_branches(wide, known, len(wide))
        found += [*meant, *_for_branches(rare, [*usual, *meant], FOR_A_RARE_BRANCH)]

        last = self.prober.work + WORK_FOR_CHANGES
        survivors = []
        for change in changes.changes_of(self.prober.program):
            version = self.prober.version(change.texts)
            if version and not any(version.told_apart_by(_in_order([*found, *examples]))):
                survivors.append((change, version))
        for place, (change, version) in enumerate(survivors):
            allowed = self.prober.work + (last - self.prober.work) // (len(survivors) - place)
            # An input with nothing in it has been taken already, if it is meant.
            beyond = [*edge, *wide] if change.reach == Reach.WIDE else edge
            beyond = [one for one in beyond if change.reach and not _empty_in(one.args)]
            telling = version.told_apart_by(self._while_under(allowed, [*rare, *usual, *beyond]))
            found += islice(telling, FOR_A_BRANCH if change.reach == Reach.WIDE else 1)
        if isinstance(self.source, Sequences):
            scripts = (
                one for tried in (*examples, *found) for one in self.source.parts_of(tried.args[0])
            )
            found += filter(
                None, (self._usable((script,)) for script in islice(scripts, MOST_PARTS))
            )
        return found

    def _strays(self, tried: Tried) -> int:
        """How many of its arguments are not usual."""
        pairs = zip(self.source.shapes, tried.args, strict=False)
        return sum(not holds(shape.fits, arg) for shape, arg in pairs)

    def _while_under(self, work: int, inputs: list[Tried]) -> Iterator[Tried]:
        return (one for one in inputs if self.prober.work < work)

    def _is_naturally_empty(self, tried: Tried) -> bool:
        """An empty list has a sum, and can be filtered, but it has no largest item."""
        empty, result = _empty_in(tried.args), tried.behaviour.parts.get(RETURNED)
        has_a_grid = any(getattr(shape, "grid", "") for shape in self.source.shapes)
        if len(empty) != 1 or result is None or has_a_grid or self.clues.says("non-?empty"):
            return False
        is_natural = result == empty[0] or not self.clues.orders_values
        return is_natural and self.source.go_together(tried.args)

    def _may_be_meant(self, tried: Tried) -> bool:
        """The `else` after "+", "-" and "*" may be for "/" alone, unless it only turns one away."""
        pairs = zip(self.source.shapes, tried.args, strict=False)
        if all(shape.fits(arg) for shape, arg in pairs if isinstance(shape, OneOf)):
            return True
        result = tried.behaviour.parts.get(RETURNED)
        return result in (None, -1, *self.clues.texts) or result is False


def _empty_in(args: Args) -> list[Any]:
    return [arg for arg in args if arg in ("", [], (), {}, set())]


def _written(args: Args) -> Args:
    try:
        return tuple(written(tuple(args)))
    except Unwritable:
        return args


def _first_branches(tried: Tried) -> frozenset[Any]:
    return tried.first_branches


def _in_order(inputs: Iterable[Tried]) -> list[Tried]:
    return sorted(inputs, key=lambda one: weight(one.args))


def _for_branches(
    inputs: list[Tried],
    known: list[Tried],
    each: int,
    branches: Callable[[Tried], frozenset[Any]] = lambda one: one.branches,
) -> list[Tried]:
    """The first so many inputs for each branch that none of those `known` takes."""
    taken = {branch for one in known for branch in branches(one)}
    counts: Counter[Any] = Counter()
    chosen = []
    for one in inputs:
        new = branches(one) - taken
        if any(counts[branch] < each for branch in new):
            counts.update(new)
            chosen.append(one)
    return chosen
