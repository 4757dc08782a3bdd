from itertools import accumulate
from random import Random

from wordgames.authoring import Args, BaseCaseHint, Exercise, Mistake, Prediction, practises

from shared.coin_cases import amount_and_purse, are_coins
from shared.coin_exercises import about_subsets, count_subsets, subset_sum

SMALL_SUBSETS = [
    (0, []),
    (1, []),
    (0, [1]),
    (2, [1]),
    (1, [1, 1]),
    (1, [2, 1]),
    (3, [1, 4, 2]),
    (2, [1, 1, 1]),
    (2, [1, 3, 1]),
]


def finished_choice(random: Random, size: int) -> Args:
    target, numbers = amount_and_purse(random, size)
    return random.choice([(0, numbers), (-target, numbers), (target, [])])


def subset_front(target: int, numbers: list[int]) -> bool:
    return target in accumulate(numbers, initial=0)


LAST_CARD_TOO_LATE = Mistake(
    "base-case-order",
    "When the last card pays the target exactly, two base cases apply, and your code "
    "follows the wrong one. Has the target been paid?",
    lambda target, numbers: target == 0 and len(numbers) > 0,
)


def spends_what_fits(target: int, numbers: list[int]) -> bool:
    for number in numbers:
        if number <= target:
            target -= number
    return target == 0


EXERCISES = [
    Exercise(
        id="subset_base",
        cases=[(0, []), (1, []), (0, [1]), (-1, [1])],
        generate=finished_choice,
        valid=lambda target, numbers: are_coins(numbers) and (target <= 0 or not numbers),
        mistakes=[LAST_CARD_TOO_LATE],
        hints=[
            "Only one of the three endings is a success. Which?",
            "The last card may bring the target to exactly 0. Then two endings apply at once. "
            "Which should win?",
            "If the target is 0, return True. If it is below 0, or len(numbers) is 0, "
            "return False.",
        ],
    ),
    about_subsets(
        id="subset_front",
        reference=subset_front,
        cases=SMALL_SUBSETS,
        notes=[practises("recursion")],
        mistakes=[
            Mistake(
                "skips-cards",
                "Your function can pass a card over, but this shopper never does. Keep that idea "
                "for the next exercise. Which single call is left?",
                subset_sum,
            )
        ],
        hints=[
            "After the first card is spent, what is left to pay, and with which cards?",
            "That smaller problem is one call of subset_front. What should you do with its answer?",
            "After the base cases, return subset_front of target - numbers[0] and numbers[1:].",
        ],
    ),
    about_subsets(
        id="subset_sum",
        reference=subset_sum,
        cases=SMALL_SUBSETS,
        mistakes=[
            Mistake(
                "never-loses-it",
                "Your function spends the cards from the front, and cannot skip one. Where does "
                "it try losing the first card, and which function do its calls go to?",
                subset_front,
            ),
            Mistake(
                "spends-what-fits",
                "A card that fits is never left out. But to spend it can spoil a sum that the "
                "later cards would have made. Where do you try going on without it?",
                spends_what_fits,
            ),
        ],
        hints=[
            "What are the two things that you can do with the first number?",
            "If you use it, the target shrinks. Either way, the list loses its first number.",
            "Target 0: True. No numbers left: False. Otherwise: use it `or` lose it.",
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
            BaseCaseHint(
                "The base cases now give counts. How many ways are there to make 0? And at a "
                "dead end?"
            ),
            "Follow subset_sum, with 1 for True, 0 for False, and + in place of `or`.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-02a-shout",
        "The calls on 3, 2 and 1 each put an o in front of what the next one returns.",
        [
            ("oooo!", "What does the call on 0 return?"),
            ("!ooo", "Which side of the + is the smaller answer on?"),
            ("o!", "shout(2) is not a base case, so it adds a letter too."),
        ],
    ),
    Prediction(
        "recall-02a-slices",
        "Each slice drops the first item, and what is left is still a list.",
        [
            (4, "A slice always gives a list, however short."),
            ([5, 4], "That is after one slice. There are two."),
            ([], "Each slice drops only one item."),
        ],
    ),
    Prediction(
        "third-subset",
        'With a and b both used it prints "abc", then "ab". Next it loses the b, and uses the c.',
        [
            ("a", "When the b is lost, the c has still to be decided. Which way is tried first?"),
            ("ab", "That comes second, when only the c has been lost."),
            ("bc", "The a is not lost until every subset that has it is printed."),
            ("c", "The a is not lost until every subset that has it is printed."),
        ],
    ),
    Prediction(
        "card-used",
        "The 8 pays part of the target, and a gift card can be spent only once.",
        [
            ((3, [8, 5, 4, 2]), "The target is right. Can the 8 be spent a second time?"),
            ((11, [5, 4, 2]), "The cards are right. What did spending the 8 do to the target?"),
        ],
    ),
    Prediction(
        "card-lost",
        "Nothing has been paid, and we have finished with the 8.",
        [
            ((11, [8, 5, 4, 2]), "That is the same problem again, so it would never end."),
            ((3, [5, 4, 2]), "A card that we lose pays nothing."),
        ],
    ),
    Prediction(
        "subset-calls",
        "The first call makes two, (1, [3]) and (3, [3]), and each of those makes two more.",
        [
            (3, "Those are the first call and its two choices. Each still has the 3 to decide on."),
            (4, "Those are the four endings. The calls above them count too."),
            (6, "Close. lose_it is worked out even when use_it is True."),
        ],
    ),
]
