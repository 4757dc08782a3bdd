from collections import Counter
from functools import partial
from random import Random
from string import ascii_lowercase

from wordgames import solvers
from wordgames.checking.compare import Args
from wordgames.checking.exercise import Exercise, Mistake, Prediction
from wordgames.checking.mistake_patterns import every_failure
from wordgames.course.coin_cases import amount_and_purse, is_payment
from wordgames.course.word_cases import (
    LONG_WORDS,
    STANDARD,
    can_spell,
    covers,
    has_each_letter,
    is_rack,
    is_word,
    long_words_and_racks,
    rack_near,
    some_table,
    some_words,
    table_mistakes,
    tile_reused,
    word_and_table,
)

LESSON = "02_thinking_recursively"


def letter_and_table(random: Random, size: int) -> Args:
    letter = random.choice(ascii_lowercase[: 3 * size])
    return letter, some_table(random, letter)


def letter_and_word(random: Random, size: int) -> Args:
    word = "".join(some_words(random, size)[:2])
    return random.choice(word + "e"), word


def word_and_rack(random: Random, size: int) -> Args:
    words = some_words(random, size)
    return words[0], rack_near(random, words[:2])


def count_letter(letter: str, word: str) -> int:
    """The broken version that the bug hunt begins with."""
    if word == "":
        return 0
    if word[0] == letter:
        return 1
    return count_letter(letter, word[1:])


def count_subsets(target: int, numbers: list[int]) -> int:
    totals = Counter([0])
    for number in numbers:
        totals += Counter({total + number: ways for total, ways in totals.items()})
    return totals[target]


def subset_sum(target: int, numbers: list[int]) -> bool:
    return count_subsets(target, numbers) > 0


about_subsets = partial(Exercise, generate=amount_and_purse, valid=is_payment)
SMALL_SUBSETS = [(0, []), (1, []), (0, [1]), (2, [1]), (1, [1, 1]), (1, [2, 1]), (3, [1, 4, 2])]

