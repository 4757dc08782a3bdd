"""Edits of loops: what they go through, what they keep up to date, and how they end."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import permutations

from wordgames.checking.tutor.code import EXITS, LOOPS, Change, Code, calls, names_in, nodes_in
from wordgames.checking.tutor.edits.statements import GIVES_NONE, blocks_of


def loop_over_other(node: ast.For | ast.comprehension, code: Code) -> Iterator[Change]:
    source, text = node.iter, code.text(node.iter)
    if calls(source, "range"):
        if "reversed" not in code.context.untaught:
            yield code.replace(source, f"reversed({text})", 0.4)
        elif 1 <= len(source.args) <= 2:
            first, last = ["0", *map(code.text, source.args)][-2:]
            backwards = f"range({_one_less(last)}, {_one_less(first)}, -1)"
            yield code.replace(source, backwards, 0.4)
        for whole in code.variables(source, "list", "text"):
            yield code.replace(source, whole, 0.35)
    else:
        ways = {"range(len({}))": 0.6, "range({})": 0.4, "enumerate({})": 0.3}
        yield from (code.replace(source, way.format(text), odds) for way, odds in ways.items())


def _one_less(text: str) -> str:
    if text.isdigit():
        return str(int(text) - 1)
    less, count = re.subn(r" *\+ *1$", "", text)
    return less if count else f"{text} - 1"


def return_later(node: ast.Return, code: Code) -> Iterator[Change]:
    """A `return` inside a loop, perhaps under an `else`, that belongs after it."""
    for loop in code.loops(node):
        first, owner = node.lineno, code.parent(node)
        if code.block(node) == [node]:
            first -= 1 if node in getattr(owner, "orelse", ()) else len(code.lines)
        if first > loop.lineno:
            kept = (
                code.lines[loop.lineno - 1 : first - 1]
                + code.lines[node.end_lineno : loop.end_lineno]
            )
            text = "".join(kept) + code.moved([node], code.margin(loop))
            yield code.rewrite(loop, loop, text, 1.1)._replace(part=node)


def swap_loops(node: ast.For, code: Code) -> Iterator[Change]:
    if isinstance(inner := node.body[0], ast.For):
        start, middle = code.span(node)[0], code.span(node.iter)[1]
        resume, end = code.span(inner)[0], code.span(inner.iter)[1]
        text = code.source[resume:end] + code.source[middle:resume] + code.source[start:middle]
        yield Change(start, end, text, 0.6, node)


def repeat_the_loop(node: ast.For, code: Code) -> Iterator[Change]:
    """One pass over a list that it rearranges, where as many are needed as there are items."""
    entries = [one for one in code.all(ast.Subscript, node) if isinstance(one.ctx, ast.Store)]
    if len(entries) > 1 and not code.loops(node) and len(code.all(LOOPS, node)) == 1:
        head = code.beside(node, f"for _ in range(len({code.text(entries[0].value)})):")
        body = code.moved([node], code.margin(node) + code.indent)
        yield code.rewrite(node, node, head + body, 0.7)


def _changed_in(loop: ast.stmt, code: Code) -> set[str]:
    nodes = list(nodes_in(loop))
    stored = [one for one in nodes if isinstance(getattr(one, "ctx", None), ast.Store | ast.Del)]
    owners = [one.func for one in nodes if calls(one, *GIVES_NONE, "pop")]
    return {re.split(r"[.\[]", code.text(one))[0] for one in stored + owners}


def reset_each_time(node: ast.Assign, code: Code) -> Iterator[Change]:
    """A starting value is set once, above a loop that needs it afresh on every pass."""
    for loop in (one for one in code.following(node) if isinstance(one, LOOPS)):
        if code.text(node.targets[0]) in _changed_in(loop, code):
            between = "".join(code.lines[node.end_lineno : loop.body[0].lineno - 1])
            text = between + code.moved([node], code.margin(loop.body[0]))
            start, end = (
                code.rewrite(node, node, "", 0)[0],
                code.insert_before(loop.body[0], "", 0)[0],
            )
            yield Change(start, end, text, 0.65, node)


def _starting_values(loop: ast.stmt, code: Code) -> list[ast.Assign]:
    """The lines above the loop, such as `count = 0`, whose variable it changes."""
    block, changed = code.block(loop), _changed_in(loop, code)
    return [
        one
        for one in block[: block.index(loop)]
        if isinstance(one, ast.Assign)
        and code.text(one.targets[0]) in changed
        and not names_in(one.value)
    ]


def by_places(
    loop: ast.AST, uses: Sequence[ast.AST], text: str, code: Code, odds: float = 0.5
) -> Iterator[Change]:
    """The loop counts a new variable, `place`, so that `uses` can become `text`."""
    if not isinstance(loop, ast.For) or "place" in code.own_names:
        return
    wholes = loop.iter.elts if isinstance(loop.iter, ast.Tuple) else [loop.iter]
    if wholes and not code.all(ast.Call, loop.iter):
        items = ", ".join(f"{code.atom(whole)}[place]" for whole in wholes)
        changes = [code.replace(use, text, 0) for use in uses]
        changes += [code.replace(loop.iter, f"range(len({code.text(wholes[0])}))", 0)]
        changes += [code.replace(loop.target, "place", 0)]
        changes += [code.insert_before(loop.body[0], f"{code.text(loop.target)} = {items}", 0)]
        yield code.together(changes, odds)


def count_the_places(node: ast.For, code: Code) -> Iterator[Change]:
    """`items.index(item)` for the place of the item that the loop has reached."""
    search = f"{code.text(node.iter)}.index({code.text(node.target)})"
    if searches := [one for one in code.all(ast.Call, node) if code.text(one) == search]:
        yield from by_places(node, searches, "place", code, 0.9)


def add_else(node: ast.If, code: Code) -> Iterator[Change]:
    """A streak that grows while a test holds, and is never ended."""
    for loop in code.loops(node)[:1] if not node.orelse else ():
        if node is loop.body[-1] and not isinstance(node.body[-1], EXITS):
            yield code.insert_after(node, "else:\n\tbreak", 0.5)
        for start in _starting_values(loop, code):
            if (name := code.text(start.targets[0])) in _changed_in(node, code):
                values = ["0", "1"] if code.kind(name) == "number" else [code.text(start.value)]
                yield from (code.insert_after(node, f"else:\n\t{name} = {v}", 0.35) for v in values)


def set_once(node: ast.Assign, code: Code) -> Iterator[Change]:
    """A starting value is set inside the loop, and so wipes out each pass's work."""
    for loop in code.loops(node)[:2]:
        above = "".join(code.lines[loop.lineno - 1 : node.lineno - 1])
        earlier = code.block(loop)[: code.block(loop).index(loop)]
        is_set_already = code.text(node) in map(code.text, earlier)
        text = above if is_set_already else code.moved([node], code.margin(loop)) + above
        odds = 0.2 if names_in(node.value) & set(code.variables(node)) else 0.7
        yield code.rewrite(loop, node, text, odds)._replace(part=node)


