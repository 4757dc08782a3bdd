from dataclasses import replace
from math import inf

from wordgames import solvers
from wordgames.authoring import Prediction

from shared import coin_mistakes
from shared.coin_cases import CHOSEN
from shared.coin_exercises import COUNT_WAYS, about_paying, greedy_like, subset_sum
from shared.coin_mistakes import COIN_USED_ONCE


def pays_greedily(amount: int, coins: list[int]) -> bool:
    return coin_mistakes.takes_what_fits(amount, coins) is not None


EXERCISES = [
    about_paying(
        id="can_pay",
        kit=[*coin_mistakes.KIT, "count_ways"],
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
    COUNT_WAYS,
]

PREDICTIONS = [
    Prediction(
        "recall-03a-use-it",
        "One 2 is paid, and the 2 stays in the list in case we want another.",
        [
            ((7, [5]), "That would allow only one 2. The supply of each coin is endless."),
            ((9, [5]), "That is the lose-it problem. Using the 2 changes the amount."),
        ],
    ),
    Prediction(
        "recall-03a-or",
        "or gives True if either side is True, so one success is enough.",
        [(False, "Work out the brackets first. Does or need both sides to be True?")],
    ),
    Prediction(
        "paths-to-eleven",
        "The 5 can be taken first, second or third, and each order is a path of its own.",
        [
            (1, "That is the number of different purchases. In how many orders can it be made?"),
            (6, "To swap the two 3s makes no new path. In how many places can the 5 come?"),
        ],
    ),
    Prediction(
        "handfuls-for-six",
        "With a 5 there is only 5 + 1. Without, there may be three 2s, two, one or none.",
        [
            (4, "One is missing. Have you got six 1s, and also 5 + 1?"),
            (2, "That is the size of the smallest handful. How many handfuls are there?"),
        ],
    ),
]
