"""What a learner types to get feedback: `check`, `hint`, `predict` and `progress`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from wordgames.checking.checker import examine
from wordgames.checking.compare import same
from wordgames.checking.exercise import Exercise
from wordgames.checking.report import Report
from wordgames.learner.session import SESSION
from wordgames.phrases import brief
from wordgames.show.cards import Card, ShownReport, Summary


def check(function: Callable[..., Any], exercise: str | Exercise | None = None) -> Report:
    """Try your function on many inputs, and say what is wrong with it, if anything.

    The exercise is found from the function's name, unless you give it.

    >>> def coin_value(nickels, dimes):
    ...     return nickels + dimes
    >>> report = check(coin_value)
    >>> report.status, report.mistake, report.example
    ('failed', 'counts-coins', (0, 1))
    """
    with _without_traceback():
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
        name = _name_of(function, sys._getframe(1).f_globals)
        if exercise is None and not SESSION.registry.exercise_named(name):
            raise ValueError(
                f"No exercise is called {name!r}: give the function the name that the lesson "
                f'uses, or say which exercise it answers, as in check({name}, "give_change").'
            )
        found = _exercise_for(name if exercise is None else exercise)
    return ShownReport(**vars(examine(function, found, name=name)))


def hint(exercise: str | Exercise | Callable[..., Any]) -> Card:
    """One more hint each time you ask, from a question to an outline."""
    with _without_traceback():
        if callable(exercise):
            exercise = _name_of(exercise, sys._getframe(1).f_globals)
        found = _exercise_for(exercise)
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


def predict(question: str, answer: Any = ..., *more: Any) -> Card:
    """Commit to an answer to one of a lesson's questions, and see why it is right or wrong."""
    with _without_traceback():
        prediction = SESSION.registry.find_prediction(question)
    if answer is ...:
        return Card("waiting", "Put your answer in place of the ... and run this cell.")
    answer = (answer, *more) if more else answer.strip().lower() if type(answer) is str else answer
    if _means(answer, prediction.answer):
        return Card("right", f"Yes, {brief(prediction.answer)}.", [prediction.why])
    replies = [reply for likely, reply in prediction.replies if _means(answer, likely)]
    explanation = f"The answer is {brief(prediction.answer)}. {prediction.why}"
    return Card("wrong", f"Not {brief(answer)}.", [*replies, explanation])


def progress(lesson: str | int) -> Summary:
    """Check each of a lesson's exercises, as you have defined it so far."""
    with _without_traceback():
        names = SESSION.registry.lessons[SESSION.registry.find_lesson(lesson)]
    defined = sys._getframe(1).f_globals
    return Summary(
        [
            examine(defined[name], SESSION.registry.find_exercise(name), name=name)
            if callable(defined.get(name))
            else Report(name, "not started", "Its cell has not been run.")
            for name in names
        ]
    )


def _means(answer: Any, value: Any) -> bool:
    """An answer may be typed in quotes: "4" will do for 4."""
    if isinstance(answer, str) and not isinstance(value, str):
        return answer.replace(" ", "") == repr(value).replace(" ", "").lower()
    return answer is None if value is None else same(answer, value)


def _name_of(function: Callable[..., Any], namespace: dict[str, Any]) -> str:
    """What the learner calls it. After `fast_change = cache(change)`, that is not its __name__."""
    own = getattr(function, "__name__", "")
    names = [name for name, value in list(namespace.items()) if value is function]
    known = [name for name in names if SESSION.registry.exercise_named(name)]
    if own in known or (SESSION.registry.exercise_named(own) and not known):
        return own
    return next((name for name in (*known, *names) if not name.startswith("_")), own)


def _exercise_for(name: object) -> Exercise:
    if isinstance(name, Exercise):
        return name
    if not isinstance(name, str):
        raise TypeError(
            f'{brief(name)} is not the name of an exercise: type one like "give_change".'
        )
    return SESSION.registry.find_exercise(name)


@contextmanager
def _without_traceback() -> Iterator[None]:
    """A notebook shows a slip of the learner's as its one sentence."""
    try:
        yield
    except (TypeError, ValueError) as slip:
        sentence = [str(slip)]
        vars(slip)["_render_traceback_"] = lambda: sentence
        raise
