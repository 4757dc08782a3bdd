"""Faults in how a class is put together. They show in a script's line, and in none of its own."""

import ast
from collections.abc import Iterator
from difflib import get_close_matches

from wordgames.checking.scripts import MAKE, Script
from wordgames.checking.tutor.pointing import MarkedLine
from wordgames.checking.tutor.source import Program

Methods = dict[str, ast.FunctionDef]
Found = tuple[int, str]  # a line of the class, and what is wrong with it


def class_fault(program: Program, script: Script, has_ended: bool) -> tuple[MarkedLine, str] | None:
    """The first such fault among the methods that the script uses."""
    for definition in (one for one in program.definitions if one.name == program.name):
        kind = ast.parse(definition.text).body[0]
        if not isinstance(kind, ast.ClassDef) or kind.bases or kind.decorator_list:
            continue  # it may get methods from elsewhere
        methods = {one.name: one for one in kind.body if isinstance(one, ast.FunctionDef)}
        used = ["__init__" if use.action == MAKE else use.action for use in script]
        faults = list(_faults(kind, methods, used))
        if has_ended and used[-1] in methods:
            faults[:0] = _ignores_its_object(methods[used[-1]])
        for line, because in faults:
            number = definition.first_line + line - 1
            return MarkedLine(definition.file, number, definition.line(number).strip()), because
    return None


def _ignores_its_object(method: ast.FunctionDef) -> Iterator[Found]:
    """Any other method may be right, and only show what an earlier call did wrong."""
    inner = list(ast.walk(method))
    returns = [one for one in inner if isinstance(one, ast.Return)]
    if method.args.args and len(returns) == 1 and ast.Name not in map(type, inner):
        because = f"{method.name} never looks at self, so no earlier line can affect it."
        yield returns[0].lineno, because


def _faults(kind: ast.ClassDef, methods: Methods, used: list[str]) -> Iterator[Found]:
    attributes = [one for one in ast.walk(kind) if isinstance(one, ast.Attribute)]
    own = [one for one in attributes if ast.unparse(one.value) == "self"]
    written = {getattr(one, "id", "") for one in ast.walk(kind)} | {one.attr for one in own}
    for name in dict.fromkeys(used):
        if method := methods.get(name):
            yield from _faults_of(method, own)
        elif name not in written:
            spare = {one.lower(): one for one in methods if one not in used and one not in written}
            for near in get_close_matches(name.lower(), spare, n=1, cutoff=0.85):
                yield methods[spare[near]].lineno, f"This is `{spare[near]}`. There is no `{name}`."


def _faults_of(method: ast.FunctionDef, attributes: list[ast.Attribute]) -> Iterator[Found]:
    if method.decorator_list:
        return
    if not (method.args.posonlyargs or method.args.args or method.args.vararg):
        yield method.lineno, "A method is handed its object first, and this has no name for it."
    for one in attributes:
        if one.attr == method.name and isinstance(one.ctx, ast.Store):
            yield (
                one.lineno,
                f"This attribute has the name of the method `{one.attr}`, and hides it.",
            )
    names = [one for one in ast.walk(method) if isinstance(one, ast.Name)]
    read = {one.id for one in names if isinstance(one.ctx, ast.Load)}
    for name in names:
        if name.id not in read and name.id in {one.attr for one in attributes}:
            lost = (
                f"`{name.id}` is not `self.{name.id}`: it is forgotten when `{method.name}` ends."
            )
            yield name.lineno, lost
