"""What is known of a learner's work on one exercise, and how saved notebooks give it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordgames.courses.saved_work import Record, SavedNotebook
from wordgames.migrations.verdicts import records_from_cards


class Standing(NamedTuple):
    passed: bool = False  # at its latest check
    helped: bool = False  # by a hint or the solution, before it passed
    passed_at: float | None = None  # first, or last in practice. It is 0 if nobody knows when.
    code: Sequence[int] = ()  # the fingerprints of what passed
    at: float = 0  # when it was last worked on
    changed: bool = False  # since it passed. This is found afresh each time, and never stored.

    @property
    def state(self) -> str:
        if not self.passed:
            return "begun"
        return "passed with help" if self.helped else "passed"

    @property
    def is_done(self) -> bool:
        return self.passed and not self.changed

    def as_record(self) -> Record:
        record = self._asdict() | {"code": list(self.code)}
        del record["changed"]
        return record


def from_record(record: Record) -> Standing | None:
    """None for a record of something else, such as a game."""
    match {"code": []} | record:
        case {
            "passed": bool(passed),
            "helped": bool(helped),
            "passed_at": None | int() | float() as passed_at,
            "code": list(code),
        } if all(isinstance(number, int) for number in code):
            return Standing(passed, helped, passed_at, tuple(code), record["at"])
    return None


def saved_standings(notebooks: Iterable[SavedNotebook]) -> dict[str, Standing]:
    """The latest word on each exercise. The first page does the same in standings.js."""
    found: dict[str, list[tuple[Standing, SavedNotebook]]] = {}
    for notebook in notebooks:
        for id, record in [*notebook.records, *records_from_cards(notebook).items()]:
            if standing := from_record(record):
                found.setdefault(id, []).append((standing, notebook))
    return {id: _latest(standings) for id, standings in found.items()}


def _latest(found: list[tuple[Standing, SavedNotebook]]) -> Standing:
    latest = max((standing for standing, _ in found), key=lambda one: (one.at, one.passed))
    is_intact = any(notebook.fingerprints.issuperset(latest.code) for _, notebook in found)
    return latest._replace(changed=not is_intact)
