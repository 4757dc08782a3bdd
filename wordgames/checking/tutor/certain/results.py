"""Results that are thrown away or never made, and tests that can go only one way."""

import ast
from collections.abc import Iterator

from wordgames.checking.tutor.certain.crash_fixes import other_forms
from wordgames.checking.tutor.certain.fault import NOUNS, Certain, described, quoted
from wordgames.checking.tutor.code import (
    IN_PLACE,
    Change,
    Code,
    called,
    calls,
    changed_in_place,
    is_docstring,
    names_in,
    nodes_in,
    parameters,
)
from wordgames.checking.tutor.edits.conditions import SIGNS
from wordgames.checking.tutor.edits.statements import GIVES_NONE, blocks_of
from wordgames.checking.tutor.observe import kind_of
from wordgames.phrases import brief

_ONLY_GIVE = ["sorted", "reversed", "list", "tuple", "set", "str", "int", "abs", "min", "max"]
_ONLY_GIVE += ["sum", "len", "round", "map", "filter", "copy", "count", "index", "get"]


def nones_kept(code: Code) -> Iterator[Certain]:
    """`x = x.append(1)`, `return x.sort()` and `return print(x)`."""
    for call in code.all(ast.Call):
        parent = code.parent(call)
        is_used = not isinstance(parent, ast.Expr | ast.Lambda | ast.ListComp)
        if not is_used or code.kinds(call) != ["none"] or not code.ran(call):
            continue
        if calls(call, "print") and call.args:
            yield Certain(
                "no-return",
                call,
                "`print` shows a value and gives back None. This line uses that None.",
                "Which value is needed here?",
                [
                    code.replace(call, code.text(one), 1 if names_in(one) else 0.3)
                    for one in call.args
                ],
            )
        elif calls(call, *GIVES_NONE) and isinstance(call.func, ast.Attribute):
            owner = call.func.value
            yield Certain(
                "in-place-gives-none",
                call,
                f"`{called(call)}` changes {quoted(owner, code)} in place and gives back None. "
                "This line uses that None.",
                "After the method has run, where is the value that you want?",
                _with_the_list(call, owner, code),
            )


def _with_the_list(call: ast.Call, owner: ast.expr, code: Code) -> Iterator[Change]:
    statement, whole = code.statement(call), code.text(owner)
    arguments = [code.text(one) for one in [*call.args, *call.keywords]]
    if isinstance(statement, ast.Assign) and statement.value is call:
        is_itself = code.text(statement.targets[0]) == whole
        is_lent = code.places[owner] in code.seen.changed
        odds = (1 if is_itself else 0.1) * (0.3 if is_lent and not code.loops(call) else 1)
        yield code.replace(statement, code.text(call), odds)._replace(part=call)
        if is_itself and (not is_lent or code.loops(call)):
            return
        name = code.text(statement.targets[0])
        copy = whole if isinstance(owner, ast.Call | ast.Subscript) else f"list({whole})"
        lines = f"{name} = {copy}\n{name}.{called(call)}({', '.join(arguments)})"
        yield code.rewrite(statement, statement, code.beside(statement, lines), 0.4)
    elif isinstance(owner, ast.Name) and not code.text(statement).startswith(("elif", "while")):
        first = code.insert_before(statement, code.text(call), 0)
        yield code.together([code.replace(call, whole, 0), first], 0.6)
    if called(call) == "sort":
        yield code.replace(call, f"sorted({', '.join([whole, *arguments])})", 0.7)
    elif called(call) == "reverse":
        yield code.replace(call, f"{code.atom(owner).removesuffix('[:]')}[::-1]", 0.5)
    elif called(call) == "extend" and arguments:
        yield code.replace_operand(call, f"{whole} + {arguments[0]}", 0.5)
    elif called(call) in ("append", "insert") and arguments:
        yield code.replace_operand(call, f"{whole} + [{arguments[-1]}]", 0.5)
        yield code.replace_operand(call, f"[{arguments[-1]}] + {whole}", 0.3)


