"""Edits of numbers, operators, indices and slices."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from wordgames.checking.tutor.code import (
    Change,
    Code,
    called,
    calls,
    is_docstring,
    is_read,
    names_in,
    nodes_in,
)

OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//"}
OPERATORS |= {ast.Mod: "%", ast.Pow: "**", ast.BitOr: "|", ast.BitAnd: "&"}
# No edit brings in `**`, which can run for hours inside one step.
INSTEAD = {"+": "- *", "-": "+", "*": "+", "/": "// % *", "//": "/ %", "%": "// -", "**": "*"}
INSTEAD |= {"|": "&", "&": "|"}
EMPTY = ["[]", '""', "()", "{}", "set()"]


def is_literal(node: ast.AST, code: Code) -> bool:
    """A whole value that is written out, such as -1, [0, []] or inf."""

    def written_out(node: ast.AST) -> bool:
        if not isinstance(node, ast.expr) or isinstance(node, ast.Slice):
            return False
        with suppress(ValueError, TypeError, SyntaxError):
            return ast.literal_eval(code.text(node).replace(code.context.infinity, "0")) is not ...
        return False

    parent = code.parent(node)
    in_another = isinstance(parent, ast.UnaryOp | ast.Call) and written_out(parent)
    return written_out(node) and not in_another and not is_docstring(parent)


def _other_values(node: ast.expr, code: Code) -> Iterator[Change]:
    text, infinity = code.text(node), code.context.infinity
    options: dict[str, float] = {}
    if text in ("True", "False"):
        options = {"False" if text == "True" else "True": 1}
    elif text[1:-1].title() in ("True", "False", "None"):
        options = {text[1:-1].title(): 1.2}
    elif text.lstrip("-").isdigit():
        options = {"0": 0.9, "1": 0.9, str(int(text) + 1): 0.7, str(int(text) - 1): 0.7}
        options |= {"-1": 0.4} | ({"None": 0.45} if type(code.parent(node)) is ast.Assign else {})
        if code.kind(getattr(code.parent(node), "left", "")) == "text":
            options |= {f'"{text}"': 1.2}
    elif infinity in text or text == "None":
        options = {"0": 0.8, "1": 0.4}
    elif text in [*EMPTY, "''"]:
        options = dict.fromkeys(EMPTY, 0.4) | {"[0]": 0.2}
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        options = {'""': 0.5, text.upper(): 0.5, text.lower(): 0.5}
        options |= {node.value: 1.2} if node.value in code.own_names else {}
        options |= {f"{text[:-1]} {text[-1]}": 0.3, f"{text[0]} {text[1:]}": 0.3}
    if isinstance(node, ast.Constant) and type(node.value) in (int, str):
        is_text = isinstance(node.value, str)
        alike = [one for one in code.context.constants if one.startswith('"') == is_text]
        options = dict.fromkeys(alike, 0.7) | options
    # Only a value that stands alone is likely to be of another kind altogether.
    if isinstance(code.parent(node), ast.Assign | ast.Return | ast.List | ast.Tuple | ast.keyword):
        options = dict.fromkeys(code.context.endings, 0.6) | options
        if code.may_be(node, "number", "other"):
            options |= {infinity: 0.8, f"-{infinity}": 0.6}
        collections = code.variables(node, "list", "text")
        options |= {f"len({name})": 0.25 for name in collections}
        is_a_first_guess = text == "0" and _is_a_best_so_far(node, code)
        options |= {f"{name}[0]": 0.8 if is_a_first_guess else 0.25 for name in collections}
        options |= {f"[{name}]": 0.1 for name in code.terms(node) if text == "[]"}
    counters = [code.text(one.target) for one in code.loops(node) if isinstance(one, ast.For)]
    kind = code.kind(node) or "number"
    at_times = [code.text(one) for one in code.all(ast.Name) if kind in code.kinds(one)[1:]]
    for name in [*code.terms(node, kind), *at_times]:
        is_unread = not code.reads[name] and name.isidentifier()
        options.setdefault(name, 0.35 if is_unread or name in counters else 0.2)
    if isinstance(code.parent(node), ast.BinOp | ast.AugAssign):
        options.pop("0", None)  # adding 0 is a roundabout way to drop a term
    return (code.replace(node, new, odds) for new, odds in options.items() if new != text)


def _is_a_best_so_far(value: ast.expr, code: Code) -> bool:
    """It starts a variable that a loop compares with one item after another."""
    names = names_in(code.parent(value))
    orders = (
        one for one in code.all(ast.If) if code.loops(one) and code.all(ast.Compare, one.test)
    )
    stores = ((one, code.all(ast.Assign, one)) for one in orders)
    return any(
        names & names_in(one.test) & names_in(step) for one, steps in stores for step in steps
    )


def _role(node: ast.AST, code: Code) -> type | None:
    """Whether a value is assigned, returned or used as an index, alone or as part of a list."""
    holder = next(one for one in code.around(node) if not isinstance(one, ast.List | ast.Tuple))
    if isinstance(holder, ast.Slice) or calls(holder, "range"):
        return ast.Subscript
    return next((k for k in (ast.Assign, ast.Return, ast.Subscript) if isinstance(holder, k)), None)


def start_otherwise(node: ast.expr, code: Code) -> Iterator[Change]:
    if is_literal(node, code) and _role(node, code) is ast.Assign:
        yield from _other_values(node, code)


def _recursive_calls(node: ast.AST, code: Code) -> list[str]:
    """Those that the function makes elsewhere, any of which a branch may have left out."""
    function = code.function(node)
    found = [one for one in code.nodes if function and calls(one, function.name)]
    return [text for text in dict.fromkeys(map(code.text, found)) if text not in code.text(node)]


def return_otherwise(node: ast.expr, code: Code) -> Iterator[Change]:
    if is_literal(node, code) and _role(node, code) is ast.Return:
        yield from _other_values(node, code)
        yield from (code.replace(node, call, 0.3) for call in _recursive_calls(node, code))
    elif isinstance(code.parent(node), ast.Return) and not isinstance(node, ast.Call):
        for value in [*code.context.endings, *(f"len({v})" for v in code.variables(node, "list"))]:
            yield code.replace(node, value, 0.15)


def other_constant(node: ast.expr, code: Code) -> Iterator[Change]:
    if is_literal(node, code) and _role(node, code) is None:
        yield from (c._replace(odds=0.75 * c.odds) for c in _other_values(node, code))


def _one_off(node: ast.expr, code: Code, odds: float) -> Iterator[Change]:
    if isinstance(node, ast.BinOp) and code.text(node).replace(" ", "").endswith(("+1", "-1")):
        yield code.replace(node, code.text(node.left), max(odds, 0.6))
    elif code.may_be(node, "number") and not is_literal(node, code):
        yield code.replace_operand(node, f"{code.text(node)} + 1", odds)
        # To take 1 from a helper's result is a roundabout way to undo a 1 that is added elsewhere.
        odds *= 0.35 if calls(node, *code.context.functions) else 0.9
        yield code.replace_operand(node, f"{code.text(node)} - 1", odds)


def _in_place_of_equal(side: ast.expr, test: ast.Compare) -> str:
    """`a + 1 > b` is a roundabout `a >= b`. Which sign does that, on this side?"""
    signs = {ast.Gt: "+-", ast.LtE: "+-", ast.Lt: "-+", ast.GtE: "-+"}.get(type(test.ops[0]), "??")
    return signs[side is not test.left]


def move_by_one(node: ast.expr, code: Code) -> Iterator[Change]:
    parent = code.parent(node)
    if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load) or isinstance(node, ast.Slice):
        return
    if isinstance(parent, ast.Slice) or getattr(parent, "slice", None) is node:
        yield from _one_off(node, code, 0.6)
    elif isinstance(parent, ast.Compare):
        same_as_equal = f"{code.text(node)} {_in_place_of_equal(node, parent)} 1"
        yield from (one for one in _one_off(node, code, 0.42) if one.text != same_as_equal)
    elif isinstance(parent, ast.Return | ast.Assign | ast.AugAssign):
        yield from _one_off(node, code, 0.42)
    elif (code.kind(node) == "number" or isinstance(node, ast.BinOp)) and not calls(
        parent, "range"
    ):
        yield from _one_off(node, code, 0.3)


def other_range(node: ast.Call, code: Code) -> Iterator[Change]:
    if called(node) != "range" or not node.args:
        return
    for bound in node.args[:2]:
        yield from _other_values(bound, code) if is_literal(bound, code) else ()
        yield from _one_off(bound, code, 1)
    first, last = code.text(node.args[0]), code.text(node.args[:2][-1])
    if len(node.args) == 1:
        starts = [
            f"{name}{more}" for name in code.variables(node, "number") for more in ("", " + 1")
        ]
        yield from (code.replace(node, f"range({one}, {last})", 0.2) for one in starts)
        yield code.replace(node, f"range(1, {last})", 0.6)
        yield code.replace(node, f"range(1, {last} + 1)", 0.6)
    is_given = code.is_given(last)
    for whole in code.variables(node, "list", "text"):
        yield code.replace(node.args[:2][-1], f"len({whole})", 0.3)
        yield code.replace(
            node.args[:2][-1], f"min({last}, len({whole}))", 0.6 if is_given else 0.2
        )
    if len(node.args) == 2:
        yield code.replace(node, f"range({first}, {last}, -1)", 0.3)
    for outer in (code.text(one.target) for one in code.loops(node)[1:2] if type(one) is ast.For):
        yield code.replace(node, f"range({outer} + 1, {last})", 0.7)
        yield code.replace(node, f"range({outer})", 0.25)


def other_operator(node: ast.BinOp | ast.AugAssign, code: Code) -> Iterator[Change]:
    left, right = (
        (node.left, node.right) if isinstance(node, ast.BinOp) else (node.target, node.value)
    )
    start, end, sign = code.span(left)[1], code.span(right)[0], OPERATORS.get(type(node.op), "?")
    for place, other in enumerate(INSTEAD.get(sign, "").split()):
        if other != "*" or "1" not in (code.text(left), code.text(right)):
            text = code.source[start:end].replace(sign, other)
            yield Change(start, end, text, 0.45 if place else 0.65, node)


def ways_to_combine(kind: str) -> list[str]:
    """Two answers of this kind."""
    ways = {"truth": ["{} or {}", "{} and {}"], "number": ["{} + {}", "min({}, {})", "max({}, {})"]}
    return ways.get(kind, ["{} + {}"]) if kind else [*ways["number"], "{} or {}"]


def combine_otherwise(node: ast.expr, code: Code) -> Iterator[Change]:
    """Two answers may be joined by `min`, `max`, `+` or `or`."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        parts, odds = [node.left, node.right], 0.15
    elif isinstance(node, ast.BoolOp):
        parts, odds = node.values, 0.45
    elif calls(node, "min", "max"):
        parts, odds = node.args, 0.45
    else:
        return
    if len(parts) == 2 and all(code.may_be(part, "number", "truth") for part in parts):
        for way in ways_to_combine(code.kind(parts[0]) or code.kind(parts[1])):
            if not (isinstance(node, ast.BoolOp) and way in ways_to_combine("truth")):
                yield code.replace_operand(node, way.format(*map(code.text, parts)), odds)


