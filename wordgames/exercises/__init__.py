"""The exercises, and the checker that judges an answer by what it does."""

from wordgames.exercises.catalogue import (
    LESSONS,
    all_exercises,
    define_exercise,
    exercise_named,
    find_exercise,
    find_lesson,
    find_prediction,
)
from wordgames.exercises.checker import examine
from wordgames.exercises.exercise import Exercise, Mistake
from wordgames.exercises.report import Report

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
