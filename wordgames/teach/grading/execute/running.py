"""Run one file's answers in a worker. If a step freezes or crashes it, start again without it."""

import ast
import re
import threading
import time
from dataclasses import replace
from typing import Any

from wordgames.checking.registry import Registry
from wordgames.checking.report import STATUS_WORDS, Report
from wordgames.teach.grading.collect.submissions import Submission, is_handed_out, is_kits_import
from wordgames.teach.grading.execute.answer_key import AnswerKey, Examiner, RefereeLink
from wordgames.teach.grading.execute.causes import with_cause
from wordgames.teach.grading.execute.dependencies import DEFINITIONS, imports_everything, needed_by
from wordgames.teach.grading.execute.processes import Worker
from wordgames.teach.grading.execute.protocol import (
    STARTUP_SECONDS,
    Job,
    JobStep,
    names_for,
    report_from,
)
from wordgames.teach.grading.execute.statements import TopStatement, as_python, statements_of
from wordgames.teach.grading.execute.workshop import Files, Workshop
from wordgames.teach.grading.records import Entry
from wordgames.teach.reading import Document

SPARE_SECONDS = 2  # for one statement that no answer seems to need; three times that for all
SLOW_TO_LOAD = {"IPython", "ipywidgets", "matplotlib", "numpy", "pandas", "seaborn"}
BETWEEN_LOOKS = 0.1  # seconds, at the clock
BETWEEN_WEIGHINGS = 0.25  # which cost far more
# Course modules of old replace these with versions that return lists.
OFTEN_REPLACED = {"map", "filter", "range", "reduce"}


