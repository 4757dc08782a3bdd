"""Write probes into a learner's source, so that a run reports its calls, lines or values.

Python's own events differ from version to version, and cannot tell one pass of a comprehension
from the next. So `total += n` is followed by `report(probe)`, and a test is wrapped in one.
"""

import ast
from dataclasses import dataclass
from types import FrameType
from typing import Any, NamedTuple, Protocol

GUARDS = "\0guards"  # stands for that module in a tree; with a number after it, for a probe

CALLS = frozenset({"enter", "return", "end", "raise"})  # "end" is reached with no `return`
PASSES = frozenset({"while", "for", "done", "item", "filter"})
LINES = PASSES | {"enter", "return", "ran", "if", "break", "continue"}
VALUES = frozenset({"value"})  # of every expression
BRANCHES = frozenset({"condition", "handler"})  # each value that steers it, and each `except`

_Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp


class Source(NamedTuple):
    """The function that a probe is in."""

    name: str
    lines: dict[int, str]  # by number, without the docstring
    outer: tuple[str, ...]  # the names that it declares global or nonlocal
    node: ast.AST | None = None


NO_SOURCE = Source("", {}, ())


@dataclass(frozen=True, eq=False, slots=True)
class Probe:
    kind: str
    line: int
    source: Source = NO_SOURCE
    node: ast.AST | None = None  # as it was written
    place: int = 0  # of that node, in `ast.walk`
    depth: int = 0  # how many of the function's loops are around it
    names: tuple[str, ...] = ()  # a loop's own variables

    @property
    def loop(self) -> tuple[int, int] | None:
        """Where the loop that it speaks for begins."""
        return (self.line, vars(self.node)["col_offset"]) if self.kind in PASSES else None


class Watcher(Protocol):
    @property
    def kinds(self) -> frozenset[str]:
        """Of the probes that it wants to hear from."""

    def report(self, probe: Probe, frame: FrameType, value: Any, *variables: Any) -> None: ...


def with_probes(text: str, kinds: frozenset[str]) -> tuple[ast.Module, list[Probe]]:
    writer = _ProbeWriter(text, kinds)
    return ast.fix_missing_locations(writer.visit(writer.tree)), writer.probes


def guard_call(name: str, at: Any, *args: ast.expr) -> ast.Call:
    place = {"lineno": at.lineno, "col_offset": at.col_offset}
    place |= {"end_lineno": at.end_lineno, "end_col_offset": at.end_col_offset}
    guard = ast.Attribute(ast.Constant(GUARDS, **place), name, ast.Load(), **place)
    return ast.Call(guard, list(args), [], **place)


def _stored_in(*targets: ast.expr) -> tuple[str, ...]:
    names = (node for target in targets for node in ast.walk(target) if isinstance(node, ast.Name))
    return tuple(dict.fromkeys(name.id for name in names if isinstance(name.ctx, ast.Store)))


def _is_a_value(node: ast.AST) -> bool:
    is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    return isinstance(node, ast.expr) and is_read and not isinstance(node, ast.Slice | ast.Starred)


def _conditions_in(tree: ast.AST) -> set[ast.AST]:
    """What is asked in a test or a comparison, with `and`, `or` and `not` taken apart."""
    asked: list[ast.AST] = []
    for node in ast.walk(tree):
        match node:
            case ast.If(test=test) | ast.While(test=test) | ast.IfExp(test=test):
                asked.append(test)
            case ast.comprehension(ifs=tests) | ast.BoolOp(values=tests):
                asked += tests
            case ast.UnaryOp(op=ast.Not(), operand=test) | (ast.Compare() as test):
                asked.append(test)
    whole = (ast.BoolOp, ast.UnaryOp, ast.Constant)
    return {node for node in asked if not isinstance(node, whole)}


