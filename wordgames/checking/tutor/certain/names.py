"""Names that stand for nothing, or for something other than the learner thinks."""

import ast
import builtins
from collections.abc import Iterator
from difflib import get_close_matches

from wordgames.checking.tutor.certain.crashes import crashed_at
from wordgames.checking.tutor.certain.fault import Certain, described, quoted
from wordgames.checking.tutor.code import (
    COMPREHENSIONS,
    IN_PLACE,
    Change,
    Code,
    body_of,
    calls,
    changed_in_place,
    is_read,
    is_stored,
    names_in,
    nodes_in,
    parameters,
)
from wordgames.checking.tutor.edits.loops import by_places
from wordgames.checking.tutor.observe import kind_of

IMPORTS = {"inf": "math", "cache": "functools", "lru_cache": "functools", "reduce": "functools"}
IMPORTS |= {"combinations": "itertools", "Counter": "collections", "defaultdict": "collections"}
TAKE_AN_ITEM = ("append", "add", "remove", "count", "index", "extend")
_EVERYDAY = ["len", "sum", "min", "max", "range", "sorted", "list", "abs", "int", "str", "print"]


def unknown_names(code: Code) -> Iterator[Certain]:
    for crash, node, _ in crashed_at(code):
        function = code.function(node)
        if not isinstance(crash.error, NameError) or not isinstance(node, ast.Name) or not function:
            continue
        name = node.id
        uses = [one for one in code.all(ast.Name) if one.id == name]
        is_own = any(is_stored(one) and code.function(one) is function for one in uses)
        callees = [one for one in uses if one.lineno == node.lineno and _is_called(one, code)]
        if is_own and callees:
            message = f"`{function.name}` has a variable called `{name}`, so in there that name"
            yield _renamed(
                callees[0], function, f"{message} no longer means the function.", code
            )._replace(run=crash.run)
        elif is_own and (loop := _loop_that_has_ended(node, code)):
            yield _after_its_loop(loop, [node], code)._replace(run=crash.run)
        elif is_own:
            fixes = [*_other_meanings(node, function, code), *_first_values(node, function, code)]
            yield _unset(node, function, code)._replace(run=crash.run, fixes=fixes)
        else:
            yield _unknown(node, function, code)._replace(run=crash.run)
    met = {code.text(node) for _, node, _ in crashed_at(code)}
    for node in code.all(ast.Name):  # those that an earlier fault has kept from being reached
        is_unknown = code.context.bound and node.id not in code.context.bound and node.id not in met
        if is_unknown and not code.kinds(node) and (function := code.function(node)):
            met.add(node.id)
            yield _unknown(node, function, code)


def _unknown(node: ast.Name, function: ast.FunctionDef, code: Code) -> Certain:
    return Certain(
        "missing-import" if node.id in (*IMPORTS, "math") else "unknown-name",
        node,
        f"Nothing is called `{node.id}` when this line runs.",
        "Is it spelt as it is where it is made? If it is made nowhere, what is meant?",
        [*_other_meanings(node, function, code), *_first_values(node, function, code)],
    )


def _unset(node: ast.Name, function: ast.FunctionDef, code: Code) -> Certain:
    if _is_outer(node.id, function, code):
        return Certain(
            "outer-variable",
            node,
            f"`{function.name}` assigns to `{node.id}`, which makes that a new variable of its "
            "own and not the outer one. So it has no value yet.",
            "How is Python told that a name belongs to the function outside?",
        )
    return Certain(
        "no-start-value",
        node,
        f"`{node.id}` is used here before any line has given it a value.",
        "What should it hold if no such line has run yet?",
        is_a_symptom=not isinstance(code.parent(node), ast.AugAssign),
    )


def _is_outer(name: str, helper: ast.FunctionDef, code: Code) -> bool:
    outer = code.function(helper)
    stored = (one for one in code.all(ast.Name) if is_stored(one) and one.id == name)
    return outer is not None and any(code.function(one) is outer for one in stored)


