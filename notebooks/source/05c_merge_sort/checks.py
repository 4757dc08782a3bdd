from random import Random

from wordgames.authoring import (
    BaseCaseHint,
    Exercise,
    Mistake,
    Prediction,
    by_hand,
    every_failure,
    within_limits,
)

from shared.word_cases import (
    ANIMALS,
    FRACTIONAL_PLACE,
    SHORT_WORDS,
    THOUSAND,
    WORDS,
    are_words,
    is_in_order,
)


def some_pile(random: Random, size: int) -> list[str]:
    return random.choices(SHORT_WORDS[: 4 * size], k=random.randint(0, size))


LOSES_REPEATS = Mistake(
    "loses-repeats",
    "A word that comes twice has lost a copy. When the two words that you compare are equal, "
    "what happens to each of them?",
    signs=[every_failure(lambda t: set(t.got) == set(t.expected) and len(t.got) < len(t.expected))],
)

EXERCISES = [
    Exercise(
        id="merge_words",
        cases=[
            ([], []),
            (["ant"], []),
            ([], ["ant"]),
            (["ant"], ["ant"]),
            (["ant", "bee"], ["cat", "dog"]),
            (["cat", "dog"], ["ant", "bee"]),
            (["ant", "dog"], ["bee", "cat"]),
        ],
        generate=lambda random, size: tuple(sorted(some_pile(random, size)) for _ in range(2)),
        valid=lambda left, right: is_in_order(left) and is_in_order(right),
        audit=by_hand(
            within_limits(
                [(THOUSAND[:160:2], THOUSAND[1:160:2])],
                Mistake(
                    "merges-slowly",
                    "One comparison for each word is enough. Both lists are in order already, so "
                    "which are the only two words that could come first?",
                ),
                "two lists of 80 words",
                comparisons=700,
            ),
            example=(["ant"], ["bee"]),
        ),
        mistakes=[
            LOSES_REPEATS,
            Mistake(
                "drops-the-leftovers",
                "The words at the end are missing. When one list runs out, what should become "
                "of those that are still in the other?",
                signs=[every_failure(lambda t: t.got == t.expected[: len(t.got)])],
            ),
        ],
        hints=[
            BaseCaseHint("If one list is empty, is there anything left to do to the other?"),
            "The first word of the answer is left[0] or right[0]. Take the earlier one. "
            "Which two lists are then still to be merged?",
            "Either list empty: return the other. If left[0] comes first, return [left[0]] plus "
            "the merge of left[1:] with all of right. Otherwise do the same the other way round.",
        ],
    ),
    Exercise(
        id="sort_words",
        cases=[([],), (["ant"],), (["bee", "ant"],), (["ant", "ant"],), (ANIMALS[::-1],)],
        generate=lambda random, size: (some_pile(random, size),),
        larger=lambda random: [(random.sample(WORDS, length),) for length in (17, 32, 45)],
        valid=are_words,
        audit=by_hand(
            within_limits(
                [([THOUSAND[place * 617 % 1000] for place in range(250)],)],
                Mistake(
                    "sorts-slowly",
                    "Merge sort needs fewer than 2,000. Are your two parts about the same size, "
                    "and is each of them sorted by splitting it again?",
                ),
                "250 words",
                comparisons=7_000,
            ),
            example=(["bee", "ant"],),
        ),
        mistakes=[FRACTIONAL_PLACE, LOSES_REPEATS],
        hints=[
            BaseCaseHint(
                "Which lists are in order already, whatever is in them? There are two lengths."
            ),
            "words[:middle] and words[middle:] are the two halves. merge_words needs each of "
            "them in order. Which function could see to that?",
            "One word or none: return the list. Otherwise find the middle, call sort_words on each "
            "half, and return the merge of the two answers.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-05c-halvings",
        "It goes 16, 8, 4, 2, 1. So the logarithm of 32 is 5.",
        [
            (16, "That is what the first halving leaves. Carry on, and count the halvings."),
            (6, "Count the steps from one number to the next, and not the numbers."),
        ],
    ),
    Prediction(
        "recall-05c-quadratic",
        "Three times the words take 3 × 3 times the work.",
        [
            (6, "That would be linear growth."),
            (8, "That would be for twice as many words."),
        ],
    ),
    Prediction(
        "merge-comparisons",
        "ant against bee, dog against bee, and dog against cat. Then the right list is empty, so "
        "dog and eel follow with no comparing.",
        [
            (6, "That compares every word with every other. We compare only the front two."),
            (4, "Once a list has run out, there is nothing to compare with."),
            (5, "Once a list has run out, there is nothing to compare with."),
        ],
    ),
]
