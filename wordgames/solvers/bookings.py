"""Booking one room by a greedy rule."""

from collections.abc import Callable

Request = list[int]  # a start and an end; in the stretch, a fee as well


RULES: dict[str, Callable[[Request], int]] = {
    "starts first": lambda request: request[0],
    "shortest first": lambda request: request[1] - request[0],
    "ends first": lambda request: request[1],
}


def clash(first: Request, second: Request) -> bool:
    return first[0] < second[1] and second[0] < first[1]


def book_by(rule: str, requests: list[Request]) -> list[Request]:
    """Take the requests in the rule's order, and book each that still fits."""
    booked: list[Request] = []
    for request in sorted(requests, key=RULES[rule]):
        if not any(clash(request, other) for other in booked):
            booked.append(request)
    return booked


def book_room(requests: list[Request]) -> list[Request]:
    return book_by("ends first", requests)


def are_requests(requests: list[Request], parts: int = 2) -> bool:
    def is_request(request: Request) -> bool:
        whole = len(request) == parts and all(type(number) is int for number in request)
        return whole and 0 <= request[0] < request[1] <= 24

    listed = isinstance(requests, list | tuple) and len(requests) <= 50
    return listed and all(map(is_request, requests))
