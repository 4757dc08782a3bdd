"""What was set: read from an assignment file, and checked against the exercises that exist."""

import builtins
import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from wordgames.checking.help_levels import Help
from wordgames.checking.registry import Registry, unknown
from wordgames.courses.folder import read_course
from wordgames.courses.loading import with_lessons
from wordgames.decoding import decoded
from wordgames.migrations.assignments import todays_keys
from wordgames.phrases import counted, listed
from wordgames.teach.assignment_keys import Credit, Late, Words, checked, moment, words
from wordgames.teach.definitions import load_definitions
from wordgames.teach.solved.given import Given
from wordgames.teach.solved.reading import Solved

LARGEST_FILE = 2**20
TECHNIQUES = ("recursion", "loop")
LIBRARIES = "bisect collections copy functools heapq itertools math operator re statistics"
Value = TypeVar("Value")


@dataclass(frozen=True)
class Assignment:
    title: str = ""
    course: Path | None = None  # its folder, if it is not the installed one
    lessons: tuple[str, ...] = ()
    edited: Path | None = None  # the teacher's own solution notebooks
    helpers: tuple[Path, ...] = ()
    definitions: tuple[Path, ...] = ()
    sealed: bool = False
    help: Help = "full"  # what a student gets at home
    due: float | None = None  # as a timestamp
    out_of: float | None = None  # the gradebook's scale, if it is not the sum of the points
    seed: int = 0
    timeout: float = 20
    containment: str = "auto"
    points: dict[str, float] = field(default_factory=dict)
    whole_lessons: bool = False  # no points were given, so each exercise of `lessons` has one
    by_hand: dict[str, float] = field(default_factory=dict)  # points that only the teacher gives
    credit: Credit = Credit()
    late: Late = Late()
    require: dict[str, tuple[str, ...]] = field(default_factory=dict)
    forbid: dict[str, tuple[str, ...]] = field(default_factory=dict)
    extensions: dict[str, float] = field(default_factory=dict)  # a student's own due time
    handed_in: dict[str, float] = field(default_factory=dict)  # the time of a file, by its name
    students: dict[str, str] = field(default_factory=dict)  # a name in the download: who it is
    own: dict[str, Path] = field(default_factory=dict)  # the teacher's exercises, once loaded
    solved: dict[Path, Solved] = field(default_factory=dict)  # of the definitions


def read_assignment(file: Path, registry: Registry, **added: Any) -> Assignment:
    """The assignment, with its own exercises put into the registry. `added` is as for `settled`."""
    if not file.is_file():
        raise ValueError(f"There is no assignment file {file}. Check the path.")
    if file.stat().st_size > LARGEST_FILE:
        raise ValueError(f"{file} is over 1 MB, so it is no assignment file. Name the .toml file.")
    try:
        text = re.sub(r"\r*\n|\r", "\n", decoded(file.read_bytes()))
        return settled(from_keys(tomllib.loads(text), file), registry, **added)
    except tomllib.TOMLDecodeError as problem:
        raise ValueError(
            f'{file} is not valid TOML: {problem}. Write a line as key = 6 or key = "text", '
            "with straight quotes, and / in paths."
        ) from None
    except ValueError as problem:
        raise ValueError(f"{file}: {problem}") from None


def from_keys(given: dict[str, Any], file: Path) -> Assignment:
    keys = checked(todays_keys(given))

    def paths(names: Words) -> tuple[Path, ...]:
        return tuple((file.parent / name).resolve() for name in words(names))

    return Assignment(
        title=(keys.title or file.stem).strip(),
        course=next(iter(paths(keys.course)), None),
        lessons=words(keys.lessons),
        edited=next(iter(paths(keys.edited)), None),
        helpers=paths(keys.helpers),
        definitions=paths(keys.define),
        sealed=keys.sealed,
        help=keys.help,
        due=None if keys.due is None else moment("due", keys.due),
        out_of=keys.out_of,
        seed=keys.seed,
        timeout=keys.timeout,
        containment=keys.containment,
        points=keys.points,
        by_hand=keys.by_hand,
        credit=keys.credit,
        late=keys.late,
        require={name: words(rule) for name, rule in keys.require.items()},
        forbid={name: words(rule) for name, rule in keys.forbid.items()},
        extensions={name: moment(name, due) for name, due in keys.extensions.items()},
        handed_in={name: moment(name, when) for name, when in keys.handed_in.items()},
        students={name: str(who) for name, who in keys.students.items()},
    )


