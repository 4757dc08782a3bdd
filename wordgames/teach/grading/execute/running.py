"""Run one file's answers in a worker. If a step freezes or crashes it, start again without it."""

import ast
import json
import marshal
import pickle
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from wordgames.checking.registry import Registry
from wordgames.checking.report import Report
from wordgames.teach.grading.collect.choose_files import FileNote, Portfolio
from wordgames.teach.grading.collect.submissions import Submission, is_handed_out, is_kits_import
from wordgames.teach.grading.execute.dependencies import needed_by
from wordgames.teach.grading.execute.processes import Worker
from wordgames.teach.grading.execute.protocol import MOST_MEMORY, Job, Settings, Step, names_for
from wordgames.teach.grading.execute.statements import Statement, statements_of
from wordgames.teach.grading.report.gradebook import Student

STARTUP_SECONDS = 60
SPARE_SECONDS = 2  # for one statement that no answer seems to need; three times that for all
SLOW_TO_LOAD = {"IPython", "ipywidgets", "matplotlib", "numpy", "pandas", "seaborn"}


def grade_student(
    portfolio: Portfolio,
    exercises: list[str],
    settings: Settings,
    registry: Registry,
    stop: threading.Event,
) -> Student:
    chosen, notes = portfolio.choose(exercises, bool(settings.asked))
    found = {name: portfolio.missing(name) for name in exercises}
    for submission, names in chosen.items():
        file = str(submission.upload)
        try:
            run = Run(submission, {n: names_for(registry.exercises[n]) for n in names}, settings)
            reports = run.finish(partial(portfolio.furnish, submission), stop)
            notes += [FileNote(file, note) for note in run.notes()]
        except (ValueError, OSError, RecursionError) as problem:
            reports = [Report(name, "error", f"It could not be run: {problem}") for name in names]
        found |= {report.exercise: (report, file) for report in reports}
    cited = {file for _, file in found.values()}
    if not found or any(s.problem and str(s.upload) not in cited for s in portfolio.submissions):
        found[""] = portfolio.missing("")  # a row of its own, since no other gives the reason
    results = {name: report for name, (report, _) in found.items()}
    return Student(portfolio.student, results, {n: file for n, (_, file) in found.items()}, notes)


