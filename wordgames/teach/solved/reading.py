"""Tell what each statement of a solved file is for, from its text alone."""

import ast
import re
from collections.abc import Collection
from functools import cached_property
from pathlib import Path

from wordgames.teach.grading.execute.dependencies import DEFINITIONS, IMPORTS
from wordgames.teach.grading.execute.statements import TopStatement, as_python, statements_of

FOR_TESTING = {"unittest", "pytest", "doctest"}


class Solved:
    def __init__(self, file: Path, source: str, wanted: Collection[str]) -> None:
        """Its exercises are those of its functions and classes that are `wanted`."""
        self.file, self.source = file, as_python(source)
        self.statements = statements_of({file.name: self.source})
        for statement in self.statements:
            if statement.problem:
                raise ValueError(f"{statement.place} {statement.problem}. Mend it.")
        self.defined = list(dict.fromkeys(n for one in self.statements for n in _defines(one)))
        self.exercises = [name for name in self.defined if name in wanted]
        self.other_answers: set[str] = set()  # functions that are seen, once run, to solve one too

    def imports(self, module: str) -> bool:
        return module in map(_imported_by, self.statements)

    def imported_from_beside(self) -> list[Path]:
        """The teacher's other files and packages that it imports."""
        beside = (one for one in self.file.parent.iterdir() if one.suffix == ".py" or one.is_dir())
        return sorted(one for one in beside if one.stem != "wordgames" and self.imports(one.stem))

    def exercise_in(self, statement: TopStatement) -> str:
        return next((name for name in _defines(statement) if name in self.exercises), "")

    def is_test(self, statement: TopStatement) -> bool:
        """A function or class of tests, or an import for them."""
        match statement.node:
            case _ if self.exercise_in(statement):
                return False
            case ast.FunctionDef(name=name, args=ast.arguments(args=parameters)):
                checks = has_an_assert(statement) or "pytest" in statement.reads
                signs = [re.match("_?[Tt]est", name), not parameters, checks]
                return sum(map(bool, signs)) >= 2
            case ast.ClassDef(name=name, bases=bases):
                return name.startswith("Test") or "TestCase" in " ".join(map(ast.unparse, bases))
        return _imported_by(statement) in FOR_TESTING

    def tries_it_out(self, statement: TopStatement) -> bool:
        """Whether it is there to use the exercises, and is no part of them."""
        if isinstance(statement.node, DEFINITIONS + IMPORTS) or self.exercise_in(statement):
            return False
        if isinstance(statement.node, ast.Assert) or not self.exercises:
            return True
        return "__name__" in statement.reads or bool(statement.reads & self.users)

    @cached_property
    def users(self) -> set[str]:
        """The names that lead to an exercise, to a test or to the keyboard."""
        names = {*self.exercises, "input"}
        names.update(name for one in self.statements if self.is_test(one) for name in one.binds)
        while True:
            users = {name for one in self.statements if one.reads & names for name in one.binds}
            if users <= names:
                return names
            names |= users

    def text_of(self, statement: TopStatement) -> str:
        node = statement.node
        assert node
        lines = self.source.split("\n")[first_line_of(node) - 1 : node.end_lineno]
        shares_a_line = sum(one.line == statement.line for one in self.statements) > 1
        return ast.unparse(node) if shares_a_line else "\n".join(lines)


def first_line_of(node: ast.stmt) -> int:
    return min(one.lineno for one in (node, *getattr(node, "decorator_list", ())))


def nodes_in(statement: TopStatement) -> list[ast.AST]:
    return list(ast.walk(statement.node)) if statement.node else []


def has_an_assert(statement: TopStatement) -> bool:
    return any(isinstance(node, ast.Assert) for node in nodes_in(statement))


def _defines(statement: TopStatement) -> list[str]:
    is_a_definition = isinstance(statement.node, (*DEFINITIONS, ast.AsyncFunctionDef, ast.Assign))
    return sorted(statement.functions) if is_a_definition else []


def _imported_by(statement: TopStatement) -> str:
    if not isinstance(statement.node, IMPORTS):
        return ""
    return ast.unparse(statement.node).split()[1].partition(".")[0]
