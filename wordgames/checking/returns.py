"""Watch how each call of a learner's code ends."""

import ast
from types import CodeType, FrameType
from typing import Any, NamedTuple

from wordgames.checking.exercise import Trial
from wordgames.checking.trials import Bench
from wordgames.measure.budget import Budget
from wordgames.measure.instrument import as_written
from wordgames.measure.probes import Probe

_BUDGET = Budget.of(3_000)


class Return(NamedTuple):
    code: CodeType
    fell_off: bool  # it reached its end, or a `return` with no value


def returns_of(bench: Bench, trial: Trial) -> list[Return]:
    """Each return from the learner's code on this input, in order."""
    watcher = _Returns()
    bench.reset()
    bench.runner.run(
        bench.handed(trial.args), _BUDGET, watcher, through=bench.exercise.driver(bench.function)
    )
    return watcher.returns


class _Returns:
    kinds = frozenset({"return", "end"})

    def __init__(self) -> None:
        self.returns: list[Return] = []

    def report(self, probe: Probe, frame: FrameType, value: Any, *variables: Any) -> None:
        match probe.node:
            case ast.Return(None | ast.Constant(None)):
                fell_off = True
            case _:
                fell_off = probe.kind == "end"
        self.returns.append(Return(as_written(frame.f_code), fell_off))
