"""What was set: read from an assignment file, and checked against the exercises that exist."""

import builtins
import math
import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from wordgames.checking.registry import Registry, unknown
from wordgames.decoding import decoded
from wordgames.phrases import brief, listed
from wordgames.teach.definitions import load_definitions

LARGEST_FILE = 2**20
KEYS = """title lessons from with define sealed due out_of seed timeout containment
    points credit require forbid extensions students"""
CONTAINMENT = ("auto", "required", "off")
TECHNIQUES = ("recursion", "loop")
LIBRARIES = "bisect collections copy functools heapq itertools math operator re statistics"
Value = TypeVar("Value")


class Credit(NamedTuple):
    """Shares of an exercise's points."""

    one_mend_away: float = 0
    late: float = 1
    wrong_technique: float = 0


@dataclass(frozen=True)
class Assignment:
    title: str = ""
    lessons: tuple[str, ...] = ()
    edited: Path | None = None  # the teacher's own solution notebooks
    helpers: tuple[Path, ...] = ()
    definitions: tuple[Path, ...] = ()
    sealed: bool = False
    due: float | None = None  # as a timestamp
    out_of: float | None = None  # the gradebook's scale, if it is not the sum of the points
    seed: int = 0
    timeout: float = 20
    containment: str = "auto"
    points: dict[str, float] = field(default_factory=dict)
    credit: Credit = Credit()
    require: dict[str, tuple[str, ...]] = field(default_factory=dict)
    forbid: dict[str, tuple[str, ...]] = field(default_factory=dict)
    extensions: dict[str, float] = field(default_factory=dict)  # a student's own due time
    students: dict[str, str] = field(default_factory=dict)  # a name in the download: who it is
    own: dict[str, Path] = field(default_factory=dict)  # the teacher's exercises, once loaded


def read_assignment(file: Path, registry: Registry, **added: Any) -> Assignment:
    """The assignment, with its own exercises put into the registry. `added` is as for `settled`."""
    if not file.is_file():
        raise ValueError(f"There is no assignment file {file}. Check the path.")
    if file.stat().st_size > LARGEST_FILE:
        raise ValueError(f"{file} is over 1 MB, so it is no assignment file. Name the .toml file.")
    try:
        text = re.sub(r"\r*\n|\r", "\n", decoded(file.read_bytes())).strip("\ufeff\x1a")
        return settled(from_keys(tomllib.loads(text), file), registry, **added)
    except tomllib.TOMLDecodeError as problem:
        raise ValueError(
            f'{file} is not valid TOML: {problem}. Write a line as key = 6 or key = "text", '
            "with straight quotes, and / in paths."
        ) from None
    except ValueError as problem:
        raise ValueError(f"{file}: {problem}") from None


def from_keys(keys: dict[str, Any], file: Path) -> Assignment:
    _refuse_unknown(keys, KEYS.split())
    tables = {
        name: _typed(name, keys.get(name, {}), dict, f"a table, under a line [{name}]")
        for name in ("points", "credit", "require", "forbid", "extensions", "students")
    }
    for name, table in tables.items():
        if misplaced := [key for key in table if key in KEYS.split() and name != "students"]:
            raise ValueError(f"{misplaced[0]} stands under [{name}]. Move it above every [table].")
    _refuse_unknown(tables["credit"], Credit._fields)
    if (containment := keys.get("containment", "auto")) not in CONTAINMENT:
        raise unknown("containment", containment, CONTAINMENT)

    def paths(key: str) -> tuple[Path, ...]:
        return tuple((file.parent / name).resolve() for name in _words(key, keys.get(key, [])))

    return Assignment(
        title=_typed("title", keys.get("title") or file.stem, str, "text in quotes").strip(),
        lessons=_words("lessons", keys.get("lessons", [])),
        edited=next(iter(paths("from")), None),
        helpers=paths("with"),
        definitions=paths("define"),
        sealed=_typed("sealed", keys.get("sealed", True), bool, "true or false"),
        due=_moment("due", keys["due"]) if "due" in keys else None,
        out_of=_number("out_of", keys["out_of"]) if "out_of" in keys else None,
        seed=_typed("seed", keys.get("seed", 0), int, "a whole number"),
        timeout=_number("timeout", keys.get("timeout", 20)),
        containment=containment,
        points={name: _number(name, value) for name, value in tables["points"].items()},
        credit=Credit(**{key: _number(key, value, 1) for key, value in tables["credit"].items()}),
        require={name: _words(name, value) for name, value in tables["require"].items()},
        forbid={name: _words(name, value) for name, value in tables["forbid"].items()},
        extensions={name: _moment(name, value) for name, value in tables["extensions"].items()},
        students={name: "".join(_words(name, who)) for name, who in tables["students"].items()},
    )


