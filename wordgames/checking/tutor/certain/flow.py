"""Lines that never run, loops that never turn or never end, and memos that take no part."""

import ast
from collections.abc import Iterator

from wordgames.checking.tutor.certain.fault import Certain, likely, quoted
from wordgames.checking.tutor.code import (
    EXITS,
    LOOPS,
    Change,
    Code,
    always_leaves,
    body_of,
    calls,
    changed_in_place,
    is_docstring,
    is_read,
    is_stored,
    names_in,
    nodes_in,
    parameters,
)
from wordgames.checking.tutor.edits import loops, statements
from wordgames.checking.tutor.edits.functions import with_argument
from wordgames.checking.tutor.edits.memos import memo_keys
from wordgames.checking.tutor.edits.values import ways_to_combine


def loops_that_never_turn(code: Code) -> Iterator[Certain]:
    for loop in code.all(LOOPS):
        exits = [one for one in code.all(EXITS, loop) if code.function(one) is code.function(loop)]
        goes_on = any(isinstance(one, ast.Continue) for one in exits)
        head = loop.iter if isinstance(loop, ast.For) else loop.test
        if goes_on or not always_leaves(loop.body) or not code.ran(head):
            continue
        last = exits[-1]
        if exits == [last] and last in loop.body:
            cause = f"Nothing in the loop's body skips {quoted(last, code)}"
        else:
            cause = "Every path through the loop's body leaves the loop"
        yield Certain(
            "returns-too-soon",
            last,
            f"{cause}, so the loop never gets past its first turn.",
            "What can be settled after one turn, and what only when the loop has finished?",
            [
                fix
                for one in exits
                for fix in likely(_later(one, loop, code), 1 if one is last else 0.4)
            ],
        )


def loops_never_entered(code: Code) -> Iterator[Certain]:
    for loop in code.all(ast.While):
        if code.seen.truths[code.places[loop.test]] != {False} or not code.ran(loop.test):
            continue
        fixes = []
        for start in (one for one in code.all(ast.Assign) if one.lineno < loop.lineno):
            if code.text(start.targets[-1]) in names_in(loop.test):
                match start.value:
                    case ast.Constant(bool(flag)):
                        fixes.append(code.replace(start.value, str(not flag), 0.8))
                    case ast.Constant() if code.following(start)[:1] != [loop]:
                        fixes.append(code.insert_before(loop, code.text(start), 0.5))
        yield Certain(
            "loop-never-runs",
            loop.test,
            f"On every input tried, {quoted(loop.test, code)} is False when Python first comes to "
            "it. So the loop's body never runs.",
            "What do its variables hold just before the loop? What should they?",
            fixes,
            is_a_symptom=not fixes,
        )


def _later(exit: ast.stmt, loop: ast.For | ast.While, code: Code) -> Iterator[Change]:
    after = code.following(loop)
    yield from likely(statements.remove_statement(exit, code), 2.5 if after else 0.5)
    yield from likely(statements.indent_more(exit, code), 0.5)
    if code.block(exit) == [exit]:
        yield code.replace(exit, "continue", 0.1)
    if not isinstance(exit, ast.Return) or not exit.value:
        return
    yield from likely(loops.return_later(exit, code), 0.1 if after else 0.8)
    value = code.text(exit.value)
    if not names_in(exit.value) or not all(isinstance(one, ast.Return) for one in after):
        return
    if code.kind(exit.value) == "truth":
        for verdict, test in {True: value, False: f"not {code.atom(exit.value)}"}.items():
            changes = [
                code.rewrite(exit, exit, code.beside(exit, f"if {test}:\n\treturn {verdict}"), 0)
            ]
            changes += [] if after else [code.insert_after(loop, f"return {not verdict}", 0)]
            yield code.together(changes, 0.5)
        return
    ways = [("0", "total", "total + {}"), (code.context.infinity, "best", "min(best, {})")]
    ways += [("0", "best", "max(best, {})")]
    if code.kind(exit.value) == "list":
        ways = [("[]", "found", "found + {}")]
    if calls(exit.value, "min", "max") and not names_in(exit.value.args[-1]) - {"inf"}:
        value = code.text(exit.value.args[0])
    for start, name, way in ways:
        if name not in code.reads:
            ending = code.beside(loop, f"return {name}")
            changes = [
                code.replace(exit, f"{name} = {way.format(value)}", 0),
                code.insert_before(loop, f"{name} = {start}", 0),
                code.rewrite(after[0], after[-1], ending, 0)
                if after
                else code.insert_after(loop, f"return {name}", 0),
            ]
            yield code.together(changes, 0.1)


