"""How often the tutor mends, points at and names a fault, and its time beside the last release's.

The answers in answers/ are model-written and model-labelled. A figure counts at first contact only.
"""

import io
import json
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from benchmarks.check import RELEASE, ROOT
from benchmarks.common import Row

ANSWERS = Path(__file__).with_name("answers")
ONE_IN = 4  # of the answers is put to the release too
Result = dict[str, Any]

GROUPS: dict[str, Callable[[Result], bool]] = {
    "one slip": lambda one: one["kind"] == "slip",
    "two faults": lambda one: one["kind"] == "two",
    "a wrong idea": lambda one: one["kind"] == "idea",
    "half done": lambda one: one["kind"] == "half",
    "messy, in the course": lambda one: one["kind"] == "rough" and one["key"].startswith("course"),
    "messy, a teacher's own": lambda one: one["kind"] == "rough" and one["key"].startswith("own"),
    "all the course's": lambda one: one["kind"] != "right" and one["key"].startswith("course"),
    "all wrong answers": lambda one: one["kind"] != "right",
}
MEASURES: dict[str, Callable[[Result], Any]] = {
    "mended": lambda one: one["mend_passes"],
    "a faulty line is first": lambda one: set(one["lines"][:1]) & set(one["faulty_lines"]),
    "only right lines are marked": lambda one: (
        one["lines"] and set(one["lines"]).isdisjoint(one["faulty_lines"])
    ),
    "named": lambda one: one["mistake"],
}


def results(kit: Path, one_in: int) -> list[Result]:
    """From a new process that uses this kit."""
    command = [sys.executable, "-m", "benchmarks.notebook_answers", str(ANSWERS), str(one_in)]
    path = os.pathsep.join([str(kit), str(ROOT / "tools")])
    with tempfile.TemporaryDirectory() as folder:
        output = subprocess.check_output(command, cwd=folder, env=os.environ | {"PYTHONPATH": path})
    return [json.loads(line) for line in output.splitlines()]


def results_of_the_release() -> list[Result]:
    archive = subprocess.check_output(
        ["git", "archive", RELEASE, "wordgames", "notebooks"], cwd=ROOT
    )
    with (
        tempfile.TemporaryDirectory() as folder,
        tarfile.open(fileobj=io.BytesIO(archive)) as files,
    ):
        files.extractall(folder, filter="data")
        return results(Path(folder), ONE_IN)


def run() -> Iterator[Row]:
    yield from rows(results(ROOT, 1), results_of_the_release())


def share(group: list[Result], measure: Callable[[Result], Any]) -> float:
    return 100 * statistics.mean(bool(measure(one)) for one in group)


def rows(ours: list[Result], theirs: list[Result]) -> Iterator[Row]:
    for name, belongs in GROUPS.items():
        if group := list(filter(belongs, ours)):
            for what, measure in MEASURES.items():
                yield Row(f"{name}, of {len(group)}: {what}", share(group, measure), unit="%")
    differ = sum((one["status"] == "passed") != (one["kind"] == "right") for one in ours)
    yield Row(f"verdicts that differ from the label, of {len(ours)}", differ, unit="")
    yield Row("mends that fail", sum(one["mend_passes"] is False for one in ours), unit="")
    failed = {one["key"]: one for one in ours if one["status"] == "failed"}
    twentieths = statistics.quantiles([one["seconds"] for one in failed.values()], n=20)
    yield Row("a failing check, median", twentieths[9])
    yield Row("a failing check, 19 in 20", twentieths[18])
    theirs = [one for one in theirs if one["status"] == "failed" and one["key"] in failed]
    both = [failed[one["key"]] for one in theirs], theirs
    for what, measure in MEASURES.items():
        mine, other = (share(group, measure) for group in both)
        yield Row(f"{what}, of {len(theirs)}", mine, "the release", other, unit="%")
    mine, other = (statistics.median(one["seconds"] for one in group) for group in both)
    yield Row(f"a failing check, median of {len(theirs)}", mine, "the release", other)