def add_choice(node: ast.Return, code: Code) -> Iterator[Change]:
    """A case that makes one recursive call, where the function makes another elsewhere."""
    function = code.function(node)
    if node.value and function and any(calls(one, function.name) for one in nodes_in(node)):
        for call in _recursive_calls(node.value, code):
            for way in ways_to_combine(code.kind(node.value)):
                yield code.replace(node.value, way.format(code.text(node.value), call), 0.3)


def add_term(node: ast.expr, code: Code) -> Iterator[Change]:
    parent, text = code.parent(node), code.text(node)
    is_a_step = isinstance(parent, ast.BinOp | ast.AugAssign) and isinstance(
        parent.op, ast.Add | ast.Sub
    )
    if is_a_step and is_read(node) and code.kind(node) == "number":  # how many, for how much
        for name in (name for name in code.variables(node, "number") if name != text):
            yield code.replace(node, f"{text} * {name}", 0.12)
    stands_alone = isinstance(parent, ast.Return | ast.Assign | ast.List | ast.Tuple)
    is_argument = isinstance(parent, ast.Call) and node in parent.args
    is_argument &= not calls(parent, "range", "len")
    if not (stands_alone or is_argument) or isinstance(getattr(node, "ctx", None), ast.Store):
        return
    own_call = calls(node, *code.context.functions)
    odds = 0.3 if own_call else 0.1 if is_argument else 0.16
    if code.may_be(node, "number"):
        if own_call:
            yield code.replace(node, f"1 + {text}", 0.8)
        for term in code.terms(node, "number"):
            yield code.replace(node, f"{term} + {text}", odds)
            yield code.replace(node, f"{text} - {term}", 0.8 * odds)
    if code.may_be(node, "list", "text"):
        whole = code.terms(node, code.kind(node) or "list")
        # A list put beside its own items is only ever a trick, such as an end marker.
        items = [f"[{term}]" for term in code.terms(node) if term not in names_in(node)]
        for term in whole + items if code.may_be(node, "list") else whole:
            yield code.replace(node, f"{term} + {text}", odds)
            yield code.replace(node, f"{text} + {term}", 0.8 * odds)
    if isinstance(parent, ast.Return) and not own_call:
        for call in _recursive_calls(node, code):
            yield code.replace(node, f"{text} + {call}", 0.2)
    if calls(node, "min", "max") and len(node.args) > 1:
        for name in code.variables(node, "number"):
            yield code.replace(node, f"{text[:-1]}, {name})", 0.1 if code.reads[name] else 0.8)
    if isinstance(parent, ast.Return) and isinstance(node, ast.Name):
        for name in (name for name in code.variables(node) if not code.reads[name]):
            yield code.replace(node, f"[{text}, {name}]", 0.3)
            yield code.replace(node, f"[{name}, {text}]", 0.3)