def _other_meanings(node: ast.Name, function: ast.FunctionDef, code: Code) -> Iterator[Change]:
    """A misspelling, or a name that is left over from other code."""
    name, parent = node.id, code.parent(node)
    uses = [one for one in code.all(ast.Name, function) if one.id == name]
    is_called = getattr(parent, "func", None) is node
    if is_called:
        known = dict.fromkeys(code.context.functions, 0.15) | {function.name: 0.4}
        known |= dict.fromkeys(get_close_matches(name, _EVERYDAY, cutoff=0.5), 0.25)
        if any(name in one.split("_") for one in code.context.functions):  # half of such a name
            known = {one: odds for one, odds in known.items() if one not in _EVERYDAY}
    else:
        known = dict.fromkeys(code.terms(node), 0.04) | {"0": 0.02}
        known |= {f'"{name}"': 0.8} if f'"{name}"' in code.context.endings else {}
        known |= variables_that_fit(node, code)
        if isinstance(parent, ast.keyword) or calls(parent, "map", "filter"):
            known |= dict.fromkeys(code.context.functions, 0.03)
    spelt = {one.lower(): one for one in [*known, "True", "False", "None", "inf"] if one != name}
    spelt = {low: one for low, one in spelt.items() if low not in name.split("_")[1:]}
    for rank, close in enumerate(get_close_matches(name.lower(), spelt, n=2, cutoff=0.65)):
        known[spelt[close].replace("inf", code.context.infinity)] = 2 / (1 + 3 * rank)
    for other, odds in known.items():
        if other != name:
            yield code.replace_each(uses, other, odds)._replace(part=node)
            yield from [code.replace(node, other, odds / 3)] if uses[1:] else []
    is_a_method = hasattr(list, name) or hasattr(str, name)
    if isinstance(parent, ast.Call) and is_called and is_a_method and parent.args:
        whole, *rest = code.atom(parent.args[0]), *map(code.text, parent.args[1:])
        lacks_its_owner = not rest and name in TAKE_AN_ITEM
        yield code.replace(
            parent, f"{whole}.{name}({', '.join(rest)})", 0.8 * (not lacks_its_owner)
        )
        for owner in code.variables(node, "list", "text") if lacks_its_owner else ():
            odds = 0.7 if code.is_given(owner) else 0.3
            yield code.replace(node, f"{owner}.{name}", odds * (owner != whole))
    if isinstance(parent, ast.Assign) and parent.value is node and uses[1:]:
        yield code.swap(parent.targets[0], node, 0.8)


def variables_that_fit(node: ast.expr, code: Code) -> dict[str, float]:
    """What is looped over, measured or indexed must be a collection."""
    parent, statement = code.parent(node), code.statement(node)
    is_a_whole = calls(parent, "len") or getattr(parent, "iter", None) is node
    is_a_whole |= isinstance(parent, ast.Subscript | ast.Attribute) and parent.value is node
    kinds = ("list", "text", "dict", "set") if is_a_whole else ()
    stored = [one for one in code.nodes if is_stored(one)]
    elsewhere = {one.id for one in stored if code.statement(one) is not statement}
    being_made = {one.id for one in stored if code.parent(one) is statement} - elsewhere
    names = [n for n in code.variables(node, *kinds) if n not in being_made or code.is_given(n)]
    share = max(0.12, 0.6 / len(names)) if is_a_whole and names else 0.12
    wanting = [one for one in names if code.is_unused(one) and f"{one}.append(" not in code.source]
    odds = {one: 0.5 + share if one in wanting else share for one in names}
    if not is_a_whole:  # a loop's variable is often called one thing above and another below
        targets = [one.target for one in code.loops(node) if isinstance(one, ast.For)][:1]
        odds |= {one: max(0.9, odds[one]) for t in targets for one in names_in(t) if one in odds}
    if calls(choice := code.parent(parent) if calls(parent, "len") else parent, "min", "max"):
        odds |= {one: odds[one] / 5 for one in names_in(choice) if one in odds}  # as min(a, a)
    if isinstance(parent, ast.Return):
        odds |= {one: 0.6 for one in names if not code.is_given(one)}
        odds |= {one: odds[one] / 4 for one in names if not code.could_be_the_result(one)}
    return odds


def _first_values(node: ast.Name, function: ast.FunctionDef, code: Code) -> Iterator[Change]:
    name, parent, top = node.id, code.parent(node), body_of(function)[0]
    lines = {}
    if name in IMPORTS:
        lines[f"from {IMPORTS[name]} import {name}"] = 3.0
    elif name == "math":
        lines["import math"] = 3
    elif _is_outer(name, function, code):
        lines[f"nonlocal {name}"] = 3
    for line, odds in lines.items():
        yield code.insert_before(top, line, odds)._replace(part=node)
    if lines or getattr(parent, "func", None) is node:
        return
    uses = [one for one in code.all(ast.Name, function) if one.id == name]
    is_grown = any(getattr(code.parent(one), "attr", "") in IN_PLACE for one in uses)
    is_built_up = is_grown or any(map(is_stored, uses))
    values = ["0", "[]", *code.context.endings, '""', "False", "True", "1", "{}", "None"]
    values += [f"{one}[0]" for one in parameters(function) if code.may_be(one, "list")]
    if is_grown:
        values = ["[]"]
    around = [one for one in code.around(uses[0]) if code.function(one) is function]
    places = [one for one in around if isinstance(one, ast.For | ast.While) or one in function.body]
    if isinstance(code.parent(uses[0]), ast.For) and is_stored(uses[0]):
        return  # a loop's own variable
    for depth, statement in enumerate(reversed(places)):
        assert isinstance(statement, ast.stmt)
        for rank, value in enumerate(dict.fromkeys(values)):
            odds = (0.8 if is_built_up else 0.03) * 0.6**rank / (1 + depth)
            yield code.insert_before(statement, f"{name} = {value}", odds)._replace(part=node)


