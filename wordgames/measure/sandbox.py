"""Keep an edited copy of a learner's code from touching anything outside itself.

There is one boundary, with two sides. Python announces each dealing with the outside world as an
audit event, and a run in the sandbox is refused any that is not known to be harmless. Python does
not announce the use of what is open already, so the copy is given only what can be copied.
"""

import builtins
import copy
import functools
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import (
    BuiltinFunctionType,
    CellType,
    FunctionType,
    MappingProxyType,
    MethodType,
    ModuleType,
)
from typing import Any

from wordgames.measure.copies import Copier
from wordgames.measure.memory import Memory, is_cache, names_used_by
from wordgames.measure.meter import IDLE, METER, metered
from wordgames.measure.source import is_learners_class, is_learners_function

_ENTERED = ContextVar("in the sandbox", default=False)
# The events of working things out, and of finding and loading a module.
_HARMLESS = {"array.__new__", "builtins.id", "code.__new__", "compile", "exec", "function.__new__"}
_HARMLESS |= {"marshal.load", "marshal.loads", "marshal.dumps", "os.listdir", "pickle.find_class"}
_HARMLESS |= {"object.__getattr__", "object.__setattr__", "object.__delattr__"}
_HARMLESS |= {"sys._getframe", "sys._getframemodulename", "sys.settrace", "sys.setprofile"}
_HARMLESS |= {"gc.get_referents"}  # by which `fallback` weighs what code with no source has made
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_THE_SYSTEM = (os.name, "signal", "_signal", "_thread")  # not all of whose functions are announced


def is_entered() -> bool:
    return _ENTERED.get()


@contextmanager
def entered() -> Iterator[None]:
    """Every run that begins in this block is in the sandbox."""
    _listen()
    token, limit = _ENTERED.set(True), sys.getrecursionlimit()
    try:
        yield
    finally:
        _ENTERED.reset(token)
        sys.setrecursionlimit(limit)


@functools.cache
def _listen() -> None:
    """Once only, since a hook cannot be taken away."""
    sys.addaudithook(_refuse)


def _refuse(event: str, details: tuple[Any, ...]) -> None:
    if event in _HARMLESS or not (meter := METER.get()).sandboxed or not meter.running:
        return
    if event == "import":
        # An installed library that was refused something half way in could never be loaded again.
        if details[0].partition(".")[0] in (*sys.stdlib_module_names, "wordgames"):
            return
        raise ImportError(f"An edited copy may not load {details[0]}.")
    if event == "open" and _only_reads(details[0], details[2]):
        return
    meter.outcome.refused = True
    raise PermissionError(f"An edited copy may not do this: {event}.")


def _only_reads(file: Any, flags: int) -> bool:
    """To read from a pipe or a device would take something from it."""
    if isinstance(file, int) or flags & _WRITING:
        return False
    return os.path.isfile(file) or not os.path.exists(file)


class Inert:
    """Stands in for what cannot be copied, such as an open file. It does nothing."""

    def __getattr__(self, name: str) -> "Inert":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: Any, **options: Any) -> "Inert":
        return self

    def __enter__(self) -> "Inert":
        return self

    def __exit__(self, *problem: object) -> None:
        pass


