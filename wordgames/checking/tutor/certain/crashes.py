"""Say what an error means, with the values that met on its line."""

import ast
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from wordgames.checking.tutor.certain.crash_fixes import (
    as_a_list,
    by_its_place,
    kept_in_range,
    made_otherwise,
    other_counts,
    other_forms,
    rebuilt,
    while_there_is_more,
    with_a_default,
)
from wordgames.checking.tutor.certain.fault import (
    NOUNS,
    Certain,
    described,
    likely,
    quoted,
    said_to_be,
)
from wordgames.checking.tutor.code import Code, called, calls
from wordgames.checking.tutor.edits.loops import by_places
from wordgames.checking.tutor.edits.values import move_closing_bracket
from wordgames.checking.tutor.observe import Crash, kind_of
from wordgames.phrases import brief, counted, listed

Values = dict[ast.AST, Any]
_USUAL_METHODS = {"add": "append", "push": "append", "append": "add", "delete": "remove"}
_USUAL_METHODS |= {"find": "index", "sorted": "sort"}


def crashed_at(code: Code) -> Iterator[tuple[Crash, ast.AST, Values]]:
    """Each operation that raised an error, once, with the values of its parts."""
    met = set()
    for crash in code.seen.crashes:
        fields = ("lineno", "end_lineno", "col_offset", "end_col_offset")
        found = [n for n in code.nodes if tuple(map(vars(n).get, fields)) == crash.span]
        if found and found[-1] not in met:
            met.add(node := found[-1])
            yield crash, node, {code.nodes[place]: one for place, one in crash.values.items()}


def explained(code: Code) -> Iterator[Certain]:
    for crash, node, values in crashed_at(code):
        for explain in _EXPLAINERS if not crash.helper else [_in_a_helper]:
            try:
                fault = explain(node, crash.error, values, code)
            except KeyError:  # a part had no value, so the error came from elsewhere
                continue
            if fault:
                yield fault._replace(run=crash.run)
                break


def _in_a_helper(node: ast.AST, error: BaseException, values: Values, code: Code) -> Certain | None:
    if not isinstance(node, ast.Call) or called(node) not in code.context.functions:
        return None
    handed = listed(brief(values[one], 30) for one in node.args)
    swaps = [code.swap(a, b, 0.6) for n, a in enumerate(node.args) for b in node.args[n + 1 :]]
    places = [one for one in node.args if isinstance(one, ast.Name) and type(values[one]) is int]
    items = [fix for one in places for fix in other_forms(one, "", code)]
    return Certain(
        "wrong-arguments",
        node,
        f"This line hands {handed} to `{called(node)}`, which cannot work with that.",
        f"What does the def line of `{called(node)}` ask for, and in which order?",
        [*swaps, *items],
    )


def _mixed_kinds(node: ast.AST, error: BaseException, values: Values, code: Code) -> Certain | None:
    if not isinstance(error, TypeError) or "unhashable" in str(error):
        return None
    match node:
        case ast.BinOp(left, _, right) | ast.Compare(left, [_], [right]):
            mine, theirs = values[left], values[right]
            fixes = [*other_forms(left, kind_of(theirs), code)]
            if calls(outer := code.parent(node), "len"):
                fixes += likely(move_closing_bracket(outer, code), 4)
            first = said_to_be(left, mine, code)
            wanted = kind_of(mine)
        case ast.AugAssign(left, _, right) if (wanted := code.exact_kind(left)) in NOUNS:
            theirs, fixes = values[right], []
            first = f"{quoted(left, code)} is {NOUNS[wanted]}"
            if wanted == "list":
                fixes = [code.replace(node, f"{code.text(left)}.append({code.text(right)})", 0.8)]
        case _:
            return None
    if wanted == kind_of(theirs):
        return None
    return Certain(
        "lazy-map" if "lazy" in (wanted, kind_of(theirs)) else "wrong-type",
        node,
        f"{first}, and {said_to_be(right, theirs, code)}. "
        f"Python cannot {'compare' if isinstance(node, ast.Compare) else 'combine'} those.",
        "What kind of value is each side meant to be?",
        [*fixes, *other_forms(right, wanted, code), *made_otherwise([left, right], code)],
        is_a_symptom=True,
    )


