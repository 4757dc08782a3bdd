from collections.abc import Iterator
from random import Random

from wordgames.authoring import (
    Args,
    BaseCaseHint,
    Exercise,
    Mistake,
    Prediction,
    within_limits,
)

from shared.word_cases import (
    ANIMALS,
    FRACTIONAL_PLACE,
    SHORT_WORDS,
    THOUSAND,
    is_in_order,
    is_word,
)


def high_is_included(words: list[str], word: str, low: int, high: int) -> list[int]:
    middle = (low + high) // 2
    return [low, middle - 1] if word < words[middle] else [middle + 1, high]


def is_search(words: list[str], word: str, low: int, high: int) -> bool:
    each_once = is_in_order(words) and len(set(words)) == len(words)
    return each_once and word != "" and is_word(word) and 0 <= low <= high <= len(words)


def is_unfinished(words: list[str], word: str, low: int, high: int) -> bool:
    return is_search(words, word, low, high) and low < high and words[(low + high) // 2] != word


def some_search(random: Random, size: int) -> Args:
    words = sorted(random.sample(SHORT_WORDS, random.randint(1, size)))
    word = random.choice(words if random.random() < 0.6 else SHORT_WORDS)
    low, high = sorted(random.sample(range(len(words) + 1), 2))
    return (words, word, low, high) if random.random() < 0.4 else (words, word, 0, len(words))


def some_unfinished_search(random: Random, size: int) -> Args:
    while not is_unfinished(*(search := some_search(random, size))):
        pass
    return search


def longer_searches(random: Random) -> Iterator[Args]:
    words = THOUSAND[:120:3]
    return ((words, word, 0, len(words)) for word in random.sample(THOUSAND[:120], 30))


SEARCHES: list[Args] = [
    *(
        (ANIMALS[:length], word, 0, length)
        for length in range(6)
        for word in ["a", *ANIMALS[:length], "bat", "zoo"]
    ),
    (["a"], "a", 0, 1),
    (["a"], "i", 0, 1),
    (["o"], "go", 0, 1),
    (["an", "no"], "ant", 0, 2),
    (["t", "tea", "vet"], "vets", 0, 3),
    (["a", "an"], "a", 0, 2),
    (["a", "of", "on"], "on", 0, 3),
]

SEARCHES_ONE_BY_ONE = Mistake(
    "searches-one-by-one",
    "Halving needs about ten looks. Each look at the middle should rule out half of what is left. "
    "Beware of in and index, which go through a list one word at a time.",
)
HALVES = within_limits(
    [(THOUSAND, THOUSAND[place], 0, 1000) for place in (130, 640, 870)],
    SEARCHES_ONE_BY_ONE,
    "1,000 words",
    comparisons=80,
)


def place_in_the_slice(words: list[str], word: str, low: int, high: int) -> int:
    words = words[low:high]
    if not words:
        return -1
    middle = len(words) // 2
    if words[middle] == word:
        return middle
    if word < words[middle]:
        return place_in_the_slice(words, word, 0, middle)
    return place_in_the_slice(words, word, middle + 1, len(words))


PLACE_IN_A_SLICE = Mistake(
    "place-in-a-slice",
    "Your function finds the word in a slice, and gives its place there. A slice counts from 0 "
    "again, so that is not its place in the whole list. Can you keep the list whole, and move "
    "only low and high?",
    place_in_the_slice,
)


EXERCISES = [
    Exercise(
        id="next_range",
        cases=[search for search in SEARCHES if is_unfinished(*search)],
        generate=some_unfinished_search,
        valid=is_unfinished,
        mistakes=[
            Mistake(
                "high-is-included",
                "The word just before the middle has been lost. A range stops short of high, so "
                "what should high be, to leave out the middle and nothing more?",
                high_is_included,
            )
        ],
        hints=[
            "If the word comes before the middle one, which end of the range moves?",
            "The middle has been ruled out. A range includes low and stops short of high, so the "
            "two sides leave it out in different ways.",
            "Before the middle: from low, stopping short of middle. After it: from the place just "
            "after middle, stopping short of high.",
        ],
    ),
    Exercise(
        id="find_word",
        cases=[
            *SEARCHES,
            (ANIMALS, "cat", 2, 2),
            (ANIMALS, "cat", 0, 2),
            (ANIMALS, "ant", 1, 5),
            (["n", "ne"], "n", 0, 2),
        ],
        generate=some_search,
        larger=longer_searches,
        valid=is_search,
        audit=HALVES,
        mistakes=[FRACTIONAL_PLACE, PLACE_IN_A_SLICE],
        hints=[
            BaseCaseHint(
                "There are two ways for a search to end. guesses had only one, since its secret"
                " was always there to be found."
            ),
            BaseCaseHint(
                "A range is empty when low has reached high. Test for that before you look at "
                "the middle, because an empty range has none."
            ),
            "Empty range: -1. The middle word is the one: its place. Otherwise unpack next_range "
            "into a new low and high, and return what find_word gives for those.",
        ],
    ),
    Exercise(
        id="place_for",
        cases=[*SEARCHES, (ANIMALS, "ant", 2, 4), (ANIMALS, "eel", 1, 3)],
        generate=some_search,
        larger=longer_searches,
        valid=is_search,
        audit=HALVES,
        mistakes=[FRACTIONAL_PLACE],
        hints=[
            BaseCaseHint(
                "When find_word fails, its range has shrunk to nothing. Where in the list is it"
                " then?"
            ),
            "You need not test for the word itself. Ask only whether the middle word comes "
            "before it.",
            "Empty range: return low. If the middle word comes before ours, go on from middle + 1. "
            "Otherwise go on with the range that stops short of middle.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-05b-memo",
        "Every call has a shorter list than the one before. A memo helps only when a subproblem "
        "comes up again.",
        [
            (3, "Those calls are each made once. A hit is a call that has been made before."),
            (4, "That is all the calls. Are any two of them the same?"),
        ],
    ),
    Prediction(
        "recall-05b-linear",
        "With linear growth, four times the input takes four times the work.",
        [
            (6, "That would be for twice as many words."),
            (48, "That grows faster than the input does. Linear work keeps in step with it."),
        ],
    ),
    Prediction(
        "twice-the-numbers",
        "The first guess halves 2,000 to 1,000, and we know that ten more are enough for that.",
        [
            (20, "That would be linear growth. How many numbers are left after the first guess?"),
            (10, "Ten guesses can tell only 1,023 numbers apart."),
        ],
    ),
    Prediction(
        "empty-range",
        "From 3, stopping short of 3, there is nothing. A range holds high - low places.",
        [(1, "A range stops short of high, just as a slice does. What is in words[3:3]?")],
    ),
]
