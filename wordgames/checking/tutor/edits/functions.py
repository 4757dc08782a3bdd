"""Edits of calls: which function, with which arguments, and on what kind of value."""

import ast
from collections.abc import Iterator
from difflib import get_close_matches

from wordgames.checking.tutor.code import (
    Change,
    Code,
    called,
    calls,
    is_read,
    parameters,
)
from wordgames.checking.tutor.edits.memos import is_in_a_key

LOOKALIKES = [
    ["min", "max", "sum", "len"],
    ["any", "all"],
    ["map", "filter"],
    ["list", "set", "tuple", "sorted"],
    ["append", "extend", "add"],
    ["pop", "remove"],
    ["count", "index", "find"],
    ["lower", "upper"],
    ["keys", "values", "items"],
    ["pop", "popleft"],
    ["get", "setdefault"],
    ["range", "enumerate"],
    ["combinations", "permutations"],
]


def other_function(node: ast.Name | ast.Attribute, code: Code) -> Iterator[Change]:
    is_called = getattr(code.parent(node), "func", None) is node
    name = node.id if isinstance(node, ast.Name) else node.attr
    others = {other: 0.4 for group in LOOKALIKES if name in group for other in group}
    others |= {"min": {"max": 1.0}, "max": {"min": 1.0}, "append": {"extend": 0.7}}.get(name, {})
    others |= {"min": {"sum": 0.1, "len": 0.1}, "max": {"sum": 0.1, "len": 0.1}}.get(name, {})
    others |= {"filter": 0.2} if name == "map" else {}
    others |= {"sorted": 0} if name == "list" else {}  # that is a matter of order
    others |= {"dict.fromkeys": 0.3} if name == "set" else {}
    if isinstance(node, ast.Name) and (is_called or code.kind(node) == "function"):
        alike = name in (*code.context.functions, "len") or not is_called
        others |= dict.fromkeys(code.context.functions, 0.5 if alike else 0.1)
        others |= dict.fromkeys(get_close_matches(name, code.context.functions), 0.8)
    if is_called or code.kind(node) == "function":
        end = code.span(node)[1]
        for other, odds in others.items():
            yield Change(end - len(name), end, other, odds, node)


def hand_over(node: ast.Call, code: Code) -> Iterator[Change]:
    """`map(f(x), ...)` for `map(f, ...)`."""
    parent = code.parent(node)
    if isinstance(parent, ast.keyword) or (
        calls(parent, "map", "filter") and node in parent.args[:1]
    ):
        yield code.replace(node, code.text(node.func), 1)


def call_itself(node: ast.expr, code: Code) -> Iterator[Change]:
    """A smaller piece of the problem is used raw, where its answer is needed."""
    function, parent = code.function(node), code.parent(node)
    is_piece = is_read(node) or isinstance(node, ast.Subscript) and type(node.ctx) is ast.Load
    if not function or not is_piece or not (names := parameters(function)):
        return
    is_used = isinstance(parent, ast.BinOp | ast.Return | ast.AugAssign) or (
        isinstance(parent, ast.Call) and node in parent.args and called(parent) != function.name
    )
    if is_used and code.kind(node) in ("list", "text") and code.text(node) not in names:
        pieces = [node]
        if isinstance(node, ast.Subscript) and code.text(node.slice) == "::-1":
            pieces.append(node.value)
        for name in (name for name in names if code.may_be(name, code.kind(node))):
            for piece in pieces:
                given = [code.text(piece) if one == name else one for one in names]
                yield code.replace(node, f"{function.name}({', '.join(given)})", 0.3)


def with_argument(call: ast.Call, code: Code, argument: str, odds: float) -> Change:
    given = [*call.args, *call.keywords]
    if len(given) == 1 and isinstance(given[0], ast.GeneratorExp):
        return code.replace(given[0], f"({code.text(given[0])}, {argument})", odds)
    end = max(code.span(one)[1] for one in given) if given else code.span(call)[1] - 1
    return Change(end, end, f", {argument}" if given else argument, odds, call)


def _with_key(call: ast.Call, code: Code, key: str, odds: float) -> Change:
    old = [keyword.value for keyword in call.keywords if keyword.arg == "key"]
    return code.replace(old[0], key, odds) if old else with_argument(call, code, f"key={key}", odds)


def with_key(call: ast.Call, code: Code, item: str, measure: str, odds: float) -> Change:
    """As a named helper, for a learner who has not met lambda."""
    if "lambda" not in code.context.untaught:
        return _with_key(call, code, f"lambda {item}: {measure}", odds)
    helper = code.insert_before(
        code.statement(call), f"def measure({item}):\n\treturn {measure}", 0
    )
    return code.together([_with_key(call, code, "measure", 0), helper], odds)


