"""Edits of loops: what they go through, what they keep up to date, and how they end."""

import ast
import re
from collections.abc import Iterator
from itertools import permutations

from wordgames.checking.tutor.code import IN_PLACE, LOOPS, Change, Code, calls, names_in
from wordgames.checking.tutor.edits.statements import GIVES_NONE, blocks_of


def loop_over_other(node: ast.For | ast.comprehension, code: Code) -> Iterator[Change]:
    source, text = node.iter, code.text(node.iter)
    if calls(source, "range"):
        yield code.replace(source, f"reversed({text})", 0.4)
        for whole in code.variables(source, "list", "text"):
            yield code.replace(source, whole, 0.35)
    else:
        ways = {"range(len({}))": 0.6, "range({})": 0.4, "enumerate({})": 0.3}
        yield from (code.replace(source, way.format(text), odds) for way, odds in ways.items())


def loop_over_copy(node: ast.For, code: Code) -> Iterator[Change]:
    """The list is changed by the very loop that goes through it."""
    whole = code.text(node.iter)
    changes = [
        one for one in ast.walk(node) if calls(one, *IN_PLACE) or isinstance(one, ast.Delete)
    ]
    for changed in {name for one in changes for name in names_in(one)} & names_in(node.iter):
        if changed == whole:
            yield code.replace(node.iter, f"list({whole})", 0.9)
            yield code.replace(node.iter, f"{whole}[::-1]", 0.3)
        header = code.span(node)[0], code.span(node.iter)[1]
        yield Change(*header, f"while {changed}", 0.3, node.iter)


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


def return_only_a_verdict(node: ast.Return, code: Code) -> Iterator[Change]:
    """`return test` in a loop, where only one of its two outcomes settles the matter."""
    if node.value and code.kind(node.value) == "truth" and names_in(node.value):
        for loop in code.loops(node)[-1:]:
            tests = {True: code.text(node.value), False: f"not {code.atom(node.value)}"}
            for verdict, test in tests.items():
                lines = f"if {test}:\n\treturn {verdict}"
                text = code.beside(node, lines)
                text += "".join(code.lines[node.end_lineno : loop.end_lineno])
                if not code.following(loop):
                    text += code.beside(loop, f"return {not verdict}")
                yield code.rewrite(node, loop, text, 0.8)


def swap_loops(node: ast.For, code: Code) -> Iterator[Change]:
    if isinstance(inner := node.body[0], ast.For):
        start, middle = code.span(node)[0], code.span(node.iter)[1]
        resume, end = code.span(inner)[0], code.span(inner.iter)[1]
        text = code.source[resume:end] + code.source[middle:resume] + code.source[start:middle]
        yield Change(start, end, text, 0.6, node)


def _changed_in(loop: ast.stmt, code: Code) -> set[str]:
    nodes = list(ast.walk(loop))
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


def start_again(node: ast.While, code: Code) -> Iterator[Change]:
    """A second loop, whose counter is still where the first loop left it."""
    block = code.block(node)
    for earlier in (one for one in block[: block.index(node)] if isinstance(one, LOOPS)):
        for start in _starting_values(earlier, code):
            if code.text(start.targets[0]) in names_in(node.test):
                yield code.insert_before(node, code.text(start), 0.9)
    for outer in code.loops(node)[:1]:  # the earlier loop is this one, on an earlier pass
        above = {name for one in block[: block.index(node)] for name in _changed_in(one, code)}
        counters = (names_in(node.test) & _changed_in(node, code)) - above
        for name in sorted(counters):
            for other in sorted(names_in(outer.test if type(outer) is ast.While else outer)):
                if other != name and code.kind(other) == "number":
                    yield code.insert_before(node, f"{name} = {other} + 1", 0.5)


def start_before_the_loop(node: ast.For | ast.While, code: Code) -> Iterator[Change]:
    """A variable that is used after the loop, but is given a value only inside it."""
    later = {name for one in code.following(node) for name in names_in(one)}
    earlier = code.variables(node.iter if isinstance(node, ast.For) else node.test)
    for name in sorted((_changed_in(node, code) & later) - set(earlier)):
        for value in [*code.context.endings, "0", "False", "None"]:
            yield code.insert_before(node, f"{name} = {value}", 0.5)


def count_the_places(node: ast.For, code: Code) -> Iterator[Change]:
    """`items.index(item)` for the place of the item that the loop has reached."""
    item, whole = code.text(node.target), code.text(node.iter)
    body = code.source[code.span(node.iter)[1] : code.span(node)[1]]
    if (search := f"{whole}.index({item})") in body and "place" not in code.reads:
        text = f"for place, {item} in enumerate({whole}){body.replace(search, 'place')}"
        first = next(one for one in ast.walk(node) if calls(one, "index"))
        yield code.replace(node, text, 0.9)._replace(part=first)


def add_else(node: ast.If, code: Code) -> Iterator[Change]:
    """A streak that grows while a test holds, and is never ended."""
    for loop in code.loops(node)[:1] if not node.orelse else ():
        for start in _starting_values(loop, code):
            if (name := code.text(start.targets[0])) in _changed_in(node, code):
                values = ["0", "1"] if code.kind(name) == "number" else [code.text(start.value)]
                yield from (code.insert_after(node, f"else:\n\t{name} = {v}", 0.35) for v in values)


