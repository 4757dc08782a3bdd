"""Get one of a lesson's functions or values, running only the statements that it depends on."""

import ast
import symtable
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from functools import cached_property
from typing import Any

from wordgames.measure.source import compiled, remember


class Statement:
    def __init__(self, node: ast.stmt, cell: int, filename: str) -> None:
        self.node, self.cell, self.filename = node, cell, filename

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    @cached_property
    def binds(self) -> set[str]:
        if isinstance(self.node, ast.FunctionDef | ast.ClassDef):
            return {self.node.name}
        if isinstance(self.node, ast.Import | ast.ImportFrom):
            return set(map(_bound_by, self.node.names))
        names = (node for node in ast.walk(self.node) if isinstance(node, ast.Name))
        return {name.id for name in names if isinstance(name.ctx, ast.Store)}

    @cached_property
    def changes(self) -> set[str]:
        """The names that it may change in place, by `table[key] = ...` or `items.append(...)`."""
        if isinstance(self.node, ast.FunctionDef):
            return set()
        changed = set()
        for node in ast.walk(self.node):
            match node:
                case ast.Expr(ast.Call(ast.Attribute(value=holder))):
                    changed |= {_root_of(holder)}
                case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                    changed |= {_root_of(node)}
        return changed

    @cached_property
    def reads(self) -> set[str]:
        return set(_globals_in(symtable.symtable(ast.unparse(self.node), self.filename, "exec")))

    def run(self, names: dict[str, Any], wanted: set[str]) -> None:
        node = self.node
        if isinstance(node, ast.Import | ast.ImportFrom):  # a widget's library takes a second
            node = copy(node)
            node.names = [name for name in node.names if _bound_by(name) in wanted]
        exec(compiled([node], self.filename), names)


class Definitions:
    """The code of one edition of a lesson."""

    def __init__(self, cells: Sequence[str], label: str) -> None:
        self.statements: list[Statement] = []
        for place, text in enumerate(cells):
            remember(filename := f"<{label}, cell {place + 1}>", text)
            with suppress(SyntaxError):  # such as a cell with one of IPython's % commands
                nodes = ast.parse(text).body
                self.statements += [Statement(node, place, filename) for node in nodes]

    def get(self, name: str, cell: int | None = None) -> Any:
        """What the name stands for once that cell has been run, or the whole lesson."""
        names = self._names({name}, cell)
        if name not in names:
            raise ValueError(f"the lesson does not define {name}.")
        return names[name]

    def value(self, expression: ast.expr, cell: int) -> Any:
        return eval(ast.unparse(expression), self.names_for(expression, cell))

    def names_for(self, code: ast.AST, cell: int) -> dict[str, Any]:
        return self._names({node.id for node in ast.walk(code) if isinstance(node, ast.Name)}, cell)

    def _names(self, wanted: set[str], cell: int | None) -> dict[str, Any]:
        so_far = [one for one in self.statements if cell is None or one.cell <= cell]
        imported = {name for one in so_far if one.is_import for name in one.binds}
        wanted = wanted | {"*"}
        needed: list[Statement] = []
        while more := [
            one
            for one in so_far
            if one not in needed and (one.binds | (one.changes - imported)) & wanted
        ]:
            needed += more
            wanted |= {name for one in more if not one.is_import for name in one.reads}
        names = {"__name__": "lesson"}
        for statement in filter(needed.__contains__, so_far):
            statement.run(names, wanted)
        return names


def _bound_by(name: ast.alias) -> str:
    return name.asname or name.name.partition(".")[0]


def _root_of(node: ast.AST) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _globals_in(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (one.get_name() for one in table.get_symbols() if one.is_global())
    for inner in table.get_children():
        yield from _globals_in(inner)
