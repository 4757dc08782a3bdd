"""`define_exercise` adds a teacher's own exercise to those that `check` knows."""

import inspect
import sys
import textwrap
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from random import Random
from typing import Any

from wordgames.checking.compare import Args
from wordgames.checking.exercise import Exercise, Function, Mistake, Origin
from wordgames.checking.recorded import Recorded
from wordgames.learner.session import SESSION
from wordgames.migrations.sealed import todays_reference
from wordgames.phrases import brief

ALREADY_VETTED = ContextVar(
    "already vetted", default=False
)  # as when the grader loads a file again


def define_exercise(
    reference: Function,
    generate: Callable[[Random, int], Args] | None = None,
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

    The reference is a right answer: a function or a class. The kit draws inputs from its type
    hints, the examples in its docstring and `cases`, unless there is a `generate(random, size)`,
    which returns a tuple of arguments for a size from 1 to 10.
    """
    if not callable(reference):
        raise TypeError(
            f"The reference is {brief(reference)}: give the function, with no brackets."
        )
    name = name or getattr(reference, "__name__", "")
    if not name.isidentifier():
        raise ValueError(f'{name!r} cannot be a function\'s name: pass name="something".')
    reference = todays_reference(reference)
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
        origin=Origin(
            solution=reference if inspect.isfunction(reference) else None,
            supplied=frozenset(reference.supplied if isinstance(reference, Recorded) else ()),
        ),
    )
    if not isinstance(reference, Recorded) and not ALREADY_VETTED.get():
        from wordgames.checking.vetting import summary, vet  # which a sealed exercise never needs

        vet(exercise)
        # A student who imports the file is not told, but a teacher who runs it is.
        if sys._getframe(1).f_globals.get("__name__") == "__main__":
            print(*map(textwrap.fill, summary(exercise)), sep="\n")
    return SESSION.registry.add(exercise)
