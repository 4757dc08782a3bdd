"""Notebooks that earlier releases handed out, which today's lessons no longer show.

notebooks.json holds each release's lessons, the latest release first. For each lesson it has the
`exercises` that it set, the SHA-256 of its `file`, the fingerprints of its `statements`, and the
names of its `functions`.
"""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

# Format 1 gave `progress` no edition. Only its set-up cell imported these and not `solution`.
_FIRST_SET_UP = re.compile(
    r"^from wordgames import .*hint, .*predict, progress, (race, )?show, trace", re.MULTILINE
)


class Released(NamedTuple):
    exercises: tuple[str, ...]
    file: str
    statements: frozenset[str]
    functions: frozenset[str]


@cache
def released(lesson: str) -> dict[int, Released]:
    """The lesson's editions, by their formats."""
    found = {int(number): one[lesson] for number, one in _releases().items() if lesson in one}
    return {
        number: Released(
            tuple(kept["exercises"].split()),
            kept["file"],
            frozenset(kept["statements"].split()),
            frozenset(kept["functions"].split()),
        )
        for number, kept in found.items()
    }


@cache
def _releases() -> dict[str, dict[str, dict[str, str]]]:
    return dict(json.loads(Path(__file__).with_suffix(".json").read_bytes()))


def is_as_released(file: Path, checksum: str) -> bool:
    return any(edition.file == checksum for edition in released(file.stem).values())


def todays_metadata(metadata: dict[str, Any]) -> dict[str, Any]:
    """Format 1 did not list its exercises."""
    first = released(str(metadata.get("lesson"))).get(1)
    if first is None or metadata.get("format", 1) != 1:
        return metadata
    return {"exercises": list(first.exercises)} | metadata


def exercises_in_kernel(
    lesson: str, edition: int | None, notebook: Mapping[str, Any]
) -> tuple[str, ...]:
    """What the running notebook sets, if it is an earlier release's. `_ih` is what it has run."""
    if edition is None and any(map(_FIRST_SET_UP.search, notebook.get("_ih", ()))):
        edition = 1
    if edition is None:
        return ()
    if str(edition) not in _releases():
        raise ValueError(f"There is no edition {edition!r}: leave that argument out.")
    return released(lesson)[edition].exercises if edition in released(lesson) else ()
