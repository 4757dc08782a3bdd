"""Look at one version of the answer: its certain faults, and the edits that may mend it."""

import ast
import json
import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain
from operator import mul
from pathlib import Path
from typing import NamedTuple

from wordgames.checking.tutor.borrowing import Borrower
from wordgames.checking.tutor.certain import certain_faults
from wordgames.checking.tutor.certain.fault import Certain
from wordgames.checking.tutor.code import Change, Code, Context, Explanation, calls, is_stored
from wordgames.checking.tutor.edit import Origin
from wordgames.checking.tutor.edits import EditKind, kinds_for
from wordgames.checking.tutor.edits.repeats import repeated
from wordgames.checking.tutor.probes import RIGHT, Probes
from wordgames.checking.tutor.solution import Solution
from wordgames.checking.tutor.tokens import tokens_of

ODDS = Path(__file__).with_name("odds.json")


class Signs(NamedTuple):
    """What speaks for or against an edit. odds.json holds the weight of each, and of each kind."""

    preference: float  # of its kind for it, over the kind's other changes
    suspicion: float  # of its line
    crashes_there: float
    certain_fault_there: float
    line_is_as_solved: float
    nearer_the_solution: float
    further_from_the_solution: float
    becomes_as_solved: float
    never_called: float  # its function
    size: float  # in tokens
    leaves_a_variable_unread: float
    reads_an_unread_variable: float
    feeds_the_crash: float  # its line sets a variable that is used where a run crashed
    is_their_own_phrase: float  # what it writes stands elsewhere in their code
    tokens_lost: float


class Candidate(NamedTuple):
    odds: float
    definition: int
    change: Change
    why: Explanation
    origin: Origin
    signs: Signs | None = None
    fault: Certain | None = None  # that it is a fix of


class Setting(NamedTuple):
    """What all the versions of one answer are looked at with."""

    probes: Probes
    editable: Collection[int]  # the places of the definitions that may be at fault
    context: Context
    solution: Solution | None


@cache
def weights() -> tuple[list[float], dict[str, float]]:
    stored = json.loads(ODDS.read_text(encoding="utf-8"))
    return [stored["signs"][name] for name in Signs._fields], stored["kinds"]


