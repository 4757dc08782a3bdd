"""Revealing a hidden board with the fewest letters, in two greedy passes."""

from collections import Counter
from collections.abc import Iterable

from wordgames.solvers.inputs import as_letters, as_words, fold, whole_number


def fewest_letters(pool: Iterable[str], board: Iterable[str], threshold: int) -> str:
    """The fewest letters of `pool` that leave at most `threshold` letters of `board` hidden.

    Of several such strings, the alphabetically first; "IMPOSSIBLE" if there is none. The board
    is a list of words, or a phrase. Only its letters are hidden, not spaces or punctuation.

    >>> fewest_letters("abc", ["aabbccc"], 3)
    'ab'
    >>> fewest_letters("l", ["hello", "world"], 2)
    'IMPOSSIBLE'
    """
    in_pool = as_letters(pool, "The pool", str.isalpha, "use only letters")
    hidden = count_hidden(board)
    to_reveal = hidden.total() - whole_number(threshold, "The threshold", 0)
    reveals = {letter: count for letter, count in hidden.items() if letter in in_pool}
    if sum(reveals.values()) < to_reveal:
        return "IMPOSSIBLE"
    return first_letters(reveals, to_reveal, picks_needed(reveals, to_reveal))


def picks_needed(reveals: dict[str, int], to_reveal: int) -> int:
    """The first pass finds how many: no letters reveal more than the most frequent ones."""
    counts = sorted(reveals.values())
    picks = 0
    while to_reveal > 0:
        to_reveal -= counts.pop()
        picks += 1
    return picks


def first_letters(reveals: dict[str, int], to_reveal: int, picks: int) -> str:
    """The second pass finds which: from a to z, take a letter if later ones can still finish."""
    chosen = ""
    later = sorted(reveals.values(), reverse=True)
    for letter, count in sorted(reveals.items()):
        later.remove(count)
        if picks and count + sum(later[: picks - 1]) >= to_reveal:
            chosen += letter
            to_reveal -= count
            picks -= 1
    return chosen


def count_hidden(board: object) -> Counter[str]:
    words = as_words([board] if isinstance(board, str) else board, "The board")
    return Counter(filter(str.isalpha, fold(" ".join(words))))
