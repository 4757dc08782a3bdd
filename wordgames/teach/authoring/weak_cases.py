"""Find a small change that makes a solution wrong, and that its own check would pass."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from wordgames.checking.checker import examine
from wordgames.checking.compare import Args, weight
from wordgames.checking.drawing.changes import changes_of
from wordgames.checking.drawing.probing import Prober, Tried
from wordgames.checking.exercise import Exercise, Function
from wordgames.checking.reference import Reference
from wordgames.checking.scripts import script_in
from wordgames.checking.trials import GENEROUS, Bench
from wordgames.measure import sandbox
from wordgames.measure.quiet import quiet_runs
from wordgames.phrases import clipped

MOST_EXAMPLES = 30  # of the exercise's own inputs, from which others like them are drawn


def wrong_changes_that_pass(exercise: Exercise) -> Iterator[str]:
    """Only those with an input to show that they are wrong. Many a change is as right as before."""
    assert exercise.solution
    solved = replace(exercise, reference=exercise.solution)
    prober = Prober(Reference(solved))
    if exercise.hunt or not prober.program.is_whole:
        return
    own = [one.name for one in prober.program.definitions].index(prober.program.name)
    with quiet_runs:
        usual = _tried(prober, exercise.model.cases(0))
        survivors = [
            (change, version)
            for change in changes_of(prober.program)
            if change.texts[own] != prober.program.definitions[own].text
            if (version := prober.version(change.texts)) and not any(version.told_apart_by(usual))
        ]
        others = _tried(prober, _other_inputs(solved)) if survivors else []
        suspects = [(*one, list(islice(one[1].told_apart_by(others), 3))) for one in survivors]
    for change, version, inputs in suspects:
        shown = next((one for one in inputs if _fails(version.function, exercise, one.args)), None)
        if shown and _passes(version.function, exercise):
            yield (
                f"A changed solution to {exercise.id} passes its check ({change.summary}), though "
                f"it is wrong on {_written(shown.args)}. Add that to its cases; or if that is no "
                "proper input, rule it out with valid."
            )


def _other_inputs(exercise: Exercise) -> list[Args]:
    """From other seeds, and others like them that the generator may never make."""
    inputs = [args for seed in (1, 2) for args in exercise.model.cases(seed)]
    if exercise.generate:
        examples = inputs[:: 1 + len(inputs) // MOST_EXAMPLES]
        with suppress(ValueError):  # the kit cannot draw every kind of value
            drawn = replace(exercise, generate=None, cases=examples).model.cases(0)
            inputs += [args for args in drawn if not exercise.valid or exercise.allows(args)]
    return sorted(inputs, key=weight)


def _tried(prober: Prober, inputs: list[Args]) -> list[Tried]:
    return [one for args in inputs if (one := prober.attempt(args))]


def _fails(changed: Function, exercise: Exercise, args: Args) -> bool:
    """As `check` would judge it: from a clean start, and with room to be slower."""
    with sandbox.entered(), quiet_runs:
        trial = Bench(changed, exercise).attempt(args, GENEROUS)
    return not trial.right and trial.outcome.stopped in (None, "depth")


def _passes(changed: Function, exercise: Exercise) -> bool:
    with sandbox.entered():
        return bool(examine(changed, exercise, tutor=False, seconds=math.inf))


def _written(args: Args) -> str:
    return clipped(repr(args[0] if script_in(args) else tuple(args)), 300)
