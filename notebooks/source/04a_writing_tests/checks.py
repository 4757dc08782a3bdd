from itertools import groupby, pairwise
from math import ceil, inf
from random import Random
from typing import Any

from wordgames import solvers
from wordgames.authoring import Args, Exercise, LineUp, Mistake, Prediction, Suspect, judged_by

from shared.coin_cases import are_coins, is_payment, some_coins
from shared.word_cases import is_word


def overpays(amount: int, coins: list[int]) -> float:
    return ceil(amount / max(coins)) if coins else solvers.change(amount, coins)


def needs_a_first_coin(amount: int, coins: list[int]) -> float:
    return solvers.change(amount, [coins[0], *coins]) if amount else 0


def uses_each_once(amount: int, coins: list[int]) -> float:
    if amount <= 0 or not coins:
        return inf if amount else 0
    use_it = 1 + uses_each_once(amount - coins[0], coins[1:])
    return min(use_it, uses_each_once(amount, coins[1:]))


def never_mixes(amount: int, coins: list[int]) -> float:
    return min(solvers.change(amount, kind) for kind in [[], *([coin] for coin in coins)])


def gives_up_early(amount: int, coins: list[int]) -> float:
    fewest = [0, *[inf] * amount]
    for coin in reversed(coins):
        for total in range(1, amount + 1):
            fewest[total] = inf if coin > total else min(fewest[total], 1 + fewest[total - coin])
    return fewest[amount]


def change_line_up(*suspects: Suspect) -> LineUp:
    judge = judged_by(
        solvers.change, lambda amount, coins: is_payment(amount, coins) and amount <= 100
    )
    rules = "a whole amount from 0 to 100, and up to ten whole coins from 1 to 1,000"
    return LineUp(judge, suspects, example=(7, [1, 5], 3), rules=rules)


def runs(word: str) -> list[int]:
    return [len(list(letters)) for _, letters in groupby(word)]


def longest_run(word: str) -> int:
    return max(runs(word), default=0)


def commonest_letter(word: str) -> int:
    return max(map(word.count, word), default=0)


def never_resets(word: str) -> int:
    return len(word[:1]) + sum(first == second for first, second in pairwise(word))


def misses_last_run(word: str) -> int:
    return max(runs(word)[:-1], default=len(word[:1]))


def last_run(word: str) -> int:
    return runs(word)[-1] if word else 0


LINE_UPS = {
    "edge_cases": change_line_up(
        Suspect(
            lambda amount, coins: solvers.change(amount, coins) if coins else inf,
            "tests for an empty list before it tests for amount 0",
            "it has its two base cases in the wrong order. When do both apply?",
        ),
        Suspect(
            needs_a_first_coin,
            "crashes when there is something to pay and no coins",
            "it takes for granted that there is a first coin.",
        ),
        Suspect(
            overpays,
            "takes paying too much for paying exactly",
            "it would hand over too much. Is there an amount that some coins can only overshoot?",
        ),
    ),
    "change_cases": change_line_up(
        Suspect(
            uses_each_once,
            "uses each kind of coin only once",
            "look at the best handfuls for your cases. Does any hold two coins alike?",
        ),
        Suspect(
            never_mixes,
            "never mixes two kinds of coin",
            "look at the best handfuls for your cases. Does any hold two different coins?",
        ),
        Suspect(
            lambda amount, coins: solvers.change(amount, [1, *coins]),
            "assumes that there is always a coin worth 1",
            "it believes that every amount can be paid.",
        ),
        Suspect(
            gives_up_early,
            "gives up at the first coin that is too big",
            "the coins may come in any order. Do yours?",
        ),
        Suspect(
            lambda amount, coins: solvers.greedy_change(amount, coins).count,
            "always takes the biggest coin that fits",
            "it pays as a cashier would. When is that a bad idea?",
        ),
    ),
    "run_cases": LineUp(
        judged_by(longest_run, is_word),
        [
            Suspect(
                lambda word: max(1, longest_run(word)),
                "gives 1 for the empty word",
                "what is the smallest word that there could be?",
            ),
            Suspect(
                lambda word: max((run for run in runs(word) if run > 1), default=0),
                "gives 0 when no letter is repeated",
                "have you tried a word in which nothing special happens?",
            ),
            Suspect(
                last_run,
                "gives the last run, not the longest",
                "where in the word is the longest run, in each of your cases?",
            ),
            Suspect(
                misses_last_run,
                "misses a run at the very end",
                "it notices a run only when a different letter comes along.",
            ),
            Suspect(
                commonest_letter,
                "counts copies that are not side by side",
                "the same letter can come back later in the word.",
            ),
            Suspect(
                never_resets,
                "adds separate runs together",
                "has any of your words more than one double in it?",
            ),
        ],
        example=("moon", 2),
        rules="words of up to 50 letters, from a to z in lower case",
    ),
}


def adds_up(amount: int, coins: list[int], answer: Any) -> bool:
    count, handful = answer
    return bool(count == len(handful) and sum(handful) == amount and set(handful) <= set(coins))


