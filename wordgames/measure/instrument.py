"""Compile a learner's source again, with calls of `guards` written into it.

Each call and each turn of a loop takes a step. Each operation that can make something large goes
through a guard; only what is known to be small is left alone. The lines keep their numbers.
"""

import ast
import copy
import warnings
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any

from wordgames.measure import guards, source
from wordgames.measure.probes import GUARDS, Probe, guard_call, with_probes
from wordgames.measure.source import codes_within, compiled

# These give back a number, or something that is there already, and add at most one item.
_SMALL_FUNCTIONS = {"abs", "all", "any", "bool", "enumerate", "float", "isinstance", "len", "map"}
_SMALL_FUNCTIONS |= {"max", "min", "ord", "reversed", "super", "type", "zip"}
_SMALL_METHODS = {"add", "append", "count", "get", "index", "items", "keys", "pop", "remove"}
_SMALL_METHODS |= {"setdefault", "startswith", "values"}
_COPYING = {"dict", "frozenset", "list", "range", "set", "sorted", "tuple"}  # paid for afterwards
_FORESEEN = (ast.Mult, ast.Pow, ast.LShift)  # one of these can fill the memory by itself
_KEEP_NUMBERS_SMALL = (ast.Add, ast.Sub, ast.Div, ast.FloorDiv, ast.BitAnd, ast.RShift)
_LEAVES = {ast.Name, ast.Constant, ast.Load, ast.Store, str, type(None)}


@dataclass(frozen=True, eq=False)
class _Origin:
    """The last constant of all guarded code."""

    code: CodeType | None


def is_guarded(code: CodeType) -> bool:
    return bool(code.co_consts) and type(code.co_consts[-1]) is _Origin


def as_written(code: CodeType) -> CodeType:
    """The code that this was made from, or itself."""
    return (code.co_consts[-1].code if is_guarded(code) else None) or code


def guarded(function: FunctionType, probes: frozenset[str] = frozenset()) -> CodeType | None:
    """Its code with guards, and with probes of these kinds. None if its source cannot be found."""
    code = as_written(function.__code__)
    if is_guarded(code):  # it was born so, from `guarded_text`
        return code
    return _guarded(
        code, code.co_filename, tuple(source.lines_of(code, function.__globals__)), probes
    )


def probes_in(function: FunctionType, kinds: frozenset[str]) -> list[Probe]:
    code = guarded(function, kinds)
    constants = (value for inner in codes_within(code) for value in inner.co_consts) if code else ()
    return [value for value in constants if type(value) is Probe]


@lru_cache(maxsize=256)
def _guarded(
    code: CodeType, filename: str, lines: tuple[str, ...], kinds: frozenset[str]
) -> CodeType | None:
    statement = source.statement_around(code.co_firstlineno, list(lines))
    if statement is None:
        return None
    flags = code.co_flags & source.LAZY_ANNOTATIONS
    try:
        with warnings.catch_warnings(action="ignore"):
            body = ast.parse(statement.text).body
            # A notebook compiles a statement at a time, and a module all of them together.
            for imports in ((), statement.imports):
                ours = [one for one in imports if getattr(one, "module", "") != "__future__"]
                twins = _namesakes(compiled([*ours, *body], filename, flags), code)
                if code in twins:
                    break
            else:
                return None  # the text has changed since it was run
            module, probes = _instrumented(statement.text, filename, kinds, flags)
    except source.UNREADABLE:
        return None
    made = _namesakes(module, code)
    return _bound(made[twins.index(code)], probes, code) if len(made) == len(twins) else None


def guarded_text(
    text: str, filename: str, probes: frozenset[str] = frozenset(), own: Collection[str] = ()
) -> CodeType:
    """Statements to `exec`, whose functions are guarded for good, as are those named in `own`."""
    return _bound(*_instrumented(text, filename, probes, own=own))


def guarded_statement(statement: ast.stmt, filename: str, flags: int = 0) -> CodeType:
    """A statement to `exec`. The functions that it defines are left as they were written."""
    body = _Guards((), into_functions=False).block([statement])
    return _bound(compiled(body, filename, flags), [], deep=False)


def _instrumented(
    text: str, filename: str, kinds: frozenset[str], flags: int = 0, own: Collection[str] = ()
) -> tuple[CodeType, list[Probe]]:
    tree, probes = with_probes(text, kinds) if kinds else (ast.parse(text), [])
    return compiled(_Guards(own).block(tree.body), filename, flags), probes


