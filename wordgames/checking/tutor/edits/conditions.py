"""Edits of the tests in `if`, `while` and comprehensions, and of base cases."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise

from wordgames.checking.tutor.code import Change, Code, body_of, called, calls, nodes_in, parameters
from wordgames.checking.tutor.edits.functions import with_argument, with_key

SIGNS = {
    **{ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="},
    **{ast.In: "in", ast.NotIn: "not in", ast.Is: "is", ast.IsNot: "is not"},
}
OPPOSITES = {"<": "> >=", "<=": ">= >", ">": "< <=", ">=": "<= <", "==": "!=", "!=": "=="}
OPPOSITES |= {"in": "not in", "not in": "in"}
OTHERS = {"==": "<= >= < >", "!=": "< >", "is": "==", "is not": "!=", "in": "=="}
OTHERS |= dict.fromkeys(["<", "<=", ">", ">="], "== !=")


def _other_signs(node: ast.Compare, code: Code, table: dict[str, str]) -> Iterator[Change]:
    operands = [node.left, *node.comparators]
    for operator, (left, right) in zip(node.ops, pairwise(operands), strict=True):
        start, end, sign = code.span(left)[1], code.span(right)[0], SIGNS[type(operator)]
        others = table.get(sign, "")
        for place, other in enumerate([others] if "in" in others else others.split()):
            text = code.source[start:end].replace(sign, other)
            yield Change(start, end, text, 0.8 if place else 1, node)


def allow_equal(node: ast.Compare, code: Code) -> Iterator[Change]:
    return _other_signs(node, code, {"<": "<=", ">": ">="})


def forbid_equal(node: ast.Compare, code: Code) -> Iterator[Change]:
    return _other_signs(node, code, {"<=": "<", ">=": ">"})


def compare_otherwise(node: ast.Compare, code: Code) -> Iterator[Change]:
    for change in _other_signs(node, code, OTHERS):
        yield change._replace(odds=0.55 * change.odds)


def break_ties(node: ast.If, code: Code) -> Iterator[Change]:
    """Where two measures are equal, the items themselves decide."""
    test = node.test
    if not isinstance(test, ast.Compare) or not isinstance(test.ops[0], ast.Lt | ast.Gt):
        return
    sides = test.left, test.comparators[0]
    left, right = map(code.text, sides)
    kept = [one for one in node.body if isinstance(one, ast.Assign)]
    items = [(one.value, one.targets[0]) for one in kept if code.text(one.value) != left]
    if isinstance(sides[0], ast.Call) and isinstance(sides[1], ast.Call):
        items = list(zip(sides[0].args, sides[1].args, strict=False))
    pairs = [(code.text(new), code.text(old)) for new, old in items[:2]]
    for new, old in [*_other_fields(*sides, code), *pairs]:
        for sign in "<>":
            tie = f"{left} == {right} and {new} {sign} {old}"
            yield code.replace(test, f"{code.text(test)} or ({tie})", 0.3)


def _other_fields(left: ast.expr, right: ast.expr, code: Code) -> Iterator[tuple[str, str]]:
    """Of two records that are compared by one field."""
    match left, right:
        case ast.Subscript(first, ast.Constant(field)), ast.Subscript(second, ast.Constant()):
            record = code.example(first)
            for other in range(len(record[:4])) if isinstance(record, tuple | list) else ():
                if other != field:
                    yield f"{code.text(first)}[{other}]", f"{code.text(second)}[{other}]"


def sort_ties(node: ast.Call, code: Code) -> Iterator[Change]:
    keys = [one.value for one in node.keywords if one.arg == "key"]
    for key in keys if calls(node, "sorted", "sort", "min", "max") else ():
        if isinstance(key, ast.Lambda) and key.args.args:
            yield code.replace(key.body, f"({code.text(key.body)}, {key.args.args[0].arg})", 0.4)
        else:
            yield with_key(node, code, "item", f"({code.text(key)}(item), item)", 0.4)


def reverse_test(node: ast.expr, code: Code) -> Iterator[Change]:
    parent = code.parent(node)
    is_test = getattr(parent, "test", None) is node or node in getattr(parent, "ifs", ())
    is_truth = isinstance(parent, ast.BoolOp | ast.Return) and code.kind(node) == "truth"
    if isinstance(node, ast.Compare):
        for change in _other_signs(node, code, OPPOSITES):
            yield change._replace(odds=0.7 * change.odds)
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield code.replace(node, code.text(node.operand), 0.6)
    elif (is_test or is_truth) and not isinstance(node, ast.Constant):
        yield code.replace(node, f"not {code.atom(node)}", 0.5)


def and_for_or(node: ast.BoolOp, code: Code) -> Iterator[Change]:
    old, new = ("and", "or") if isinstance(node.op, ast.And) else ("or", "and")
    for left, right in pairwise(node.values):
        start, end = code.span(left)[1], code.span(right)[0]
        yield Change(start, end, code.source[start:end].replace(old, new), 0.8, node)


def reorder_tests(node: ast.BoolOp, code: Code) -> Iterator[Change]:
    return (code.swap(left, right, 0.6) for left, right in pairwise(node.values))


def drop_test(node: ast.BoolOp | ast.If | ast.comprehension, code: Code) -> Iterator[Change]:
    if isinstance(node, ast.BoolOp):
        word = " and " if isinstance(node.op, ast.And) else " or "
        for dropped in node.values:
            kept = [one for one in node.values if one is not dropped]
            texts = [code.atom(v) if isinstance(v, ast.BoolOp) else code.text(v) for v in kept]
            yield code.replace(node, word.join(texts), 0.35)._replace(part=dropped)
    elif isinstance(node, ast.comprehension):
        for before, test in pairwise([node.iter, *node.ifs]):
            yield Change(code.span(before)[1], code.span(test)[1], "", 0.3, test)
    elif code.text(node).startswith("elif"):
        if not node.orelse:
            yield Change(code.span(node)[0], code.span(node.test)[1], "else", 0.5, node.test)
    elif not node.orelse:
        yield code.rewrite(node, node, code.moved(node.body, code.margin(node)), 0.25)


def _small_cases(names: list[str], code: Code) -> Iterator[tuple[str, float]]:
    collections = [name for name in names if code.may_be(name, "list", "text")]
    yield from ((f"len({name}) == 0", 1) for name in collections)
    yield from ((f"len({name}) == 1", 0.4) for name in collections)
    for name in (name for name in names if code.may_be(name, "number")):
        yield from [(f"{name} == 0", 0.8), (f"{name} < 0", 0.8), (f"{name} <= 1", 0.3)]
        yield from ((f"{name} >= len({whole})", 0.4) for whole in collections if whole != name)


def widen_base_case(node: ast.If, code: Code) -> Iterator[Change]:
    function = code.function(node)
    if function and isinstance(node.body[-1], ast.Return | ast.Continue | ast.Break):
        for case, odds in _small_cases(code.variables(function.body[0]), code):
            yield code.replace(node.test, f"{code.text(node.test)} or {case}", 0.4 * odds)
            yield code.replace(node.test, f"{case} or {code.text(node.test)}", 0.3 * odds)


def _as_a_length(test: ast.expr) -> str:
    """`not word` is the same test as `len(word) == 0`."""
    return re.sub(r"^not (\w+)$", r"len(\1) == 0", ast.unparse(test))


def add_base_case(node: ast.FunctionDef, code: Code) -> Iterator[Change]:
    body = body_of(node)
    first_work = next((one for one in body if not isinstance(one, ast.If)), body[-1])
    values = [(ending, 0.95**place) for place, ending in enumerate(code.context.endings)]
    returned = [one.value for one in nodes_in(node) if isinstance(one, ast.Return) and one.value]
    if any(code.kind(value) == "truth" for value in returned):  # a helper has endings of its own
        values += [("False", 0.8), ("True", 0.6)]
    values += [(name, 0.5) for name in parameters(node)]
    values += [(f"len({name})", 0.3) for name in parameters(node) if code.may_be(name, "text")]
    outer = [name for name in code.variables(node) if code.kind(name) in ("list", "text")]
    # A case that is there already is not missing: its own line is the one to mend.
    present = {_as_a_length(one.test) for one in body if isinstance(one, ast.If)}
    present |= {_as_a_length(one.test) for one in nodes_in(node) if isinstance(one, ast.IfExp)}
    cases = [one for one in _small_cases(parameters(node) + outer, code) if one[0] not in present]
    for before in dict.fromkeys([*body[:2], first_work][: body.index(first_work) + 1]):
        for case, odds in cases:
            for value, likely in values:
                lines, late = f"if {case}:\n\treturn {value}", before is not body[0]
                yield code.insert_before(before, lines, odds * likely * (0.25 if late else 0.38))


def _with_a_default(node: ast.Subscript | ast.Call, code: Code) -> Iterator[Change]:
    if isinstance(node, ast.Subscript):
        is_look_up = isinstance(node.ctx, ast.Load) and not isinstance(node.slice, ast.Slice)
        if is_look_up and code.may_be(node.value, "dict"):
            get = f"{code.atom(node.value)}.get({code.text(node.slice)}"
            values = ["False"] if "False" in code.context.endings else ["0", "1", "[]"]
            yield from (code.replace(node, f"{get}, {value})", 0.2) for value in values)
    elif called(node) in ("min", "max") and len(node.args) == 1:
        is_given = "default" in [keyword.arg for keyword in node.keywords]
        for value in [] if is_given else [*code.context.endings, "0", code.context.infinity]:
            yield with_argument(node, code, f"default={value}", 0.5)


def allow_for_nothing(node: ast.Subscript | ast.Call, code: Code) -> Iterator[Change]:
    """`found[0]`, `max(found)` or `words.index(word)`, when there may be nothing to find."""
    yield from _with_a_default(node, code)
    function, test = code.function(node), ""
    if calls(node, "index") and node.args:
        test = f"{code.text(node.args[0])} not in {code.text(node.func).removesuffix('.index')}"
    elif isinstance(node, ast.Subscript) and code.kind(node.value) == "dict":
        test = f"{code.text(node.slice)} not in {code.text(node.value)}"
    elif isinstance(node, ast.Subscript) and code.text(node.slice) in ("0", "-1"):
        test = f"len({code.text(node.value)}) == 0"
    elif calls(node, "min", "max") and len(node.args) == 1:
        test = f"len({code.text(node.args[0])}) == 0"
    statement = next(one for one in code.around(node) if isinstance(one, ast.stmt))
    if not test or not function or statement not in function.body:
        return
    is_a_base_case = any(test == f"len({name}) == 0" for name in parameters(function))
    for place, ending in enumerate([] if is_a_base_case else code.context.endings):
        lines = f"if {test}:\n\treturn {ending}"
        yield code.insert_before(statement, lines, 0.4 * 0.95**place)._replace(part=node)
