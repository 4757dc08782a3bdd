"""Run edited code on copies, so that the learner's names, memos and files stay as they are."""

import ast
import builtins
import itertools
import sys
from collections.abc import Callable, Iterator, Sequence
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from wordgames.checking.tutor.source import Program
from wordgames.measure.hooks import author_of
from wordgames.measure.snapshots import copied

FILE = "<an edited copy>"
MOST_ITEMS_MADE, LONGEST_TEXT_MADE = 50_000, 3_000
# Libraries that only work things out. Whatever comes from another is replaced by an `_Inert`.
HARMLESS = """array bisect builtins collections copy dataclasses decimal enum fractions functools
    heapq itertools math numbers numpy operator queue random re statistics string sys typing
    wordgames""".split()  # noqa: SIM905


class _Inert:
    """Stands in for a file, a logger or a module such as `os`, and does nothing."""

    def __getattr__(self, name: str) -> "_Inert":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: Any, **options: Any) -> "_Inert":
        return self

    def __enter__(self) -> "_Inert":
        return self

    def __exit__(self, *problem: object) -> None:
        pass


def _bounded(make: Callable[..., Iterator[Any]]) -> Callable[..., Iterator[Any]]:
    """`list(permutations(words))` is one step, which no budget could stop."""

    def some(*args: Any, **options: Any) -> Iterator[Any]:
        items = make(*args, **options)
        yield from itertools.islice(items, MOST_ITEMS_MADE)
        for _ in items:
            raise MemoryError

    return some


_ENDLESS = "combinations combinations_with_replacement count cycle permutations product repeat"
_BOUNDED = {name: _bounded(getattr(itertools, name)) for name in _ENDLESS.split()}


def _not_too_long(value: Any) -> Any:
    if isinstance(value, str) and len(value) > LONGEST_TEXT_MADE:
        raise MemoryError
    return value


class _GuardText(ast.NodeTransformer):
    """`text.replace(letter, text)` squares a length, and fills the memory within five steps."""

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        if getattr(node.func, "attr", "") not in ("join", "replace"):
            return node
        guard = ast.copy_location(ast.Name(_not_too_long.__name__, ast.Load()), node)
        return ast.copy_location(ast.Call(guard, [node], []), node)


def _compile(text: str) -> CodeType:
    makes_text = ".join(" in text or ".replace(" in text
    source = _GuardText().visit(ast.parse(text)) if makes_text else text
    return compile(source, FILE, "exec", dont_inherit=True)


def _copy(value: Any) -> Any:
    if value is itertools:
        return SimpleNamespace(**vars(itertools) | _BOUNDED)
    if isinstance(value, type) and value.__module__ == "itertools":
        return _BOUNDED.get(value.__name__, value)
    if isinstance(value, ModuleType):
        library = value.__name__
    else:
        library = getattr(value, "__module__", None) or type(value).__module__
    file = getattr(sys.modules.get(library), "__file__", None)
    is_learners_module = file is not None and author_of(file) == "learner"
    harmless = library.partition(".")[0].lstrip("_") in HARMLESS or is_learners_module
    return copied(value) if harmless else _Inert()


def _open(file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
    return _Inert() if set(mode) & set("wax+") else open(file, mode, *more, **options)


def _import(*request: Any) -> Any:
    return _copy(builtins.__import__(*request))


def _leave(*_: object) -> None:
    raise SystemExit


class Copy:
    """A namespace of its own, in which versions of one program are run."""

    def __init__(self, program: Program) -> None:
        self.program = program
        stand_ins = dict.fromkeys(["input", "exit", "quit"], _leave) | {"open": _open}
        self._builtins = vars(builtins) | stand_ins | {"__import__": _import, "display": _Inert()}
        self._builtins[_not_too_long.__name__] = _not_too_long
        self._builtins["print"] = "".format  # takes any arguments, and is quicker than a sink
        self._given = {name: _copy(value) for name, value in program.given.items()}
        self._changeable = [
            name for name, value in self._given.items() if copied(value) is not value
        ]
        self._compiled: dict[str, CodeType] = {}

    def compiled(self, texts: Sequence[str]) -> list[CodeType]:
        """Raises SyntaxError if an edit has made nonsense."""
        for text in texts:
            if text not in self._compiled:
                self._compiled[text] = _compile(text)
        return [self._compiled[text] for text in texts]

    def names(self) -> dict[str, Any]:
        """The imports and data, as the learner has them now."""
        fresh = {name: _quick_copy(self._given[name]) for name in self._changeable}
        return self._given | fresh | {"__builtins__": self._builtins, "__name__": "copy"}

    def define(self, codes: Sequence[CodeType], names: dict[str, Any]) -> Any:
        for code in codes:
            exec(code, names)
        return names[self.program.name]


def _quick_copy(value: Any) -> Any:
    """What lies inside a long list is shared among the versions, though not with the learner."""
    if hasattr(value, "copy") and len(value) > 10:
        return value.copy()
    return value if isinstance(value, tuple) and len(value) > 10 else copied(value)
