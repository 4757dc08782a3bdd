"""Inputs for the exercises about lists within lists. A bag is a list of items and of bags."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from wordgames.authoring import Args
from wordgames.solvers.bags import contents

from shared.coin_cases import US_COINS
from shared.word_cases import WORDS, is_word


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


WORD_BAGS: list[Args] = [
    ("ox",),
    ([],),
    ([[]],),
    (["ox"],),
    (["ox", "ox"],),
    ([["ox"], "hen"],),
    ([[], "ox"],),
    (["ox", ["hen", ["ant"]], ["bee"]],),
    (["a"],),
    ([["a"], "i"],),
]
