"""See the calls that a `functools` cache answers. They run no Python, so no hook reports them.

For the length of a run, each name that holds a cache holds a stand-in that calls the cache.
"""

from collections.abc import Callable
from contextlib import ExitStack
from types import FunctionType
from typing import Any

from wordgames.measure.frames import innermost, is_cache
from wordgames.measure.hooks import is_learners
from wordgames.measure.saved_state import outer_variables


class Spies(ExitStack):
    """Swaps caches for stand-ins, and swaps them back when its `with` block ends."""

    def __init__(self, stand_in_for: Callable[[Any], Any]) -> None:
        super().__init__()
        self._stand_in_for = stand_in_for

    def plant_in(self, function: FunctionType) -> None:
        for _, value, assign in outer_variables(function):
            if _is_learners_cache(value):
                self.callback(assign, value)
                assign(self._stand_in_for(value))


def _is_learners_cache(thing: Any) -> bool:
    inner = innermost(thing) if is_cache(thing) else None
    return isinstance(inner, FunctionType) and is_learners(inner.__code__)
