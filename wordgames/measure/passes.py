"""Record a run line by line, with its variables at each pass of a loop."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from wordgames.measure.budget import Budget, Outcome
from wordgames.measure.copies import Snapshots
from wordgames.measure.instrument import probes_in
from wordgames.measure.meter import METER
from wordgames.measure.probes import LINES, Probe, Source
from wordgames.measure.runner import Runner
from wordgames.phrases import brief

MOST_STEPS = 1000
_MOST_ITEMS = 2_000_000  # in all the copies together
GIVES = "gives"  # the column for a comprehension's item

Passes = tuple[tuple[tuple[int, int], int], ...]  # each loop around a step, and which pass it is on


class Value(NamedTuple):
    copy: Any
    text: str


@dataclass(eq=False)
class Visit:
    """One call of one function."""

    source: Source
    steps: list["Step"] = field(default_factory=list)
    passes: Passes = ()
    variables: dict[str, Value] = field(default_factory=dict)
    counts: Counter[Any] = field(default_factory=Counter)  # passes so far, of each loop's each run


class Step(NamedTuple):
    """What is so just after a line has run."""

    visit: Visit
    probe: Probe
    passes: Passes
    before: dict[str, Value]
    variables: dict[str, Value]
    value: Value  # what a test found or a `return` gave; for a loop that ends, its passes


def record_steps(
    function: Callable[..., Any],
    args: Sequence[Any],
    budget: Budget,
) -> tuple[list[Step], Outcome]:
    """The first `MOST_STEPS` steps. If there are more, the outcome is stopped by "record".

    Code with no loop in it is not run.
    """
    watcher, runner = _StepRecorder(), Runner(function)
    probes = (probe for one in runner.memory.functions for probe in probes_in(one, LINES))
    if not any(probe.loop for probe in probes):
        return [], Outcome()
    return watcher.steps, runner.run(args, budget, watcher)


class _StepRecorder:
    kinds = LINES

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._busy = False
        self._visits: dict[FrameType, Visit] = {}
        self._snapshots = Snapshots()

    def report(self, probe: Probe, frame: FrameType, value: Any, *variables: Any) -> None:
        if self._busy:
            return
        if len(self.steps) >= MOST_STEPS or self._snapshots.items > _MOST_ITEMS:
            METER.get().stop("record")
        self._busy = True  # writing a value down may run the learner's own `__repr__`
        try:
            self._record(probe, frame, value, variables)
        finally:
            self._busy = False

    def _record(self, probe: Probe, frame: FrameType, value: Any, own: tuple[Any, ...]) -> None:
        if probe.kind == "enter":
            self._visits[frame] = Visit(probe.source)
        visit = self._visit_of(probe, frame)
        if visit is None or (probe.kind == "filter" and value):
            return
        before, passes = visit.variables, visit.passes[: probe.depth]
        is_item = probe.kind in ("item", "filter")
        if probe.loop and (is_item or probe.kind == "for" or value):
            visit.counts[passes, probe.loop] += 1
            passes += ((probe.loop, visit.counts[passes, probe.loop]),)
        elif probe.loop:
            value = visit.counts[passes, probe.loop]
        kept = self._keep(value)
        if is_item:
            variables = before | dict(zip(probe.names, map(self._keep, own), strict=True))
            variables[GIVES] = kept if probe.kind == "item" else Value(None, "nothing")
        else:
            found = _variables_of(frame, probe.source).items()
            variables = {name: self._keep(now, before.get(name)) for name, now in found}
            visit.variables, visit.passes = variables, passes
        visit.steps.append(Step(visit, probe, passes, before, variables, kept))
        self.steps.append(visit.steps[-1])

    def _visit_of(self, probe: Probe, frame: FrameType | None) -> Visit | None:
        """A comprehension may have a frame of its own, somewhere below its function's."""
        while frame:
            if (visit := self._visits.get(frame)) and visit.source is probe.source:
                return visit
            frame = frame.f_back
        return None

    def _keep(self, value: Any, earlier: Value | None = None) -> Value:
        copy = self._snapshots.take(value)
        if earlier and earlier.copy is copy and copy is not value:  # a long list, unchanged
            return earlier
        return Value(copy, brief(value, 400))


def _variables_of(frame: FrameType, source: Source) -> dict[str, Any]:
    code, values = frame.f_code, frame.f_locals
    own = filter(str.isidentifier, code.co_varnames + code.co_cellvars)
    found = {name: values[name] for name in own if name in values}
    for name in source.outer:
        space = values if name in code.co_freevars else frame.f_globals
        if name in space:
            found[name] = space[name]
    return {n: v for n, v in found.items() if not callable(v) and not isinstance(v, ModuleType)}