def other_arguments(node: ast.Call, code: Code) -> Iterator[Change]:
    name, given = called(node), {keyword.arg for keyword in node.keywords}
    extras = {"pop": ["0"], "replace": ["1"], "enumerate": ["1"], "get": ["0"]}.get(name, [])
    if name in code.context.functions:
        extras = code.variables(node)
    yield from (with_argument(node, code, extra, 0.4) for extra in extras)
    parts = [*node.args, *node.keywords]
    for before, last in zip(parts[-2:-1], parts[-1:], strict=False):
        yield Change(code.span(before)[1], code.span(last)[1], "", 0.4, node)
    if name in ("split", "strip", "pop") and len(parts) == 1:
        yield code.replace(parts[0], "", 0.6)._replace(part=node)
    if name in ("sorted", "sort") and "reverse" not in given:
        yield with_argument(node, code, "reverse=True", 0.8)


def compare_by_key(node: ast.Call | ast.Compare, code: Code) -> Iterator[Change]:
    whole = node.args[0] if calls(node, "min", "max", "sorted") and node.args else None
    items = code.example(whole) if whole and code.kind(whole) == "list" else None
    # Records all have one length, so `len` cannot tell them apart.
    are_records = isinstance(items, list) and items and isinstance(items[0], tuple)
    keys = [*([] if are_records else ["len"]), *code.context.functions]
    if calls(node, "min", "max") and node.args and not node.keywords:
        match node.args[0]:  # the best measure, where the item that has it is wanted
            case ast.GeneratorExp(measure, [source]) | ast.ListComp(measure, [source]):
                key = f"lambda {code.text(source.target)}: {code.text(measure)}"
                best = f"{called(node)}({code.text(source.iter)}, key={key})"
                yield code.replace(node, best, 0.4)
    if calls(node, "min", "max", "sorted", "sort"):
        keys += [f"{name}.get" for name in code.variables(node) if code.kind(name) == "dict"]
        yield from (_with_key(node, code, key, 0.45) for key in keys)
        for field in ("item[1]", "item[0]", "item[2]", "-item[1]"):
            yield with_key(node, code, "item", field, 0.45)
    elif isinstance(node, ast.Compare) and code.kind(node.left) in ("text", "list"):
        left, right = node.left, node.comparators[0]
        sign = code.source[code.span(left)[1] : code.span(right)[0]]
        for key in keys if "in" not in sign else ():
            yield code.replace(
                node, f"{key}({code.text(left)}){sign}{key}({code.text(right)})", 0.3
            )


def force_map(node: ast.expr, code: Code) -> Iterator[Change]:
    parent = code.parent(node)
    if calls(node, "map", "filter", "zip", "reversed") or code.kind(node) == "lazy":
        in_brackets = isinstance(parent, ast.List) and len(parent.elts) == 1
        odds = 1.1 if isinstance(node, ast.Call) else 0.9
        yield code.replace(parent if in_brackets else node, f"list({code.text(node)})", odds)


def convert(node: ast.expr, code: Code) -> Iterator[Change]:
    """A value of one kind, where another is needed."""
    parent, text, kind = code.parent(node), code.text(node), code.kind(node)
    is_target = not isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    if is_target or kind == "function" or isinstance(node, ast.Slice | ast.Starred):
        return
    if isinstance(parent, ast.Expr) or calls(parent, "print") or getattr(parent, "func", 0) is node:
        return
    ways = {"[{}]": 0.2, "({},)": 0.1} if isinstance(parent, ast.BinOp | ast.AugAssign) else {}
    if kind in ("", "list", "set", "text", "dict") and not isinstance(node, ast.Constant):
        ways = {"list({})": 0.2, "tuple({})": 0.17, "len({})": 0.17} | ways
        if code.exact_kind(node) == "list" and is_in_a_key(node, code):
            ways["tuple({})"] = 1.2  # a list can be no key
        ways |= {'"".join({})': 0.12, "sum({})": 0.1} if kind in ("list", "set") else {}
        ways |= {"{}.items()": 0.3, "{}.values()": 0.3} if kind == "dict" else {}
    if kind == "number" and not isinstance(node, ast.Constant):
        is_a_gap = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub)
        is_a_gap &= not any(isinstance(one, ast.Constant) for one in ast.iter_child_nodes(node))
        ways |= {"abs({})": 0.5 if is_a_gap else 0.04, "int({})": 0.06, "str({})": 0.03}
    if kind == "text" and isinstance(node, ast.Name):
        ways |= {"{}.lower()": 0.06} | {f"{name}({{}})": 0.1 for name in code.context.functions}
    if kind == "text" and isinstance(parent, ast.BinOp | ast.AugAssign | ast.Compare):
        ways |= {} if isinstance(node, ast.Constant) else {"int({})": 0.2}
    if isinstance(parent, ast.Return | ast.Assign | ast.List):
        ways.setdefault("[{}]", 0.1)
    if calls(node, "str") and node.args and code.kind(node.args[0]) == "list":
        items = code.text(node.args[0])
        yield from (code.replace(node, f'"{gap}".join({items})', 1) for gap in ("", " "))
    if isinstance(parent, ast.Return) and isinstance(example := code.example(node), list):
        if code.context.result_kind == "text":
            ways |= {'"".join({})': 0.6, '" ".join({})': 0.6}
        records = [one for one in example if isinstance(one, tuple)]
        fields = range(len(records[0])) if records else range(0 if example else 2)
        ways |= {f"[item[{place}] for item in {{}}]": 0.25 for place in fields}
    if calls(node, "tuple", "list") and len(node.args) == 1:
        alone = "({},)" if called(node) == "tuple" else "[{}]"
        yield code.replace(node, alone.format(code.text(node.args[0])), 0.5)
    on_top = 1.5 if isinstance(parent, ast.BinOp | ast.AugAssign | ast.Return) else 1
    yield from (code.replace(node, way.format(text), odds * on_top) for way, odds in ways.items())


