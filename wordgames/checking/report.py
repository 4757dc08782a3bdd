"""The verdict on one answer, as plain data and as plain text."""

import textwrap
from dataclasses import dataclass
from typing import Literal

from wordgames.checking.compare import Args

Status = Literal["passed", "failed", "not started", "error"]  # the last only in grading

STATUS_WORDS = {
    "passed": "Passed",
    "failed": "Not yet",
    "not started": "Not started",
    "error": "Could not be run",
}


@dataclass(frozen=True, repr=False)
class Report:
    """What `check` found. It is true when the answer passed."""

    exercise: str
    status: Status
    headline: str
    mistake: str | None = None
    example: Args | None = None
    calls: tuple[str, ...] = ()  # to paste into a cell; the last one goes wrong
    got: str = ""
    expected: str = ""
    line: str = ""  # the learner's own line, at a crash or a stop
    advice: str = ""
    reteach: tuple[str, str] | None = None
    notes: tuple[str, ...] = ()
    next_steps: tuple[tuple[str, str], ...] = ()  # a purpose, and the code for it

    def __bool__(self) -> bool:
        return self.status == "passed"

    def facts(self) -> list[tuple[str, str]]:
        """The labelled lines of the report."""
        facts = [
            ("Run" if place == 0 else "Then run", call) for place, call in enumerate(self.calls)
        ]
        facts += [("Yours gives", self.got), ("Should give", self.expected), ("At", self.line)]
        return [(label, text) for label, text in facts if text]

    def mistake_label(self) -> str:
        return "Note" if self else "Likely mistake"

    def __str__(self) -> str:
        parts = [
            textwrap.fill(f"{STATUS_WORDS[self.status]}: {self.exercise}. {self.headline}", 88)
        ]
        parts.append("\n".join(f"  {label + ':':13}{text}" for label, text in self.facts()))
        named = f"{self.mistake_label()} ({self.mistake}). " if self.mistake else ""
        parts += [textwrap.fill(text, 88) for text in (named + self.advice, *self.notes)]
        parts.append("\n".join(f"{purpose}: {code}" for purpose, code in self.next_steps))
        return "\n\n".join(filter(None, parts))

    __repr__ = __str__
