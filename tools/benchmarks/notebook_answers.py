"""Check labelled answers as a learner would: each in its lesson, after the cells that come before.

An answer follows a line `# == <exercise> <kind> <listed mistake or ->: <what is wrong>`, and its
faulty lines end in `# FAULT`. It uses only public names, so it runs on a release too.
"""

import ast
import contextlib
import io
import json
import linecache
import re
import runpy
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import wordgames

LESSONS = Path(wordgames.__file__).parents[1] / "notebooks" / "solutions"
HEADED = re.compile(r"^# == (\w+) (\w+) \S+: (.*?)\n(.*?)(?=^# == |\Z)", re.DOTALL | re.MULTILINE)
Names = dict[str, Any]


class Answer(NamedTuple):
    key: str
    exercise: str
    kind: str
    faults: str
    code: str  # without its marks
    faulty_lines: list[int]


def answers_in(folder: Path) -> list[Answer]:
    """The folder's Python files are run, to define its own exercises."""
    for file in sorted(folder.glob("*.py")):
        runpy.run_path(str(file))
    answers = []
    for file in sorted(folder.glob("*.txt")):
        for place, (exercise, kind, faults, marked) in enumerate(
            HEADED.findall(file.read_text("utf-8"))
        ):
            lines = [n for n, line in enumerate(marked.split("\n"), 1) if "# FAULT" in line]
            code = re.sub(r" *# FAULT.*", "", marked)
            answers.append(Answer(f"{file.stem}.{place}", exercise, kind, faults, code, lines))
    return answers


def run_cell(source: str, file: str, names: Names) -> None:
    """A line that only shows something is left out, unless it is a check."""
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    for statement in ast.parse(source).body:
        if not isinstance(statement, ast.Expr) or ast.unparse(statement).startswith("check("):
            with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(Exception):
                exec(compile(ast.Module([statement], []), file, "exec"), names)


def in_their_notebooks(answers: Sequence[Answer]) -> Iterator[tuple[Answer, Names]]:
    """Each answer, once its cell has been run. One that no lesson sets stands alone."""
    waiting = list(answers)
    for lesson in sorted(LESSONS.glob("*.ipynb")):
        cells = [
            one for one in json.loads(lesson.read_bytes())["cells"] if one["cell_type"] == "code"
        ]
        sources = ["".join(cell["source"]) for cell in cells]
        checked = set(re.findall(r"(?m)^check\((\w+)", "\n".join(sources)))
        places = {
            name: place
            for place, source in enumerate(sources)
            for name in re.findall(r"(?m)^def (\w+)\(", source)
            if name in checked
        }
        names: Names = {"__name__": "__main__"}
        for place, source in enumerate(sources):
            if not any(one.exercise in places for one in waiting):
                break
            for answer in [one for one in waiting if places.get(one.exercise) == place]:
                waiting.remove(answer)
                before = dict(names)
                run_cell(answer.code, f"<{answer.key}>", names)
                yield answer, names
                names.clear()
                names.update(before)
            run_cell(source, f"<{lesson.stem} {place}>", names)
    for answer in waiting:
        run_cell(answer.code, f"<{answer.key}>", names := {"__name__": "__main__"})
        yield answer, names


def timed_check(answer: Answer, names: Names) -> tuple[Any, float]:
    """The report, and the processor's seconds."""
    start = time.process_time()
    report = wordgames.check(names[answer.exercise], answer.exercise)
    return report, time.process_time() - start


def hints_for(exercise: str) -> list[str]:
    hints = [str(wordgames.hint(exercise))]
    while (hint := str(wordgames.hint(exercise))) != hints[-1]:
        hints.append(hint)
    return hints


def result_of(answer: Answer, names: Names) -> dict[str, Any]:
    """What the learner is shown, and whether the mend, if there is one, passes."""
    report, seconds = timed_check(answer, names)
    hints, mend_passes = hints_for(answer.exercise), None
    if mend := report.mend:
        run_cell(mend, f"<{answer.key} mended>", names)
        mend_passes = bool(timed_check(answer, names)[0])
    return answer._asdict() | {
        "status": report.status,
        "mistake": report.mistake,
        "lines": [number for number, _ in report.lines],
        "mend_passes": mend_passes,
        "seconds": seconds,
        "card": str(report),
        "hints": hints,
    }


if __name__ == "__main__":
    folder, one_in = Path(sys.argv[1]), int(sys.argv[2])
    for pair in in_their_notebooks(answers_in(folder)[::one_in]):
        try:
            print(json.dumps(result_of(*pair)), flush=True)
        except ValueError as error:
            if "no exercise called" not in str(error):  # a release lacks the newer ones
                raise