def reused_names(code: Code) -> Iterator[Certain]:
    """A function's name is taken for a variable and then called, or a parameter's for a loop."""
    for crash, call, values in crashed_at(code):
        match call:
            case ast.Call(ast.Name(name) as callee) if not callable(values.get(callee, len)):
                function = code.function(call)
                if function and (hasattr(builtins, name) or name in code.context.functions):
                    message = (
                        f"`{name}` is used as a variable, so it no longer means the function. "
                        f"When {quoted(call, code)} runs, it is {described(values[callee])}."
                    )
                    given = [type(values.get(one)) for one in call.args]
                    if given != [int] or kind_of(values[callee]) == "number":  # or else an index
                        yield _renamed(callee, function, message, code)._replace(run=crash.run)
    for use in (one for one in code.all(ast.Name) if _is_meant_as_a_type(one, code)):
        function = code.function(use)
        if function and code.ran(use) and "function" not in code.kinds(use):
            message = (
                f"`{use.id}` is used as a variable, so it no longer means the type. "
                f"In {quoted(code.parent(use), code)}, it is {described(code.example(use))}."
            )
            yield _renamed(use, function, message, code)
    for loop in code.all(ast.For):
        function = code.function(loop)
        for name in names_in(loop.target) & set(parameters(function) if function else ()):
            read = [one for one in code.all(ast.Name) if one.id == name and is_read(one)]
            if code.ran(loop.iter) and all(one.lineno >= loop.lineno for one in read):
                yield _hidden_parameter(name, loop, code)


def _renamed(callee: ast.Name, function: ast.FunctionDef, message: str, code: Code) -> Certain:
    every = code.all(ast.arg | ast.Name, function)
    uses = [one for one in every if code.text(one) == callee.id and not _is_called(one, code)]
    uses = [one for one in uses if not _is_meant_as_a_type(one, code)]
    fixes = [code.replace_each(uses, f"my_{callee.id}", 1)] if uses else []
    question = "Could the variable have a name of its own?"
    return Certain("name-reused", next(iter(uses), callee), message, question, fixes, [callee])


def _is_meant_as_a_type(node: ast.AST, code: Code) -> bool:
    """The `list` of `isinstance(item, list)` or `type(item) == list`."""
    parent = code.parent(node)
    is_asked = calls(parent, "isinstance") and node in parent.args[1:]
    is_asked |= isinstance(parent, ast.Compare) and calls(parent.left, "type")
    return is_asked and isinstance(getattr(builtins, code.text(node), None), type)


def _is_called(node: ast.AST, code: Code) -> bool:
    return getattr(code.parent(node), "func", None) is node


def _hidden_parameter(name: str, loop: ast.For, code: Code) -> Certain:
    uses = [one for one in code.all(ast.Name, loop) if one.id == name]
    uses = [one for one in uses if loop.iter not in (one, *code.around(one))]
    # One of the uses may mean the parameter, as in `if day == day`.
    renamed = [[one for one in uses if one is not kept] for kept in [None, *uses[1:]]]
    return Certain(
        "name-reused",
        loop.target,
        f"The loop's variable is called `{name}`, like the parameter, and so replaces it.",
        "Is the parameter's value still needed, in the loop or after it?",
        [code.replace_each(some, f"this_{name}", 0.2) for some in renamed],
    )


def names_in_quotes(code: Code) -> Iterator[Certain]:
    for node in code.all(ast.Constant):
        name = node.value
        function = code.function(node)
        is_unread = function and name in parameters(function) and not code.reads[str(name)]
        if is_unread and code.ran(node) and not calls(code.parent(node), "print"):
            yield Certain(
                "name-in-quotes",
                node,
                f"In quotes, {quoted(node, code)} is just those letters. The parameter `{name}` "
                "is never used.",
                "Do you mean this very word, or the value that has this name?",
                [code.replace(node, str(name), 1)],
            )


