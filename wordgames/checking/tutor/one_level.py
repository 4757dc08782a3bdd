"""Answer a recursion's inner calls from the reference, so that one level is judged at a time."""

import ast
from types import FunctionType
from typing import Any

from wordgames.checking.compare import Args, same_shape, weight
from wordgames.checking.exercise import Exercise, Function
from wordgames.checking.plain_values import plain
from wordgames.checking.tutor.code import names_in
from wordgames.checking.tutor.solution import Solution, solution_to
from wordgames.checking.tutor.source import Program
from wordgames.measure.budget import Budget
from wordgames.measure.runner import Runner

_BUDGET = Budget.of(3_000)
_MOST_QUESTIONS = 600
_UNKNOWN = object()


class Oracle:
    def __init__(self, exercise: Exercise, solution: Solution) -> None:
        self.exercise, self.solution = exercise, solution
        self.asked: list[Args] = []  # by the last call that was judged
        self.has_declined = False  # to answer one of its questions
        self._reference = Runner(exercise.reference)
        self._answers: dict[str, Any] = {}

    @classmethod
    def of(cls, exercise: Exercise, program: Program) -> "Oracle | None":
        """None unless the answer calls itself, and there is a solution to ask."""
        solution = solution_to(exercise)
        own = [one.text for one in program.definitions if one.name == program.name]
        is_plain = len(own) == 1 and own[0].startswith("def ")
        is_plain &= exercise.judged.is_only_the_value
        if solution and is_plain and program.name in names_in(ast.parse(own[0])):
            return cls(exercise, solution)
        return None

    @property
    def was_called(self) -> bool:
        return bool(self.asked) or self.has_declined

    def beneath(self, answer: Function, outer: Args) -> Function:
        """What stands in for `answer`, inside a call of it with these arguments."""
        self.asked = asked = []
        self.has_declined = False

        def inner(*args: Any, **options: Any) -> Any:
            right = _UNKNOWN if options else self._answer(args, outer)
            if right is _UNKNOWN:
                self.has_declined = True
                return answer(*args, **options)
            asked.append(plain(args))
            return plain(right)

        return inner

    def asked_by_the_solution(self, args: Args) -> list[Args]:
        solved = self.solution.function
        names = solved.__globals__ | {solved.__name__: self.beneath(solved, args)}
        copy = FunctionType(solved.__code__, names, None, solved.__defaults__, solved.__closure__)
        self._reference.run(plain(args), _BUDGET, through=copy)
        return self.asked

    def _answer(self, args: Args, outer: Args) -> Any:
        """Only to a fair question, and not to the very one that is being judged."""
        key = repr(args)
        if key == repr(outer) or len(args) != len(outer):
            return _UNKNOWN
        if key not in self._answers and len(self._answers) < _MOST_QUESTIONS:
            self._answers[key] = _UNKNOWN
            if self.exercise.valid:
                is_fair = self.exercise.allows(args)
            else:
                is_fair = all(map(same_shape, args, outer))
            if is_fair and weight(args) <= 2 * weight(outer):
                outcome = self._reference.run(plain(args), _BUDGET)
                if not outcome.error and not outcome.stopped:
                    self._answers[key] = plain(outcome.value)
        return self._answers.get(key, _UNKNOWN)
