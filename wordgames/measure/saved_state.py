"""Find what a function remembers from one call to the next, and put it back as it was."""

import functools
import inspect
import operator
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import CodeType, FunctionType, MethodType
from typing import Any

from wordgames.measure.hooks import is_learners

# A longer collection is a word list or the like. We keep it, but do not search inside it.
_SEARCHED_UP_TO = 200
_MOST_SEARCHED = 2_000  # collections: past these, it is data such as a trie


def codes_within(code: CodeType) -> Iterator[CodeType]:
    """A function's code, and the code of every function written inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_within(constant)


def outer_variables(function: FunctionType) -> Iterator[tuple[str, Any, Callable[[Any], None]]]:
    """Each global or enclosed variable that it uses: its name, its value, and how to set it."""
    names = function.__globals__
    for name in (name for code in codes_within(function.__code__) for name in code.co_names):
        if name in names and not name.startswith("__"):
            yield name, names[name], functools.partial(names.__setitem__, name)
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # the variable has no value yet
            yield name, cell.cell_contents, functools.partial(setattr, cell, "cell_contents")


class Memory:
    """A snapshot of the dictionaries, lists, sets and outer variables that a function can reach.

    `functools` caches cannot be copied, so `restore` empties them.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self.functions: list[FunctionType] = []  # the learner's, helpers included
        self.caches: list[Any] = []
        self._containers: list[tuple[Any, Any]] = []
        self._variables: list[tuple[Callable[[Any], None], Any]] = []
        seen: dict[int, Any] = {}
        waiting: list[Any] = [function]
        while waiting:
            thing = waiting.pop()
            if id(thing) not in seen:
                seen[id(thing)] = thing
                waiting.extend(self._visit(thing))

    def _visit(self, thing: Any) -> Iterator[Any]:
        """Take note of one object, and give the objects that it leads to."""
        if isinstance(thing, dict | list | set):
            self._containers.append((thing, dict(thing) if isinstance(thing, dict) else [*thing]))
        if isinstance(thing, dict | list | tuple):
            room = isinstance(thing, tuple) or len(self._containers) <= _MOST_SEARCHED
            if room and len(thing) <= _SEARCHED_UP_TO:
                yield from thing.values() if isinstance(thing, dict) else thing
        elif isinstance(thing, FunctionType):
            if is_learners(thing.__code__):
                self.functions.append(thing)
                yield from (thing.__defaults__, thing.__kwdefaults__, vars(thing))
                for _, value, assign in outer_variables(thing):
                    self._variables.append((assign, value))
                    yield value
        elif isinstance(thing, MethodType):
            yield from (thing.__func__, thing.__self__)
        elif isinstance(thing, functools.partial):
            yield from (thing.func, thing.args, thing.keywords)
        elif isinstance(thing, functools._lru_cache_wrapper):
            if self._is_learners(thing.__wrapped__):
                self.caches.append(thing)
                yield thing.__wrapped__
        elif isinstance(thing, type):
            if any(map(self._is_learners, vars(thing).values())):
                yield from (v for name, v in vars(thing).items() if not name.startswith("__"))
                yield vars(thing).get("__call__")
        elif any(map(self._is_learners, vars(type(thing)).values())):
            yield from (type(thing), getattr(thing, "__dict__", None))

    @staticmethod
    def _is_learners(thing: Any) -> bool:
        return inspect.isfunction(thing) and is_learners(thing.__code__)

    def changed(self) -> list[Any]:
        """The dictionaries, lists and sets that no longer hold what they held."""
        return [now for now, then in self._containers if not _same_contents(now, then)]

    def restore(self) -> None:
        for now, then in self._containers:
            if not _same_contents(now, then):
                now.clear()
                (now.extend if isinstance(now, list) else now.update)(then)
        for assign, value in self._variables:
            assign(value)
        for cache in self.caches:
            cache.cache_clear()

    def _memos(self) -> list[dict[Any, Any]]:
        """The dictionaries that may be memos. One keyed by letters or names is taken for data."""
        return [
            now
            for now, then in self._containers
            if isinstance(now, dict) and not all(str(key).isidentifier() for key in then)
        ]

    def holds_answers(self) -> bool:
        return bool(self._memos())

    def forget(self, keep: int) -> None:
        """Restore, then cut each memo down to its first `keep` entries."""
        self.restore()
        for memo in self._memos():
            for key in list(memo)[keep:]:
                del memo[key]


def _same_contents(now: Any, then: Any) -> bool:
    if len(now) != len(then) or not all(map(operator.is_, now, then)):
        return False
    return not isinstance(now, dict) or all(map(operator.is_, now.values(), then.values()))