def _by_zero(node: ast.AST, error: BaseException, values: Values, code: Code) -> Certain | None:
    if not isinstance(error, ZeroDivisionError) or not isinstance(node, ast.BinOp):
        return None
    divisor, statement = code.text(node.right), code.statement(node)
    cases = [f"if {divisor} == 0:\n\treturn {ending}" for ending in code.context.endings]
    return Certain(
        "divides-by-zero",
        node,
        f"{quoted(node.right, code)} is 0 here, and {quoted(node, code)} divides by it.",
        "For which inputs is it 0? What should happen then?",
        [code.insert_before(statement, case, 0.5 / len(cases)) for case in cases],
        is_a_symptom=True,
    )


def _nothing_to_loop_over(
    node: ast.AST, error: BaseException, values: Values, code: Code
) -> Certain | None:
    # Python's versions differ in which of these they blame.
    loops = [node, *getattr(node, "generators", ()), code.parent(node)]
    for source in (one.iter for one in loops if isinstance(one, ast.For | ast.comprehension)):
        if "not iterable" in str(error) and kind_of(values.get(source)) == "number":
            text = code.text(source)
            ways = {f"range({text})": 0.7, f"range(1, {text} + 1)": 0.3}
            ways |= {code.text(one): 0.4 for one in getattr(source, "args", ())[:1]}
            ways |= dict.fromkeys(code.variables(source, "list", "text"), 0.1)
            return Certain(
                "loops-over-wrong-thing",
                source,
                f"{quoted(source, code)} is {described(values[source])}, and a loop cannot go "
                "through a number.",
                "What should the loop's variable be on each turn?",
                [code.replace(source, way, odds) for way, odds in ways.items()],
            )
    return None


def _bad_index(node: ast.AST, error: BaseException, values: Values, code: Code) -> Certain | None:
    if not isinstance(node, ast.Subscript):
        return None
    whole, name = values[node.value], quoted(node.value, code)
    kind = kind_of(whole)
    if kind in ("number", "truth", "none", "lazy", "set"):
        fixes = [code.replace(node, code.text(node.value), 0.3)]
        fixes += other_forms(node.value, "list", code) if kind in ("lazy", "number") else []
        message = f"{name} is {described(whole)}, so square brackets cannot pick a part of it."
        id = "lazy-map" if kind == "lazy" else "part-or-whole"
        return Certain(id, node, message, "What did you expect it to be?", fixes, is_a_symptom=True)
    if kind in ("text", "tuple") and not isinstance(node.ctx, ast.Load):
        message = f"{name} is {NOUNS[kind]}, and that cannot be changed in place."
        fixes = [*as_a_list(node.value, code), *(rebuilt(node, code) if kind == "text" else ())]
        return Certain("wrong-type", node, message, "Which kind of value can be?", fixes)
    index = values[node.slice]
    if isinstance(error, IndexError) and type(index) is int:
        has = "is empty" if not len(whole) else f"has only {counted(len(whole), 'item')}"
        message = f"{quoted(node, code)} asks for place {index}, but {name} {has}."
        question = "Places count from 0. How does Python come to be here with those values?"
        fixes, statement = [], code.statement(node)
        if isinstance(statement, ast.Assign) and statement.targets == [node]:
            added = f"{code.text(node.value)}.append({code.text(statement.value)})"
            fixes = [code.replace(statement, added, 0.5)]
        fixes += kept_in_range(node, code)
        fixes += by_its_place(node.slice, code)
        return Certain("past-the-end", node, message, question, fixes, is_a_symptom=True)
    if isinstance(error, KeyError):
        message = f"{quoted(node, code)} looks up {brief(index, 30)}, which {name} does not hold."
        question = "What should happen when it is not there?"
        fixes = list(with_a_default(node, code))
        return Certain("missing-key", node, message, question, fixes, is_a_symptom=True)
    if kind == "dict" and "unhashable" in str(error):
        message = f"{said_to_be(node.slice, index, code)}, and that cannot be a dictionary's key."
        fixes = [code.replace(node.slice, f"tuple({code.text(node.slice)})", 0.3)]
        if isinstance(stored := code.parent(node), ast.Assign) and stored.value is not node:
            fixes.append(code.swap(node.slice, stored.value, 0.3))
        question = "Which value is to be looked up by which?"
        return Certain("list-as-key", node, message, question, fixes, is_a_symptom=True)
    if kind != "dict" and isinstance(error, TypeError) and type(index) is not int:
        message = (
            f"A place is a whole number, but {quoted(node.slice, code)} is {described(index)}."
        )
        fixes = [code.replace(node, code.text(node.slice), 0.3)]
        if type(index) is float:
            halved = [one for one in code.all(ast.BinOp) if isinstance(one.op, ast.Div)]
            fixes = [code.replace(one, code.text(one).replace("/", "//"), 0.9) for one in halved]
        fixes += made_otherwise([node.slice, node.value], code)
        fixes += by_its_place(node.slice, code)
        question = "Is it meant to be a place, or the thing that is at a place?"
        return Certain("wrong-index", node, message, question, fixes, is_a_symptom=True)
    return None


