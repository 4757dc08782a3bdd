"""Items that are taken for places, and lists that change while something else relies on them."""

import ast
from collections.abc import Iterator

from wordgames.checking.tutor.certain.fault import Certain, quoted
from wordgames.checking.tutor.code import (
    EXITS,
    Change,
    Code,
    body_of,
    called,
    calls,
    changed_in_place,
    is_read,
    is_stored,
    names_in,
    nodes_in,
    parameters,
)


def _places_of(loop: ast.For | ast.comprehension) -> str:
    """The collection whose places a loop counts through."""
    bounds = loop.iter.args if calls(loop.iter, "range") else []
    lengths = [one for bound in bounds for one in nodes_in(bound) if calls(one, "len") and one.args]
    return getattr(lengths[0].args[0], "id", "") if lengths else ""


def _is_an_item(name: str, whole: str, code: Code, passed: tuple[str, ...] = ()) -> bool:
    """Whether every value that the variable is given comes out of the collection."""

    def comes_from_it(target: ast.Name) -> bool:
        match code.parent(target):
            case ast.For(_, source) | ast.comprehension(_, source):
                return code.text(source) in (whole, f"{whole}[:]", f"list({whole})")
            case ast.Assign(_, ast.Subscript(source, place)):
                return code.text(source) == whole and not isinstance(place, ast.Slice)
            case ast.Assign(_, ast.Call(ast.Name("min" | "max"), [source])):
                return code.text(source) == whole
            case ast.Assign(_, ast.Name(other)):
                return other in passed or _is_an_item(other, whole, code, (*passed, name))
        return False

    targets = [one for one in code.nodes if is_stored(one) and one.id == name]
    return bool(targets) and all(map(comes_from_it, targets))


def items_as_places(code: Code) -> Iterator[Certain]:
    for node in code.all(ast.Subscript | ast.Call):
        match node:
            case ast.Subscript(
                ast.Name() as whole, ast.Name(item) | ast.BinOp(ast.Name(item))
            ) | ast.Call(ast.Attribute(ast.Name() as whole, "pop"), [ast.Name(item)]) if code.kind(
                whole
            ) in ("list", "text") and code.ran(node):
                if _is_an_item(item, whole.id, code):
                    loops = [one for one in code.loops(node) if isinstance(one, ast.For)]
                    loops = [one for one in loops if code.text(one.target) == item]
                    yield Certain(
                        "item-as-place",
                        node,
                        f"`{item}` is one of the items of `{whole.id}`, but {quoted(node, code)} "
                        "uses it as a place.",
                        "Do you need the item itself here, or the place where it stands?",
                        _with_the_item(node, whole.id, item, loops, code),
                        [loop.iter for loop in loops],
                    )


def _with_the_item(
    node: ast.expr, whole: str, item: str, loops: list[ast.For], code: Code
) -> Iterator[Change]:
    statement = code.statement(node)
    if isinstance(node, ast.Call) or isinstance(statement, ast.Delete):
        removal = node if isinstance(node, ast.Call) else statement
        yield code.replace(removal, f"{whole}.remove({item})", 0.9)
    if isinstance(node, ast.Call):
        yield code.replace(node.args[0], f"{whole}.index({item})", 0.3)
    for loop in loops:
        yield code.replace(loop.iter, f"range(len({whole}))", 0.7)
    uses = [one for one in code.all(ast.Subscript) if code.text(one) == f"{whole}[{item}]"]
    if uses:
        yield code.replace_each(uses, item, 0.6)


def places_as_items(code: Code) -> Iterator[Certain]:
    for loop in code.all(ast.For):
        whole, place = _places_of(loop), code.text(loop.target)
        uses = [one for one in code.all(ast.Name, loop) if one.id == place and is_read(one)]
        for use in (one for one in uses if whole and code.ran(one)):
            match parent := code.parent(use):
                case ast.Call(ast.Attribute(ast.Name(owner), "remove" | "count" | "index")):
                    is_misused = owner == whole
                case ast.Subscript(owner):
                    is_misused = owner is use
                case _:
                    is_misused = False
            if is_misused:
                fixes = [code.replace(use, f"{whole}[{place}]", 0.7)]
                fixes += [code.replace(loop.iter, whole, 0.4)]
                yield Certain(
                    "place-as-item",
                    parent,
                    f"`{place}` counts the places of `{whole}`, but {quoted(parent, code)} uses it "
                    "as if it were the item there.",
                    "What does it hold on the first turn? What do you need here?",
                    fixes,
                )
                break


