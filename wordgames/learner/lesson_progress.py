"""`progress`: which of a lesson's exercises pass so far."""

import sys

from wordgames.checking.checker import examine
from wordgames.checking.report import Report
from wordgames.learner.arguments import without_traceback
from wordgames.learner.session import SESSION
from wordgames.show.cards import Summary


def progress(lesson: str | int) -> Summary:
    """Check each of a lesson's exercises, as you have defined it so far."""
    with without_traceback():
        names = SESSION.registry.lessons[SESSION.registry.find_lesson(lesson)]
    defined = sys._getframe(1).f_globals
    return Summary(
        [
            examine(defined[name], SESSION.registry.find_exercise(name), name=name)
            if callable(defined.get(name))
            else Report(name, "not started", "Its cell has not been run.")
            for name in names
        ]
    )
