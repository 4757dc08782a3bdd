"""Write calls of `guards` into a tree. Its lines keep their numbers.

Each call and each turn of a loop takes a step. Each operation that can make something large goes
through a guard; only what is known to be small is left alone.
"""

import ast
import copy
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from wordgames.measure.probes import GUARDS, guard_call

# These give back a number, or something that is there already, and add at most one item.
_SMALL_FUNCTIONS = {"abs", "all", "any", "bool", "enumerate", "float", "isinstance", "len", "map"}
_SMALL_FUNCTIONS |= {"max", "min", "ord", "reversed", "super", "type", "zip"}
_SMALL_METHODS = {"add", "append", "count", "get", "index", "items", "keys", "pop", "remove"}
_SMALL_METHODS |= {"setdefault", "startswith", "values"}
_COPYING = {"dict", "frozenset", "list", "range", "set", "sorted", "tuple"}  # paid for afterwards
_PAID_FIRST = (ast.Mult, ast.Pow, ast.LShift)  # one of these can fill the memory by itself
_KEEP_NUMBERS_SMALL = (ast.Add, ast.Sub, ast.Div, ast.FloorDiv, ast.BitAnd, ast.RShift)
_LEAVES = {ast.Name, ast.Constant, ast.Load, ast.Store, str, type(None)}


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


class GuardWriter:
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
            place = 0 if ast.get_docstring(node, clean=False) is None else 1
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
        if isinstance(node.op, _PAID_FIRST):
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
    ast.FunctionDef: GuardWriter.function,
    ast.AsyncFunctionDef: GuardWriter.function,
    ast.Lambda: GuardWriter.lambda_,
    ast.For: GuardWriter.loop,
    ast.While: GuardWriter.loop,
    ast.comprehension: GuardWriter.comprehension,
    ast.ExceptHandler: GuardWriter.handler,
    ast.Call: GuardWriter.call,
    ast.BinOp: GuardWriter.operation,
    ast.AugAssign: GuardWriter.update,
    ast.Subscript: GuardWriter.subscript,
    ast.Assign: GuardWriter.assignment,
    ast.Starred: GuardWriter.starred,
    ast.List: GuardWriter.display,
    ast.Tuple: GuardWriter.display,
    ast.Dict: GuardWriter.dictionary,
    ast.JoinedStr: GuardWriter.f_string,
    ast.MatchValue: GuardWriter.untouched,
    ast.MatchMapping: GuardWriter.untouched,
    ast.AnnAssign: GuardWriter.annotated,
}