def some_claim(random: Random, size: int) -> Args:
    """An answer that adds up, or that has just one thing wrong with it."""
    coins = some_coins(random, size)
    handful = random.choices(coins, k=random.randint(1, 2 + size // 4))
    flaw = random.choice(["none", "none", "count", "total", "coin"])
    slip = random.choice([-1, 1]) * random.choice([1, 1, 2, 3, max(coins)])
    if flaw == "coin":
        handful[random.randrange(len(handful))] = max(coins) + 1
    count = max(0, len(handful) + slip * (flaw == "count"))
    return max(0, sum(handful) + slip * (flaw == "total")), coins, [count, handful]


def is_claim(amount: int, coins: list[int], answer: Any) -> bool:
    count, handful = answer
    return is_payment(amount, coins) and type(count) is int and are_coins(handful)


EXERCISES = [
    LINE_UPS["edge_cases"].exercise(
        "edge_cases",
        hints=[
            "Two suspects fall to the cases that are begun for you. For the third, think of an "
            "amount that cannot be paid, although there are coins to try.",
            "Paying nothing takes no coins, and impossible is inf. What about 1, with only a 5?",
            "Nothing to pay takes 0 coins, even from an empty list. Something to pay from an empty "
            "list gives inf. So does an odd amount, when the only coin is a 2.",
        ],
    ),
    LINE_UPS["change_cases"].exercise(
        "change_cases",
        hints=[
            'Go down the table in "Where faults hide", and write a case for each of its rows.',
            "Vary the best handful: coins alike, coins that differ, no handful at all. "
            "Then vary the order of the list.",
            "Include a list that starts with a coin too big to use, and a case like 6 from 1, 3 "
            "and 4, where the biggest coin is a mistake.",
        ],
    ),
    LINE_UPS["run_cases"].exercise(
        "run_cases",
        hints=[
            "Go down the lesson's table of where faults hide. What is the smallest word? Where "
            "can a run stand in a word? What looks like a run, but is not?",
            "The words need not be real. Three or four letters, all a or b, are enough for each.",
            "Try the empty word, a word with no repeats, a run at the start, a run at the end, "
            "a letter that comes back later, and two separate runs.",
        ],
    ),
    Exercise(
        id="longest_run",
        reference=longest_run,
        cases=[(word,) for word in ["", "a", "ab", "aab", "abb", "aba", "aabb", "aaabb", "aabbb"]],
        generate=lambda random, size: ("".join(random.choices("aab", k=size)),),
        valid=is_word,
        mistakes=[
            Mistake(
                "counts-scattered-letters",
                "Your function counts every copy of a letter, even with others in between. "
                "What should happen to the count when a different letter comes?",
                commonest_letter,
            ),
            Mistake(
                "run-never-restarts",
                "Your function adds separate runs together. "
                "What should happen to the count when a different letter comes?",
                never_resets,
            ),
            Mistake(
                "misses-last-run",
                "A run is missed when it is at the end of the word. When do you compare a run "
                "with the longest so far, and does that happen for the last one?",
                [misses_last_run, lambda word: max(runs(word)[:-1], default=0)],
            ),
        ],
        hints=[
            'Follow "aabbb" on paper, and write down run and longest after each letter.',
            "A letter that differs from the previous one starts a new run. How long is that run, "
            "counting the letter itself?",
            "For each letter: if it equals the previous one, the run grows by 1, and otherwise it "
            "starts again at 1. Then longest is the larger of itself and the run.",
        ],
    ),
    Exercise(
        id="adds_up",
        reference=adds_up,
        cases=[
            (0, [], [0, []]),
            (1, [1], [0, []]),
            (2, [1], [1, [2]]),
            (2, [1], [1, [1, 1]]),
            (2, [1, 2], [2, [1, 1]]),
            (3, [1], [2, [1, 2]]),
            (3, [1], [2, [2, 1]]),
            (0, [], [1, []]),
            (2, [], [2, [1, 1]]),
            (2, [2], [2, [1, 1]]),
            (1, [3], [1, [3]]),
            (2, [1, 3], [1, [2]]),
        ],
        generate=some_claim,
        valid=is_claim,
        mistakes=[
            Mistake(
                "takes-any-coin",
                "The count and the total are right here, and your function looks no further. "
                "Is every coin in the handful one that exists?",
                lambda amount, coins, answer: adds_up(amount, answer[1], answer),
            ),
            Mistake(
                "trusts-the-count",
                "Your function never compares the count with the handful. Do they agree here?",
                lambda amount, coins, answer: adds_up(amount, coins, [len(answer[1]), answer[1]]),
            ),
        ],
        hints=[
            "A customer is handed these coins, with this count. What three complaints might "
            "there be?",
            "Unpack the answer. len and sum settle two of the questions, and a loop the third.",
            "Return False as soon as a coin of the handful is not in coins. After the loop, return "
            "whether the count equals the length and the sum equals the amount.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-04a-order",
        "Two 4s pay it. change tries every handful, so the order of the coins makes no difference.",
        [(4, "That is what starting with the 5 leads to. Does change have to use the first coin?")],
    ),
    Prediction(
        "recall-04a-unpack",
        "The first name gets the first item, 2, and the second gets the second, a whole list.",
        [
            (3, "The pair has two items, and its second item is not a number."),
            (2, "That goes to the first name, count."),
        ],
    ),
    Prediction(
        "catches-the-skipper",
        'It compares m with o, jumps two letters, and compares o with n. So "moon" catches it.',
        [(True, "That is what it should give. Which pairs of letters does it really compare?")],
    ),
]