def drop_term(node: ast.BinOp, code: Code) -> Iterator[Change]:
    if code.text(node.right) != "1" or not isinstance(node.op, ast.Add | ast.Sub):  # off by one
        yield code.replace(node, code.text(node.left), 0.35)
    yield code.replace(node, code.text(node.right), 0.45 if code.text(node.left) == "1" else 0.3)


def move_brackets(node: ast.BinOp, code: Code) -> Iterator[Change]:
    sign, text = OPERATORS.get(type(node.op)), code.text
    # To work two fixed numbers out first, as in `n + (1 // 2)`, only hides another number.
    if isinstance(left := node.left, ast.BinOp) and names_in(left.right) | names_in(node.right):
        inner = OPERATORS.get(type(left.op))
        regrouped = f"{text(left.left)} {inner} ({text(left.right)} {sign} {text(node.right)})"
        yield code.replace(node, regrouped, 0.5)
    if isinstance(right := node.right, ast.BinOp):
        inner = OPERATORS.get(type(right.op))
        regrouped = f"({text(node.left)} {sign} {text(right.left)}) {inner} {text(right.right)}"
        yield code.replace(node, regrouped, 0.5)


def add_to_one_choice(node: ast.BinOp, code: Code) -> Iterator[Change]:
    for term, choice in [(node.left, node.right), (node.right, node.left)]:
        if isinstance(node.op, ast.Add) and calls(choice, "min", "max") and len(choice.args) == 2:
            for way in ("{0}({1} + {2}, {3})", "{0}({2}, {1} + {3})"):
                parts = map(code.text, [choice.func, term, *choice.args])
                yield code.replace(node, way.format(*parts), 0.6)


