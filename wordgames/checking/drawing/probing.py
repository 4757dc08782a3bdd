"""Try inputs on a reference and on changed versions of it, where neither can touch anything."""

import ast
import math
import sys
import traceback
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from types import FrameType
from typing import Any, NamedTuple

from wordgames.checking.behaviour import LINES, RAISED, RETURNED, Behaviour, is_deliberate
from wordgames.checking.compare import Args, holds, same
from wordgames.checking.drawing.clues import Clues, program_used_by
from wordgames.checking.drawing.examples import Tested
from wordgames.checking.drawing.shapes import leaves
from wordgames.checking.plain_data import as_data, classes_in
from wordgames.checking.reference import MOST_STEPS, Reference, ReferenceRun
from wordgames.checking.scripts import script_in
from wordgames.checking.tutor.versions import Versions
from wordgames.measure import sandbox
from wordgames.measure.budget import Budget, Outcome
from wordgames.measure.instrument import probes_in
from wordgames.measure.probes import BRANCHES, Probe
from wordgames.measure.runner import Runner
from wordgames.phrases import clipped

STEPS = 4_000  # for one drawn input
STEPS_FOR_TOO_LONG = 100_000
LARGEST_RESULT = 2_000  # items, or characters printed
Branch = tuple[Any, ...]  # where a question is asked, and its answer


class Tried(NamedTuple):
    args: Args
    behaviour: Behaviour
    steps: int
    branches: frozenset[Branch]
    first_branches: frozenset[Branch]  # those of the outermost call


class _Branches:
    kinds = BRANCHES

    def __init__(self) -> None:
        self.taken: set[Branch] = set()
        self.first: set[Branch] = set()
        self._outermost: FrameType | None = None

    def report(self, probe: Probe, frame: FrameType, value: Any, *variables: Any) -> None:
        self._outermost = self._outermost or frame
        branch = (
            _place_of(probe),
            probe.kind == "handler"
            or (value is not None and value is not False and holds(bool, value)),
        )
        self.taken.add(branch)
        if frame is self._outermost:
            self.first.add(branch)


def _place_of(probe: Probe) -> tuple[str, int, int]:
    return probe.source.name, probe.line, probe.place


def errors_in(behaviour: Behaviour) -> list[Exception]:
    return [one.error for one in behaviour.parts.get(LINES, [behaviour]) if one.error]


