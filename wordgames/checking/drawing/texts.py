"""The shapes of strings: a word stays a word, a sentence a sentence, and a time a time."""

import re
import string
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from wordgames.checking.drawing.clues import Clues
from wordgames.checking.drawing.shapes import Draw, Number, OneOf, Reach, ValueShape

RUN = re.compile(r"[^\W\d_]+|\d+|.", re.DOTALL)
STRANGERS = ["AEZQ", "aez", "0179", " ", ".,!?-_'"]
FEW = 4  # different letters, in a good many: then they are the whole alphabet, as in DNA


@dataclass(frozen=True)
class Word:
    """Characters in any order."""

    alphabet: str
    least: int = 1
    most: int = 8
    notable: Sequence[str] = ()  # the strings in the reference's own code
    is_capitalised: bool = False

    def draw(self, draw: Draw) -> str:
        random, length = draw.random, draw.length(self.least, self.most)
        named = [letter for text in self.notable for letter in text]
        # A few letters at a time, so that they repeat.
        letters = random.choices(self.alphabet, k=random.randint(2, 3 + draw.size))
        if own := [letter for letter in named if letter in self.alphabet]:
            letters += random.choices(own, k=random.randint(0, len(letters)))
        if draw.strays(Reach.WIDE):
            letters += random.choices(random.choice([*STRANGERS, *filter(None, [named])]), k=3)
        word = "".join(random.choices(letters, k=length))
        if draw.chance(0.15):
            word = word[: (length + 1) // 2] + word[: length // 2][::-1]
        elif self.notable and self.least < self.most and draw.chance(0.15):
            piece = random.choice(self.notable)
            if draw.reach == Reach.WIDE or set(piece) <= set(self.alphabet):
                word = random.choice([word + piece, piece + word, piece])
        return word.capitalize() if self.is_capitalised else word

    def fits(self, value: Any) -> bool:
        if type(value) is not str or len(value) < self.least:
            return False
        return set(value.lower() if self.is_capitalised else value) <= set(self.alphabet)


@dataclass(frozen=True)
class Digits:
    """A number inside a string, with zeros before it to fill its `width`."""

    number: Number
    width: int

    def draw(self, draw: Draw) -> str:
        just_past = draw.strays(Reach.WIDE)  # as "24:00" is
        number = self.number.high + 1 if just_past else abs(self.number.draw(draw))
        return str(number).zfill(self.width)

    def fits(self, value: Any) -> bool:
        return value.isdecimal() and len(value) >= self.width and self.number.fits(int(value))


@dataclass(frozen=True)
class Pattern:
    """Runs of letters and of digits, between signs that stay as they are."""

    runs: Sequence[ValueShape]

    def draw(self, draw: Draw) -> str:
        inner = Draw(draw.random, draw.size, draw.reach if draw.chance(0.4) else Reach.USUAL)
        return "".join(run.draw(inner) for run in self.runs)

    def fits(self, value: Any) -> bool:
        runs = RUN.findall(value) if type(value) is str else []
        pairs = zip(self.runs, runs, strict=False)
        return len(runs) == len(self.runs) and all(shape.fits(run) for shape, run in pairs)


@dataclass(frozen=True)
class Mixture:
    """Any of several kinds of string."""

    kinds: Sequence[ValueShape]
    may_be_empty: bool = False

    def draw(self, draw: Draw) -> str:
        if draw.chance(0.03) if self.may_be_empty else draw.strays(Reach.EDGE):
            return ""
        return draw.random.choice(self.kinds).draw(draw)  # type: ignore[no-any-return]

    def fits(self, value: Any) -> bool:
        return (self.may_be_empty and value == "") or any(kind.fits(value) for kind in self.kinds)


@dataclass(frozen=True)
class Sentence:
    word: ValueShape
    least: int = 1
    most: int = 6
    between: str = " "

    def draw(self, draw: Draw) -> str:
        words: list[str] = []
        inner = Draw(
            draw.random, min(draw.size, 5), Reach.WIDE if draw.strays(Reach.WIDE) else Reach.USUAL
        )
        for _ in range(draw.length(self.least, self.most)):
            is_repeat = words and draw.chance(0.2)
            words.append(draw.random.choice(words) if is_repeat else self.word.draw(inner))
        return self.between.join(words)

    def fits(self, value: Any) -> bool:
        if type(value) is not str:
            return False
        words = value.split(self.between) if value else []
        return len(words) >= self.least and all(map(self.word.fits, words))


def text_like(examples: Sequence[str], clues: Clues) -> ValueShape:
    notable = clues.texts
    full = [text for text in examples if text]
    may_be_empty = len(full) < len(examples)
    if not full:
        return Word(string.ascii_lowercase, 0, notable=notable)
    if all(len(text) == 1 for text in full):
        letter = Word(_alphabet(full, notable), 1, 1, notable)
        return Mixture([letter], True) if "" in examples else letter
    if max(map(len, full)) > 2 and set(full) <= set(numerals := _roman_numerals()):
        least = 1_100 if "M" in notable else 100  # so as to pass CM
        return OneOf(numerals[: max(least, *map(numerals.index, full)) + 1])
    for between in (", ", " ", ",", "\n"):
        counts = [len(text.split(between)) for text in full]
        words = [word for text in full for word in text.split(between) if word]
        if max(counts) > 1 and len(set(words)) > 1 and set(words) <= set(notable):
            named = [text for text in notable if between not in text]  # the reference's own words
            return Sentence(OneOf(named), 0 if may_be_empty else 1, 8, between)
        if max(counts) > 1 and words and (len(set(counts)) > 1 or between == " "):
            is_prose = len(set(counts)) > 1 or all(word[0].isalpha() for word in words)
            if is_prose and not (set(counts) == {2} and len(full) > 1):
                least = 0 if may_be_empty else 1
                most = min(12, max(6, *counts))
                return Sentence(_like_one_of(words, clues), least, most, between)
    return _like_one_of(full, clues, may_be_empty)


def _roman_numerals() -> list[str]:
    """Most strings of their letters are no numeral at all."""
    forms = ["", "a", "aa", "aaa", "ab", "b", "ba", "baa", "baaa", "ac"]
    places = [
        [form.translate(str.maketrans("abc", letters)) for form in forms]
        for letters in ("CDM", "XLC", "IVX")
    ]
    return ["".join(digits) for digits in product(["", "M", "MM", "MMM"], *places)][1:]


def _like_one_of(texts: Sequence[str], clues: Clues, may_be_empty: bool = False) -> ValueShape:
    notable = clues.texts
    families: dict[str, list[str]] = {}
    for text in texts:
        families.setdefault(_outline(text), []).append(text)
    if not any(letter.isalnum() for text in texts for letter in text) or _are_jumbled(families):
        longest = min(20, max(8, *map(len, texts)))
        return Word(_alphabet(texts, notable), 0 if may_be_empty else 1, longest, notable)
    kinds: list[ValueShape] = []
    for family in families.values():
        columns = list(zip(*map(RUN.findall, family), strict=True))
        runs = [_run_like(column, clues, len(columns) > 1, texts) for column in columns]
        kinds += [runs[0] if len(runs) == 1 else Pattern(runs)] * len(family)
    return Mixture(kinds, may_be_empty)


def _outline(text: str) -> str:
    """
    >>> _outline("Ada, 12:30")
    'Aa, 9:9'
    """

    def kind(run: str) -> str:
        if run.isdecimal():
            return "9"
        if run.isalpha():
            cases = {"a": run.islower(), "A": run.isupper(), "Aa": run.istitle()}
            return next((name for name, holds in cases.items() if holds), "aA")
        return run

    return "".join(map(kind, RUN.findall(text)))


def _are_jumbled(families: dict[str, list[str]]) -> bool:
    """Letters and digits that follow no one pattern, as in passwords."""
    mixed = [one for one in families if "9" in one and "a" in one.lower() and one.isalnum()]
    return bool(mixed) and len(families) > 1


def _run_like(runs: Sequence[str], clues: Clues, is_part: bool, every: Sequence[str]) -> ValueShape:
    notable, lengths = clues.texts, [len(run) for run in runs]
    if not runs[0].isalnum() or (is_part and all(run in notable for run in runs)):
        return OneOf(runs)
    if runs[0].isdecimal() and is_part:
        numbers = list(map(int, runs))
        low = min(numbers) if min(numbers) >= 1000 else min(1, *numbers)
        named = [int(text) for text in notable if text.isdecimal()]
        width = lengths[0] if len(set(lengths)) == 1 else 1
        # An hour goes up to the 23 that the reference compares it with, though the example has 1.
        limits = [one for one in clues.limits() if type(one) is int]
        high = min((one for one in limits if one >= max(numbers)), default=max(numbers))
        return Digits(Number(low, high, notable=[*named, *limits]), width)
    is_capitalised = all(run.istitle() and len(run) > 1 for run in runs)
    alike = [
        run for text in every for run in RUN.findall(text) if _outline(run) == _outline(runs[0])
    ]
    alphabet = _alphabet([run.lower() for run in alike] if is_capitalised else alike, notable)
    is_fixed = len(set(lengths)) == 1 and (len(set(runs)) > 2 or (is_part and lengths[0] == 1))
    least, most = (lengths[0],) * 2 if is_fixed else (1, min(16, max(8, *lengths)))
    return Word(alphabet, least, most, notable, is_capitalised)


def _alphabet(texts: Sequence[str], notable: Sequence[str]) -> str:
    """The examples' own characters, with the rest of their kind unless they look like a code."""
    every = "".join(texts)
    found = set(every)
    for named in map(set, [*notable, "".join(text for text in notable if len(text) == 1)]):
        if len(found) > 1 and found <= named and len(named) <= 16:  # such as the Roman numerals
            return "".join(sorted(named))
    for digits in ("0123456789ABCDEF", "0123456789abcdef"):
        if found <= set(digits) and found & set(digits[:10]) and len(found & set(digits[10:])) > 1:
            return digits
    for kind in (string.ascii_lowercase, string.ascii_uppercase, string.digits):
        own = [letter for letter in every if letter in kind]
        is_a_code = len(own) >= 3 * FEW and len(set(own)) <= FEW
        if kind == string.digits:
            is_a_code = len(own) > 2 and set(own) <= set("01")
        elif kind == string.ascii_uppercase:
            is_a_code = len(own) > 2 and any(set(own) <= set(code) for code in ("ACGTU", "IVXLCDM"))
        if own and not is_a_code:
            found |= set(kind)
    return "".join(sorted(found))
