"""Draw all the arguments of one call."""

import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, pairwise, permutations, product
from random import Random
from typing import Any

from wordgames.checking.behaviour import ARGUMENTS
from wordgames.checking.compare import Args, holds, same
from wordgames.checking.drawing import relations
from wordgames.checking.drawing.clues import Clues, are_ends
from wordgames.checking.drawing.hints import GUESSES, LARGEST, UNKNOWN, Hinted, hint_of
from wordgames.checking.drawing.likeness import SMALL, shape_like
from wordgames.checking.drawing.relations import Relation
from wordgames.checking.drawing.shapes import (
    Draw,
    Items,
    Number,
    Reach,
    Renumbered,
    ValueShape,
    leaves,
)
from wordgames.checking.drawing.texts import Digits
from wordgames.checking.faults import is_degenerate

Result = Callable[[Args], Any]  # what the reference does with them; None if it fails
MOST_READINGS, TRIES = 45, 16
ENOUGH = 10  # of those tries, for a reading to work
LONG_TABLE = 6
ANY_NUMBER = (
    "[abkmnx]|num|number|value|limit|amount|count|total|steps|terms"  # names that set no bound
)
SAYS_SORTED = r"(assum|given|already|two|in an?|of an?|from an?)\w* (\w+ ){0,3}sorted|is sorted"


@dataclass(frozen=True)
class Arguments:
    shapes: Sequence[ValueShape]
    counts: Sequence[int]  # how many are usually given, where some are optional
    related: Sequence[tuple[Relation, int, int]] = ()

    def draw(self, draw: Draw) -> Args:
        random = draw.random
        count = len(self.shapes) if draw.strays(Reach.WIDE) else random.choice(self.counts)
        values = [shape.draw(draw) for shape in self.shapes[:count]]
        for _ in range(count - 1):
            place, other = random.sample(range(count), 2)
            if draw.chance(0.5):
                echo = relations.echoed(values[place], values[other], random)
                values[place] = echo if holds(self.shapes[place].fits, echo) else values[place]
        for relation, first, second in self._relations_among(count):
            if not draw.strays(Reach.WIDE) and not holds(
                relation.holds, values[first], values[second]
            ):
                with suppress(TypeError, LookupError, ZeroDivisionError):
                    pair = relation.made_so(values[first], values[second], random)
                    values[first], values[second] = pair
        return tuple(values)

    def fits(self, args: Args) -> bool:
        pairs = zip(self.shapes, args, strict=False)
        return all(holds(shape.fits, value) for shape, value in pairs) and self.go_together(args)

    def go_together(self, args: Args) -> bool:
        related = self._relations_among(len(args))
        return all(holds(one.holds, args[first], args[second]) for one, first, second in related)

    def _relations_among(self, count: int) -> list[tuple[Relation, int, int]]:
        return [one for one in self.related if max(one[1:]) < count]

    def samples(self) -> list[Args]:
        """Some with something in them, by which to learn how the reference behaves."""
        draw = Draw(Random(0), 5)
        drawn = [self.draw(draw) for _ in range(2 * TRIES)]
        return sorted(drawn, key=is_degenerate)[:TRIES]


def parameters_of(function: Any, at_least: int = 0) -> list[inspect.Parameter]:
    """One for each place in a call. `*numbers` stands for as many as are wanted."""
    try:
        every = list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):  # some built-in functions do not say
        every = [inspect.Parameter("args", inspect.Parameter.VAR_POSITIONAL)]
    named = [one for one in every if one.kind in (one.POSITIONAL_ONLY, one.POSITIONAL_OR_KEYWORD)]
    for one in every:
        if one.kind == one.VAR_POSITIONAL:
            spare = one.replace(kind=one.POSITIONAL_ONLY, default=0)
            named += [spare] * (at_least - len(named) if at_least else 4)
    return named


