"""The tutor does no worse than it has on the answers that it has been tuned on.

They are tests, and no measure of it. Raise a floor when it does better.
"""

import logging
import math

import pytest

from tools.benchmarks.notebook_answers import answers_in, in_their_notebooks, run_cell
from wordgames.checking.checker import examine
from wordgames.courses.in_use import IN_USE
from wordgames.courses.loading import new_registry

PARTS, ONE_IN = 16, 96  # the whole is run in parts, and --sample takes a few answers
SAMPLE = slice(0, None, ONE_IN)
PART = [pytest.param(slice(n, None, PARTS), marks=pytest.mark.exhaustive) for n in range(PARTS)]
LEAST_MENDED, MOST_MISMARKED = 0.7, 0.25  # of one part, which is a small sample


@pytest.mark.slow
@pytest.mark.parametrize("part", [SAMPLE, *PART])
def test_the_share_that_is_mended_has_not_fallen(part, pytestconfig, monkeypatch, caplog):
    monkeypatch.setattr(IN_USE, "registry", registry := new_registry())
    caplog.set_level(logging.DEBUG, "wordgames")
    answers = answers_in(pytestconfig.rootpath / "tools" / "odds")
    wrong = [one for one in answers if one.kind != "right"][part]
    mended = mismarked = 0
    for answer, names in in_their_notebooks(wrong):
        name, exercise = answer.exercise, registry.find_exercise(answer.exercise)
        report = examine(names[name], exercise, name=name, registry=registry, seconds=math.inf)
        marked = {number for number, _ in report.lines}
        mismarked += bool(marked) and marked.isdisjoint(answer.faulty_lines)
        if report.mend:
            run_cell(report.mend, f"<{answer.key} mended>", names)
            assert examine(names[name], exercise, tutor=False), report.mend
            assert all(code for _, code in report.clues), report.clues
            mended += 1
    assert mended >= LEAST_MENDED * len(wrong) and mismarked <= MOST_MISMARKED * len(wrong)
    assert not caplog.records, "A part of the tutor gave up."