def elses_of_loops(code: Code) -> Iterator[Certain]:
    for loop in code.all(LOOPS):
        last = loop.body[-1]
        is_open = isinstance(last, ast.If) and not last.orelse and not code.all(EXITS, loop)
        if loop.orelse and is_open and code.ran(loop.orelse[0]):
            lines = f"{code.margin(last)}else:\n" + code.moved(
                loop.orelse, code.margin(last.body[0])
            )
            start = code.insert_after(last, "", 0).start
            yield Certain(
                "indented-too-little",
                loop.orelse[0],
                "The `else` above this line is level with the loop, and not with the `if`. So this "
                "runs just once, when the loop has ended.",
                "Which test should that `else` belong to?",
                [code.rewrite(loop.orelse[0], loop, lines, 1)._replace(start=start)],
            )


def unreachable_lines(code: Code) -> Iterator[Certain]:
    for exit in code.all(EXITS):
        idle = [one for one in code.following(exit) if not _is_only_for_show(one)]
        if not idle or not code.ran(exit if getattr(exit, "value", None) else code.parent(exit)):
            continue
        first, word = idle[0], code.text(exit).split()[0]
        moved = code.moved(code.following(exit), code.margin(exit)) + code.moved(
            [exit], code.margin(exit)
        )
        fixes = [
            code.rewrite(
                exit, code.following(exit)[-1], moved, 0.05 if isinstance(first, EXITS) else 0.4
            )
        ]
        fixes += likely(statements.indent_less(first, code), 0.8)
        fixes += likely(statements.indent_more(exit, code), 0.3)
        fixes += [code.rewrite(exit, exit, "", 0.1)]
        match exit, first:
            case ast.Return(ast.expr() as one), ast.Return(ast.expr() as other):
                for way in ways_to_combine(code.kind(one)):
                    both = way.format(code.text(one), code.text(other))
                    fixes.append(
                        code.rewrite(exit, first, code.beside(exit, f"return {both}"), 0.5)
                    )
        yield Certain(
            "unreachable-line",
            first,
            f"This line can never run, because the `{word}` above it always leaves first.",
            "When should it run? If both lines matter, how could one step do the work of both?",
            fixes,
            [exit],
        )


def _is_only_for_show(node: ast.stmt) -> bool:
    is_print = isinstance(node, ast.Expr) and calls(node.value, "print")
    return is_print or is_docstring(node) or isinstance(node, ast.Pass)


def _changed_within(node: ast.AST) -> set[str]:
    return {one.id if is_stored(one) else changed_in_place(one) for one in nodes_in(node)}


def _is_plain(node: ast.AST) -> bool:
    """Whether nothing in it can change a value out of our sight."""
    hidden = (one for one in nodes_in(node) if isinstance(one, ast.Call | ast.Attribute))
    return all(calls(one, "len", "abs", "min", "max", "print", "range") for one in hidden)


def _test_that_stalls(loop: ast.While, code: Code) -> ast.If | None:
    """An `if` that has been false, and under which is all that changes from turn to turn."""
    *looks, choice = [one for one in loop.body if not _is_only_for_show(one)] or loop.body
    if not isinstance(choice, ast.If) or choice.orelse:
        return None
    made = {name for one in looks for name in _changed_within(one)} - {""}
    sources = [loop.test, *(getattr(one, "value", one) for one in looks)]
    only_look = all(isinstance(one, ast.Assign) for one in looks)
    only_look &= not any(made & names_in(one) for one in sources)
    every = [one for part in [*sources, choice.test] for one in code.all(ast.Call, part)]
    only_look &= all(_is_plain(one) or code.kind(_owner(one)) == "text" for one in every)
    moves_on = _changed_within(choice) & names_in(loop.test)
    was_false = False in code.seen.truths[code.places[choice.test]]
    return choice if only_look and moves_on and was_false else None


def _owner(call: ast.Call) -> ast.expr:
    return call.func.value if isinstance(call.func, ast.Attribute) else call.func


