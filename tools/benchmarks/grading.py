"""Grade a class of 30 beside `nbgrader autograde`, then a class of 300.

The notebooks are lesson 04 as nbgrader releases it, filled in with the made-up class's answers.
"""

import csv
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import nbformat
import psutil

from benchmarks.common import Row
from wordgames.teach.handout import hand_out

LESSON = "04_giving_change"
MADE_UP = Path(__file__).parents[2] / "examples" / "made-up-class"
# nbgrader runs `alembic` by name, and the environment may not be activated.
PATH = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])


def command(course: Path, line: str) -> tuple[float, float]:
    """The seconds that `python -m line` takes, and the peak MB of it and its children."""
    start, peak = time.perf_counter(), 0
    with (course / "log").open("w", encoding="utf-8") as log:
        process = psutil.Popen(
            [sys.executable, "-m", *line.split()],
            cwd=course,
            env=os.environ | {"PATH": PATH},
            stdout=log,
            stderr=subprocess.STDOUT,
        )
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.1)
    if process.returncode:
        raise RuntimeError(f"{line} failed:\n{(course / 'log').read_text(encoding='utf-8')}")
    return time.perf_counter() - start, peak / 2**20


def function_in(source: str) -> str:
    found = re.match(r"def (\w+)", source)
    return found[1] if found else ""


def hand_in(course: Path, folder: str, size: int) -> None:
    for number, example in zip(range(size), cycle(sorted(MADE_UP.glob("*.ipynb")))):
        answers = {function_in(c.source): c.source for c in nbformat.read(example, 4).cells}
        notebook = nbformat.read(course / "release" / "coins" / f"{LESSON}.ipynb", 4)
        for cell in notebook.cells:
            if cell.metadata.get("nbgrader", {}).get("solution"):
                cell.source = answers[function_in(cell.source)]
        place = course / folder / f"student{number}" / "coins"
        place.mkdir(parents=True)
        nbformat.write(notebook, place / f"{LESSON}.ipynb")


def marks(file: Path, student: str, total: str) -> dict[str, float]:
    with file.open(encoding="utf-8-sig", newline="") as rows:
        return {row[student]: float(row[total]) for row in csv.DictReader(rows)}


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        course = Path(folder)
        hand_out(course / "source" / "coins", lessons=[LESSON], nbgrader=True)
        command(course, "nbgrader generate_assignment coins")
        hand_in(course, "submitted", 30)
        hand_in(course, "large", 300)

        seconds, memory = command(course, "wordgames grade submitted --out ours")
        their_seconds, their_memory = command(course, "nbgrader autograde coins")
        command(course, "nbgrader export --to theirs.csv")
        ours = marks(course / "ours" / "grades.csv", "student", "total")
        if ours != (theirs := marks(course / "theirs.csv", "student_id", "score")):
            raise RuntimeError(f"The marks differ:\n{ours}\n{theirs}")
        yield Row("grade a class of 30", seconds, "nbgrader autograde", their_seconds)
        yield Row("its peak memory", memory, "nbgrader autograde", their_memory, "MB")

        large_seconds, large_memory = command(course, "wordgames grade large --out ours_large")
        yield Row("grade a class of 300", large_seconds, "ten times our 30", 10 * seconds)
        yield Row("its peak memory", large_memory, "our 30", memory, "MB")
