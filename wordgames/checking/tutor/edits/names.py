"""Edits that put one name, or one small term, in place of another."""

import ast
from collections.abc import Iterator
from difflib import get_close_matches

from wordgames.checking.tutor.code import (
    Change,
    Code,
    body_of,
    called,
    is_read,
    parameters,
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
        elif code.is_unused(term) or get_close_matches(node.id, [term], cutoff=0.75):
            odds *= 1.7
        if is_read(node) and code.reads[node.id] == 1 and _is_a_loops_own(node.id, code):
            odds *= 0.3  # a loop whose variable goes unused is seldom what was meant
        elif _is_its_only_use(node, code):
            odds *= 0.3
        yield code.replace(node, term, odds if is_read(node) else 0.4 * odds)
    if node.id in ("true", "false", "none"):
        yield code.replace(node, node.id.title(), 1.2)
    if is_read(node) and code.kind(node) == "number":
        yield from (code.replace(node, number, 0.15) for number in ("0", "1"))
    if is_read(node) and isinstance(parent, ast.Assign | ast.Return | ast.List | ast.Tuple):
        empty = {"list": "[]", "text": '""'}.get(code.kind(node))
        yield from [code.replace(node, empty, 0.3)] if empty else []


def other_name_throughout(node: ast.stmt, code: Code) -> Iterator[Change]:
    """The same wrong name, more than once in a line."""
    line = getattr(node, "test", node)
    uses = sorted(filter(is_read, ast.walk(line)), key=code.span)
    for name in dict.fromkeys(use.id for use in uses) if not hasattr(line, "body") else ():
        same = [use for use in uses if use.id == name]
        is_function = name in code.context.functions
        others = code.context.functions if is_function else code.variables(node, code.kind(name))
        for other in others if len(same) > 1 else ():
            yield code.replace_each(same, other, 0.6 if is_function else 0.3)


def rename_the_calls(node: ast.FunctionDef, code: Code) -> Iterator[Change]:
    """A function that was copied from another, and still calls that one."""
    every = sorted((one.func for one in ast.walk(node) if isinstance(one, ast.Call)), key=code.span)
    for name in code.context.functions:
        uses = [one for one in every if getattr(one, "id", "") == name]
        for other in code.context.functions if uses and uses[0].lineno < uses[-1].lineno else ():
            change = code.replace_each(uses, other, 1.2 if other == node.name else 0.4)
            yield change._replace(more_parts=uses[1:])


def other_term(node: ast.Subscript | ast.Call, code: Code) -> Iterator[Change]:
    """A piece such as `coins[0]` or `len(word)`, where another value of its kind is meant."""
    if isinstance(node, ast.Subscript) or called(node) == "len":
        for term in [*code.terms(node, code.kind(node)), *["1"] * (code.kind(node) == "number")]:
            yield code.replace(node, term, 0.17 if code.reads[term] or not term.isalpha() else 0.5)


def rename_the_newcomer(node: ast.For | ast.Assign, code: Code) -> Iterator[Change]:
    """A loop's variable that hides a parameter, or `max = max(...)`."""
    if (function := code.function(node)) is None:
        return
    is_loop = isinstance(node, ast.For)
    every = [one for one in ast.walk(node if is_loop else function) if isinstance(one, ast.Name)]
    functions = [one for one in every if getattr(code.parent(one), "func", None) is one]
    taken = parameters(function) if is_loop else [one.id for one in functions]
    target = node.target if isinstance(node, ast.For) else node.targets[0]
    meant_as_before = set(ast.walk(node.iter)) if isinstance(node, ast.For) else set(functions)
    bound = {one.id for one in ast.walk(target) if isinstance(one, ast.Name) and not is_read(one)}
    for name in (name for name in taken if name in bound):
        uses = [one for one in every if one.id == name and one not in meant_as_before]
        uses.sort(key=code.span)
        # One of the uses may mean the parameter, as in `if day == day`.
        for kept in [None, *uses[1:]] if is_loop else [None]:
            renamed = [one for one in uses if one is not kept]
            yield code.replace_each(renamed, f"this_{name}", 0.6 if kept else 0.9)


def declare_nonlocal(node: ast.AugAssign | ast.Assign, code: Code) -> Iterator[Change]:
    name = code.text(node.target if isinstance(node, ast.AugAssign) else node.targets[0])
    helper = code.function(node)
    outer = helper and code.function(helper)
    if helper and outer and name not in parameters(helper):
        made = [one.targets[0] for one in outer.body if isinstance(one, ast.Assign)]
        if name in map(code.text, made):
            change = code.insert_before(body_of(helper)[0], f"nonlocal {name}", 1)
            yield change._replace(part=node)