def move_closing_bracket(node: ast.Subscript | ast.Call, code: Code) -> Iterator[Change]:
    """`len(word - 1)` for `len(word) - 1`, or `row[i] - 1` for `row[i - 1]`."""
    inside = [node.slice] if isinstance(node, ast.Subscript) else node.args[-1:]
    parent, end = code.parent(node), code.span(node)[1]
    odds = 0.3 if calls(node, *code.context.functions) else 0.45
    for one in (one for one in inside if isinstance(one, ast.BinOp)):
        start = code.span(one.left)[1]
        yield Change(start, end, code.source[end - 1] + code.source[start : end - 1], odds, node)
    if inside and isinstance(parent, ast.BinOp) and parent.left is node:
        stop = code.span(parent)[1]
        yield Change(end - 1, stop, code.source[end:stop] + code.source[end - 1], odds, node)


def other_index(node: ast.Subscript, code: Code) -> Iterator[Change]:
    whole = code.atom(node.value)
    if isinstance(node.slice, ast.Slice):
        return
    if is_literal(node.slice, code):
        yield from (change._replace(part=node) for change in _other_values(node.slice, code))
    else:
        yield from (code.replace(node, f"{whole}[{place}]", 0.15) for place in (0, -1))
        for term in code.variables(node, "number"):
            odds = 0.2 if code.reads[term] else 0.7
            for sign in "+-":
                yield code.replace(node.slice, f"{code.text(node.slice)} {sign} {term}", odds)


