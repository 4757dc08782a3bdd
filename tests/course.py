"""The installed course, as tests look things up in it."""

from functools import cache

from wordgames.checking import common_mistakes
from wordgames.checking.exercise import Mistake
from wordgames.courses.folder import installed_course
from wordgames.courses.loading import content_of, new_registry
from wordgames.teach.authoring.labelled import labelled_in

COURSE, _REGISTRY = installed_course(), new_registry()
LESSONS = _REGISTRY.lessons
find_exercise = _REGISTRY.find_exercise
find_lesson = _REGISTRY.find_lesson
find_prediction = _REGISTRY.find_prediction


def all_exercises():
    return dict(_REGISTRY.exercises)


def checks_of(lesson):
    """Its checks.py, as a module."""
    return content_of(COURSE.lessons[find_lesson(lesson)]).checks


@cache
def stored_answers():
    """Each (exercise, label, description, code) in the lessons' answers.txt, by exercise."""
    files = (COURSE.source_of(lesson) / "answers.txt" for lesson in COURSE.lessons)
    return sorted(
        (one for file in files for one in labelled_in(file)), key=lambda one: one.exercise
    )


def names_that_check_gives(exercises):
    """Their own mistakes, those of any exercise, and what their labelled answers are held to."""
    listed = {mistake.id for name in exercises for mistake in find_exercise(name).mistakes}
    listed |= {one.id for one in vars(common_mistakes).values() if isinstance(one, Mistake)}
    return listed | {one.label for one in stored_answers() if one.exercise in exercises}
