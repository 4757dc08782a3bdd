from functools import partial
from random import Random

from wordgames.authoring import Args, Exercise, Mistake, Prediction

from shared.coin_cases import CHOSEN
from shared.coin_exercises import about_paying, memoized


def change_calls(amount: int, coins: list[int], *, itself: int = 1, too_big: int = 1) -> int:
    """`itself` is what a call with a choice counts for, and `too_big` what one with none does."""
    calls = [1] * (amount + 1)
    for coin in reversed(coins):
        for total in range(1, amount + 1):
            calls[total] += itself + calls[total - coin] if coin <= total else too_big
    return calls[amount]


def some_counts(random: Random, size: int) -> Args:
    return (sorted(random.choices(range(1, 10 * size), k=random.randint(1, 2 + size // 2))),)


CHANGE_CALLS = about_paying(
    id="change_calls",
    kit=["trace"],
    reference=change_calls,
    cases=CHOSEN,
    mistakes=[
        Mistake(
            "forgets-its-own-call",
            "The calls under each branch are counted, but some call leaves itself out. Does "
            "every one of your returns count the call that it is in?",
            [partial(change_calls, itself=a, too_big=b) for a, b in [(0, 0), (0, 1), (1, 0)]],
        )
    ],
    hints=[
        "A base case makes no further call. How many calls is that, counting itself?",
        "Where there is a choice, change runs both branches before it compares them. How "
        "do their two counts combine?",
        "Either base case: 1. First coin too big: 1 plus the lose-it count. Otherwise 1 "
        "plus both counts.",
    ],
)


EXERCISES = [
    CHANGE_CALLS,
    Exercise(
        id="growth_factors",
        cases=[([1],), ([2, 3],), ([10, 20, 60],), ([4, 8, 6],)],
        generate=some_counts,
        valid=lambda counts: bool(counts) and min(counts) > 0,
        mistakes=[
            Mistake(
                "divides-by-the-first",
                "Every count is being compared with the very first. Which count should the third "
                "be divided by?",
                lambda counts: [count / counts[0] for count in counts[1:]],
            )
        ],
        hints=[
            "Three counts give two factors. How many does one count give?",
            "The first factor is counts[1] / counts[0]. Which shorter list gives all the others?",
            "One count: []. Otherwise put the first factor in a list, and join on the factors "
            "of counts[1:].",
        ],
    ),
    memoized(
        CHANGE_CALLS,
        id="fast_change_calls",
        hints=[
            "What does the count for a subproblem depend on? That is your key.",
            "Follow fast_change: a memo in the outer function, and your change_calls as "
            "the helper.",
            "In the helper: 1 for a base case. Otherwise, if the memo lacks the key, store "
            "the count. Return what the memo holds.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-05a-overwrite",
        "A key has only one value, so storing 4 under 3 replaces the 1.",
        [
            (3, "The fourth line stores something under a key that is already there."),
            (7, "Storing under an old key does not add to its value."),
            (8, "3 and 5 are the keys. What is stored under them?"),
        ],
    ),
    Prediction(
        "recall-05a-chain",
        "There is one call for each number, and one more for the empty list.",
        [(10, "That is one for each number. Is the base case a call?")],
    ),
    Prediction(
        "too-big-calls",
        "The 5 is too big, so the first call makes only change(2, []), which is a base case.",
        [
            (1, "The list is not empty yet, so the first call is not a base case."),
            (3, "The 5 is too big. Is there a use-it call?"),
        ],
    ),
    Prediction(
        "one-more-number",
        "The new number is used or lost, and each choice leaves the whole old problem to solve.",
        [
            (1, "The new first number makes two calls, and each is as big as the old problem."),
            (4, "Four times would take two more numbers."),
        ],
    ),
    Prediction(
        "fastest-part",
        "It is O(n²). In the millions, 50n is nothing beside 3n², and the 3 is there both before "
        "and after the doubling.",
        [
            (2, "That is what happens to 50n. Which part is the larger, when n is a million?"),
            (12, "The 3 is there before the doubling too, so it is no part of the factor."),
            (6, "n is multiplied by itself, and both of those are doubled."),
        ],
    ),
]
