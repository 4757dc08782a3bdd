"""Edits that put one name, or one small term, in place of another."""

import ast
from collections.abc import Iterator

from wordgames.checking.tutor.code import (
    Change,
    Code,
    called,
    is_read,
    nodes_in,
)


def _is_a_loops_own(name: str, code: Code) -> bool:
    return any(isinstance(one, ast.For) and code.text(one.target) == name for one in code.nodes)


def _is_its_only_use(node: ast.Name, code: Code) -> bool:
    """Without this use, a list would be filled for nothing."""
    filled = code.source.count(f"{node.id}.append(") + code.source.count(f"{node.id} +=")
    is_filling = isinstance(code.parent(node), ast.Attribute)
    uses = code.reads[node.id] - code.source.count(f"{node.id}.append(")
    return is_read(node) and not is_filling and filled > 0 and uses == 1


def other_variable(node: ast.Name, code: Code) -> Iterator[Change]:
    parent, known = code.parent(node), code.variables(node)
    if getattr(parent, "func", None) is node or code.kind(node) == "function":
        return
    for term in code.terms(node) if is_read(node) else known:
        odds = 0.5 if code.may_be(term, code.kind(node)) or not code.kind(node) else 0.2
        if not term.isidentifier():
            odds *= 0.4
        elif code.is_unused(term):
            odds *= 1.7
        if is_read(node) and code.reads[node.id] == 1 and _is_a_loops_own(node.id, code):
            odds *= 0.3  # a loop whose variable goes unused is seldom what was meant
        elif _is_its_only_use(node, code):
            odds *= 0.3
        yield code.replace(node, term, odds if is_read(node) else 0.4 * odds)
    if is_read(node) and code.kind(node) == "number":
        odds = 0.3 if isinstance(parent, ast.Assign) else 0.15
        yield from (code.replace(node, number, odds) for number in ("0", "1"))
    if is_read(node) and isinstance(parent, ast.Assign | ast.Return | ast.List | ast.Tuple):
        empty = {"list": "[]", "text": '""'}.get(code.kind(node))
        yield from [code.replace(node, empty, 0.3)] if empty else []


def other_name_throughout(node: ast.stmt, code: Code) -> Iterator[Change]:
    """The same wrong name, more than once in a line."""
    line = getattr(node, "test", node)
    uses = sorted(filter(is_read, nodes_in(line)), key=code.span)
    for name in dict.fromkeys(use.id for use in uses) if not hasattr(line, "body") else ():
        same = [use for use in uses if use.id == name]
        is_function = name in code.context.functions
        others = code.context.functions if is_function else code.terms(node, code.kind(name))
        if code.kind(name) == "number":  # a place, where its item is meant
            others = [*others, *(f"{whole}[{name}]" for whole in code.variables(node, "list"))]
        for other in others if len(same) > 1 else ():
            yield code.replace_each(same, other, 0.6 if is_function else 0.3)


def rename_the_calls(node: ast.FunctionDef, code: Code) -> Iterator[Change]:
    """A function that was copied from another, and still calls that one."""
    every = sorted((one.func for one in nodes_in(node) if isinstance(one, ast.Call)), key=code.span)
    for name in code.context.functions:
        uses = [one for one in every if getattr(one, "id", "") == name]
        for other in code.context.functions if uses and uses[0].lineno < uses[-1].lineno else ():
            change = code.replace_each(uses, other, 1.2 if other == node.name else 0.4)
            yield change._replace(more_parts=uses[1:])


def other_term(node: ast.Subscript | ast.Call, code: Code) -> Iterator[Change]:
    """A piece such as `coins[0]` or `len(word)`, where another value of its kind is meant."""
    if isinstance(node, ast.Subscript) or called(node) == "len":
        for term in [
            *code.terms(node, code.kind(node)),
            *(["1"] if code.kind(node) == "number" else []),
        ]:
            yield code.replace(node, term, 0.17 if code.reads[term] or not term.isalpha() else 0.5)
