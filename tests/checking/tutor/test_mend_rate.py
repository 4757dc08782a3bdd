"""The tutor mends no fewer of the stored answers than it has. Raise a floor when it does better."""

import math

import pytest

from tests.checking.cells import run_cell
from tests.course import stored_answers
from wordgames.checking.checker import examine
from wordgames.courses.loading import new_registry

REGISTRY = new_registry()
WRONG = [
    (id, source)
    for id, label, _, source in stored_answers()
    if label not in ("right", "repeats-work", "not started")
]
# For each part: the answers in it, and how many are mended. A set of strings has a new order in
# each process, which can move a mend at the very end of the budget, so one may be missing.
PARTS = 10
FLOORS = {
    0: (53, 37),
    1: (53, 39),
    2: (53, 28),
    3: (53, 36),
    4: (53, 36),
    5: (53, 30),
    6: (53, 37),
    7: (53, 31),
    8: (53, 38),
    9: (53, 37),
}


def is_mended(id, source):
    names, exercise = run_cell(source), REGISTRY.exercises[id]
    name = next(name for name in (id, *exercise.aliases) if name in names)
    report = examine(names[name], exercise, name=name, registry=REGISTRY, seconds=math.inf)
    if report.mend:
        assert examine(run_cell(report.mend, names)[name], exercise, tutor=False), report.mend
    return bool(report.mend)


@pytest.mark.slow
@pytest.mark.parametrize(
    "part", [pytest.param(n, marks=[pytest.mark.exhaustive] * (n > 0)) for n in FLOORS]
)
def test_the_share_that_is_mended_has_not_fallen(part):
    answers, floor = FLOORS[part]
    mended = [is_mended(*answer) for answer in WRONG[part::PARTS]]
    assert len(mended) == answers, f"Answers have come or gone: now {len(mended), sum(mended)}."
    assert sum(mended) >= floor - 1
