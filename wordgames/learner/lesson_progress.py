"""`progress`: which of a lesson's exercises pass so far."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from wordgames.checking.checker import examine
from wordgames.checking.report import STATUS_WORDS, Report
from wordgames.learner.arguments import without_traceback
from wordgames.learner.session import SESSION
from wordgames.show.cards import Card

# Later editions import `solution` too.
FIRST_SET_UP = re.compile(
    r"^from wordgames import .*hint, .*predict, progress, (race, )?show, trace", re.MULTILINE
)
NOT_RUN = "Not run since the restart"
RUN_THEM = (
    "What you typed is still in its cells, but Python knows only the ones that have been run "
    "since it last started. Choose Run → Run All Cells to count them all."
)


@dataclass(frozen=True, repr=False)
class Summary(Card):
    reports: Sequence[Report] = ()


def progress(lesson: str | int, edition: int | None = None) -> Summary:
    """Check each of a lesson's exercises, as you have defined it so far.

    It counts today's exercises, except in a notebook of the first `edition`, which has others.
    """
    registry = SESSION.registry
    with without_traceback():
        lesson = registry.find_lesson(lesson)
        if edition not in (None, 1, 2):
            raise ValueError(f"There is no edition {edition!r}: type edition=2, or upgrade.")
    defined = sys._getframe(1).f_globals
    names = registry.lessons[lesson]
    if (edition or _edition_of(defined)) == 1:
        names = registry.first_edition.get(lesson, names)
    return summary_of(
        [
            examine(defined[name], registry.find_exercise(name), name=name, tutor=False)
            if callable(defined.get(name))
            else Report(name, "not started", NOT_RUN)
            for name in names
        ]
    )


def _edition_of(notebook: dict[str, Any]) -> int:
    """A first edition names none, but is known by its set-up cell among those that were run."""
    return 1 if any(map(FIRST_SET_UP.search, notebook.get("_ih", ()))) else 2


def summary_of(reports: list[Report]) -> Summary:
    groups: dict[str, list[str]] = {words: [] for words in (*STATUS_WORDS.values(), NOT_RUN)}
    for report in reports:
        words = NOT_RUN if report.headline == NOT_RUN else STATUS_WORDS[report.status]
        groups[words].append(report.exercise)
    lines = [f"{words}: {', '.join(names)}" for words, names in groups.items() if names]
    if groups[NOT_RUN]:
        lines.append(RUN_THEM)
    title = f"Exercises passed: {sum(map(bool, reports))} of {len(reports)}"
    return Summary("right" if all(reports) else "waiting", title, lines, reports)
