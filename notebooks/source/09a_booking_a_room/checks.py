from collections import Counter
from itertools import combinations
from random import Random
from typing import Any

from wordgames.authoring import (
    Args,
    Exercise,
    Mistake,
    Prediction,
    break_it,
    every_failure,
    judged_by,
    shaped,
    within_limits,
)
from wordgames.solvers.bookings import RULES, Request, are_requests, book_by, book_room, clash


def requests_after(booking: Request, requests: list[Request]) -> list[Request]:
    return [request for request in requests if request[0] >= booking[1]]


def fees_as_listed(requests: list[Request]) -> int:
    if not requests:
        return 0
    use_it = requests[0][2] + fees_as_listed(requests_after(requests[0], requests))
    return max(use_it, fees_as_listed(requests[1:]))


def is_best_timetable(args: Args, got: Any, expected: Any) -> bool:
    asked_for = not Counter(map(tuple, got)) - Counter(map(tuple, args[0]))
    fits = not any(clash(*pair) for pair in combinations(got, 2))
    return asked_for and fits and len(got) == len(expected)


def some_requests(random: Random, size: int) -> list[Request]:
    starts = random.choices(range(1, 4 + size), k=random.randint(1, 2 + size // 2))
    return [[start, start + random.randint(1, 5)] for start in starts]


def some_offers(random: Random, size: int) -> Args:
    return ([[*request, random.randint(1, 9)] for request in some_requests(random, size)],)


def breaks(id: str, rule: str, hints: list[str]) -> Exercise:
    return break_it(
        id,
        f'"{rule}"',
        lambda requests: book_by(rule, requests),
        judged_by(book_room, are_requests, is_best_timetable),
        example=([[9, 11], [10, 12]],),
        wanted="a list of [start, end] pairs, in whole hours from 0 to 24, with start < end",
        section="Three rules",
        hints=hints,
    )


DAYS = [
    [[1, 2]],
    [[23, 24]],
    [[1, 2], [1, 2]],
    [[1, 2], [2, 3]],
    [[2, 3], [1, 2]],
    [[0, 1], [23, 24]],
    [[1, 5], [2, 3], [3, 4]],
    [[1, 4], [3, 5], [4, 7]],
]
MANY_REQUESTS = [[hour, hour + length] for hour in range(22) for length in (1, 2)]


def fees_dearest_first(requests: list[list[int]]) -> int:
    booked: list[list[int]] = []
    for request in sorted(requests, key=lambda request: -request[2]):
        if all(request[1] <= other[0] or other[1] <= request[0] for other in booked):
            booked.append(request)
    return sum(request[2] for request in booked)


EXERCISES = [
    breaks(
        "break_starts_first",
        "starts first",
        [
            "The rule pays no attention to when a request ends. How could you punish that?",
            "Let one request start before all the others, and stay for a very long time.",
            "Use three requests: a long one, and two short ones that lie inside it, one after "
            "the other.",
        ],
    ),
    breaks(
        "break_shortest_first",
        "shortest first",
        [
            "Can one short request get in the way of two longer ones?",
            "Begin with two long requests, the second starting just as the first ends.",
            "Add a short request that begins an hour before the changeover, and ends an hour "
            "after it.",
        ],
    ),
    Exercise(
        id="first_to_end",
        cases=[(day,) for day in DAYS],
        generate=lambda random, size: (some_requests(random, size),),
        valid=lambda requests: len(requests) > 0 and are_requests(requests),
        accept=shaped(lambda args, got, expected: list(got) in args[0] and got[1] == expected[1]),
        mistakes=[
            Mistake(
                "goes-by-start",
                "That is the request that starts first. Left to itself, min compares pairs by "
                "their first items. What should it compare?",
                [min, lambda requests: min(requests, key=RULES["starts first"])],
            ),
            Mistake(
                "key-not-named",
                "min has taken your function for one more item to compare. "
                "How do you tell it that the function is the key?",
                signs=[every_failure(lambda t: "of 'function' and" in str(t.outcome.error))],
            ),
        ],
        hints=[
            "A request is [start, end]. Which index gives its end?",
            "min takes a key, just as max does: a function, with no brackets after its name.",
            "end_of returns request[1]. Hand it to min as the key.",
        ],
    ),
    Exercise(
        id="requests_after",
        reference=requests_after,
        cases=[([1, 2], []), *((day[0], day) for day in DAYS)],
        generate=lambda random, size: (some_requests(random, 1)[0], some_requests(random, size)),
        valid=lambda booking, requests: are_requests([booking, *requests]),
        mistakes=[
            Mistake(
                "no-back-to-back",
                "Your function turns away a request that starts just as the booking ends. "
                "Do those two clash?",
                lambda booking, requests: [one for one in requests if one[0] > booking[1]],
            )
        ],
        hints=[
            "Of the four numbers in a booking and a request, which two matter here?",
            "The room is free from the end of the booking. A request may start at that very hour.",
            "Start an empty list. Append each request whose start is at least the booking's end.",
        ],
    ),
    Exercise(
        id="book_room",
        reference=book_room,
        cases=[([],), *((day,) for day in DAYS)],
        generate=lambda random, size: (some_requests(random, size),),
        valid=are_requests,
        accept=shaped(is_best_timetable),
        gist=len,
        audit=within_limits(
            [(MANY_REQUESTS,)],
            Mistake(
                "tries-every-timetable",
                "The exchange argument says that one choice is always safe. "
                "Is there any need to try the other?",
            ),
            f"{len(MANY_REQUESTS)} requests",
        ),
        mistakes=[
            Mistake(
                "goes-by-start",
                "Your function books the request that starts first, and you have broken that "
                "rule yourself. Which one is always safe to book?",
                [
                    lambda requests: book_by("starts first", requests),
                    lambda requests: book_by("starts first", sorted(requests)),
                ],
            )
        ],
        hints=[
            "Which request is safe to book? Once it is booked, what problem is left?",
            "What is left is the same problem, on the requests after that booking. "
            "When is there nothing to do?",
            "No requests: an empty list. Otherwise take first_to_end, and return a list of it plus "
            "whatever book_room makes of requests_after.",
        ],
    ),
    Exercise(
        id="best_fees",
        cases=[
            ([],),
            ([[1, 2, 1], [1, 3, 5]],),
            ([[2, 3, 1], [1, 2, 1]],),
            ([[0, 1, 2], [23, 24, 3]],),
            ([[1, 3, 3], [1, 2, 2], [2, 3, 2]],),
        ],
        generate=some_offers,
        valid=lambda requests: are_requests(requests, parts=3),
        mistakes=[
            Mistake(
                "greedy",
                "Your function books the most tempting request, and never reconsiders. "
                "With fees, can you still tell in advance which one is safe?",
                [
                    lambda requests: sum(one[2] for one in book_room(requests)),
                    lambda requests: sum(one[2] for one in book_by("starts first", requests)),
                ],
            ),
            Mistake(
                "dearest-first",
                "Your function books the dearest request that still fits. But one dear booking can "
                "block two that pay more together, and no rule can tell in advance. What did we "
                "do when there was no safe choice of coin?",
                fees_dearest_first,
            ),
            Mistake(
                "needs-sorted-requests",
                "Your function is right when the requests are listed in order of their starts. "
                "Once it has booked a late one, what becomes of an earlier one further down?",
                fees_as_listed,
            ),
        ],
        hints=[
            "No rule tells you whether a request is worth booking. What did we do in lesson 03?",
            "Sort the requests, and take the first. If you use it, requests_after says what is "
            "left. If you lose it, all the others are left.",
            "No requests: 0. Otherwise the larger of two: the first one's fee plus the best for "
            "the requests after it, and the best for the rest.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-09a-key",
        "min compares the lengths, 3, 2 and 5, and returns the word that has the least.",
        [
            (2, "The key is used only for comparing. min returns one of the items."),
            (
                "hen",
                "That comes first in the alphabet, but the key says to compare something else.",
            ),
        ],
    ),
    Prediction(
        "recall-09a-proof",
        "A rule that claims to be always right is sunk by a single counterexample.",
        [(1000, "Successes cannot prove it right, however many. But what about a failure?")],
    ),
    Prediction(
        "candles",
        "A candle is lit at 1 for the visits at 1 and 3, at 4 for those at 4 and 6, and at 9.",
        [
            (2, "A candle lit at 1 has gone out by 4. Who lights the next, and when does it end?"),
            (5, "A visitor who finds a candle burning does not light another."),
        ],
    ),
    Prediction(
        "shortest-first-books",
        "It books [12, 13] and then [9, 11]. Each of the other two clashes with one of those.",
        [
            (1, "After the shortest, it goes on to the others. Does any of them still fit?"),
            (3, "Try each of the longer requests against the ones that are booked by then."),
        ],
    ),
    Prediction(
        "trusted-rule",
        "A hunch is not enough, though. Next you will break the other two, and prove this one.",
        [
            ("starts first", "What if the first group to arrive wants to stay all day?"),
            ("shortest first", "It is tempting. But can a short request lie in an awkward place?"),
        ],
    ),
]