def _no_such_method(
    node: ast.AST, error: BaseException, values: Values, code: Code
) -> Certain | None:
    if not isinstance(node, ast.Attribute) or not isinstance(error, AttributeError):
        return None
    owner, text, call = values[node.value], code.text(node.value), code.parent(node)
    known = [name for name in dir(type(owner)) if not name.startswith("_")]
    others = [*get_close_matches(node.attr, known, n=2), _USUAL_METHODS.get(node.attr)]
    fixes = [code.replace(node, f"{text}.{one}", 0.6) for one in others if one in known]
    fixes += as_a_list(node.value, code) if hasattr(list, node.attr) else []
    whole = call if isinstance(call, ast.Call) else node
    if node.attr in ("len", "length", "size", "sum", "max", "min", "sorted"):
        function = "len" if node.attr in ("length", "size") else node.attr
        fixes.append(code.replace(whole, f"{function}({text})", 0.8))
    if calls(call, "append", "add") and call.args and kind_of(owner) in ("text", "tuple"):
        item = code.text(call.args[0])
        more = item if kind_of(owner) == "text" else f"({item},)"
        fixes.append(code.replace(call, f"{text} += {more}", 0.7))
    if calls(call, "reverse") and kind_of(owner) == "text":
        keeps_it = f"{text} = " if isinstance(code.parent(call), ast.Expr) else ""
        fixes.append(code.replace(call, f"{keeps_it}{text}[::-1]", 1))
    if kind_of(owner) == "number":
        fixes += other_forms(node.value, "", code)
    if calls(call, "items", "keys", "values"):
        fixes.append(code.replace(call, text, 0.6))
    if calls(call, "append", "remove", "join") and len(call.args) == 1:
        fixes.append(code.swap(node.value, call.args[0], 0.9 if node.attr == "join" else 0.2))
    return Certain(
        "no-such-method",
        node,
        f"{quoted(node.value, code)} is {described(owner)}, and that has no `{node.attr}`.",
        "Is it the value that is of the wrong kind, or the method that has the wrong name?",
        fixes,
        is_a_symptom=True,
    )


