"""Functions that are named and not called, or called where they should be handed over."""

import ast
import builtins
from collections.abc import Iterator
from difflib import get_close_matches
from inspect import isbuiltin

from wordgames.checking.tutor.certain.fault import Certain, quoted
from wordgames.checking.tutor.certain.names import TAKE_AN_ITEM, variables_that_fit
from wordgames.checking.tutor.code import (
    IN_PLACE,
    Code,
    calls,
    is_read,
    names_in,
    parameters,
)


def uncalled_functions(code: Code) -> Iterator[Certain]:
    """A function, where a value is needed."""
    for node in code.all(ast.Name | ast.Attribute):
        if code.kinds(node) != ["function"] or not code.ran(node) or not _needs_a_value(node, code):
            continue
        text, function = code.text(node), code.function(node)
        if isinstance(node, ast.Name) and text in code.variables(node):
            continue  # the line that gave it a function is the one at fault
        uses = [
            one
            for one in code.all(ast.Name, function)
            if one.id == text and getattr(code.parent(one), "func", None) is not one
        ]
        if uses and isinstance(code.example(node), type | type(len)):
            meant = dict.fromkeys(code.variables(node), 0.05) | variables_that_fit(node, code)
            meant |= {one: meant[one] + 0.4 for one in get_close_matches(text, meant, n=1)}
            fixes = [code.replace_each(uses, one, odds) for one, odds in meant.items()]
            message = f"`{text}` is one of Python's own functions, and no variable of yours."
            question = "Do you mean to call it, or do you mean one of your own variables?"
            id = "builtin-as-variable"
        else:
            given = [*code.terms(node), ", ".join(parameters(function) if function else [])]
            is_indexed = isinstance(code.parent(node), ast.Subscript)
            takes_nothing = isinstance(node, ast.Attribute) and node.attr not in TAKE_AN_ITEM
            fixes = [
                code.replace(node, f"{text}()", 1 if takes_nothing and not is_indexed else 0.05)
            ]
            odds = 0.03 if takes_nothing else 0.15
            fixes += [code.replace(node, f"{text}({one})", odds) for one in given]
            fixes += [code.replace_each(uses, one, 0.1) for one in code.variables(node) if uses]
            message = f"{quoted(node, code)} names a function, and does not call it."
            question = "Do you want the function itself here, or its work to be done?"
            id = "call-brackets"
        parent = code.parent(node)
        if isinstance(parent, ast.Subscript):
            fixes.append(code.replace(parent, f"{text}({code.text(parent.slice)})", 0.8))
        elif isinstance(parent, ast.Compare) and isinstance(node, ast.Attribute):
            fixes.append(code.replace(parent, f"{text}({code.text(parent.comparators[0])})", 0.5))
        yield Certain(id, node, message, question, fixes)


def called_too_soon(code: Code) -> Iterator[Certain]:
    """`key=length(word)`, where a function is wanted and this one has never given any."""
    for call in code.all(ast.Call):
        is_a_key = getattr(code.parent(call), "arg", "") == "key"
        is_plain = calls(call, "len", *code.context.functions) and "function" not in code.kinds(
            call
        )
        if is_a_key and is_plain and code.ran(call) and code.seen.crashes:
            yield Certain(
                "call-brackets",
                call,
                f"`key=` takes a function, to be called on each item. {quoted(call, code)} calls "
                "it just once, here.",
                "Do you want a function here, or a result?",
                [code.replace(call, code.text(call.func), 1)],
            )


def _needs_a_value(node: ast.expr, code: Code) -> bool:
    parent = code.parent(node)
    if isinstance(parent, ast.Attribute):  # `list.append(item)`, but not `str.lower` as a key
        call = code.parent(parent)
        has_no_owner = calls(call, *IN_PLACE) or (
            calls(call, parent.attr) and not any(map(names_in, call.args))
        )
        return (
            has_no_owner
            and isinstance(kind := code.example(node), type)
            and not isbuiltin(getattr(kind, parent.attr, None))  # `str.maketrans` needs no string
            and hasattr(builtins, code.text(node))
        )
    if isinstance(parent, ast.Assign | ast.Return):  # a function may well be kept or returned
        is_kept_for_a_value = isinstance(parent, ast.Assign) and any(
            is_read(one) and one.id == code.text(parent.targets[0]) and one is not node
            for one in code.nodes
            if isinstance(one, ast.Name)
            and not isinstance(code.parent(one), ast.Call | ast.keyword)
        )
        is_built_in = type(code.example(node)) is type(len)
        if is_built_in and isinstance(parent, ast.Assign) and isinstance(node, ast.Attribute):
            is_kept_for_a_value |= node.attr in (*IN_PLACE, "copy") and not any(
                calls(one, code.text(parent.targets[0]), "map") for one in code.nodes
            )
        return is_kept_for_a_value or (is_built_in and isinstance(parent, ast.Return))
    if isinstance(parent, ast.Call):
        takers = ["len", "range", "sum", "sorted", "min", "max", "list", "tuple", "set"]
        takers += ["append"] if isinstance(node, ast.Attribute) else []
        return calls(parent, *takers) and node in parent.args
    if isinstance(parent, ast.Tuple | ast.List):  # `(word, words.count)`, but not `[min, max]`
        is_a_method = isinstance(node, ast.Attribute) and node.attr in TAKE_AN_ITEM
        return is_a_method and "function" not in map(code.kind, set(parent.elts) - {node})
    if isinstance(parent, ast.Compare):
        return not isinstance(parent.ops[0], ast.Is | ast.IsNot) and "type(" not in code.text(
            parent
        )
    users = ast.Expr | ast.BinOp | ast.AugAssign | ast.Subscript | ast.For | ast.comprehension
    in_a_hint = any(isinstance(one, ast.arg) for one in code.around(node))
    is_a_type_test = any(calls(one, "isinstance") for one in code.around(node))
    return isinstance(parent, users | ast.If) and not in_a_hint and not is_a_type_test
