"""Make a failing input smaller, for as long as it still fails."""

from collections.abc import Callable, Iterator
from typing import Any

from wordgames.checking.compare import Args, Compound, weight

MOST_TRIES = 400


def shrink(args: Args, still_fails: Callable[[Args], bool]) -> Args:
    """The smallest input reached by small cuts.

    >>> shrink((48, [25, 7, 10]), lambda args: args[0] > 5 and 7 in args[1])
    (6, [7])
    """
    tried = {repr(args)}
    while True:
        for candidate in sorted(_simpler_args(args), key=weight):
            if repr(candidate) in tried or weight(candidate) >= weight(args):
                continue
            if len(tried) > MOST_TRIES:
                return args
            tried.add(repr(candidate))
            if still_fails(candidate):
                args = candidate
                break
        else:
            return args


def _simpler_args(args: Args) -> Iterator[Args]:
    yield from _simpler(args)
    yield from ((*args[:n], 0, *args[n + 1 :]) for n, arg in enumerate(args) if type(arg) is int)
    # Some failures live in how the parts relate, so also cut everywhere at once.
    yield _everywhere(args, int, lambda number: (number + 1) // 2)
    yield _everywhere(args, int, lambda number: number - 1 if number > 1 else number)
    for letter in sorted(set(filter(str.isalpha, repr(args)))):
        yield _everywhere(args, str, lambda word: word.replace(letter, ""))  # noqa: B023


def _simpler(value: Any) -> Iterator[Any]:
    if type(value) is int:
        # A 0 inside a list would hide the arithmetic, so only a whole argument becomes 0.
        yield from (n for n in (1, value // 2, value - 2, value - 1) if 0 < abs(n) < abs(value))
    if isinstance(value, Compound):
        yield from map(value.around, _simpler(value.inside))
    if isinstance(value, str | list) and value:
        half = len(value) // 2
        yield from (value[:half], value[half:])
        yield from (value[:place] + value[place + 1 :] for place in range(len(value)))  # type: ignore[operator]
    if isinstance(value, list | tuple):
        for place, item in enumerate(value):
            for simpler in _simpler(item):
                yield type(value)([*value[:place], simpler, *value[place + 1 :]])


def _everywhere(value: Any, kind: type, cut: Callable[[Any], Any]) -> Any:
    if isinstance(value, list | tuple):
        kept = [_everywhere(item, kind, cut) for item in value]
        return tuple(kept) if isinstance(value, tuple) else [item for item in kept if item != ""]
    return cut(value) if type(value) is kind else value
