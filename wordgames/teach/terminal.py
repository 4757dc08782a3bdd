"""`wordgames check FILE.py`: the cards and hints of a notebook, for a student who has none."""

import ast
import os
import re
import runpy
import sys
from collections.abc import Iterator
from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

from wordgames.checking.error_messages import describe
from wordgames.checking.registry import unknown
from wordgames.checking.report import Report
from wordgames.checking.stubs import BLANK
from wordgames.courses.in_use import IN_USE
from wordgames.learner.feedback import check
from wordgames.learner.hints import hint
from wordgames.learner.tracing import trace
from wordgames.measure.budget import Budget
from wordgames.measure.runner import run_statement
from wordgames.measure.source import LAZY_ANNOTATIONS, remember
from wordgames.phrases import listed
from wordgames.teach.grading.execute.statements import TopStatement, as_python, statements_of
from wordgames.teach.reading import read_document

CHECKS = "_checks"  # ends the name of the module that goes out beside a starter
BUDGET = Budget(steps=5_000_000, depth=None)
RULE = "-" * 40


class Homework:
    """A student's file, once it has been run."""

    def __init__(self, file: Path) -> None:
        if not file.is_file():
            raise ValueError(f"There is no file {file}. Check its name, and the folder you are in.")
        try:
            self.cells = read_document(file.name, file).cells
        except ValueError as problem:
            raise ValueError(f"{file} cannot be checked. {problem}") from None
        self.file, self.statements = file, statements_of(self.cells)
        self.notes: list[str] = []
        self.names: dict[str, Any] = vars(
            sys.modules.setdefault("homework", ModuleType("homework"))
        )
        self.names |= {"__file__": str(file.resolve())}
        self.exercises: list[str] = []

    def load(self) -> None:
        """From within its folder."""
        self.exercises = self._find_exercises()

    def _find_exercises(self) -> list[str]:
        defined = {name for statement in self.statements for name in statement.functions}
        beside = sorted(Path.cwd().glob(f"*{CHECKS}.py"))
        own = [one for one in beside if one.stem == self.file.stem + CHECKS]
        # A file that has been renamed is known by its functions.
        sets = [one for one in beside if defined.intersection(_exercises_in(one))]
        ids = [id for module in own or sets for id in _exercises_in(module)]
        for module in own or sets:
            try:
                runpy.run_path(str(module))
            except Exception as problem:
                raise ValueError(
                    f"{module.name} could not be loaded ({describe(problem)}). Get a fresh copy of "
                    "it, and of the other files that came with it."
                ) from None
        self._run()
        registry = IN_USE.registry
        if ids:  # so that a helper of theirs is not taken for an answer to one of the course's
            IN_USE.registry = registry.without(registry.exercises.keys() - set(ids))
            return ids
        in_order = [name for one in self.statements for name in sorted(one.functions)]
        if known := [name for name in dict.fromkeys(in_order) if registry.id_of(name)]:
            return known
        raise ValueError(
            f"Nothing in {self.file.name} has the name of an exercise. If your teacher gave you a "
            f"file that ends in {CHECKS}.py, put it in the same folder."
        )

    def _run(self) -> None:
        """A statement at a time, so that one that fails costs only what depends on it."""
        for cell, source in self.cells.items():
            remember(f"<{cell}>", as_python(source))
        for one in self.statements:
            if one.node:
                outcome = run_statement(
                    one.node, f"<{one.cell}>", self.names, BUDGET, LAZY_ANNOTATIONS
                )
                if outcome.error and one.binds:
                    self.notes.append(f"{one.place} stops with {describe(outcome.error)}.")
            elif not one.binds:
                self.notes.append(f"{one.place} {one.problem}: {one.faulty_text}")

    def report_on(self, id: str) -> Report:
        if callable(self.names.get(id)):
            report: Report = check(self.names[id], id)
            headline = report.headline.replace(BLANK, "Write your answer in place of the ...")
            return replace(report, headline=headline, next_steps=tuple(self._next_steps(report)))
        for broken in (one for one in self.statements[::-1] if one.problem and id in one.binds):
            return _unreadable(id, broken)
        return Report(id, "not started", f"{self.file.name} has no {id}. Check its spelling.")

    def _next_steps(self, report: Report) -> Iterator[tuple[str, str]]:
        for purpose, code in report.next_steps:
            verb = code.partition("(")[0]
            if verb in ("hint", "trace"):
                yield purpose, self.command(f"--{verb} {report.exercise}")

    def command(self, options: str) -> str:
        name = str(self.file)
        quoted = name if re.fullmatch(r"[\w./\\-]+", name) else f'"{name}"'
        return f"wordgames check {quoted} {options}"

    def hint_for(self, id: str, step: int) -> str:
        if callable(self.names.get(id)):
            check(self.names[id], id)
        card = [hint(id) for _ in range(min(step, 100))][-1]
        following = f"For the next: {self.command(f'--hint {id} --step {step + 1}')}"
        said = [
            re.sub(r"Run this again for the next\.", following.replace("\\", "\\\\"), one)
            for one in card.paragraphs
        ]
        return repr(replace(card, paragraphs=said))

    def trace_of(self, id: str) -> str:
        steps = check(self.names[id], id).next_steps if callable(self.names.get(id)) else ()
        for code in (code for _, code in steps if code.startswith("trace(")):
            return repr(eval(code, self.names | {"trace": trace, "inf": float("inf")}))
        return f"{id} has no failing input to watch."


def _unreadable(id: str, statement: TopStatement) -> Report:
    lines = ((statement.line, statement.faulty_text),)
    return Report(id, "error", f"{statement.place} {statement.problem}.", lines=lines)


def _exercises_in(module: Path) -> list[str]:
    found = re.search(r"(?m)^EXERCISES = (\[.*\])", module.read_text("utf-8", "replace"))
    return ast.literal_eval(found[1]) if found else []


def check_file(file: Path, hint_for: str = "", step: int = 1, watch: str = "") -> tuple[str, bool]:
    """What to print, and whether all is well."""
    if step < 1:
        raise ValueError(f"--step is {step}. The first hint is --step 1.")
    sys.path.insert(0, os.fspath(folder := file.resolve().parent))
    homework = Homework(file)
    with chdir(folder):
        homework.load()
        if (asked := hint_for or watch) and asked not in homework.exercises:
            raise unknown("exercise", asked, homework.exercises)
        if asked:
            return homework.hint_for(asked, step) if hint_for else homework.trace_of(asked), True
        reports = [homework.report_on(id) for id in homework.exercises]
    total = f"Exercises passed: {sum(map(bool, reports))} of {len(reports)}."
    if left := [report.exercise for report in reports if not report]:
        total += f" Still to do: {listed(left)}."
    parts = ["\n".join(homework.notes[:5]), *map(str, reports), total]
    return f"\n{RULE}\n".join(filter(None, parts)), all(reports)
