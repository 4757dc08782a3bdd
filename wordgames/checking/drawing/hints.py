"""The shape of a value, from its type hint and its name."""

import inspect
import re
import string
import sys
import types
import typing
from collections import abc
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import Any

from wordgames.checking.drawing.clues import Clues, are_ends, words_in
from wordgames.checking.drawing.shapes import (
    Either,
    Items,
    Keyed,
    Made,
    Number,
    OneOf,
    Parts,
    ValueShape,
)
from wordgames.checking.drawing.texts import Sentence, Word
from wordgames.checking.drawing.writing import new, written
from wordgames.checking.recipes import New, Written
from wordgames.measure.source import is_learners_class

UNKNOWN: Any = inspect.Parameter.empty
# What a missing hint may stand for. The first with which the reference works is taken.
GUESSES = [int, str, list[int], abc.Callable[[int], int], abc.Callable[[int, int], int]]
GUESSES += [list[str], tuple[str, int], tuple[int, int], dict[str, int]]
DEEPEST = 4  # of objects within objects
LARGEST = 250  # so that an answer may recurse on it
RANGES = {
    "year": (1, 2400),
    "month": (1, 12),
    "day": (1, 28),
    "hour": (0, 23),
    "minute": (0, 59),
    "base|radix": (2, 10),
    "digit": (0, 9),
    "scores?|marks?|grades?|percent(age)?|ages?": (0, 100),
    "size|width|height|rows|cols|columns|times|exp|exponent|power": (0, 12),
    "coins?|denominations|weights?|prices?": (1, 30),
}
OTHER_VALUES: dict[type, list[Any]] = {
    Fraction: [Fraction(top, bottom) for bottom in range(1, 9) for top in range(1, 13)],
    Decimal: [Decimal(cents) / 100 for cents in range(0, 3_000, 35)],
    date: [date(1999, 12, 31) + timedelta(days=days * days) for days in range(110)],
}
FUNCTIONS = {
    "number": ["lambda x: x + 1", "lambda x: 2 * x", "lambda x: x * x", "lambda x: x // 2", "abs"],
    "truth": ["lambda x: x % 2 == 0", "lambda x: x > 3", "lambda x: x < 10", "lambda x: x % 3 > 0"],
    "text": ["str.upper", "lambda s: s + '!'", "lambda s: s[::-1]", "lambda s: s[1:]"],
    "number of text": ["len", "lambda s: s.count('a')", "lambda s: len(set(s))"],
    "truth of text": ["lambda s: len(s) > 2", "lambda s: s < 'm'", "lambda s: 'e' in s"],
    "text of number": ["str", "lambda x: '*' * (x % 4)"],
    "pair": ["lambda a, b: a + b", "lambda a, b: a - b", "lambda a, b: 2 * a + b", "max"],
    "truth of pair": ["lambda a, b: a < b", "lambda a, b: a > b"],
    "nothing": ["lambda: 1", "lambda: 7"],
}


class CannotDraw(ValueError):
    pass


def hint_of(annotation: Any, owner: Any) -> Any:
    """One that is written as a string is worked out where its `owner` was defined."""
    if isinstance(annotation, typing.ForwardRef):
        annotation = annotation.__forward_arg__
    if isinstance(annotation, str):
        function = inspect.unwrap(owner.__init__ if inspect.isclass(owner) else owner)
        module = sys.modules.get(getattr(owner, "__module__", ""))
        names = vars(typing) | vars(abc) | getattr(module, "__dict__", {})
        names |= getattr(function, "__globals__", {}) | {getattr(owner, "__name__", ""): owner}
        with suppress(Exception):
            return hint_of(eval(annotation, names), owner)
        return UNKNOWN
    return getattr(annotation, "__value__", annotation)


def made_like(example: New, parts: Parts) -> Made:
    """An object with a start and an end starts before it ends."""
    names = example.parameters
    numbers = [n for n, one in enumerate(parts.shapes[: len(names)]) if isinstance(one, Number)]
    ends = [(a, b) for a in numbers for b in numbers if are_ends(names[a], names[b])]
    return Made(example, replace(parts, ends=ends[0]) if ends else parts)


