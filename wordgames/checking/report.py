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
HAS_A_GAP = "There is still a ... to fill in."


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
    helper: str = ""  # one that fails its own check, and that the rest of the card is about
    also: tuple[str, ...] = ()  # a second call, what it gives and what it should give
    verb: str = "give"  # or "print", "yield" or "leave"
    difference: str = ""  # between what is printed and what should be

    lines: tuple[tuple[int, str], ...] = ()  # where to look, likeliest first
    listing: tuple[tuple[int, str], ...] = ()  # the code around the first of those
    because: str = ""  # the evidence, in the learner's names and values
    variables: tuple[tuple[str, str], ...] = ()  # as they stood at a crash

    # These give the answer away, so no card or text shows them.
    mend: str | None = None  # the changed definitions, which pass
    edits: tuple[str, ...] = ()  # each change, in a few words
    clues: tuple[tuple[str, str], ...] = ()  # what `hint` says, step by step, and the code under it
    hints: tuple[str, ...] = ()  # the written ones that still apply, in order
    puzzle: str = ""  # the learner's own code, with gaps and the lines that fill them

    def __bool__(self) -> bool:
        return self.status == "passed"

    def status_words(self) -> str:
        """An answer with a gap earns what a blank one does, but it may be all but done."""
        return "Not finished" if self.headline == HAS_A_GAP else STATUS_WORDS[self.status]

    def facts(self) -> list[tuple[str, str]]:
        """The labelled lines of the report."""
        facts = [
            ("Run" if place == 0 else "Then run", call) for place, call in enumerate(self.calls)
        ]
        yours, should = f"Yours {self.verb}s", f"Should {self.verb}"
        if self.difference:
            facts.append(("Printed", self.difference))
        else:
            facts += [(yours, self.got), (should, self.expected)]
        facts += zip(("Also run", yours, should), self.also, strict=False)
        # The marked line speaks for itself, but a crash may have shown somewhere else.
        if not any(self.line.startswith(f"line {number},") for number, _ in self.lines[:1]):
            facts.append(("Stopped at", self.line))
        return [(label, text) for label, text in facts if text]

    def marked_code(self) -> list[tuple[bool, int, str]]:
        """The learner's lines to show: whether each is marked, its number and its text."""
        shown = [(n, text) for n, text in self.listing or self.lines[:1] if text]
        return [((n, text.strip()) in self.lines, n, text) for n, text in shown]

    def about_the_code(self) -> list[str]:
        """The sentences that go under those lines."""
        values = ", ".join(f"{name} = {value}" for name, value in self.variables)
        shown = {(number, text.strip()) for _, number, text in self.marked_code()}
        others = [
            f"Look at line {n}: {text}" if text else f"Look at line {n}"
            for n, text in self.lines
            if (n, text) not in shown
        ]
        first, rest = ([], others) if shown else (others[:1], others[1:])
        sentences = [*first, self.because, values and f"At that moment: {values}", *rest]
        return list(filter(None, sentences))

    def mistake_label(self) -> str:
        return "Note" if self else "Likely mistake"

    def __str__(self) -> str:
        parts = [textwrap.fill(f"{self.status_words()}: {self.exercise}. {self.headline}", 88)]
        width = max([13, *(len(label) + 2 for label, _ in self.facts())])
        facts = [f"  {label + ':':{width}}{text}" for label, text in self.facts()]
        parts.append("\n".join(fact.replace("\n", "\n  " + " " * width) for fact in facts))
        code = [
            f"{'->' if marked else '':>4} {n:>3}  {text}" for marked, n, text in self.marked_code()
        ]
        parts += ["\n".join(code), "\n".join(self.about_the_code())]
        named = f"{self.mistake_label()} ({self.mistake}). " if self.mistake else ""
        parts += [textwrap.fill(text, 88) for text in (named + self.advice, *self.notes)]
        parts.append("\n".join(f"{purpose}: {code}" for purpose, code in self.next_steps))
        return "\n\n".join(filter(None, parts))

    __repr__ = __str__
