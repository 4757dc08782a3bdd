"""The process that runs one submission. It logs each step first, so a crash has a culprit."""

import builtins
import contextlib
import faulthandler
import json
import linecache
import marshal
import os
import pickle
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import wordgames
from wordgames.checking.checker import examine
from wordgames.checking.exercise import Exercise
from wordgames.checking.report import Report
from wordgames.learner.session import SESSION
from wordgames.measure.budget import Budget, run
from wordgames.teach.grading.execute.protocol import (
    MOST_MEMORY,
    Job,
    Step,
    load_definitions,
    names_for,
)

NEEDED = Budget(steps=5_000_000, depth=None, items=5_000_000)
SPARE = Budget(steps=50_000, depth=None)
LARGEST_WRITTEN_FILE = 100 * 2**20
FOR_SHOW = ["check", "hint", "predict", "progress", "trace", "race", "plot_race", "define_exercise"]
NAME_REUSED = "A name that it needs is given another value further down, which would break it."
STOPS = {
    "steps": "was stopped, since it ran on and on",
    "depth": "recursed too deeply",
    "size": "used too much memory",
    "input": "asks for input",
    "exit": "calls exit()",
}


class Inert:
    """Stands in for the kit's checks and pictures, since nobody is there to see them."""

    def __getattr__(self, name: str) -> "Inert":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: Any, **options: Any) -> "Inert":
        return self


class Answer(NamedTuple):
    function: Any
    cell: str
    seen: dict[str, Any]  # the global names as they stood when the student tried it


class Session:
    def __init__(self, job: Job, log: Path) -> None:
        self.job, self.log_file = job, log
        self.process = os.getpid()
        self.exercises = [SESSION.registry.find_exercise(name) for name in job.exercises]
        self.answers: dict[str, Answer] = {}  # the latest comes last
        self.module = ModuleType("__main__")
        self.names = vars(self.module)
        self.names.update(display=Inert(), get_ipython=Inert(), __file__=os.path.abspath("main.py"))

    def log(self, event: str, subject: int | str, detail: object = None) -> None:
        if os.getpid() != self.process:  # the student's code forked, and this is the copy
            os._exit(0)
        with self.log_file.open("a", encoding="utf-8") as log:
            log.write(json.dumps([event, subject, detail]) + "\n")
        # Should the grader itself be killed, this ends us even inside a long call into C.
        faulthandler.dump_traceback_later(self.job.settings.timeout + 5, exit=True, file=2)

    def run_statements(self) -> None:
        spare = self.job.spare_seconds
        for position, step in enumerate(self.job.steps):
            before = dict(self.names)
            if step.code and (step.needed or spare > 0):
                started = time.monotonic()
                self.run_statement(position, step.code, NEEDED if step.needed else SPARE)
                spare -= 0 if step.needed else time.monotonic() - started
            self.note_answers(step, before)

    def run_statement(self, position: int, code: bytes, budget: Budget) -> None:
        self.log("begin", position)
        outcome = run(exec, [marshal.loads(code), self.names], budget)
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
        if outcome.stopped == "size":  # what it has hoarded would starve the rest
            self.log("restart", position, STOPS["size"])
            os._exit(0)
        if outcome.stopped and (budget is NEEDED or outcome.stopped in ("input", "exit")):
            self.log("trouble", position, STOPS[outcome.stopped])
        elif outcome.error is not None and budget is NEEDED:
            error = f"{type(outcome.error).__name__}: {outcome.error}"
            self.log("trouble", position, f"failed ({error:.200})")

    def note_answers(self, step: Step, before: dict[str, Any]) -> None:
        for name in sorted(name for exercise in self.exercises for name in names_for(exercise)):
            value, answer = self.names.get(name), self.answers.get(name)
            if callable(value) and value is not before.get(name) and not step.handed_out:
                self.answers.pop(name, None)
                self.answers[name] = Answer(value, step.cell, dict(self.names))
            elif answer and value is answer.function and name in step.checks:
                self.answers[name] = Answer(value, "", dict(self.names))
            elif answer and value is answer.function and step.cell == answer.cell != "the file":
                answer.seen.update(self.names)

    def verdict(self, exercise: Exercise) -> Report | None:
        """The last definition counts, but a stub left under another of its names does not."""
        report = None
        for name in reversed([name for name in self.answers if name in names_for(exercise)]):
            report = self.examine(name, exercise)
            if report.status != "not started":
                break
        return report

    def examine(self, name: str, exercise: Exercise) -> Report:
        """Try the answer as the notebook ends and, if a name was reused since, as it was tried."""
        answer = self.answers[name]
        unshadowed = {key: value for key, value in self.names.items() if not hasattr(builtins, key)}
        final, then = self.names | {name: answer.function}, unshadowed | answer.seen
        reused = any(final.get(key) is not then.get(key) for key in self.job.exercises[exercise.id])
        reports: list[Report] = []
        for view in [final, then] if reused else [final]:
            self.log("begin", exercise.id)
            with self.names_as(view):
                reports.append(examine(answer.function, exercise, self.job.settings.seed, name))
            if reports[-1].status == "passed":
                notes = reports[-1].notes + (() if view is final else (NAME_REUSED,))
                return replace(reports[-1], notes=notes)
        return max(reports, key=lambda report: bool(report.mistake))

    @contextlib.contextmanager
    def names_as(self, view: dict[str, Any]) -> Iterator[None]:
        final = dict(self.names)
        self.names.clear()
        self.names.update(view)
        yield
        self.names.clear()
        self.names.update(final)


def limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_FSIZE: LARGEST_WRITTEN_FILE, resource.RLIMIT_CORE: 0}
        if sys.platform == "linux":
            limits[resource.RLIMIT_DATA] = MOST_MEMORY
        for kind, most in limits.items():
            with contextlib.suppress(ValueError, OSError):  # a lower limit is already in force
                resource.setrlimit(kind, (most, most))


def main(folder: Path) -> None:
    job: Job = pickle.loads((folder / "job").read_bytes())
    limit_resources()
    load_definitions(job.settings.definitions, SESSION.registry)
    os.chdir(folder / "scratch")
    sys.path.insert(0, os.getcwd())
    session = Session(job, folder / "log")
    for cell, source in job.cells.items():
        lines = [line + "\n" for line in source.split("\n")]
        linecache.cache[f"<{cell}>"] = (len(source), None, lines, f"<{cell}>")
    vars(wordgames).update(dict.fromkeys([*FOR_SHOW, "show", "CallTree"], Inert()))
    sys.modules["__main__"] = session.module
    session.run_statements()
    for exercise in session.exercises:
        if (report := session.verdict(exercise)) is None:
            report = Report(exercise.id, "not started", f"There is no function {exercise.id}.")
        session.log("result", exercise.id, vars(report) | {"example": None})
    os._exit(0)  # without waiting for threads that the student's code has left running


if __name__ == "__main__":
    main(Path(sys.argv[1]))