def settled(
    assignment: Assignment,
    registry: Registry,
    *,
    exercises: Iterable[str] = (),
    definitions: Iterable[Path] = (),
    helpers: Iterable[Path] = (),
) -> Assignment:
    """Add what the command line gave, load the teacher's exercises, and check every name."""
    helpers = tuple(dict.fromkeys([*assignment.helpers, *(f.resolve() for f in helpers)]))
    files = tuple(dict.fromkeys([*assignment.definitions, *(f.resolve() for f in definitions)]))
    for file in (*helpers, *files):
        if not file.exists():
            near = get_close_matches(file.name, [one.name for one in file.parent.glob("*")], n=1)
            mend = f'Did you mean "{near[0]}"?' if near else "Check the path."
            raise ValueError(f"There is no file {file}. {mend}")
    if len({file.name for file in (*helpers, *files)}) < len(helpers) + len(files):
        raise ValueError("Two of the helper and exercise files have one name. Give each once.")
    own = load_definitions(files, registry, helpers).exercises

    def by_id(table: dict[str, Value]) -> dict[str, Value]:
        return {registry.find_exercise(name).id: value for name, value in table.items()}

    points, require, forbid = by_id(assignment.points), assignment.require, assignment.forbid
    require, forbid = by_id(require), by_id(forbid)
    if not points and assignment.lessons and not assignment.edited:
        lessons = map(registry.find_lesson, assignment.lessons)
        points = dict.fromkeys([*(id for one in lessons for id in registry.lessons[one]), *own], 1)
    if points and (idle := (require.keys() | forbid.keys()) - points.keys()):
        raise ValueError(f"There is a rule for {listed(sorted(idle))}, but no points. Add them.")
    _check_rules([*require.values(), *forbid.values()], helpers, registry)
    if asked := by_id(dict.fromkeys(exercises)):
        points = {id: points.get(id, 1) for id in asked}
    assignment = replace(assignment, helpers=helpers, definitions=files, own=own)
    return replace(assignment, points=points, require=require, forbid=forbid)


def rules_in_words(assignment: Assignment, exercise: str) -> list[str]:
    def named(word: str) -> str:
        return {"recursion": "recursion", "loop": "a loop"}.get(word, f"`{word}`")

    required, forbidden = assignment.require.get(exercise, ()), assignment.forbid.get(exercise, ())
    return [f"must use {named(word)}" for word in required] + [
        f"must not use {named(word)}" for word in forbidden
    ]


def when_in_words(moment: float) -> str:
    return datetime.fromtimestamp(moment).strftime("%Y-%m-%d %H:%M")


def _check_rules(
    rules: list[tuple[str, ...]], helpers: tuple[Path, ...], registry: Registry
) -> None:
    """A misspelt word would fail the whole class, or forbid nothing."""
    if not rules:
        return
    known = [*TECHNIQUES, *registry.exercises, *LIBRARIES.split()]
    for holder in (builtins, list, str, dict, set, *map(import_module, LIBRARIES.split())):
        known += [name for name in dir(holder) if not name.startswith("_")]
    for file in helpers:
        if file.suffix == ".py":
            known += re.findall(r"(?m)^(?:def|class) (\w+)", decoded(file.read_bytes()))
    for word in (word for rule in rules for word in rule):
        if word not in known:
            nearest = get_close_matches(word, TECHNIQUES) or known
            raise unknown("technique or function", word, nearest)


def _refuse_unknown(table: dict[str, Any], known: Iterable[str]) -> None:
    if strangers := [key for key in table if key not in known]:
        raise unknown("key", strangers[0], known)


def _typed(key: str, value: Any, kind: type[Value], wanted: str) -> Value:
    if type(value) is not kind:
        raise ValueError(f"{key} is {brief(value)}. It must be {wanted}.")
    return value


def _number(key: str, value: Any, most: float = math.inf) -> float:
    if type(value) not in (int, float) or not 0 <= value <= most or value == math.inf:
        wanted = "a share from 0 to 1, such as 0.5" if most == 1 else "a number, 0 or more"
        raise ValueError(f"{key} is {brief(value)}. It must be {wanted}, without quotes.")
    return float(value)


def _words(key: str, value: Any) -> tuple[str, ...]:
    words = value if isinstance(value, list) else [value]
    if any(type(word) not in (str, int) for word in words):
        raise ValueError(f'{key} is {brief(value)}. It must be a list, such as ["one", "two"].')
    return tuple(map(str, words))


def _moment(key: str, value: Any) -> float:
    """A date alone means the end of that day. Without an offset, the time is this computer's."""
    try:
        if isinstance(value, str):
            value = (date if len(value) == 10 else datetime).fromisoformat(value)
        whole = value if isinstance(value, datetime) else datetime.combine(value, time(23, 59, 59))
        return whole.timestamp()
    except (TypeError, ValueError, OverflowError, OSError):
        raise ValueError(f"{key} is {brief(value)}. Write a time as 2030-03-01 17:00:00.") from None
