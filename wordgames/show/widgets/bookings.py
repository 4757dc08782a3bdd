"""Widgets about booking a room: three greedy rules, and the exchange argument for one of them."""

import re
from collections.abc import Sequence

from wordgames.phrases import brief
from wordgames.show.drawing.svg import Picture
from wordgames.show.pictures.bookings import in_words, refuse_undrawable, timetable
from wordgames.show.widgets.controls import Panel, Steps, field, menu
from wordgames.show.widgets.parse_input import tidy
from wordgames.solvers.bookings import RULES, Request, book_by, book_room

REQUEST_OR_STRAY = re.compile(
    r"""
    ([0-9]+)
    (?: \s*(?:[-–—]|to)\s* | \s+ | \s*,\s*(?=[0-9]+\s*[\])]) )  # a comma joins only in brackets
    ([0-9]+) (?=[\s,;\])]|$)
    | ([^\s,;\[\]()]+)
    """,
    re.VERBOSE,
)


def bookings_widget(requests: Sequence[Request]) -> Panel:
    """Book [start, end] requests by each greedy rule, beside the best that can be done."""
    return Panel(_booking, requests=field("Requests", _typed(requests)), rule=menu("Rule", RULES))


def exchange_widget(requests: Sequence[Request]) -> Panel:
    """Turn another best timetable into that of "ends first", one swap at a time."""
    return Panel(_exchanging, requests=field("Requests", _typed(requests)))


def _typed(requests: Sequence[Request]) -> str:
    refuse_undrawable(requests)
    return ", ".join(f"{start}-{end}" for start, end in requests)


def parse_requests(typed: str) -> list[Request]:
    """Pairs of hours, with a dash or in brackets.

    >>> parse_requests("9-11, [10, 13] 14 to 15")
    [[9, 11], [10, 13], [14, 15]]
    """
    requests = []
    for start, end, stray in REQUEST_OR_STRAY.findall(tidy(typed).lower()):
        if stray:
            raise ValueError(
                f"{brief(stray, 30)} is not a whole request: give each a start and an end, "
                "in whole hours, such as 9-11, 10-13."
            )
        requests.append([int(start), int(end)])
    if not requests:
        raise ValueError("Type at least one request, with a start and an end, such as 9-11.")
    refuse_undrawable(requests)
    return requests


def _places(chosen: list[Request], requests: list[Request]) -> list[int]:
    """Equal requests clash with each other, so only the first of them can have been chosen."""
    return [requests.index(request) for request in chosen]


def _booking(requests: str, rule: str) -> Steps:
    asked = parse_requests(requests)
    order = sorted(range(len(asked)), key=lambda place: RULES[rule](asked[place]))
    booked, most = _places(book_by(rule, asked), asked), len(book_room(asked))

    def picture(step: int) -> Picture:
        seen = order[: step + 1]
        so_far = [place for place in seen if place in booked]
        notes = [""] * len(asked)
        for turn, place in enumerate(seen, start=1):
            notes[place] = f"{turn}. {'booked' if place in booked else 'clashes'}"
        if len(seen) < len(order):
            fate = (
                "It fits, so it is booked." if seen[-1] in booked else "It clashes, so it is not."
            )
            caption = f"The rule looks at {in_words([asked[seen[-1]]])}. {fate}"
        elif len(booked) == most:
            caption = f'"{rule.capitalize()}" books {most}, which is the best possible here.'
        else:
            caption = f'"{rule.capitalize()}" books only {len(booked)}, but {most} are possible.'
        alt = f"Requests: {in_words(asked)}. Booked: {in_words([asked[n] for n in so_far])}."
        return Picture(timetable(asked, so_far, notes), alt, caption)

    return Steps(len(order) - 1, picture)


def latest_timetable(requests: list[Request]) -> list[Request]:
    """Another best timetable: "ends first", with the day run backwards."""
    mirrored = book_room([[-end, -start] for start, end in requests])
    return sorted([-end, -start] for start, end in mirrored)


def _exchanging(requests: str) -> Steps:
    asked = parse_requests(requests)
    greedy, other = book_room(asked), latest_timetable(asked)

    def picture(step: int) -> Picture:
        plan = greedy[:step] + other[step:]
        notes = [""] * len(asked)
        for place in _places(other, asked):
            notes[place] = "booked" if asked[place] in plan else "swapped out"
        for place in _places(greedy[:step], asked):
            notes[place] = "greedy's"
        if step == 0:
            caption = f"This timetable books {len(plan)}, which is the best possible."
        elif greedy[step - 1] == other[step - 1]:
            caption = f"{in_words([plan[step - 1]])} is greedy's choice already."
        else:
            caption = (
                f"Swap {in_words([other[step - 1]])} for {in_words([plan[step - 1]])}, "
                "which ends no later, and so cannot clash with what follows."
            )
        if step == len(plan):
            caption += f" Now it is greedy's timetable, and it still books {len(plan)}."
        alt = f"Requests: {in_words(asked)}. Booked: {in_words(plan)}."
        return Picture(timetable(asked, _places(plan, asked), notes), alt, caption)

    return Steps(len(greedy), picture)
