"""Versions of a reference that may be just as right, as they differ only in a free choice.

An input on which they disagree would fail a right answer for breaking a tie the other way.
"""

import ast
import copy
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, TypeGuard

from wordgames.checking.drawing.changes import OTHER_SIGN, Replacer, changed, place_of, replaced
from wordgames.checking.drawing.clues import ORDERING, working_nodes
from wordgames.checking.tutor.source import Program


def with_other_ties(program: Program, any_will_do: bool) -> Iterator[list[str]]:
    """They call the `TIE_HELPERS`."""
    for place, definition in enumerate(program.definitions):
        nodes = working_nodes(ast.parse(definition.text))
        candidates = _made_by_recursion(nodes)
        has_a_best = bool(_names_in(nodes[0]) & {"min", "max"})
        for node in nodes:
            for new in _other_ways(node, candidates, has_a_best):
                yield replaced(program, place, new)
            if isinstance(node, ast.For | ast.While):
                for new in _other_finds(node, any_will_do):
                    yield replaced(program, place, new)


def _other_ways(
    node: ast.AST, candidates: set[str], has_a_best: bool
) -> Iterator[dict[Any, ast.AST]]:
    match node:
        case ast.If() | ast.IfExp():
            for test in filter(_compares_two, ast.walk(node.test)):
                sides = test.left, test.comparators[0]
                if _names_in(test) & candidates or _picks_the_better(node, *sides):
                    yield {place_of(test): changed(test, ops=[OTHER_SIGN[type(test.ops[0])]()])}
        case ast.Call(ast.Name("min" | "max")):
            new = changed(node, func=ast.Name("other_best"), args=[node.func, *node.args])
            yield {place_of(node): new}
        case ast.Call(ast.Name("sorted"), [items]) | ast.Call(ast.Attribute(items, "most_common")):
            yield _backwards(items)
        case ast.Call(ast.Attribute(items, "sort")):
            reverse = ast.Call(ast.Attribute(items, "reverse"), [], [])
            yield {place_of(node): ast.BoolOp(ast.Or(), [reverse, node])}
        case ast.Call(ast.Attribute(items, "index"), [best]) if has_a_best:
            yield {place_of(node): ast.Call(ast.Name("last_index"), [items, best], [])}


def _other_finds(loop: ast.For | ast.While, any_will_do: bool) -> Iterator[dict[Any, Any]]:
    """Of a search: the last thing that it would find, and another place of an equal item."""
    returns = {
        one: one.value for one in ast.walk(loop) if isinstance(one, ast.Return) and one.value
    }
    finds = {one: value for one, value in returns.items() if _names_in(value)}
    are_pairs = all(isinstance(value, ast.Tuple | ast.List) for value in finds.values())
    is_free = any_will_do or are_pairs or _returns_what_it_finds(loop, list(returns.values()))
    if finds and is_free and isinstance(loop, ast.For):
        kept = {place_of(one): _code("finds_ = [{}]", value)[0] for one, value in finds.items()}
        before, after = _code("finds_ = []\nif finds_: return finds_[0]")
        yield {place_of(loop): [before, Replacer(kept).visit(copy.deepcopy(loop)), after]}
    for one, value in finds.items():
        parts = value.elts if isinstance(value, ast.Tuple | ast.List) else [value]
        if items := _looked_into(loop, {getattr(part, "id", "") for part in parts}):
            yield {place_of(one): _code("return other_places({}, {})", value, items)}


def _code(text: str, *parts: ast.expr) -> list[ast.stmt]:
    return ast.parse(text.format(*map(ast.unparse, parts))).body


def _looked_into(loop: ast.AST, names: set[str]) -> ast.expr | None:
    """The list in which one of these is a place."""
    for node in ast.walk(loop):
        match node:
            case ast.Compare(ast.Subscript(items, ast.Name(place)), [ast.Eq()]) | ast.For(
                ast.Tuple([ast.Name(place), _]), ast.Call(ast.Name("enumerate"), [items])
            ) if place in names:
                return items
    return None


