"""The lessons' labelled answers, with the tutor at work. `wordgames build` holds all of them."""

import logging
from collections import defaultdict

import pytest

from tests.checking.cells import run_cell
from tests.course import stored_answers
from wordgames.checking import common_mistakes
from wordgames.checking.checker import examine
from wordgames.checking.exercise import Mistake
from wordgames.courses.loading import new_registry

REGISTRY = new_registry()
ANSWERS = stored_answers()
STATUS = {"right": "passed", "repeats-work": "passed", "not started": "not started"}


@pytest.mark.parametrize(
    ("id", "label", "source", "number"),
    [
        pytest.param(
            id,
            label,
            code,
            n,
            id=f"{id}: {label}: {style}",
            marks=[] if n % 12 == 0 else [pytest.mark.slow, pytest.mark.exhaustive],
        )
        for n, (id, label, style, code) in enumerate(ANSWERS)
    ],
)
def test_the_verdict(id, label, source, number, caplog):
    caplog.set_level(logging.DEBUG, "wordgames")
    names, exercise = run_cell(source), REGISTRY.find_exercise(id)
    name = next(name for name in (id, *exercise.aliases) if name in names)
    # The search is the slow part. Where it cannot change the name, one answer in eight has it.
    searched = number % 8 == 0 or (label != "wrong" and label not in settled_names(exercise))
    report = examine(names[name], exercise, name=name, registry=REGISTRY, tutor=searched)
    assert report.status == STATUS.get(label, "failed"), report
    if label != "wrong":
        assert report.mistake == (None if label in ("right", "not started") else label), report
    assert (report.example is not None) == (report.status == "failed")
    assert not caplog.records, "The search crashed."


def settled_names(exercise):
    listed = [*exercise.mistakes, *vars(common_mistakes).values()]
    return {one.id for one in listed if isinstance(one, Mistake) and not one.edits}


def test_every_exercise_has_wrong_answers():
    wrong = defaultdict(int)
    for id, label, *_ in ANSWERS:
        wrong[id] += label not in STATUS
    assert [id for id in REGISTRY.exercises if not wrong[id]] == []
