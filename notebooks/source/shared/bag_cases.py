"""Inputs for the exercises about lists within lists. A bag is a list of items and of bags."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from wordgames.checking.compare import Args
from wordgames.course.coin_cases import US_COINS
from wordgames.course.word_cases import WORDS, is_word


def contents(thing: Any) -> list[Any]:
    """Everything in a bag that is not itself a bag, in the order written."""
    if not isinstance(thing, list):
        return [thing]
    return [found for item in thing for found in contents(item)]


def depth(thing: Any) -> int:
    return 1 + max(map(depth, thing), default=0) if isinstance(thing, list) else 0


def holds_coins(thing: Any) -> bool:
    return all(type(coin) is int and coin > 0 for coin in contents(thing))


def holds_words(thing: Any) -> bool:
    return all(word and is_word(word) for word in contents(thing))


def a_coin(random: Random) -> int:
    return random.choice(US_COINS)


def a_word(random: Random) -> str:
    return random.choice(WORDS[2:40])


def some_bag(random: Random, levels: int, an_item: Callable[[Random], Any]) -> list[Any]:
    """A bag with bags inside it, so many levels deep at most. Some are empty."""
    return [
        some_bag(random, levels - 1, an_item)
        if levels > 1 and random.random() < 0.5
        else an_item(random)
        for _ in range(random.randint(0, 3))
    ]


def bag_of_coins(random: Random, size: int) -> Args:
    return (some_bag(random, 1 + size // 3, a_coin),)


def bag_of_words(random: Random, size: int) -> Args:
    return (some_bag(random, 1 + size // 3, a_word),)


def deep_bags(random: Random, an_item: Callable[[Random], Any]) -> Iterator[Args]:
    """Bags that are too deep for any loops that a person would write one inside another."""
    for levels in (5, 7, 12, 18):
        bag = [an_item(random)]
        for _ in range(levels - 1):
            bag = random.sample([bag, an_item(random)], 2)
        yield (bag,)
