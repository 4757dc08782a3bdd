from dataclasses import replace
from functools import partial

from wordgames.authoring import Exercise, Mistake, Prediction, break_it, every_failure

from shared.coin_exercises import (
    CHANGE,
    COUNT_WAYS,
    GIVE_CHANGE,
    SMALL_CHANGE,
    SMALL_PAYMENT,
    memoized,
)
from shared.coin_mistakes import keyed_on_amount


def counting_moves(extra: int, steps: int) -> int:
    """The ways to climb, with `extra` added at every choice."""
    below, here = 1, 1
    for _ in range(steps - 1):
        below, here = here, extra + below + here
    return here


LIST_AS_KEY = Mistake(
    "list-as-key",
    "A key may not be a list, nor have a list inside it. What could stand for the coins?",
    signs=[every_failure(lambda t: "unhashable type: 'list'" in str(t.outcome.error))],
)


FAST_CHANGE = memoized(
    CHANGE,
    id="fast_change",
    section="A memo for change",
    mistakes=[LIST_AS_KEY, *CHANGE.mistakes],
    hints=[
        "What makes two calls of change the same problem?",
        "Make an empty dictionary in the outer function, and recurse in a helper inside it.",
        "In the helper: make a key of the amount and the coins as a tuple. If the memo lacks it, "
        "work the answer out and store it. Return what the memo holds.",
    ],
)


EXERCISES = [
    Exercise(
        id="fast_stairs",
        section="Write it down",
        cases=[(steps,) for steps in range(16)],
        generate=lambda random, size: (size,),
        valid=lambda steps: steps >= 0,
        workload=(60,),
        mistakes=[
            Mistake(
                "counts-the-moves",
                "fewest_boxes added 1 because it was counting boxes. Here we count whole climbs. "
                "Does adding a last move to a climb make it into two?",
                [partial(counting_moves, extra) for extra in (1, 2)],
            )
        ],
        hints=[
            "Before the last move onto step n, on which two steps could you be standing?",
            "The ways to climb n are the ways to climb n - 1, plus the ways to climb n - 2.",
            "The first gap calls `ways` twice and adds. The second gap reads the memo at n.",
        ],
    ),
    FAST_CHANGE,
    replace(
        FAST_CHANGE,
        id="cached_change",
        section="Where the memo lives",
        hints=[
            "In the trace, the first call answers with no help. Where did that answer come from?",
            "A default value is made once, when def runs. Both sets of coins share that one memo, "
            "and the key records only how many coins there are.",
            "Either put the coins themselves in the key, as a tuple, or start a new memo for each "
            "problem.",
        ],
    ),
    memoized(
        COUNT_WAYS,
        id="fast_count_ways",
        section="Let Python keep the memo",
        hints=[
            "Get a slow version right first. Which lines of fast_change are about the memo?",
            "A helper under @cache needs the coins as a tuple. A tuple is never equal to [], so "
            "test for no coins with len.",
            "In the helper: 1 for amount 0, and 0 for a dead end. Otherwise use it plus lose it. "
            "Both calls go to the helper.",
        ],
    ),
    break_it(
        "break_forgetful_change",
        "forgetful_change",
        keyed_on_amount,
        SMALL_CHANGE,
        example=(6, [2, 3, 1]),
        wanted=SMALL_PAYMENT,
        section="Write it down",
        hints=[
            "Can the same amount come up twice, with different coins left?",
            "An answer found with few coins left may be poor. You want it stored first, and read "
            "later by a call that has better coins.",
            "Try the coins 1, 2 and 3 in each of their orders, with each amount up to 10. "
            "A loop can compare the two functions for you.",
        ],
    ),
    memoized(
        GIVE_CHANGE,
        id="fast_give_change",
        section="Let Python keep the memo",
        hints=[
            "Does a memo care whether the answers in it are numbers or pairs?",
            "A stored pair is handed to every call that asks. If one of them appends to its list, "
            "what do the others get?",
            "Write give_change as a helper under @cache, with the coins as a tuple. Build each "
            "new handful with +.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-05-unpack",
        "count is 2 and handful is [5, 1], whose first item is 5.",
        [(3, "Places count from 0."), (4, "handful is the inner list, not the whole pair.")],
    ),
    Prediction(
        "recall-05-fewest",
        "Two 6s pay it. change tries losing the 10 as well as using it.",
        [(3, "That is what biggest first hands over. Is there a better handful?")],
    ),
    Prediction(
        "same-call-twice",
        "You get there by using two 1s and then losing the 1, or by losing the 1 and using a 2. "
        "Neither call knows of the other.",
        [
            (1, "There is a second route. How else can 2 of the 3 be paid?"),
            (3, "Only handfuls worth 2 lead there. How many of those are there?"),
            (0, "Try losing the 1 at once, and then using the 2."),
        ],
    ),
    Prediction(
        "memo-key",
        "Change either one and the answer can change. A key holds everything that the "
        "answer depends on.",
        [
            ("amount", "Do change(4, [1, 4]) and change(4, [3]) have the same answer?"),
            ("coins", "Do change(4, [1, 4]) and change(3, [1, 4]) have the same answer?"),
        ],
    ),
    Prediction(
        "outer-cache",
        "The cache sees only the outer call. Inside, change still calls plain change. "
        "Only asking the very same question again would be free.",
        [
            ("fewer", "Look at the name that change calls in its body. Is that the cached one?"),
            ("none", "The cache starts empty, so somebody has to do the work."),
        ],
    ),
]