def _may_be_a_sequence(node: ast.expr, code: Code) -> bool:
    is_called = getattr(code.parent(node), "func", None) is node
    is_value = isinstance(node, ast.Subscript | ast.Call) or is_read(node)
    return is_value and not is_called and code.may_be(node, "list", "text")


def _is_the_point_of_its_line(node: ast.expr, code: Code) -> bool:
    """It is what the line returns, keeps, adds or looks for."""
    parent = code.parent(node)
    if isinstance(parent, ast.Compare):
        return node is parent.left and isinstance(parent.ops[0], ast.In | ast.NotIn)
    if isinstance(parent, ast.Return | ast.Assign | ast.AugAssign | ast.ListComp):
        return True
    return calls(parent, "append", "add", "insert", "remove") and node in parent.args[-1:]


def _entries_with(node: ast.Name, code: Code) -> list[str]:
    """Each `whole[place]` that it is one half of: in the code, or in what a loop counts through."""
    pairs = [(one.value, one.slice) for one in code.all(ast.Subscript)]
    for loop in (one for one in code.loops(node) if isinstance(one, ast.For)):
        lengths = [one for one in code.all(ast.Call, loop.iter) if calls(one, "len") and one.args]
        pairs += [(one.args[0], loop.target) for one in lengths]
    texts = [tuple(map(code.text, pair)) for pair in pairs if not isinstance(pair[1], ast.Slice)]
    return [f"{whole}[{place}]" for whole, place in texts if node.id in (whole, place)]


def part_for_whole(node: ast.expr, code: Code) -> Iterator[Change]:
    """A pair where one half is meant, a place where its item is meant, or the other way round."""
    if isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice):
        yield code.replace(node, code.text(node.value), 0.35)
        if not is_literal(node.slice, code):
            yield code.replace(node, code.text(node.slice), 0.3)
    if is_read(node) and _is_the_point_of_its_line(node, code):
        yield from (code.replace(node, entry, 0.9) for entry in _entries_with(node, code))
    if calls(node, "min", "max") and len(node.args) == 1 and is_read(node.args[0]):
        yield code.replace(node, f"{node.args[0].id}.index({code.text(node)})", 0.5)
    if _may_be_a_sequence(node, code):
        odds = 0.3 if code.kind(node) == "list" else 0.12
        is_a_triple = code.exact_kind(node) == "tuple" and len(code.example(node) or ()) > 2
        for place in ("0", "1", "2" if is_a_triple else "-1"):
            yield code.replace(node, f"{code.text(node)}[{place}]", odds)
        for place in code.variables(node, "number"):
            yield code.replace(node, f"{code.text(node)}[{place}]", 0.5 * odds)
    if is_read(node) and code.may_be(node, "number"):
        for whole in code.variables(node, "list", "text"):
            yield code.replace(node, f"{whole}[{node.id}]", 0.2)
            yield code.replace(node, f"{whole}.index({node.id})", 0.08)
    if isinstance(node, ast.BinOp | ast.Compare):
        sides = [node.left, node.right if isinstance(node, ast.BinOp) else node.comparators[0]]
        if all(is_read(side) and code.kind(side) == "number" for side in sides):
            sign = code.source[code.span(sides[0])[1] : code.span(sides[1])[0]]
            for whole in code.variables(node, "list", "text"):
                items = (f"{whole}[{code.text(side)}]" for side in sides)
                yield code.replace(node, sign.join(items), 0.3)
    if isinstance(node, ast.Compare) and code.kind(node.left) == "list" and len(node.ops) == 1:
        left, right = code.text(node.left), code.text(node.comparators[0])
        sign = code.source[code.span(node.left)[1] : code.span(node.comparators[0])[0]]
        yield from (code.replace(node, f"{left}[{n}]{sign}{right}[{n}]", 0.9) for n in (0, 1))


