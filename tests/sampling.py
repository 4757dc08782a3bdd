"""Choose which of a slow test's cases still run under --sample."""

import pytest


def sampled(lessons, numbers):
    """The lessons as parameters. Those whose number is not listed are marked exhaustive."""
    kept = numbers.split()
    assert set(kept) <= {lesson.partition("_")[0] for lesson in lessons}
    return [
        pytest.param(lesson, marks=[pytest.mark.exhaustive] * (lesson.split("_")[0] not in kept))
        for lesson in lessons
    ]
