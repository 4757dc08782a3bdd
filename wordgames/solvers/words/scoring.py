"""Scoring letters and words with a table of tile values."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from wordgames.phrases import brief
from wordgames.solvers.inputs import (
    MAX_LETTERS,
    MAX_WORDS,
    as_letter,
    as_word,
    as_words,
    fold,
    items_of,
    whole_number,
)

_TILES = {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
# The solvers use their own read-only table, so that editing the public one cannot upset them.
TILE_VALUES = MappingProxyType(
    dict(sorted((letter, value) for value, letters in _TILES.items() for letter in letters))
)
SCRABBLE_SCORES = dict(TILE_VALUES)

Scores = Mapping[str, int] | Iterable[Iterable[Any]] | None


class ScoredWord(NamedTuple):
    word: str
    score: int


class TopWords(NamedTuple):
    """The top score and every word that reaches it, in alphabetical order."""

    score: int
    words: list[str]


def letter_score(letter: str, scores: Scores = None) -> int:
    """The value of one letter. `scores` is a mapping or `[letter, value]` pairs.

    >>> letter_score("Q")
    10
    """
    return add_up(as_letter(letter), as_table(scores))


def word_score(word: str, scores: Scores = None) -> int:
    """The sum of the values of a word's letters.

    >>> word_score("spam")
    8
    >>> word_score("wow", [["o", 10], ["w", 42]])
    94
    """
    return add_up(as_word(word), as_table(scores))


def words_with_score(words: Iterable[str], scores: Scores = None) -> list[ScoredWord]:
    """Each word with its score, in the order given.

    >>> words_with_score(["am", "a"])
    [ScoredWord(word='am', score=4), ScoredWord(word='a', score=1)]
    """
    table = as_table(scores)
    return [ScoredWord(word, add_up(word, table)) for word in as_words(words)]


def top_scoring(word_lists: Iterable[Iterable[str]], scores: Scores = None) -> TopWords:
    """The top score in a list of lists of words, and every word that reaches it, each once.

    >>> top_scoring([["retinol", "tendril"], ["hordein", "inholder"], ["indole"]])
    TopWords(score=12, words=['inholder'])
    """
    table = as_table(scores)
    every_word = (
        word
        for words in items_of(word_lists, "The word lists", "[['am', 'at'], ['spam']]", MAX_WORDS)
        for word in items_of(words, "Each of the word lists", "['am', 'at']", MAX_WORDS)
    )
    spelling: dict[str, str] = {}
    for word in as_words(every_word):
        spelling.setdefault(fold(word), word)
    score, winners = top_words({word: add_up(word, table) for word in spelling})
    return TopWords(score, [spelling[word] for word in winners])


def top_words(score_of: Mapping[str, int]) -> TopWords:
    top = max(score_of.values(), default=0)
    return TopWords(top, sorted(word for word, score in score_of.items() if score == top))


def add_up(word: str, table: Mapping[str, int]) -> int:
    try:
        return sum(map(table.__getitem__, fold(word)))
    except KeyError as missing:
        where = f" in {brief(word)}" if len(word) > 1 else ""
        raise ValueError(
            f"{brief(missing.args[0])}{where} has no value: leave it out, or add it to the scores."
        ) from None


def as_table(scores: Any) -> Mapping[str, int]:
    if scores is None:
        return TILE_VALUES
    if hasattr(scores, "columns"):  # a DataFrame of letters and values
        scores = scores.itertuples(index=False)
    elif hasattr(scores, "items"):  # a mapping, or a Series indexed by letter
        scores = scores.items()
    table: dict[str, int] = {}
    for pair in items_of(scores, "The scores", "[['a', 1], ['b', 3]]", MAX_LETTERS):
        try:
            letter, value = pair
        except (TypeError, ValueError):
            raise TypeError(
                f"A score must be a pair such as ['a', 1], not {brief(pair)}."
            ) from None
        letter = as_letter(letter)
        value = whole_number(value, f"The value of {letter!r}")
        if table.setdefault(letter, value) != value:
            raise ValueError(
                f"The scores give {letter!r} both {table[letter]} and {value}: keep one of them."
            )
    return table
