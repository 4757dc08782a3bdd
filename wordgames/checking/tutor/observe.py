"""Note which expressions each case passes through, and what kind of value each of them has."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

WATCHER = "_watch_"
Position = tuple[int, int]  # a definition's place in the program, and a node's place in `ast.walk`


def kind_of(value: Any) -> str:
    """
    >>> [kind_of(value) for value in (True, 1.5, "a", (1,), {}, map(len, ""), len)]
    ['truth', 'number', 'text', 'tuple', 'dict', 'lazy', 'function']
    """
    kinds = [(bool, "truth"), (int | float, "number"), (str, "text"), (list, "list")]
    for types, kind in [*kinds, (tuple, "tuple"), (dict, "dict"), (set | frozenset, "set")]:
        if isinstance(value, types):
            return kind
    return "lazy" if hasattr(value, "__next__") else "function" if callable(value) else "other"


class Observer:
    """Called by watched code with the value of each expression, which it hands straight back."""

    def __init__(self) -> None:
        self.kinds: dict[Position, str] = {}
        self.visited: set[Position] = set()
        self.truths: defaultdict[Position, set[bool]] = defaultdict(set)

    def __call__(self, position: Position, value: Any) -> Any:
        if type(value) is bool:
            self.truths[position].add(value)
        if position not in self.visited:
            self.visited.add(position)
            if self.kinds.get(position, "other") == "other":
                self.kinds[position] = kind_of(value)
        return value


def watched(text: str, definition: int) -> ast.Module:
    """The definition with each expression `e` turned into `_watch_(position, e)`."""
    tree = ast.parse(text)
    places = {node: place for place, node in enumerate(ast.walk(tree))}
    left_alone = set(_not_values(tree))

    class Watch(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            self.generic_visit(node)
            if not isinstance(node, ast.expr) or node in left_alone:
                return node
            position = ast.Constant((definition, places[node]))  # type: ignore[arg-type]
            call = ast.Call(ast.Name(WATCHER, ast.Load()), [position, node], [])
            return ast.copy_location(call, node)

    Watch().visit(tree)
    return ast.fix_missing_locations(tree)


def _not_values(tree: ast.AST) -> Iterator[ast.AST]:
    for node in ast.walk(tree):
        is_target = not isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        if is_target or isinstance(node, ast.Slice | ast.Starred):
            yield node
        elif isinstance(node, ast.JoinedStr | ast.pattern):
            yield from ast.walk(node)
