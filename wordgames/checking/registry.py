"""Find exercises, lessons and predictions by name, and take in a teacher's own exercises."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches
from importlib import import_module
from random import Random
from typing import Any

from wordgames.checking.compare import Args
from wordgames.checking.exercise import Exercise, Function, Mistake, Prediction

_LESSON_FILES = {
    name: import_module(f"wordgames.course.lessons.{name[3:]}")
    for name in (
        "00_start_here",
        "01_scoring_with_map",
        "02_thinking_recursively",
        "03_use_it_or_lose_it",
        "04_giving_change",
        "05_memoization",
        "06_building_a_table",
        "07_best_word",
        "08_when_greedy_fails",
        "09_greedy_letters",
        "10_on_your_own",
    )
}

# The exercises that each lesson sets. What it only walks through can be checked as well.
LESSONS = {name: tuple(e.id for e in file.SET) for name, file in _LESSON_FILES.items()}

_exercises: dict[str, Exercise] = {
    exercise.id: replace(exercise, lesson=name)
    for name, file in _LESSON_FILES.items()
    for exercise in (*file.SET, *getattr(file, "WALKED_THROUGH", ()))
}
_predictions: dict[str, Prediction] = {
    prediction.id: prediction for file in _LESSON_FILES.values() for prediction in file.PREDICTIONS
}


def all_exercises() -> dict[str, Exercise]:
    return dict(_exercises)


def exercise_named(name: str) -> Exercise | None:
    return next((e for e in _exercises.values() if name in (e.id, *e.aliases)), None)


def find_exercise(name: str) -> Exercise:
    if exercise := exercise_named(name):
        return exercise
    raise _unknown("exercise", name, _exercises, "give_change")


def find_lesson(name: str | int) -> str:
    """A lesson's full name, from that or from its number."""
    for lesson in LESSONS:
        if str(name).zfill(2) in (lesson, lesson[:2]):
            return lesson
    raise _unknown("lesson", name, LESSONS, "04_giving_change")


def find_prediction(name: str) -> Prediction:
    if isinstance(name, str) and name in _predictions:
        return _predictions[name]
    raise _unknown("prediction", name, _predictions, "first-prediction")


def _unknown(kind: str, name: object, known: Iterable[str], example: str) -> ValueError:
    close = get_close_matches(str(name), list(known), n=1)
    mend = f'did you mean "{close[0]}"?' if close else f'type its name, such as "{example}".'
    return ValueError(f"There is no {kind} called {name!r}: {mend}")


def define_exercise(
    reference: Function,
    generate: Callable[[Random, int], Args],
    *,
    hints: Sequence[str] = (),
    mistakes: Sequence[Mistake] = (),
    cases: Sequence[Args] = (),
    valid: Callable[..., bool] | None = None,
    accept: Callable[[Args, Any, Any], bool] | None = None,
    name: str | None = None,
) -> Exercise:
    """Add an exercise of your own, under `name` or else the reference function's name.

    `generate(random, size)` returns a tuple of arguments, for a size from 1 to 10.
    """
    name = name or reference.__name__
    if not name.isidentifier():
        raise ValueError(f'{name!r} cannot be a function\'s name: pass name="something".')
    if (existing := exercise_named(name)) and existing.lesson:
        raise ValueError(f"The course already has an exercise called {name}: choose another name.")
    for args in (*cases, generate(Random(0), 1)):
        if not isinstance(args, tuple):
            raise TypeError(f"Arguments come as a tuple: write ({args!r},) in place of {args!r}.")
    _exercises[name] = Exercise(
        id=name,
        reference=reference,
        generate=generate,
        hints=[hints] if isinstance(hints, str) else hints,
        mistakes=mistakes,
        cases=cases,
        valid=valid,
        accept=accept,
    )
    return _exercises[name]
