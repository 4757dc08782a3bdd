"""The two sandboxes give the same marks."""

from collections import defaultdict
from itertools import groupby
from pathlib import Path

import pytest

from tests.checking.cells import run_cell
from tests.course import stored_answers
from tests.teach.grading.samples import notebook
from tests.teach.grading.sandboxes import entries, needs_bubblewrap
from wordgames.courses.loading import new_registry
from wordgames.migrations.notebooks import released

pytestmark = [pytest.mark.slow, needs_bubblewrap]
ROOT = Path(__file__).parents[3]
REGISTRY = new_registry()
STATUS = {"right": "passed", "repeats-work": "passed", "not started": "not started"}
IN_A_FILE = 12
SAMPLED = 12  # the pile that is always run


def piles():
    """Every stored answer, in piles that hold no two for one exercise."""
    rounds = defaultdict(list)
    for id, answers in groupby(stored_answers(), lambda answer: answer.exercise):
        for number, (_, label, _, source) in enumerate(answers):
            rounds[number].append((id, label, source))
    for answers in rounds.values():
        count = -(-len(answers) // IN_A_FILE)
        yield from (answers[start::count] for start in range(count))


def what_marks_rest_on(found):
    return {
        key: (entry.report.status, len(entry.report.edits) == 1, entry.no_work)
        for key, entry in found.items()
    }


def in_both(folder, files, exercises):
    native, other = (entries(folder, files, exercises, s) for s in ("bubblewrap", "webassembly"))
    lacking = {key for key, entry in other.items() if entry.missing_module}
    assert {other[key].missing_module for key in lacking} <= {"numpy", "pandas"}
    kept = [{key: one[key] for key in native.keys() - lacking} for one in (native, other)]
    assert what_marks_rest_on(kept[0]) == what_marks_rest_on(kept[1])
    return native


@pytest.mark.parametrize(
    "pile",
    [
        pytest.param(pile, id=str(n), marks=[] if n == SAMPLED else [pytest.mark.exhaustive])
        for n, pile in enumerate(piles())
    ],
)
def test_the_stored_answers(tmp_path, pile):
    """Each is a module of its own, so that their helpers do not meet."""
    cells = []
    for number, (id, _, source) in enumerate(pile):
        defined = run_cell(source)
        name = next(n for n in (id, *REGISTRY.exercises[id].aliases) if n in defined)
        cells += [f"%%writefile part{number}.py\n{source}", f"from part{number} import {name}"]
    found = in_both(tmp_path, {"ann.ipynb": notebook(*cells)}, [id for id, _, _ in pile])
    assert {id: found["ann", id].report.status for id, _, _ in pile} == {
        id: STATUS.get(label, "failed") for id, label, _ in pile
    }


@pytest.mark.parametrize("step", [5, pytest.param(1, marks=pytest.mark.exhaustive)])
def test_the_made_up_class(tmp_path, step):
    notebooks = sorted((ROOT / "examples/made-up-class").glob("*.ipynb"))[::step]
    files = {file.name: file.read_bytes() for file in notebooks}
    found = in_both(tmp_path, files, list(released("04_giving_change")[1].exercises))
    assert {"passed", "failed"} <= {entry.report.status for entry in found.values()}