def is_meant(error: Exception) -> bool:
    """A `raise` of the author's is part of the exercise. An `assert` says what is outside it."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    home = frames[-1].f_globals.get("__name__", "") if frames else ""
    is_a_librarys = str(home).partition(".")[0] in sys.stdlib_module_names
    is_own = is_deliberate(error) and not is_a_librarys
    return is_own and not isinstance(error, AssertionError | NotImplementedError)


class Prober:
    def __init__(self, reference: Reference) -> None:
        self.reference, self.program = reference, program_used_by(reference.function)
        self.clues = Clues(reference.function, self.program)
        self.work = 0  # the steps taken so far
        self.last_trouble = ""
        self._tried: dict[str, Tried | None] = {}
        self._lost: dict[str, int] = {}
        self._tested_errors: set[type] = set()

    def attempt(self, args: Args, steps: int = STEPS) -> Tried | None:
        """None if it crashes by accident, runs away, or gives what cannot be compared.

        A script is cut short before its first accident.
        """
        if (text := repr(args)) not in self._tried:
            self._tried[text] = self._attempt(args, steps)
        return self._tried[text]

    def _attempt(self, args: Args, steps: int) -> Tried | None:
        watcher = _Branches()
        with sandbox.entered():
            outcome = self.reference.run(
                args, Budget.of(steps, 250 if steps == STEPS else 4_000), watcher
            )
        self._lost[repr(args)] = _work_in(outcome)
        self.work += 20 + _work_in(outcome)
        if outcome.refused or outcome.value is None:
            self.last_trouble = (
                "refused" if outcome.refused else outcome.stopped or repr(outcome.error)
            )
            return None
        behaviour = outcome.value.behaviour
        if isinstance(args, Tested):
            self._tested_errors |= set(map(type, errors_in(behaviour))) - {
                TypeError,
                AttributeError,
            }
        elif accidents := [error for error in errors_in(behaviour) if not self.is_meant(error)]:
            self.last_trouble = repr(accidents[0])
            return self._without_the_accident(args, behaviour, accidents[0])
        elif not _is_modest(behaviour):
            return None
        taken = set(watcher.taken)
        for place, one in enumerate(behaviour.parts.get(LINES, [behaviour])):
            if type(truth := one.parts.get(RETURNED)) is bool:  # which is a branch to its caller
                taken.add((args[0].lines[place].action if script_in(args) else "", truth))
        return Tried(args, behaviour, outcome.work, frozenset(taken), frozenset(watcher.first))

    def steps_lost_on(self, args: Args) -> int:
        return self._lost.get(repr(args), 0)

    def is_meant(self, error: Exception) -> bool:
        return is_meant(error) or type(error) in self._tested_errors

    def _without_the_accident(self, args: Args, seen: Behaviour, error: Exception) -> Tried | None:
        if not (script := script_in(args)):
            return None
        place = next(n for n, one in enumerate(seen.parts[LINES]) if one.error is error)
        rest = script.around([*script.lines[:place], *script.lines[place + 1 :]])
        return self.attempt((rest,)) if rest.is_whole else None

    def branches_missed_by(self, cases: Iterable[Args]) -> list[str]:
        """A phrase for each. A test that is part of an `assert` is no branch."""
        tried = filter(None, (self.attempt(args, MOST_STEPS) for args in cases))
        taken = {branch for one in tried for branch in one.branches}
        branches = {}
        for function in self.reference.runner.memory.functions:
            for probe in probes_in(function, BRANCHES):
                text = probe.source.lines.get(probe.line, "").strip()
                if probe.kind == "handler":
                    branches[_place_of(probe), True] = f"line {probe.line}, `{text}`"
                elif probe.node and not text.startswith("assert"):
                    asked = f"line {probe.line}, where `{clipped(ast.unparse(probe.node), 50)}` is"
                    branches[_place_of(probe), True] = f"{asked} true"
                    branches[_place_of(probe), False] = f"{asked} false"
        return [words for branch, words in branches.items() if branch not in taken]

    @cached_property
    def _versions(self) -> Versions:
        return Versions(self.program)

    def version(self, texts: Sequence[str], **given: Any) -> "Version | None":
        if not self.program.is_whole:
            return None
        program = self.program._replace(given=self.program.given | given)
        versions = Versions(program) if given else self._versions
        try:
            codes = versions.compiled(texts)
        except SyntaxError:
            return None
        with sandbox.entered():
            function = versions.runner.run((codes, versions.names()), Budget.of(STEPS)).value
        return function and Version(function, self)


def _work_in(outcome: Outcome) -> int:
    """Time that goes inside a library takes no steps, and yet must not be spent again and again."""
    return STEPS_FOR_TOO_LONG if outcome.stopped == "seconds" else outcome.work


def is_plain_data(behaviour: Behaviour) -> bool:
    return not any(classes_in(as_data(behaviour)))


def _is_modest(behaviour: Behaviour) -> bool:
    parts = [leaf for one in behaviour.parts.get(LINES, [behaviour]) for leaf in leaves(one.parts)]
    size = sum(len(leaf) if isinstance(leaf, str) else 1 for leaf in parts)
    has_no_value = any(
        type(leaf) is complex or (type(leaf) is float and math.isnan(leaf)) for leaf in parts
    )
    is_huge = any(type(leaf) is int and leaf.bit_length() > 400 for leaf in parts)
    return size <= LARGEST_RESULT and not has_no_value and not is_huge


class Version:
    def __init__(self, function: Any, prober: Prober) -> None:
        self.function, self.prober, self.runner = function, prober, Runner(function)

    def does(self, tried: Tried) -> Behaviour | None:
        """None if it has to be stopped."""
        budget = Budget.of(200 + 4 * tried.steps, max(300, min(4_000, 2 * tried.steps)))
        with sandbox.entered():
            outcome = self.runner.run(
                (self.function, tried.args), budget, through=self.prober.reference.look_at
            )
        if script_in(tried.args):
            self.runner.memory.restore()
        self.prober.work += 10 + _work_in(outcome)
        seen: ReferenceRun | None = outcome.value
        return seen.behaviour if seen else None

    def told_apart_by(self, inputs: Iterable[Tried]) -> Iterator[Tried]:
        return (one for one in inputs if not self.agrees_on(one))

    def agrees_on(self, tried: Tried) -> bool:
        seen, accept = self.does(tried), self.prober.reference.exercise.accept
        if seen is None or holds(same, seen, tried.behaviour):
            return seen is not None
        mine, right = seen.parts, tried.behaviour.parts
        if RAISED in right:
            return bool(mine.get(RAISED) == right[RAISED])
        both_return = RETURNED in mine and right.get(RETURNED) is not None
        return bool(
            accept and both_return and holds(accept, tried.args, mine[RETURNED], right[RETURNED])
        )
