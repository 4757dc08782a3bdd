"""Watch a version run: which expressions each input passes through, and what they give."""

import ast
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from types import CodeType, FrameType
from typing import Any, NamedTuple

from wordgames.checking.tutor.versions import FILE
from wordgames.measure.instrument import guarded_text
from wordgames.measure.probes import VALUES, Probe
from wordgames.measure.source import span_of

_WATCHED = VALUES | {"end", "return"}
_KINDS: list[tuple[Any, str]] = [
    (bool, "truth"),
    (int | float, "number"),
    (str, "text"),
    (list, "list"),
]
_KINDS += [(tuple, "tuple"), (dict, "dict"), (set | frozenset, "set"), (type(None), "none")]
_LONGEST_TEXT = 1_000
_MOST_ITEMS = 20  # of an example


def kind_of(value: Any) -> str:
    """
    >>> [kind_of(value) for value in (True, 1.5, "a", (1,), {}, map(len, ""), len, None)]
    ['truth', 'number', 'text', 'tuple', 'dict', 'lazy', 'function', 'none']
    """
    for types, kind in _KINDS:
        if isinstance(value, types):
            return kind
    if hasattr(value, "__next__"):
        return "lazy"
    return "function" if callable(value) else "other"


class Crash(NamedTuple):
    span: tuple[int | None, ...]  # of the operation: first and last line, first and last column
    error: BaseException
    values: dict[int, Any]  # the latest of each expression, in the call that crashed
    helper: str  # the function that is not watched, if the error came out of one
    run: int  # which of the watched runs it ended


@dataclass
class Seen:
    """What one definition did. A node goes by its place in `ast.walk`."""

    kinds: defaultdict[int, list[str]] = field(default_factory=lambda: defaultdict(list))
    examples: dict[int, Any] = field(default_factory=dict)  # a value that each has had
    truths: defaultdict[int, set[bool]] = field(default_factory=lambda: defaultdict(set))
    visits: list[set[int]] = field(default_factory=list)  # for each run
    failures: dict[int, int] = field(default_factory=dict)  # the first failing run to reach each
    crashes: list[Crash] = field(default_factory=list)
    gave_none: set[int] = field(default_factory=set)  # an end or a bare return, whose None was used
    changed: set[int] = field(default_factory=set)  # held an argument that was to be left alone
    was_stopped: bool = False


@lru_cache(maxsize=64)
def _watched(text: str, place: int) -> tuple[CodeType, frozenset[int]]:
    """The code, and the places of the expressions whose values nothing uses."""
    nodes = list(ast.walk(ast.parse(text)))
    dropped = {node.value for node in nodes if isinstance(node, ast.Expr)}
    unused = frozenset(n for n, node in enumerate(nodes) if node in dropped)
    return guarded_text(text, f"{FILE} {place}", _WATCHED), unused


class Observer:
    """Is told the value of each expression in the `watched` definitions, when `codes` are run."""

    kinds = _WATCHED

    def __init__(
        self, texts: Sequence[str], plain: Sequence[CodeType], watched: Collection[int]
    ) -> None:
        self.seen = {place: Seen() for place in watched}
        self.codes = list(plain)
        self._files: dict[str, tuple[Seen, frozenset[int]]] = {}
        for place in watched:
            self.codes[place], unused = _watched(texts[place], place)
            self._files[f"{FILE} {place}"] = self.seen[place], unused
        self._types: set[tuple[Probe, Any]] = set()
        self._runs = 0
        self._latest: defaultdict[FrameType, dict[int, Any]] = defaultdict(dict)
        self._ended: tuple[Seen, int] | None = None
        self._ends: dict[str, tuple[Seen, int]] = {}  # the latest of each function
        self._nones: list[tuple[Seen, int]] = []

    def report(self, probe: Probe, frame: FrameType, value: Any, *variables: Any) -> None:
        if probe.kind == "value":
            self._latest[frame][probe.place] = value
            news = probe, value if type(value) is bool else type(value)
            if self._ended or news not in self._types:
                self._types.add(news)
                self._note(probe, frame, value)
        elif probe.kind == "end" or vars(probe.node)["value"] is None:
            self._note_an_end(probe, frame.f_code)

    def _note_an_end(self, probe: Probe, code: CodeType) -> None:
        if file := self._files.get(code.co_filename):
            self._ended = self._ends[code.co_name] = file[0], probe.place

    def _note(self, probe: Probe, frame: FrameType, value: Any) -> None:
        if frame.f_code.co_filename not in self._files:  # a helper from another file
            return
        seen, unused = self._files[frame.f_code.co_filename]
        holds_none = value is None or (
            type(value) is list and any(one is None for one in value[-1:])
        )
        is_its_result = holds_none and isinstance(probe.node, ast.Call)
        if self._ended and is_its_result and probe.place not in unused:
            self._nones.append(self._ended)
        self._ended = None
        if (kind := kind_of(value)) not in seen.kinds[probe.place]:
            seen.kinds[probe.place].append(kind)
        if kind == "truth":
            seen.truths[probe.place].add(value)
        if probe.place not in seen.examples:
            seen.examples[probe.place] = _sample(value)

    def end_run(
        self,
        *,
        failed: bool,
        lacks_a_value: str | None,
        stopped: bool,
        error: BaseException | None,
        spoiled: Sequence[Any],
    ) -> None:
        """`spoiled` are the arguments that it changed, and was not to."""
        for seen, _ in self._files.values():
            seen.visits.append(set())
            seen.was_stopped |= stopped
        for frame, values in self._latest.items():
            if file := self._files.get(frame.f_code.co_filename):
                file[0].visits[-1].update(values)
                for one in spoiled:
                    file[0].changed.update(n for n, value in values.items() if value is one)
        if failed:
            for seen, _ in self._files.values():
                seen.failures = dict.fromkeys(seen.visits[-1], self._runs) | seen.failures
            if lacks_a_value is not None and (end := self._ends.get(lacks_a_value, self._ended)):
                self._nones.append(end)
            for seen, place in self._nones:
                seen.gave_none.add(place)
        if error:
            self._note_crash(error)
        self._runs += 1
        self._latest, self._ended, self._ends, self._nones = defaultdict(dict), None, {}, []

    def _note_crash(self, error: BaseException) -> None:
        steps, helper = [], ""
        step = error.__traceback__
        while step:
            steps.append(step)
            step = step.tb_next
        for step in reversed(steps):
            code = step.tb_frame.f_code
            if file := self._files.get(code.co_filename):
                values = self._latest[step.tb_frame]
                file[0].crashes.append(
                    Crash(span_of(step, error), error, values, helper, self._runs)
                )
                return
            if code.co_filename == FILE:
                helper = code.co_name


def _sample(value: Any) -> Any:
    """Each version keeps its examples, so a large collection is cut short."""
    if type(value) in (list, tuple):
        return value[:_MOST_ITEMS]
    if type(value) in (dict, set):
        return type(value)(islice(value.items() if type(value) is dict else value, _MOST_ITEMS))
    return value[:_LONGEST_TEXT] if type(value) is str else value
