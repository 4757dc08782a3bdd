"""What the grader tells a worker. All that a worker says is JSON, a line for each event."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordgames.checking.exercise import Exercise
from wordgames.checking.report import Report
from wordgames.courses.folder import Lesson

MOST_MEMORY = 2**30  # bytes
# A job's folder holds these, and a contained worker can write nowhere else.
JOB, SCRATCH = "job", "scratch"
LONGEST_EVENT = 32 * 2**20  # bytes
STARTUP_SECONDS = 60
# What may be imported from the teacher's files: by module and name, its kind and its content.
Offers = dict[str, dict[str, tuple[str, str]]]


class Terms(NamedTuple):
    """How one exercise is to be judged."""

    seed: int = 0
    require: tuple[str, ...] = ()
    forbid: tuple[str, ...] = ()
    supplied: tuple[str, ...] = ()  # the text of each helper that a solved file gives


class Settings(NamedTuple):
    """What is the same for the whole class."""

    graded: dict[str, Terms]
    definitions: tuple[str, ...] = ()  # the names of the teacher's files
    helpers: tuple[str, ...] = ()
    timeout: float = 20
    memory: int = MOST_MEMORY
    lessons: tuple[Lesson, ...] = ()  # of the course
    own: tuple[str, ...] = ()  # the exercises that the teacher's files define

    def seed_of(self, id: str) -> int:
        return self.graded.get(id, Terms()).seed

    @property
    def lifetime(self) -> float:
        """The seconds after which a worker ends itself, in case the grader has been killed."""
        return STARTUP_SECONDS + self.timeout * (2 * len(self.graded) + 5)

    @property
    def most_weight(self) -> float:
        """The bytes at which a worker is ended from outside, with all that it has started."""
        return 1.25 * self.memory


class ExerciseOutline(NamedTuple):
    """All that a worker knows of a teacher's exercise. Each function is only a key to call."""

    parameters: list[str]
    hints: list[str]
    mistakes: list[tuple[str, str, list[str]]]  # an id, a message and the wrong versions
    valid: str
    accept: str
    may_change_input: bool
    same_answer: list[str]  # the exercises that have this reference, itself among them
    judged: Sequence[bool] = ()
    cost: Sequence[int] = ()


class RefereesJob(NamedTuple):
    settings: Settings
    cells: dict[str, dict[str, str]]  # of each file of exercises, by its name


class JobStep(NamedTuple):
    """A top-level statement, ready to run."""

    cell: str
    node: ast.stmt | None  # None if it is to be left out
    needed: bool  # whether an answer depends on it, as far as names can tell
    handed_out: bool  # whether it is the lesson's own, unchanged
    kits_import: bool  # whether a name that it binds is the kit's doing, and so no answer
    checks: frozenset[str]  # the names that it hands to `check`


@dataclass
class Job:
    settings: Settings
    cells: dict[str, str]
    steps: list[JobStep]
    left: list[str]  # the exercises still to be checked
    uses: dict[str, set[str]]  # the global names that each exercise's answer uses
    settled: dict[str, bool]  # whether each passed, of those that an earlier worker checked
    untutored: set[str]  # those on which an earlier worker was lost
    spare_seconds: float  # for the statements that no answer seems to need
    proven: set[str] = field(default_factory=set)  # those whose results have been found right
    outlines: dict[str, ExerciseOutline] = field(default_factory=dict)
    offers: Offers = field(default_factory=dict)


def names_for(exercise: Exercise) -> set[str]:
    """The global names under which a student may answer."""
    return {exercise.id, *exercise.aliases}


def report_as_data(report: Report) -> dict[str, Any]:
    """For JSON. The example may be any value at all, and `calls` already spells it out."""
    return {name: value for name, value in vars(report).items() if value and name != "example"}


def report_from(data: dict[str, Any]) -> Report:
    def frozen(value: Any) -> Any:
        return tuple(map(frozen, value)) if isinstance(value, list) else value

    fields: dict[str, Any] = {"exercise": "", "headline": ""}
    fields.update((name, frozen(value)) for name, value in data.items())
    return Report(**fields)