def dropped_results(code: Code) -> Iterator[Certain]:
    for node in code.all(ast.Expr):
        value = node.value
        if is_docstring(node) or not code.ran(node) or not _only_gives(value, code):
            continue
        fixes = list(_kept(node, code))
        if isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
            message = f"{quoted(node, code)} only compares its two sides. It changes nothing."
            question = "Do you mean to ask a question here, or to give a value?"
            fixes = [code.replace(node, code.text(node).replace("==", "=", 1), 1)]
            yield Certain("result-dropped", node, message, question, fixes)
        elif calls(value, "map", "filter"):
            message = f"`{called(value)}` is lazy, and nothing here asks it for its results."
            fixes += [code.replace(node, f"list({code.text(node)})", 0.5)]
            yield Certain("lazy-map", node, message, "What would make it do its work?", fixes)
        elif (
            _is_last(node, code) and code.places[code.function(node) or node] in code.seen.gave_none
        ):
            message = (
                f"{quoted(node, code)} is worked out and not returned, so the call gives None."
            )
            yield Certain("no-return", node, message, "How does the caller get it?", fixes)
        else:
            message = f"{quoted(node, code)} works out a value, and nothing keeps it."
            if not code.kinds(value):  # no such call has ever come back
                message = f"Nothing keeps what {quoted(node, code)} may give back."
            if calls(value, "sorted", "reversed") and value.args:
                message += f" It leaves {quoted(value.args[0], code)} as it was."
            elif (
                isinstance(value, ast.Call)
                and isinstance(value.func, ast.Attribute)
                and code.kind(value.func.value) != "other"
            ):
                message += f" It leaves {quoted(value.func.value, code)} as it was."
            yield Certain("result-dropped", node, message, "Where should that value go?", fixes)


def _only_gives(value: ast.expr, code: Code) -> bool:
    """Whether it has a result, and does nothing else."""
    if not set(code.kinds(value)) - {"none", "function"}:
        is_recursion = (function := code.function(value)) and calls(value, function.name)
        if not is_recursion:
            return False
    if not isinstance(value, ast.Call):
        effects = [one for one in nodes_in(value) if calls(one, *IN_PLACE, "print")]
        return not effects and not isinstance(value, ast.Yield | ast.YieldFrom | ast.ListComp)
    if isinstance(value.func, ast.Attribute) and code.kinds(value.func.value) == ["text"]:
        return True
    for function in code.all(ast.FunctionDef):
        if function.name == called(value):
            gives = any(one.value for one in code.all(ast.Return, function))
            made = {one.id for one in code.all(ast.Name, function) if type(one.ctx) is ast.Store}
            changes = set(map(changed_in_place, nodes_in(function))) - made - {""}
            return gives and not changes and not code.all(ast.Global | ast.Nonlocal, function)
    return called(value) in (*_ONLY_GIVE, *code.context.functions)


def _is_last(node: ast.stmt, code: Code) -> bool:
    """Whether the function may end straight after it."""
    parent = code.parent(node)
    if code.following(node):
        return False
    return _is_last(parent, code) if isinstance(parent, ast.If) else not code.loops(node)


def _kept(node: ast.Expr, code: Code) -> Iterator[Change]:
    text, kind = code.text(node), code.kind(node.value)
    if all(isinstance(one, ast.Return) for one in code.following(node)):
        yield code.replace(node, f"return {text}", 1 if _is_last(node, code) else 0.15)
    used = [one.id for one in code.all(ast.Name, node) if one.id in code.variables(node)]
    set_up = {code.text(one.targets[0]) for one in code.all(ast.Assign)}
    for name in code.variables(node):
        if code.may_be(name, kind):
            yield code.replace(node, f"{name} = {text}", 0.8 if name in used[:1] else 0.1)
            yield code.replace(
                node, f"{name} += {text}", 0.3 if name in set_up and name not in used else 0.02
            )
        if code.kind(name) == "list" and name not in used:
            yield code.replace(node, f"{name}.append({text})", 0.15)
    match node.value:
        case ast.BinOp(ast.Subscript() as entry):
            yield code.replace(node, f"{code.text(entry)} = {text}", 0.8)
        case ast.Call(ast.Name("sorted"), [ast.Name(whole)], []):
            yield code.replace(node, f"{whole}.sort()", 0.1)
    for later in code.following(node)[:1]:
        if isinstance(later, ast.Return) and later.value:
            joined = f"{code.margin(node)}return {code.text(later.value)} + {text}\n"
            yield code.rewrite(node, later, joined, 0.2)
    for entry in code.all(ast.Subscript):
        if isinstance(entry.ctx, ast.Store) and code.kind(entry.value) == "dict":
            yield code.replace(node, f"{code.text(entry)} = {text}", 0.4)


