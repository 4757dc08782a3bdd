"""The tutor mends no fewer of the stored answers than it has. Raise a floor when it does better."""

import math
from zlib import crc32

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
# Chosen by their text, so that an answer that is added or moved displaces none.
SAMPLE = [(id, source) for id, source in WRONG if crc32(source.encode()) % 10 == 0]


def is_mended(id, source):
    names, exercise = run_cell(source), REGISTRY.exercises[id]
    name = next(name for name in (id, *exercise.aliases) if name in names)
    report = examine(names[name], exercise, name=name, registry=REGISTRY, seconds=math.inf)
    if report.mend:
        assert examine(run_cell(report.mend, names)[name], exercise, tutor=False), report.mend
    return bool(report.mend)


# A set of strings has a new order in each process, which can move a mend at the very end of the
# budget. So each floor allows for one in 50 to be missing.
@pytest.mark.slow
@pytest.mark.parametrize(
    ("answers", "floor"),
    [pytest.param(SAMPLE, 39, id="sample"), pytest.param(WRONG, 339, marks=pytest.mark.exhaustive)],
)
def test_the_number_that_are_mended_has_not_fallen(answers, floor):
    assert sum(is_mended(*answer) for answer in answers) >= floor
