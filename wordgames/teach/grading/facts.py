"""What a results folder remembers. Marks and pages are worked out from this and the assignment."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from wordgames.teach.grading.records import Arrival, Student

FORMAT = 3


@dataclass(frozen=True)
class Options:
    """How the teacher asked for the class to be graded. `--update` keeps what it is not given."""

    assignment: Path | None = None
    exercises: Sequence[str] = ()
    definitions: Sequence[Path] = ()
    helpers: Sequence[Path] = ()
    gradebook: Path | None = None
    column: str = ""
    seed: int | None = None
    timeout: float | None = None
    containment: str | None = None
    course: Path | None = None

    def over(self, earlier: "Options") -> "Options":
        given = {name: one for name, one in vars(self).items() if one not in (None, (), [], "")}
        return replace(earlier, **given)


class HandedIn(NamedTuple):
    """One file. Its bytes are kept in the folder, under their digest."""

    parts: tuple[str, ...]  # its path in the download
    digest: str  # or nothing, if it has no bytes
    problem: str
    modified: float  # the earliest time that any copy of it bore


@dataclass
class Shown:
    """A student's row as it was last written: what the teacher saw, and may have typed over."""

    name: str
    in_download: str = ""
    id: str = ""  # one that is the same in every assignment
    cells: dict[str, str] = field(default_factory=dict)  # as in grades.csv; the total is under ""
    work: dict[str, str] = field(default_factory=dict)  # a digest of the code under each cell
    mistakes: list[str] = field(default_factory=list)
    late: bool = False
    absent: bool = False


@dataclass
class Record:
    options: Options = Options()

    # What was handed in, and when.
    files: list[HandedIn] = field(default_factory=list)
    times: dict[str, list[Arrival]] = field(default_factory=dict)  # from the exports, by row
    extensions: dict[str, float] = field(default_factory=dict)  # likewise

    # What each answer did.
    seeds: dict[str, int] = field(default_factory=dict)  # added to the assignment's seed
    terms: dict[str, str] = field(default_factory=dict)  # a digest of how each exercise is judged
    runs: dict[str, Student] = field(default_factory=dict)  # by a digest of the files and terms
    unfiled: list[Student] = field(default_factory=list)  # verdicts on files that were not kept
    sandbox: str = ""
    why_uncontained: str = ""

    # What the teacher decided is in by-hand.csv. This is what is known about its lines.
    given_for: dict[str, str] = field(default_factory=dict)  # the work that each mark was given to
    by_hand_digest: str = ""
    accepted: list[str] = field(default_factory=list)  # those that stand without a question

    # What was written, so that the teacher's changes to it can be told from ours.
    title: str = ""
    points: dict[str, float] = field(default_factory=dict)
    out_of: float = 0
    shown: list[Shown] = field(default_factory=list)
    # By student and part, every mark that grades.csv has held, and so that an old copy may hold.
    held: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    moved: list[str] = field(default_factory=list)  # the marks that the last new terms changed
    written: dict[str, str] = field(default_factory=dict)  # each file's digest
    column: str = ""
    scale: float = 1
    found: dict[str, str] = field(default_factory=dict)  # what the column held before any run
    cells: dict[str, list[str]] = field(default_factory=dict)  # all that each has held, ours last
