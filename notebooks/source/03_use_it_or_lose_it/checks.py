from dataclasses import replace
from math import inf
from random import Random

from wordgames import solvers
from wordgames.authoring import Args, Mistake, Prediction, break_it, practises

from shared.coin_cases import is_payment
from shared.coin_exercises import (
    CHANGE,
    CHANGE_BASE,
    SMALL_CHANGE,
    SMALL_PAYMENT,
    about_subsets,
    greedy_like,
    mistakes_named,
)
from shared.coin_mistakes import each_coin_once, gives_up_early


def amount_and_one_kind(random: Random, size: int) -> Args:
    return random.randint(0, 3 * size), [random.randint(1, size + 1)]


def spends_what_fits(amount: int, purse: list[int]) -> int | None:
    count = 0
    for coin in purse:
        if coin <= amount:
            amount, count = amount - coin, count + 1
    return None if amount else count


EXERCISES = [
    CHANGE_BASE,
    replace(
        CHANGE_BASE,
        id="change_one_kind",
        cases=[(0, []), (1, []), (1, [2]), (2, [2]), (12, [4]), (10, [4])],
        generate=amount_and_one_kind,
        valid=lambda amount, coins: is_payment(amount, coins) and len(coins) <= 1,
        mistakes=[*mistakes_named("forgot-to-count", "coin-used-once"), *CHANGE_BASE.mistakes],
        notes=[practises("recursion")],
        hints=[
            "You predicted the subproblem that each choice leaves. Which choice goes with "
            "which rule?",
            "Losing the coin leaves the amount and coins[1:]. Using it leaves less to pay, "
            "and the same coins. Which of the two hands a coin over?",
            "After the base cases: if coins[0] > amount, return the lose-it call. Otherwise "
            "return 1 plus the use-it call.",
        ],
    ),
    CHANGE,
    replace(
        CHANGE,
        id="min_coins",
        mistakes=[
            Mistake(
                "skips-exact-fit",
                "Your function never uses a coin that pays all that is left. "
                "Which coins are really too big?",
                edits=["leaves-out-equal"],
            ),
            *CHANGE.mistakes,
        ],
        hints=[
            "Find the first wrong call in the trace. How does its coin compare with its amount?",
            "That call had a coin which would have paid everything. Which line refused it?",
            "A coin fits when it is less than the amount, and also when it is equal.",
        ],
    ),
    break_it(
        "break_hasty_change",
        "hasty_change",
        gives_up_early,
        SMALL_CHANGE,
        example=(1, [4, 1]),
        wanted=SMALL_PAYMENT,
        section="Putting it together",
        hints=[
            "Compare it with change. What does each do when the first coin is too big?",
            "Giving up is safe only if every later coin is too big as well. Must they be?",
            "Put a coin that is too big in front of one that pays the amount.",
        ],
    ),
    about_subsets(
        id="change_from_purse",
        section="Two choices",
        reference=each_coin_once,
        cases=[(0, []), (1, []), (2, [1]), (1, [4, 1]), (6, [4, 3, 3, 1, 1]), (2, [1, 3, 1])],
        mistakes=[
            Mistake(
                "coin-used-again",
                "Your function spends the same coin more than once. "
                "After a coin has been handed over, is it still in the purse?",
                solvers.change,
            ),
            greedy_like(spends_what_fits),
        ],
        hints=[
            "What is different about a purse, once you have handed a coin over?",
            "The base cases and the lose-it call can stay as they are in change.",
            "The use-it call shrinks both the amount and the list.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-03-cards",
        "Each card can be spent once, so the subsets make only 0, 3, 5 and 8.",
        [(True, "How many cards worth 3 do you have?")],
    ),
    Prediction(
        "recall-03-misses",
        "It goes 5, 3, 1, -1, and steps over the base case. The even numbers land on it.",
        [
            (4, "Follow it down in twos. Does it land on 0?"),
            (6, "Follow it down in twos. Does it land on 0?"),
        ],
    ),
    Prediction(
        "biggest-first",
        "The 4 leaves 2, which takes two 1s. Yet 3 + 3 pays 6 with two coins.",
        [(2, "Two is the best that can be done, with 3 + 3. But the rule starts with the 4.")],
    ),
    Prediction(
        "use-it-call",
        "One 3 is paid, which leaves 4. The 3 stays in the list, since we may want another.",
        [
            ((4, [5]), "That would allow only one 3. The supply of each coin is endless."),
            ((7, [5]), "That is the lose-it problem. Using the 3 changes the amount."),
            ((7, [3, 5]), "That is the same problem again, so it would never end."),
        ],
    ),
    Prediction(
        "lose-it-call",
        "Nothing has been handed over, and there will be no more 3s.",
        [
            ((4, [5]), "A coin that we lose pays nothing."),
            ((7, [3, 5]), "That is the same problem again, so it would never end."),
        ],
    ),
    Prediction(
        "dead-end-zero",
        "Losing every coin leads to a dead end. If that costs 0, min prefers it to any real "
        "handful, all the way back up.",
        [
            (2, "That is the true answer. But what does min prefer, now that dead ends are cheap?"),
            (1, "One branch never uses a coin at all, so it never adds a 1."),
            (inf, "With this change, no line returns inf any more."),
        ],
    ),
    Prediction(
        "change-calls",
        "There is the first call. Using the 1 leads to (1, [1, 2]), (0, [1, 2]), (1, [2]) and "
        "(1, []). Losing it leads to (2, [2]), (0, [2]) and (2, []).",
        [
            (7, "Close. In change(1, [2]) the coin is too big, but that still makes one call."),
            (9, "Close. In change(1, [2]) the coin is too big, so there is no use-it call."),
            (3, "Those are the first call and its two choices. Neither choice is a base case."),
            (1, "That is the result. Count how many times the function starts."),
        ],
    ),
]
