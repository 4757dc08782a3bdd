"""`progress`: which of a lesson's exercises pass so far."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from wordgames.checking.checker import examine
from wordgames.checking.report import STATUS_WORDS, Report
from wordgames.learner.arguments import without_traceback
from wordgames.learner.session import SESSION
from wordgames.migrations.notebooks import exercises_in_kernel
from wordgames.show.cards import Card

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

    A notebook that was saved from an earlier `edition` counts the exercises that it has.
    """
    registry = SESSION.registry
    with without_traceback():
        lesson = registry.find_lesson(lesson)
        defined = sys._getframe(1).f_globals
        names = exercises_in_kernel(lesson, edition, defined) or registry.lessons[lesson]
    return summary_of(
        [
            examine(defined[name], registry.find_exercise(name), name=name, tutor=False)
            if callable(defined.get(name))
            else Report(name, "not started", NOT_RUN)
            for name in names
        ]
    )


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
