"""`progress`: the map of the course, or how one lesson stands."""

import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from wordgames.checking.checker import examine
from wordgames.checking.report import Report, Status
from wordgames.courses.saved_work import SAVED_WORK, Record
from wordgames.learner.arguments import without_traceback
from wordgames.learner.checked_code import CheckedCode
from wordgames.learner.course_map import copy_in_use, course_map, states_of
from wordgames.learner.session import SESSION
from wordgames.learner.standings import note_verdict, standings
from wordgames.migrations.notebooks import exercises_in_kernel
from wordgames.show.cards import Card
from wordgames.show.course_map import CHANGED, DONE, NOT_STARTED, CourseMap
from wordgames.show.front_end import is_watched

_GROUPS: dict[str, tuple[str, Status]] = {
    "passed": ("Passed", "passed"),
    "passed with help": ("Passed with help", "passed"),
    CHANGED: ("Changed since it passed, so check it again", "failed"),
    "begun": ("Not yet", "failed"),
    NOT_STARTED: ("Not started", "not started"),
}


@dataclass(frozen=True, repr=False)
class Summary(Card):
    reports: Sequence[Report] = ()


def progress(lesson: str | int | None = None, edition: int | None = None) -> CourseMap | Summary:
    """Show the whole course and where to go on; or, given a lesson, each of its exercises.

    Both go by your saved notebooks, so nothing needs to be run again. For a lesson, the answers
    that this kernel holds are checked afresh. A notebook that was saved from an earlier `edition`
    counts the exercises that it has.
    """
    notebooks = SAVED_WORK.notebooks()
    whole = course_map(notebooks)
    if lesson is None:
        return whole
    defined = sys._getframe(1).f_globals
    entries = {row.entry.lesson: row.entry for row in whole.rows}
    with without_traceback():
        name = str(lesson) if lesson in entries else SESSION.registry.find_lesson(lesson)
        ids: Sequence[str] = exercises_in_kernel(name, edition, defined)
    if not ids:
        is_saved = copy_in_use(name, notebooks) or name not in SESSION.registry.lessons
        ids = (
            entries[name].exercises
            if is_saved and name in entries
            else SESSION.registry.lessons[name]
        )
    reports, records = _check_again(ids, defined)
    states = states_of(ids, standings(notebooks))
    stretches = entries[name].stretches if name in entries else ()
    return _summary(states, stretches, reports, records)


def _check_again(
    ids: Sequence[str], defined: dict[str, Any]
) -> tuple[dict[str, Report], dict[str, Record]]:
    reports, records = {}, dict[str, Record]()
    for id in ids:
        if callable(defined.get(id)) and (exercise := SESSION.registry.exercise_named(id)):
            reports[id] = SESSION.shown(examine(defined[id], exercise, name=id, tutor=False))
            records |= note_verdict(reports[id], CheckedCode(defined[id], id, defined))
    return reports, records


def _summary(
    states: dict[str, str],
    stretches: Sequence[str],
    checked: dict[str, Report],
    records: dict[str, Record],
) -> Summary:
    lines = []
    for state, (words, _) in _GROUPS.items():
        if ids := [id for id in states if states[id] == state]:
            lines.append(f"{words}: {', '.join(ids)}")
    left = [id for id in states if states[id] not in DONE]
    is_done = set(left) <= set(stretches)
    if left and is_done:
        lines.append("What is left is a stretch, so you can go on without it.")
    if is_watched():  # it is saved with the notebook, and may be read on another day
        when = time.strftime("%H:%M on %d %B").replace("on 0", "on ")
        lines.append(f"That was at {when}. For the whole course, run `progress()`.")
    reports = []
    for id, state in states.items():
        words, status = _GROUPS[state]
        reports.append(checked.get(id, Report(id, status, words)))
    title = f"Exercises passed: {len(states) - len(left)} of {len(states)}"
    return Summary("right" if is_done else "waiting", title, lines, reports, records=records)
