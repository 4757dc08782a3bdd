"""A widget in which the learner thinks of words that tell some yes-or-no functions apart."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from wordgames.measure.budget import Budget
from wordgames.measure.runner import run
from wordgames.phrases import listed
from wordgames.show.drawing.svg import Picture
from wordgames.show.pictures.catches import catch_grid
from wordgames.show.widgets.controls import Panel, field
from wordgames.show.widgets.word_lists import parse_words

MOST_SUSPECTS = 6

Suspects = Sequence[Callable[[str], Any]]


def cases_widget(suspects: Suspects, yes: str | Iterable[str], no: str | Iterable[str]) -> Panel:
    """Try functions of one word on words that should give True, and words that should not."""
    are_functions = isinstance(suspects, list | tuple) and all(map(callable, suspects))
    if not are_functions or not 0 < len(suspects) <= MOST_SUSPECTS:
        raise ValueError(f"Give a list of 1 to {MOST_SUSPECTS} functions, with no brackets after.")
    return Panel(
        partial(_catching, suspects), yes=field("True for", yes), no=field("False for", no)
    )


def _catching(suspects: Suspects, yes: str, no: str) -> Picture:
    cases = [
        [word, expected]
        for typed, expected in [(yes, True), (no, False)]
        for word in parse_words(typed, most=8, longest=15)
    ]
    names = [getattr(suspect, "__name__", "") for suspect in suspects]
    if len(set(names)) < len(names):
        names = [f"number {number}" for number in range(1, len(names) + 1)]
    failing = {
        name: [_fails(suspect, *case) for case in cases]
        for name, suspect in zip(names, suspects, strict=True)
    }
    free = [name for name in names if not any(failing[name])]
    if not free:
        caption = "Every suspect is caught. If one of them is right, a word is in the wrong box."
    elif len(free) == 1:
        caption = f"Only {free[0]} passes every case."
    else:
        caption = f"Not caught yet: {listed(free)}."
    return replace(catch_grid(cases, failing), caption=caption)


def _fails(suspect: Callable[[str], Any], word: Any, expected: Any) -> bool:
    return bool(run(suspect, [word], Budget(steps=10_000)).value != expected)
