"""Read a few words that have been typed into a widget."""

import re

from wordgames.show.widgets.parse_input import parse_letters, tidy


def split_words(typed: str) -> list[str]:
    return re.findall(r"[^\s,;\[\]]+", tidy(typed))


def parse_words(typed: str, most: int, longest: int) -> list[str]:
    """Words between commas or spaces. A pair of quotes is the empty word.

    >>> parse_words('Ox, "" hen', most=5, longest=9)
    ['ox', '', 'hen']
    """
    pieces = split_words(typed)
    if len(pieces) > most:
        raise ValueError(f"That is {len(pieces)} words: type {most} at most.")
    return [parse_letters(piece, "each word", longest) for piece in pieces]