def arguments_like(
    function: Any,
    parameters: list[inspect.Parameter],
    examples: Sequence[Args],
    clues: Clues,
    result: Result,
) -> Arguments:
    """From the examples where there are some, and otherwise from the hints."""
    related = list(_relations(parameters, examples, clues))
    needed = sum(one.default is UNKNOWN for one in parameters)
    is_gathered = len({one.name for one in parameters}) < len(parameters)
    counts = [*map(len, examples), needed]
    if is_gathered:
        counts = counts[:-1] or list(range(needed, len(parameters) + 1))

    def shapes_for(place: int, parameter: inspect.Parameter) -> list[ValueShape]:
        values = [args[place] for args in examples if place < len(args)]
        shapes = _readings(function, parameter, values, clues, needed)
        stated = clues.stated_range(parameter.name)
        return [_within(one, *stated, values) for one in shapes] if stated else shapes

    options = []
    for place, parameter in enumerate(parameters):
        # One that is left to its default in every example is most likely a memo or a running total.
        if place >= max(counts) and type(parameter.default) not in (bool, int, float, str):
            break
        options.append(shapes_for(place, parameter))
    places = sorted(product(*(range(len(one)) for one in options[:4])), key=sum)
    best, most = None, -1
    for choice in islice(places, MOST_READINGS):
        picks = [*choice, *[0] * (len(options) - len(choice))]
        reading = Arguments(
            [one[n] for one, n in zip(options, picks, strict=True)], counts, related
        )
        working = sum(result(args) is not None for args in reading.samples()) if places[1:] else 0
        if working > most:
            best, most = reading, working
        if most >= ENOUGH:
            break
    assert best
    return _without_accidents(best, parameters, examples, clues, result)


def is_the_only_reading(
    guess: Arguments, function: Any, needed: list[inspect.Parameter], clues: Clues, result: Result
) -> bool:
    """With no hint or example: it runs on these, and on no other type. `s[::-1]` takes two."""

    def kinds_if_it_works(shapes: Sequence[ValueShape]) -> set[tuple[type, ...]]:
        samples = replace(guess, shapes=shapes).samples()
        works = sum(result(args) is not None for args in samples) >= ENOUGH
        return (
            {tuple(list if type(a) is tuple else type(a) for a in samples[0])} if works else set()
        )

    kinds = kinds_if_it_works(guess.shapes)
    if not kinds or clues.calls("ceil", "floor", "trunc", "round", "int", "isinstance", "type"):
        return False  # as those are there for the sake of some type that it was not given
    for other in GUESSES:
        others = [Hinted(one.name, clues, function, other).shape(other) for one in needed]
        for places in [*([n] for n in range(len(needed))), range(len(needed))]:
            shapes = [others[n] if n in places else one for n, one in enumerate(guess.shapes)]
            kinds |= kinds_if_it_works(shapes)
    return len(kinds) == 1


def _readings(
    function: Any, parameter: inspect.Parameter, values: list[Any], clues: Clues, count: int
) -> list[ValueShape]:
    """The shapes that one argument may have, the likeliest first."""
    hint = hint_of(parameter.annotation, function)
    tables = [value for value in values if len(relations.keys_of(value)) >= LONG_TABLE]
    if count > 1 and tables and all(len(str(key)) == 1 for key in relations.keys_of(tables[0])):
        return [Renumbered(tables)]  # such as the scores of the letters, which must all be there
    if leaves(values):
        shape = shape_like(values, clues, parameter.name)
        if isinstance(shape, Number) and hint is float:
            shape = replace(shape, is_whole=False)
        if isinstance(shape, Number) and count == 1 and re.fullmatch(ANY_NUMBER, parameter.name):
            shape = replace(shape, high=max(shape.high, LARGEST)) if shape.high >= SMALL else shape
        return [shape]
    if hint is UNKNOWN and (values or parameter.default not in (UNKNOWN, None)):
        hint = type(values[0] if values else parameter.default)
    shapes: list[ValueShape] = []
    for guess in GUESSES:
        reader = Hinted(parameter.name, clues, function, guess)
        if (shape := reader.shape(hint)) not in shapes:
            shapes.append(shape)
        if not reader.has_guessed:
            break
    return shapes


def _within(shape: ValueShape, low: int, high: int, examples: list[Any]) -> ValueShape:
    """A range that an example is outside must be about something else."""
    if not all(holds(lambda value: low <= float(value) <= high, one) for one in examples):
        return shape
    if isinstance(shape, Number):
        top = high if high <= max(shape.high, LARGEST) or low >= shape.high else shape.high
        return replace(shape, low=low, high=top, notable=[*shape.notable, low, top])
    if examples and all(type(one) is str and one.isdecimal() and one[0] != "0" for one in examples):
        return Digits(Number(low, high, notable=[low, high]), 1)
    return shape