def settled(
    assignment: Assignment,
    registry: Registry,
    *,
    course: Path | None = None,
    exercises: Iterable[str] = (),
    definitions: Iterable[Path] = (),
    helpers: Iterable[Path] = (),
) -> Assignment:
    """Add what the command line gave, load the teacher's exercises, and check every name."""
    if course := course or assignment.course:
        with_lessons(registry, read_course(course).lessons.values())
        assignment = replace(assignment, course=course.resolve())
    helpers = tuple(dict.fromkeys([*assignment.helpers, *(f.resolve() for f in helpers)]))
    files = tuple(dict.fromkeys([*assignment.definitions, *(f.resolve() for f in definitions)]))
    for file in (*helpers, *files):
        if not file.exists():
            near = get_close_matches(file.name, [one.name for one in file.parent.glob("*")], n=1)
            mend = f'Did you mean "{near[0]}"?' if near else "Check the path."
            raise ValueError(f"There is no file {file}. {mend}")
    if len({file.name for file in (*helpers, *files)}) < len(helpers) + len(files):
        raise ValueError("Two of the helper and exercise files have one name. Give each once.")
    exercises = list(exercises)
    own, _, solved = load_definitions(
        files, registry, helpers, wanted=[*assignment.points, *exercises]
    )
    given = [name for one in solved.values() for name in Given(one).helpers()]

    def by_id(table: dict[str, Value]) -> dict[str, Value]:
        return {registry.find_exercise(name).id: value for name, value in table.items()}

    points, require, forbid = by_id(assignment.points), assignment.require, assignment.forbid
    require, forbid = by_id(require), by_id(forbid)
    if not points and assignment.lessons and not assignment.edited:
        lessons = map(registry.find_lesson, assignment.lessons)
        points = dict.fromkeys([*(id for one in lessons for id in registry.lessons[one]), *own], 1)
        assignment = replace(assignment, whole_lessons=not exercises)
    if points and (idle := (require.keys() | forbid.keys()) - points.keys()):
        raise ValueError(f"There is a rule for {listed(sorted(idle))}, but no points. Add them.")
    _check_rules([*require.values(), *forbid.values()], helpers, [*registry.exercises, *given])
    if asked := by_id(dict.fromkeys(exercises)):
        points = {id: points.get(id, 1) for id in asked}
    for name in assignment.by_hand:
        if registry.id_of(name) or name.casefold() in ("", "student", "total", "comment"):
            raise ValueError(f"{name!r} under [by_hand] is taken. Choose another name.")
    assignment = replace(assignment, helpers=helpers, definitions=files, own=own, solved=solved)
    return replace(assignment, points=points, require=require, forbid=forbid)


def supplied_for(exercise: str, assignment: Assignment) -> tuple[str, ...]:
    """The text of each helper that its solved file gives to students."""
    home = assignment.own.get(exercise)
    return (
        tuple(Given(assignment.solved[home]).helpers().values())
        if home in assignment.solved
        else ()
    )


def rules_in_words(assignment: Assignment, exercise: str) -> list[str]:
    def named(word: str) -> str:
        return {"recursion": "recursion", "loop": "a loop"}.get(word, f"`{word}`")

    required, forbidden = assignment.require.get(exercise, ()), assignment.forbid.get(exercise, ())
    return [f"must use {named(word)}" for word in required] + [
        f"must not use {named(word)}" for word in forbidden
    ]


def late_in_words(late: Late) -> list[str]:
    sentences = []
    if late.share < 1:
        sentences.append(f"Late work earns {100 * late.share:g}% of its points.")
    if late.per_day:
        sentences.append(f"Late work loses {100 * late.per_day:g}% for each day begun.")
    if late.cutoff_days is not None:
        sentences.append(f"After {counted(_plain(late.cutoff_days), 'day')} work earns nothing.")
    if late.costs and late.grace_minutes:
        sentences.append(f"Up to {counted(_plain(late.grace_minutes), 'minute')} late is on time.")
    if late.keep == "best":
        sentences.append("Of several attempts, the best counts.")
    return sentences


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number


def when_in_words(when: float) -> str:
    return datetime.fromtimestamp(when).strftime("%Y-%m-%d %H:%M")


def _check_rules(
    rules: list[tuple[str, ...]], helpers: tuple[Path, ...], functions: list[str]
) -> None:
    """A misspelt word would fail the whole class, or forbid nothing."""
    if not rules:
        return
    known = [*TECHNIQUES, *functions, *LIBRARIES.split()]
    for holder in (builtins, list, str, dict, set, *map(import_module, LIBRARIES.split())):
        known += [name for name in dir(holder) if not name.startswith("_")]
    for file in helpers:
        if file.suffix == ".py":
            known += re.findall(r"(?m)^(?:def|class) (\w+)", decoded(file.read_bytes()))
    for word in (word for rule in rules for word in rule):
        if word not in known:
            nearest = get_close_matches(word, TECHNIQUES) or known
            raise unknown("technique or function", word, nearest)
