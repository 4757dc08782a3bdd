from dataclasses import replace
from math import inf
from random import Random
from typing import Any

from wordgames.authoring import Args, Exercise, Mistake, Prediction, same, shaped

from shared.coin_cases import are_coins, some_coins
from shared.coin_exercises import CHANGE_BASE, GIVE_CHANGE
from shared.word_cases import is_word, some_words
from starter import vowels_in


def some_answer(random: Random, size: int) -> list[Any]:
    handful = some_coins(random, size)
    return [len(handful), handful]


def is_answer(answer: list[Any]) -> bool:
    count, handful = answer
    return are_coins(handful) and count in (len(handful), inf)


def is_same_answer(args: Args, got: Any, expected: Any) -> bool:
    return got[0] == expected[0] and (got[0] == inf or sorted(got[1]) == sorted(expected[1]))


EXERCISES = [
    replace(
        GIVE_CHANGE,
        id="give_change_base",
        section="One shape for every return",
        cases=CHANGE_BASE.cases,
        generate=CHANGE_BASE.generate,
        larger=None,
        valid=CHANGE_BASE.valid,
        notes=(),
        mistakes=[
            m for m in GIVE_CHANGE.mistakes if m.id in {base.id for base in CHANGE_BASE.mistakes}
        ],
        hints=[
            "An answer is a count and a handful. What are the two counts in change?",
            "When there is nothing to pay, which coins are handed over?",
            "If the amount is 0, return [0, []]. After that, if there are no coins, return "
            "[inf, []].",
        ],
    ),
    Exercise(
        id="add_coin",
        section="Taking the pair apart",
        cases=[(1, [0, []]), (1, [inf, []])],
        generate=lambda random, size: (random.randint(1, 2 * size), some_answer(random, size)),
        valid=lambda coin, answer: coin > 0 and is_answer(answer),
        accept=shaped(is_same_answer),
        mistakes=[
            Mistake(
                "adds-the-value",
                "The count has gone up by what the coin is worth. How many more coins are there "
                "in the handful?",
                lambda coin, answer: (answer[0] + coin, [coin, *answer[1]]),
            )
        ],
        gist=lambda pair: pair[0],
        hints=[
            "With one more coin, what happens to the count? What happens to the list?",
            "+ joins two lists, so the coin needs square brackets of its own. Avoid append.",
            "The first gap is one more than count. The second joins [coin] to handful.",
        ],
    ),
    Exercise(
        id="better_answer",
        section="Taking the pair apart",
        cases=[([0, []], [inf, []]), ([inf, []], [1, [5]]), ([2, [1, 1]], [inf, []])],
        generate=lambda random, size: (some_answer(random, size), some_answer(random, size)),
        valid=lambda first, second: is_answer(first) and is_answer(second),
        accept=shaped(
            lambda args, got, right: got[0] == right[0] and any(same(got, a) for a in args)
        ),
        mistakes=[
            Mistake(
                "compares-the-lists",
                "An impossible answer has an empty list, which looks like the shortest of all. "
                "Which half of the pair knows the difference?",
                [
                    lambda *answers: min(answers, key=lambda answer: len(answer[1])),
                    lambda *answers: min(answers[::-1], key=lambda answer: len(answer[1])),
                ],
            )
        ],
        gist=lambda pair: len(pair[1]),
        hints=[
            "Which half of each pair decides the winner?",
            "Compare first[0] with second[0], but return a whole pair.",
            "If the first count is no larger than the second, return first. Otherwise, second.",
        ],
    ),
    GIVE_CHANGE,
    Exercise(
        id="vowels_in",
        section="Putting it together",
        cases=[("",), ("education",)],
        generate=lambda random, size: (some_words(random, size)[0],),
        valid=is_word,
        mistakes=[
            Mistake(
                "count-disagrees",
                "The count includes the vowels in the rest of the word, but the list does not. "
                "What becomes of the list that the recursive call returned?",
                vowels_in,
            )
        ],
        hints=[
            "In the first wrong call, compare what it was handed back with what it returned.",
            "Both halves of the smaller answer must be carried up. Which variable goes unused?",
            "When the first letter is a vowel, join it to the front of `vowels`.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-04-odd",
        "Even coins cannot make an odd amount, so every path is a dead end.",
        [
            (2, "The handful must add up to exactly 7. Which two coins would do that?"),
            (3, "The handful must add up to exactly 7. Which three coins would do that?"),
            (0, "0 would mean that it is paid with no coins. What does a dead end return?"),
        ],
    ),
    Prediction(
        "recall-04-way-up",
        "Each call puts its first letter after the answer for the rest, so the t comes last.",
        [
            ("top", "Which side of the + is the first letter on?"),
            ("opt", 'The t does go last. But is mystery("op") just "op"?'),
        ],
    ),
    Prediction(
        "list-plus-pair",
        "+ joins two lists end to end. It knows nothing of pairs, so now there are three items.",
        [
            ([9, [4, 3, 2]], "That is what we want, but + does not reach inside the pair."),
            ([9, [3, 2]], "Between lists, + joins. It does not add the numbers in them."),
            (
                [4, [5, [3, 2]]],
                "+ takes the items of both lists. It does not nest one in the other.",
            ),
        ],
    ),
    Prediction(
        "append-result",
        "append changes the list in place and returns None. For a new list, use +.",
        [
            ([3, 2, 4], "That is what `parcels` holds afterwards. But what does append return?"),
            ([3, 2], "append does not return the old list either."),
        ],
    ),
    Prediction(
        "load-lose-it",
        "Without the 4 the problem is best_load(5, [3, 2]), and both of those parcels fit.",
        [
            ([4, [4]], "That is the use-it side. The lose-it call never sees the 4."),
            (5, "The total is right, but every call returns a pair."),
            ([0, []], "Losing the 4 leaves two parcels, and the limit is still 5."),
            (
                [5, [2, 3]],
                "The right parcels. Each goes on the front on the way up, so 3 is first.",
            ),
        ],
    ),
]
