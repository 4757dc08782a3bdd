"""Scoring letters and words with a set of tiles."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from wordgames.measure.kit_answers import kit_answer
from wordgames.solvers.inputs import MAX_WORDS, as_word, as_words, items_of
from wordgames.solvers.words.tile_sets import ENGLISH, as_tiles
from wordgames.solvers.words.tile_sets import Scores as Scores
from wordgames.solvers.words.tiles import TileSet

SCRABBLE_SCORES = dict(ENGLISH)  # a copy: editing it changes no solver and no picture


class ScoredWord(NamedTuple):
    word: str
    score: int


class TopWords(NamedTuple):
    """The top score and every word that reaches it, in alphabetical order."""

    score: int
    words: list[str]


@kit_answer
def letter_score(letter: str, scores: Scores = None) -> int:
    """The value of one letter. `scores` is a tile set, a mapping or `[letter, value]` pairs.

    >>> letter_score("Q")
    10
    """
    tiles = as_tiles(scores)
    return tiles.score(tiles.one(letter))


@kit_answer
def word_score(word: str, scores: Scores = None) -> int:
    """The sum of the values of a word's letters.

    >>> word_score("spam")
    8
    >>> word_score("wow", [["o", 10], ["w", 42]])
    94
    >>> word_score("churro", "es")
    15
    """
    return as_tiles(scores).score(as_word(word))


@kit_answer
def words_with_score(words: Iterable[str], scores: Scores = None) -> list[ScoredWord]:
    """Each word with its score, in the order given.

    >>> words_with_score(["am", "a"])
    [ScoredWord(word='am', score=4), ScoredWord(word='a', score=1)]
    """
    tiles = as_tiles(scores)
    return [ScoredWord(word, tiles.score(word)) for word in as_words(words)]


@kit_answer
def top_scoring(word_lists: Iterable[Iterable[str]], scores: Scores = None) -> TopWords:
    """The top score in a list of lists of words, and every word that reaches it, each once.

    >>> top_scoring([["retinol", "tendril"], ["hordein", "inholder"], ["indole"]])
    TopWords(score=12, words=['inholder'])
    """
    tiles = as_tiles(scores)
    every_word = (
        word
        for words in items_of(word_lists, "The word lists", "[['am', 'at'], ['spam']]", MAX_WORDS)
        for word in items_of(words, "Each of the word lists", "['am', 'at']", MAX_WORDS)
    )
    spelling: dict[str, str] = {}
    for word in as_words(every_word):
        spelling.setdefault(tiles.lower(word), word)
    score, winners = top_words({word: tiles.score(word) for word in spelling}, tiles)
    return TopWords(score, [spelling[word] for word in winners])


def top_words(score_of: Mapping[str, int], tiles: TileSet) -> TopWords:
    top = max(score_of.values(), default=0)
    winners = (word for word, score in score_of.items() if score == top)
    return TopWords(top, sorted(winners, key=tiles.alphabetical))
