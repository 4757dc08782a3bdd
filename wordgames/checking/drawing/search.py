"""Work at the inputs until they reach every branch of the reference and tell it from its changes.

What the search finds is the same for every seed, and is always tried. Each seed adds usual inputs
of its own. The work is counted in steps, so every computer finds the same.
"""

import inspect
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import groupby, islice
from random import Random
from typing import Any

from wordgames.checking.behaviour import ARGUMENTS, RAISED, RETURNED, Behaviour, Judged
from wordgames.checking.compare import Args, holds, is_number, same, weight
from wordgames.checking.drawing import changes, rivals
from wordgames.checking.drawing.arguments import Arguments, arguments_like, parameters_of
from wordgames.checking.drawing.clues import Clues
from wordgames.checking.drawing.examples import Tested, documented_examples
from wordgames.checking.drawing.hints import UNKNOWN, CannotDraw
from wordgames.checking.drawing.probing import Prober, Tried, Version, is_plain_data
from wordgames.checking.drawing.sequences import Sequences
from wordgames.checking.drawing.shapes import Draw, Number, OneOf, Reach, leaves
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
SAYS_ANY_ORDER = r"any order|order\b[\w ]*(does not|doesn't) matter|no particular order"
SAYS_OF_TIES = (
    r"\b(ties?|tied|first|last|earlie\w+|later|latest|leftmost|leading|alphabetical\w*|stable)\b"
    r"|(original|same|their) order"
)
SAYS_ANY_WILL_DO = (
    r"\b(return|give|pick|choose)s? (any|either)\b|whichever|arbitrar"
    r"|\b(any|either)( \w+){0,2} (will do|is (fine|right|ok|accept))"
)
ASK = "Give it type hints, examples in its docstring, or cases."


class DrawnInputs:
    def __init__(self, reference: Reference) -> None:
        self.reference, self.exercise = reference, reference.exercise
        self.prober = Prober(reference)
        self.clues = Clues(reference.function, self.prober.program)
        self.any_order = self.clues.says(SAYS_ANY_ORDER) and not self.exercise.accept
        self._leaves_out_ties = False
        self._tie_breakers: dict[tuple[str, ...], Version | None] = {}  # by their texts
        self._is_fair: Callable[[Tried], bool] = lambda tried: True
        with quiet_runs:
            self.examples = self._examples()
            self.source = self._source()
            self._refuse_the_unrepeatable()
            self._leave_out_chance()

    def cases(self, seed: int) -> list[Args]:
        with quiet_runs:
            drawn = self._drawn(Random(f"{self.exercise.id} {seed}"), Reach.USUAL, PER_SIZE)
            cases = [*self.examples, *(tried.args for tried in (*self.found, *drawn))]
        return sorted({repr(args): args for args in cases[::-1]}.values(), key=weight)

    def allows(self, args: Args) -> bool:
        tried = self.source.fits(args) and self._usable(args)
        return bool(tried and repr(tried.args) == repr(args))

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
        needed = [one for one in parameters if one.default is UNKNOWN]
        if not self.examples and needed and all(one.annotation is UNKNOWN for one in needed):
            raise ValueError(f"Nothing says what {needed[0].name} may be. {ASK}")
        try:
            arguments = arguments_like(function, parameters, worked, self.clues, self._result)
        except CannotDraw as problem:
            raise ValueError(f"{problem}. Give it examples, cases or a generator.") from None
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

    def _leave_out_chance(self) -> None:
        """Where two right answers could differ, the reference's choice must not be the rule."""
        program, pairs = self.prober.program, list[tuple[Version | None, Version | None]]()
        if self.exercise.accept or isinstance(self.source, Sequences):
            return
        usual = [one for one in map(self.prober.attempt, self.source.samples()) if one]
        examples = [one for one in map(self.prober.attempt, self.examples) if one]
        if texts := rivals.with_sets_in_order(program):
            orders = map(rivals.in_order, (False, True))
            forwards, backwards = (self.prober.version(texts, in_order=one) for one in orders)
            pairs.append((forwards, backwards))
            differs = [
                one for one in (*examples, *usual) if not self._agree(forwards, backwards, one)
            ]
            self.any_order, said = True, self.any_order
            self.any_order = said or any(self._agree(forwards, backwards, one) for one in differs)
        any_will_do = self.clues.says(SAYS_ANY_WILL_DO)
        is_settled = self.clues.says(SAYS_OF_TIES) or self.clues.is_called(SAYS_OF_TIES)
        for texts in rivals.with_other_ties(program):
            other = self._tie_breakers[tuple(texts)] = self.prober.version(
                texts, **rivals.TIE_HELPERS
            )
            fits_the_examples = all(self._agree(other, None, one) for one in examples)
            if any_will_do or (fits_the_examples and not is_settled):
                pairs.append((other, None))

        def is_fair(tried: Tried) -> bool:
            if not pairs:
                return True
            grouped = self.prober.attempt(tuple(map(rivals.with_repeats_together, tried.args)))
            both = [tried] if grouped is None or grouped is tried else [tried, grouped]
            fair = all(self._agree(first, second, one) for first, second in pairs for one in both)
            self._leaves_out_ties |= not fair
            return fair

        self._is_fair = is_fair
        if any_will_do:
            tied = [one.args for one in examples if not is_fair(one)]
            self.examples = [args for args in self.examples if args not in tied]

    def only_breaks_ties(self, change: changes.SmallChange) -> bool:
        return self._leaves_out_ties and tuple(change.texts) in self._tie_breakers

    def about_ties(self) -> Iterator[str]:
        """For the author, who alone knows whether another result would be as right."""
        with quiet_runs:
            cases = list(filter(None, map(self.prober.attempt, self.reference.cases(0))))
            others = self._tie_breakers.values()
            is_judged = not all(self._agree(other, None, one) for other in others for one in cases)
        if is_judged:
            yield (
                "A tie must be broken as yours is, since the name, the docstring or a test speaks "
                'of one. If either result is right, write "any will do" in the docstring.'
            )
        elif self._leaves_out_ties:
            yield "Inputs with a tie are left out, as nothing says which one is to win."
        results = (one.behaviour.parts.get(RETURNED) for one in cases)
        has_ties = is_judged or self._leaves_out_ties
        if has_ties and not self.any_order and any(map(_holds_a_list, results)):
            yield 'The order of its list is judged, unless the docstring says "in any order".'

    def _agree(self, first: Version | None, second: Version | None, tried: Tried) -> bool:
        """With no `second`, it is the reference itself."""
        mine = first.does(tried) if first else None
        theirs = second.does(tried) if second else tried.behaviour
        if mine is None or theirs is None or mine.error:
            return True  # such a version is simply broken
        if math.inf in map(abs, filter(is_number, leaves(theirs.parts.get(RETURNED)))):
            return True  # all that is impossible ties, and the reference says what to give for it
        return Judged(any_order=self.any_order).agree(mine, theirs, None)

    # The search.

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


def _holds_a_list(result: Any) -> bool:
    """Of things of one kind, as [2, [5, 1]] does, and ["spam", 8] does not."""
    if not isinstance(result, list | tuple) or len(result) < 2:
        return False
    if len(set(map(type, result))) > 1:
        return any(map(_holds_a_list, result))
    return isinstance(result, list)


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
