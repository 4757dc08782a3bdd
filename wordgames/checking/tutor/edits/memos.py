"""Edits of a memo: its key, and whether it is used at all."""

import ast
from collections.abc import Iterator

from wordgames.checking.tutor.code import (
    Change,
    Code,
    body_of,
    calls,
    names_in,
    nodes_in,
    parameters,
)


def memo_keys(function: ast.FunctionDef, code: Code) -> list[ast.expr]:
    """Each `key` in `key in memo`, `memo[key]` and `memo.get(key)`."""
    keys = []
    for node in (node for node in nodes_in(function) if code.function(node) is function):
        if isinstance(node, ast.Subscript) and code.kind(node.value) == "dict":
            keys.append(node.slice)
        elif isinstance(node, ast.Compare) and code.kind(node.comparators[0]) == "dict":
            keys.append(node.left)
        elif calls(node, "get") and node.args:
            keys.append(node.args[0])
    return sorted(keys, key=code.span)


def is_in_a_key(node: ast.expr, code: Code) -> bool:
    function, parent = code.function(node), code.parent(node)
    whole = parent if isinstance(parent, ast.Tuple) else node
    given_to = getattr(code.parent(whole), "targets", [whole])[0]
    return bool(function and code.text(given_to) in map(code.text, memo_keys(function, code)))


def widen_key(node: ast.FunctionDef, code: Code) -> Iterator[Change]:
    keys = memo_keys(node, code)
    if not keys or not any(calls(inner, node.name) for inner in nodes_in(node)):
        return
    own = [name for name in parameters(node) if code.kind(name) not in ("dict", "other")]
    outer = [name for name in code.variables(node, "list", "text") if name not in own]
    for names, odds in [(own, 1.2), (own + outer, 1)]:
        parts = [f"tuple({name})" if code.may_be(name, "list") else name for name in names]
        whole_key, first = f"({', '.join(parts)})", code.text(keys[0]).strip("()")
        made = [one for one in nodes_in(node) if isinstance(one, ast.Assign)]
        made = [one for one in made if code.text(one.targets[0]) == first]
        uses = [one.value for one in made] or [k for k in keys if code.text(k).strip("()") == first]
        is_whole = names_in(uses[0]) >= set(names) and not any(map(_is_summary, nodes_in(uses[0])))
        if is_whole and "list" not in map(code.exact_kind, getattr(uses[0], "elts", uses[:1])):
            continue
        yield code.replace_each(uses, whole_key, odds)


def _is_summary(node: ast.AST) -> bool:
    return isinstance(node, ast.Subscript) or calls(node, "len", "sum", "max", "min")


def _is_stored(key: ast.expr, code: Code) -> bool:
    return isinstance(getattr(code.parent(key), "ctx", None), ast.Store)


def use_a_memo(node: ast.FunctionDef | ast.Return, code: Code) -> Iterator[Change]:
    if isinstance(node, ast.FunctionDef):
        has_one = node.decorator_list or any(_is_stored(key, code) for key in memo_keys(node, code))
        if not has_one and any(calls(inner, node.name) for inner in nodes_in(node)):
            cache = (
                "@cache"
                if "cache" in code.context.functions
                else "from functools import cache\n@cache"
            )
            yield code.insert_before(node, cache, 0.6)
    elif node.value and (function := code.function(node)) and node is body_of(function)[-1]:
        beside = [code.text(one).partition("[")[0] for one in function.body[-2:-1]]
        for key in memo_keys(function, code)[:1]:
            # If the line above stores something, then that is the line to mend.
            for memo in (n for n in code.reads if code.kind(n) == "dict" and n not in beside):
                store = f"{memo}[{code.text(key)}]"
                lines = f"{store} = {code.text(node.value)}\n{code.margin(node)}return {store}"
                yield code.replace(node, lines, 0.8)


def store_what_is_returned(node: ast.Assign, code: Code) -> Iterator[Change]:
    target, after = node.targets[0], code.following(node)[:1]
    if isinstance(target, ast.Subscript) and code.kind(target.value) == "dict":
        for result in (one.value for one in after if isinstance(one, ast.Return) and one.value):
            if code.text(target.value) not in names_in(result):
                yield code.replace(node.value, code.text(result), 1.1)


def lift_the_limit(node: ast.FunctionDef, code: Code) -> Iterator[Change]:
    for decorator in node.decorator_list:
        name = code.text(decorator).partition("(")[0]
        if name.endswith("lru_cache") and "None" not in code.text(decorator):
            yield code.replace(decorator, f"{name}(maxsize=None)", 1.5)


def start_afresh(node: ast.FunctionDef, code: Code) -> Iterator[Change]:
    """A default argument or a global that outlives the call."""
    first = body_of(node)[0]
    for parameter, default in zip(node.args.args[::-1], node.args.defaults[::-1], strict=False):
        if isinstance(default, ast.List | ast.Dict) or calls(default, "set", "dict", "list"):
            name = parameter.arg
            guard = code.insert_before(
                first, f"if {name} is None:\n\t{name} = {code.text(default)}", 0
            )
            start, end = code.span(default)
            text = "None" + code.source[end : guard.start] + guard.text
            yield Change(start, guard.start, text, 0.9, default)
    declared = [one for one in node.body if isinstance(one, ast.Global | ast.Nonlocal)]
    for name in (name for one in declared for name in one.names):
        for value in ("0", "[]", code.context.infinity, '""'):
            yield code.insert_before(first, f"{name} = {value}", 0.5)._replace(part=declared[0])
    outside = [name for name in code.reads if name not in code.variables(node.body[-1])]
    for name in outside if code.function(node) is None else ():
        if code.kind(name) == "number" and not code.is_given(name):
            yield code.insert_before(first, f"global {name}\n{name} = 0", 0.4)
        if empty := {"list": "[]", "dict": "{}", "set": "set()"}.get(code.kind(name)):
            use = next(one for one in code.nodes if getattr(one, "id", "") == name)
            for line, odds in [(f"{name} = {empty}", 0.5), (f"{name}.clear()", 0.4)]:
                yield code.insert_before(first, line, odds)._replace(part=use)
