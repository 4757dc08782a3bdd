"""The process that runs one submission. It logs each step first, so a crash has a culprit."""

import ast
import contextlib
import faulthandler
import json
import math
import os
import pickle
import sys
import time
from pathlib import Path
from types import ModuleType
from typing import Any

import wordgames
from wordgames.course import new_registry
from wordgames.measure.budget import Budget
from wordgames.measure.runner import run_statement
from wordgames.measure.source import LAZY_ANNOTATIONS, remember
from wordgames.teach.grading.execute.answers import Answers
from wordgames.teach.grading.execute.judge import Judge
from wordgames.teach.grading.execute.protocol import JOB, LOG, SCRATCH, Job
from wordgames.teach.grading.execute.teachers_code import TeachersCode

NEEDED = Budget(steps=5_000_000, depth=None, size=math.inf)
SPARE = Budget(steps=50_000, depth=None)
LARGEST_WRITTEN_FILE = 100 * 2**20
FOR_SHOW = "check hint solution predict progress trace race plot_race define_exercise show CallTree"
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


class Session:
    def __init__(self, job: Job, log: Path) -> None:
        self.job, self.log_file = job, log
        self.process = os.getpid()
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

    def run_statements(self, answers: Answers) -> None:
        spare = self.job.spare_seconds
        for position, step in enumerate(self.job.steps):
            before = dict(self.names)
            if step.node and (step.needed or spare > 0):
                started = time.monotonic()
                self.run(position, step.node, step.cell, NEEDED if step.needed else SPARE)
                spare -= 0 if step.needed else time.monotonic() - started
            answers.note(step, before)

    def run(self, position: int, node: ast.stmt, cell: str, budget: Budget) -> None:
        self.log("begin", position)
        outcome = run_statement(node, f"<{cell}>", self.names, budget, LAZY_ANNOTATIONS)
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
        if outcome.stopped == "size":  # what it has hoarded would starve the rest
            self.log("restart", position, STOPS["size"])
            os._exit(0)
        if outcome.stopped and (budget is NEEDED or outcome.stopped in ("input", "exit")):
            self.log("trouble", position, STOPS[outcome.stopped])
        elif isinstance(outcome.error, ModuleNotFoundError) and budget is NEEDED:
            self.log("missing", position, outcome.error.name or "a module")
        elif outcome.error is not None and budget is NEEDED:
            error = f"{type(outcome.error).__name__}: {outcome.error}"
            self.log("trouble", position, f"failed ({error:.200})")


def limit_resources(memory: int) -> None:
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_FSIZE: LARGEST_WRITTEN_FILE, resource.RLIMIT_CORE: 0}
        if sys.platform == "linux":
            limits[resource.RLIMIT_DATA] = memory
        for kind, most in limits.items():
            with contextlib.suppress(ValueError, OSError):  # a lower limit is already in force
                resource.setrlimit(kind, (most, most))


def end_with_the_grader() -> None:
    """Standard input closes when the grader goes, and Linux can turn that into a fatal signal."""
    lifeline, nowhere = os.dup(0), os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 2)
    if sys.platform == "linux":
        import fcntl

        fcntl.fcntl(lifeline, fcntl.F_SETOWN, -os.getpgrp() or os.getpid())
        fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)


def main() -> None:
    folder = Path(sys.argv[1])
    job: Job = pickle.loads((folder / JOB).read_bytes())
    (folder / JOB).unlink()  # it holds the seeds
    limit_resources(job.settings.memory)
    registry = new_registry()
    teachers = TeachersCode(folder, job.settings, registry)
    end_with_the_grader()
    os.chdir(folder / SCRATCH)
    sys.path.insert(0, os.getcwd())
    for cell, source in job.cells.items():
        remember(f"<{cell}>", source)
    vars(wordgames).update(dict.fromkeys(FOR_SHOW.split(), Inert()))
    session = Session(job, folder / LOG)
    sys.modules["__main__"] = session.module
    graded = [registry.exercises[id] for id in job.settings.graded]
    answers = Answers(session.names, graded, teachers.provides)
    session.run_statements(answers)
    judge = Judge(job, registry, answers, teachers, session.log)
    for id in job.left:
        judge.passes(id)
    os._exit(0)  # without waiting for threads that the student's code has left running