class _ProbeWriter(ast.NodeTransformer):
    def __init__(self, text: str, kinds: frozenset[str]) -> None:
        self.lines, self.kinds = text.split("\n"), kinds
        self.tree = ast.parse(text)
        pairs = zip(ast.walk(self.tree), enumerate(ast.walk(ast.parse(text))), strict=True)
        self.as_written = dict(pairs)
        self.conditions = _conditions_in(self.tree) if "condition" in kinds else set()
        self.probes: list[Probe] = []
        self.source = NO_SOURCE
        self.depth = 0
        self.in_a_pass = False  # of a comprehension

    def _probe(self, kind: str, node: Any, *values: Any, names: tuple[str, ...] = ()) -> Any:
        """A call that reports the `values`, and gives back the first."""
        if kind not in self.kinds:
            return values[0] if values else None
        place, written = self.as_written[node]
        self.probes.append(Probe(kind, node.lineno, self.source, written, place, self.depth, names))
        return guard_call("report", node, ast.Constant(f"{GUARDS}{len(self.probes) - 1}"), *values)

    def _statement(self, kind: str, node: ast.AST, names: tuple[str, ...] = ()) -> list[ast.stmt]:
        call = self._probe(kind, node, names=names)
        return [ast.copy_location(ast.Expr(call), node)] if call else []

    def _test(self, kind: str, node: ast.AST, test: Any, *more: Any, **names: Any) -> Any:
        truth = ast.IfExp(test, ast.Constant(True), ast.Constant(False))
        return self._probe(kind, node, truth, *more, **names) if kind in self.kinds else test

    def _block(self, body: list[ast.stmt], loops: int = 0) -> list[ast.stmt]:
        self.depth += loops
        written: list[ast.stmt] = []
        for statement in body:
            new = self.visit(statement)
            written += new if isinstance(new, list) else [new]
        self.depth -= loops
        return written

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.JoinedStr | ast.pattern | ast.AsyncFunctionDef):
            return node
        new = self._with_probes(node)
        if node in self.conditions:
            new = self._probe("condition", node, new)
        return self._probe("value", node, new) if _is_a_value(node) else new

    def _with_probes(self, node: ast.AST) -> Any:
        if isinstance(node, ast.FunctionDef | ast.Lambda | ast.ClassDef):
            around = self.source, self.depth, self.in_a_pass
            self.source, self.depth, self.in_a_pass = NO_SOURCE, 0, False
            if isinstance(node, ast.FunctionDef):
                self._function(node)
            elif isinstance(node, ast.Lambda):
                self._lambda(node)
            else:
                self.generic_visit(node)
            self.source, self.depth, self.in_a_pass = around
            return node
        if self.source is NO_SOURCE:
            return self.generic_visit(node)
        if isinstance(node, _Comprehension) and not self.in_a_pass:
            return self._comprehension(node)
        if isinstance(node, ast.For | ast.While):
            return self._loop(node)
        return self._plain(self.generic_visit(node))

    def _function(self, node: ast.FunctionDef) -> None:
        numbers = set(range(node.lineno, (node.end_lineno or node.lineno) + 1))
        docstring = [] if ast.get_docstring(node) is None else node.body[:1]
        for prose in (one for one in docstring if one.lineno > node.lineno):
            numbers -= set(range(prose.lineno, (prose.end_lineno or 0) + 1))
        lines = {n: self.lines[n - 1].rstrip().expandtabs(4) for n in sorted(numbers)}
        declared = (each for each in node.body if isinstance(each, ast.Global | ast.Nonlocal))
        outer = tuple(name for each in declared for name in each.names)
        self.source = Source(node.name, lines, outer, self.as_written[node][1])
        body = [*self._block(node.body[len(docstring) :]), *self._statement("end", node)]
        if on_error := self._statement("raise", node):
            handler = ast.ExceptHandler(None, None, [*on_error, ast.Raise()])
            body = [ast.copy_location(ast.Try(body, [handler], [], []), node)]
        node.body = [*docstring, *self._statement("enter", node), *body]

    def _lambda(self, node: ast.Lambda) -> None:
        node.body = self.visit(node.body)
        if "enter" in self.kinds and self.kinds != LINES:  # it has no lines to step through
            both = ast.BoolOp(ast.Or(), [self._probe("enter", node), node.body])
            node.body = self._probe("return", node, both)

    def _loop(self, node: ast.For | ast.While) -> ast.stmt:
        node.body, node.orelse = self._block(node.body, loops=1), self._block(node.orelse)
        if isinstance(node, ast.While):
            node.test = self._test("while", node, self.visit(node.test))
        else:
            node.iter = self.visit(node.iter)
            node.body[:0] = self._statement("for", node, _stored_in(node.target))
            node.orelse[:0] = self._statement("done", node)
        return node

    def _comprehension(self, node: _Comprehension) -> ast.expr:
        """Each item is a pass. A comprehension inside it is part of that pass."""
        self.in_a_pass = True
        self.generic_visit(node)
        self.in_a_pass = False
        names: tuple[str, ...] = ()
        for generator in node.generators:
            names += _stored_in(generator.target)
            own = [ast.Name(name, ast.Load()) for name in names]
            generator.ifs = [
                self._test("filter", node, t, *own, names=names) for t in generator.ifs
            ]
        part = "value" if isinstance(node, ast.DictComp) else "elt"
        setattr(node, part, self._probe("item", node, getattr(node, part), *own, names=names))
        return node

    def _plain(self, node: ast.AST) -> Any:
        match node:
            case ast.If():
                node.test = self._test("if", node, node.test)
            case ast.ExceptHandler():
                node.body[:0] = self._statement("handler", node)
            case ast.Return(value=ast.expr() as value):
                node.value = self._probe("return", node, value)
            case ast.Return() | ast.Break() | ast.Continue():
                return [*self._statement(type(node).__name__.lower(), node), node]
            case ast.Assign() | ast.AugAssign() | ast.AnnAssign() | ast.Expr() | ast.Delete():
                return [node, *self._statement("ran", node)]
        return node
