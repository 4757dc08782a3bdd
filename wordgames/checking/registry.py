"""A collection of exercises, lessons and predictions, each found by its name."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from wordgames.checking.exercise import Exercise, Prediction, Section


@dataclass
class Registry:
    lessons: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the exercises each sets
    first_edition: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # and those it set
    exercises: dict[str, Exercise] = field(default_factory=dict)
    predictions: dict[str, Prediction] = field(default_factory=dict)
    rereading: Mapping[str, Section] = field(default_factory=dict)  # for the common mistakes
    supplied: Callable[[str], Collection[str]] = lambda lesson: ()  # each of its functions' text

    def add(self, exercise: Exercise) -> Exercise:
        self.exercises[exercise.id] = replace(exercise, rereading=self.rereading)
        return self.exercises[exercise.id]

    def exercise_named(self, name: str) -> Exercise | None:
        return next((e for e in self.exercises.values() if name in (e.id, *e.aliases)), None)

    def find_exercise(self, name: str) -> Exercise:
        if exercise := self.exercise_named(name):
            return exercise
        raise unknown("exercise", name, self.exercises)

    def find_lesson(self, name: str | int) -> str:
        """A lesson's full name, from that or from its number, such as 4 or "05a"."""
        for lesson in self.lessons:
            if str(name).lstrip("0") in (lesson.lstrip("0"), lesson.partition("_")[0].lstrip("0")):
                return lesson
        raise unknown("lesson", name, self.lessons)

    def find_prediction(self, name: str) -> Prediction:
        if isinstance(name, str) and name in self.predictions:
            return self.predictions[name]
        raise unknown("prediction", name, self.predictions)


def unknown(kind: str, name: object, known: Iterable[str]) -> ValueError:
    """The error for a misspelt name, with the nearest one that is known."""
    names = list(known)
    close = get_close_matches(str(name), names, n=1)
    mend = f'did you mean "{close[0]}"?' if close else f'type its name, such as "{names[0]}".'
    return ValueError(f"There is no {kind} called {name!r}: {mend}")
