"""Inputs and mistakes for the exercises that choose a word to play."""

from dataclasses import replace
from random import Random

from wordgames import word_score
from wordgames.authoring import Args, Function, Mistake, both, every_failure, some_failure

from shared.word_cases import (
    WORDS,
    are_words,
    can_spell,
    has_each_letter,
    is_rack,
    rack_near,
    some_words,
)


def rack_and_words(random: Random, size: int) -> Args:
    words = some_words(random, size)
    rack = rack_near(random, words[:2])
    near = [word for word in WORDS if has_each_letter(word, rack) and word not in words]
    words += random.sample(near, min(len(near), size // 2))
    return rack, random.sample(words, len(words))


def is_rack_and_words(rack: list[str], words: list[str]) -> bool:
    return is_rack(rack) and are_words(words)


def spellable(rack: list[str], words: list[str]) -> list[str]:
    return [word for word in words if can_spell(word, rack)]


def longer_but_poorer(word: str, best: str) -> bool:
    return len(word) > len(best) and word_score(word) < word_score(best)


LONGEST_NOT_BEST = Mistake(
    "longest-not-best",
    "Your function prefers the longest word, but a short word with a rare letter can be "
    "worth more. What are you comparing, when you decide which word wins?",
    reteach=("07_best_word", "Short can beat long"),
)


def longest_not_best(is_longest: Function, scores_less: Function) -> Mistake:
    sign = both(every_failure(is_longest), some_failure(scores_less))
    return replace(LONGEST_NOT_BEST, signs=[sign])
