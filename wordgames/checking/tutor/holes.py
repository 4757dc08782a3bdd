"""Put a hole in place of one expression, to see what it is asked and to answer for it."""

import marshal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any, NamedTuple

from wordgames.checking.tutor.probes import Probe, Probes, Result
from wordgames.checking.tutor.versions import FILE

NAME = "__hole__"
CRASH = object()  # in place of the value of an expression that raised an error
MOST_SCENES = 14  # of one run
_MOST_BYTES = 600  # of one value

Choice = Callable[[int, Any], Any]  # from the count of earlier visits and the value, to a value


class Scene(NamedTuple):
    """One visit to the hole."""

    variables: dict[str, Any]  # copies of those that are plain data, and small
    values: list[Any]  # of each expression that the hole was given


def hole(*expressions: str) -> str:
    """Code that works them all out, and gives the value of the first."""
    return f"{NAME}({', '.join(f'lambda: ({one})' for one in expressions)})"


def visits(
    probes: Probes, codes: Sequence[CodeType], probe: Probe, choose: Choice | None = None
) -> tuple[list[Scene], Result]:
    """Run one probe. With `choose`, no scenes are kept, and it says what the hole gives."""
    scenes: list[Scene] = []
    count = 0

    def fill(*expressions: Callable[[], Any]) -> Any:
        nonlocal count
        is_kept = not choose and len(scenes) < MOST_SCENES
        variables = _variables(sys._getframe(1)) if is_kept else {}
        value, error = _value_of(expressions[0])
        if is_kept:
            others = [_value_of(one)[0] for one in expressions[1:]]
            scenes.append(Scene(variables, [*map(_copy, [value, *others])]))
        if choose:
            value, count = choose(count, value), count + 1
        if value is CRASH and error:
            raise error
        return value

    (result,) = probes.results(codes, [probe], names={NAME: fill})
    return scenes, result


def _value_of(expression: Callable[[], Any]) -> tuple[Any, Exception | None]:
    try:
        return expression(), None
    except RecursionError:
        raise
    except Exception as error:
        return CRASH, error


def _copy(value: Any) -> Any:
    with suppress(ValueError):  # it is no plain data
        if len(stored := marshal.dumps(value)) <= _MOST_BYTES:
            return marshal.loads(stored)
    return CRASH


def _variables(frame: FrameType | None) -> dict[str, Any]:
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    found = dict(frame.f_locals) if frame else {}
    if frame and frame.f_back and frame.f_code.co_name.startswith("<"):  # a comprehension
        found = dict(frame.f_back.f_locals) | found
    copies = {name: _copy(value) for name, value in found.items() if name.isidentifier()}
    return {name: value for name, value in copies.items() if value is not CRASH}
