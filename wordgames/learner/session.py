"""What a notebook's verbs remember from one cell to the next."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from wordgames.checking.help_levels import LEAST_FIRST, Help, limited
from wordgames.checking.registry import Registry
from wordgames.checking.report import Report
from wordgames.courses.in_use import IN_USE
from wordgames.learner.checked_code import CheckedCode
from wordgames.measure.memory import innermost
from wordgames.measure.reach import functions_reached


@dataclass
class Session:
    hints_given: Counter[str] = field(default_factory=Counter)  # of the written ones
    attempts: dict[str, Report] = field(default_factory=dict)  # the last check of each exercise
    checked: dict[str, CheckedCode] = field(default_factory=dict)  # the code that it was of
    clues_given: Counter[str] = field(default_factory=Counter)  # about that attempt
    wrong_guesses: dict[str, set[str]] = field(default_factory=dict)  # by question
    help: dict[str, Help] = field(default_factory=dict)  # by exercise, where a teacher has set it
    passed_code: dict[str, CheckedCode] = field(default_factory=dict)  # where its last check passed
    practising: dict[str, bool] = field(default_factory=dict)  # and whether help has been taken
    traced_last: bool = True  # in practice, which therefore begins with writing

    def begin_practice(self, exercise: str) -> None:
        """From now on a failure takes nothing from the map, and a pass is a fresh one."""
        self.practising[exercise] = False
        for memory in (self.hints_given, self.clues_given, self.attempts, self.passed_code):
            memory.pop(exercise, None)

    def help_with(self, exercise: str) -> Help:
        return self.help.get(exercise, "full")

    def shown(self, report: Report) -> Report:
        """A report may be about a helper, which may be the one that counts for marks."""
        helper = self.registry.exercise_named(report.helper)
        levels = [self.help_with(report.exercise), self.help_with(helper.id if helper else "")]
        return limited(report, min(levels, key=LEAST_FIRST.index))

    @property
    def registry(self) -> Registry:
        return IN_USE.registry

    def note_attempt(self, report: Report, code: CheckedCode) -> None:
        earlier = self.attempts.get(report.exercise)
        if earlier is not None and _steps(earlier) != _steps(report):
            del self.clues_given[report.exercise]
        self.attempts[report.exercise] = report
        self.checked[report.exercise] = code

    def passed_helpers(self, function: Callable[..., Any]) -> list[str]:
        """The exercises whose answers it calls, and that have passed just as they are now."""
        reached = functions_reached(function)[1:]
        return [
            id
            for id, code in self.checked.items()
            if innermost(code.function) in reached and self.registry.id_of(code.name) == id
            if self.attempts.get(id) and not code.is_edited()
        ]


def _steps(report: Report) -> object:
    return report.clues, report.hints, report.puzzle


SESSION = Session()  # the one that this kernel's `check`, `hint` and `trace` share
