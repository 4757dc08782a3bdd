"""Run a race, and say whose answers are wrong. `race` and its widget share this."""

from collections.abc import Callable, Mapping
from typing import Any

from wordgames.checking.compare import Args, same
from wordgames.checking.exercise import Exercise, Function
from wordgames.checking.first_wrong import judge_answer
from wordgames.checking.plain_values import plain
from wordgames.checking.registry import Registry
from wordgames.measure.calls.recording import Call
from wordgames.measure.memory import innermost
from wordgames.measure.speed.timing import MOST_STEPS, OK, Racer, Row
from wordgames.phrases import brief

DISAGREES = "disagrees"
MOST_FUNCTIONS = 12


def run_race(
    functions: Mapping[str, Function],
    inputs: Mapping[Any, Args],
    registry: Registry,
    on_progress: Callable[[str, float], None],
    steps: int = MOST_STEPS,
) -> list[Row]:
    """The rows, function by function. `on_progress(words, share done)` is called before each."""
    racers = [Racer(label, function, steps) for label, function in functions.items()]
    names = [getattr(innermost(function), "__name__", "") for function in functions.values()]
    known = [registry.exercise_named(name) for name in names]
    # A function that is not named for an exercise answers the same one as its rivals.
    usual = next(filter(None, known), None)
    for turn, size in enumerate(sorted(inputs)):
        answers = []
        for place, racer in enumerate(racers):
            done = (turn + place / len(racers)) / len(inputs)
            on_progress(f"Timing {racer.label} at {size:,}", done)
            row, answer = racer.measure(size, inputs[size])
            if row.status == OK:
                answers.append((row, plain(answer), known[place] or usual))
        _mark_disagreement(answers, inputs[size])
    return [row for racer in racers for row in racer.rows]


def _mark_disagreement(answers: list[tuple[Row, Any, Exercise | None]], args: Args) -> None:
    """Mark each answer that its exercise finds wrong or, failing that, not a clear majority's."""
    for row, answer, exercise in answers:
        if not (
            others := [(other, theirs) for other, theirs, _ in answers if _differ(answer, theirs)]
        ):
            continue
        verdict = exercise and judge_answer(Call("", {}, result=answer), args, exercise)
        if verdict is not True and (verdict or 2 * len(others) >= len(answers)):
            other, theirs = others[0]
            row.status = f"{DISAGREES}: {brief(answer)}, but {other.function} gives {brief(theirs)}"


def _differ(first: Any, second: Any) -> bool:
    try:
        return not (same(first, second) or first != first and second != second)  # nan
    except (RecursionError, ValueError):  # a list that holds itself, or a table with no one `==`
        return brief(first) != brief(second)


def check_functions(functions: object) -> None:
    example = '{"naive": change, "memoized": fast_change}'
    if not isinstance(functions, Mapping):
        raise TypeError(f"Give each function a label, in a dictionary such as {example}.")
    if not 1 <= len(functions) <= MOST_FUNCTIONS:
        raise ValueError(f"Race 1 to {MOST_FUNCTIONS} functions, not {len(functions)}: {example}.")
    for label, function in functions.items():
        if not callable(function):
            raise TypeError(
                f"{label!r} is {brief(function)}, not a function: "
                f"write its name with no brackets after it, as in {example}."
            )
