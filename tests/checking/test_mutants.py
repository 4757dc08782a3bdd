"""Make each of the tutor's edits to each solution. One may pass `check` only if it is right."""

import pickle
from dataclasses import replace
from random import Random

import pytest

from tests.checking.edited import Edited, unhurried
from tests.course import LESSONS, find_exercise
from tests.notebooks import sources
from wordgames.checking.faults import find_fault
from wordgames.checking.plain_values import plain
from wordgames.checking.trials import cases_for
from wordgames.measure import sandbox
from wordgames.measure.budget import Budget
from wordgames.measure.quiet import quiet_runs
from wordgames.measure.runner import arguments_for

SOLUTIONS = [(lesson, name) for lesson, names in LESSONS.items() for name in names]
OTHER_SEEDS, VARIATIONS = range(1, 3), 500


def varied(value, other, dice):
    """The value with one small change, perhaps with a part of the other put in."""
    if type(value) is int:
        return dice.choice([value + 1, abs(value - 1), value * 2, value // 2, other])
    if not isinstance(value, list | tuple | str) or not value or type(other) is not type(value):
        return value
    here, there = dice.randrange(len(value)), dice.randrange(len(value) + 1)
    item, rest = value[here : here + 1], value[:here] + value[here + 1 :]
    ways = [rest, rest[:there] + item + rest[there:], value[:there] + item + value[there:]]
    ways = [] if isinstance(value, tuple) else [*ways, value[:there] + other[-1:] + value[there:]]
    if not isinstance(value, str):
        new = varied(value[here], other[here] if here < len(other) else value[here], dice)
        ways += [type(value)([*value[:here], new, *value[here + 1 :]])] * 2
    return dice.choice(ways)


def many_more_inputs(exercise):
    """From other seeds, and variations that no generator makes, such as a coin listed twice."""
    generated = replace(exercise, cases=()) if exercise.generate else exercise
    drawn = [args for seed in OTHER_SEEDS for args in cases_for(generated, seed)]
    dice, more = Random(exercise.id), []
    for _ in range(VARIATIONS if exercise.valid else 0):
        args = dice.choice(drawn)
        for _ in range(4):
            new = varied(args, dice.choice(drawn), dice)
            args = new if exercise.allows(new) else args
        more.append(args)
    known = set(map(repr, cases_for(exercise, 0)))
    return [args for key, args in {repr(a): a for a in drawn + more}.items() if key not in known]


class Inputs:
    """Those that the solution does quickly, ready to be tried in one run."""

    def __init__(self, bench, inputs):
        trials = [bench.attempt(args, Budget.of(250)) for args in inputs]
        trials = [trial for trial in trials if not trial.outcome.stopped]
        assert [trial.args for trial in trials if not trial.right] == []
        self.exercise, self.budget = bench.exercise, Budget.of(1_000 * len(trials))
        self.cases = [(pickle.dumps(t.args), t.args, t.expected, t.got) for t in trials]

    def first_wrong(self, versions, texts):
        tried = []

        def try_each():
            for stored, args, expected, solved in self.cases:
                tried.append(args)
                answer = versions.define(codes, dict(names))
                got = answer(*arguments_for(answer, pickle.loads(stored)))
                if got != solved and not self.exercise.matches(args, plain(got), expected):
                    return True

        codes, names = versions.compiled(texts), versions.names()
        outcome = versions.runner.run((), self.budget, through=try_each)
        return tried[-1] if outcome.value or outcome.error or outcome.stopped == "depth" else None


def wrong_survivors(function, exercise, name):
    """Each edit that passes `check` and is wrong, with an input that shows it."""
    edited, caught = Edited(function, exercise, name), 0
    usual = Inputs(edited.bench, cases_for(exercise, 0))
    more, versions = Inputs(edited.bench, many_more_inputs(exercise)), edited.probes.versions
    spared = {one.name for one in edited.program.definitions} - {edited.program.name}
    with sandbox.entered(), quiet_runs:
        for edit in edited.edits(spared):
            texts = edited.texts(edit)
            if not edited.meets_the_probes(texts) or usual.first_wrong(versions, texts):
                caught += 1
            elif args := more.first_wrong(versions, texts):
                bench = unhurried(versions.answer(texts), exercise)
                if find_fault(bench, bench.run(0)) is None:
                    trial = bench.smallest(bench.attempt(args), lambda trial: not trial.right)
                    if trial.outcome.stopped != "steps":  # or it is only slow
                        yield f"line {edit.change.part.lineno}: {edit.change.text}", trial.args
    assert caught


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize(
    ("lesson", "name"),
    [
        pytest.param(lesson, name, marks=[pytest.mark.exhaustive] * (place % 12 > 0))
        for place, (lesson, name) in enumerate(SOLUTIONS)
        if not find_exercise(name).hunt
    ],
)
def test_no_wrong_edit_of_a_solution_passes(lesson, name):
    function = sources.names(lesson)[name]
    assert list(wrong_survivors(function, find_exercise(name), name)) == []