def missing_returns(code: Code) -> Iterator[Certain]:
    question = "When Python gets to here, what is the answer, and how does the caller get it?"
    for node in (code.nodes[place] for place in sorted(code.seen.gave_none)):
        if isinstance(node, ast.Return):
            fixes = [code.replace(node, f"return {one}", odds) for one, odds in _values(node, code)]
            message = "This `return` has no value after it, so the call gives None."
            yield Certain("no-return", node, message, question, fixes)
        elif isinstance(node, ast.FunctionDef) and not code.all(ast.Yield | ast.YieldFrom, node):
            ends = list(_ends(node.body, code))
            shown = [one for one in ends if _printed(one) and code.ran(one)]
            message = f"`{node.name}` can reach its end with no `return`, and then gives None."
            if shown:
                message = f"`{node.name}` prints here, but returns nothing. So it gives None."
            tests = [one for one in code.around(ends[-1]) if isinstance(one, ast.If)]
            untaken = [one.test for one in tests[:1] if not one.orelse and not shown]
            at = next(iter(shown or [one for one in ends if isinstance(one, ast.Pass)]), ends[-1])
            yield Certain("no-return", at, message, question, _returns(node, ends, code), untaken)


def _ends(block: list[ast.stmt], code: Code) -> Iterator[ast.stmt]:
    """The last line of each path."""
    if not (inner := blocks_of(block[-1])) or isinstance(block[-1], ast.FunctionDef):
        yield block[-1]
    for one in inner:
        yield from _ends(one, code)


def _printed(node: ast.stmt) -> list[ast.expr]:
    return node.value.args if isinstance(node, ast.Expr) and calls(node.value, "print") else []


def _returns(function: ast.FunctionDef, ends: list[ast.stmt], code: Code) -> Iterator[Change]:
    prints = [one for one in code.all(ast.Expr, function) if _printed(one)]
    each = {one: code.replace(one, f"return {code.text(_printed(one)[-1])}", 0) for one in prints}
    if len(last_ones := [each[one] for one in ends if one in each]) > 1:
        yield code.together(last_ones, 1)
    for one, change in each.items():
        yield change._replace(odds=0.8 if one in ends else 0.1)
        if len(_printed(one)) > 1:
            yield code.replace(one, f"return [{', '.join(map(code.text, _printed(one)))}]", 0.3)
    for step in (one for one in ends if isinstance(one, ast.Expr) and not _printed(one)):
        if set(code.kinds(step.value)) - {"none"}:
            yield code.replace(step, f"return {code.text(step)}", 1)
    last = function.body[-1]
    for end in (
        one for one in ends if (isinstance(one, ast.Pass) or _printed(one)) and one is not last
    ):
        for value, odds in _values(end, code):
            yield code.replace(end, f"return {value}", odds / 2)
    for value, odds in _values(ends[-1], code):
        if isinstance(last, ast.Pass) or _printed(last) or code.text(last) == "...":
            yield code.replace(last, f"return {value}", odds)
        else:
            yield code.insert_after(last, f"return {value}", odds)._replace(part=ends[-1])


