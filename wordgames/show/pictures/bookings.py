"""A picture of requests for a room, as bars along the hours of a day."""

from collections.abc import Collection, Sequence

from wordgames.phrases import counted, listed
from wordgames.show.drawing.svg import (
    ACCENT,
    FAINT,
    INK,
    PAPER,
    RULE,
    SHADE,
    WIDTH,
    Picture,
    Shape,
    tag,
    text,
)
from wordgames.solvers.bookings import Request, are_requests

MOST_REQUESTS = 12
NOTES = 90  # the width of the words beside the bars
LINE = 26


def bookings(requests: Sequence[Request]) -> Picture:
    """Draw [start, end] requests, one to a line.

    >>> bookings([[9, 11], [10, 13]])
    2 requests along a line of hours: 9 to 11 and 10 to 13.
    """
    refuse_undrawable(requests)
    alt = f"{counted(len(requests), 'request')} along a line of hours: {in_words(requests)}."
    return Picture(timetable(requests), alt)


def refuse_undrawable(requests: Sequence[Request]) -> None:
    if not isinstance(requests, list | tuple) or not 0 < len(requests) <= MOST_REQUESTS:
        raise ValueError(
            f"Give a list of 1 to {MOST_REQUESTS} requests, such as [[9, 11], [10, 13]]."
        )
    for request in requests:
        if not isinstance(request, list | tuple) or not are_requests([list(request)]):
            raise ValueError(
                f"{request!r:.30} is not a request: give a start and a later end, "
                "in whole hours from 0 to 24."
            )


def in_words(requests: Sequence[Request]) -> str:
    return listed(f"{start} to {end}" for start, end in requests)


def timetable(
    requests: Sequence[Request], booked: Collection[int] = (), notes: Sequence[str] = ()
) -> Shape:
    """The bars, filled in at the `booked` places, each with its note on the right."""
    first, last = min(start for start, _ in requests), max(end for _, end in requests)
    hour_width = min(60, (WIDTH - NOTES - 10) / (last - first))
    height = 22 + LINE * len(requests)

    def x(hour: int) -> float:
        return 10 + (hour - first) * hour_width

    svg = ""
    for hour in range(first, last + 1):
        svg += text(x(hour), 7, hour, 13, fill=FAINT)
        svg += tag("path", d=f"M{x(hour):g} 17V{height}", stroke=RULE, stroke_width=0.4)
    for place, (start, end) in enumerate(requests):
        y, width = 22 + LINE * place, x(end) - x(start)
        fill, edge, ink = (ACCENT, ACCENT, PAPER) if place in booked else (SHADE, RULE, INK)
        svg += tag("rect", x=x(start), y=y, width=width, height=21, rx=5, fill=fill, stroke=edge)
        if width >= 40:
            svg += text(x(start) + width / 2, y + 10.5, f"{start}–{end}", 13, fill=ink)
    for place, note in enumerate(notes):
        ink = INK if place in booked else FAINT
        svg += text(x(last) + 10, 32.5 + LINE * place, note, 13, fill=ink, text_anchor="start")
    return Shape(svg, x(last) + NOTES, height)
