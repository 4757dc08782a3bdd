"""See the calls that a `functools` cache answers. They run no Python, so no hook reports them.

For the length of a run, each name that holds a cache holds a stand-in that calls the cache.
"""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from types import FunctionType
from typing import Any

from wordgames.measure.frames import innermost, is_cache
from wordgames.measure.hooks import is_learners
from wordgames.measure.saved_state import codes_within


class Spies(ExitStack):
    """Swaps caches for stand-ins, and swaps them back when its `with` block ends."""

    def __init__(self, stand_in_for: Callable[[Any], Any]) -> None:
        super().__init__()
        self._stand_in_for = stand_in_for

    def plant_in(self, function: FunctionType) -> None:
        names = function.__globals__
        for code in codes_within(function.__code__):
            for name in code.co_names:
                if _is_learners_cache(names.get(name)):
                    self.callback(names.__setitem__, name, names[name])
                    names[name] = self._stand_in_for(names[name])
        for cell in function.__closure__ or ():
            with suppress(ValueError):  # the variable has no value yet
                if _is_learners_cache(cell.cell_contents):
                    self.callback(setattr, cell, "cell_contents", cell.cell_contents)
                    cell.cell_contents = self._stand_in_for(cell.cell_contents)


def _is_learners_cache(thing: Any) -> bool:
    inner = innermost(thing) if is_cache(thing) else None
    return isinstance(inner, FunctionType) and is_learners(inner.__code__)