def standstills(code: Code) -> Iterator[Certain]:
    if not code.seen.was_stopped:
        return
    question = "What should be nearer to the end after each step?"
    for loop in code.all(ast.While):
        names = sorted(names_in(loop.test) & set(code.variables(loop.test)))
        are_values = all(code.kind(name) in ("number", "text", "truth") for name in names)
        is_steady = names and not _changed_within(loop) & set(names)
        if (
            is_steady
            and _is_plain(loop.test)
            and code.seen.truths[code.places[loop.test]] >= {True}
        ):
            counters = [name for name in names if code.kind(name) == "number"]
            stuck = " or ".join(f"`{name}`" for name in counters or names)
            steps = [f"{name} {sign}= 1" for name in counters for sign in "+-"]
            if (are_values or counters) and not code.all(ast.Nonlocal | ast.Global):
                yield Certain(
                    "never-stops",
                    loop.test,
                    f"No line in this loop gives {stuck} a new value.",
                    question,
                    [code.insert_after(loop.body[-1], step, 0.3) for step in steps],
                    [loop.body[-1]],
                )
        elif choice := _test_that_stalls(loop, code):
            moves = [one for one in choice.body if _changed_within(one) & set(names)]
            yield Certain(
                "never-stops",
                moves[-1],
                f"This runs only when {quoted(choice.test, code)} is true. On a turn when that is "
                "false, nothing moves the loop on, and the next turn is just the same.",
                question,
                [
                    *likely(statements.indent_less(moves[-1], code), 1.2),
                    code.insert_after(choice, "else:\n\tbreak", 0.2),
                ],
            )
    for call in code.all(ast.Call):
        function = code.function(call)
        if function and calls(call, function.name) and code.ran(call):
            given = parameters(function)
            if [code.text(one) for one in call.args] == given and not _changed_within(
                function
            ) & set(given):
                message = f"{quoted(call, code)} asks the very question that this call was asked."
                yield Certain("never-stops", call, message, question)


def resets_in_loops(code: Code) -> Iterator[Certain]:
    for node in code.all(ast.Assign):
        name, around = code.text(node.targets[0]), code.loops(node)
        if not around or node not in around[0].body or names_in(node.value) or not code.ran(node):
            continue
        loop = around[0]
        reads = [one for one in code.all(ast.Name, loop) if one.id == name and is_read(one)]
        is_only_grown = all(
            name in _changed_within(code.statement(one))
            and not statements.blocks_of(code.statement(one))
            for one in reads
        )
        is_grown = any(name in _changed_within(one) for one in code.following(node))
        later = {name for one in code.following(loop) for name in names_in(one)}
        if later & names_in(getattr(loop, "target", ast.Pass())):
            continue  # those lines may belong in the loop, and then this one does too
        if is_grown and is_only_grown and name in later:
            yield Certain(
                "reset-in-loop",
                node,
                f"{quoted(node, code)} runs on every turn of the loop, and wipes out what the "
                "earlier turns put there.",
                "How often should this line run?",
                likely(loops.set_once(node, code), 1.2),
            )


def memos_out_of_use(code: Code) -> Iterator[Certain]:
    for function in code.all(ast.FunctionDef):
        keys = memo_keys(function, code)
        entries = [code.parent(key) for key in keys]
        stored = [
            one for one in entries if isinstance(one, ast.Subscript) and type(one.ctx) is ast.Store
        ]
        inner = [one for one in code.all(ast.Call, function) if calls(one, function.name)]
        if not stored or not inner or not code.ran(stored[0].value):
            continue
        entry, memo = stored[0], code.text(stored[0].value)
        if any(
            one.value and code.text(one.value) == memo for one in code.all(ast.Return, function)
        ):
            continue  # it is the result that is being built
        for made in function.body:
            if isinstance(made, ast.Assign) and code.text(made.targets[0]) == memo:
                yield Certain(
                    "memo-made-afresh",
                    made,
                    f"{quoted(made, code)} runs in every call of `{function.name}`. So each call "
                    "has an empty memo, and none finds another's answers.",
                    "How many memos should there be? Where could it be made just once?",
                    _made_once(made, function, inner, code),
                )
        if all(isinstance(one, ast.Subscript) for one in entries) and not code.all(ast.Try):
            lines = f"if {ast.unparse(entry.slice)} in {memo}:\n\treturn {code.text(entry)}"
            keyed = [one for one in function.body if isinstance(one, ast.Assign)]
            keyed = [one for one in keyed if code.text(one.targets[0]) == code.text(entry.slice)]
            fix = (
                code.insert_after(keyed[0], lines, 1)
                if keyed
                else code.insert_before(body_of(function)[0], lines, 1)
            )
            yield Certain(
                "memo-never-read",
                entry,
                f"`{memo}` is filled, but never asked whether it holds an answer already.",
                "What should a call do first, before it works anything out?",
                [fix._replace(part=entry)],
            )


def _made_once(
    made: ast.Assign, function: ast.FunctionDef, inner: list[ast.Call], code: Code
) -> Iterator[Change]:
    memo = code.text(made.targets[0])
    if code.function(function):
        above = code.insert_before(function, code.text(made), 0)
        yield code.together([code.rewrite(made, made, "", 0), above], 1)
        return
    changes = [
        code.rewrite(made, made, code.beside(made, f"if {memo} is None:\n\t{code.text(made)}"), 0)
    ]
    if memo not in parameters(function) and function.args.args:
        end = max(code.span(one)[1] for one in [*function.args.args, *function.args.defaults])
        changes += [Change(end, end, f", {memo}=None", 0, made)]
        changes += [with_argument(call, code, memo, 0) for call in inner]
    yield code.together(changes, 1)
