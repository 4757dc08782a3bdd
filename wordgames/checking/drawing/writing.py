"""Turn a function or an object among the inputs into a recipe for it."""

import ast
import builtins
import inspect
import sys
from contextlib import suppress
from enum import Enum
from types import FunctionType, ModuleType
from typing import Any

from wordgames.checking.compare import Args
from wordgames.checking.plain_values import attributes_of, described
from wordgames.checking.recipes import New, Setup, Written
from wordgames.measure.copies import ATOMS, equal
from wordgames.measure.instrument import as_written
from wordgames.measure.memory import outer_variables
from wordgames.measure.source import (
    UNREADABLE,
    is_learners_class,
    is_learners_function,
    lines_of,
)

DEEPEST = 40


class Unwritable(Exception):
    pass


def written(value: Any, depth: int = 0) -> Any:
    """A copy of plain values and recipes. Raises Unwritable if there can be none."""
    kind: Any = type(value)
    if depth > DEEPEST:
        raise Unwritable
    if kind in ATOMS or kind in (Written, New):
        return value
    if callable(value) and not is_learners_class(kind):
        return _function(value)
    if is_learners_class(kind):
        return _object(value, depth + 1)
    if kind is dict:
        return {written(key, depth + 1): written(item, depth + 1) for key, item in value.items()}
    if kind in (list, tuple, set, frozenset):
        return kind(written(item, depth + 1) for item in value)
    if hasattr(value, "__next__") or kind.__repr__ is object.__repr__:
        raise Unwritable
    return value.copy() if isinstance(value, dict) else value


def with_functions_written(args: Args) -> Args:
    """So that a student can paste them. One that cannot be written is left as it is."""

    def one(value: Any) -> Any:
        if type(value) in (list, tuple):
            return type(value)(map(one, value))
        with suppress(Unwritable):
            if callable(value) and not is_learners_class(type(value)):
                return _function(value)
        return value

    return tuple(map(one, args))


def _object(thing: Any, depth: int) -> New:
    """Its class is called with the attributes that are named as the parameters are."""
    kind, attributes = type(thing), attributes_of(thing)
    if isinstance(thing, Enum):
        return new(kind, ["value"], [written(thing.value, depth)])
    attributes |= getattr(thing, "_asdict", dict)()
    by_name = {name.strip("_"): value for name, value in attributes.items()}
    with suppress(Exception):
        parameters = list(inspect.signature(kind).parameters)
        by_place = dict(zip(parameters, attributes.values(), strict=False))
        args = [(by_place | by_name)[name] for name in parameters]
        if described(kind(*args)) == described(thing):
            return new(kind, parameters, [written(arg, depth) for arg in args])
    raise Unwritable


def new(kind: type, parameters: list[str], args: list[Any]) -> New:
    return New(kind.__name__, tuple(parameters), tuple(args), kind.__module__, kind)


def _function(function: Any) -> Written:
    if is_learners_function(function):
        node = _definition(function)
        if isinstance(node, ast.FunctionDef) and not _is_made_inside_another(function):
            return Written(node.name, _setup_for(node.name, function, ()))
        return _as_a_lambda(function, node)
    name = getattr(function, "__qualname__", "")
    home = (getattr(function, "__module__", None) or "builtins").lstrip("_")
    module = sys.modules.get(home) if home in sys.stdlib_module_names else None
    with suppress(AttributeError, NameError, SyntaxError):
        if module and eval(name, dict(vars(module))) is function:
            if module is builtins:
                return Written(name)
            return Written(f"{home}.{name}", ((home, f"import {home}"),))
    raise Unwritable


def _is_made_inside_another(function: FunctionType) -> bool:
    """Then it is one of many with its name, and only its values tell which."""
    return bool(function.__closure__) and len(_body(_definition(function))) == 1


def _body(node: ast.FunctionDef | ast.Lambda) -> list[Any]:
    if isinstance(node, ast.Lambda):
        return [ast.Return(node.body)]
    return node.body[1:] if ast.get_docstring(node) else node.body


def _as_a_lambda(function: FunctionType, node: ast.FunctionDef | ast.Lambda) -> Written:
    [statement] = _body(node)
    if not isinstance(statement, ast.Return) or statement.value is None:
        raise Unwritable
    setup: Setup = ()
    values = {}
    for name, value, _ in outer_variables(function):
        if type(value) in ATOMS:
            values[name] = value
        else:
            setup += _setup_for(name, value, (function,))

    class WithValues(ast.NodeTransformer):
        def visit_Name(self, name: ast.Name) -> ast.expr:
            return _literal(values[name.id]) if name.id in values else name

    _without_hints(node, function)
    return Written(ast.unparse(ast.Lambda(node.args, WithValues().visit(statement.value))), setup)


def _without_hints(node: ast.FunctionDef | ast.Lambda, function: FunctionType) -> None:
    """And with the values of its defaults, in place of what they were worked out from."""
    node.args.defaults = list(map(_literal, function.__defaults__ or ()))
    for argument in ast.walk(node.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    if isinstance(node, ast.FunctionDef):
        node.returns = None


def _literal(value: Any) -> ast.expr:
    with suppress(*UNREADABLE):
        if equal(ast.literal_eval(repr(value)), value):
            return ast.parse(repr(value), mode="eval").body
    raise Unwritable


def _setup_for(name: str, value: Any, within: tuple[Any, ...]) -> Setup:
    if any(value is one for one in within):
        return ()
    if isinstance(value, ModuleType) and value.__name__ in sys.stdlib_module_names:
        return ((name, f"import {value.__name__} as {name}"),)
    if is_learners_function(value) and isinstance(node := _definition(value), ast.FunctionDef):
        _without_hints(node, value)
        used = [_setup_for(n, one, (*within, value)) for n, one, _ in outer_variables(value)]
        own = (node.name, f"{ast.unparse(node)}\n{name} = {node.name}")
        return (*(statement for setup in used for statement in setup), own)
    if callable(value):
        function = _function(value)
        return (*function.setup, (name, f"{name} = {function.text}"))
    return ((name, f"{name} = {ast.unparse(_literal(value))}"),)


def _definition(function: FunctionType) -> ast.FunctionDef | ast.Lambda:
    """Of several lambdas on a line, the innermost that holds all of its instructions."""
    code = as_written(function.__code__)
    try:
        tree = ast.parse("".join(lines_of(code, function.__globals__)))
    except UNREADABLE:
        raise Unwritable from None
    starts = [(line, column) for line, _, column, end in code.co_positions() if end]
    found = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef | ast.Lambda) and node.lineno == code.co_firstlineno
        if getattr(node, "name", "<lambda>") == code.co_name
        if all(
            (node.lineno, node.col_offset) <= start <= (node.end_lineno, node.end_col_offset)
            for start in starts
        )
    ]
    if not found:
        raise Unwritable
    return found[-1]
