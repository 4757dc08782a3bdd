"""Decide, outside a student's process and from plain data, whether an answer's results are right.

A worker is given the inputs and shows its results. Only then may it learn the right ones, which the
search for a line and a mend needs: whatever it shows after that no longer counts.
"""

import base64
import contextlib
import pickle
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from wordgames.checking.behaviour import Judged, like
from wordgames.checking.exercise import Exercise
from wordgames.checking.plain_data import Data, from_data
from wordgames.checking.registry import Registry
from wordgames.checking.trials import ALWAYS_TRIED, cases_for
from wordgames.teach.grading.execute.processes import Event, Uncontained, Worker
from wordgames.teach.grading.execute.protocol import STARTUP_SECONDS, ExerciseOutline, Offers
from wordgames.teach.grading.execute.workshop import Workshop
from wordgames.teach.grading.records import digest

MOST_TRIES = 24  # at one exercise: an answer may be read in several ways


class NoReferee(ValueError):
    def __init__(self, reason: str, missing_module: str = "") -> None:
        super().__init__(reason)
        self.missing_module = missing_module


class RefereeLink(contextlib.ExitStack):
    """Starts a referee when it is first asked something."""

    def __init__(self, workshop: Workshop) -> None:
        super().__init__()
        self.workshop = workshop
        self.worker: Worker | None = None
        self.failure: NoReferee | None = None

    def ask(self, *request: Any) -> Any:
        if self.failure:
            raise self.failure
        if not self.worker:
            self.worker = self.enter_context(self.workshop.referee())
            self.waiting = self._next(self.worker, STARTUP_SECONDS)
        self.worker.reply(self.waiting, pickle.dumps(request))
        seconds = self.workshop.settings.timeout + (STARTUP_SECONDS if request == ("key",) else 0)
        self.waiting = self._next(self.worker, seconds)
        return self.waiting.subject

    def _next(self, worker: Worker, seconds: float) -> Event:
        deadline, event = time.monotonic() + seconds, None
        with contextlib.suppress(EOFError):
            while not (event := worker.next_event(0.25)) and time.monotonic() < deadline:
                if worker.memory() > self.workshop.settings.most_weight:
                    break
        if event and event.name == "reply":
            return event
        reason = "The teacher's code crashed, or went past the limit on time or memory."
        self.failure = NoReferee(event.subject, event.detail) if event else NoReferee(reason)
        self.close()
        raise self.failure


@dataclass
class Key:
    """To one exercise. What is pickled here is only passed on, and never loaded."""

    inputs: bytes
    expected: list[Any]
    exercise: Exercise | None = None  # if it is the course's, whose code can be run here
    cases: list[Any] = field(default_factory=list)
    outline: ExerciseOutline | None = None  # if it is the teacher's
    tables: bytes = b""
    needs_referee: bool = False
    classes: list[str] = field(default_factory=list)
    accepted: set[str] = field(default_factory=set)  # digests of results that were found right


class AnswerKey:
    """The same for the whole class."""

    def __init__(self, workshop: Workshop, registry: Registry, *, sealed: bool) -> None:
        self.sealed = sealed
        self.keys: dict[str, Key] = {}
        self.modules: Offers = {}
        self.callable: list[str] = []  # the teacher's functions that are among the inputs
        if workshop.settings.definitions:
            self._take(_teachers_key(workshop))
        for id in workshop.settings.graded.keys() - self.keys.keys():
            exercise = registry.exercises[id]
            cases = cases_for(exercise, workshop.settings.seed_of(id))
            expected = list(map(exercise.answer, cases))
            self.keys[id] = Key(pickle.dumps(list(map(tuple, cases)), 5), expected, exercise, cases)

    def _take(self, written: dict[str, Any]) -> None:
        self.modules, self.callable = written["modules"], written["callable"]
        for id, key in written["exercises"].items():
            self.keys[id] = Key(
                base64.b64decode(key["inputs"]),
                list(map(from_data, key["expected"])),
                outline=ExerciseOutline(*key["outline"]),
                tables=base64.b64decode(key["tables"]),
                needs_referee=key["needs_referee"],
                classes=key["classes"],
            )

    def outlines(self) -> dict[str, ExerciseOutline]:
        return {id: key.outline for id, key in self.keys.items() if key.outline}

    def offered(self, words: Iterable[str]) -> Offers:
        """The classes that inputs are made of, and what the student's code names and may have."""
        classes = {name.rpartition(".")[2] for key in self.keys.values() for name in key.classes}
        named = set(words)
        return {
            home: {
                name: (kind, content)
                for name, (kind, content) in offers.items()
                if (kind == "class" and name in classes)
                or (name in named and (kind in ("reference", "module") or not self.sealed))
            }
            for home, offers in self.modules.items()
        }