class Run:
    """One submission on its way through as many workers as it takes."""

    def __init__(
        self,
        submission: Submission,
        document: Document,
        exercises: list[str],
        workshop: Workshop,
        registry: Registry,
        key: AnswerKey,
    ) -> None:
        self.submission, self.exercises, self.workshop = submission, exercises, workshop
        self.registry, self.settings = registry, workshop.settings
        self.document, self.examiner = document, Examiner(key, RefereeLink(workshop))
        self.statements = statements_of(self.document.cells)
        self.names = {id: names_for(registry.exercises[id]) for id in self.settings.graded}
        self.needs = {id: needed_by(names, self.statements) for id, names in self.names.items()}
        self.uses = {
            id: {name for position in needs for name in self.statements[position].reads}
            for id, needs in self.needs.items()
        }
        self.needed = {position for id in exercises for position in self.needs[id]}
        self.steps = [self._step(s, p in self.needed) for p, s in enumerate(self.statements)]
        self.troubles = {p: s.problem for p, s in enumerate(self.statements) if s.problem}
        self.missing_modules: dict[int, str] = {}
        self.results: dict[str, Entry] = {}
        self.untutored: set[str] = set()
        self.lost_a_worker = False
        self.leash = min(SPARE_SECONDS * workshop.sandbox.slowness, self.settings.timeout)
        self.spare_seconds = 3 * self.leash
        self.allowance = self.settings.timeout * (len(exercises) + 5)

    def _step(self, statement: TopStatement, needed: bool) -> JobStep:
        """What no answer needs is still run, briefly: it may write a file or mend the path."""
        handed_out = is_handed_out(statement, self.submission.editions)
        runs = statement.code and (needed or not (handed_out or _is_only_for_show(statement)))
        return JobStep(
            statement.cell,
            statement.node if runs else None,
            needed,
            handed_out,
            is_kits_import(statement, self.submission.editions),
            statement.reads if "check" in statement.reads else frozenset(),
        )

    def _left(self) -> list[str]:
        return [id for id in self.exercises if id not in self.results]

    def finish(self, files: Files, stop: threading.Event) -> dict[str, Entry]:
        cells = {cell: as_python(source) for cell, source in self.document.cells.items()}
        with self.examiner.referee:
            while self._left() and not stop.is_set():
                self.examiner.new_worker()
                with self.workshop.started(self._job(cells, files), files) as worker:
                    self._watch(worker, stop)
        return {id: self._entry(id) for id in self.exercises if id in self.results}

    def _job(self, cells: dict[str, str], files: Files) -> Job:
        key = self.examiner.key
        scripts = [file for file in files.values() if file.suffix == ".py" and key.modules]
        texts = [*cells.values(), *(file.read_text("latin-1") for file in scripts)]
        return Job(
            self.settings,
            cells,
            self.steps,
            self._left(),
            self.uses,
            {id: bool(entry.report) for id, entry in self.results.items()},
            self.untutored,
            self.spare_seconds,
            set(self.examiner.proven),
            key.outlines(),
            key.offered(re.findall(r"\w+", "\n".join(texts))),
        )

    def _watch(self, worker: Worker, stop: threading.Event) -> None:
        doing: int | str | None = None  # a statement's position, or an exercise's id
        since = last = weighed = time.monotonic()
        while self._left() and not stop.is_set():
            try:
                event = worker.next_event(BETWEEN_LOOKS)
            except EOFError:
                return self._drop(doing, f"crashed Python (exit code {worker.exit_code()})")
            now = time.monotonic()
            self.allowance -= 0 if doing is None else now - last
            last = now
            if event and event.number:
                worker.reply(event, self.examiner.reply_to(event, str(doing)))
            elif event and event.name == "begin" and event.subject is not None:
                doing, since = event.subject, now
            elif event and event.name == "restart":
                return self._drop(event.subject, event.detail)
            elif event and event.name != "ready":
                self._take(*event[1:])
            if now - weighed > BETWEEN_WEIGHINGS:
                weighed = now
                if worker.memory() > self.settings.most_weight:
                    return self._drop(doing, "used too much memory")
            if now - since > (limit := self._limit(doing)):
                return self._drop(doing, f"was still running after {limit:g} s, and was stopped")
            if self.allowance < 0:
                return self._drop(None, "ran out of its time before this could be checked")

    def _take(self, event: str, subject: Any, detail: Any) -> None:
        if event == "result":
            data, breach, no_work, missing = detail
            report = report_from(data)
            if report.status not in STATUS_WORDS or report.exercise != subject:
                raise ValueError("its verdict was garbled")
            entry = Entry(
                report, breach=str(breach), missing_module=str(missing), no_work=bool(no_work)
            )
            self.results[subject] = self._confirmed(entry) if report else entry
        elif event == "missing":
            self.missing_modules[subject] = detail
            self.troubles[subject] = f"imports {detail}, which was not there to import"
        else:
            self.troubles[subject] = detail

    def _confirmed(self, entry: Entry) -> Entry:
        """A worker's word is never enough for a pass, nor are a few results of its own choosing."""
        id = entry.report.exercise
        if id not in self.examiner.proven:
            headline = "Its results were compared with the right ones, and not all were right."
            return replace(entry, report=Report(id, "failed", headline))
        shown, inputs = self.examiner.proven[id], len(self.examiner.key.keys[id].expected)
        if len(shown) == inputs:
            return entry
        headline = f"Right on the {len(shown)} of {inputs} inputs it finished."
        if 2 * len(shown) >= inputs and shown.issuperset(range(inputs // 3)):
            return replace(entry, report=replace(entry.report, headline=headline))
        return Entry(Report(id, "error", f"{headline} That is too few to tell."), unchecked=True)

    def _limit(self, doing: int | str | None) -> float:
        if doing is None:
            return STARTUP_SECONDS
        spare = isinstance(doing, int) and not self.steps[doing].needed
        return self.leash if spare else self.settings.timeout

    def _drop(self, culprit: int | str | None, reason: str) -> None:
        self.lost_a_worker = True
        if isinstance(culprit, int):
            self.troubles[culprit] = reason
            self.spare_seconds -= 0 if self.steps[culprit].needed else self.leash
            self.steps[culprit] = self.steps[culprit]._replace(node=None)
        elif not culprit or culprit in self.results:
            for id in self._left():
                self.results[id] = Entry(
                    Report(id, "error", f"The submission {reason}."), unchecked=True
                )
        elif culprit not in self.untutored:  # it may have been the search for a mend
            self.untutored.add(culprit)
            self.allowance += self.settings.timeout
        else:
            headline = f"When it was checked, {culprit} {reason}."
            self.results[culprit] = Entry(Report(culprit, "error", headline))

    def _entry(self, id: str) -> Entry:
        """The verdict, with the troubles that may explain it."""
        entry, report = self.results[id], self.results[id].report
        mine = sorted(self.needs[id] & self.troubles.keys())
        lost = [p for p in mine if self.statements[p].binds & self.names[id]]
        blamed = [p for p in mine if not report and self._wants_module(p, id, report)]
        lacked = entry.missing_module or self.examiner.missing_modules.get(id, "")
        if blamed:  # what the check saw says nothing about the student
            entry.missing_module = self.missing_modules[blamed[0]]
            report = Report(id, "error", self._sentence(blamed[0]))
        elif lacked and not report:
            entry.missing_module = lacked
            report = Report(id, "error", f"To check {id} takes {lacked}, which was not there.")
        elif lost and report.status == "not started":
            statement = self.statements[lost[-1]]
            lines = ((statement.line, statement.faulty_text),) if statement.faulty_text else ()
            report = Report(id, "error", self._sentence(lost[-1]), lines=lines)
        else:
            troubles = map(self._sentence, (lost if report else mine)[:5])
            report = replace(report, notes=(*report.notes, *troubles))
        entry.report = with_cause(report, self.registry.exercises[id], self.document)
        if report and entry.breach:
            headline = f"Its results are right. {entry.breach}"
            entry.report = Report(id, "failed", headline, "wrong-technique", notes=report.notes)
        entry.answered, entry.code = True, self._code(id)
        return entry

    def _wants_module(self, position: int, id: str, report: Report) -> bool:
        """Whether the answer may have failed only because this import did."""
        statement = self.statements[position]
        if position not in self.missing_modules:
            return False
        replaced = OFTEN_REPLACED & self.uses[id]
        if not imports_everything(statement):
            replaced &= statement.binds
        if statement.binds & self.names[id] and report.status == "not started":
            return True
        about_lists = report.mistake in ("lazy-map", "map-used-up") or "TypeError" in report.got
        return "NameError" in report.got or bool(replaced and about_lists)

    def _code(self, id: str) -> str:
        """The functions that the student wrote for this exercise alone."""
        others = {name for other, names in self.names.items() if other != id for name in names}
        own = {
            (one.binds, bool(one.node)): ast.unparse(one.node) if one.node else one.unread
            for position, one in enumerate(self.statements)
            if position in self.needs[id] and not self.steps[position].handed_out
            if (one.unread or isinstance(one.node, DEFINITIONS)) and not one.binds & others
        }
        return re.sub(r'(?ms)^ +""".*?"""$', "", "\n".join(own.values()))[:10_000]

    def _sentence(self, position: int) -> str:
        return f"{self.statements[position].place} {self.troubles[position]}."

    def notes(self) -> list[str]:
        """What went wrong outside the answers."""
        return [self._sentence(p) for p in sorted(self.troubles.keys() - self.needed)][:10]


def _is_only_for_show(statement: TopStatement) -> bool:
    """An import of a plotting library, or the `__main__` part of a script."""
    match statement.node:
        case ast.Import(names=[ast.alias(name=module)]) | ast.ImportFrom(module=str(module)):
            return module.partition(".")[0] in SLOW_TO_LOAD
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
            return True
    return False