class Run:
    """One submission on its way through as many workers as it takes."""

    def __init__(
        self, submission: Submission, names: dict[str, set[str]], settings: Settings
    ) -> None:
        self.submission, self.names, self.settings = submission, names, settings
        self.cells = submission.read().cells
        self.statements = statements_of(self.cells)
        self.needs = {name: needed_by(names[name], self.statements) for name in names}
        self.needed = {position for needs in self.needs.values() for position in needs}
        self.steps = [self._step(s, p in self.needed) for p, s in enumerate(self.statements)]
        self.troubles = {p: s.problem for p, s in enumerate(self.statements) if s.problem}
        self.results: dict[str, Report] = {}
        self.leash = min(SPARE_SECONDS, settings.timeout)
        self.spare_seconds = 3 * self.leash
        self.allowance = settings.timeout * (len(names) + 5)

    def _step(self, statement: Statement, needed: bool) -> Step:
        """What no answer needs is still run, briefly: it may write a file or mend the path."""
        idle = is_handed_out(statement, self.submission.editions) or _is_only_for_show(statement)
        runs = statement.code and (needed or not idle)
        return Step(
            statement.cell,
            marshal.dumps(statement.code) if runs else None,
            needed,
            is_kits_import(statement, self.submission.editions),
            statement.reads if "check" in statement.reads else frozenset(),
        )

    def finish(self, furnish: Callable[[Path], None], stop: threading.Event) -> list[Report]:
        while (left := [n for n in self.names if n not in self.results]) and not stop.is_set():
            with tempfile.TemporaryDirectory(prefix="wordgames-", ignore_cleanup_errors=True) as f:
                uses = {name: self._uses(name) for name in left}
                log, scratch = Path(f, "log"), Path(f, "scratch")
                job = Job(self.cells, self.steps, uses, self.settings, self.spare_seconds)
                Path(f, "job").write_bytes(pickle.dumps(job))
                log.touch()
                scratch.mkdir()
                furnish(scratch)
                worker = Worker(Path(f))
                try:
                    self._watch(worker, log, stop)
                finally:
                    worker.end()
        return [self._result(name) for name in self.results]

    def _uses(self, exercise: str) -> set[str]:
        return {name for p in self.needs[exercise] for name in self.statements[p].reads}

    def _watch(self, worker: Worker, log: Path, stop: threading.Event) -> None:
        doing: int | str | None = None  # a statement's position, or an exercise's id
        since = last = time.monotonic()
        with log.open("rb") as lines:
            while not stop.wait(0.05):
                ended, now = worker.process.poll() is not None, time.monotonic()
                self.allowance -= 0 if doing is None else now - last
                last = now
                for event, subject, detail in _new_events(lines):
                    if event == "begin":
                        doing, since = subject, now
                    elif event == "result":
                        self.results[subject] = Report(**{k: _tuples(v) for k, v in detail.items()})
                    elif event == "trouble":
                        self.troubles[subject] = detail
                    else:
                        return self._drop(subject, detail)
                if len(self.results) == len(self.names):
                    return None
                if ended:
                    return self._drop(doing, f"crashed Python (exit code {worker.process.poll()})")
                if worker.memory() > 1.25 * MOST_MEMORY:
                    return self._drop(doing, "used too much memory")
                if now - since > (limit := self._limit(doing)):
                    return self._drop(
                        doing, f"was still running after {limit:g} s, and was stopped"
                    )
                if self.allowance < 0:
                    return self._drop(None, "ran out of its time before this could be checked")

    def _limit(self, doing: int | str | None) -> float:
        if doing is None:
            return STARTUP_SECONDS
        spare = isinstance(doing, int) and not self.steps[doing].needed
        return self.leash if spare else self.settings.timeout

    def _drop(self, culprit: int | str | None, reason: str) -> None:
        if isinstance(culprit, int):
            self.troubles[culprit] = reason
            self.spare_seconds -= 0 if self.steps[culprit].needed else self.leash
            self.steps[culprit] = self.steps[culprit]._replace(code=None)
        elif culprit and culprit not in self.results:
            headline = f"When it was checked, {culprit} {reason}."
            self.results[culprit] = Report(culprit, "error", headline)
        else:
            for name in self.names:
                self.results.setdefault(name, Report(name, "error", f"The submission {reason}."))

    def _result(self, name: str) -> Report:
        """The verdict, with the troubles that may explain it."""
        result = self.results[name]
        mine = sorted(self.needs[name] & self.troubles.keys())
        lost = [p for p in mine if self.statements[p].binds & self.names[name]]
        if lost and result.status == "not started":
            return Report(name, "error", self._sentence(lost[-1]))
        troubles = map(self._sentence, (lost if result else mine)[:5])
        return replace(result, notes=(*result.notes, *troubles))

    def _sentence(self, position: int) -> str:
        return f"{self.statements[position].place} {self.troubles[position]}."

    def notes(self) -> list[str]:
        """What went wrong outside the answers."""
        return [self._sentence(p) for p in sorted(self.troubles.keys() - self.needed)][:10]


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


def _new_events(log: BinaryIO) -> Iterator[list[Any]]:
    while line := log.readline():
        if not line.endswith(b"\n"):  # still being written
            log.seek(-len(line), 1)
            return
        yield json.loads(line)


def _is_only_for_show(statement: Statement) -> bool:
    """An import of a plotting library, or the `__main__` part of a script."""
    match statement.node:
        case ast.Import(names=[ast.alias(name=module)]) | ast.ImportFrom(module=str(module)):
            return module.partition(".")[0] in SLOW_TO_LOAD
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
            return True
    return False
