"""Versions of a reference that may be just as right, as they differ only in a free choice.

An input on which they disagree would fail a right answer for breaking a tie the other way.
"""

import ast
from collections.abc import Callable, Iterator
from typing import Any

from wordgames.checking.drawing.changes import OTHER_SIGN, changed, place_of, replaced
from wordgames.checking.drawing.clues import ORDERING, working_nodes
from wordgames.checking.tutor.source import Program


def with_other_ties(program: Program) -> Iterator[list[str]]:
    """They call `other_best`."""
    for place, definition in enumerate(program.definitions):
        for node in working_nodes(ast.parse(definition.text)):
            if isinstance(node, ast.If | ast.IfExp):
                for test in ast.walk(node.test):
                    if isinstance(test, ast.Compare) and _picks_the_better(node, test):
                        new = changed(test, ops=[OTHER_SIGN[type(test.ops[0])]()])
                        yield replaced(program, place, {place_of(test): new})
            elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("min", "max"):
                new = changed(node, func=ast.Name("other_best"), args=[node.func, *node.args])
                yield replaced(program, place, {place_of(node): new})


def other_best(pick: Callable[..., Any], *items: Any, key: Any = None, **options: Any) -> Any:
    """The last that ties with the best. Lists are taken to be compared for their first item.

    >>> other_best(min, [2, "a"], [2, "b"], [3, "c"]), other_best(max, ["to", "be"], key=len)
    ([2, 'b'], 'be')
    """
    every = list(items[0] if len(items) == 1 else items)
    best = pick(every, key=key, **options)
    if key and every:
        return [one for one in every if key(one) == key(best)][-1]
    if every and isinstance(best, list | tuple):
        opposite = max if pick is min else min
        return opposite(one for one in every if one[:1] == best[:1])
    return best


def _picks_the_better(choice: ast.If | ast.IfExp, test: ast.Compare) -> bool:
    """As `if len(word) > len(best): best = word` does, and `if coin > amount` does not."""
    sides = test.left, test.comparators[0]
    if len(test.ops) > 1 or not isinstance(test.ops[0], ORDERING):
        return False
    if any(isinstance(side, ast.Constant) for side in sides):
        return False
    steps = choice.body if isinstance(choice, ast.If) else [ast.Return(choice.body)]
    for step in steps:
        for one, other in sides, sides[::-1]:
            match step:
                case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                    pairs = list(zip(targets, values, strict=False))
                case ast.Assign([target], value):
                    pairs = [(target, value)]
                case ast.Return(ast.expr() as value) if type(one) is type(other):
                    if _is_within(value, one) and not _is_within(value, other):
                        return ast.unparse(value) != ast.unparse(one)
                    continue
                case _:
                    continue
            for target, value in pairs:
                if _is_within(target, one) and (
                    _is_within(value, other) or _is_within(other, value)
                ):
                    return True
    return False


def _is_within(part: ast.expr, whole: ast.expr) -> bool:
    parts = (node for node in ast.walk(whole) if isinstance(node, ast.expr))
    return ast.unparse(part) in map(ast.unparse, parts)


class _SetsInOrder(ast.NodeTransformer):
    found = False

    def visit(self, node: ast.AST) -> Any:
        node = self.generic_visit(node)
        match node:
            case ast.Call(ast.Name("set")) | ast.SetComp() | ast.Set():
                self.found = True
            case ast.BinOp(op=ast.BitAnd() | ast.BitOr() | ast.BitXor() | ast.Sub()):
                pass
            case ast.Call(ast.Attribute(attr=method)) if hasattr(set, method):
                pass
            case _:
                return node
        return ast.Call(ast.Name("in_order"), [node], [])


def with_sets_in_order(program: Program) -> list[str] | None:
    """It calls `in_order` on whatever may be a set. None if it makes no set."""
    writer = _SetsInOrder()
    texts = [ast.unparse(writer.visit(ast.parse(one.text))) + "\n" for one in program.definitions]
    return texts if writer.found else None


def in_order(backwards: bool) -> Callable[[Any], Any]:
    class Ordered(set[Any]):
        def __iter__(self) -> Iterator[Any]:
            return iter(sorted(set.__iter__(self), key=repr, reverse=backwards))

    return lambda value: Ordered(value) if type(value) is set else value
