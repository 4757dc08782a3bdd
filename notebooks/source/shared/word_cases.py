"""Inputs for the exercises about words, and the known mistakes that they share."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import product
from random import Random
from string import ascii_lowercase
from typing import Any

from wordgames import SCRABBLE_SCORES
from wordgames.authoring import (
    Args,
    Exercise,
    Function,
    Mistake,
    Sign,
    every_failure,
    fails_only_when,
    some_failure,
)

Table = list[list[Any]]

# Short words with every letter among them, and plenty of anagrams, ties and doubled letters.
WORDS = """a am an at ax be do go hi in it no of on ox to up we act add ant bat bee cat dad dog eel
egg foo god jam key net not one tab tan tea ten the toe ton too vet zoo east eats jazz keen lane
lean moon noon note quiz seat teen test tone tree wavy apple least onion queen stale stone
deeds seeds tattoo retain listen""".split()  # noqa: SIM905

# Every length from 6 letters to 16, and some with many copies of one letter.
LONG_WORDS = """wizard jukebox pizzazz absolute vexations assessment quizzically bookkeepings
mathematician characteristic acknowledgments misunderstanding""".split()  # noqa: SIM905

STANDARD: Table = [[letter, SCRABBLE_SCORES[letter]] for letter in ascii_lowercase]


def is_word(word: str) -> bool:
    return isinstance(word, str) and len(word) <= 50 and set(word) <= set(ascii_lowercase)


def are_words(words: list[str]) -> bool:
    return isinstance(words, list | tuple) and all(word and is_word(word) for word in words)


def is_rack(rack: list[str]) -> bool:
    return are_words(rack) and all(len(tile) == 1 for tile in rack)


def covers(scores: Table, text: Iterable[str]) -> bool:
    """Does the table give each letter of the text, or of the words, one value?"""
    values = dict(scores)
    return len(values) == len(scores) and is_rack([*values]) and set("".join(text)) <= set(values)


def some_words(random: Random, size: int) -> list[str]:
    short_enough = [word for word in WORDS if len(word) <= 2 + size // 2]
    return random.sample(short_enough, random.randint(1, 1 + size // 2))


def some_table(random: Random, text: Iterable[str]) -> Table:
    """The real values or made-up ones, for all letters or only some, in order or not."""
    letters = ascii_lowercase if random.random() < 0.6 else sorted({*"".join(text), "e"})
    real = random.random() < 0.5
    table = [[one, SCRABBLE_SCORES[one] if real else random.randint(0, 42)] for one in letters]
    return random.choice([table, table[::-1], random.sample(table, len(table))])


def word_and_table(random: Random, size: int) -> Args:
    word = some_words(random, size)[0]
    return word, some_table(random, word)


def words_and_table(random: Random, size: int) -> Args:
    words = some_words(random, size)
    words += words[:1] * (random.random() < 0.2)
    return words, some_table(random, words)


def rack_near(random: Random, words: list[str]) -> list[str]:
    """Tiles that spell some of the words, or just fail to."""
    tiles: Counter[str] = Counter()
    for word in words:
        tiles |= Counter(word if random.random() < 0.6 else sorted(set(word)))
    rack = [*tiles.elements()][:7] + random.choices("aeinot", k=random.randint(0, 1))
    return random.sample(rack, len(rack) - (random.random() < 0.25))


def long_words_and_racks(random: Random) -> Iterator[tuple[str, list[str]]]:
    """Each long word with its own tiles, and then with one of them swapped for a stranger."""
    for word in LONG_WORDS:
        rack = random.sample(word, len(word))
        yield word, rack
        yield word, [*rack[1:], min(set(ascii_lowercase) - set(word))]


def can_spell(word: str, rack: Iterable[str]) -> bool:
    return not Counter(word) - Counter(rack)


def has_each_letter(word: str, rack: Iterable[str]) -> bool:
    return set(word) <= set(rack)


def tile_reused(*wrong: Function, signs: Sequence[Sign] = ()) -> Mistake:
    return Mistake(
        "tile-reused",
        "Your function finds each letter somewhere on the rack, but lets one tile be spent "
        "twice. Once a tile is in the word, what should the rack look like for the rest?",
        wrong,
        signs=signs,
        reteach=("02_thinking_recursively", "Spelling from a rack"),
    )


def _is_lazy(value: Any) -> bool:
    inside = value if isinstance(value, list | tuple) else []
    return hasattr(value, "__next__") or any(map(_is_lazy, inside))


LAZY_MAP = Mistake(
    "lazy-map",
    "map does no work until something asks for its results, and what you returned is still "
    "waiting to be asked. What would make it produce them all?",
    signs=[some_failure(lambda trial: _is_lazy(trial.got))],
    reteach=("01_scoring_with_map", "map is lazy"),
)


def table_mistakes(reference: Function) -> list[Mistake]:
    """For a function whose last argument is the score table."""

    def has_other_values(*args: Any) -> bool:
        return any(SCRABBLE_SCORES[letter] != value for letter, value in args[-1])

    def by_place(arrange: Function) -> Function:
        def wrong(*args: Any) -> Any:
            used = set("".join(args[-2]))
            values = {one: arrange(args[-1])[ascii_lowercase.index(one)][1] for one in used}
            return reference(*args[:-1], values or args[-1])

        return wrong

    return [
        LAZY_MAP,
        Mistake(
            "ignores-scores",
            "These answers use the English tile values, whatever table is passed in. "
            "Where does your function get its values from, and where does it use `scores`?",
            lambda *args: reference(*args[:-1], STANDARD),
            signs=[fails_only_when(has_other_values)],
            reteach=("01_scoring_with_map", "Tiles and their values"),
        ),
        Mistake(
            "assumes-table-order",
            "Your function finds a letter by its place in the alphabet, but a table may list any "
            "letters in any order. How could you recognise the right pair when you reach it?",
            [by_place(list), by_place(sorted)],
            signs=[fails_only_when(lambda *args: args[-1] != sorted(args[-1]))],
            reteach=("01_scoring_with_map", "Tiles and their values"),
        ),
    ]


# Made-up words in alphabetical order, for inputs on which the slow way shows.
THOUSAND = ["".join(letters) for letters in product("abcdefghij", repeat=3)]


SHORT_WORDS = [word for word in WORDS if len(word) <= 3]


ANIMALS = ["ant", "bee", "cat", "dog", "eel"]


def is_in_order(words: list[str]) -> bool:
    return are_words(words) and words == sorted(words)


def _uses_a_fraction(error: str) -> bool:
    return "not float" in error or error.startswith("slice indices must be integers")


FRACTIONAL_PLACE = Mistake(
    "fractional-place",
    "A place in a list must be a whole number, but / always gives a fraction: even 4 / 2 is 2.0. "
    "Which kind of division rounds down?",
    signs=[every_failure(lambda t: _uses_a_fraction(str(t.outcome.error)))],
)


def two_strings(random: Random, size: int) -> Args:
    lengths = [random.randint(size // 3, 2 + size // 2) for _ in range(2)]
    return tuple("".join(random.choices("aent", k=length)) for length in lengths)


about_two_words = partial(Exercise, generate=two_strings, valid=lambda *two: is_word("".join(two)))
