"""The kinds of thing that can change, each with a way to tell that it has, and to undo it."""

import operator
from collections.abc import Iterable, MutableSequence
from contextlib import suppress
from typing import Any

_UNSET = object()


class Store:
    """Something that can change, and what it held. This one is a list, a set or their like."""

    def __init__(self, thing: Any) -> None:
        self.thing = thing
        self.held = self.read()

    def read(self) -> Any:
        return [*self.thing]

    def parts(self) -> Iterable[Any]:
        return self.held  # type: ignore[no-any-return]

    def has_changed(self) -> bool:
        return not _are_the_same(self.thing, self.held)

    def put_back(self) -> None:
        self.thing.clear()
        if isinstance(self.thing, dict | set):
            self.thing.update(self.held)
        else:
            self.thing.extend(self.held)


class Dictionary(Store):
    def read(self) -> Any:
        return dict(self.thing)

    def parts(self) -> Iterable[Any]:
        return self.held.values()  # type: ignore[no-any-return]

    def has_changed(self) -> bool:
        return super().has_changed() or not _are_the_same(self.thing.values(), self.held.values())


class NumberArray(Store):
    """Held as its bytes."""

    def read(self) -> Any:
        return self.thing.tobytes() if hasattr(self.thing, "tobytes") else bytes(self.thing)

    def parts(self) -> Iterable[Any]:
        return ()

    def has_changed(self) -> bool:
        return bool(self.read() != self.held)

    def put_back(self) -> None:
        if isinstance(self.thing, MutableSequence):
            del self.thing[:]
            getattr(self.thing, "frombytes", self.thing.extend)(self.held)
        else:
            flat = type(self.thing)(self.thing.size, self.thing.dtype, self.held)
            self.thing[...] = flat.reshape(self.thing.shape)


class RandomState(NumberArray):
    def read(self) -> Any:
        return self.thing.getstate()

    def put_back(self) -> None:
        self.thing.setstate(self.held)


class Variables(Store):
    """Some names in a namespace, a class, an object's slots or a closure's cell."""

    def __init__(self, thing: Any, names: Iterable[str] | None = None) -> None:
        self.names = None if names is None else list(dict.fromkeys(names))
        super().__init__(thing)

    def read(self) -> Any:
        thing = self.thing
        if self.names is None:
            return dict(vars(thing))
        if isinstance(thing, dict):
            return {name: thing[name] for name in self.names if name in thing}
        found = {}
        for name in self.names:
            with suppress(AttributeError, ValueError):  # it has no value yet
                found[name] = object.__getattribute__(thing, name)
        return found

    def parts(self) -> Iterable[Any]:
        return self.held.values()  # type: ignore[no-any-return]

    def has_changed(self) -> bool:
        now = self.read()
        return now.keys() != self.held.keys() or not _are_the_same(now.values(), self.held.values())

    def put_back(self) -> None:
        thing, now = self.thing, self.read()
        delete, assign = _plain_ways_to_change(thing)
        for name in now.keys() - self.held.keys():
            delete(thing, name)
        for name, value in self.held.items():
            if now.get(name, _UNSET) is not value:
                assign(thing, name, value)


def _plain_ways_to_change(thing: Any) -> tuple[Any, Any]:
    """Python's own, since a learner's class may define others."""
    if isinstance(thing, dict):
        return dict.__delitem__, dict.__setitem__
    if isinstance(thing, type):
        return type.__delattr__, type.__setattr__
    return object.__delattr__, object.__setattr__


def _are_the_same(now: Any, then: Any) -> bool:
    return len(now) == len(then) and all(map(operator.is_, now, then))
