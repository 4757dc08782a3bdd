"""Find the line on which a learner wrote one of the test cases that their function returns."""

import ast
from collections.abc import Sequence
from typing import Any

from wordgames.checking.tutor.source import Definition


def line_of_case(definition: Definition, cases: Sequence[Any], index: int) -> int | None:
    """None if the case is computed, and so is written nowhere."""
    nodes = list(ast.walk(ast.parse(definition.text)))
    returned = [node.value for node in nodes if isinstance(node, ast.Return)]
    match returned:
        case [ast.List(items) | ast.Tuple(items)] if _are_spelled_out(items, cases):
            found = [items[index]]
        case _:
            found = [
                node
                for node in nodes
                if isinstance(node, ast.List | ast.Tuple)
                and ast.unparse(node) == repr(cases[index])
            ]
    return min((definition.first_line + node.lineno - 1 for node in found), default=None)


def _are_spelled_out(items: list[ast.expr], cases: Sequence[Any]) -> bool:
    return len(items) == len(cases) and not any(isinstance(one, ast.Starred) for one in items)
