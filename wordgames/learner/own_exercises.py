"""`define_exercise` adds a teacher's own exercise to those that `check` knows."""

import inspect
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from wordgames.checking.compare import Args
from wordgames.checking.exercise import Exercise, Function, Mistake, Origin
from wordgames.learner.session import SESSION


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
    may_change_input: bool = False,
) -> Exercise:
    """Add an exercise of your own, under `name` or else the reference function's name.

    `generate(random, size)` returns a tuple of arguments, for a size from 1 to 10.
    """
    name = name or reference.__name__
    if not name.isidentifier():
        raise ValueError(f'{name!r} cannot be a function\'s name: pass name="something".')
    for args in (*cases, generate(Random(0), 1)):
        if not isinstance(args, tuple):
            raise TypeError(f"Arguments come as a tuple: write ({args!r},) in place of {args!r}.")
    exercise = Exercise(
        id=name,
        reference=reference,
        generate=generate,
        hints=[hints] if isinstance(hints, str) else hints,
        mistakes=mistakes,
        cases=cases,
        valid=valid,
        accept=accept,
        may_change_input=may_change_input,
        origin=Origin(solution=reference if inspect.isfunction(reference) else None),
    )
    return SESSION.registry.add(exercise)
