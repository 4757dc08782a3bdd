"""See the calls that a `functools` cache answers. They run no Python, so no probe reports them.

For the length of a run, each name that holds a cache holds a stand-in that calls the cache.
"""

from collections.abc import Callable
from contextlib import ExitStack
from types import FunctionType
from typing import Any

from wordgames.measure.memory import innermost, is_cache, outer_variables
from wordgames.measure.source import is_learners_function


class CacheStandIns(ExitStack):
    """Swaps caches for stand-ins, and swaps them back when its `with` block ends."""

    def __init__(self, stand_in_for: Callable[[Any], Any]) -> None:
        super().__init__()
        self._stand_in_for = stand_in_for

    def install_in(self, function: FunctionType) -> None:
        for _, value, assign in outer_variables(function):
            if is_cache(value) and is_learners_function(innermost(value)):
                self.callback(assign, value)
                assign(self._stand_in_for(value))
