"""Find the first call in a recording that returned a wrong value.

If the calls that it made were all right, the mistake is in its own lines.
"""

import inspect
from dataclasses import dataclass, field, replace
from time import process_time
from typing import Any

from wordgames.checking.compare import Args, same
from wordgames.checking.exercise import Exercise, Function
from wordgames.checking.plain_values import plain, reduced
from wordgames.checking.registry import Registry
from wordgames.measure.budget import Budget
from wordgames.measure.calls.recording import Call, Recording
from wordgames.measure.copies import equal
from wordgames.measure.runner import Runner, run

_MOST_SECOND_OPINIONS = 20
_SECONDS = 1.5  # of CPU time, for all the calls but the first
_BUDGET = Budget.of(100_000)


@dataclass(frozen=True)
class WrongCall:
    args: Args
    result: Any
    expected: Any
    call: Call = field(repr=False)
    certain: bool = field(default=True, repr=False)  # each call that it made was found right


def find_first_wrong(
    function: Function, recording: Recording, exercise: Exercise, registry: Registry
) -> WrongCall | None:
    judge = _Judge(function, recording.calls[0], exercise, registry)
    deadline = process_time() + _SECONDS
    for step, call in enumerate(recording.moments):
        in_time = call is judge.root or process_time() < deadline
        if in_time and step == call.ended and isinstance(found := judge.verdict(call), WrongCall):
            return replace(found, certain=all(map(judge.verdicts.get, call.children)))
    return None


class _Judge:
    def __init__(
        self, function: Function, root: Call, exercise: Exercise, registry: Registry
    ) -> None:
        self.function, self.root, self.exercise = function, root, exercise
        self.registry = registry
        self.count = len(parameters_of(exercise))
        self.verdicts: dict[Call, WrongCall | bool] = {}
        self.second_opinions = 0

    def verdict(self, call: Call) -> WrongCall | bool:
        """True for a right answer, the call for a wrong one, and False where we cannot know."""
        earlier = call.repeats
        if earlier and earlier in self.verdicts and equal(call.result, earlier.result):
            self.verdicts[call] = self.verdicts[earlier]
        else:
            self.verdicts[call] = self._judge(call)
        return self.verdicts[call]

    def _judge(self, call: Call) -> WrongCall | bool:
        args = call.args
        if call.name == self.root.name:
            # An index or a running total changes the question, unless it is back where it began.
            asks_the_same = equal(args[self.count :], self.root.args[self.count :])
            return asks_the_same and judge_answer(call, args[: self.count], self.exercise)
        own = self.registry.exercise_named(call.name)
        if own and list(call.arguments) == parameters_of(own):  # then it has a job of its own
            return bool(own.valid) and judge_answer(call, args, own)
        if self.exercise.valid and len(args) == self.count and self._does_the_whole_job(call.name):
            verdict = judge_answer(call, args, self.exercise)
            # Asked afresh, the function would not meet the entry that misled this call.
            misled = call.borrows and call.stored_by and self.verdicts.get(call.stored_by) is True
            if verdict is True or (verdict and (misled or self._function_agrees(call))):
                return verdict
        return False

    def _does_the_whole_job(self, name: str) -> bool:
        """Did the first call hand its own question to this helper, and pass the answer on?"""
        last = self.root.children[-1]
        handed_on = last.name == name and same(last.args, plain(self.root.args[: self.count]))
        return handed_on and last.returned and equal(last.result, self.root.result)

    def _function_agrees(self, call: Call) -> bool:
        """A helper may mean something else by its arguments. Not if the function errs alike."""
        self.second_opinions += 1
        if self.second_opinions > _MOST_SECOND_OPINIONS:
            return False
        runner = Runner(self.function)
        args = [
            plain(list(new)) if isinstance(old, list) and isinstance(new, tuple) else new
            for old, new in zip(self.root.args, call.args, strict=False)
        ]
        try:
            outcome = runner.run(runner.arguments(args), _BUDGET)
        finally:
            runner.memory.restore(whole=True)
        return not outcome.stopped and not outcome.error and equal(outcome.value, call.result)


def parameters_of(exercise: Exercise) -> list[str]:
    """The names of the inputs. A keyword-only option, as for a wrong version, is not one."""
    try:
        parameters = inspect.signature(exercise.reference).parameters.values()
    except ValueError:  # some built-in functions do not say
        return []
    return [one.name for one in parameters if one.kind != one.KEYWORD_ONLY]


def judge_answer(call: Call, args: Args, exercise: Exercise) -> WrongCall | bool:
    judged = exercise.judged
    if not judged.returns or judged.yields or judged.scripted or judged.takes_objects:
        return False  # what the call returned does not show whether it was right
    question = tuple(list(a) if isinstance(a, tuple) else a for a in plain(args))
    if exercise.valid and not exercise.allows(question):
        return False
    answer = run(exercise.reference, plain(question), _BUDGET)
    if answer.stopped or answer.error:
        return False
    expected = plain(answer.value)
    right = exercise.matches(question, reduced(call.result, expected), expected)
    return right or WrongCall(args, call.result, expected, call)
