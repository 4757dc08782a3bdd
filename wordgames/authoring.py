"""What a lesson's checks.py is written with. docs/teacher/checks.md explains each name."""

from wordgames.checking.audits import by_hand, within_limits
from wordgames.checking.break_it import break_it, judged_by
from wordgames.checking.common_mistakes import practises, repeated_calls
from wordgames.checking.compare import Args, same, shaped
from wordgames.checking.exercise import (
    BaseCaseHint,
    Exercise,
    Function,
    Mistake,
    Prediction,
    Sign,
    Trial,
)
from wordgames.checking.line_up import LineUp, Suspect
from wordgames.checking.mistake_patterns import (
    both,
    every_failure,
    fails_only_when,
    some_failure,
    well_formed,
)

__all__ = [
    "Args",
    "BaseCaseHint",
    "Exercise",
    "Function",
    "LineUp",
    "Mistake",
    "Prediction",
    "Sign",
    "Suspect",
    "Trial",
    "both",
    "break_it",
    "by_hand",
    "every_failure",
    "fails_only_when",
    "judged_by",
    "practises",
    "repeated_calls",
    "same",
    "shaped",
    "some_failure",
    "well_formed",
    "within_limits",
]
