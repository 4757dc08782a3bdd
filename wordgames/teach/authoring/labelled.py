"""A lesson's answers.txt: answers, right and wrong, each with the verdict that it deserves."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from wordgames.checking.checker import examine
from wordgames.checking.registry import Registry
from wordgames.checking.report import Report
from wordgames.courses.folder import text_of
from wordgames.measure.source import remember

_HEADING = re.compile(r"^# ?==(.*)\n?", re.MULTILINE)


class Labelled(NamedTuple):
    exercise: str
    label: str  # "right", "wrong", "not started", or a mistake's id
    about: str
    code: str

    def agrees_with(self, report: Report) -> bool:
        if self.label == "wrong":
            return report.status == "failed"
        plain = {"passed": "right", "failed": "wrong"}.get(report.status, report.status)
        return self.label == (report.mistake or plain)


def labelled_in(file: Path) -> list[Labelled]:
    _, *pieces = _HEADING.split(text_of(file))
    answers = []
    for heading, code in zip(pieces[::2], pieces[1::2], strict=True):
        exercise, label, about, *_ = [*map(str.strip, heading.split(":", 2)), "", ""]
        if not label:
            raise ValueError(f"{file} has the line `# =={heading}`. Write `# == EXERCISE: LABEL`.")
        answers.append(Labelled(exercise, label, about, code))
    return answers


def report_on(answer: Labelled, registry: Registry, tutor: bool) -> Report:
    exercise = registry.find_exercise(answer.exercise)
    names: dict[str, Any] = {"__name__": "answer"}
    remember(file := f"<answer {hash(answer)}>", answer.code)
    exec(compile(answer.code, file, "exec"), names)
    name = next(filter(names.__contains__, (exercise.id, *exercise.aliases)), None)
    if name is None:
        raise ValueError(f"it does not define {exercise.id}.")
    return examine(names[name], exercise, name=name, registry=registry, tutor=tutor)


def wrong_verdicts(file: Path, registry: Registry) -> Iterator[str]:
    for answer in labelled_in(file):
        about = f"In answers.txt, the {answer.exercise} that is labelled {answer.label}"
        about += f" ({answer.about})" if answer.about else ""
        try:
            # The search for a mend is slow, and is needed only for the names that it finds.
            report = report_on(answer, registry, tutor=False)
            if not answer.agrees_with(report):
                report = report_on(answer, registry, tutor=True)
        except Exception as problem:
            yield f"{about} cannot be run: {problem}"
            continue
        if not answer.agrees_with(report):
            named = f", as {report.mistake}" if report.mistake else ""
            yield f"{about} has {report.status}{named}. Mend the label, or the checks."
