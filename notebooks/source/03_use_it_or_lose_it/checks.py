from dataclasses import replace
from functools import partial
from math import inf
from random import Random

from wordgames import solvers
from wordgames.checking.break_it import break_it, judged_by
from wordgames.checking.compare import Args
from wordgames.checking.exercise import Exercise, Function, Mistake, Prediction
from wordgames.checking.mistake_patterns import some_failure
from wordgames.course import coin_mistakes
from wordgames.course.coin_cases import CHOSEN, amount_and_coins, is_payment, larger_payments
from wordgames.course.coin_mistakes import COIN_USED_ONCE, each_coin_once, gives_up_early
from wordgames.course.lessons.trying_both_ways import about_subsets, count_subsets, subset_sum

LESSON = "03_use_it_or_lose_it"

about_paying = partial(Exercise, generate=amount_and_coins, valid=is_payment)

CHANGE = about_paying(
    id="change",
    kit=coin_mistakes.KIT,
    section="Putting it together",
    reference=solvers.change,
    cases=CHOSEN,
    larger=larger_payments,
    mistakes=coin_mistakes.COUNTING,
    repeat_probes=coin_mistakes.REPEAT_PROBES,
    hints=[
        "Look at the first coin only. What are the two things that you can do with it?",
        "Using it leaves a smaller amount and the same coins. Losing it leaves the same amount "
        "and fewer coins. Which amounts or lists need no more choices?",
        "Amount 0: 0. No coins: inf. First coin too big: lose it. Otherwise take the smaller of "
        "1 + use it, and lose it.",
    ],
)

# For break-it exercises. The limit keeps a suspect's recursion shallow.
SMALL_CHANGE = judged_by(
    solvers.change, lambda amount, coins: is_payment(amount, coins) and amount <= 100
)
SMALL_PAYMENT = "an amount up to 100, a comma, and a list of up to 10 whole coins"


def min_coins(amount: int, coins: list[int]) -> float:
    """The broken version that the bug hunt begins with."""
    if amount == 0:
        return 0
    if len(coins) == 0:
        return inf
    if coins[0] < amount:
        use_it = 1 + min_coins(amount - coins[0], coins)
        return min(use_it, min_coins(amount, coins[1:]))
    return min_coins(amount, coins[1:])


def count_orderings(amount: int, coins: list[int]) -> int:
    """Also the broken version that the bug hunt `table_ways` begins with."""
    table = [1] + [0] * amount
    for total in range(1, amount + 1):
        for coin in coins:
            if coin <= total:
                table[total] += table[total - coin]
    return table[amount]


def counts_each_use(amount: int, coins: list[int], overshoot: int) -> int:
    """`overshoot` is what using a coin that is too big adds, where the code lets that happen."""
    row = [1] + [0] * amount
    for coin in reversed(coins):
        for total in range(1, amount + 1):
            row[total] += 1 + row[total - coin] if coin <= total else overshoot
    return row[amount]


def are_different_coins(amount: int, coins: list[int]) -> bool:
    return is_payment(amount, coins) and len(set(coins)) == len(coins)


COUNT_WAYS = Exercise(
    id="count_ways",
    kit=["count_ways"],
    section="Two choices",
    reference=solvers.count_ways,
    cases=[args for args in CHOSEN if are_different_coins(*args)],
    generate=amount_and_coins,
    valid=are_different_coins,
    mistakes=[
        replace(COIN_USED_ONCE, wrong=count_subsets),
        Mistake(
            "counts-orderings",
            "Your function counts 1 + 2 and 2 + 1 as two ways, but they are one handful. "
            "Once you have moved on from a coin, can it come back?",
            count_orderings,
        ),
        Mistake(
            "dead-end-as-inf",
            "inf suited min, because it never wins. These answers are added, and inf swamps a "
            "sum. How many handfuls does a dead end hold?",
            signs=[some_failure(lambda trial: trial.got == inf)],
        ),
        Mistake(
            "counts-coins",
            "Your function adds 1 each time that it uses a coin, but it is handfuls that we are "
            "counting. At which moment has one more handful been found?",
            [partial(counts_each_use, overshoot=overshoot) for overshoot in (0, 1)],
        ),
    ],
    hints=[
        "Some handfuls hold the first coin and the others do not. How do the two counts combine?",
        "You are counting handfuls now, not coins. How many ways are there to pay 0? "
        "How many at a dead end?",
        "Amount 0: one way. No coins: none. First coin too big: lose it. Otherwise use it plus "
        "lose it, with no 1 added.",
    ],
)


