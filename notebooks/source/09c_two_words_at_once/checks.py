from functools import cache
from typing import Any

from wordgames.authoring import Args, Mistake, Prediction, shaped

from shared.word_cases import about_two_words


def longest_common(first: str, second: str) -> str:
    @cache
    def best(first: str, second: str) -> str:
        if not first or not second:
            return ""
        if first[0] == second[0]:
            return first[0] + best(first[1:], second[1:])
        return max(best(first[1:], second), best(first, second[1:]), key=len)

    return best(first, second)


def is_longest_common(args: Args, got: Any, expected: Any) -> bool:
    return len(got) == len(expected) and all(longest_common(got, word) == got for word in args)


EXERCISES = [
    about_two_words(
        id="can_show",
        cases=[
            ("", ""),
            ("a", ""),
            ("", "a"),
            ("aa", "a"),
            ("a", "ta"),
            ("cat", "chart"),
            ("tar", "chart"),
        ],
        hints=[
            "Each gap is a call of can_show. Which row of the table goes with which gap?",
            "The sign loses its first letter either way. When does the word lose its own?",
            "On a match, go on with word[1:] and sign[1:]. Otherwise keep the whole word, and go "
            "on with sign[1:].",
        ],
    ),
    about_two_words(
        id="longest_common",
        reference=longest_common,
        cases=[("", ""), ("a", ""), ("", "a"), ("stone", "tones"), ("least", "stale")],
        accept=shaped(is_longest_common),
        mistakes=[
            Mistake(
                "compares-alphabetically",
                "That is a common subsequence, but not the longest. Given two strings, max and > "
                "go by the alphabet. How can you make them go by length?",
                edits=["wrong-measure"],
            )
        ],
        hints=[
            "Look at the two first letters. What can you do if they are the same? And if not?",
            "If they differ, at least one of them is not in the answer. You cannot tell which, so "
            "try losing each.",
            'Either word empty: "". Same first letter: that letter, plus the answer for both '
            "rests. Otherwise the longer of two answers, each without one word's first letter.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-09c-key",
        "With key=len, min compares the lengths, and returns the word itself.",
        [
            ("apple", "That comes first in the alphabet. What does key tell min to compare?"),
            (3, "min compares the lengths, but it returns one of the things that it was given."),
        ],
    ),
    Prediction(
        "recall-09c-rest",
        'The rest of a one-letter word is "", the empty string.',
        [(1, "The slice leaves out the first letter. What is left?")],
    ),
    Prediction(
        "after-the-c",
        'The c serves "closed" alone. All of "open" is still to be shown.',
        [
            (("pen", "losed"), 'We have put up only a c. Has any letter of "open" been served?'),
            (("pen", "closed"), "That is what the other choice leaves, putting up the o."),
        ],
    ),
    Prediction(
        "pairs-of-endings",
        'Any of the 5 endings of "open" may go with any of the 7 endings of "closed".',
        [
            (24, "The empty string is an ending too."),
            (30, 'How many endings has "closed", with the whole word and the empty string?'),
            (12, "Each ending of one word can go with each ending of the other."),
        ],
    ),
    Prediction(
        "common-length",
        'Both hold p, a, n and t in that order: "planet" skips l and e, and "paint" skips i.',
        [
            (1, "The letters need not be next to each other."),
            (3, "There is a longer one. Start from the p, and go on to the very end."),
            (5, 'There is no i in "planet".'),
        ],
    ),
]