def _values(end: ast.stmt, code: Code) -> Iterator[tuple[str, float]]:
    """What may have been meant to be returned there."""
    function = code.function(end)
    given = parameters(function) if function else []
    built = {code.text(one.targets[0]) for one in code.all(ast.Assign, function)}
    values = dict.fromkeys(code.terms(end), 0.05)
    values |= dict.fromkeys(code.context.endings, 0.15)
    for rank, name in enumerate(reversed(code.variables(end))):
        odds = 0.6 if name in built else 0.1
        values[name] = odds * 0.9**rank * (1 if code.could_be_the_result(name) else 0.25)
    kept = (one for one in code.all(ast.Attribute) if code.text(one.value) == "self")
    values |= dict.fromkeys(map(code.text, kept), 0.1)
    for whole in code.variables(end, "list"):
        values |= {f"{whole} + [{name}]": 0.02 for name in given if name != whole}
    values |= {f"len({name})": 0.08 for name in code.variables(end, "list", "text")}
    values |= {f"{name} + 1": 0.04 for name in code.variables(end, "number")}
    returned = {code.text(one.value) for one in code.all(ast.Return, function) if one.value}
    values |= {one: 0.5 for one in ("True", "False") if {"True", "False"} - {one} <= returned}
    yield from values.items()


def never_equal(code: Code) -> Iterator[Certain]:
    """A whole record that is compared with one field, a string with a number, a tuple with []."""
    for node in code.all(ast.Compare):
        left, sign, right = node.left, node.ops[0], node.comparators[0]
        mine, theirs = _sole_kind(left, code), _sole_kind(right, code)
        if not code.ran(node) or not mine or not theirs or len(node.ops) > 1:
            continue
        fixes = [*other_forms(left, theirs, code), *other_forms(right, mine, code)]
        if isinstance(sign, ast.Eq | ast.NotEq) and mine != theirs:
            message = (
                f"{quoted(left, code)} is {described(code.example(left))}, and "
                f"{quoted(right, code)} is {NOUNS[theirs]}. Those are never equal."
            )
            if code.text(right) in ("[]", "()", '""', "''", "0", "{}") and mine != "number":
                test = f"len({code.text(left)}) {'==' if isinstance(sign, ast.Eq) else '>'} 0"
                fixes.append(code.replace(node, test, 0.8))
                if code.text(right) != "0":
                    question = "How could you ask whether it is empty, whatever kind it is?"
                    yield Certain("misses-empty", node, message, question, fixes[-1:])
                    continue
            within = "in" if isinstance(sign, ast.Eq) else "not in"
            for one, whole in ((left, right), (right, left)):
                if code.kind(whole) == "list":
                    fixes += [
                        code.replace(node, f"{code.text(one)} {within} {code.text(whole)}", 0.1)
                    ]
            question = "What exactly is each side: a whole thing, or one part? Which is needed?"
            yield Certain("never-equal", node, message, question, fixes)
        elif isinstance(sign, ast.In | ast.NotIn) and theirs in ("list", "tuple"):
            added = [one for one in code.all(ast.Call) if calls(one, "append") and one.args]
            added = [one for one in added if changed_in_place(one) == code.text(right)]
            samples = code.example(right) or [
                code.example(one.args[0]) for one in added if code.kinds(one.args[0])
            ]
            items = set(map(kind_of, samples))
            if items and mine not in items and len(code.seen.truths[code.places[node]]) == 1:
                message = (
                    f"{quoted(left, code)} is {NOUNS[mine]}, but here no item of "
                    f"{quoted(right, code)} is one. So it is not found there."
                )
                question = "What does `in` compare it with?"
                fixes = list(other_forms(left, min(items), code))
                record = samples[0] if isinstance(samples[0], tuple | list) else ()
                for field in (n for n, part in enumerate(record[:4]) if kind_of(part) == mine):
                    column = f"[record[{field}] for record in {code.text(right)}]"
                    fixes.append(code.replace(right, column, 0.4))
                yield Certain("never-equal", node, message, question, fixes)


def _sole_kind(node: ast.expr, code: Code) -> str:
    kinds = {kind.replace("truth", "number") for kind in code.kinds(node)}
    return kinds.pop() if len(kinds) == 1 and not kinds & {"none", "other", "function"} else ""


