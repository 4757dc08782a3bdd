"""A collection of exercises, lessons and predictions, each found by its name."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import NamedTuple, TypeVar

from wordgames.checking.exercise import Exercise, Prediction

Thing = TypeVar("Thing")


class OnDemand(Mapping[str, Thing]):
    """Its names are known at once, and each value is made when it is asked for."""

    def __init__(self, makers: Mapping[str, Callable[[], Thing]] = {}) -> None:
        self._makers = dict(makers)

    def promise(self, name: str, maker: Callable[[], Thing]) -> None:
        self._makers[name] = maker

    def without(self, names: Collection[str]) -> "OnDemand[Thing]":
        return OnDemand({name: maker for name, maker in self._makers.items() if name not in names})

    def __getitem__(self, name: str) -> Thing:
        return self._makers[name]()

    def __contains__(self, name: object) -> bool:
        return name in self._makers

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


class HandedOut(NamedTuple):
    """A lesson as students get it."""

    title: str
    code: tuple[str, ...]


@dataclass
class Registry:
    lessons: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the exercises each sets
    handed_out: OnDemand[HandedOut] = field(default_factory=OnDemand)
    exercises: OnDemand[Exercise] = field(default_factory=OnDemand)
    predictions: OnDemand[Prediction] = field(default_factory=OnDemand)
    aliases: dict[str, str] = field(default_factory=dict)  # another name, and the id it stands for
    added: dict[str, Exercise] = field(default_factory=dict)  # those that no lesson holds

    def clear(self) -> None:
        vars(self).update(vars(Registry()))

    def promise(self, id: str, aliases: Iterable[str], maker: Callable[[], Exercise]) -> None:
        """The latest to claim a name has it."""
        self.exercises.promise(id, maker)
        self.aliases = {name: of for name, of in self.aliases.items() if id not in (name, of)}
        self.aliases |= dict.fromkeys(aliases, id)

    def add(self, exercise: Exercise) -> Exercise:
        self.promise(exercise.id, exercise.aliases, lambda: exercise)
        self.added[exercise.id] = exercise
        return exercise

    def without(self, ids: Collection[str]) -> "Registry":
        return replace(self, exercises=self.exercises.without(ids))

    def id_of(self, name: str) -> str | None:
        """Whose name this is, found without loading a lesson."""
        id = self.aliases.get(name, name)
        return id if id in self.exercises else None

    def exercise_named(self, name: str) -> Exercise | None:
        id = self.id_of(name)
        return None if id is None else self.exercises[id]

    def find_exercise(self, name: str) -> Exercise:
        if exercise := self.exercise_named(name):
            return exercise
        raise unknown("exercise", name, self.exercises)

    def find_lesson(self, name: str | int) -> str:
        """A lesson's full name, from that or from its number, such as 4 or "05a"."""
        for lesson in reversed(self.lessons):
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
    if close := get_close_matches(str(name), names, n=1):
        mend = f'did you mean "{close[0]}"?'
    else:
        mend = f'type its name, such as "{names[0]}".' if names else "this course has none."
    return ValueError(f"There is no {kind} called {name!r}: {mend}")