def _namesakes(module: CodeType, code: CodeType) -> list[CodeType]:
    return [one for one in codes_within(module) if _place(one) == _place(code)]


def _place(code: CodeType) -> tuple[str, int]:
    return code.co_qualname, code.co_firstlineno


def _bound(
    code: CodeType, probes: list[Probe], original: CodeType | None = None, *, deep: bool = True
) -> CodeType:
    """The compiler takes only plain constants, so the real ones are put in afterwards."""
    originals = [one for one in original.co_consts if type(one) is CodeType] if original else []

    def constants() -> Iterator[Any]:
        for value in code.co_consts:
            if type(value) is CodeType and (deep or _mentions_guards(value)):
                twin = next((one for one in originals if _place(one) == _place(value)), None)
                if twin:
                    originals.remove(twin)
                yield _bound(value, probes, twin, deep=deep)
            elif type(value) is str and value.startswith(GUARDS):
                yield guards if value == GUARDS else probes[int(value.removeprefix(GUARDS))]
            else:
                yield value

    return code.replace(co_consts=(*constants(), _Origin(original)))


def _mentions_guards(code: CodeType) -> bool:
    return any(GUARDS in one.co_consts for one in codes_within(code))


@lru_cache(maxsize=1024)
def _step(kind: str, line: int) -> ast.expr:
    """`next(meter().turns, False) or meter().more_turns()`, which is true unless it raises."""
    tree = ast.parse(f"g.next(g.meter().{kind}, False) or g.meter().more_{kind}()", mode="eval")
    for node in ast.walk(tree):
        if isinstance(getattr(node, "value", None), ast.Name):
            vars(node)["value"] = ast.copy_location(ast.Constant(GUARDS), vars(node)["value"])
    return ast.increment_lineno(tree.body, line - 1)


def _statement(value: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Expr(value), value)


def _is_number(node: ast.expr) -> bool:
    return type(node) is ast.Constant and type(node.value) in (int, float)


