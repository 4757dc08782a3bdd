"""Small changes of a reference. Good inputs tell it from each one that makes it wrong."""

import ast
import copy
from collections.abc import Iterator
from typing import Any, NamedTuple

from wordgames.checking.drawing.clues import working_nodes
from wordgames.checking.drawing.shapes import Reach
from wordgames.checking.tutor.source import Program
from wordgames.phrases import clipped

MOST_CHANGES = 80
OTHER_SIGN: dict[type, type] = {
    **{ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt},
    **{ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.In: ast.NotIn, ast.NotIn: ast.In},
    **{ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.Pow: ast.Mult},
    **{ast.Div: ast.FloorDiv, ast.FloorDiv: ast.Div, ast.Mod: ast.FloorDiv},
    **{ast.And: ast.Or, ast.Or: ast.And},
}
TIDYING = ("abs", "sorted", "lower", "upper", "casefold", "strip", "replace", "round", "min", "max")


class SmallChange(NamedTuple):
    texts: list[str]  # of all the definitions
    summary: str
    # How unusual an input may be, to show it. To compare with 0 is to mean 0, and to call `abs`
    # or `lower` is to mean negative numbers or capitals.
    reach: Reach


def changes_of(program: Program) -> list[SmallChange]:
    found = []
    for place, definition in enumerate(program.definitions):
        found += [(place, *one) for one in _replacements(ast.parse(definition.text))]
    changes = []
    for place, node, new in found[:: 1 + len(found) // (MOST_CHANGES + 1)]:
        line = program.definitions[place].first_line + node.lineno - 1
        old, text = (
            clipped(one, 40) for one in _as_shown(program.definitions[place].text, node, new)
        )
        summary = f"without `{old}`" if isinstance(new, ast.Pass) else f"`{text}` for `{old}`"
        texts = replaced(program, place, {place_of(node): new})
        reach = {ast.Compare: Reach.EDGE, ast.Call: Reach.WIDE}.get(type(node), Reach.USUAL)
        changes.append(SmallChange(texts, f"line {line}, {summary}", reach))
    return changes


def _as_shown(text: str, node: ast.expr, new: ast.AST) -> tuple[str, str]:
    """A line may have several zeros, so a constant is shown in what holds it."""
    if isinstance(node, ast.Constant):
        for holder in ast.walk(ast.parse(text)):
            is_shown_whole = isinstance(holder, ast.expr | ast.Assign | ast.AugAssign | ast.Return)
            if is_shown_whole and place_of(node) in map(place_of, ast.iter_child_nodes(holder)):
                old = ast.unparse(holder)
                return old, ast.unparse(Replacer({place_of(node): new}).visit(holder))
    return ast.unparse(node), ast.unparse(new)


def _replacements(tree: ast.AST) -> Iterator[tuple[Any, ast.AST]]:
    for node in working_nodes(tree):
        match node:
            case ast.Compare(ops=signs):
                for place, sign in enumerate(signs):
                    if type(sign) in OTHER_SIGN:
                        others = [*signs[:place], OTHER_SIGN[type(sign)](), *signs[place + 1 :]]
                        yield node, changed(node, ops=others)
            case ast.BinOp(op=sign) | ast.AugAssign(op=sign) | ast.BoolOp(op=sign):
                if type(sign) in OTHER_SIGN:
                    yield node, changed(node, op=OTHER_SIGN[type(sign)]())
            case ast.Constant(value=bool(truth)):
                yield node, ast.Constant(not truth)
            case ast.Constant(value=int(number) | float(number)):
                yield from ((node, ast.Constant(number + step)) for step in (1, -1))
            case ast.Call(func=ast.Name(id=name), args=given) if name in TIDYING:
                yield from ((node, one) for one in given[:2] if name != "round" or one is given[0])
            case ast.Call(func=ast.Attribute(value=owner, attr=name)) if name in TIDYING:
                yield node, owner
            case ast.Expr(value=ast.Call()) | ast.Break() | ast.Continue():
                yield node, ast.Pass()


def changed(node: ast.AST, **fields: Any) -> ast.AST:
    new = copy.copy(node)
    vars(new).update(fields)
    return new


def place_of(node: ast.AST) -> tuple[Any, ...]:
    corners = ("lineno", "col_offset", "end_lineno", "end_col_offset")
    return type(node), *(getattr(node, name, None) for name in corners)


class Replacer(ast.NodeTransformer):
    def __init__(self, new: dict[tuple[Any, ...], Any]) -> None:
        self.new = new

    def visit(self, node: ast.AST) -> Any:
        return self.new.get(place_of(node)) or self.generic_visit(node)


def replaced(program: Program, place: int, new: dict[tuple[Any, ...], Any]) -> list[str]:
    texts = [definition.text for definition in program.definitions]
    texts[place] = ast.unparse(Replacer(new).visit(ast.parse(texts[place]))) + "\n"
    return texts
