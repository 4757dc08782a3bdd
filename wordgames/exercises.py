"""The exercises that `check` knows, for programs that look them up or judge answers themselves."""

from wordgames.checking.checker import examine
from wordgames.checking.exercise import Exercise, Mistake
from wordgames.checking.report import Report
from wordgames.learner.own_exercises import define_exercise
from wordgames.learner.session import SESSION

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

LESSONS = SESSION.registry.lessons
exercise_named = SESSION.registry.exercise_named
find_exercise = SESSION.registry.find_exercise
find_lesson = SESSION.registry.find_lesson
find_prediction = SESSION.registry.find_prediction


def all_exercises() -> dict[str, Exercise]:
    return dict(SESSION.registry.exercises)
