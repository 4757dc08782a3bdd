"""Inputs that are functions or objects, in a form that can be shown, stored and made afresh."""

import copy
import functools
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from wordgames.checking.compare import Args, Compound
from wordgames.checking.plain_values import Plain
from wordgames.measure.kit_answers import KIT
from wordgames.measure.reach import functions_reached
from wordgames.measure.source import is_learners_class

Setup = tuple[tuple[str, str], ...]  # each name that some code uses, and the statement that sets it


@dataclass(frozen=True, repr=False)
class Written:
    """A function, as the code for it.

    >>> double = Written("lambda n: 2 * n")
    >>> double, double(4)
    (lambda n: 2 * n, 8)
    """

    text: str
    setup: Setup = field(default=(), compare=False)

    def __call__(self, *args: Any, **options: Any) -> Any:
        return _evaluated(self.text, self.setup)(*args, **options)

    def __repr__(self) -> str:
        return self.text

    def holds_one_of(self, names: Collection[str]) -> bool:
        """Whether the code of a function with one of these names goes with it."""
        return any(name in names for name, _ in self.setup)


@functools.lru_cache(maxsize=512)
def _evaluated(text: str, setup: Setup) -> Any:
    file, names = f"{KIT}<an input>", dict[str, Any]()  # no line of it is the learner's to mend
    for _, statement in setup:
        exec(compile(statement, file, "exec"), names)
    return eval(compile(text, file, "eval"), names)


@dataclass(frozen=True, repr=False)
class New(Compound):
    """An object, as the call that makes it. An answer gets one of its own class of that name."""

    name: str
    parameters: tuple[str, ...]
    args: Args
    module: str = ""  # that has the class, if it is one that students can import
    kind: type | None = field(default=None, compare=False)  # which stays in this process

    @property
    def inside(self) -> Args:
        return self.args

    def around(self, inside: Args) -> "New":
        return replace(self, args=inside)

    def __repr__(self) -> str:
        return f"{self.name}({', '.join(map(repr, self.args))})"

    def __reduce__(self) -> Any:
        return New, (self.name, self.parameters, self.args, self.module)

    def maker(self, names: dict[str, Any]) -> Callable[..., Any]:
        """An answer that only reads the object need never have named its class."""
        if isinstance(kind := names.get(self.name, self.kind), type):
            return kind
        with suppress(ImportError, AttributeError, ValueError):
            return getattr(import_module(self.module), self.name)  # type: ignore[no-any-return]
        return lambda *args: SimpleNamespace(**dict(zip(self.parameters, args, strict=False)))


class Builder(Plain):
    """Copies arguments for one answer, and makes the objects among them."""

    def __init__(self, answer: Any) -> None:
        super().__init__()
        self._answer = answer
        self.met_objects = False

    def other(self, value: Any) -> Any:
        if type(value) is New:
            self.met_objects = True
            return value.maker(names_seen_by(self._answer))(*self.parts(value.args))
        if is_learners_class(type(value)) and not isinstance(value, list | dict | set):
            self.met_objects = True
            with suppress(TypeError, RecursionError):  # it cannot be copied, so is shared
                return self.keep(value, copy.deepcopy(value))
        return super().other(value)

    def again(self, value: Any) -> Any:
        is_object = is_learners_class(type(value))
        return self.made[id(value)][1] if is_object else super().again(value)


def names_seen_by(answer: Any) -> dict[str, Any]:
    names = getattr(answer, "__globals__", None)
    if names is None:
        functions = functions_reached(answer)
        names = functions[0].__globals__ if functions else {}
    return names


def recipes_in(value: Any) -> list[Written | New]:
    if isinstance(value, Compound):
        return [value, *recipes_in(value.args)] if type(value) is New else recipes_in(value.inside)
    if isinstance(value, dict):
        return recipes_in(list(value.items()))
    if isinstance(value, list | tuple | set):
        return [recipe for item in value for recipe in recipes_in(item)]
    return [value] if isinstance(value, Written) else []
