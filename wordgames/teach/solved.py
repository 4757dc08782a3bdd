"""Read a teacher's solved homework: its exercises, the helpers that are given, and its tests."""

import ast
import re
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import Any

from wordgames.measure.budget import Budget
from wordgames.teach.grading.execute.dependencies import DEFINITIONS, IMPORTS
from wordgames.teach.grading.execute.statements import Statement, as_python, statements_of

TO_LOAD = Budget(steps=20_000_000, depth=None)
FOR_TESTING = {"unittest", "pytest", "doctest"}


class Solved:
    """What its text says. Nothing is run."""

    def __init__(self, file: Path, source: str, wanted: Collection[str]) -> None:
        self.file, self.source = file, as_python(source)
        self.statements = statements_of({file.name: self.source})
        for statement in self.statements:
            if statement.problem:
                raise ValueError(f"{statement.place} {statement.problem}. Mend it.")
        own = [one for one in self.statements if not isinstance(one.node, IMPORTS)]
        self.defined = list(dict.fromkeys(name for one in own for name in sorted(one.functions)))
        self.exercises = [name for name in self.defined if name in wanted]

    def imports(self, module: str) -> bool:
        nodes = [one.node for one in self.statements if isinstance(one.node, IMPORTS)]
        return any(ast.unparse(node).split()[1].partition(".")[0] == module for node in nodes)

    def imported_from_beside(self) -> list[Path]:
        """The teacher's other files and packages that it imports."""
        beside = (one for one in self.file.parent.iterdir() if one.suffix == ".py" or one.is_dir())
        return sorted(one for one in beside if one.stem != "wordgames" and self.imports(one.stem))

    def is_exercise(self, statement: Statement) -> bool:
        return bool(statement.functions.intersection(self.exercises))

    def is_test(self, statement: Statement) -> bool:
        match statement.node:
            case _ if self.is_exercise(statement):
                return False
            case ast.FunctionDef(name=name):
                has_asserts = any(isinstance(one, ast.Assert) for one in statement.node.body)
                is_a_routine = has_asserts and not statement.node.args.args
                return is_a_routine or bool(re.match(r"_?[Tt]est", name))
            case ast.ClassDef(name=name, bases=bases):
                return name.startswith("Test") or "TestCase" in " ".join(map(ast.unparse, bases))
            case ast.Import() | ast.ImportFrom():
                return ast.unparse(statement.node).split()[1].partition(".")[0] in FOR_TESTING
        return False

    def tries_it_out(self, statement: Statement) -> bool:
        """Whether it is there to use the exercises, and is no part of them."""
        if isinstance(statement.node, DEFINITIONS + IMPORTS) or self.is_exercise(statement):
            return False
        return isinstance(statement.node, ast.Assert) or bool(statement.reads & self._users)

    @cached_property
    def _users(self) -> set[str]:
        """The names that lead to an exercise, to a test or to the keyboard."""
        names = {*self.exercises, "input", "__name__"}
        names.update(name for one in self.statements if self.is_test(one) for name in one.binds)
        while (
            fresh := {n for one in self.statements if one.reads & names for n in one.binds} - names
        ):
            if not (fresh := fresh - self._plain_classes):
                break
            names |= fresh
        return names

    @cached_property
    def _plain_classes(self) -> set[str]:
        """Every class reads `__name__`."""
        classes = [one for one in self.statements if isinstance(one.node, ast.ClassDef)]
        return {n for one in classes if not one.reads & set(self.exercises) for n in one.binds}

    @cached_property
    def withheld(self) -> set[str]:
        """The names, other than its exercises, that are part of an answer."""
        exercises = [one for one in self.statements if self.is_exercise(one)]
        nodes = [node for one in self.statements if one.node for node in ast.walk(one.node)]
        owners = [ast.parse(self.source), *(one for one in nodes if isinstance(one, DEFINITIONS))]
        public = [one for one in owners if getattr(one, "name", "") in ("", *self.exercises)]
        prose = " ".join(
            ast.get_docstring(one) or "" for top in public for one in _with_methods(top)
        )
        used = self._reached_from(exercises)
        names = set()
        for statement in self.statements:
            if self.is_exercise(statement) or self.is_test(statement):
                continue
            for name in () if isinstance(statement.node, IMPORTS) else statement.binds:
                is_private = name.startswith("_") and not name.endswith("__")
                is_named = re.search(rf"\b{name}\b", prose)
                if is_private or (
                    not is_named and self._is_an_answer(statement, name, name in used)
                ):
                    names.add(name)
        # What a given helper needs has to go with it.
        given = [one for one in self.statements if self._stays(one, names)]
        return names - self._reached_from(given)

    def _reached_from(self, statements: list[Statement]) -> set[str]:
        """Without going through an exercise."""
        names = {name for one in statements for name in one.reads}
        helpers = [one for one in self.statements if not self.is_exercise(one)]
        while fresh := {n for one in helpers if one.binds & names for n in one.reads} - names:
            names |= fresh
        return names

    def _is_an_answer(self, statement: Statement, name: str, is_used: bool) -> bool:
        if not isinstance(statement.node, ast.FunctionDef):
            return False
        is_a_namesake = any(set(_words(one)) <= set(_words(name)) for one in self.exercises)
        calls_back = is_used and statement.reads.intersection(self.exercises)
        whole = (one.node for one in self.statements if self.is_exercise(one))
        recurs = name in statement.reads
        return bool(
            is_a_namesake or calls_back or any(_hands_over(one, name, recurs) for one in whole)
        )

    def _stays(self, statement: Statement, withheld: set[str]) -> bool:
        if self.is_exercise(statement) or self.is_test(statement) or self.tries_it_out(statement):
            return False
        if statement.binds:
            runs_tests = any(
                self.is_test(one) and one.binds & statement.reads for one in self.statements
            )
            has_tests = statement.reads.intersection(self.exercises) and _has_an_assert(
                statement.node
            )
            return not (statement.binds & withheld or runs_tests or has_tests)
        return not statement.reads & withheld

    def is_given(self, statement: Statement) -> bool:
        """Whether students get it as it is. They do not get what only the tests use."""
        if not self._stays(statement, self.withheld):
            return False
        return not statement.binds or not statement.binds <= self._only_for_tests

    @cached_property
    def _only_for_tests(self) -> set[str]:
        tests = [one for one in self.statements if self.is_test(one) or self.tries_it_out(one)]
        data = [one for one in self.statements if isinstance(one.node, ast.Assign | ast.AnnAssign)]
        others = [one for one in self.statements if one not in tests]
        needed = {name for one in others for name in one.reads}
        texts = [
            n.value
            for one in others
            if one.node
            for n in ast.walk(one.node)
            if isinstance(n, ast.Constant)
        ]
        needed.update(re.findall(r"\w+", " ".join(text for text in texts if isinstance(text, str))))
        looped = [one for one in tests if isinstance(one.node, ast.For) or self.is_test(one)]
        loops = [
            n for one in looped if one.node for n in ast.walk(one.node) if isinstance(n, ast.For)
        ]
        tables = {n.id for loop in loops for n in ast.walk(loop.iter) if isinstance(n, ast.Name)}
        return {name for one in data for name in one.binds} & tables - needed

    def text_of(self, statement: Statement) -> str:
        node = statement.node
        assert node
        first = min(one.lineno for one in (node, *getattr(node, "decorator_list", ())))
        lines = self.source.split("\n")[first - 1 : node.end_lineno]
        shares_a_line = sum(one.line == statement.line for one in self.statements) > 1
        return ast.unparse(node) if shares_a_line else "\n".join(lines)

    def helpers(self) -> dict[str, str]:
        """The text of each function and class that students are given."""
        given = [one for one in self.statements if self.is_given(one)]
        return {
            one.node.name: self.text_of(one).rstrip() + "\n"
            for one in given
            if isinstance(one.node, DEFINITIONS)
        }


def _with_methods(node: Any) -> list[Any]:
    inner = node.body if isinstance(node, ast.ClassDef) else []
    return [node, *(one for one in inner if isinstance(one, ast.FunctionDef))]


def _words(name: str) -> list[str]:
    return re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()) or [name]


def _has_an_assert(tree: ast.AST | None) -> bool:
    return tree is not None and any(isinstance(node, ast.Assert) for node in ast.walk(tree))


def _hands_over(exercise: ast.AST | None, helper: str, recurs: bool) -> bool:
    """Whether the helper gets every argument, and gives the result or does the recursion."""
    if not isinstance(exercise, ast.FunctionDef):
        return False
    parameters = {one.arg for one in exercise.args.args}
    last = getattr(exercise.body[-1], "value", None)
    while isinstance(last, ast.Subscript):
        last = last.value
    for node in ast.walk(exercise):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == helper:
            given = {one.id for one in ast.walk(node) if isinstance(one, ast.Name)}
            if parameters <= given and (node is last or recurs):
                return True
    return False
