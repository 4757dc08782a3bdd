"""Faults in how a class is put together. They show in a script's line, and in none of its own."""

import ast
from collections.abc import Iterator
from difflib import get_close_matches

from wordgames.checking.tutor.certain.fault import Certain
from wordgames.checking.tutor.code import Change, Code, is_read, names_in


def faults_of_form(code: Code) -> Iterator[Certain]:
    """Among the methods that the scripts use."""
    kind = code.all(ast.stmt)[0]
    if not isinstance(kind, ast.ClassDef) or kind.bases or kind.decorator_list:
        return  # it may get methods from elsewhere
    methods = {one.name: one for one in kind.body if isinstance(one, ast.FunctionDef)}
    used = code.context.methods
    own = [one for one in code.all(ast.Attribute) if code.text(one.value) == "self"]
    written = {*names_in(kind), *(one.attr for one in own)}
    spare = {name.lower(): methods[name] for name in methods.keys() - written - {*used}}
    for name in used:
        if (method := methods.get(name)) and not method.decorator_list:
            yield from _without_self(method, code)
            yield from _hidden(method, own, code)
            yield from _forgotten(method, own, code)
        elif not method and name not in written:
            for near in get_close_matches(name.lower(), spare, n=1, cutoff=0.85):
                yield _misnamed(spare[near], name, code)


def _name_of(method: ast.FunctionDef, code: Code) -> tuple[int, int]:
    start = code.source.index(method.name, code.span(method)[0] + len("def "))
    return start, start + len(method.name)


def _misnamed(method: ast.FunctionDef, wanted: str, code: Code) -> Certain:
    return Certain(
        "misnamed-method",
        method,
        f"This is `{method.name}`. There is no `{wanted}`.",
        "How is the name spelt in the task, letter for letter?",
        [Change(*_name_of(method, code), wanted, 1, method)],
    )


def _without_self(method: ast.FunctionDef, code: Code) -> Iterator[Certain]:
    given = [one.arg for one in method.args.args]
    lacks_it = "self" in names_in(method) and "self" not in given
    if (lacks_it or not given) and not (method.args.posonlyargs or method.args.vararg):
        place = code.source.index("(", _name_of(method, code)[1]) + 1
        yield Certain(
            "no-self",
            method,
            "A method is handed its object first, and this has no `self` to take it.",
            "How is a method to know which object it works on?",
            [Change(place, place, "self, " if given else "self", 1, method)],
        )


def _hidden(method: ast.FunctionDef, own: list[ast.Attribute], code: Code) -> Iterator[Certain]:
    alike = [one for one in code.all(ast.Attribute) if one.attr == method.name]
    uses = [one for one in alike if getattr(code.parent(one), "func", None) is not one]
    renamed = [code.replace(one, f"{code.text(one.value)}._{one.attr}", 0) for one in uses]
    for store in [one for one in uses if one in own and isinstance(one.ctx, ast.Store)][:1]:
        yield Certain(
            "hides-a-method",
            store,
            f"This attribute has the name of the method `{method.name}`, and hides it.",
            "Can one name stand for both a value and a method?",
            [code.together(renamed, 1)],
        )


def _forgotten(method: ast.FunctionDef, own: list[ast.Attribute], code: Code) -> Iterator[Certain]:
    names = code.all(ast.Name, method)
    unread = {one.attr for one in own} - {one.id for one in names if is_read(one)}
    for name in (one for one in names if one.id in unread):
        yield Certain(
            "not-kept-in-self",
            name,
            f"`{name.id}` is not `self.{name.id}`: it is forgotten when `{method.name}` ends.",
            "Where must a value be put, for the other methods to find it?",
            [code.replace(name, f"self.{name.id}", 1)],
        )