class Isolator(Copier):
    """Makes copies that share nothing with the learner but libraries' functions, and classes."""

    def __init__(self) -> None:
        super().__init__()
        self._namespaces: dict[int, dict[str, Any]] = {}
        self._in_a_library = False
        own = {
            n: v for n, v in vars(builtins).items() if getattr(v, "__module__", "") == "builtins"
        }
        self.builtins = dict.fromkeys(vars(builtins), Inert()) | own | _BUILTINS
        self.builtins["__import__"] = self._import

    def namespace(self) -> dict[str, Any]:
        return {"__builtins__": self.builtins, "__name__": "__main__"}

    def too_deep(self, value: Any) -> Any:
        return self._inert(value)

    def other(self, value: Any) -> Any:
        if isinstance(value, ModuleType):
            return self._module(value)
        if isinstance(value, MappingProxyType):  # which `copy` and `pickle` have no recipe for
            return self.keep(value, MappingProxyType(self.copy(dict(value))))
        if isinstance(value, type):
            holds_resources = is_learners_class(value) and Memory(value).resources
            return self._inert(value) if holds_resources else self.keep(value, value)
        if isinstance(value, FunctionType | BuiltinFunctionType | MethodType) or is_cache(value):
            return self._function(value)
        if hasattr(type(value), "__del__"):  # its copy would tidy away what is the original's
            return self._inert(value)
        was_in_a_library = self._in_a_library
        self._in_a_library = not is_learners_class(type(value))
        try:
            recipe = value.__reduce_ex__(4)
            return value if isinstance(recipe, str) else self._rebuilt(value, *recipe)
        except Exception:
            self._in_a_library = was_in_a_library
            return self._inert(value)
        finally:
            self._in_a_library = was_in_a_library

    def _inert(self, value: Any) -> Any:
        if self._in_a_library:  # whose object is of no use with a part missing
            raise TypeError("It cannot be copied whole.")
        return self.keep(value, Inert())

    def _rebuilt(self, value: Any, make: Any, given: Any, state: Any = None, *items: Any) -> Any:
        """By the recipe that `copy` and `pickle` follow, but with each part copied here."""
        new = self.keep(value, make(*self.copy(given)))
        if new is not value:  # a logger or a member of an Enum is its own copy
            parts = [None if one is None else iter(self.parts(one)) for one in items[:2]]
            vars(copy)["_reconstruct"](value, None, lambda: new, (), self.copy(state), *parts)
        return new

    def _function(self, function: Any) -> Any:
        if getattr(function, "__module__", "") in _THE_SYSTEM:
            return Inert()
        owner = getattr(function, "__self__", None)
        if owner is not None and not isinstance(owner, ModuleType | type):
            return getattr(self.copy(owner), function.__name__, Inert())
        if is_cache(function) and Memory(function).caches:
            cached = functools.lru_cache(**function.cache_parameters())
            inner = self.copy(function.__wrapped__)
            return self.made.setdefault(id(function), (function, cached(inner)))[1]
        return self._clone(function) if is_learners_function(function) else function

    def _clone(self, function: FunctionType) -> FunctionType:
        home, cells = function.__globals__, function.__closure__ or ()
        names = self._namespaces.setdefault(id(home), self.namespace())
        closure = tuple(self.made.setdefault(id(cell), (cell, CellType()))[1] for cell in cells)
        clone = FunctionType(function.__code__, names, function.__name__, None, closure)
        self.keep(function, clone)
        for part in ("__defaults__", "__kwdefaults__", "__dict__", "__qualname__"):
            setattr(clone, part, self.copy(getattr(function, part)))
        for old, new in zip(cells, closure, strict=True):
            if old != CellType():  # which has no value yet
                new.cell_contents = self.copy(old.cell_contents)
        names |= {name: self.copy(home[name]) for name in names_used_by(function) if name in home}
        return clone

    def _module(self, module: ModuleType) -> ModuleType:
        """Each of its names is copied when it is first asked for."""
        stand_in = ModuleType(module.__name__)

        def attribute(name: str) -> Any:
            value = getattr(module, name)
            setattr(stand_in, name, new := metered(IDLE, self.copy, [value]))
            return new

        vars(stand_in)["__getattr__"] = attribute
        return self.keep(module, stand_in)  # type: ignore[no-any-return]

    def _import(self, *request: Any) -> Any:
        return self.copy(builtins.__import__(*request))


def _open(file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
    """An answer that keeps a log can still be mended: what it writes goes nowhere."""
    if set(mode) & set("wax"):
        return io.BytesIO() if "b" in mode else io.StringIO()
    return open(file, mode, *more, **options)


_BUILTINS = {
    "open": _open,
    "input": lambda *prompt: METER.get().stop("input"),
    "exit": sys.exit,
    "quit": sys.exit,
    "Ellipsis": ...,
    "NotImplemented": NotImplemented,
}
