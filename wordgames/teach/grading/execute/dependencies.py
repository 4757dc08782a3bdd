"""Work out, from the names that they use, which statements an answer depends on."""

import ast
import builtins
from collections.abc import Iterable
from functools import lru_cache

from wordgames.teach.grading.execute.statements import TopStatement

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


def needed_by(answers: Iterable[str], statements: list[TopStatement]) -> set[int]:
    """The positions of the statements that may give a value to anything that the answers use."""
    answers = set(answers)
    helpers = {
        statement.node.name: statement
        for statement in statements
        if isinstance(statement.node, DEFINITIONS) and statement.node.name not in answers
    }
    code = {n for s in statements if isinstance(s.node, DEFINITIONS + IMPORTS) for n in s.binds}
    code.update(vars(builtins))
    changes = [s.binds | (_may_alter(s, helpers) - code) for s in statements]
    wanted = {*answers}
    needed = {position for position, s in enumerate(statements) if imports_everything(s)}
    while fresh := {p for p, names in enumerate(changes) if p not in needed and names & wanted}:
        needed |= fresh
        wanted = wanted.union(*(statements[position].reads for position in fresh))
    return needed


def imports_everything(statement: TopStatement) -> bool:
    return isinstance(statement.node, ast.ImportFrom) and statement.node.names[0].name == "*"


def _may_alter(statement: TopStatement, helpers: dict[str, TopStatement]) -> set[str]:
    """The names in `table[0] = 1`, `table.append(1)`, `fill(table)` and inside `fill` itself."""
    if statement.node is None or isinstance(statement.node, DEFINITIONS):
        return set()
    altered: set[str] = set()
    for node in _effects_in(statement.node):
        if not isinstance(node, ast.Call):
            altered |= _names_in(node.value)
        elif isinstance(node.func, ast.Attribute):
            altered |= _names_in(node.func.value)
        elif isinstance(node.func, ast.Name) and (helper := helpers.get(node.func.id)):
            altered |= _names_in(node) | helper.reads | helper.changes
    return altered


@lru_cache(maxsize=400)  # the lesson's own statements come back from every student
def _effects_in(statement: ast.stmt) -> list[ast.Subscript | ast.Attribute | ast.Call]:
    """The parts of objects that it assigns to, and the calls whose results it drops."""
    effects: list[ast.Subscript | ast.Attribute | ast.Call] = []
    for node in ast.walk(statement):
        if isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.ctx, ast.Store):
            effects.append(node)
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            effects.append(node.value)
    return effects


def _names_in(expression: ast.expr) -> set[str]:
    return {node.id for node in ast.walk(expression) if isinstance(node, ast.Name)}
