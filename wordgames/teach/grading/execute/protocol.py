"""What the grader and a worker tell each other."""

import sys
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from wordgames.checking.exercise import Exercise
from wordgames.checking.registry import Registry
from wordgames.learner.session import SESSION
from wordgames.teach.reading import read_document

MOST_MEMORY = 2**30  # bytes


class Settings(NamedTuple):
    asked: tuple[str, ...]  # the exercises that the teacher named, if any
    definitions: tuple[Path, ...]  # the teacher's own exercises
    seed: int
    timeout: float


class Step(NamedTuple):
    """A top-level statement, ready to run."""

    cell: str
    code: bytes | None  # None if it is to be left out
    needed: bool  # whether an answer depends on it, as far as names can tell
    handed_out: bool  # whether a name that it binds is the kit's doing, and so no answer
    checks: frozenset[str]  # the names that it hands to `check`


@dataclass
class Job:
    cells: dict[str, str]
    steps: list[Step]
    exercises: dict[str, set[str]]  # each one still to be checked, with the global names it uses
    settings: Settings
    spare_seconds: float  # for the statements that no answer seems to need


def names_for(exercise: Exercise) -> set[str]:
    """The global names under which a student may answer."""
    return {exercise.id, *exercise.aliases}


def load_definitions(files: tuple[Path, ...], registry: Registry) -> list[str]:
    """Run a teacher's files, and return the ids of the exercises that they define."""
    defined = []
    for file in files:
        before = dict(registry.exercises)
        module = sys.modules["teachers_exercises"] = ModuleType("teachers_exercises")
        module.__file__ = str(file)
        sys.path.insert(0, str(file.parent))
        usual, SESSION.registry = SESSION.registry, registry  # where `define_exercise` puts them
        try:
            for source in read_document(file.name, file).cells.values():
                exec(compile(source, file, "exec"), vars(module))
        except (Exception, SystemExit) as problem:
            raise ValueError(f"The exercises in {file} could not be loaded: {problem}") from None
        finally:
            sys.path.remove(str(file.parent))
            SESSION.registry = usual
        fresh = [name for name, one in registry.exercises.items() if one is not before.get(name)]
        if not fresh:
            raise ValueError(f"{file} defines no exercise. Call wordgames.define_exercise in it.")
        defined += fresh
    return defined