class Inspection:
    def __init__(self, texts: Sequence[str], setting: Setting) -> None:
        self.texts, self.setting = texts, setting
        seen, self.results = setting.probes.observe(texts, setting.editable)
        self.codes = {place: Code(texts[place], seen[place], setting.context) for place in seen}
        self.certain = certain_faults(self.codes)
        for crash in (crash for one in seen.values() for crash in one.crashes):
            crash.values.clear()  # they may be large, and the search keeps every inspection

    def fixes(self, place: int, fault: Certain) -> list[Candidate]:
        fixes = [fix for fix in fault.fixes if fix.odds and self.is_taught(fix)]
        total, why = max(1, sum(fix.odds for fix in fixes)), Explanation(fault.id, *fault[2:4])
        return [
            Candidate(fix.odds / total, place, fix, why, "certain", None, fault) for fix in fixes
        ]

    def is_taught(self, change: Change) -> bool:
        untaught = self.setting.context.untaught
        return untaught.isdisjoint(tokens_of(change.text))

    @cached_property
    def borrower(self) -> Borrower | None:
        solution, program = self.setting.solution, self.setting.probes.program
        return solution and Borrower(solution, self.codes, program)

    @cached_property
    def ranked(self) -> list[Candidate]:
        """Likeliest first, with odds that add up to 1."""
        per_sign, per_kind = weights()
        found: dict[tuple[int, int, int, str], Candidate] = {}
        for place, change, why, origin in self._changes():
            if change.odds and self.is_taught(change) and (signs := self._signs(place, change)):
                weight = per_kind.get(f"{origin} {why.id}", 0) + sum(map(mul, per_sign, signs))
                new = Candidate(math.exp(weight), place, change, why, origin, signs)
                key = place, *change[:3]
                if key not in found or found[key].odds < new.odds:
                    found[key] = new
        total = sum(one.odds for one in found.values())
        ranked = sorted(found.values(), key=lambda one: -one.odds)
        return [Candidate(one.odds / total, *one[1:]) for one in ranked]

    def _changes(self) -> Iterator[tuple[int, Change, Explanation, Origin]]:
        probes = self.setting.probes
        for place, code in self.codes.items():
            changes = [
                (one, _explanation(kind))
                for node in _open_to_edits(code, probes)
                for kind in kinds_for(node)
                if kind.saves_work or not probes.is_about_speed
                for one in kind.changes(node, code)
            ]
            for change, why in chain(changes, repeated(changes, code)):
                yield place, change, why, "table"
        if self.borrower:
            for place, change, why in chain(*self.borrower.differences, self.borrower.pieces()):
                yield place, change, why, "borrowed"

    def _signs(self, place: int, change: Change) -> Signs | None:
        source, line = self.texts[place], vars(change.part)["lineno"]
        if source[change.start : change.end] == change.text:
            return None
        code = self.codes[place]
        old, new = tokens_of(source[change.start : change.end]), tokens_of(change.text)
        before, after = self._strangeness(source, change)
        return Signs(
            math.log(change.odds),
            math.log(0.15 + self._suspicion.get((place, line), 0.35)),
            (place, line) in self._crashes,
            (place, line) in self._certain_lines,
            bool(self.borrower) and not before and change.start < change.end,
            math.log1p(max(0, before - after)),
            math.log1p(max(0, after - before)),
            bool(self.borrower)
            and not after
            and bool(change.text.strip())
            and (before > 0 or change.start == change.end),
            not code.seen.kinds,
            math.log1p(len(set(old) ^ set(new))),
            any(
                name not in new and old.count(name) >= code.reads[name] > 0
                for name in code.own_names.intersection(old)
            ),
            any(
                name not in old and not code.reads[name]
                for name in code.own_names.intersection(new)
            ),
            (place, line) in self._feeding_lines,
            len(new) > 2 and change.text.strip() in source,
            math.log1p(max(0, len(old) - len(new))),
        )

    def _strangeness(self, source: str, change: Change) -> tuple[int, int]:
        """Of the lines that it touches, before and after. A line that is as solved is left at 0."""
        if not self.borrower:
            return 0, 0
        start, end = source.rfind("\n", 0, change.start) + 1, source.find("\n", change.end - 1)
        if change.start == change.end == start:
            return 0, self.borrower.strangeness(change.text)
        if not (before := self.borrower.strangeness(source[start:end])):
            return 0, 0
        new = source[start : change.start] + change.text + source[change.end : end]
        return before, self.borrower.strangeness(new)

    @cached_property
    def _suspicion(self) -> dict[tuple[int, int], float]:
        """Ochiai's measure: whether the failing probes pass through a line, and the others do not.

        Where one level of a recursion fails by itself, only the lines of that level count.
        """
        probes = self.setting.probes.all
        runs = [n for n in range(len(self.results)) if probes[n].is_one_level]
        if all(self.results[n].grade == RIGHT for n in runs):
            runs = [n for n in range(len(self.results)) if not probes[n].is_one_level]
        failing = [n for n in runs if self.results[n].grade < RIGHT]
        visits, failing_visits = self._visits(runs), self._visits(failing)
        return {
            line: failing_visits[line] / math.sqrt(count * len(failing) or 1)
            for line, count in visits.items()
        }

    def _visits(self, runs: Iterable[int]) -> Counter[tuple[int, int]]:
        return Counter(
            (place, line)
            for run in runs
            for place, code in self.codes.items()
            for line in {vars(code.nodes[node])["lineno"] for node in code.seen.visits[run]}
        )

    @cached_property
    def _crashes(self) -> set[tuple[int, int | None]]:
        crashes = ((place, one) for place, code in self.codes.items() for one in code.seen.crashes)
        return {(place, crash.span[0]) for place, crash in crashes}

    @cached_property
    def _feeding_lines(self) -> set[tuple[int, int]]:
        return {
            (place, node.lineno)
            for place, line in self._crashes
            for node in self.codes[place].all(ast.Name)
            if is_stored(node) and node.id in tokens_of(self.codes[place].lines[(line or 1) - 1])
        }

    @cached_property
    def _certain_lines(self) -> set[tuple[int, int]]:
        return {
            (place, vars(node)["lineno"])
            for place, fault in self.certain
            for node in (fault.node, *fault.more_nodes)
        }


def changed(texts: Sequence[str], *candidates: Candidate) -> tuple[str, ...]:
    new = list(texts)
    for one in sorted(candidates, key=lambda one: one.change.start)[::-1]:
        text, change = new[one.definition], one.change
        new[one.definition] = text[: change.start] + change.text + text[change.end :]
    return tuple(new)


@cache
def _explanation(kind: EditKind) -> Explanation:
    return Explanation(kind.id, kind.message, kind.question)


def _open_to_edits(code: Code, probes: Probes) -> Iterator[ast.AST]:
    """Not what lies in an annotation, or is only for show."""
    judged, waiting = probes.exercise.judged, [code.nodes[0]]
    for node in waiting:
        is_shown = calls(node, "print") and not judged.prints
        is_shown |= isinstance(node, ast.Assert | ast.Raise) and not judged.raises
        yield node
        if isinstance(node, ast.JoinedStr):
            waiting += (one.value for one in node.values if isinstance(one, ast.FormattedValue))
        elif not is_shown and not isinstance(node, ast.arg):
            hint = getattr(node, "returns", None) or getattr(node, "annotation", None)
            waiting += (one for one in ast.iter_child_nodes(node) if one is not hint)
