"""The solvers under their homework and contest names.

They return plain lists, so `==` holds against a handout that lists coins largest first.
"""

from collections.abc import Iterable

from wordgames import solvers
from wordgames.measure.kit_answers import kit_answer
from wordgames.solvers import change
from wordgames.solvers.words.tile_sets import ENGLISH, Scores

__all__ = [
    "Dictionary",
    "ScrabFortune",
    "bestWord",
    "change",
    "giveChange",
    "letterScore",
    "scoreList",
    "scrabbleScores",
    "wordScore",
    "wordsWithScore",
]

scrabbleScores = [[letter, value] for letter, value in ENGLISH.items()]
Dictionary = [
    "a", "am", "at", "apple", "bat", "bar", "babble", "can", "foo", "spam", "spammy", "zzyzva"
]  # fmt: skip
letterScore = solvers.letter_score
wordScore = solvers.word_score


@kit_answer
def giveChange(amount: int, coins: Iterable[int]) -> list[object]:
    """The fewest coins that sum to `amount`, and the coins.

    >>> giveChange(48, [1, 5, 10, 25, 50])
    [6, [25, 10, 10, 1, 1, 1]]
    """
    return list(solvers.give_change(amount, coins))


@kit_answer
def wordsWithScore(dct: Iterable[str], scores: Scores = None) -> list[list[object]]:
    """Each word with its score, in the order given.

    >>> wordsWithScore(Dictionary, scrabbleScores)[:2]
    [['a', 1], ['am', 4]]
    """
    return [list(pair) for pair in solvers.words_with_score(dct, scores)]


def scoreList(rack: Iterable[str]) -> list[list[object]]:
    """The words of `Dictionary` that the rack spells, in its order, each with its score.

    >>> scoreList(["a", "s", "m", "t", "p"])
    [['a', 1], ['am', 4], ['at', 2], ['spam', 8]]
    """
    tiles = ENGLISH.rack(rack)
    plays = (solvers.best_word(tiles, [word]) for word in Dictionary)
    return [list(play) for play in plays if play.word]


@kit_answer
def bestWord(rack: Iterable[str]) -> list[object]:
    """The top word of `Dictionary` that the rack spells, and its score.

    >>> bestWord(["a", "s", "m", "t", "p"])
    ['spam', 8]
    """
    return list(solvers.best_word(rack, Dictionary))


class ScrabFortune:
    """The contest's form of `fewest_letters`."""

    @kit_answer
    def getMin(self, pool: str, board: Iterable[str], threshold: int) -> str:
        """The fewest letters of `pool` that leave at most `threshold` letters hidden.

        >>> ScrabFortune().getMin("lllllo", ["hello", "world"], 6)
        'lo'
        """
        return solvers.fewest_letters(pool, board, threshold)