def _bad_call(node: ast.AST, error: BaseException, values: Values, code: Code) -> Certain | None:
    if not isinstance(node, ast.Call):
        return None
    callee, name, given = values[node.func], called(node), [values[one] for one in node.args]
    if not callable(callee):
        message = f"{quoted(node.func, code)} is {described(callee)}, so it cannot be called."
        inside = ", ".join(map(code.text, node.args))
        fixes = [code.replace(node, code.text(node.func) + f"[{inside}]", 0.8)] if inside else []
        fixes += [code.replace(node, code.text(node.func), 0.1 if inside else 0.8)]
        return Certain("call-brackets", node, message, "Which brackets pick an item out?", fixes)
    if "argument" in str(error) and ("given" in str(error) or "missing" in str(error)):
        handed = counted(len(node.args) + len(node.keywords), "argument")
        message = f"This call of `{name}` has {handed}, which is not what it takes."
        if name not in ("map", "filter", "list", "sorted", "min", "max", "sum"):
            question = "What does it need to be told?"
            return Certain("wrong-arguments", node, message, question, other_counts(node, code))
    if name == "range" and (odd := [one for one in node.args if type(values[one]) is not int]):
        fixes = list(other_forms(odd[0], "number", code))
        fixes += [code.replace(odd[0], f"len({code.text(odd[0])})", 0.7)]
        fixes += [code.replace(node, code.text(odd[0]), 0.4)]
        if calls(outer := code.parent(node), "len"):
            fixes = [code.replace(outer, f"range(len({code.text(odd[0])}))", 1)]
        message = f"`range` counts with whole numbers, but {quoted(odd[0], code)} is "
        message += f"{described(values[odd[0]])}."
        return Certain("wrong-range", node, message, "How far should it count?", fixes)
    if name == "insert" and len(given) == 2 and type(given[0]) is not int:
        message = f"`insert` takes the place first, but {said_to_be(node.args[0], given[0], code)}."
        fixes = [code.swap(node.args[0], node.args[1], 0.9)]
        return Certain("swapped", node, message, "Which is the place, and which the item?", fixes)
    if name in ("min", "max") and isinstance(error, ValueError) and len(given) == 1:
        message = f"{quoted(node.args[0], code)} is empty here, so `{name}` has nothing to choose."
        question = "What should happen when there is nothing there?"
        padded = f"{code.text(node.args[0])} + [0]"
        fixes = [code.replace(node.args[0], padded, 0.2)] if name == "max" else []
        fixes += while_there_is_more(node.args[0], code)
        return Certain("assumes-a-find", node, message, question, fixes, is_a_symptom=True)
    if isinstance(node.func, ast.Attribute) and name in ("remove", "index", "pop") and given:
        whole = f"{quoted(node.func.value, code)}, which is {brief(values[node.func.value], 40)}"
        asks = f"place {given[0]}" if name == "pop" else brief(given[0], 30)
        if isinstance(error, ValueError | IndexError):
            message = f"{quoted(node, code)} asks for {asks}. There is none in {whole}."
            question = "How does Python come to be here with those values?"
            fixes = list(while_there_is_more(node.func.value, code)) if name == "pop" else []
            id = "past-the-end" if name == "pop" else "assumes-a-find"
            return Certain(id, node, message, question, fixes, is_a_symptom=True)
    if name in ("len", "sum", "min", "max", "sorted", "list") and len(given) == 1:
        kind = kind_of(given[0])
        if kind in ("number", "none") or (name, kind) == ("len", "lazy"):
            message = f"`{name}` needs a collection, but {quoted(node.args[0], code)} is "
            message += f"{described(given[0])}."
            fixes = [code.replace(node, code.text(node.args[0]), 0.3)]
            fixes += other_forms(node.args[0], "list", code) if kind == "lazy" else []
            id = "lazy-map" if kind == "lazy" else "wrong-type"
            question = "What did you expect it to be?"
            return Certain(id, node, message, question, fixes, is_a_symptom=True)
    return None


def _bad_unpacking(
    node: ast.AST, error: BaseException, values: Values, code: Code
) -> Certain | None:
    parent = code.parent(node)
    source = getattr(parent, "iter", None)
    if "unpack" in str(error) and isinstance(source, ast.Tuple):
        wholes = ", ".join(map(code.text, source.elts))
        fixes = [code.replace(source, f"zip({wholes})", 0.7)]
        fixes += by_places(parent, [], "", code, 0.3)
        return Certain(
            "loops-over-wrong-thing",
            source,
            f"This loop takes each of `{wholes}` in turn, whole. It does not pair them up.",
            "What should its variables hold on the first turn?",
            fixes,
        )
    if "unpack" in str(error) and isinstance(node, ast.Tuple) and isinstance(parent, ast.Assign):
        message = (
            f"{quoted(node, code)} needs {counted(len(node.elts), 'part')}, but "
            f"{quoted(parent.value, code)} is {described(values[parent.value])}."
        )
        question = "Where does that value come from? What should it look like?"
        names, whole = [code.text(one) for one in node.elts], values[parent.value]
        is_one_short = isinstance(whole, list | tuple) and len(whole) == len(names) + 1
        places = range(len(names) + 1) if is_one_short else ()
        fixes = [code.replace(node, ", ".join([*names[:n], "_", *names[n:]]), 0.3) for n in places]
        return Certain("wrong-shape", node, message, question, fixes, is_a_symptom=True)
    return None


_EXPLAINERS = [
    _nothing_to_loop_over,
    _mixed_kinds,
    _by_zero,
    _bad_index,
    _no_such_method,
    _bad_call,
    _bad_unpacking,
]
