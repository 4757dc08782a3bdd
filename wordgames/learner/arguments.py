"""Work out which exercise a learner means, and answer a slip with one sentence."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from wordgames.checking.exercise import Exercise
from wordgames.learner.session import SESSION
from wordgames.phrases import brief


def name_of(function: Callable[..., Any], namespace: dict[str, Any]) -> str:
    """What the learner calls it. After `fast_change = cache(change)`, that is not its __name__."""
    own = getattr(function, "__name__", "")
    names = [name for name, value in list(namespace.items()) if value is function]
    known = [name for name in names if SESSION.registry.id_of(name)]
    if own in known or (SESSION.registry.id_of(own) and not known):
        return own
    return next((name for name in (*known, *names) if not name.startswith("_")), own)


def exercise_for(name: object) -> Exercise:
    if isinstance(name, Exercise):
        return name
    if not isinstance(name, str):
        raise TypeError(f"{brief(name)} is not the name of an exercise: type its name, in quotes.")
    return SESSION.registry.find_exercise(name)


@contextmanager
def without_traceback() -> Iterator[None]:
    """A notebook shows a slip of the learner's as its one sentence."""
    try:
        yield
    except (TypeError, ValueError) as slip:
        sentence = [str(slip)]
        vars(slip)["_render_traceback_"] = lambda: sentence
        raise