def other_places(found: Any, items: Any) -> Any:
    """
    >>> other_places(1, [5, 7, 7]), other_places((0, 1), [3, 3])
    (2, (0, 1))
    """
    if isinstance(found, int):
        return other_places([found], items)[0]
    spare = {repr(item): place for place, item in enumerate(items) if place not in found}
    return type(found)(spare.get(repr(items[place]), place) for place in found)


def _backwards(items: ast.expr) -> dict[Any, ast.AST]:
    return {place_of(items): ast.Call(ast.Name("backwards"), [items], [])}


def backwards(items: Any) -> Any:
    if isinstance(items, Counter):
        return Counter(dict(reversed(items.items())))
    return list(items)[::-1]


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


def last_index(items: Any, item: Any) -> Any:
    return len(items) - 1 - items[::-1].index(item)


TIE_HELPERS = {one.__name__: one for one in (backwards, last_index, other_best, other_places)}


def with_repeats_together(value: Any) -> Any:
    """In "abba" the first of those that tie is also the last, which hides the tie.

    >>> with_repeats_together([1, 0, 0, 1]), with_repeats_together("to be be to")
    ([1, 1, 0, 0], 'to to be be')
    """
    if isinstance(value, str):
        between = " " if " " in value else ""
        return between.join(with_repeats_together(value.split() if between else list(value)))
    return sorted(value, key=value.index) if type(value) is list else value


def _names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _made_by_recursion(nodes: list[ast.AST]) -> set[str]:
    """The function's own name, and the variables that hold what it gives, as `use_it` does."""
    names = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    for node in nodes:
        if isinstance(node, ast.Assign) and _names_in(node.value) & names:
            stored = [one for one in node.targets if not isinstance(one, ast.Subscript)]
            names.update(*map(_names_in, stored))
    return names


def _compares_two(test: ast.AST) -> TypeGuard[ast.Compare]:
    match test:
        case ast.Compare(left, [sign], [right]) if isinstance(sign, ORDERING):
            return not isinstance(left, ast.Constant) and not isinstance(right, ast.Constant)
    return False


def _returns_what_it_finds(loop: ast.For | ast.While, results: list[ast.expr]) -> bool:
    """As a search through a list does. One through the numbers means the smallest."""
    if isinstance(loop, ast.While) or _names_in(loop.iter) & {"range", "len"} == {"range"}:
        return False
    is_worked_on = (ast.Call, ast.BinOp, ast.Slice, ast.Compare)
    return all(
        _names_in(result) & _names_in(loop.target)
        and not any(isinstance(part, is_worked_on) for part in ast.walk(result))
        for result in results
    )


def _picks_the_better(choice: ast.If | ast.IfExp, *sides: ast.expr) -> bool:
    """As `if len(word) > len(best): best = word` does, and `if coin > amount` does not."""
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
            case ast.FunctionDef():
                given = [f"{one.arg} = in_order({one.arg})" for one in node.args.args]
                node.body[:0] = _code("\n".join(given))
                return node
            case ast.Call(ast.Name("set" | "frozenset")) | ast.SetComp() | ast.Set():
                self.found = True
            case ast.BinOp(op=ast.BitAnd() | ast.BitOr() | ast.BitXor() | ast.Sub()):
                self.found |= ".keys()" in ast.unparse(node)
            case ast.Call(ast.Attribute(attr=method)) if hasattr(set, method):
                pass
            case _:
                return node
        return ast.Call(ast.Name("in_order"), [node], [])


def with_sets_in_order(program: Program, takes_a_set: bool) -> list[str] | None:
    """It calls `in_order` on whatever may be a set. None if it has none."""
    writer = _SetsInOrder()
    texts = [ast.unparse(writer.visit(ast.parse(one.text))) + "\n" for one in program.definitions]
    return texts if writer.found or takes_a_set else None


def in_order(backwards: bool) -> Callable[[Any], Any]:
    class Ordered(set[Any]):
        def __iter__(self) -> Iterator[Any]:
            return iter(sorted(set.__iter__(self), key=repr, reverse=backwards))

    return lambda value: Ordered(value) if type(value) is set else value
