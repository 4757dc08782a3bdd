"""Find the text of an answer's definitions, its helpers' included."""

import ast
import inspect
import re
import symtable
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from tokenize import TokenError
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from wordgames.checking.exercise import Function
from wordgames.measure.memory import outer_variables
from wordgames.measure.reach import functions_reached
from wordgames.measure.source import lines_of

LONGEST_DEFINITION = 200  # lines


class Definition(NamedTuple):
    name: str
    file: str
    first_line: int
    text: str  # moved to the left margin, if it stood inside something else

    def line(self, number: int) -> str:
        return self.text.split("\n")[number - self.first_line]

    def holds(self, file: str, number: int) -> bool:
        return file == self.file and 0 <= number - self.first_line < self.text.count("\n")


class Program(NamedTuple):
    name: str  # of the answer itself
    definitions: list[Definition]  # each after those that it uses
    given: dict[str, Any]  # the other names that they use: imports and data
    is_whole: bool  # False if some of its text could not be found

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(definition.text for definition in self.definitions)


def program_of(answer: Function, names: Sequence[str], spare: Collection[str] = ()) -> Program:
    """`names` are those that the answer may go by, likeliest first.

    The `spare` names are taken in too, where the learner has them, so that a mend may use them.
    """
    if inspect.ismethod(answer):
        answer = type(answer.__self__)
        names = [answer.__name__]
    functions = functions_reached(answer)
    home = functions[0].__globals__ if functions else {}
    own = [one for one in functions if one.__globals__ is home]
    visible = home | {name: value for one in own for name, value, _ in outer_variables(one)}
    name = next((one for one in (*names, *visible) if visible.get(one) is answer), names[0])
    visible[name] = answer
    definitions: list[Definition] = []
    given: dict[str, Any] = {}
    seen, lost = set(), []

    def add(name: str) -> None:
        seen.add(name)
        reached = functions_reached(visible[name])
        own = [one for one in reached if one.__globals__ is home]
        if not own:
            given[name] = visible[name]
            return
        found = list(_definitions_of(name, visible[name], own))
        lost.extend([] if found else [name])
        for definition in found:
            for used in _free_names(definition):
                if used in visible and used not in seen:
                    add(used)
            definitions.append(definition)

    add(name)
    is_whole, itself = bool(definitions) and not lost, definitions[-1:]
    # A helper that stands just above the answer may be the one that it forgot to use.
    for one in list(home.values()) if is_whole else ():
        is_spare = isinstance(one, FunctionType) and visible.get(one.__name__) is one
        if is_spare and one.__name__ not in seen and _is_just_above(one.__code__, itself[0]):
            add(one.__name__)
    # An edit may bring in a name that the learner imported and then forgot to use.
    for one in sorted({"inf", "cache", *spare} & home.keys()) if is_whole else ():
        if one not in seen:
            add(one)
    return Program(name, definitions, given, is_whole)


def _is_just_above(code: CodeType, answer: Definition) -> bool:
    last_line = max(line or 0 for *_, line in code.co_lines())
    is_above = answer.first_line - 8 < code.co_firstlineno <= last_line < answer.first_line
    return code.co_filename == answer.file and is_above


def _free_names(definition: Definition) -> list[str]:
    """The names that it looks up outside itself."""
    tables, names = [symtable.symtable(definition.text, definition.file, "exec")], []
    for table in tables:
        tables += table.get_children()
        names += [one.get_name() for one in table.get_symbols() if one.is_global()]
    return names


def _definitions_of(name: str, value: Any, functions: list[FunctionType]) -> Iterator[Definition]:
    """Its `def` or `class`, and any `name = cache(...)` or `name = lambda ...` in the same file."""
    if inspect.isclass(value):
        made = [one for one in functions if f".{name}." in f".{one.__qualname__}"]
    else:
        made = [one for one in functions if one.__code__.co_name == name]
    code = (made or functions)[0].__code__
    lines, start = lines_of(code, functions[0].__globals__), code.co_firstlineno - 1
    if inspect.isclass(value):
        heads = [n for n, line in enumerate(lines[:start]) if re.match(rf"\s*class {name}\b", line)]
        start = heads[-1] if heads else len(lines)
        while heads and start and lines[start - 1].lstrip().startswith("@"):
            start -= 1
    first = statement_at(name, code.co_filename, lines, start) if made else None
    if first:
        yield first
    if not made or (first and getattr(value, "__code__", None) is not code):
        assigned = re.compile(rf"{'' if made else '[ ]*'}{name}\s*=[^=]")
        places = [n for n, line in enumerate(lines) if assigned.match(line) and n >= start]
        if places and (second := statement_at(name, code.co_filename, lines, places[0])):
            yield second


def statement_at(name: str, file: str, lines: list[str], start: int) -> Definition | None:
    """The statement that starts on this line, if it gives `name` its value."""
    rest = lines[start : start + LONGEST_DEFINITION + 1]
    with suppress(SyntaxError, TokenError, IndexError):
        margin = rest[0][: len(rest[0]) - len(rest[0].lstrip())]
        block = inspect.getblock(rest)
        text = "".join(line.removeprefix(margin) for line in block).rstrip() + "\n"
        statement = ast.parse(text).body[0]
        symtable.symtable(text, file, "exec")  # refuses a `nonlocal` that has lost its home
        if isinstance(statement, ast.Assign):
            text = "".join(text.splitlines(keepends=True)[: statement.end_lineno])
        made = [getattr(one, "id", "") for one in getattr(statement, "targets", ())]
        if len(block) <= LONGEST_DEFINITION and name in (*made, getattr(statement, "name", "")):
            return Definition(name, file, start + 1, text)
    return None
