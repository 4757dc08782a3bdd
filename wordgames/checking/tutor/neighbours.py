"""The other functions in a learner's notebook: which to trust, and which to mend first.

A helper is trusted if it passes its own check or the lesson supplied it, and is then never edited
or marked. Nor is one that only trusted helpers call. A mend must leave every exercise that passed
still passing.
"""

import inspect
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from wordgames.checking import stubs
from wordgames.checking.exercise import Exercise, Function, Trial
from wordgames.checking.faults import Fault, find_fault
from wordgames.checking.first_wrong import parameters_of
from wordgames.checking.registry import Registry
from wordgames.checking.trials import Bench
from wordgames.checking.tutor.source import Program, program_of
from wordgames.checking.tutor.tokens import tokens_of
from wordgames.checking.tutor.versions import Versions
from wordgames.measure.reach import functions_reached

Changes = Mapping[str, str]  # the text of each changed definition, and its new text


class Neighbour(NamedTuple):
    """An answer to another exercise."""

    name: str
    function: Function
    exercise: Exercise


class Failure(NamedTuple):
    """Of a helper, in its own check."""

    bench: Bench
    fault: Fault
    trials: list[Trial]


class Neighbours:
    def __init__(
        self, bench: Bench, registry: Registry, seed: int, passed: Collection[str]
    ) -> None:
        """`passed` are the exercises that need not be checked again."""
        self.registry, self.seed, self.allowance = registry, seed, bench.allowance
        self.lesson, self.answer = bench.exercise.lesson, bench.function
        self.notebook = bench.memory.functions[0].__globals__ if bench.memory.functions else {}
        self._passes: dict[str, bool | None] = dict.fromkeys(passed, True)
        self._failures: dict[str, Failure] = {}

    def faulty_helper(self, bench: Bench, program: Program) -> tuple[Neighbour, Failure] | None:
        """The innermost one that fails its own check."""
        for one in self._helpers(bench, program):
            if self.passes(one) is False:
                return one, self._failures[one.exercise.id]
        return None

    def editable(self, bench: Bench, program: Program) -> list[int]:
        """The places of the definitions that the answer reaches through no trusted helper."""
        supplied = bench.exercise.origin.supplied
        trusted = {one.name for one in program.definitions if one.text in supplied}
        trusted |= {one.name for one in self._helpers(bench, program) if self.passes(one)}
        reached = [program.name]
        for name in reached:
            for definition in (one for one in program.definitions if one.name == name):
                used = set(tokens_of(definition.text)) - trusted - set(reached)
                reached += [one.name for one in program.definitions if one.name in used]
        return [place for place, one in enumerate(program.definitions) if one.name in reached]

    def passes(self, one: Neighbour) -> bool | None:
        """None if it has not been started, or there is no time left to find out."""
        id = one.exercise.id
        if id not in self._passes:
            verdict = self._verdict(one.function, one.exercise, one.name)
            if isinstance(verdict, Failure):
                self._failures[id], verdict = verdict, False
            self._passes[id] = verdict
        return self._passes[id]

    def take_as_passed(self, one: Neighbour) -> None:
        self._passes[one.exercise.id] = True

    def are_harmed_by(self, changes: Changes) -> bool:
        """Would an exercise that passes now fail with these changes? Only copies are run."""
        words = {token for text in changes for token in tokens_of(text)[:20]}
        for one in self._all(self.notebook):
            names = (f.__qualname__.partition(".")[0] for f in functions_reached(one.function))
            if words.isdisjoint(name.strip("<>") for name in names):
                continue
            program = program_of(one.function, [one.name])
            before = program.texts
            after = tuple(changes.get(text, text) for text in before)
            if program.is_whole and after != before:
                versions = Versions(program)
                fails = self._verdict(versions.answer(after), one.exercise) is not True
                if fails and self._verdict(versions.answer(before), one.exercise) is True:
                    return True
        return False

    def _verdict(
        self, function: Function | None, exercise: Exercise, name: str = ""
    ) -> Failure | bool | None:
        if function is None or stubs.why_not_started(function, exercise) or stubs.has_gap(function):
            return None
        if self.allowance.is_spent:
            return None
        bench = Bench(function, exercise, name, self.allowance)
        try:
            evidence = bench.run(self.seed)
            fault = find_fault(bench, evidence)
        finally:
            bench.memory.restore(whole=True)
        if self.allowance.is_spent:
            return None
        return Failure(bench, fault, evidence.trials) if fault else True

    def _helpers(self, bench: Bench, program: Program) -> Iterator[Neighbour]:
        used = bench.memory.functions
        names = used[0].__globals__ if used else {}
        for one in self._all({d.name: names.get(d.name) for d in program.definitions}):
            reached = functions_reached(one.function)
            if one.name != program.name and used[0] not in reached and reached[0] in used:
                yield one

    def _all(self, names: Mapping[str, Any]) -> Iterator[Neighbour]:
        for name, function in list(names.items()):
            exercise = self.registry.exercise_named(name) if callable(function) else None
            is_another = exercise and function is not self.answer
            is_own = is_another and functions_reached(function)
            if exercise and is_own and self._is_meant_for(function, exercise):
                yield Neighbour(name, function, exercise)

    def _is_meant_for(self, function: Function, exercise: Exercise) -> bool:
        """A helper of the learner's own may only happen to have the name of an exercise."""
        with suppress(TypeError, ValueError):
            signature, wanted = inspect.signature(function), parameters_of(exercise)
            signature.bind(*wanted)
            return exercise.lesson == self.lesson or list(signature.parameters) == wanted
        return False