def _shrinks(node: ast.AST) -> str:
    is_deleted = isinstance(getattr(node, "ctx", None), ast.Del)
    return changed_in_place(node) if is_deleted or calls(node, "pop", "remove", "clear") else ""


def changed_under_a_loop(code: Code) -> Iterator[Certain]:
    for loop in code.all(ast.For):
        source = loop.iter.args[0] if calls(loop.iter, "enumerate") else loop.iter
        whole = _places_of(loop) or getattr(source, "id", "")
        if (
            not whole
            or code.kind(whole) not in ("list", "dict", "set")
            or "-1)" in code.text(source)
        ):
            continue
        for node in code.all(ast.Call | ast.Subscript, loop):
            grows = calls(node, "append", "insert") and code.seen.was_stopped
            if (_shrinks(node) or (grows and changed_in_place(node))) != whole or not code.ran(
                node
            ):
                continue
            then = code.following(code.statement(node))
            if (
                code.loops(node)[0] is loop
                and then
                and isinstance(then[-1], ast.Break | ast.Return)
            ):
                continue
            if grows:
                effect = "So it keeps finding more to do."
            elif _places_of(loop):
                effect = "The loop still counts up to the old length."
            else:
                effect = "The list gets shorter as it goes, so the loop can miss some items."
            step = node if isinstance(node, ast.Call) else code.statement(node)  # with its `del`
            yield Certain(
                "changes-while-looping",
                node,
                f"{quoted(step, code)} changes `{whole}` while the loop is going through it. "
                + (effect if code.kind(whole) == "list" else "Python does not allow that."),
                "Could the loop go through something that stays as it is?",
                _over_something_steady(loop, whole, code),
                [loop.iter],
            )
            break


def _over_something_steady(loop: ast.For, whole: str, code: Code) -> Iterator[Change]:
    if _places_of(loop):
        yield code.replace(loop.iter, f"range(len({whole}) - 1, -1, -1)", 0.4)
    elif code.text(loop.iter) == whole:
        yield code.replace(loop.iter, f"list({whole})", 0.7)
        yield code.replace(loop.iter, f"{whole}[::-1]", 0.1)
    if not any(code.reads[name] for name in names_in(loop.target)):
        header = code.span(loop)[0], code.span(loop.iter)[1]
        yield Change(*header, f"while len({whole}) > 0", 0.8, loop.iter)


def shared_between_calls(code: Code) -> Iterator[Certain]:
    for function in code.all(ast.FunctionDef):
        nodes = code.all(ast.Call | ast.Subscript | ast.Name, function)
        for name in parameters(function):
            changes = [one for one in nodes if changed_in_place(one) == name]
            handed = [
                one
                for one in nodes
                if calls(one, function.name) and name in map(code.text, one.args) and code.ran(one)
            ]
            is_rebound = any(is_stored(one) and one.id == name for one in nodes)
            is_shared = len(handed) > 1 or any(map(code.loops, handed))
            if changes and all(map(_shrinks, changes)) and is_shared and not is_rebound:
                yield Certain(
                    "shared-list",
                    changes[0],
                    f"The calls of `{function.name}` all share one list, `{name}`, and "
                    f"{quoted(changes[0], code)} takes items out of it. What one call has taken "
                    "is gone for the next.",
                    "How could each call have a list of its own?",
                    [
                        *_without_taking(changes[0], name, code),
                        _copy_first(function, changes, code),
                    ],
                )


def _without_taking(change: ast.AST, name: str, code: Code) -> Iterator[Change]:
    statement = code.statement(change)
    ends = {f"{name}.pop(0)": ("0", "1:"), f"{name}.pop()": ("-1", ":-1")}
    if isinstance(statement, ast.Assign) and code.text(statement.value) in ends:
        item, rest = ends[code.text(statement.value)]
        text = f"{name}[{item}]\n{code.margin(statement)}{name} = {name}[{rest}]"
        yield code.replace(statement.value, text, 1)


