"""Grade a class of 300 beside a class of 30, to see that the memory stays flat."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import Row
from benchmarks.grading import SANDBOXES, hand_in, ours, prepare


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        prepare(course := Path(folder))
        hand_in(course, "large", 300)
        for sandbox in SANDBOXES:
            small, large = ours(course, "submitted", sandbox), ours(course, "large", sandbox)
            what = f"grade a class of 300, in {sandbox}"
            yield Row(what, large.seconds, "ten times our 30", 10 * small.seconds)
            yield Row(
                "its processor time", large.processor, "ten times our 30", 10 * small.processor
            )
            yield Row("its peak memory", large.megabytes, "our 30", small.megabytes, "MB")