SET = [
    Exercise(
        id="letter_score",
        aliases=["letterScore"],
        kit=["letter_score", "letterScore", "word_score", "wordScore"],
        section="A smaller problem",
        reference=solvers.letter_score,
        cases=[*((letter, STANDARD) for letter in ascii_lowercase), ("q", [["q", 1000]])],
        generate=letter_and_table,
        valid=lambda letter, scores: len(letter) == 1 and covers(scores, letter),
        mistakes=table_mistakes(solvers.letter_score),
        style="recursion",
        hints=[
            "If the first pair is not the one you want, where must the letter be?",
            "The smaller problem is the same letter, in the table without its first pair.",
            "First gap: the value from the first pair. Second gap: letter_score on scores[1:].",
        ],
    ),
    Exercise(
        id="word_score",
        aliases=["wordScore"],
        kit=["word_score", "wordScore", "words_with_score", "wordsWithScore"],
        section="The way back up",
        reference=solvers.word_score,
        cases=[
            *((word, STANDARD) for word in ["", ascii_lowercase, *LONG_WORDS]),
            ("wow", [["o", 10], ["w", 42]]),
            ("qq", [["q", 1000]]),
        ],
        generate=word_and_table,
        valid=lambda word, scores: is_word(word) and covers(scores, word),
        mistakes=table_mistakes(solvers.word_score),
        style="recursion",
        hints=[
            "Which word is so short that you know its score without looking at the table?",
            'Suppose someone tells you the score of "uiz". How do you get the score of "quiz"?',
            "Return 0 for the empty word. Otherwise add the first letter's score to the score of "
            "the rest of the word.",
        ],
    ),
    Exercise(
        id="count_letter",
        section="The way back up",
        reference=lambda letter, word: word.count(letter),
        cases=[("a", ""), ("a", "banana")],
        generate=letter_and_word,
        valid=lambda letter, word: len(letter) == 1,
        starter=count_letter,
        mistakes=[
            Mistake(
                "stops-at-first",
                "Your function is content with the first match. "
                "When the first letter matches, who looks at the rest of the word?",
                count_letter,
            )
        ],
        hints=[
            "In the trace, which call is the first to go wrong? Which return did it use?",
            "That call found one match and made no further call. What might the rest still hold?",
            "On a match, return 1 plus the count for the rest of the word.",
        ],
    ),
    Exercise(
        id="can_spell",
        kit=["playable_words", "best_word"],
        section="Spelling from a rack",
        reference=can_spell,
        cases=[
            ("", []),
            ("", ["a"]),
            ("a", []),
            ("foo", [*"fo"]),
            ("tattoo", [*"ttaooe"]),
            ("tattoo", [*"ootatt"]),
            ("absolute", [*"etulosba"]),
            ("absolute", [*"xtulosba"]),
            ("at", [*"etulosba"]),
        ],
        generate=word_and_rack,
        larger=long_words_and_racks,
        valid=lambda word, rack: is_word(word) and is_rack(rack),
        mistakes=[
            tile_reused(
                signs=[every_failure(lambda t: t.got == has_each_letter(*t.args) != t.expected)]
            )
        ],
        style="recursion",
        hints=[
            "Which word can be spelled from any rack? When can you say no at a glance?",
            "If the first letter is on the rack, spend that tile. What word and rack are left?",
            "Empty word: True. First letter not on the rack: False. Otherwise ask the same "
            "question of word[1:] and the rack without that letter.",
        ],
    ),
    about_subsets(
        id="count_subsets",
        section="Use it or lose it",
        reference=count_subsets,
        cases=SMALL_SUBSETS,
        mistakes=[
            Mistake(
                "stops-at-first",
                "Your function finds out whether there is a way, but not how many. If use-it "
                "finds two ways and lose-it finds three, how many are there in all?",
                subset_sum,
            ),
        ],
        hints=[
            "Every subset either holds the first number or does not. Can one be in both groups?",
            "The base cases now give counts. How many ways are there to make 0? And at a dead end?",
            "Follow subset_sum, with 1 for True, 0 for False, and + in place of `or`.",
        ],
    ),
]

WALKED_THROUGH = [
    about_subsets(
        id="subset_sum",
        section="Use it or lose it",
        reference=subset_sum,
        cases=SMALL_SUBSETS,
        hints=[
            "What are the two things that you can do with the first number?",
            "If you use it, the target shrinks. Either way, the list loses its first number.",
            "Target 0: True. No numbers left: False. Otherwise: use it `or` lose it.",
        ],
    )
]

PREDICTIONS = [
    Prediction(
        "total-calls",
        4,
        "The calls are on [4, 1, 7], [1, 7], [7] and []. The base case is a call too.",
        [
            (3, "That is one for each number. What does total([7]) have to call?"),
            (12, "That is the result. Count how many times the function starts."),
            (1, "You make one call, but it makes another."),
        ],
    ),
    Prediction(
        "return-order",
        [0, 7, 8, 12],
        "The last call to start is the first to finish. Then come 7 + 0, 1 + 7 and 4 + 8.",
        [
            ([12, 8, 7, 0], "That is the order in which they start. The first call has to wait."),
            ([4, 5, 12], "A loop adds from the front. Here nothing is added until [] answers."),
            ([0, 4, 5, 12], "The call just above [] holds the last number, not the first."),
            ([7, 8, 12], "Nearly. The base case returns a value too."),
        ],
    ),
    Prediction(
        "subset-calls",
        7,
        "The first call makes two, (1, [3]) and (3, [3]), and each of those makes two more.",
        [
            (3, "Those are the first call and its two choices. Each still has the 3 to decide on."),
            (4, "Those are the four endings. The calls above them count too."),
            (6, "Close. lose_it is worked out even when use_it is True."),
        ],
    ),
]
