"""In a worker: follow a notebook's global names, and keep the definition that counts for each."""

import builtins
import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from wordgames.checking import stubs
from wordgames.checking.exercise import Exercise
from wordgames.teach.grading.execute.protocol import JobStep, names_for

Names = dict[str, Any]


@dataclass
class Answer:
    function: Any
    cell: str
    seen: Names  # the global names as they stood when the student tried it
    is_work: bool  # as against a stub, the lesson's own code, or someone else's function
    note: str = ""


class Answers:
    """The last definition counts, unless it is no work of the student's and an earlier one is."""

    def __init__(
        self, names: Names, exercises: list[Exercise], is_teachers: Callable[[object], bool]
    ) -> None:
        self.names, self.is_teachers = names, is_teachers
        self.exercises = {
            n: exercise for exercise in exercises for n in sorted(names_for(exercise))
        }
        self.found: dict[str, Answer] = {}  # the latest comes last

    def note(self, step: JobStep, before: Names) -> None:
        """Take in what a statement has just done."""
        for name in self.exercises:
            value, answer = self.names.get(name), self.found.get(name)
            if callable(value) and value is not before.get(name):
                if not step.kits_import:
                    self._defined(name, value, step)
            elif answer and value is answer.function and name in step.checks:
                answer.cell, answer.seen = "", dict(self.names)
            elif answer and value is answer.function and step.cell == answer.cell != "the file":
                answer.seen.update(self.names)

    def _defined(self, name: str, function: Any, step: JobStep) -> None:
        blank = bool(stubs.why_not_started(function, self.exercises[name]))
        blank = blank or (step.handed_out and stubs.has_gap(function))
        kits = str(getattr(function, "__module__", "")).startswith("wordgames.")
        borrowed = kits or self.is_teachers(function)
        earlier = self.found.get(name)
        if earlier and earlier.is_work and (blank or borrowed):
            what = "is given someone else's function" if borrowed else "is blank again"
            earlier.note = f"In {step.cell}, {name} {what}. Your own, above it, was graded."
            if blank:  # so that the answers which call it are not blank in their turn
                self.names[name] = earlier.function
        else:
            self.found.pop(name, None)
            is_work = not (blank or borrowed or step.handed_out)
            self.found[name] = Answer(function, step.cell, dict(self.names), is_work)

    def names_answering(self, exercise: Exercise) -> list[str]:
        """Latest first, but the student's own work before anything else."""
        names = [name for name in reversed(self.found) if name in names_for(exercise)]
        return sorted(names, key=lambda name: not self.found[name].is_work)

    def views(self, name: str, uses: set[str]) -> list[Names]:
        """The names as the notebook ends and, if one was reused since, as the answer was tried."""
        answer = self.found[name]
        unshadowed = {key: value for key, value in self.names.items() if not hasattr(builtins, key)}
        final, then = self.names | {name: answer.function}, unshadowed | answer.seen
        reused = any(final.get(key) is not then.get(key) for key in uses)
        return [final, then] if reused else [final]

    @contextlib.contextmanager
    def seen_as(self, view: Names) -> Iterator[None]:
        final = dict(self.names)
        self.names.clear()
        self.names.update(view)
        yield
        self.names.clear()
        self.names.update(final)