def _teachers_key(workshop: Workshop) -> Any:
    try:
        with RefereeLink(workshop) as referee:
            return referee.ask("key")
    except NoReferee as problem:
        if problem.missing_module and workshop.sandbox.name:
            # Only the teacher's own code runs for this, on inputs of its own making.
            return _teachers_key(replace(workshop, sandbox=Uncontained()))
        raise ValueError(f"Your exercises cannot be used for grading. {problem}") from None


class Examiner:
    """Answers one submission's questions, and remembers what it has shown and what it has seen."""

    def __init__(self, key: AnswerKey, referee: RefereeLink) -> None:
        self.key, self.referee = key, referee
        self.proven: dict[str, set[int]] = {}  # by exercise, the places of its right results
        self.missing_modules: dict[str, str] = {}  # that the teacher's code wanted, by exercise
        self.tries: Counter[str] = Counter()
        self.new_worker()

    def new_worker(self) -> None:
        """It knows nothing of what the last one was told."""
        self.handed: set[str] = set()
        self.revealed: set[str] = set()

    def reply_to(self, question: Event, checking: str) -> bytes:
        subject = question.subject
        try:
            if question.name == "call":
                return self._call(subject, question.detail)
            if question.name == "inputs":
                self.handed.add(subject)
                return self.key.keys[subject].inputs
            if question.name == "tables":
                self._reveal(subject)
                return self.key.keys[subject].tables
            return pickle.dumps(self._show(subject, question.detail))
        except NoReferee as problem:
            if problem.missing_module and not subject.startswith(("valid ", "wrong ")):
                self.missing_modules[checking] = problem.missing_module
            failure = ("LookupError", "The teacher's function gave no result."), None, (), ""
            return pickle.dumps(failure if question.name == "call" else False)

    def _reveal(self, id: str) -> None:
        outline = self.key.keys[id].outline
        self.revealed.update(outline.same_answer if outline else ())

    def _call(self, function: str, given: Data) -> bytes:
        kind, owner, *_ = function.split()
        is_private = self.key.sealed and function not in self.key.callable
        if kind in ("function", "unnamed") and is_private:
            raise ValueError("it asked for a function that it was not given")
        # A student who holds the teacher's file may try it out, until the inputs are known.
        if kind in ("reference", "answer", "accept", "wrong") and (
            self.key.sealed or owner in self.handed
        ):
            self._reveal(owner)
        return base64.b64decode(self.referee.ask("call", function, given))

    def _show(self, id: str, results: list[tuple[int, Data]]) -> bool:
        key, places = self.key.keys[id], {place for place, _ in results}
        self.tries[id] += 1
        everything = set(range(len(key.expected)))
        if id in self.revealed or self.tries[id] > MOST_TRIES:
            return False
        if not everything & set(range(ALWAYS_TRIED)) <= places <= everything:
            return False
        # Most right answers in a class give the very same results.
        if (shown := digest(results)) in key.accepted:
            right = True
        elif key.needs_referee:
            right = self.referee.ask("all_right", id, results) is True
        else:
            right = all(_is_right(key, place, from_data(got)) for place, got in results)
        if right:
            key.accepted.add(shown)
            self.proven[id] = places
        return right


def _is_right(key: Key, place: int, seen: Any) -> bool:
    expected = key.expected[place]
    got = like(seen, expected)
    if key.exercise:
        return key.exercise.matches(key.cases[place], got, expected)
    assert key.outline
    return Judged(*key.outline.judged).agree(got, expected, None)
