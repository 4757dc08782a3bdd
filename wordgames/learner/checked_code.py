"""Remember which code a check was of, so as to tell when it has been edited since."""

import linecache
from collections.abc import Callable
from typing import Any

from wordgames.courses.saved_work import fingerprints
from wordgames.measure.memory import Memory


class CheckedCode:
    """A function and its helpers as they are now, and the name that they go by in a notebook."""

    def __init__(self, function: Callable[..., Any], name: str, notebook: dict[str, Any]) -> None:
        self.name, self.function = name, function
        places = (notebook, getattr(function, "__globals__", {}), {name: function})
        self.notebook = next(place for place in places if place.get(name) is function)
        memory = Memory(function)
        self._outline = _outline(memory)
        self.fingerprints = _fingerprints(memory, self.notebook)

    def is_edited(self) -> bool:
        """To run the same cells again is no edit."""
        return _outline(Memory(self.notebook.get(self.name))) != self._outline


def _fingerprints(memory: Memory, notebook: dict[str, Any]) -> tuple[int, ...]:
    """Of the statements in the notebook's cells that hold these functions."""
    found = set()
    for code in (one.__code__ for one in memory.functions if one.__globals__ is notebook):
        cell = linecache.getlines(code.co_filename)
        if begun := fingerprints("".join(cell[: code.co_firstlineno])):
            found.add(fingerprints("".join(cell))[len(begun) - 1])
    return tuple(sorted(found))


def _outline(memory: Memory) -> list[object]:
    # A default memo fills up with use, so only a default's kind is compared.
    defaults = [type(value) for one in memory.functions for value in one.__defaults__ or ()]
    return [len(memory.caches), *(one.__code__ for one in memory.functions), *defaults]
