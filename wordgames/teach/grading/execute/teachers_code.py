"""In a worker: load the teacher's files, and notice when an answer only borrows from them."""

import contextlib
import os
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from wordgames.checking.exercise import Function
from wordgames.checking.registry import Registry
from wordgames.teach.definitions import load_definitions
from wordgames.teach.grading.execute.protocol import SCRATCH, TEACHERS, Settings


class TeachersCode:
    def __init__(self, job: Path, settings: Settings, registry: Registry) -> None:
        self.folder, self.scratch = job / TEACHERS, job / SCRATCH
        self.helpers = [self.scratch / name for name in settings.helpers]
        self.has_files = bool(settings.helpers or settings.definitions)
        self.called: set[str] = set()  # the exercises whose references a student's code has called
        os.chdir(self.folder)
        loaded = load_definitions([self.folder / n for n in settings.definitions], registry)
        for file in self.folder.rglob("*"):
            if file.suffix in (".py", ".pyc", ".ipynb"):
                with contextlib.suppress(OSError):
                    file.unlink()
        references = {name: registry.exercises[name].reference for name in loaded.exercises}
        for name, module in loaded.modules.items():
            if name not in sys.stdlib_module_names and not self._is_students(name):
                sys.modules[name] = self._watched(name, module, references)

    def _is_students(self, module: str) -> bool:
        file = self.scratch / f"{module}.py"
        own = file.is_file() and file not in self.helpers
        return own and b"define_exercise" not in file.read_bytes()

    def _watched(
        self, name: str, module: ModuleType, references: dict[str, Function]
    ) -> ModuleType:
        """The module as a student imports it: the same, but each reference tells of its use."""
        copy = ModuleType(name)
        vars(copy).update(vars(module), __name__=name)
        for key, value in vars(module).items():
            if answered := {id for id, reference in references.items() if value is reference}:
                setattr(copy, key, self._spy(value, answered))
        return copy

    def _spy(self, reference: Function, answered: set[str]) -> Function:
        def teachers_answer(*args: Any, **options: Any) -> Any:
            if not self.wrote(sys._getframe(1).f_code.co_filename):
                self.called |= answered
            return reference(*args, **options)

        return teachers_answer

    def wrote(self, filename: str) -> bool:
        file = Path(filename)
        return any(place == file or place in file.parents for place in (self.folder, *self.helpers))

    def provides(self, function: object) -> bool:
        """Whether this very function stands in one of the teacher's modules."""
        return self.has_files and any(
            value is function
            for module in list(sys.modules.values())
            if isinstance(module, ModuleType) and self.wrote(vars(module).get("__file__") or "")
            for value in vars(module).values()
        )
