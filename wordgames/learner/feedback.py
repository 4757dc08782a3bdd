"""What a learner types to get feedback: `check` and `hint`."""

import sys
from collections.abc import Callable
from typing import Any

from wordgames.checking.checker import examine
from wordgames.checking.exercise import Exercise
from wordgames.checking.report import Report
from wordgames.learner.arguments import exercise_for, name_of, without_traceback
from wordgames.learner.session import SESSION
from wordgames.phrases import brief
from wordgames.show.cards import Card, ShownReport


def check(function: Callable[..., Any], exercise: str | Exercise | None = None) -> Report:
    """Try your function on many inputs, and say what is wrong with it, if anything.

    The exercise is found from the function's name, unless you give it.

    >>> def coin_value(nickels, dimes):
    ...     return nickels + dimes
    >>> report = check(coin_value)
    >>> report.status, report.mistake, report.example
    ('failed', 'counts-coins', (0, 1))
    """
    with without_traceback():
        if not callable(function):
            name = (
                function
                if isinstance(function, str) and SESSION.registry.exercise_named(function)
                else None
            )
            raise TypeError(
                f"check needs the function itself, but was given {brief(function)}: type its "
                f"name with no brackets or quotes, as in check({name or 'give_change'})."
            )
        name = name_of(function, sys._getframe(1).f_globals)
        if exercise is None and not SESSION.registry.exercise_named(name):
            raise ValueError(
                f"No exercise is called {name!r}: give the function the name that the lesson "
                f'uses, or say which exercise it answers, as in check({name}, "give_change").'
            )
        found = exercise_for(name if exercise is None else exercise)
    return ShownReport(**vars(examine(function, found, name=name)))


def hint(exercise: str | Exercise | Callable[..., Any]) -> Card:
    """One more hint each time you ask, from a question to an outline."""
    with without_traceback():
        if callable(exercise):
            exercise = name_of(exercise, sys._getframe(1).f_globals)
        found = exercise_for(exercise)
    if not found.hints:
        return Card("waiting", f"There are no hints for {found.id}.")
    SESSION.hints_given[found.id] += 1
    *earlier, latest = hints = found.hints[: SESSION.hints_given[found.id]]
    more = "Run this again for the next." if len(hints) < len(found.hints) else "That is the last."
    return Card(
        "hint",
        f"Hint {len(hints)} of {len(found.hints)} for {found.id}",
        [latest, more, *(f"Hint {number} was: {text}" for number, text in enumerate(earlier, 1))],
    )
