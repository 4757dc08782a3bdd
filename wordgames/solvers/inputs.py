"""Turn what a caller passed into plain values, or say in one sentence what is wrong with it."""

import unicodedata
from collections.abc import Iterable, Iterator
from operator import index
from typing import Any

from wordgames.phrases import brief

MAX_COINS = 1_000
MAX_LETTERS = 10_000
MAX_WORDS = 2_000_000
MAX_TEXT = 30_000_000  # letters in all the words of one list


def fold(text: str, dotless: bool = False) -> str:
    """One spelling for capitals and small letters, and for both ways of storing an accent.

    In an alphabet with a dotless ı, its capital is I, and that of i is İ.
    """
    if dotless:
        text = unicodedata.normalize("NFC", text).replace("I", "ı").replace("İ", "i")
    return unicodedata.normalize("NFC", text.lower())


def whole_number(value: Any, name: str, least: int | None = None, advice: str = "") -> int:
    if (
        isinstance(value, bool)
        or not hasattr(type(value), "__index__")
        or getattr(value, "ndim", 0) > 0
    ):
        raise TypeError(f"{name} must be a whole number, not {brief(value)}{advice}.")
    number = index(value)
    if least is not None and number < least:
        raise ValueError(f"{name} must be {least} or more, not {brief(number)}{advice}.")
    return number


def items_of(values: Any, name: str, example: str, limit: int) -> Iterator[Any]:
    """The items of any iterable but text. An endless one is refused, not followed."""
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise TypeError(f"{name} must be a list such as {example}, not {brief(values)}.")
    if hasattr(values, "columns"):  # looping over a DataFrame would give its headings
        raise TypeError(f"{name} must be a list such as {example}, not a table: pass one column.")
    for count, item in enumerate(values):
        if count == limit:
            raise ValueError(f"{name} must hold at most {limit:,} items: pass a shorter list.")
        yield item


def as_amount(amount: object) -> int:
    return whole_number(amount, "The amount", 0, ": count in cents, such as 48")


def as_coins(coins: object) -> list[int]:
    """The different coins, largest first."""
    items = items_of(coins, "The coins", "[1, 5, 10]", MAX_COINS)
    advice = ": count in cents, such as 25 for a quarter"
    return sorted({whole_number(coin, "A coin", 1, advice) for coin in items}, reverse=True)


def as_word(word: object) -> str:
    if not isinstance(word, str):
        raise TypeError(f"A word must be a string such as 'spam', not {brief(word)}.")
    if len(word) > MAX_TEXT:
        raise ValueError(f"A word must hold at most {MAX_TEXT:,} letters, not {len(word):,}.")
    return str(word)


def as_words(words: object, name: str = "The words") -> list[str]:
    kept, letters = [], 0
    for word in items_of(words, name, "['spam', 'eggs']", MAX_WORDS):
        kept.append(as_word(word))
        letters += len(word)
        if letters > MAX_TEXT:
            raise ValueError(f"{name} must hold at most {MAX_TEXT:,} letters: pass fewer words.")
    return kept
