"""Revealing a hidden board with the fewest letters, in two greedy passes."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from wordgames.measure.kit_answers import kit_answer
from wordgames.phrases import brief
from wordgames.solvers.inputs import as_words, fold, whole_number
from wordgames.solvers.words.tile_sets import ENGLISH, Scores, as_tiles


@kit_answer
def fewest_letters(
    pool: Iterable[str], board: Iterable[str], threshold: int, scores: Scores = None
) -> str:
    """The fewest letters of `pool` that leave at most `threshold` letters of `board` hidden.

    Of several such strings, the alphabetically first; "IMPOSSIBLE" if there is none. The board
    is a list of words, or a phrase. Only its letters are hidden, not spaces or punctuation.
    Given a tile set as `scores`, what is hidden and chosen is its tiles.

    >>> fewest_letters("abc", ["aabbccc"], 3)
    'ab'
    >>> fewest_letters("l", ["hello", "world"], 2)
    'IMPOSSIBLE'
    """
    words = as_words([board] if isinstance(board, str) else board, "The board")
    if scores is None:
        in_pool = sorted(set(as_pool(pool)))
        hidden = Counter(filter(str.isalpha, fold(" ".join(words))))
    else:
        tiles = as_tiles(scores)
        in_pool = sorted(set(tiles.rack(pool, "The pool", blanks=False)), key=tiles.alphabetical)
        runs = groupby(tiles.fold(" ".join(words)), str.isalpha)
        hidden = Counter(t for is_word, run in runs if is_word for t in tiles.split("".join(run)))
    picks = fewest_picks(in_pool, hidden, whole_number(threshold, "The threshold", 0))
    return "IMPOSSIBLE" if picks is None else "".join(picks)


def fewest_picks(pool: list[str], hidden: Counter[str], threshold: int) -> list[str] | None:
    """The answer as a list, or None. The pool is in alphabetical order, without repeats."""
    to_reveal = hidden.total() - threshold
    reveals = {letter: hidden[letter] for letter in pool if hidden[letter]}
    if sum(reveals.values()) < to_reveal:
        return None
    return first_letters(reveals, to_reveal, picks_needed(reveals, to_reveal))


def picks_needed(reveals: dict[str, int], to_reveal: int) -> int:
    """The first pass finds how many: no letters reveal more than the most frequent ones."""
    counts = sorted(reveals.values())
    picks = 0
    while to_reveal > 0:
        to_reveal -= counts.pop()
        picks += 1
    return picks


def first_letters(reveals: dict[str, int], to_reveal: int, picks: int) -> list[str]:
    """The second pass finds which: from a to z, take a letter if later ones can still finish."""
    chosen = []
    later = sorted(reveals.values(), reverse=True)
    for letter, count in reveals.items():
        later.remove(count)
        if picks and count + sum(later[: picks - 1]) >= to_reveal:
            chosen.append(letter)
            to_reveal -= count
            picks -= 1
    return chosen


def as_pool(pool: object) -> list[str]:
    """Letters of any alphabet."""
    letters = ENGLISH.read(pool, "The pool")
    for letter in letters:
        if not letter.isalpha():
            raise ValueError(f"The pool cannot hold {brief(letter)}: use only letters.")
    return letters