class _Guards:
    """Leaner than a NodeTransformer, since the tutor sends thousands of versions through it."""

    def __init__(self, own: Collection[str], into_functions: bool = True) -> None:
        self.into_functions = into_functions
        self.unguarded = {*_SMALL_FUNCTIONS, *own}  # the names whose calls need no guard

    def block(self, body: list[Any]) -> list[Any]:
        visited = []
        for node in body:
            new = node if type(node) in _LEAVES else self.visit(node)
            if type(new) is list:
                visited += new
            else:
                visited.append(new)
        return visited

    def visit(self, node: ast.AST) -> Any:
        method = _METHODS.get(type(node))
        return method(self, node) if method else self.parts(node)

    def parts(self, node: Any) -> Any:
        for name in node._fields:
            part = getattr(node, name, None)
            if type(part) is list:
                setattr(node, name, self.block(part))
            elif type(part) not in _LEAVES and isinstance(part, ast.AST):
                setattr(node, name, self.visit(part))
        return node

    def function(self, node: ast.FunctionDef) -> ast.stmt:
        if self.into_functions:
            self.unguarded.add(node.name)
            node.body = self.block(node.body)
            place = int(ast.get_docstring(node, clean=False) is not None)
            node.body.insert(place, _statement(_step("calls", node.lineno)))
        return node

    def lambda_(self, node: ast.Lambda) -> ast.expr:
        if self.into_functions:
            both = ast.BoolOp(ast.And(), [_step("calls", node.lineno), self.visit(node.body)])
            node.body = ast.copy_location(both, node.body)
        return node

    def loop(self, node: ast.For | ast.While) -> ast.stmt:
        self.over(node).body.insert(0, _statement(_step("turns", node.lineno)))
        return node

    def comprehension(self, node: ast.comprehension) -> ast.comprehension:
        self.over(node).ifs.insert(0, _step("turns", node.iter.lineno))
        return node

    def over(self, node: Any) -> Any:
        """A range that a loop goes through is paid for a step at a time."""
        items = getattr(node, "iter", None)
        self.parts(node)
        if type(items) is ast.Call and getattr(items.func, "id", "") == "range":
            node.iter = items
        return node

    def handler(self, node: ast.ExceptHandler) -> ast.ExceptHandler:
        self.parts(node).body.insert(0, _statement(guard_call("caught", node)))
        return node

    def call(self, node: ast.Call) -> ast.expr:
        callee = self.parts(node).func
        if type(callee) is ast.Name:
            if callee.id in self.unguarded or (callee.id == "sum" and len(node.args) == 1):
                return node
            if callee.id in _COPYING:
                return guard_call("made", node, node)
        elif type(callee) is ast.Attribute:
            is_probe = getattr(callee.value, "value", None) == GUARDS
            if is_probe or callee.attr in _SMALL_METHODS:
                return node
        node.func = guard_call("callee", callee, callee)
        return guard_call("made", node, node)

    def operation(self, node: ast.BinOp) -> ast.expr:
        self.parts(node)
        if isinstance(node.op, _FORESEEN):
            return guard_call(type(node.op).__name__.lower(), node, node.left, node.right)
        if _is_number(node.right) or _is_number(node.left):
            return node
        return guard_call("made", node, node)

    def update(self, node: ast.AugAssign) -> ast.stmt | list[ast.stmt]:
        """`row[n] += x` becomes `row[n] = updated('Add', row[n], x)`, with `n` found once."""
        self.parts(node)
        if _is_number(node.value) and isinstance(node.op, _KEEP_NUMBERS_SMALL):
            return node
        before: list[ast.stmt] = []

        def once(part: ast.expr) -> ast.expr:
            if type(part) in _LEAVES:
                return part
            name = f".{len(before)}"  # which no variable of the learner's can be called
            store = ast.copy_location(ast.Name(name, ast.Store()), node)
            before.append(ast.copy_location(ast.Assign([store], part), node))
            return ast.copy_location(ast.Name(name, ast.Load()), node)

        target = node.target
        if not isinstance(target, ast.Name):
            target.value = once(target.value)
        if isinstance(target, ast.Subscript):
            target.slice = once(target.slice)
        old = copy.copy(target)
        old.ctx = ast.Load()
        sign = ast.copy_location(ast.Constant(type(node.op).__name__), node)
        new = guard_call("updated", node, sign, old, node.value)
        return [*before, ast.copy_location(ast.Assign([target], new), node)]

    def subscript(self, node: ast.Subscript) -> ast.expr:
        is_slice = type(node.slice) is ast.Slice and type(node.ctx) is ast.Load
        return guard_call("made", node, self.parts(node)) if is_slice else self.parts(node)

    def assignment(self, node: ast.Assign) -> ast.stmt:
        """`items[:0] = items` doubles a list, and makes no new one."""
        self.parts(node)
        if type(getattr(node.targets[0], "slice", None)) is ast.Slice:
            node.value = guard_call("made", node, node.value)
        return node

    def starred(self, node: ast.Starred) -> ast.expr:
        if type(self.parts(node).ctx) is ast.Load:
            node.value = guard_call("made", node, node.value)
        return node

    def display(self, node: ast.List | ast.Tuple) -> ast.expr:
        holds_a_variable = any(type(part) is not ast.Constant for part in self.parts(node).elts)
        is_slices = any(type(part) is ast.Slice for part in node.elts)
        if type(node.ctx) is ast.Load and holds_a_variable and not is_slices:
            return guard_call("nested", node, node)
        return node

    def dictionary(self, node: ast.Dict) -> ast.expr:
        return guard_call("made", node, self.parts(node)) if None in node.keys else self.parts(node)

    def f_string(self, node: ast.JoinedStr) -> ast.expr:
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                part.value = guard_call("written", part.value, self.visit(part.value))
        return guard_call("made", node, node)

    def untouched(self, node: ast.AST) -> ast.AST:
        return node

    def annotated(self, node: ast.AnnAssign) -> ast.stmt:
        node.value = node.value and self.visit(node.value)
        return node


_METHODS: dict[type, Any] = {
    ast.FunctionDef: _Guards.function,
    ast.AsyncFunctionDef: _Guards.function,
    ast.Lambda: _Guards.lambda_,
    ast.For: _Guards.loop,
    ast.While: _Guards.loop,
    ast.comprehension: _Guards.comprehension,
    ast.ExceptHandler: _Guards.handler,
    ast.Call: _Guards.call,
    ast.BinOp: _Guards.operation,
    ast.AugAssign: _Guards.update,
    ast.Subscript: _Guards.subscript,
    ast.Assign: _Guards.assignment,
    ast.Starred: _Guards.starred,
    ast.List: _Guards.display,
    ast.Tuple: _Guards.display,
    ast.Dict: _Guards.dictionary,
    ast.JoinedStr: _Guards.f_string,
    ast.MatchValue: _Guards.untouched,
    ast.MatchMapping: _Guards.untouched,
    ast.AnnAssign: _Guards.annotated,
}
