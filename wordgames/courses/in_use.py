"""The exercises that this kernel knows: the installed course's, and those that were added."""

from pathlib import Path

from wordgames.checking.registry import Registry
from wordgames.courses.folder import SETTINGS, Lesson, read_lesson
from wordgames.courses.loading import add_lesson, new_registry
from wordgames.courses.outline import Outline
from wordgames.courses.packing import unpacked


class InUse:
    def __init__(self) -> None:
        self._registry: Registry | None = None
        self._draft: Lesson | None = None
        self.opened: dict[str, Lesson] = {}  # those that came inside a notebook
        self.outline: Outline | None = None  # a site's, whose kernel sees only the saved lessons
        # A kernel starts in its notebook's folder, which for an author is the lesson's own.
        is_a_lesson = Path("lesson.ipynb").exists() and Path("..", SETTINGS).exists()
        self._being_written = Path.cwd() if is_a_lesson else None

    @property
    def registry(self) -> Registry:
        if self._registry is None:
            self._registry = new_registry()
        if self._being_written and (saved := read_lesson(self._being_written)) != self._draft:
            add_lesson(self._registry, saved)
            self._draft = saved
        return self._registry

    @registry.setter
    def registry(self, registry: Registry) -> None:
        self._registry = registry


IN_USE = InUse()


def open_lesson(packed: str) -> None:
    """Add a lesson's exercises and predictions. `wordgames build` writes the cell that calls it."""
    lesson = unpacked(packed)
    add_lesson(IN_USE.registry, lesson)
    IN_USE.opened[lesson.name] = lesson
