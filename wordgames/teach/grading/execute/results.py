"""In a worker: what an answer returns, found with no knowledge of what it should return."""

import ast
import builtins
import math
import sys
from collections.abc import Generator, Iterator, Sequence
from itertools import islice
from typing import Any

from wordgames.checking.behaviour import ARGUMENTS, observe
from wordgames.checking.compare import Args, holds, same
from wordgames.checking.exercise import Exercise, Function, Trial
from wordgames.checking.plain_data import Data, Drained, as_data
from wordgames.checking.recorded import Recorded
from wordgames.checking.reference import Cost
from wordgames.checking.report import Report
from wordgames.checking.trials import USUAL, WORK, Bench, cases_for
from wordgames.checking.tutor.source import program_of
from wordgames.measure.budget import Allowance
from wordgames.measure.quiet import quiet_runs

Results = list[tuple[int, Data]]  # each with the place of its input
MOST_DRAWN = 100_000  # from an iterator
CASES_WATCHED = 60
STEERING = (ast.For, ast.While, ast.comprehension, ast.If, ast.IfExp, ast.Match, ast.Lambda)
LACKS = ("ModuleNotFoundError", "RuntimeError", "OSError")


class _NoResults(Recorded):
    """Knows what is judged and what an answer may spend, and nothing of what is right."""

    def __init__(self, exercise: Exercise) -> None:
        super().__init__(list, judged=exercise.judged)
        self._model = exercise.model

    def answer(self, args: Args) -> None:
        return None

    def cost(self, args: Args) -> Cost:
        return self._model.cost(args)


class _Blind(Exercise):
    def call(self, answer: Function, args: Args, expected: Any) -> Any:
        """All that it does. The grader picks out what is judged."""
        seen = observe(answer, args, self.judged)
        if seen.error and not self.judged.raises:
            raise seen.error
        if not self.judged.changes:
            seen.parts.pop(ARGUMENTS, None)
        return seen


def _bench(function: Function, exercise: Exercise) -> Bench:
    blind = _Blind(
        id=exercise.id, reference=_NoResults(exercise), valid=exercise.valid, origin=exercise.origin
    )
    return Bench(function, blind, allowance=Allowance(WORK, math.inf))


def results_of(
    function: Function, exercise: Exercise, cases: Sequence[Args]
) -> Generator[Results, None, None]:
    """From each clean start that `check` might choose, unless it crashes or has to be stopped."""
    bench = _bench(function, exercise)
    places = {id(args): place for place, args in enumerate(cases)}
    try:
        for bench.reset in bench.clean_starts():  # noqa: B020
            results = []
            with quiet_runs:
                for trial in bench.each_trial(cases):
                    if trial.outcome.error or trial.outcome.stopped:
                        break
                    if id(trial.args) in places:
                        results.append((places[id(trial.args)], _result(bench, trial)))
                else:
                    yield results
    finally:
        bench.memory.restore(whole=True)


def _result(bench: Bench, trial: Trial) -> Data:
    value = trial.outcome.value
    if isinstance(value, Iterator):  # to read it is to run more code
        value = bench.runner.run([islice(value, MOST_DRAWN)], USUAL, through=Drained).value
    try:
        return as_data(value)
    except Exception:  # such as an object that holds itself
        return as_data(object())


def does_no_work(function: Function, exercise: Exercise, seed: int) -> bool:
    """It has no loop, branch or helper, and gives always the same or just what it was given."""
    definitions = program_of(function, [exercise.id]).definitions
    nodes = [node for one in definitions for node in ast.walk(ast.parse(one.text))]
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    if any(isinstance(node, STEERING) for node in nodes):
        return False
    if not all(isinstance(one, ast.Name) and hasattr(builtins, one.id) for one in called):
        return False
    bench = _bench(function, exercise)
    trials = [bench.attempt(args) for args in cases_for(exercise, seed)[-CASES_WATCHED:]]
    bench.memory.restore(whole=True)
    if any(trial.got is None for trial in trials):  # the work may only have gone unreturned
        return False
    return all(holds(same, trial.got, trials[0].got) for trial in trials) or all(
        any(holds(same, trial.got, arg) for arg in trial.args) for trial in trials
    )


def lacking(error: BaseException | None) -> str:
    """The library whose absence this error shows. WebAssembly has no threads or processes."""
    if isinstance(error, ModuleNotFoundError):
        return error.name or "a module"
    if sys.platform == "emscripten" and error:
        if "can't start new thread" in str(error):
            return "threading"
        if "does not support processes" in str(error):
            return "subprocess"
    return ""


def lacked_by(function: Function, exercise: Exercise, seed: int, report: Report) -> str:
    """The library for want of which the answer fails, if any."""
    if report or not any(name in " ".join([report.got, *report.also]) for name in LACKS):
        return ""
    bench = _bench(function, exercise)
    errors = [trial.outcome.error for trial in bench.each_trial(cases_for(exercise, seed))]
    bench.memory.restore(whole=True)
    return next(filter(None, map(lacking, errors)), "")