def reorder(node: ast.expr, code: Code) -> Iterator[Change]:
    parent, text = code.parent(node), code.text(node)
    if calls(node, "append") and node.args:
        yield code.replace(node, text.replace(".append(", ".insert(0, ", 1), 0.4)
    elif calls(node, "insert"):
        yield code.replace(node, text.replace(".insert(0, ", ".append(", 1), 0.5)
    if code.kind(node) not in ("list", "text", "set") or isinstance(node, ast.Constant):
        return
    if isinstance(node, ast.Subscript) and code.text(node.slice) == "::-1":
        yield code.replace(node, code.text(node.value), 0.8)
    is_result = isinstance(parent, ast.Return) or calls(parent, "join")
    used_whole = getattr(parent, "iter", None) is node or isinstance(parent, ast.Assign)
    odds = 0.45 if is_result else 0.2 if used_whole else 0.08
    yield code.replace(node, f"{code.atom(node)}[::-1]", 0.6 * odds)
    if calls(node, "list") and node.args:
        text, odds = code.text(node.args[0]), max(odds, 0.4)
    yield code.replace(node, f"sorted({text})", odds)
    yield code.replace(node, f"sorted({text}, reverse=True)", 0.7 * odds)


def drop_repeats(node: ast.expr, code: Code) -> Iterator[Change]:
    parent = code.parent(node)
    gone_through = getattr(parent, "iter", None) is node or calls(parent, "sorted", "list", "len")
    if gone_through and code.kind(node) in ("list", "text"):
        # A set also reorders, which could hide a mistake about ties.
        once_each = "set" if calls(parent, "sorted", "len") else "dict.fromkeys"
        yield code.replace(node, f"{once_each}({code.text(node)})", 0.25)


def unwrap(node: ast.expr, code: Code) -> Iterator[Change]:
    if isinstance(node, ast.Call) and not calls(node, "print"):
        inside = [getattr(node.func, "value", None), *node.args[:2]]
        odds = 0.45 if len(node.args) == 1 and isinstance(node.func, ast.Name) else 0.15
        odds = max(odds, 0.3 * calls(node, *code.context.functions))
        yield from (code.replace(node, code.text(part), odds) for part in inside if part)
    elif isinstance(node, ast.List | ast.Tuple) and node.elts:
        if len(node.elts) == 1:
            yield code.replace(node, code.text(node.elts[0]), 0.4)
        elif len(node.elts) == 2:
            first, second = map(code.text, node.elts)
            yield from (code.replace(node, one, 0.15) for one in (first, second))
            yield code.replace_operand(node, f"[{first}] + {second}", 0.25)
            yield code.replace_operand(node, f"{first} + [{second}]", 0.25)
    elif isinstance(node, ast.UnaryOp) and not isinstance(node.op, ast.Not):
        yield code.replace(node, code.text(node.operand), 0.3)
    elif isinstance(node, ast.SetComp):
        yield code.replace(node, f"[{code.text(node)[1:-1]}]", 0.3)


def make_a_copy(node: ast.stmt | ast.expr, code: Code) -> Iterator[Change]:
    if isinstance(node, ast.Assign) and code.exact_kind(node.value) in ("", "list", "dict", "set"):
        if isinstance(node.value, ast.Name | ast.Subscript):
            way = "list({})" if code.may_be(node.value, "list") else "{}.copy()"
            yield code.replace(node.value, way.format(code.text(node.value)), 0.75)
    elif isinstance(node, ast.AugAssign) and code.kind(node.target) == "list":
        target = code.text(node.target)
        yield code.replace(node, f"{target} = {target} + {code.text(node.value)}", 0.7)
    elif isinstance(node, ast.Expr) and calls(node.value, "append") and node.value.args:
        whole, item = code.text(node.value.func)[: -len(".append")], code.text(node.value.args[0])
        yield code.replace(node, f"{whole} = {whole} + [{item}]", 0.4)
    elif is_read(node) and code.exact_kind(node) == "list" and calls(code.parent(node), "append"):
        yield code.replace(node, f"list({node.id})", 0.3)
