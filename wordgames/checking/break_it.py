"""Exercises in which the learner supplies the input that defeats a plausible function."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from wordgames.checking.compare import Args, same_shape
from wordgames.checking.exercise import Exercise, Function
from wordgames.checking.plain_values import plain
from wordgames.phrases import brief


class Counterexample(NamedTuple):
    name: str
    suspect: Function
    judge: Exercise
    example: Args
    wanted: str

    def objection(self, found: Any) -> str:
        args = (found,) if len(self.example) == 1 else found
        if not same_shape(args, self.example) or not self.judge.allows(tuple(args)):
            return f"That input is outside the rules. Return {self.wanted}."
        answer = self.suspect(*plain(args))
        if self.judge.accepts(tuple(args), answer):
            return f"On that input {self.name} gives {brief(answer)}, which is right. Keep hunting."
        return ""

    def praise(self, found: Any) -> str:
        return "That input does break it."

    def faulty_case(self, found: Any) -> None:
        return None


def break_it(
    id: str,
    name: str,
    suspect: Function,
    judge: Exercise,
    *,
    example: Args,
    wanted: str,
    hints: Sequence[str] = (),
    section: str = "",
) -> Exercise:
    """The answer returns arguments. It passes if they are valid and the suspect gets them wrong.

    `name` is what the lesson calls the suspect.
    """
    hunt = Counterexample(name, suspect, judge, example, wanted)
    return Exercise(
        id=id,
        section=section,
        cases=[()],
        accept=lambda args, got, expected: not hunt.objection(got),
        hunt=hunt,
        hints=hints,
    )


def judged_by(reference: Function, valid: Function, accept: Function | None = None) -> Exercise:
    """The problem that a suspect claims to solve."""
    return Exercise(id="", reference=reference, valid=valid, accept=accept)