def set_once(node: ast.Assign, code: Code) -> Iterator[Change]:
    """A starting value is set inside the loop, and so wipes out each pass's work."""
    for loop in code.loops(node)[:2]:
        above = "".join(code.lines[loop.lineno - 1 : node.lineno - 1])
        text = code.moved([node], code.margin(loop)) + above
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
        n for n in ast.walk(function) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
    ]
    set_once = {one.id for one in assigned if [other.id for other in assigned].count(one.id) == 1}
    near, last = names_in(owner), code.loops(node)[0].body[-1]
    if isinstance(node, ast.Continue) and isinstance(last, ast.Assign | ast.AugAssign):
        yield code.insert_before(node, code.text(last), 0.9)
    if isinstance(owner, ast.If):
        for test in (one for one in ast.walk(owner.test) if isinstance(one, ast.Compare)):
            item, seen = code.text(test.left), code.text(test.comparators[0])
            if isinstance(test.ops[0], ast.NotIn) and seen in set_once:
                method = "add" if code.kind(seen) == "set" else "append"
                is_kept_up = f"{seen}.{method}(" in code.source
                yield code.insert_after(node, f"{seen}.{method}({item})", 0.8 * (not is_kept_up))
            for name, value in permutations(map(code.text, [test.left, test.comparators[0]])):
                if name in set_once:
                    yield code.insert_after(node, f"{name} = {value}", 0.5)
    for name in code.variables(node):
        steps = [f"{name} += 1", f"{name} -= 1"] if code.may_be(name, "number") else []
        for term in (term for term in code.terms(node) if term != name):
            if code.may_be(term, code.kind(name)):
                steps += [f"{name} = {term}"]
                steps += [f"{name} -= {term}", f"{name} += {term}"] * (code.kind(name) == "number")
            methods = {"list": ["append", "remove"], "set": ["add"]}.get(code.kind(name), [])
            steps += [f"{name}.{method}({term})" for method in methods]
        steps += {"truth": [f"{name} = True", f"{name} = False"]}.get(code.kind(name), [])
        steps += [f"{name} = []", f"{name} = {name}[1:]"] * (code.kind(name) == "list")
        odds = (0.16 if name in set_once else 0.07) * (1 if name in near else 0.5)
        for step in steps:
            odds_here = 2 * odds if step.endswith(("1", "e")) else odds
            leaves = isinstance(node, ast.Break | ast.Continue | ast.Return)
            yield (code.insert_before if leaves else code.insert_after)(node, step, odds_here)
            if step.endswith("[]"):
                yield code.insert_before(code.block(node)[0], step, odds_here)


def repeat_the_pass(node: ast.For, code: Code) -> Iterator[Change]:
    """One sweep that swaps neighbours, where a sort needs many."""
    swapped = [
        code.text(one.value)
        for one in ast.walk(node)
        if isinstance(one, ast.Subscript) and isinstance(one.ctx, ast.Store)
    ]
    if len(swapped) == 2 and not code.loops(node):
        margin = code.margin(node)
        outer = f"{margin}for _ in range(len({swapped[0]})):\n"
        yield code.rewrite(node, node, outer + code.moved([node], margin + code.indent), 0.5)


def add_at_the_end(node: ast.For, code: Code) -> Iterator[Change]:
    """A loop that looks for an item's place, and may find none."""
    for call in ast.walk(node) if not node.orelse else ():
        if calls(call, "insert") and len(call.args) == 2 and code.loops(call)[0] is node:
            add = f"{code.text(call.func).removesuffix('insert')}append({code.text(call.args[1])})"
            yield code.insert_after(node, f"else:\n\t{add}", 0.7)


def finish_the_last_run(node: ast.For | ast.While, code: Code) -> Iterator[Change]:
    """A run is recorded when something ends it, and nothing ends the last one."""
    starts = {code.text(one.targets[0]) for one in _starting_values(node, code)}
    for choice in (one for one in node.body if isinstance(one, ast.If)):
        for *records, reset in (block for block in blocks_of(choice) if len(block) > 1):
            if isinstance(reset, ast.Assign) and code.text(reset.targets[0]) in starts:
                lines = code.moved(records, "").rstrip("\n")
                after = next(iter(code.following(node)), node)
                yield code.insert_after(node, lines, 0.7)._replace(part=after)


def add_leftovers(node: ast.While, code: Code) -> Iterator[Change]:
    """A loop through two lists at once, which stops when either runs out."""
    rests = []
    for test in node.test.values if isinstance(node.test, ast.BoolOp) else ():
        names = sorted(names_in(test), key=lambda name: code.kind(name) != "list")
        whole, *places = [name for name in names if name != "len"] or [""]
        rests.append(f"{whole}[{places[0]}:]" if places else whole)
    for last in code.following(node)[:1] if rests else ():
        if isinstance(last, ast.Return) and last.value:
            yield code.replace(last.value, " + ".join([code.text(last.value), *rests]), 0.8)
