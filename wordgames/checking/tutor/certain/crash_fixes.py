"""Changes that may keep a line from the error that it met."""

import ast
from collections.abc import Iterator

from wordgames.checking.tutor.code import Change, Code, body_of, calls, nodes_in, parameters
from wordgames.checking.tutor.edits.functions import with_argument
from wordgames.checking.tutor.edits.loops import by_places
from wordgames.checking.tutor.observe import kind_of


def other_forms(node: ast.expr, wanted: str, code: Code) -> Iterator[Change]:
    """Ways to get a value of the wanted kind out of this one."""
    value, text = code.example(node), code.text(node)
    kind, ways = kind_of(value), dict[str, float]()
    is_compared = isinstance(code.parent(node), ast.Compare)
    if kind in ("list", "tuple") and not isinstance(node, ast.List | ast.Tuple):
        fields = [n for n, part in enumerate(value[:4]) if kind_of(part) == wanted]
        ways |= {f"{code.atom(node)}[{n}]": 0.6 / len(fields) for n in fields}
        ways |= {f"{code.atom(node)}[{n}]": 0.1 for n in code.variables(node, "number")}
        ways |= {f'"".join({text})': 0.2} if wanted == "text" else {}
        ways |= {f"sum({text})": 0.05} if wanted == "number" else {}
    if isinstance(node, ast.Subscript) and code.text(node.slice).isdigit():
        record = code.example(node.value) if code.exact_kind(node.value) == "tuple" else ()
        fields = [n for n, part in enumerate(record or ()) if kind_of(part) == wanted]
        ways |= {f"{code.text(node.value)}[{n}]": 0.7 / len(fields) for n in fields}
    if calls(node, "reversed") and node.args and code.exact_kind(node.args[0]) == wanted:
        ways[f"{code.atom(node.args[0])}[::-1]"] = 1
    if isinstance(node, ast.List | ast.Tuple) and len(node.elts) == 1:
        ways[code.text(node.elts[0])] = 0.3
    if wanted in ("list", "tuple"):
        whole = "[{}]" if wanted == "list" else "({},)"
        is_joined = isinstance(code.parent(node), ast.BinOp | ast.AugAssign)
        ways[whole.format(text)] = 0.6 if is_joined else 0.05
        if isinstance(node, ast.List | ast.Tuple):
            ways[whole.format(", ".join(map(code.text, node.elts)))] = 0.3
        elif kind in ("list", "tuple", "lazy", "set", "text"):
            ways[f"{wanted}({text})"] = 0.8 if kind in ("lazy", "list", "tuple") else 0.2
    elif wanted == "number" and kind == "text":
        if value == "inf" and isinstance(node, ast.Constant):
            ways[code.context.infinity] = 1
        elif value.lstrip("-").isdigit():
            ways[value if isinstance(node, ast.Constant) else f"int({text})"] = 0.5
    elif wanted == "text" and kind == "number" and isinstance(node, ast.Constant):
        ways[f'"{text}"'] = 0.5 if is_compared else 0.1
    elif wanted == "text" and kind == "number":
        ways[f"str({text})"] = 0.05 if is_compared else 0.5
    if wanted == "number" and kind in ("list", "tuple", "text") and not hasattr(node, "elts"):
        ways[f"len({text})"] = 0.25
    if kind == "number":
        wholes = code.variables(node, "list", "text") if isinstance(node, ast.Name) else []
        steps = ast.For | ast.comprehension | ast.AugAssign
        counters = [one.target for one in code.nodes if isinstance(one, steps)]
        odds = 0.4 if text in map(code.text, counters) else 0.04
        ways |= {f"{whole}[{text}]": odds for whole in wholes}
    return (code.replace(node, new, odds) for new, odds in ways.items())


def made_otherwise(parts: list[ast.expr], code: Code) -> Iterator[Change]:
    """A variable of the wrong kind may have gone wrong on the line that gave it its value."""
    names = {part.id for part in parts if isinstance(part, ast.Name)}
    for made in (one for one in code.all(ast.Assign) if code.text(one.targets[0]) in names):
        match made.value:
            case ast.Subscript(_, ast.Name() as place) if code.kind(made.value) != "number":
                yield code.replace(made.value, place.id, 0.35)
            case ast.Subscript(ast.Subscript() as whole, ast.Constant()):
                yield code.replace(made.value, code.text(whole), 0.2)
            case ast.List([]) if f"{code.text(made.targets[0])}.append(" not in code.source:
                yield code.replace(made.value, "{}", 0.5)
            case ast.Call(ast.Attribute(_, "get"), [_]) as call:
                yield with_argument(call, code, "0", 0.6)


