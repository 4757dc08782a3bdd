"""What the grader tells a worker. The worker answers with a line of JSON for each event."""

import ast
from dataclasses import dataclass
from typing import NamedTuple

from wordgames.checking.exercise import Exercise

MOST_MEMORY = 2**30  # bytes
# A job's folder holds these, and a contained worker can write nowhere else.
JOB, LOG, SCRATCH, TEACHERS = "job", "log", "scratch", "teachers"


class Terms(NamedTuple):
    """How one exercise is to be judged."""

    seed: int = 0
    require: tuple[str, ...] = ()
    forbid: tuple[str, ...] = ()


class Settings(NamedTuple):
    """What is the same for the whole class."""

    graded: dict[str, Terms]
    definitions: tuple[str, ...] = ()  # the names of the teacher's files
    helpers: tuple[str, ...] = ()
    timeout: float = 20
    counts_mends: bool = False  # whether one mend away earns anything
    memory: int = MOST_MEMORY


class Step(NamedTuple):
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
    steps: list[Step]
    left: list[str]  # the exercises still to be checked
    uses: dict[str, set[str]]  # the global names that each exercise's answer uses
    settled: dict[str, bool]  # whether each passed, of those that an earlier worker checked
    untutored: set[str]  # those on which an earlier worker was lost
    spare_seconds: float  # for the statements that no answer seems to need


def names_for(exercise: Exercise) -> set[str]:
    """The global names under which a student may answer."""
    return {exercise.id, *exercise.aliases}