def _copy_first(function: ast.FunctionDef, changes: list[ast.AST], code: Code) -> Change:
    names = dict.fromkeys(changed_in_place(one) or code.text(one) for one in changes)
    lines = [
        f"{one} = list({one})" if code.may_be(one, "list") else f"{one} = {one}.copy()"
        for one in names
    ]
    return code.insert_before(body_of(function)[0], "\n".join(lines), 0.8)._replace(part=changes[0])


def _changes_of(name: str, code: Code) -> list[ast.AST]:
    """Where its collection is altered, in a failing run."""
    found = [one for one in code.all(ast.Call | ast.Subscript) if changed_in_place(one) == name]
    grown = [one for one in code.all(ast.AugAssign) if code.text(one.target) == name]
    found += [one.target for one in grown if code.exact_kind(name) == "list" and code.ran(one)]
    return [one for one in found if isinstance(one, ast.Name) or code.ran(one)]


def two_names_for_one(code: Code) -> Iterator[Certain]:
    question = "How many lists are there here? How many do you need?"
    for node in code.all(ast.Assign):
        names, value = [code.text(one) for one in node.targets], node.value
        if code.kinds(value) != ["list"] or not code.ran(node):
            continue
        match value:
            case ast.BinOp(ast.List([row]), ast.Mult(), times) if code.kind(row) == "list":
                message = f"{quoted(value, code)} makes no copies, so every row is the same list."
                made = f"[{code.text(row)} for _ in range({code.text(times)})]"
                fixes = [code.replace(value, made, 0.8)]
                yield Certain("missing-copy", value, message, question, fixes)
            case ast.Name(other) if _is_noticed(node, names[0], other, code):
                message = (
                    f"{quoted(node, code)} makes no copy. `{names[0]}` and `{other}` are one list, "
                    "so a change to either is a change to both."
                )
                fixes = [code.replace(value, f"list({other})", 0.7), code.replace(value, "[]", 0.1)]
                yield Certain("missing-copy", node, message, question, fixes)
            case _ if len(names) == 2 and any(_changes_of(name, code) for name in names):
                message = f"This makes one list, and calls it both `{names[0]}` and `{names[1]}`."
                lines = "\n".join(f"{name} = {code.text(value)}" for name in names)
                fixes = [code.rewrite(node, node, code.beside(node, lines), 1)]
                yield Certain("missing-copy", node, message, question, fixes)


def _is_noticed(node: ast.Assign, new: str, old: str, code: Code) -> bool:
    """Is the list changed under one name, and then read under the other?"""
    stores = [
        one.id
        for one in code.nodes
        if is_stored(one) and type(code.parent(one)) is not ast.AugAssign
    ]
    if stores.count(new) > 1 or isinstance(next(iter(code.following(node)), None), EXITS):
        return False
    later = {one.id for one in code.all(ast.Name) if is_read(one) and one.lineno > node.lineno}
    is_lent = code.places[node.value] in code.seen.changed
    if _changes_of(new, code) and (old in later or is_lent):
        return True
    return new in later and any(vars(one)["lineno"] > node.lineno for one in _changes_of(old, code))


def changed_arguments(code: Code) -> Iterator[Certain]:
    lent = {code.text(code.nodes[place]) for place in code.seen.changed}
    for function in code.all(ast.FunctionDef):
        changes = [
            one
            for name in parameters(function)
            for one in _changes_of(name, code)
            if name in lent and code.function(one) is function
        ]
        for change in changes[:1]:
            name, statement = changed_in_place(change) or code.text(change), code.statement(change)
            fixes = [_copy_first(function, changes, code)]
            if isinstance(statement, ast.AugAssign) and statement.target is change:
                fixes += [
                    code.replace(statement, f"{name} = {name} + {code.text(statement.value)}", 0.9)
                ]
            elif isinstance(change, ast.Call) and isinstance(statement, ast.Expr):
                fixes += [code.rewrite(statement, statement, "", 0.1)]
                if called(change) == "append":
                    fixes += [
                        code.replace(
                            change, f"{name} = {name} + [{code.text(change.args[0])}]", 0.9
                        )
                    ]
            yield Certain(
                "changes-input",
                statement,
                f"{quoted(statement, code)} changes `{name}`, which is the caller's own.",
                "Could you work on a copy, or build a new one?",
                fixes,
            )
