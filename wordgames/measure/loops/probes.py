"""Make a copy of a function's code that reports each line, test and pass as it runs.

Python's own line events differ from version to version, and cannot tell one pass of a
comprehension from the next. So calls are written into the source instead: `total += n` is
followed by `watcher.report(7)`, where 7 is the number of a `Probe`.
"""

import ast
import warnings
from types import CodeType
from typing import Any, NamedTuple

from wordgames.measure.saved_state import codes_within

_WATCHER = "the watcher goes here"  # a constant in the copy, until it is swapped for the real one
_Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp


class Source(NamedTuple):
    name: str
    lines: dict[int, str]  # by number, without the docstring
    outer: tuple[str, ...]  # the names that it declares global or nonlocal


class Probe(NamedTuple):
    kind: str  # enter, ran, if, while, for, done, break, continue, return, item or filter
    source: Source
    line: int
    depth: int  # how many of the function's loops are around it
    loop: tuple[int, int] | None = None  # where the loop that it speaks for begins
    names: tuple[str, ...] = ()  # a loop's own variables


def with_probes(
    code: CodeType, lines: list[str], watcher: object, probes: list[Probe]
) -> CodeType | None:
    """The copy, or None if `lines` are not its file's. Its probes are added to `probes`."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse("".join(lines))
            as_written = _compiled(tree, code)
            if not as_written or _outline(as_written) != _outline(code):  # it has been edited
                return None
            copy = _compiled(_Planter(lines, probes).visit(tree), code)
    except (SyntaxError, RecursionError):
        return None
    return copy and _bound(copy, watcher)


def _compiled(tree: ast.Module, like: CodeType) -> CodeType | None:
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    module = compile(ast.fix_missing_locations(tree), like.co_filename, "exec", flags, True)
    place = like.co_qualname, like.co_firstlineno
    return next(
        (c for c in codes_within(module) if (c.co_qualname, c.co_firstlineno) == place), None
    )


def _outline(code: CodeType) -> tuple[Any, ...]:
    """A notebook compiles a statement at a time, so the same source may give other bytecode."""
    numbers = {value for value in code.co_consts if type(value) is int}
    return code.co_names, code.co_varnames, code.co_freevars, numbers


def _bound(value: Any, watcher: object) -> Any:
    if isinstance(value, CodeType):
        return value.replace(co_consts=tuple(_bound(each, watcher) for each in value.co_consts))
    return watcher if isinstance(value, str) and value == _WATCHER else value


def _stored_in(*targets: ast.expr) -> tuple[str, ...]:
    names = (node for target in targets for node in ast.walk(target) if isinstance(node, ast.Name))
    return tuple(dict.fromkeys(name.id for name in names if isinstance(name.ctx, ast.Store)))


def _truth(test: ast.expr) -> ast.expr:
    return ast.IfExp(test, ast.Constant(True), ast.Constant(False))


class _Planter(ast.NodeTransformer):
    def __init__(self, lines: list[str], probes: list[Probe]) -> None:
        self.lines, self.probes = lines, probes
        self.source: Source | None = None  # of the function that we are in
        self.depth = 0

    def _probe(self, kind: str, node: Any, *values: ast.expr, names: tuple[str, ...] = ()) -> Any:
        """A call that reports the `values`, and gives back the first."""
        assert self.source
        is_loop = kind in ("for", "while", "done", "item", "filter")
        loop = (node.lineno, node.col_offset) if is_loop else None
        self.probes.append(Probe(kind, self.source, node.lineno, self.depth, loop, names))
        report = ast.Attribute(ast.Constant(_WATCHER), "report", ast.Load())
        call = ast.Call(report, [ast.Constant(len(self.probes) - 1), *values], [])
        return ast.copy_location(call, node)

    def _statement(self, kind: str, node: ast.stmt, names: tuple[str, ...] = ()) -> ast.stmt:
        return ast.copy_location(ast.Expr(self._probe(kind, node, names=names)), node)

    def _block(self, body: list[ast.stmt], loops: int = 0) -> list[ast.stmt]:
        self.depth += loops
        planted: list[ast.stmt] = []
        for statement in body:
            new = self.visit(statement)
            planted += new if isinstance(new, list) else [new]
        self.depth -= loops
        return planted

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.FunctionDef):
            return self._function(node)
        if isinstance(node, ast.ClassDef):
            around, self.source = self.source, None
            self.generic_visit(node)
            self.source = around
            return node
        if isinstance(node, ast.Lambda | ast.AsyncFunctionDef):
            return node
        if self.source is None:
            return self.generic_visit(node)
        if isinstance(node, _Comprehension):
            return self._comprehension(node)
        if isinstance(node, ast.For | ast.While):
            return self._loop(node)
        return self._plain(self.generic_visit(node))

    def _function(self, node: ast.FunctionDef) -> ast.FunctionDef:
        numbers = set(range(node.lineno, (node.end_lineno or node.lineno) + 1))
        if ast.get_docstring(node) is not None and node.body[0].lineno > node.lineno:
            docstring = node.body.pop(0)
            numbers -= set(range(docstring.lineno, (docstring.end_lineno or 0) + 1))
        lines = {n: self.lines[n - 1].rstrip().expandtabs(4) for n in sorted(numbers)}
        declared = (each for each in node.body if isinstance(each, ast.Global | ast.Nonlocal))
        outer = tuple(name for each in declared for name in each.names)
        around = self.source, self.depth
        self.source, self.depth = Source(node.name, lines, outer), 0
        node.body = [self._statement("enter", node), *self._block(node.body)]
        self.source, self.depth = around
        return node

    def _loop(self, node: ast.For | ast.While) -> ast.stmt:
        node.body, node.orelse = self._block(node.body, loops=1), self._block(node.orelse)
        if isinstance(node, ast.While):
            node.test = self._probe("while", node, _truth(self.visit(node.test)))
        else:
            node.iter = self.visit(node.iter)
            node.body.insert(0, self._statement("for", node, _stored_in(node.target)))
            node.orelse.insert(0, self._statement("done", node))
        return node

    def _comprehension(self, node: _Comprehension) -> ast.expr:
        """Each item is a pass. A comprehension inside it is part of that pass."""
        names: tuple[str, ...] = ()

        def probe(kind: str, value: ast.expr) -> Any:
            variables = (ast.Name(name, ast.Load()) for name in names)
            return self._probe(kind, node, value, *variables, names=names)

        for generator in node.generators:
            names += _stored_in(generator.target)
            generator.ifs = [probe("filter", _truth(test)) for test in generator.ifs]
        if isinstance(node, ast.DictComp):
            node.value = probe("item", node.value)
        else:
            node.elt = probe("item", node.elt)
        return node

    def _plain(self, node: ast.AST) -> Any:
        match node:
            case ast.If():
                node.test = self._probe("if", node, _truth(node.test))
            case ast.Return(value=ast.expr() as value):
                node.value = self._probe("return", node, value)
            case ast.Return() | ast.Break() | ast.Continue():
                return [self._statement(type(node).__name__.lower(), node), node]
            case ast.Assign() | ast.AugAssign() | ast.AnnAssign() | ast.Expr() | ast.Delete():
                return [node, self._statement("ran", node)]
        return node
