"""The other functions in a learner's notebook: which to trust, and which to mend first.

A helper is trusted if it passes its own check or the lesson supplied it, and is then never edited
or marked. A mend must leave every exercise that passed still passing.
"""

import inspect
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from wordgames.checking import stubs
from wordgames.checking.exercise import Exercise, Function
from wordgames.checking.faults import find_fault
from wordgames.checking.first_wrong import parameters_of
from wordgames.checking.registry import Registry
from wordgames.checking.trials import Bench
from wordgames.checking.tutor.source import Definition, Program, program_of
from wordgames.checking.tutor.versions import Versions
from wordgames.measure.memory import Memory

Changes = Mapping[str, str]  # the text of each changed definition, and its new text


class Neighbour(NamedTuple):
    """An answer to another exercise."""

    name: str
    function: Function
    exercise: Exercise


class Neighbours:
    def __init__(
        self, bench: Bench, registry: Registry, seed: int, passed: Collection[str]
    ) -> None:
        """`passed` are the exercises that need not be checked again."""
        self.registry, self.seed, self.allowance = registry, seed, bench.allowance
        self.lesson, self.answer = bench.exercise.lesson, bench.function
        self.notebook = bench.memory.functions[0].__globals__ if bench.memory.functions else {}
        self._passes: dict[str, bool | None] = dict.fromkeys(passed, True)

    def faulty_helper(self, bench: Bench, program: Program) -> Neighbour | None:
        """The innermost one that fails its own check."""
        helpers = self._helpers(bench, program)
        return next((one for one in helpers if self.passes(one) is False), None)

    def trusted(self, bench: Bench, program: Program) -> list[Definition]:
        supplied = bench.exercise.origin.supplied
        names = {one.name for one in program.definitions if one.text in supplied}
        names |= {one.name for one in self._helpers(bench, program, True) if self.passes(one)}
        return [one for one in program.definitions if one.name in names - {program.name}]

    def passes(self, one: Neighbour) -> bool | None:
        """None if it has not been started, or there is no time left to find out."""
        if one.exercise.id not in self._passes:
            self._passes[one.exercise.id] = self._verdict(one.function, one.exercise)
        return self._passes[one.exercise.id]

    def take_as_passed(self, one: Neighbour) -> None:
        self._passes[one.exercise.id] = True

    def are_harmed_by(self, changes: Changes) -> bool:
        """Would an exercise that passes now fail with these changes? Only copies are run."""
        for one in self._all(self.notebook):
            program = program_of(one.function, [one.name])
            before = [definition.text for definition in program.definitions]
            after = [changes.get(text, text) for text in before]
            if program.is_whole and after != before:
                versions, id = Versions(program), one.exercise.id
                if id not in self._passes:
                    self._passes[id] = self._verdict(versions.answer(before), one.exercise)
                if self._passes[id] and not self._verdict(versions.answer(after), one.exercise):
                    return True
        return False

    def _verdict(self, function: Function | None, exercise: Exercise) -> bool | None:
        if function is None or stubs.why_not_started(function, exercise) or stubs.has_gap(function):
            return None
        bench = Bench(function, exercise, allowance=self.allowance)
        try:
            fault = None if self.allowance.is_spent else find_fault(bench, bench.run(self.seed))
        finally:
            bench.memory.restore(whole=True)
        return None if self.allowance.is_spent else fault is None

    def _helpers(self, bench: Bench, program: Program, spare: bool = False) -> Iterator[Neighbour]:
        """With `spare`, also those that stand by the answer and that it does not call."""
        used = bench.memory.functions
        names = used[0].__globals__ if used else {}
        for one in self._all({d.name: names.get(d.name) for d in program.definitions}):
            reached = Memory(one.function, functions_only=True).functions
            is_beneath = one.name != program.name and used[0] not in reached
            if is_beneath and (spare or reached[0] in used):
                yield one

    def _all(self, names: Mapping[str, Any]) -> Iterator[Neighbour]:
        for name, function in list(names.items()):
            exercise = self.registry.exercise_named(name) if callable(function) else None
            is_another = exercise and function is not self.answer
            is_own = is_another and Memory(function, functions_only=True).functions
            if exercise and is_own and self._is_meant_for(function, exercise):
                yield Neighbour(name, function, exercise)

    def _is_meant_for(self, function: Function, exercise: Exercise) -> bool:
        """A helper of the learner's own may only happen to have the name of an exercise."""
        with suppress(TypeError, ValueError):
            signature, wanted = inspect.signature(function), parameters_of(exercise)
            signature.bind(*wanted)
            return exercise.lesson == self.lesson or list(signature.parameters) == wanted
        return False
