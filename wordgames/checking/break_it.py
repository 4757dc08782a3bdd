"""Exercises in which the learner supplies the input that defeats a plausible function."""

from collections.abc import Sequence
from typing import Any

from wordgames.checking.compare import Args, same_shape
from wordgames.checking.exercise import Exercise, Function
from wordgames.checking.plain_values import plain
from wordgames.phrases import brief


def break_it(
    id: str,
    name: str,
    suspect: Function,
    judge: Exercise,
    *,
    example: Args,
    wanted: str,
    section: str,
    hints: Sequence[str],
) -> Exercise:
    """The answer returns arguments. It passes if they are valid and the suspect gets them wrong.

    `name` is what the lesson calls the suspect.
    """

    def objection(result: Any) -> str:
        args = (result,) if len(example) == 1 else result
        if not same_shape(args, example) or not judge.allows(tuple(args)):
            return f"That input is outside the rules. Return {wanted}."
        answer = suspect(*plain(args))
        if judge.accepts(tuple(args), answer):
            return f"On that input {name} gives {brief(answer)}, which is right. Keep hunting."
        return ""

    return Exercise(
        id=id,
        section=section,
        reference=lambda: example[0] if len(example) == 1 else example,
        cases=[()],
        accept=lambda args, got, expected: not objection(got),
        objection=objection,
        hints=hints,
    )


def judged_by(reference: Function, valid: Function, accept: Function | None = None) -> Exercise:
    """The problem that a suspect claims to solve."""
    return Exercise(id="", reference=reference, valid=valid, accept=accept, hints=())
