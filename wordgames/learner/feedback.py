"""`check`: what is wrong with an answer, if anything."""

import sys
from collections.abc import Callable
from typing import Any

from wordgames.checking.checker import examine
from wordgames.checking.exercise import Exercise
from wordgames.checking.help_levels import LEAST_FIRST, Help
from wordgames.checking.registry import unknown
from wordgames.checking.report import Report
from wordgames.learner.arguments import exercise_for, name_of, without_traceback
from wordgames.learner.buttons import buttons_for
from wordgames.learner.checked_code import CheckedCode
from wordgames.learner.session import SESSION
from wordgames.learner.standings import note_verdict
from wordgames.phrases import brief
from wordgames.show.cards import ShownReport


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
            known = isinstance(function, str) and SESSION.registry.id_of(function)
            example = function if known else "my_function"
            raise TypeError(
                f"check needs the function itself, but was given {brief(function)}: type its "
                f"name with no brackets or quotes, as in check({example})."
            )
        notebook = sys._getframe(1).f_globals
        name = name_of(function, notebook)
        if exercise is None and not SESSION.registry.id_of(name):
            raise ValueError(
                f"No exercise is called {name!r}: run the lesson's first cells, and use the name "
                f'that it uses, or say which exercise this is, as in check({name}, "its_name").'
            )
        found = exercise_for(name if exercise is None else exercise)
    tutor = SESSION.help_with(found.id) != "verdict"
    passed = SESSION.passed_helpers(function)
    report = examine(
        function, found, name=name, registry=SESSION.registry, tutor=tutor, passed=passed
    )
    report = SESSION.shown(report)
    code = CheckedCode(function, name, notebook)
    SESSION.note_attempt(report, code)
    records, buttons = note_verdict(report, code), buttons_for(report, code.notebook)
    return ShownReport(**vars(report), records=records, buttons=buttons)


def limit_help(level: Help, *exercises: str) -> None:
    """Have `check` give only the "line" or the "verdict" on these exercises, and no hints.

    An assignment's `help` writes this call into what is handed out.
    """
    with without_traceback():
        if level not in LEAST_FIRST:
            raise unknown("level of help", level, LEAST_FIRST)
    SESSION.help |= dict.fromkeys(exercises, level)