def half_comparisons(code: Code) -> Iterator[Certain]:
    """`x == 1 or 2` and `x or y == 0`, written as they would be said."""
    for node in code.all(ast.BoolOp):
        parent, word = code.parent(node), "and" if isinstance(node.op, ast.And) else "or"
        whole = next((one for one in [*node.values, parent] if isinstance(one, ast.Compare)), None)
        bare = [one for one in node.values if not isinstance(one, ast.Compare | ast.BoolOp)]
        if not whole or not bare or any(code.kind(one) == "truth" for one in bare):
            continue
        if not code.ran(node) or any(isinstance(one, ast.UnaryOp) for one in bare):
            continue
        left, sign, right = whole.left, SIGNS[type(whole.ops[0])], whole.comparators[0]
        shares_the_left = node is right if whole is parent else node.values[0] is whole
        way = (
            f"{code.text(left)} {sign} {{}}"
            if shares_the_left
            else f"{{}} {sign} {code.text(right)}"
        )
        tests = [
            way.replace("{}", code.text(v)) if v in bare else code.text(v) for v in node.values
        ]
        is_another_kind = names_in(bare[0]) and code.kind(bare[0]) not in ("", code.kind(left))
        if is_another_kind and whole is not parent:
            continue  # as in `while items and count < 3`
        odds = 0.8 if whole is parent or not names_in(bare[0]) else 0.1
        yield Certain(
            "half-a-comparison",
            node,
            f"Each side of an `{word}` stands by itself. {quoted(bare[0], code)} is only a value, "
            "and takes no comparison from the other side.",
            "What does Python make of a side that is compared with nothing?",
            [
                code.replace(whole if whole is parent else node, f" {joint} ".join(tests), odds)
                for joint in dict.fromkeys([word, "and" if sign in ("!=", "not in") else word])
            ],
        )


def swaps_that_overwrite(code: Code) -> Iterator[Certain]:
    """`a = b` and then `b = a`."""
    for node in code.all(ast.Assign):
        for later in (one for one in code.following(node)[:1] if isinstance(one, ast.Assign)):
            first, second = code.text(node.targets[0]), code.text(node.value)
            if (code.text(later.value), code.text(later.targets[0])) == (first, second):
                swap = code.beside(node, f"{first}, {second} = {second}, {first}")
                message = f"This replaces `{first}`, so the next line cannot move its old value."
                question = "What does the next line find there: the old value, or the new?"
                fixes = [code.rewrite(node, later, swap, 1)]
                yield Certain("overwritten-too-soon", node, message, question, fixes, [later])


def items_spread_out(code: Code) -> Iterator[Certain]:
    """`names += name`, or `records += record`."""
    for node in code.all(ast.AugAssign):
        word, whole = code.example(node.value), code.text(node.target)
        is_a_record = isinstance(word, tuple) and len(set(map(kind_of, word))) > 1
        is_one_thing = is_a_record or (isinstance(word, str) and len(word) > 1)
        if is_one_thing and code.exact_kind(whole) == "list" and code.ran(node):
            parts = f"{'parts' if is_a_record else 'letters'} of {brief(word, 30)}"
            yield Certain(
                "wrong-update",
                node,
                f"`{whole}` is a list, so `+=` adds the {parts} one by one.",
                "How many items should this line add?",
                [code.replace(node, f"{whole}.append({code.text(node.value)})", 0.9)],
            )


def signs_after_equals(code: Code) -> Iterator[Certain]:
    for node in code.all(ast.Assign):
        name, value = code.text(node.targets[0]), code.text(node.value)
        if code.ran(node) and value.startswith(("+", "- ")):
            yield Certain(
                "wrong-update",
                node,
                f"{quoted(node, code)} sets `{name}` to `{value.replace(' ', '', 1)}`, whatever it "
                "held before.",
                "In which order do the two signs stand?",
                [code.replace(node, f"{name} {value[0]}= {value[1:].strip()}", 1)],
            )