def values_never_used(code: Code) -> Iterator[Certain]:
    """An assignment that is the wrong way round, or is to a misspelt name."""
    for node in code.all(ast.Assign):
        target, function = node.targets[0], code.function(node)
        if not is_stored(target) or not function or not code.ran(node):
            continue
        if any(isinstance(one, ast.Global | ast.Nonlocal) for one in code.nodes):
            return
        if _is_read_later(target.id, node, function, code):
            continue
        message = f"This gives `{target.id}` a value that no later line uses."
        loops = [one for one in code.loops(node) if isinstance(one, ast.For)]
        if sources := [one.iter for one in loops if code.text(one.target) == target.id]:
            message += f" It is the loop's variable, so {quoted(sources[0], code)} is unchanged."
            is_named = isinstance(node.value, ast.Name)
            fixes = [code.swap(target, node.value, 0.8)] if is_named else []
            entry = f"{code.text(sources[0])}[place]"
            fixes += by_places(code.parent(sources[0]), [target], entry, code)
            yield Certain("value-never-used", node, message, "What did you mean to change?", fixes)
            continue
        if isinstance(node.value, ast.Name | ast.Subscript) and code.reads[target.id]:
            message += f" It leaves {quoted(node.value, code)} as it was."
            question = "Which side of an = is changed? Which of the two did you mean to change?"
            fixes = [code.swap(target, node.value, 0.8)]
            yield Certain("backwards-assignment", node, message, question, fixes)
            continue
        others = [one for one in code.variables(node) if one != target.id]
        close = get_close_matches(target.id, others, n=1, cutoff=0.7)
        fixes = [code.replace(target, one, 0.6) for one in close]
        fixes += [code.replace(target, one, 0.003) for one in others if one in names_in(node.value)]
        question = "Where is this value needed?"
        yield Certain("value-never-used", node, message, question, fixes, is_a_symptom=True)


def _is_read_later(name: str, node: ast.stmt, function: ast.FunctionDef, code: Code) -> bool:
    reads = [one for one in nodes_in(function) if isinstance(one, ast.Name) and one.id == name]
    reads = [one for one in reads if is_read(one) or isinstance(code.parent(one), ast.AugAssign)]
    again = []  # the loops that come back to a line above, with the value still in place
    for loop in code.loops(node):
        if name in names_in(getattr(loop, "target", ast.Pass())):
            break
        again.append(loop)
    return any(
        code.span(one)[0] >= code.span(node)[1]
        or code.function(one) is not function
        or any(loop in again for loop in code.around(one))
        for one in reads
    )


def loop_variables_used_after(code: Code) -> Iterator[Certain]:
    for loop in code.all(ast.For):
        if not is_stored(loop.target) or code.all(ast.Break, loop) or not code.ran(loop.iter):
            continue
        name = loop.target.id
        later = [one for after in code.following(loop) for one in code.all(ast.Name, after)]
        uses = [one for one in later if one.id == name]
        is_made_anew = any(
            is_stored(one) or any(isinstance(outer, COMPREHENSIONS) for outer in code.around(one))
            for one in uses
        )
        has_crashed = any(node in uses for _, node, _ in crashed_at(code))
        if uses and not is_made_anew and code.ran(uses[0]) and not has_crashed:
            yield _after_its_loop(loop, uses, code)


def _loop_that_has_ended(use: ast.Name, code: Code) -> ast.For | None:
    """If nothing but that loop gives the name a value."""
    makers = [code.parent(one) for one in code.all(ast.Name) if is_stored(one) and one.id == use.id]
    match makers:
        case [ast.For() as loop] if code.span(loop)[1] <= code.span(use)[0]:
            return None if code.all(ast.Break, loop) else loop
    return None


def _after_its_loop(loop: ast.For, uses: list[ast.Name], code: Code) -> Certain:
    name = uses[0].id
    earlier = [one.id for one in code.all(ast.Name) if is_stored(one) and one.lineno < loop.lineno]
    kept = {one.id if is_stored(one) else changed_in_place(one) for one in nodes_in(loop)}
    kept -= {name, ""}
    return Certain(
        "loop-variable-after-loop",
        uses[0],
        f"Once the loop has ended, `{name}` holds only what its last turn left there. If there "
        "was no turn, it holds nothing.",
        "Which of the things that the loop came to do you want here? Where is it kept?",
        [code.replace_each(uses, one, 0.45 if one in earlier else 0.1) for one in sorted(kept)],
        is_a_symptom=not kept,
    )
