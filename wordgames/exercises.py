"""The exercises, and the checker that judges an answer by what it does."""

from wordgames.checking.checker import examine
from wordgames.checking.exercise import Exercise, Mistake
from wordgames.checking.registry import (
    LESSONS,
    all_exercises,
    define_exercise,
    exercise_named,
    find_exercise,
    find_lesson,
    find_prediction,
)
from wordgames.checking.report import Report

__all__ = [
    "LESSONS",
    "Exercise",
    "Mistake",
    "Report",
    "all_exercises",
    "define_exercise",
    "examine",
    "exercise_named",
    "find_exercise",
    "find_lesson",
    "find_prediction",
]
