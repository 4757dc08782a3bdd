"""Answers in many styles, each with the verdict that it deserves. The labels are model-labelled.

In answers/<exercise>.txt each answer follows a line `# == <label>: <style>`. The label is a
mistake's id, or "right", "not started", or "wrong" where no listed mistake applies.
"""

import re
from collections import Counter
from pathlib import Path

import pytest

from wordgames import check
from wordgames.exercises import find_exercise

ANSWERS = [
    (path.stem, label, style, source)
    for path in sorted((Path(__file__).parent / "answers").glob("*.txt"))
    for label, style, source in re.findall(
        r"^# == (.*?): (.*?)\n(.*?)(?=^# == |\Z)",
        path.read_text(encoding="utf-8"),
        re.DOTALL | re.MULTILINE,
    )
]
STATUS = {"right": "passed", "repeats-work": "passed", "not started": "not started"}


@pytest.mark.parametrize(
    ("exercise", "label", "source"),
    [
        pytest.param(name, label, code, id=f"{name}: {label}: {style}")
        for name, label, style, code in ANSWERS
    ],
)
def test_the_verdict(exercise, label, source):
    names = {"__name__": "answer"}
    exec(source, names)
    name = next(name for name in (exercise, *find_exercise(exercise).aliases) if name in names)
    report = check(names[name], exercise)
    assert report.status == STATUS.get(label, "failed"), report
    if label != "wrong":
        assert report.mistake == (None if label in ("right", "not started") else label), report
    assert (report.example is not None) == (report.status == "failed")


def test_there_are_enough_of_each():
    assert min(Counter(label for _, label, *_ in ANSWERS).values()) >= 3
    right = Counter(exercise for exercise, label, *_ in ANSWERS if label == "right")
    assert (len(right), min(right.values()) >= 5) == (10, True)