def nothing_to_choose(random: Random, size: int) -> Args:
    amount, coins = amount_and_coins(random, size)
    return random.choice([(0, coins), (amount, [])])


def amount_and_one_kind(random: Random, size: int) -> Args:
    return random.randint(0, 3 * size), [random.randint(1, size + 1)]


def mistakes_named(*ids: str) -> list[Mistake]:
    """A step asks about fewer inputs, on which most of change's mistakes look alike."""
    return [mistake for mistake in CHANGE.mistakes if mistake.id in ids]


def greedy_like(version: Function) -> Mistake:
    (greedy,) = mistakes_named("greedy")
    return replace(greedy, wrong=coin_mistakes.in_any_order(version))


def pays_greedily(amount: int, coins: list[int]) -> bool:
    return coin_mistakes.takes_what_fits(amount, coins) is not None


def spends_what_fits(amount: int, purse: list[int]) -> int | None:
    count = 0
    for coin in purse:
        if coin <= amount:
            amount, count = amount - coin, count + 1
    return None if amount else count


CHANGE_BASE = Exercise(
    id="change_base",
    kit=coin_mistakes.KIT,
    section="The base cases",
    reference=solvers.change,
    cases=[(0, []), (1, []), (0, [1])],
    generate=nothing_to_choose,
    valid=lambda amount, coins: is_payment(amount, coins) and not (amount and coins),
    mistakes=mistakes_named("base-case-order", "impossible-not-inf", "impossible-as-zero"),
    hints=[
        "How many coins does it take to pay nothing? And to pay 5, with no kinds of coin?",
        "If the amount is 0 and the list is empty too, both tests are true. Which must come first?",
        "If the amount is 0, return 0. After that, if len(coins) is 0, return inf.",
    ],
)


SET = [
    CHANGE_BASE,
    replace(
        CHANGE_BASE,
        id="change_one_kind",
        cases=[(0, []), (1, []), (1, [2]), (2, [2]), (12, [4]), (10, [4])],
        generate=amount_and_one_kind,
        valid=lambda amount, coins: is_payment(amount, coins) and len(coins) <= 1,
        mistakes=[*mistakes_named("forgot-to-count", "coin-used-once"), *CHANGE_BASE.mistakes],
        style="recursion",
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
    about_paying(
        id="can_pay",
        kit=[*coin_mistakes.KIT, "count_ways"],
        section="Two choices",
        reference=lambda amount, coins: solvers.change(amount, coins) < inf,
        cases=CHOSEN,
        mistakes=[replace(COIN_USED_ONCE, wrong=subset_sum), greedy_like(pays_greedily)],
        hints=[
            "After you hand over the first coin, what is left to pay? Which coins may you use?",
            "Each gap is a call of can_pay. One shrinks the amount, and the other the list.",
            "use_it takes coins[0] off the amount and keeps all the coins. lose_it keeps the "
            "amount and has coins[1:]. Nothing is being counted, so there is no 1 to add.",
        ],
    ),
    replace(
        CHANGE,
        id="min_coins",
        starter=min_coins,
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
    COUNT_WAYS,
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
        False,
        "Each card can be spent once, so the subsets make only 0, 3, 5 and 8.",
        [(True, "How many cards worth 3 do you have?")],
    ),
    Prediction(
        "recall-03-misses",
        5,
        "It goes 5, 3, 1, -1, and steps over the base case. The even numbers land on it.",
        [
            (4, "Follow it down in twos. Does it land on 0?"),
            (6, "Follow it down in twos. Does it land on 0?"),
        ],
    ),
    Prediction(
        "biggest-first",
        3,
        "The 4 leaves 2, which takes two 1s. Yet 3 + 3 pays 6 with two coins.",
        [(2, "Two is the best that can be done, with 3 + 3. But the rule starts with the 4.")],
    ),
    Prediction(
        "use-it-call",
        (4, [3, 5]),
        "One 3 is paid, which leaves 4. The 3 stays in the list, since we may want another.",
        [
            ((4, [5]), "That would allow only one 3. The supply of each coin is endless."),
            ((7, [5]), "That is the lose-it problem. Using the 3 changes the amount."),
            ((7, [3, 5]), "That is the same problem again, so it would never end."),
        ],
    ),
    Prediction(
        "lose-it-call",
        (7, [5]),
        "Nothing has been handed over, and there will be no more 3s.",
        [
            ((4, [5]), "A coin that we lose pays nothing."),
            ((7, [3, 5]), "That is the same problem again, so it would never end."),
        ],
    ),
    Prediction(
        "dead-end-zero",
        0,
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
        8,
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
