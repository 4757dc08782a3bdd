"""The worked solution as the tutor reads it: its statements, its cases and its turns of phrase.

A sealed exercise has none, and then nothing here takes part.
"""

import ast
import copy
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import FunctionType
from typing import Any, NamedTuple

from wordgames.checking.exercise import Exercise
from wordgames.checking.tutor.code import (
    always_leaves,
    calls,
    changed_in_place,
    is_read,
    is_stored,
    names_in,
    nodes_in,
    parameters,
)
from wordgames.checking.tutor.source import statement_at
from wordgames.checking.tutor.tokens import without_prose
from wordgames.measure.memory import innermost, names_used_by
from wordgames.measure.source import lines_of


class Case(NamedTuple):
    """One of the tests at the top of the solution, which are tried in turn."""

    test: ast.expr
    is_base: bool  # of a recursion


class Solution(NamedTuple):
    function: Any
    tree: ast.FunctionDef  # with no `else` after a `return`
    inlined: ast.FunctionDef  # the same, without the variables that only name a value

    @property
    def text(self) -> str:
        return ast.unparse(self.tree)

    @property
    def forms(self) -> list[ast.FunctionDef]:
        return [self.tree] if self.inlined is self.tree else [self.tree, self.inlined]

    @property
    def outer_names(self) -> set[str]:
        """The helpers and data that it uses."""
        return set(names_used_by(self.function)) - {self.tree.name}

    def cases(self) -> list[Case]:
        """Those that can be told from the arguments alone."""
        given = set(parameters(self.tree))
        inner = [one for one in functions_in(self.inlined)[1:] if set(parameters(one)) <= given]
        own = {one.name for one in functions_in(self.tree)}
        local = {node.id for node in ast.walk(self.inlined) if is_stored(node)} | own
        functions = functions_in(self.tree)
        is_recursive = any(calls(node, one.name) for one in functions for node in ast.walk(one))
        cases, has_recurred = [], False
        for statement in (inner[0] if inner else self.inlined).body:
            if given & {node.id for node in ast.walk(statement) if is_stored(node)}:
                break
            recurs = any(calls(node, *own) for node in ast.walk(statement))
            if isinstance(statement, ast.If) and always_leaves(statement.body):
                if names_in(test := statement.test) & local:
                    break
                is_base = is_recursive and not recurs and not has_recurred
                cases += [Case(side, is_base) for side in _sides(test)]
            else:
                has_recurred |= recurs
        return cases


def _sides(test: ast.expr) -> list[ast.expr]:
    """Each side of an `or` is a case, so that none is spoken of that no input meets."""
    return test.values if isinstance(test, ast.BoolOp) and type(test.op) is ast.Or else [test]


def solution_to(exercise: Exercise) -> Solution | None:
    function = innermost(exercise.solution)
    return _read(function) if isinstance(function, FunctionType) else None


@lru_cache(maxsize=32)
def _read(function: FunctionType) -> Solution | None:
    code = function.__code__
    lines = lines_of(code, function.__globals__)
    found = statement_at(code.co_name, code.co_filename, lines, code.co_firstlineno - 1)
    tree = _Plainer().visit(without_prose(found.text)).body[0] if found else None
    if not isinstance(tree, ast.FunctionDef):
        return None
    inlined = copy.deepcopy(tree)
    for one in functions_in(inlined):
        _inline(one)
    return Solution(function, tree, tree if ast.dump(inlined) == ast.dump(tree) else inlined)


def functions_in(tree: ast.AST) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


class _Plainer(ast.NodeTransformer):
    """Drops annotations, and moves what follows a `return` out from under its `else`."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt | None:
        return (
            ast.copy_location(ast.Assign([node.target], node.value), node) if node.value else None
        )

    def visit_If(self, node: ast.If) -> list[ast.stmt]:
        self.generic_visit(node)
        if not always_leaves(node.body):
            return [node]
        rest, node.orelse = node.orelse, []
        return [node, *rest]


def _inline(function: ast.FunctionDef) -> None:
    stores = Counter(node.id for node in ast.walk(function) if is_stored(node))
    changed = set(map(changed_in_place, ast.walk(function)))
    for block in _blocks(function):
        for statement in list(block):
            match statement:
                case ast.Assign([ast.Name(name)], value) if stores[name] == 1:
                    is_steady = not _names(value) & changed and name not in changed
                    is_steady &= all(stores[one] <= 1 for one in _names(value))
                    if is_steady and name not in parameters(function) and len(block) > 1:
                        block.remove(statement)
                        _Renamer({name: value}).visit(function)


def _names(node: ast.AST) -> set[str]:
    return {one.id for one in ast.walk(node) if isinstance(one, ast.Name)}


def _blocks(tree: ast.AST) -> Iterator[list[ast.stmt]]:
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.stmt):
            yield from filter(None, [getattr(node, "body", None), getattr(node, "orelse", None)])


class _Renamer(ast.NodeTransformer):
    def __init__(self, meanings: Mapping[str, ast.expr]) -> None:
        self.meanings = meanings

    def generic_visit(self, node: ast.AST) -> ast.AST:
        """In place, so that whoever holds a block still holds the tree's own."""
        for field, part in ast.iter_fields(node):
            if isinstance(part, list):
                part[:] = [self.visit(one) if isinstance(one, ast.AST) else one for one in part]
            elif isinstance(part, ast.AST):
                setattr(node, field, self.visit(part))
        return node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return copy.deepcopy(self.meanings.get(node.id, node)) if is_read(node) else node


def written(node: Any, names: Mapping[str, str] = {}) -> str:
    """Its text, in other names. A name after a dot, or of a keyword, stays as it is."""
    variables = [one for one in nodes_in(node) if isinstance(one, ast.Name) and one.id in names]
    own = {one: one.id for one in variables}
    try:
        for one, name in own.items():
            one.id = names[name]
        text = ast.unparse(node)
    finally:
        for one, name in own.items():
            one.id = name
    return text if '"' in text else text.replace("'", '"')
