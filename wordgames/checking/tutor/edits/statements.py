"""Edits of whole statements: what is returned or kept, and where each line stands."""

import ast
from collections.abc import Iterator

from wordgames.checking.tutor.code import (
    LOOPS,
    Change,
    Code,
    calls,
    is_docstring,
)

GIVES_NONE = ("append", "extend", "insert", "remove", "sort", "reverse", "add", "update")
SIMPLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Break, ast.Continue, ast.Delete)


def blocks_of(node: ast.stmt) -> list[list[ast.stmt]]:
    """The bodies directly under a statement, through any chain of `elif`."""
    body, rest = getattr(node, "body", []), getattr(node, "orelse", [])
    is_elif = len(rest) == 1 and rest[0].col_offset == node.col_offset
    return [block for block in [body, *(blocks_of(rest[0]) if is_elif else [rest])] if block]


def accumulate(node: ast.Assign | ast.AugAssign | ast.Expr, code: Code) -> Iterator[Change]:
    """`total = x` where `total += x` is meant, or the other way round."""
    if isinstance(node, ast.Expr):
        if calls(call := node.value, "append") and call.args:
            whole = code.text(call.func).removesuffix(".append")
            yield code.replace(node, f"{whole} = [{code.text(call.args[0])}]", 0.45)
        return
    target = node.targets[0] if isinstance(node, ast.Assign) else node.target
    name, value = code.text(target), code.text(node.value).lstrip("+ ")
    if isinstance(node, ast.AugAssign):
        ways = {"{0} = {1}": 0.4, "{0} = {1} + {0}": 0.35, "{0}.append({1})": 0.4}
    else:
        ways = {"{0} += {1}": 0.6, "{0} *= {1}": 0.2, "{0} -= {1}": 0.15, "{0} |= {1}": 0.1}
        ways |= {"{0} = min({0}, {1})": 0.3, "{0} = max({0}, {1})": 0.3, "{0} = {0} or {1}": 0.3}
        ways |= {"{0} = {0} and {1}": 0.15, "{0}.append({1})": 0.2}
        is_truth = code.kind(node.value) == "truth"
        ways = {
            way: odds for way, odds in ways.items() if (" or " in way or " and " in way) == is_truth
        }
    stores = (one for one in code.nodes if isinstance(getattr(one, "ctx", None), ast.Store))
    is_set_elsewhere = any(one is not target and code.text(one) == name for one in stores)
    may_have_a_value = is_set_elsewhere or not name.isidentifier() or code.is_given(name)
    if not isinstance(target, ast.Tuple) and (may_have_a_value or code.loops(node)):
        for way, odds in ways.items():
            yield code.replace(node, way.replace("{0}", name).replace("{1}", value), odds)


def swap_sides(node: ast.Assign, code: Code) -> Iterator[Change]:
    if isinstance(node.value, ast.Name | ast.Subscript) and code.function(node):
        target = node.targets[0]
        is_known = not isinstance(target, ast.Name) or any(
            code.text(one) == target.id for one in code.all(ast.Name) if one.lineno < node.lineno
        )
        yield from [code.swap(target, node.value, 0.6)] if is_known else []


def indent_less(node: ast.stmt, code: Code) -> Iterator[Change]:
    """This statement and those after it leave their block, for the end of one further out."""
    moving = [node, *code.following(node)]
    if node is code.block(node)[0] or len(moving) > 4:
        return
    for depth, outer in enumerate(code.around(node)):
        if not isinstance(outer, (ast.If, *LOOPS)):
            return
        if not code.text(outer).startswith("elif"):
            between = "".join(code.lines[moving[-1].end_lineno : outer.end_lineno])
            text = between + code.moved(moving, code.margin(outer))
            yield code.rewrite(node, outer, text, 0.75 / (1 + depth) / len(moving) ** 0.5)


