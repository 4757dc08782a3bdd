"""Grade a class of 30 in each sandbox, beside `nbgrader autograde`.

The notebooks are lesson 04 as nbgrader releases it, filled in with the made-up class's answers.
Those 17 sets of answers come round again in a class of 30, and the grader runs identical code
once. So a comment makes every notebook different.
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
from typing import NamedTuple

import nbformat
import psutil

from benchmarks.common import Row
from wordgames.teach.grading.execute.webassembly import WebAssembly
from wordgames.teach.handouts.handout import hand_out

LESSON = "04_giving_change"
SANDBOXES = ("bubblewrap", "webassembly")
MADE_UP = Path(__file__).parents[2] / "examples" / "made-up-class"
# nbgrader runs `alembic` by name, and the environment may not be activated.
PATH = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])


class Cost(NamedTuple):
    seconds: float
    processor: float  # seconds, summed over the cores
    megabytes: float


def command(course: Path, line: str) -> Cost:
    """What `python -m line` takes, with its children."""
    spent: dict[int, float] = {}  # by process: bubblewrap's children are never waited for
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
                spent |= {member.pid: sum(member.cpu_times()[:2]) for member in family}
            time.sleep(0.1)
    if process.returncode:
        raise RuntimeError(f"{line} failed:\n{(course / 'log').read_text(encoding='utf-8')}")
    return Cost(time.perf_counter() - start, sum(spent.values()), peak / 2**20)


def function_in(source: str) -> str:
    found = re.match(r"def (\w+)", source)
    return found[1] if found else ""


def hand_in(course: Path, folder: str, size: int) -> None:
    for number, example in zip(range(size), cycle(sorted(MADE_UP.glob("*.ipynb")))):
        answers = {function_in(c.source): c.source for c in nbformat.read(example, 4).cells}
        notebook = nbformat.read(course / "release" / "coins" / f"{LESSON}.ipynb", 4)
        for cell in notebook.cells:
            if cell.metadata.get("nbgrader", {}).get("solution"):
                cell.source = answers.get(function_in(cell.source), cell.source)
                cell.source += f"\n# student {number}"
        place = course / folder / f"student{number}" / "coins"
        place.mkdir(parents=True)
        nbformat.write(notebook, place / f"{LESSON}.ipynb")


def marks(file: Path, student: str, total: str) -> dict[str, float]:
    with file.open(encoding="utf-8-sig", newline="") as rows:
        return {row[student]: float(row[total]) for row in csv.DictReader(rows)}


def ours(course: Path, folder: str, sandbox: str) -> Cost:
    out = f"{folder}-{sandbox}"
    cost = command(course, f"wordgames grade {folder} --out {out} --containment {sandbox}")
    pages = (course / out / "feedback").iterdir()
    if not any("<mark>" in page.read_text(encoding="utf-8") for page in pages):
        raise RuntimeError("No feedback has a marked line.")
    return cost


def prepare(course: Path) -> None:
    hand_out(course / "source" / "coins", lessons=[LESSON], nbgrader=True)
    command(course, "nbgrader generate_assignment coins")
    hand_in(course, "submitted", 30)
    WebAssembly()  # the download and the snapshot, which are made once and not for each class


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        prepare(course := Path(folder))
        peer, theirs = "nbgrader autograde", command(course, "nbgrader autograde coins")
        command(course, "nbgrader export --to theirs.csv")
        their_marks = marks(course / "theirs.csv", "student_id", "score")
        for sandbox in SANDBOXES:
            cost = ours(course, "submitted", sandbox)
            our_marks = marks(course / f"submitted-{sandbox}" / "grades.csv", "student", "total")
            if our_marks != their_marks:
                raise RuntimeError(f"The marks differ:\n{our_marks}\n{their_marks}")
            yield Row(f"grade a class of 30, in {sandbox}", cost.seconds, peer, theirs.seconds)
            yield Row("its processor time", cost.processor, peer, theirs.processor)
            yield Row("its peak memory", cost.megabytes, peer, theirs.megabytes, "MB")