class Hinted:
    """Reads the hints of one parameter. `guess` stands for whatever they leave open."""

    def __init__(self, name: str, clues: Clues, owner: Any, guess: Any) -> None:
        self.name, self.clues, self.owner, self.guess = name, clues, owner, guess
        self.has_guessed = False

    def is_called(self, pattern: str) -> bool:
        return any(re.fullmatch(pattern, word) for word in words_in(self.name))

    def shape(self, hint: Any, depth: int = 0) -> ValueShape:
        hint = hint_of(hint, self.owner)
        kind, inner = typing.get_origin(hint) or hint, typing.get_args(hint)
        if kind in (typing.Union, types.UnionType):
            options = [one for one in inner if depth < DEEPEST or one is type(None)] or inner[:1]
            weighted = [one for one in options for _ in range(1 if one is type(None) else 3)]
            return Either([self.shape(one, depth) for one in weighted])
        if kind is typing.Literal:
            return OneOf(inner)
        if kind is typing.Annotated:
            return self.shape(inner[0], depth)
        if kind in (None, type(None)):
            return OneOf([None])
        if kind is bool:
            return OneOf([False, True])
        if kind in (int, float):
            return self._number(kind is int, is_item=depth > 0)
        if kind is str:
            return self._text(is_item=depth > 0)
        if kind in (abc.Callable, callable):
            return self._function(inner)
        if not isinstance(kind, type) or kind in (Any, object, UNKNOWN):
            self.has_guessed = True
            return self.shape(self.guess, depth)
        if kind in OTHER_VALUES:
            return OneOf(OTHER_VALUES[kind])
        if issubclass(kind, Enum):
            return OneOf(list(map(written, kind)))
        if is_learners_class(kind):
            return self._object(kind, depth)
        return self._collection(kind, inner, depth + 1)

    def _number(self, is_whole: bool, is_item: bool) -> Number:
        low, high = (-9, 30) if is_item else (0, LARGEST)
        low, high = next((r for name, r in RANGES.items() if self.is_called(name)), (low, high))
        if self.clues.says(r"non-?negative|natural number|[>≥]=? ?0\b"):
            low = max(low, 0)
        if self.clues.says(
            rf"\bpositive (int|whole)|\b{self.name}\W* (>= ?1\b|> ?0\b|is positive)"
        ):
            low = max(low, 1)
        return Number(
            low, self.clues.past_the_limits(self.name, high), is_whole, self.clues.numbers
        )

    def _text(self, is_item: bool) -> ValueShape:
        letters, notable = string.ascii_lowercase, self.clues.texts
        least = 1 if is_item or self.clues.says("non-?empty|not empty") else 0
        word = Word(letters, 1, notable=notable)
        if choices := self.clues.choices.get(self.name):
            choices = sorted({*choices, *self.clues.quoted()})
            if len(choices) > 1:
                return OneOf(choices, word)
        if self.is_called("letter|char|character|ch|c") or (is_item and self.guess is str):
            self.has_guessed |= is_item
            return Word(letters, 1, 1, notable)
        if self.is_called("binary|bits"):
            return Word("01")
        if self.is_called("dna|strand"):
            return Word("ACGT", least)
        if self.is_called("digits") or (self.guess == list[int] and not is_item):
            return Word(string.digits)
        self.has_guessed = True  # as it may turn out to be letters, or digits
        is_prose = self.is_called("sentences?|phrase|lines?") or self.clues.calls("split")
        if is_prose and (not is_item or self.is_called("sentences|lines")):
            return Sentence(word, least)
        return Word(letters, least, notable=notable)

    def _function(self, inner: tuple[Any, ...]) -> ValueShape:
        if not inner or inner[0] is ...:
            self.has_guessed = True
            inner = ([int, int], int) if self.guess is str else ([int], UNKNOWN)
        takes, gives = inner
        if len(takes) != 1:
            family = {0: "nothing", 2: "truth of pair" if gives is bool else "pair"}.get(len(takes))
        elif takes[0] is str:
            family = {bool: "truth of text", int: "number of text"}.get(gives, "text")
        else:
            asks = gives is bool or self.is_called("pred|predicate|test|condition|keep")
            family = "truth" if asks else {str: "text of number"}.get(gives, "number")
        if family is None:
            raise CannotDraw(f"The kit has no functions of {len(takes)} arguments for {self.name}")
        return OneOf(list(map(Written, FUNCTIONS[family])))

    def _object(self, kind: type, depth: int) -> ValueShape:
        if depth > DEEPEST + 2:
            raise CannotDraw(f"A {kind.__name__} can only be made from another")
        parameters = list(inspect.signature(kind).parameters.values())
        shapes = []
        for one in parameters:
            reader = Hinted(one.name, self.clues, kind, self.guess)
            is_a_link = one.annotation is UNKNOWN and one.default is None
            shapes.append(reader.shape(kind | None if is_a_link else one.annotation, depth + 1))
            self.has_guessed |= reader.has_guessed
        return made_like(new(kind, [one.name for one in parameters], []), Parts(tuple, shapes))

    def _collection(self, kind: type, inner: tuple[Any, ...], depth: int) -> ValueShape:
        first, second, *_ = *inner, UNKNOWN, UNKNOWN
        least = 1 if self.clues.says("non-?empty|not empty") or depth > 1 else 0
        if issubclass(dict, kind) and issubclass(kind, abc.Mapping):
            key = self.shape(str if first is UNKNOWN else first, depth)
            is_a_graph = self.is_called("graph") and first in typing.get_args(second)
            return Keyed(
                Items(list, key, least, 6, distinct=True), self.shape(second, depth), is_a_graph
            )
        if kind is tuple and inner and second is not ...:
            return Parts(tuple, [self.shape(one, depth) for one in inner])
        made = next((one for one in (list, tuple, set, frozenset) if issubclass(one, kind)), None)
        if made is None:
            raise CannotDraw(f"The kit cannot make up a {kind.__name__} for {self.name}")
        item = self.shape(first, depth)
        if isinstance(item, Items) and self._is_a_grid():
            grid = "square" if self.clues.says(r"square|diagonal|\bn ?[x×] ?n\b") else "rows"
            return Items(made, item, 1, 4, grid=grid)
        is_sorted = self.is_called("sorted") or self.clues.says(r"\bsorted\b|(ascend|increas)ing")
        is_sorted = is_sorted or bool(
            re.search("(?i)binary_?search|merge_?sorted", self.clues.name)
        )
        distinct = self.is_called("coins") or self.clues.says(r"(of|are|with) (distinct|unique)")
        return Items(made, item, least, 8, 1 if is_sorted else 0, distinct)

    def _is_a_grid(self) -> bool:
        words = "matrix|grid|board|table|image"
        return self.is_called(f"{words}|m|mat") or self.clues.says(rf"{words}|\brows?\b|column")
