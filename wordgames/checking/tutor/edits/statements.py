"""Edits of whole statements: what is returned or kept, and where each line stands."""

import ast
from collections.abc import Iterator

from wordgames.checking.tutor.code import (
    LOOPS,
    Change,
    Code,
    called,
    calls,
    is_docstring,
    names_in,
    parameters,
)

GIVES_NONE = ("append", "extend", "insert", "remove", "sort", "reverse", "add", "update")
SIMPLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Break, ast.Continue, ast.Delete)


def blocks_of(node: ast.stmt) -> list[list[ast.stmt]]:
    """The bodies directly under a statement, through any chain of `elif`."""
    body, rest = getattr(node, "body", []), getattr(node, "orelse", [])
    is_elif = len(rest) == 1 and rest[0].col_offset == node.col_offset
    return [block for block in [body, *(blocks_of(rest[0]) if is_elif else [rest])] if block]


def _last_line(node: ast.stmt) -> ast.stmt:
    return _last_line(blocks_of(node)[-1][-1]) if blocks_of(node) else node


def add_return(node: ast.Expr | ast.Return | ast.FunctionDef, code: Code) -> Iterator[Change]:
    if isinstance(node, ast.Expr) and calls(node.value, "print") and node.value.args:
        shown = [code.text(argument) for argument in node.value.args]
        after = next(iter(code.following(node)), None)
        if not isinstance(after, ast.Return) or not after.value or code.text(after.value) == "None":
            yield code.replace(node, f"return {shown[-1]}", 1)
            yield code.replace(node, f"return [{', '.join(shown)}]", 0.4)
    elif isinstance(node, ast.Expr) and not is_docstring(node):
        yield code.replace(node, f"return {code.text(node)}", 0.1 if _gives_none(node.value) else 1)
    elif isinstance(node, ast.Return) and not node.value:
        for value in code.variables(node) + code.context.endings:
            yield code.replace(node, f"return {value}", 1.4)
    elif isinstance(node, ast.FunctionDef) and not isinstance(last := node.body[-1], ast.Return):
        end = _last_line(last)
        values = [*reversed(code.terms(end)), *code.context.endings]
        returned = [one.value for one in ast.walk(node) if isinstance(one, ast.Return)]
        if {"True", "False"} & {code.text(value) for value in returned if value}:
            values = ["True", "False", *values]
        for whole in code.variables(end, "list"):
            values += [f"{whole} + [{name}]" for name in parameters(node) if name != whole]
        values += [f"len({name})" for name in code.variables(end, "list", "text")]
        values += [f"{name} + 1" for name in code.variables(end, "number")]
        for place, value in enumerate(values):
            yield code.insert_after(last, f"return {value}", 0.7 * 0.97**place)._replace(part=end)


def _gives_none(node: ast.AST | None) -> bool:
    return calls(node, *GIVES_NONE) and isinstance(node.func, ast.Attribute)


def use_the_list(call: ast.Call, code: Code) -> Iterator[Change]:
    """`x = x.append(1)` and `return x.sort()`: these methods give None."""
    node = code.parent(call)
    if isinstance(node, ast.Expr) or not _gives_none(call):
        return
    owner = code.text(call.func).rpartition(".")[0]
    if isinstance(node, ast.Assign | ast.Return) and owner.isidentifier():
        use = code.source[code.span(node)[0] : code.span(call)[0]]
        after = "" if use.startswith(f"{owner} ") else f"\n{code.margin(node)}{use}{owner}"
        yield code.replace(node, code.text(call) + after, 1.2)._replace(part=call)
    arguments = [code.text(one) for one in [*call.args, *call.keywords]]
    if called(call) == "sort":
        yield code.replace(call, f"sorted({', '.join([owner, *arguments])})", 1.3)
    elif called(call) in ("append", "insert") and arguments:
        yield code.replace(call, f"{owner} + [{arguments[-1]}]", 1)
        yield code.replace(call, f"[{arguments[-1]}] + {owner}", 0.9)


def keep_result(node: ast.Expr, code: Code) -> Iterator[Change]:
    if is_docstring(node) or calls(node.value, "print") or _gives_none(node.value):
        return
    text = code.text(node)
    if isinstance(node.value, ast.Compare) and isinstance(node.value.ops[0], ast.Eq):
        yield code.replace(node, text.replace("==", "=", 1), 1.2)
    for name in code.variables(node):
        odds = 0.9 if name in names_in(node) else 0.6
        yield code.replace(node, f"{name} = {text}", odds)
        yield code.replace(node, f"{name} += {text}", 0.7)
    for later in code.following(node)[:1]:
        if isinstance(later, ast.Return) and later.value:
            joined = f"{code.margin(node)}return {code.text(later.value)} + {text}\n"
            yield code.rewrite(node, later, joined, 0.6)


def accumulate(node: ast.Assign | ast.AugAssign | ast.Expr, code: Code) -> Iterator[Change]:
    """`total = x` where `total += x` is meant, or the other way round."""
    if isinstance(node, ast.Expr):
        if calls(call := node.value, "append") and call.args:
            whole = code.text(call.func).removesuffix(".append")
            yield code.replace(node, f"{whole} = [{code.text(call.args[0])}]", 0.45)
        return
    target = node.targets[0] if isinstance(node, ast.Assign) else node.target
    name, value = code.text(target), code.text(node.value)
    if isinstance(node, ast.AugAssign):
        ways = {"{0} = {1}": 0.4, "{0} = {1} + {0}": 0.35, "{0}.append({1})": 0.4}
    elif isinstance(node.value, ast.UnaryOp) and value[0] in "+-":
        ways = {f"{{0}} {value[0]}= {value[1:].strip()}": 1}
    else:
        ways = {"{0} += {1}": 0.6, "{0} *= {1}": 0.2, "{0} -= {1}": 0.15, "{0} |= {1}": 0.1}
        ways |= {"{0} = min({0}, {1})": 0.3, "{0} = max({0}, {1})": 0.3, "{0} = {0} or {1}": 0.3}
        ways |= {"{0} = {0} and {1}": 0.15, "{0}.append({1})": 0.2}
    stores = (one for one in code.nodes if isinstance(getattr(one, "ctx", None), ast.Store))
    is_set_elsewhere = any(one is not target and code.text(one) == name for one in stores)
    may_have_a_value = is_set_elsewhere or not name.isidentifier() or code.is_given(name)
    if not isinstance(target, ast.Tuple) and (may_have_a_value or code.loops(node)):
        for way, odds in ways.items():
            yield code.replace(node, way.replace("{0}", name).replace("{1}", value), odds)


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
    if len(code.block(node)) > 1 and isinstance(node, (*SIMPLE, ast.If)):
        yield code.rewrite(node, node, "", 0.33)
    elif node in getattr(code.parent(node), "orelse", ()):
        change = code.rewrite(node, node, "", 0.33)
        is_elif = code.text(node).startswith("elif")
        yield change._replace(start=change.start - (not is_elif) * len(code.lines[node.lineno - 2]))


def other_keyword(node: ast.If | ast.While, code: Code) -> Iterator[Change]:
    start = code.span(node)[0]
    word = code.text(node).split()[0].partition("(")[0]
    for other in {"if": ["while", "elif"], "elif": ["if"], "while": ["if"]}[word]:
        if other != "while" or not node.orelse:  # that `else` would take on another meaning
            yield Change(start, start + len(word), other, 0.35, node.test)
