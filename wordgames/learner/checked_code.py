"""Remember which code a check was of, so that `hint` can tell when it has been edited since."""

from collections.abc import Callable
from typing import Any

from wordgames.measure.memory import Memory


class CheckedCode:
    """A function and its helpers as they are now, and the name that they go by in a notebook."""

    def __init__(self, function: Callable[..., Any], name: str, notebook: dict[str, Any]) -> None:
        self.name = name
        self._notebook = notebook if notebook.get(name) is function else {name: function}
        self._outline = _outline(function)

    def is_edited(self) -> bool:
        """To run the same cells again is no edit."""
        return _outline(self._notebook.get(self.name)) != self._outline


def _outline(function: Any) -> list[object]:
    # A default memo fills up with use, so only a default's kind is compared.
    memory = Memory(function)
    defaults = [type(value) for one in memory.functions for value in one.__defaults__ or ()]
    return [len(memory.caches), *(one.__code__ for one in memory.functions), *defaults]
