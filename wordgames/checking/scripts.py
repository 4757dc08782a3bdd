"""The input to a class, or to a function that returns one: lines that make objects and use them."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from wordgames.checking.compare import Args, Compound
from wordgames.checking.recipes import Builder

MAKE = ""  # the action of calling the class itself
_SIGNS = "add + sub - mul * truediv / floordiv // mod % pow ** matmul @ and & or | xor ^"
_SIGNS += " eq == ne != lt < le <= gt > ge >="
OPERATORS = dict(zip(_SIGNS.split()[::2], _SIGNS.split()[1::2], strict=True))
# Each special method: how its use is written, and the function that does the same.
SPECIAL: dict[str, tuple[str, Callable[..., Any]]] = {
    **{f"__{n}__": (f"{{}} {s} {{}}", getattr(operator, f"__{n}__")) for n, s in OPERATORS.items()},
    **{
        f"__{use.__name__}__": (f"{use.__name__}({{}})", use)
        for use in (len, bool, str, repr, iter, next, reversed, abs, int, float)
    },
    "__neg__": ("-{}", operator.neg),
    "__rmul__": ("{1} * {0}", lambda thing, times: times * thing),
    "__contains__": ("{1} in {0}", operator.contains),
    "__getitem__": ("{}[{}]", operator.getitem),
    "__setitem__": ("{}[{}] = {}", operator.setitem),
    "__delitem__": ("del {}[{}]", operator.delitem),
}


@dataclass(frozen=True, repr=False)
class Variable:
    """One of the script's own objects, as an argument."""

    name: str

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Use(Compound):
    target: str  # the variable that is used; or the class's name, where one is made
    action: str  # MAKE, a method's name, ".attribute" or ".attribute="
    args: Args = ()
    sets: str = ""  # the variable that takes the result
    only_reads: bool = False  # so that later lines would do the same without it

    @property
    def inside(self) -> Args:
        return self.args

    def around(self, inside: Args) -> "Use":
        return replace(self, args=inside)

    def __str__(self) -> str:
        given = list(map(repr, self.args))
        if self.action in SPECIAL:
            text = SPECIAL[self.action][0].format(self.target, *given)
        elif self.action.startswith("."):
            text = " = ".join([self.target + self.action.rstrip("="), *given])
        elif self.action in (MAKE, "__call__"):
            text = f"{self.target}({', '.join(given)})"
        else:
            text = f"{self.target}.{self.action}({', '.join(given)})"
        return f"{self.sets} = {text}" if self.sets else text

    def run(self, answer: Any, variables: dict[str, Any]) -> Any:
        args = [
            variables[arg.name] if type(arg) is Variable else Builder(answer).copy(arg)
            for arg in self.args
        ]
        result = answer(*args) if self.action == MAKE else self._use(variables[self.target], args)
        if self.sets:
            variables[self.sets] = result
        return result

    def _use(self, thing: Any, args: list[Any]) -> Any:
        if self.action in SPECIAL:
            return SPECIAL[self.action][1](thing, *args)
        if self.action == "__call__":
            return thing(*args)
        if self.action.endswith("="):
            return setattr(thing, self.action.strip(".="), *args)
        if self.action.startswith("."):
            return getattr(thing, self.action[1:])
        return getattr(thing, self.action)(*args)


@dataclass(frozen=True, repr=False)
class Script(Compound):
    """
    >>> Script((Use("Stack", MAKE, sets="a"), Use("a", "push", (3,)), Use("a", "__len__")))
    a = Stack(); a.push(3); len(a)
    """

    lines: tuple[Use, ...]

    @property
    def inside(self) -> list[Use]:
        return list(self.lines)

    def around(self, inside: list[Use]) -> "Script":
        return Script(tuple(inside))

    def __iter__(self) -> Iterator[Use]:
        return iter(self.lines)

    def __repr__(self) -> str:
        return "; ".join(map(str, self))

    @property
    def is_whole(self) -> bool:
        """Whether each variable is set before it is used, as may not be so after a cut."""
        known: set[str] = set()
        for line in self:
            used = {arg.name for arg in line.args if type(arg) is Variable}
            if not used <= known or (line.action != MAKE and line.target not in known):
                return False
            known.add(line.sets)
        return bool(self.lines)


def script_in(args: Args) -> Script | None:
    return args[0] if args and type(args[0]) is Script else None
