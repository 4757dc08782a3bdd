"""The process that runs one submission. It logs each step first, so a crash has a culprit."""

import ast
import math
import os
import pickle
import sys
import time
import warnings
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType

import wordgames
import wordgames.checking.tutor.tutor  # now, before a student's file can stand in for a library
from wordgames.checking.registry import Registry
from wordgames.courses.folder import Lesson
from wordgames.courses.loading import with_lessons
from wordgames.measure.budget import Budget
from wordgames.measure.runner import run_statement
from wordgames.measure.sandbox import Inert
from wordgames.measure.source import LAZY_ANNOTATIONS, remember
from wordgames.teach.grading.execute.answers import Answers
from wordgames.teach.grading.execute.channel import Channel
from wordgames.teach.grading.execute.judge import Judge
from wordgames.teach.grading.execute.protocol import JOB, SCRATCH, Job, RefereesJob
from wordgames.teach.grading.execute.results import lacking
from wordgames.teach.grading.execute.teachers_code import TeachersCode

NEEDED = Budget(steps=5_000_000, depth=None, size=math.inf)
SPARE = Budget(steps=50_000, depth=None)
FOR_SHOW = """check hint solution predict progress trace race plot_race define_exercise open_lesson
    limit_help show CallTree"""
STOPS = {
    "steps": "was stopped, since it ran on and on",
    "depth": "recursed too deeply",
    "size": "used too much memory",
    "input": "asks for input",
    "exit": "calls exit()",
}


class CellRunner:
    def __init__(self, job: Job, log: Callable[..., None]) -> None:
        self.job, self.log = job, log
        self.module = ModuleType("__main__")
        self.names = vars(self.module)
        self.names.update(display=Inert(), get_ipython=Inert(), __file__=os.path.abspath("main.py"))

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
        elif lacking(outcome.error) and budget is NEEDED:
            self.log("missing", position, lacking(outcome.error))
        elif outcome.error is not None and budget is NEEDED:
            error = f"{type(outcome.error).__name__}: {outcome.error}"
            self.log("trouble", position, f"failed ({error:.200})")


@cache  # so that a snapshot can hold it
def registry_of(lessons: tuple[Lesson, ...]) -> Registry:
    return with_lessons(Registry(), lessons)


def work(folder: Path, channel: Channel) -> None:
    with warnings.catch_warnings(action="ignore"):  # the trees may be an older Python's
        job: Job | RefereesJob = pickle.loads((folder / JOB).read_bytes())
    (folder / JOB).unlink()  # it holds the seeds
    registry = registry_of(job.settings.lessons)
    if isinstance(job, RefereesJob):
        from wordgames.teach.grading.execute.referee import serve

        serve(folder, job, registry, channel)
    else:
        channel.tell("ready", "")
        _grade(folder / SCRATCH, job, registry, channel)
    os._exit(0)  # without waiting for threads that the student's code has left running


def _grade(scratch: Path, job: Job, registry: Registry, channel: Channel) -> None:
    os.chdir(scratch)
    for cell, source in job.cells.items():
        remember(f"<{cell}>", source)
    # Nobody is there to see the kit's checks and pictures.
    vars(wordgames).update(dict.fromkeys(FOR_SHOW.split(), Inert()))
    teachers = TeachersCode(scratch, job, registry, channel)
    session = CellRunner(job, channel.tell)
    sys.modules["__main__"] = session.module
    graded = [registry.exercises[id] for id in job.settings.graded]
    sys.path.insert(0, os.getcwd())  # only now that their checks have imported what they need
    answers = Answers(session.names, graded, teachers.provides)
    session.run_statements(answers)
    Judge(job, registry, answers, teachers, channel).judge_all()
