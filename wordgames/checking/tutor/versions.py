"""Make edited versions of a program, in a namespace that shares nothing with the learner's."""

import ast
from collections.abc import Callable, Sequence
from types import CodeType
from typing import Any

from wordgames.checking.tutor.source import Program
from wordgames.measure import source
from wordgames.measure.budget import Budget
from wordgames.measure.instrument import guarded_text
from wordgames.measure.memory import Memory
from wordgames.measure.runner import Runner, run_statement
from wordgames.measure.sandbox import Isolator

FILE = "<an edited copy>"
_TO_DEFINE = Budget.of(200_000)


class Versions:
    """All of them must be run inside `sandbox.entered()`."""

    def __init__(self, program: Program) -> None:
        self.program = program
        isolator = Isolator()
        given = {name: isolator.copy(value) for name, value in program.given.items()}
        self._given, self._names = given, given | isolator.namespace()
        self._own = [one.name for one in program.definitions if one.text.startswith("def ")]
        self._compiled: dict[str, CodeType] = {}
        self.runner = Runner(self.define, Memory([*given.values()]))

    def compiled(self, texts: Sequence[str]) -> list[CodeType]:
        """Raises SyntaxError if an edit has made nonsense."""
        for text in texts:
            if text not in self._compiled:
                self._compiled[text] = guarded_text(text, FILE, own=self._own)
        return [self._compiled[text] for text in texts]

    def names(self) -> dict[str, Any]:
        """The imports and data, as the learner has them now."""
        self.runner.memory.restore()
        return dict(self._names)

    def define(self, codes: Sequence[CodeType], names: dict[str, Any]) -> Any:
        for code in codes:
            exec(code, names)
        return names[self.program.name]

    def answer(self, texts: Sequence[str]) -> Any:
        """A version that can be checked as the learner's own was, or None if it cannot be made."""
        names = self.names()
        for text in texts:
            file = f"<edited copy {hash(text)}>"
            source.remember(file, text)
            for statement in ast.parse(text).body:
                if run_statement(statement, file, names, _TO_DEFINE).stack:
                    return None
        return names.get(self.program.name)

    def globals_changed_by(self, work: Callable[[dict[str, Any]], object]) -> set[str]:
        """The global names whose values `work(names)` replaces or alters."""
        names = self.names()
        memories = {name: Memory(value) for name, value in self._given.items()}
        work(names)
        kept = {name for name, value in self._given.items() if names.get(name) is value}
        return {name for name in memories if name not in kept or memories[name].changed()}
