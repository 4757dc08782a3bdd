from itertools import accumulate, groupby
from random import Random

from wordgames.authoring import Args, Exercise, Prediction, break_it, judged_by

from lesson import squeeze
from shared.word_cases import are_words, is_word, some_words


def score_sheet(random: Random, size: int) -> Args:
    return (list(accumulate(random.randint(0, 3 * size) for _ in range(random.randint(1, size)))),)


EXERCISES = [
    Exercise(
        id="last_letters",
        cases=[
            ([],),
            (["at"],),
            (["cat"],),
            (["a", "echo"],),
            (["echo", "is", "dark"],),
            (["noon", "noon"],),
        ],
        generate=lambda random, size: (some_words(random, size + 2),),
        valid=are_words,
        hints=[
            "Which two types does the TypeError name? Which two values on that line have them?",
            'A word cannot be more than 2, but its length can. And which places does "echo" have?',
            "Compare len(word) with 2. The last letter is at place len(word) - 1.",
        ],
    ),
    break_it(
        "break_squeeze",
        "squeeze",
        squeeze,
        judged_by(
            lambda word: "".join(letter for letter, _ in groupby(word)),
            valid=lambda word: is_word(word) and len(word) <= 3,
        ),
        example=("isi",),
        wanted="a string in lower case that squeeze gets wrong, shrunk to three letters",
        section="Make it small",
        hints=[
            'Try squeeze("missi") and squeeze("ssippi"). What should each of them give?',
            "Take out one letter at a time. Put it back if squeeze then gets the answer right.",
            "A letter must come back, after a different one. The string needs nothing else.",
        ],
    ),
    Exercise(
        id="best_turn",
        section="Look inside",
        cases=[([],), ([5],), ([1, 2, 3],), ([9, 9, 10],), ([12, 30, 35, 50, 58, 71, 80],)],
        generate=score_sheet,
        valid=lambda totals: [0, *totals] == sorted([0, *totals]),
        hints=[
            "Take totals off the end while the answer stays wrong. Then try smaller numbers.",
            "Try [1, 2, 3], and print total, before and points at the end of each turn. What "
            "should before be, when the next turn starts?",
            "A turn's points are its total less the total before it. So before must be given the "
            "total.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-01a-names",
        "kept and words are two names for one list, which now has three items.",
        [(2, "kept = words makes no copy. How many lists are there?")],
    ),
    Prediction(
        "recall-01a-map",
        "map gives the lengths 2, 4 and 3, and max picks the largest.",
        [
            ("quiz", "max never sees the words. What does map hand to it?"),
            (3, "map applies len to each word, and max picks the largest of the results."),
        ],
    ),
    Prediction(
        "where-the-fault-is",
        "For a short word, bonus reaches no return and gives None. It should return 0. There is "
        "nothing wrong with the line that the arrow points at.",
        [("turn_score", "That is where the arrow points. But where did the None come from?")],
    ),
    Prediction(
        "fewest-words",
        "It takes a long word, then a short one, and then one in between. Drop any of the three, "
        "and the answer is right.",
        [
            (4, "One of those four can go. Try leaving out each in turn."),
            (2, "Try it on two words, in both orders. Is it wrong?"),
            (1, "Try it on one word. Is it wrong?"),
        ],
    ),
]