def other_slice(node: ast.expr, code: Code) -> Iterator[Change]:
    if isinstance(node, ast.Subscript):
        whole, inside = code.atom(node.value), node.slice
        if isinstance(inside, ast.Slice):
            bounds = [one for one in (inside.lower, inside.upper) if one]
            if bounds:
                yield code.replace(node, whole, 0.8)
            if not inside.upper and (start := code.text(node.slice)).endswith("+ 1:"):
                before = f"{whole}[:{start.removesuffix('+ 1:').strip()}]"
                yield code.replace_operand(node, f"{before} + {code.text(node)}", 0.4)
            for bound in (one for one in bounds if is_literal(one, code)):
                yield from (
                    c._replace(part=node, odds=0.8 * c.odds) for c in _other_values(bound, code)
                )
            if len(bounds) == 2 and not is_literal(bounds[0], code):  # a length, taken for an end
                yield code.replace(bounds[1], " + ".join(map(code.text, bounds)), 0.6)
            texts = [code.text(bound).lstrip("-") for bound in bounds]
            yield code.replace(node, f"{code.text(node)}[::-1]", 0.1)
        else:  # a stretch of a record's fields is seldom what was meant
            texts = [] if code.exact_kind(node.value) == "tuple" else [code.text(inside)]
        for text in texts:
            for new in (f"{text}:", f":{text}", f":-{text}", f"-{text}:", text):
                if not (
                    calls(code.parent(node), "len") and new != text and ":" not in code.text(node)
                ):
                    yield code.replace(node, f"{whole}[{new}]", 0.5 if text == "1" else 0.25)
    elif _may_be_a_sequence(node, code):
        parent, text = code.parent(node), code.text(node)
        handed_on = calls(parent, *code.context.functions) and node in parent.args
        yield code.replace(node, f"{text}[1:]", 0.8 if handed_on else 0.15)
        yield code.replace(node, f"{text}[:-1]", 0.5 if handed_on else 0.1)
        for name in code.variables(node, "number"):
            yield code.replace(node, f"{text}[:{name}]", 0.08 if code.reads[name] else 0.5)
            yield code.replace(node, f"{text}[{name} + 1:]", 0.07)


def swap_parts(node: ast.expr, code: Code) -> Iterator[Change]:
    if isinstance(node, ast.BinOp):
        commutes = isinstance(node.op, ast.Add | ast.Mult) and code.kind(node) == "number"
        parts = [] if commutes else [node.left, node.right]
    elif isinstance(node, ast.IfExp):
        parts = [node.body, node.orelse]
    elif isinstance(node, ast.Compare):
        is_in = isinstance(node.ops[0], ast.In | ast.NotIn)
        parts = [node.left, node.comparators[0]] if is_in else []
    elif isinstance(node, ast.Call):
        parts = [] if calls(node, "print") else node.args
    else:
        parts = getattr(node, "elts", [])
    for first, second in combinations(parts[:4], 2):
        yield code.swap(first, second, 0.7)
    # Two numbers or two indices may have changed places across one line.
    pieces = [one for one in nodes_in(node) if isinstance(one, ast.Constant | ast.Name)]
    if isinstance(code.parent(node), ast.stmt) and isinstance(node, ast.BinOp | ast.Subscript):
        for first, second in combinations(sorted(pieces, key=code.span)[:8], 2):
            if type(first) is type(second) and code.kind(first) == code.kind(second):
                yield code.swap(first, second, 0.2)._replace(part=node)
