from random import Random
from string import ascii_lowercase

from wordgames import solvers
from wordgames.authoring import (
    Args,
    BaseCaseHint,
    Exercise,
    Mistake,
    Prediction,
    every_failure,
    practises,
)

from shared.word_cases import (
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
from starter import count_letter


def letter_and_table(random: Random, size: int) -> Args:
    letter = random.choice(ascii_lowercase[: 3 * size])
    return letter, some_table(random, letter)


def letter_and_word(random: Random, size: int) -> Args:
    word = "".join(some_words(random, size)[:2])
    return random.choice(word + "e"), word


def word_and_rack(random: Random, size: int) -> Args:
    words = some_words(random, size)
    return words[0], rack_near(random, words[:2])


EXERCISES = [
    Exercise(
        id="letter_score",
        kit=["letter_score", "letterScore", "word_score", "wordScore"],
        section="A smaller problem",
        reference=solvers.letter_score,
        cases=[*((letter, STANDARD) for letter in ascii_lowercase), ("q", [["q", 1000]])],
        generate=letter_and_table,
        valid=lambda letter, scores: len(letter) == 1 and covers(scores, letter),
        mistakes=table_mistakes(solvers.letter_score),
        notes=[practises("recursion")],
        hints=[
            "If the first pair is not the one you want, where must the letter be?",
            "The smaller problem is the same letter, in the table without its first pair.",
            "First gap: the value from the first pair. Second gap: letter_score on scores[1:].",
        ],
    ),
    Exercise(
        id="hip_hooray",
        cases=[(hips,) for hips in range(30)],
        generate=lambda random, size: (size,),
        valid=lambda hips: hips >= 0,
        notes=[practises("recursion")],
        mistakes=[
            Mistake(
                "missing-space",
                "The words are right, but they have run together. + joins strings with nothing "
                "between them. Which string could bring its own space?",
                lambda hips: "hip" * hips + "hooray",
            )
        ],
        hints=[
            BaseCaseHint("Which cheer is the shortest of all, and how many hips has it?"),
            "Suppose a friend gives you the cheer for one hip fewer. What do you put in front "
            "of it?",
            'For 0 hips, return "hooray". Otherwise return "hip " joined to the cheer for hips '
            "- 1.",
        ],
    ),
    Exercise(
        id="word_score",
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
        notes=[practises("recursion")],
        hints=[
            BaseCaseHint(
                "Which word is so short that you know its score without looking at the table?"
            ),
            'Suppose someone tells you the score of "uiz". How do you get the score of "quiz"?',
            "Return 0 for the empty word. Otherwise add the first letter's score to the score of "
            "the rest of the word.",
        ],
    ),
    Exercise(
        id="count_letter",
        section="The way back up",
        cases=[("a", ""), ("a", "banana")],
        generate=letter_and_word,
        valid=lambda letter, word: len(letter) == 1,
        mistakes=[
            Mistake(
                "stops-at-first",
                "Your function is content with the first match. "
                "When the first letter matches, who looks at the rest of the word?",
                count_letter,
                edits=[
                    "missing-term",
                    "wrong-return-value",
                    "missing-test",
                    "extra-line",
                    "returns-too-soon",
                ],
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
        notes=[practises("recursion")],
        hints=[
            BaseCaseHint(
                "Which word can be spelled from any rack? When can you say no at a glance?"
            ),
            "If the first letter is on the rack, spend that tile. What word and rack are left?",
            "Empty word: True. First letter not on the rack: False. Otherwise ask the same "
            "question of word[1:] and the rack without that letter.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-02-sum-of-map",
        "map gives the lengths 3 and 5, and sum adds them up.",
        [
            ([3, 5], "Those are what map gives. What does sum do with them?"),
            (4, "len counts letters. It does not read the words."),
            (2, "That is len of the whole list. map applies len to each item."),
        ],
    ),
    Prediction(
        "recall-02-table",
        'Places count from 0, so scores[1] is ["t", 5], and its item 0 is the letter.',
        [
            ("o", "Places count from 0. Which pair is scores[1]?"),
            (5, "The right pair. Which of its two items is at place 0?"),
            (2, "The left index is used first, and it picks the pair."),
        ],
    ),
    Prediction(
        "print-after",
        'Each call now waits for the one below it before it prints. So "Go!" comes first, '
        "and the call with n = 3 prints last.",
        [
            ([3, 2, 1], "countdown(3) cannot reach its print until countdown(2) has finished."),
            ([0, 1, 2], "The base case prints no number, and each other call prints its own n."),
            ([2, 1, 0], "The call below gets n - 1, but this call's own n does not change."),
        ],
    ),
    Prediction(
        "total-calls",
        "The calls are on [4, 1, 7], [1, 7], [7] and []. The base case is a call too.",
        [
            (3, "That is one for each number. What does total([7]) have to call?"),
            (12, "That is the result. Count how many times the function starts."),
            (1, "You make one call, but it makes another."),
        ],
    ),
    Prediction(
        "return-order",
        "The last call to start is the first to finish. Then come 7 + 0, 1 + 7 and 4 + 8.",
        [
            ([12, 8, 7, 0], "That is the order in which they start. The first call has to wait."),
            ([4, 5, 12], "A loop adds from the front. Here nothing is added until [] answers."),
            ([0, 4, 5, 12], "The call just above [] holds the last number, not the first."),
            ([7, 8, 12], "Nearly. The base case returns a value too."),
        ],
    ),
]
