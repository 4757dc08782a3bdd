"""Exercises in which the learner writes test cases, to catch a line-up of faulty answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any, NamedTuple

from wordgames.checking.compare import same, same_shape
from wordgames.checking.exercise import Exercise, Function
from wordgames.checking.plain_values import plain
from wordgames.phrases import brief, counted, listed

MOST_CASES = 12

Case = Sequence[Any]  # the arguments, and then the answer that they should give


class Suspect(NamedTuple):
    """A faulty answer. Its `clue` is shown while it is free, and its `fault` once it is caught."""

    function: Function
    fault: str
    clue: str

    def fails(self, case: Case) -> bool:
        *args, expected = plain(case)
        try:
            return not same(self.function(*args), expected)
        except IndexError:  # its fault is a crash
            return True


@dataclass(frozen=True)
class LineUp:
    judge: Exercise  # the problem that the suspects claim to solve
    suspects: Sequence[Suspect]
    example: Case
    rules: str

    @property
    def lettered(self) -> dict[str, Suspect]:
        return dict(zip(ascii_uppercase, self.suspects, strict=False))

    @property
    def layout(self) -> str:
        return f"a list of cases, each laid out like {list(self.example)!r}"

    def flaw_in(self, cases: Any) -> str:
        """Why these are not yet cases that every right answer would pass, or ""."""
        index = self.faulty_case(cases)
        if index is None:
            return self._flaw_in_list(cases)
        return f"Case {index + 1}, {brief(cases[index])}, {self._flaw_in_case(cases[index])}"

    def faulty_case(self, cases: Any) -> int | None:
        """The index of the first case that will not do, if the list itself is in order."""
        if self._flaw_in_list(cases):
            return None
        return next((index for index, case in enumerate(cases) if self._flaw_in_case(case)), None)

    def _flaw_in_list(self, cases: Any) -> str:
        if not isinstance(cases, list | tuple) or same_shape(cases, tuple(self.example)):
            return f"Return {self.layout}. Even a single case goes inside a list."
        if len(cases) > MOST_CASES:
            return f"That is {len(cases)} cases. Keep the best {MOST_CASES}, or fewer."
        return ""

    def _flaw_in_case(self, case: Any) -> str:
        if not isinstance(case, list | tuple) or not same_shape(case, tuple(self.example)):
            return f"has the wrong shape. Return {self.layout}."
        if not self.judge.allows(tuple(case[:-1])):
            return f"is outside the rules. Use {self.rules}."
        if not self.judge.accepts(tuple(case[:-1]), case[-1]):
            return (
                "expects the wrong answer, so a right function would fail it. "
                "Work that one out again on paper."
            )
        return ""

    def caught_by(self, cases: Sequence[Case]) -> list[str]:
        """The letters of the suspects that fail at least one of the cases."""
        return [letter for letter, one in self.lettered.items() if any(map(one.fails, cases))]

    def objection(self, cases: Any) -> str:
        if flaw := self.flaw_in(cases):
            return flaw
        caught = self.caught_by(cases)
        free = [letter for letter in self.lettered if letter not in caught]
        if not free:
            return ""
        return (
            f"Caught, with {counted(len(cases), 'case')}: {listed(caught)}. "
            f"Still free: {listed(free)}. A clue to {free[0]}: {self.lettered[free[0]].clue}"
        )

    def praise(self, cases: Sequence[Case]) -> str:
        return (
            f"Caught, with {counted(len(cases), 'case')}: {listed(self.lettered)}. "
            "That is every faulty answer, and a right one would pass."
        )

    def exercise(self, id: str, *, hints: Sequence[str] = (), section: str = "") -> Exercise:
        """The answer returns cases. It passes if they are all true, and catch every suspect."""
        return Exercise(
            id=id,
            section=section,
            cases=[()],
            accept=lambda args, got, expected: not self.objection(got),
            hunt=self,
            hints=hints,
        )