def _relations(
    parameters: list[inspect.Parameter], examples: Sequence[Args], clues: Clues
) -> Iterator[tuple[Relation, int, int]]:
    for first, second in permutations(range(len(parameters)), 2):
        pairs = [(args[first], args[second]) for args in examples if max(first, second) < len(args)]
        names = parameters[first].name, parameters[second].name
        if not pairs:
            yield from ((one, first, second) for one in _relations_named(*names, clues))
            continue
        for group in relations.RELATIONS:
            kept = [one for one in group if all(holds(one.holds, *pair) for pair in pairs)]
            if kept and not _is_a_coincidence(kept[0], pairs, names[0]):
                yield kept[0], first, second


def _relations_named(first: str, second: str, clues: Clues) -> Iterator[Relation]:
    if are_ends(first, second):
        yield relations.NO_GREATER
    if clues.says(r"(same|equal)[ -](length|size)") and first < second:
        yield relations.AS_LONG


def _is_a_coincidence(relation: Relation, pairs: list[tuple[Any, Any]], name: str) -> bool:
    if relation is relations.NO_GREATER:
        return all(low == high for low, high in pairs)
    if relation is relations.ITS_LENGTH and len(pairs) < 2:
        return not re.fullmatch("n|size|length", name)
    if relation in (relations.A_PLACE, relations.A_COUNT):  # it may be an item that is looked for
        is_a_place = re.fullmatch("[ijkn]|index|pos|position|start|end|size|count", name)
        return not is_a_place and all(holds(lambda n, items: n in items, *pair) for pair in pairs)
    return False


def _without_accidents(
    arguments: Arguments,
    parameters: list[inspect.Parameter],
    examples: Sequence[Args],
    clues: Clues,
    result: Result,
) -> Arguments:
    """[1, 2, 3] is sorted, but that is no rule of the input if the reference is blind to order."""
    shapes, samples = list(arguments.shapes), arguments.samples()
    for place, shape in enumerate(shapes):
        is_said = clues.says(SAYS_SORTED) or "sorted" in parameters[place].name.lower()
        if is_said or not isinstance(shape, Items) or not (shape.order or shape.distinct):
            continue
        if _ignores_order(place, samples, clues, result):
            distinct = clues.says(r"distinct|different") or "coin" in parameters[place].name
            shapes[place] = replace(shape, order=0, distinct=shape.distinct and distinct)
        elif not _is_meant_to_be_sorted([args[place] for args in examples if args[place:]], clues):
            shapes[place] = replace(shape, order=0)
    related = [
        (relation, first, second)
        for relation, first, second in arguments.related
        if relation is not relations.NO_GREATER or not _is_symmetric(first, second, samples, result)
    ]
    return Arguments(shapes, arguments.counts, related)


def _is_meant_to_be_sorted(examples: list[Any], clues: Clues) -> bool:
    """Lists such as [1, 2, 3] and [10, 20, 30] are only the first that come to mind."""

    def is_uneven(items: Any) -> bool:
        return len({after - before for before, after in pairwise(items)}) > 1

    is_mentioned = clues.says("sort|order|ascend|increas") or "sort" in clues.name.lower()
    return clues.orders_values or is_mentioned or sum(holds(is_uneven, one) for one in examples) > 1


def _ignores_order(place: int, samples: list[Args], clues: Clues, result: Result) -> bool:
    """Its result is the same, or has the same items and was got without asking which is larger."""
    random = Random(0)
    for args in (
        args for args in samples if place < len(args) and type(args[place]) in (list, tuple)
    ):
        mixed = type(args[place])(random.sample(args[place], len(args[place])))
        before, after = result(args), result((*args[:place], mixed, *args[place + 1 :]))
        if holds(lambda a, b: ARGUMENTS in a.keys() ^ b.keys(), before, after):
            continue  # a sort in place leaves one of them as it is
        if not holds(same, after, before):
            same_items = sorted(map(repr, leaves(before))) == sorted(map(repr, leaves(after)))
            if clues.orders_values or not same_items:
                return False
    return True


def _is_symmetric(first: int, second: int, samples: list[Args], result: Result) -> bool:
    def swapped(args: Args) -> Args:
        values = list(args)
        values[first], values[second] = args[second], args[first]
        return tuple(values)

    whole = [args for args in samples if max(first, second) < len(args)]
    return all(holds(same, result(swapped(args)), result(args)) for args in whole)