def leave_otherwise(node: ast.stmt, code: Code) -> Iterator[Change]:
    """`break`, `continue` and `return` each leave a pass of a loop in their own way."""
    if code.loops(node) and isinstance(node, ast.Break | ast.Continue | ast.Return | ast.Pass):
        odds = 0.25 if isinstance(node, ast.Return | ast.Pass) else 0.8
        yield from (code.replace(node, word, odds) for word in ("break", "continue"))


def add_break(node: ast.If, code: Code) -> Iterator[Change]:
    for block in blocks_of(node) if code.loops(node) else ():
        if not isinstance(block[-1], ast.Return | ast.Break | ast.Continue):
            yield code.insert_after(block[-1], "break", 0.5)


def add_step(node: ast.stmt, code: Code) -> Iterator[Change]:
    """A counter that never moves, a best so far that is not kept, an item that is not noted."""
    owner = code.parent(node)
    if node is not code.block(node)[-1] or not isinstance(owner, (ast.If, *LOOPS)):
        return
    if not code.loops(node) or not (function := code.function(node)):
        return
    assigned = [
        n for n in nodes_in(function) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
    ]
    set_once = {one.id for one in assigned if [other.id for other in assigned].count(one.id) == 1}
    near, last = names_in(owner), code.loops(node)[0].body[-1]
    if isinstance(node, ast.Continue) and isinstance(last, ast.Assign | ast.AugAssign):
        yield code.insert_before(node, code.text(last), 0.9)
    if isinstance(owner, ast.If):
        for test in (one for one in nodes_in(owner.test) if isinstance(one, ast.Compare)):
            item, seen = code.text(test.left), code.text(test.comparators[0])
            if isinstance(test.ops[0], ast.NotIn) and seen in set_once:
                method = "add" if code.kind(seen) == "set" else "append"
                is_kept_up = f"{seen}.{method}(" in code.source
                yield code.insert_after(node, f"{seen}.{method}({item})", 0.8 * (not is_kept_up))
            for name, value in permutations(map(code.text, [test.left, test.comparators[0]])):
                if name in set_once:
                    yield code.insert_after(node, f"{name} = {value}", 0.5)
    leaves = isinstance(node, EXITS)
    for name in code.variables(node):
        odds = (0.16 if name in set_once else 0.07) * (1 if name in near else 0.5)
        for step, share in _steps_for(name, node, code):
            yield (code.insert_before if leaves else code.insert_after)(node, step, share * odds)
        if code.kind(name) == "list":
            yield code.insert_before(code.block(node)[0], f"{name} = []", odds)


def _steps_for(name: str, node: ast.stmt, code: Code) -> Iterator[tuple[str, float]]:
    kind = code.kind(name)
    if kind in ("", "number"):
        yield from ((f"{name} {sign}= 1", 2) for sign in "+-")
        is_counted_up_to = f"{name} ==" in code.text(code.parent(node)).partition("\n")[0]
        is_a_counter = f"{name} = 0\n" in code.source
        yield f"{name} = 0", (9 if is_counted_up_to else 3) if is_a_counter else 0.5
    elif kind == "truth":
        yield from ((f"{name} = {truth}", 2) for truth in (True, False))
    elif kind == "list":
        is_gone_through = name in names_in(getattr(code.parent(node), "iter", ast.Pass()))
        yield from [(f"{name} = []", 1), (f"{name} = {name}[1:]", 6 if is_gone_through else 1)]
    for term in (term for term in code.terms(node) if term != name):
        if code.may_be(term, kind):
            signs = ["=", "-=", "+="] if kind == "number" else ["="]
            yield from ((f"{name} {sign} {term}", 1) for sign in signs)
        for method in {"list": ["append", "remove"], "set": ["add"]}.get(kind, []):
            yield f"{name}.{method}({term})", 1


def finish_the_last_run(node: ast.For | ast.While, code: Code) -> Iterator[Change]:
    """A run is recorded when something ends it, and nothing ends the last one."""
    starts = {code.text(one.targets[0]) for one in _starting_values(node, code)}
    for choice in (one for one in node.body if isinstance(one, ast.If)):
        for *records, reset in (block for block in blocks_of(choice) if len(block) > 1):
            if isinstance(reset, ast.Assign) and code.text(reset.targets[0]) in starts:
                lines = code.moved(records, "").rstrip("\n")
                after = next(iter(code.following(node)), node)
                yield code.insert_after(node, lines, 0.7)._replace(part=after)
