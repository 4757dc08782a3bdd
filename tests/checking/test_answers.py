"""Answers in many styles, each with the verdict that it deserves. The labels are model-labelled.

In answers/<exercise>.txt each answer follows a line `# == <label>: <style>`. The label is a
mistake's id, or "right", "not started", or "wrong" where no listed mistake applies.
"""

import logging
from collections import defaultdict
from pathlib import Path

import pytest

from tests.checking.cells import labelled_in, run_cell
from wordgames.checking import common_mistakes
from wordgames.checking.exercise import Mistake
from wordgames.course import new_registry
from wordgames.exercises import examine

REGISTRY = new_registry()
ANSWERS = [
    (path.stem, *answer)
    for path in sorted((Path(__file__).parent / "answers").glob("*.txt"))
    for answer in labelled_in(path)
]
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
            marks=[pytest.mark.slow] * (n % 12 > 0),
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