def indent_more(node: ast.stmt, code: Code) -> Iterator[Change]:
    """This statement, and perhaps the next, join the end of a block just above."""
    block = code.block(node)
    above = block[block.index(node) - 1]
    if node is block[0] or not isinstance(above, (ast.If, *LOOPS)):
        return
    for count in range(1, min(3, len(code.following(node)) + 1) + 1):
        moving, odds = [node, *code.following(node)][:count], 0.6 / count**0.5
        inner: ast.stmt = above
        while blocks_of(inner):
            inner = blocks_of(inner)[-1][-1]
            if isinstance(inner, ast.Return | ast.Break | ast.Continue):
                break  # they would never run there, so that is no matter of indentation
            yield code.rewrite(node, moving[-1], code.moved(moving, code.margin(inner)), odds)
            odds *= 0.7


def put_under_else(node: ast.stmt, code: Code) -> Iterator[Change]:
    block = code.block(node)
    above, moving = block[block.index(node) - 1], [node, *code.following(node)][:3]
    if node is not block[0] and isinstance(above, ast.If) and not above.orelse:
        for count, last in enumerate(moving, start=1):
            under = code.moved(moving[:count], code.margin(node) + code.indent)
            yield code.rewrite(node, last, f"{code.margin(node)}else:\n{under}", 0.3)


def _swapped_with_next(node: ast.stmt, code: Code, places: int, odds: float) -> Iterator[Change]:
    for later in code.following(node)[:places]:
        jumped = "".join(code.lines[node.end_lineno : later.end_lineno])
        yield code.rewrite(node, later, jumped + code.moved([node], code.margin(node)), odds)
        odds *= 0.6


def reorder_base_cases(node: ast.If, code: Code) -> Iterator[Change]:
    if isinstance(node.body[-1], ast.Return):
        if [type(later) for later in code.following(node)[:1]] == [ast.If] and not node.orelse:
            yield from _swapped_with_next(node, code, 2, 0.9)
        for later in (one for one in node.orelse[:1] if isinstance(one, ast.If)):
            start, middle = code.span(node.test)[0], code.span(node.body[-1])[1]
            resume, end = code.span(later.test)[0], code.span(later.body[-1])[1]
            text = code.source[resume:end] + code.source[middle:resume] + code.source[start:middle]
            yield Change(start, end, text, 0.9, node.test)


def reorder_lines(node: ast.stmt, code: Code) -> Iterator[Change]:
    if is_docstring(node) or not code.function(node):
        return
    yield from _swapped_with_next(node, code, 3, 0.4)
    for later in code.following(node)[1:3]:
        jumped = "".join(code.lines[node.lineno - 1 : later.lineno - 1])
        text = code.moved([later], code.margin(node)) + jumped
        yield code.rewrite(node, later, text, 0.2)._replace(part=later)


def assign_together(node: ast.Assign, code: Code) -> Iterator[Change]:
    """`a = b` and then `b = a + b`, where the second needs the old a."""
    for later in (one for one in code.following(node)[:1] if isinstance(one, ast.Assign)):
        if code.text(node.targets[0]) in code.text(later.value):
            names = ", ".join(code.text(one.targets[0]) for one in (node, later))
            values = ", ".join(code.text(one.value) for one in (node, later))
            span = code.span(node)[0], code.span(later)[1]
            yield Change(*span, f"{names} = {values}", 0.5, node)


def remove_statement(node: ast.stmt, code: Code) -> Iterator[Change]:
    if (
        is_docstring(node)
        or calls(getattr(node, "value", None), "print")
        or not code.function(node)
    ):
        return
    if len(code.block(node)) > 1:
        yield from (
            [code.rewrite(node, node, "", 0.33)] if isinstance(node, (*SIMPLE, ast.If)) else []
        )
    elif node in getattr(code.parent(node), "orelse", ()):
        change = code.rewrite(node, node, "", 0.33)
        if not code.text(node).startswith("elif"):  # its `else` goes with it
            change = change._replace(start=change.start - len(code.lines[node.lineno - 2]))
        yield change


def other_keyword(node: ast.If | ast.While, code: Code) -> Iterator[Change]:
    start = code.span(node)[0]
    word = code.text(node).split()[0].partition("(")[0]
    for other in {"if": ["while", "elif"], "elif": ["if"], "while": ["if"]}[word]:
        if other != "while" or not node.orelse:  # that `else` would take on another meaning
            yield Change(start, start + len(word), other, 0.35, node.test)