def by_its_place(item: ast.expr, code: Code) -> Iterator[Change]:
    """Two lists run side by side, and an item of the one is used as a place in the other."""
    text = code.text(item)
    for whole in code.variables(item, "list"):
        if f"{whole}.append({text})" in code.source:
            yield code.replace(item, f"{whole}.index({text})", 0.7)
    for loop in (one for one in code.loops(item) if isinstance(one, ast.For)):
        if code.text(loop.target) == text:
            yield from by_places(loop, [item], "place", code)
            if code.kind(loop.iter) == "list":
                yield code.replace(loop.iter, f"range(len({code.text(loop.iter)}))", 0.3)


def kept_in_range(entry: ast.Subscript, code: Code) -> Iterator[Change]:
    """The loop that moves the place along stops in time."""
    place, whole = code.text(entry.slice), code.text(entry.value)
    for loop in code.loops(entry)[:1]:
        for test in code.all(ast.Compare, loop.test) if isinstance(loop, ast.While) else ():
            if code.text(test).replace("<=", "<") == (within := f"{place} < len({whole})"):
                yield from [code.replace(test, within, 0.9)] if code.text(test) != within else []
                return
        if isinstance(loop, ast.While) and entry in nodes_in(loop.test):
            yield code.replace(loop.test, f"{place} < len({whole}) and {code.text(loop.test)}", 0.6)
        elif isinstance(loop, ast.While):
            within = f"{place} < len({whole})" if place != "0" else f"len({whole}) > 0"
            yield code.replace(loop.test, f"{code.text(loop.test)} and {within}", 0.25)
        elif isinstance(loop, ast.For) and place.replace(" ", "") == f"{code.text(loop.target)}+1":
            ends = loop.iter.args[:2][-1:] if calls(loop.iter, "range") else []
            yield from (code.replace(end, f"{code.text(end)} - 1", 0.7) for end in ends)
        elif isinstance(loop, ast.For) and place == code.text(loop.target):
            for end in loop.iter.args[:2][-1:] if calls(loop.iter, "range") else []:
                if calls(end, "len") and code.text(end) != f"len({whole})":
                    yield code.replace(end, f"min({code.text(end)}, len({whole}))", 0.4)


def with_a_default(entry: ast.Subscript, code: Code) -> Iterator[Change]:
    whole, key, parent = code.text(entry.value), code.text(entry.slice), code.parent(entry)
    statement = code.statement(entry)
    if isinstance(statement, ast.Assign | ast.AugAssign | ast.Expr):
        is_a_list = isinstance(parent, ast.Attribute) or code.all(ast.List, statement)
        lines = f"if {key} not in {whole}:\n\t{code.text(entry)} = {'[]' if is_a_list else 0}"
        if isinstance(parent, ast.Assign) and isinstance(parent.targets[0], ast.Name):
            yield code.swap(parent.targets[0], entry, 0.4)
        yield code.insert_before(statement, lines, 0.2)
    if isinstance(entry.ctx, ast.Load):
        yield code.replace(entry, f"{whole}.get({key}, 0)", 0.2)


def as_a_list(owner: ast.expr, code: Code) -> Iterator[Change]:
    name, function = code.text(owner), code.function(owner)
    if function and name in parameters(function):
        first = body_of(function)[0]
        yield code.insert_before(first, f"{name} = list({name})", 0.6)._replace(part=owner)
    for made in code.all(ast.Assign):
        if code.text(made.targets[0]) == name:
            text = code.text(made.value)
            yield code.replace(made.value, "[]" if len(text) == 2 else f"list({text})", 0.4)


def rebuilt(entry: ast.Subscript, code: Code) -> Iterator[Change]:
    whole, place, statement = code.text(entry.value), code.text(entry.slice), code.parent(entry)
    if isinstance(statement, ast.Assign) and not isinstance(entry.slice, ast.Slice):
        parts = f"{whole}[:{place}] + {code.text(statement.value)} + {whole}[{place} + 1:]"
        yield code.replace(statement, f"{whole} = {parts}", 0.7)


def while_there_is_more(whole: ast.expr, code: Code) -> Iterator[Change]:
    for loop in (one for one in code.loops(whole)[:1] if isinstance(one, ast.While)):
        test = f"{code.text(loop.test)} and len({code.text(whole)}) > 0"
        yield code.replace(loop.test, test, 0.4)


def other_counts(call: ast.Call, code: Code) -> Iterator[Change]:
    given, callee = [code.text(one) for one in call.args], code.text(call.func)
    if call.keywords:
        return
    for place in range(len(given) + 1):
        for name in (name for name in code.terms(call) if name not in given):
            more = [*given[:place], name, *given[place:]]
            yield code.replace(call, f"{callee}({', '.join(more)})", 0.2)
    for place in range(len(given)):
        fewer = given[:place] + given[place + 1 :]
        yield code.replace(call, f"{callee}({', '.join(fewer)})", 0.2)
    for whole, odds in {"({})": 0.6, "[{}]": 0.3}.items() if given[1:] else ():
        yield code.replace(call, f"{callee}({whole.format(', '.join(given))})", odds)
