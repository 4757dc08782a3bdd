"""How often the tutor mends, points at and names a fault, and what a failing check costs.

The answers in answers/ are model-written and model-labelled, and the tutor was never tuned on them.
Each follows a line `# == <exercise> <kind> <listed mistake or ->: <what is wrong>`, and its faulty
lines end in `# FAULT`. misnamed.txt lists the names that a second model judged untrue.
"""

import linecache
import math
import re
import runpy
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.check import USE_IT_OR_LOSE_IT
from benchmarks.common import Row
from wordgames import check

ANSWERS = Path(__file__).with_name("answers")
HEADED = re.compile(r"^# == (\w+) (\w+) \S+: .*?\n(.*?)(?=^# == |\Z)", re.DOTALL | re.MULTILINE)
KINDS = {"slip": "one slip", "two": "two faults", "rough": "beginners' loops and lists"}


class Result(NamedTuple):
    key: str
    kind: str
    report: Any
    first_line_is_faulty: bool
    mend_passes: bool
    seconds: float


def cpu_seconds(action: Callable[[], Any]) -> tuple[Any, float]:
    start = time.process_time()
    return action(), time.process_time() - start


def run_cell(source: str, file: str, names: dict[str, Any]) -> None:
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    exec(compile(source, file, "exec"), names)


def result_of(key: str, exercise: str, kind: str, marked: str) -> Result:
    faulty = [number for number, line in enumerate(marked.split("\n"), 1) if "# FAULT" in line]
    names: dict[str, Any] = {"__name__": "answer"}
    run_cell(re.sub(r" *# FAULT.*", "", marked), f"<{key}>", names)
    report, seconds = cpu_seconds(lambda: check(names[exercise], exercise))
    if report.mend:
        run_cell(report.mend, f"<{key} mended>", names)
    passes = bool(report.mend and check(names[exercise], exercise))
    first = report.lines[0][0] if report.lines else None
    return Result(key, kind, report, first in faulty, passes, seconds)


def results() -> Iterator[Result]:
    runpy.run_path(str(ANSWERS / "exercises.py"))
    for file in sorted([*ANSWERS.glob("course*.txt"), *ANSWERS.glob("own*.txt")]):
        for place, answer in enumerate(HEADED.findall(file.read_text(encoding="utf-8"))):
            yield result_of(f"{file.stem}.{place}", *answer)


def share(what: str, outcomes: list[Any]) -> Row:
    return Row(f"{what}, of {len(outcomes)}", 100 * statistics.mean(map(bool, outcomes)), unit="%")


def run() -> Iterator[Row]:
    everything, passing = [], []
    right: dict[str, Any] = {"inf": math.inf}
    run_cell(USE_IT_OR_LOSE_IT, "<right>", right)
    for place, result in enumerate(results()):
        everything.append(result)
        if place % 20 == 0:  # spread through the run, so that both meet the same load
            passing.append(cpu_seconds(lambda: check(right["change"]))[1])
    yield from rows(everything, statistics.median(passing))


def rows(everything: list[Result], passing: float) -> Iterator[Row]:
    wrong = [result for result in everything if result.kind != "right"]
    for kind, words in KINDS.items():
        group = [result for result in wrong if result.kind == kind]
        yield share(f"{words}: mended", [result.mend_passes for result in group])
        yield share(f"{words}: a faulty line is first", [r.first_line_is_faulty for r in group])
    yield share("points into the learner's code", [result.report.lines for result in wrong])
    yield share("named", [result.report.mistake for result in wrong])
    untrue = (ANSWERS / "misnamed.txt").read_text(encoding="utf-8")
    yield share("named wrongly", [f"{r.key} {r.report.mistake}:" in untrue for r in wrong])
    yield share("wrong verdicts", [bool(r.report) != (r.kind == "right") for r in everything])
    yield share("mends that fail", [not r.mend_passes for r in wrong if r.report.mend])
    twentieths = statistics.quantiles([result.seconds for result in wrong], n=20)
    yield Row("a passing check of change", passing, "a failing check, median", twentieths[9])
    yield Row("a passing check of change", passing, "a failing check, 19 in 20", twentieths[18])
    yield Row("the slowest check", max(result.seconds for result in everything))
