"""Say which parts of a solved file students get as they are, and which are part of an answer."""

import ast
import re
from contextlib import suppress
from functools import cached_property

from wordgames.checking.drawing.clues import words_in
from wordgames.measure.source import UNREADABLE
from wordgames.teach.grading.execute.dependencies import DEFINITIONS, IMPORTS
from wordgames.teach.grading.execute.statements import TopStatement
from wordgames.teach.solved.reading import Solved, has_an_assert, nodes_in


class Given:
    def __init__(self, solved: Solved) -> None:
        self.solved = solved
        self._exercises = [one for one in solved.statements if solved.exercise_in(one)]
        self._tests = [s for s in solved.statements if solved.is_test(s) or solved.tries_it_out(s)]
        self._rest = [one for one in solved.statements if one not in self._exercises + self._tests]

    def helpers(self) -> dict[str, str]:
        """The text of each function and class."""
        return {
            one.node.name: self.solved.text_of(one).rstrip() + "\n"
            for one in self.statements
            if isinstance(one.node, DEFINITIONS)
        }

    @cached_property
    def statements(self) -> list[TopStatement]:
        return self._without(self.withheld | self._tables_of_tests())

    @cached_property
    def withheld(self) -> set[str]:
        """What a given helper needs has to go with it, unless it is a whole answer."""
        own = [one for one in self._rest if not isinstance(one.node, IMPORTS)]
        names = {name for one in own for name in one.binds if self._is_secret(name, one)}
        needed = self._reached_from(self._without(names))
        return (names - needed) | self.solved.other_answers

    def _without(self, names: set[str]) -> list[TopStatement]:
        of_tests = {name for one in self._tests for name in one.binds if self.solved.is_test(one)}

        def is_left_out(statement: TopStatement) -> bool:
            uses_an_exercise = statement.reads.intersection(self.solved.exercises)
            if statement.reads & of_tests or (uses_an_exercise and has_an_assert(statement)):
                return True
            if statement is not self.solved.statements[0] and _is_code_in_a_string(statement):
                return True
            return bool(names & (statement.binds or statement.reads))

        return [one for one in self._rest if not is_left_out(one)]

    def _reached_from(self, statements: list[TopStatement]) -> set[str]:
        """Without going through an exercise."""
        names = {name for one in statements for name in one.reads}
        while True:
            read = {name for one in self._rest if one.binds & names for name in one.reads}
            if read <= names:
                return names
            names |= read

    @cached_property
    def _prose(self) -> str:
        """The docstrings of the file and of its exercises."""
        inner = [node for one in self._exercises for node in nodes_in(one)]
        owners = [ast.parse(self.solved.source), *(n for n in inner if isinstance(n, DEFINITIONS))]
        return " ".join(ast.get_docstring(one) or "" for one in owners)

    def _is_secret(self, name: str, statement: TopStatement) -> bool:
        if name in self.solved.other_answers or (name.startswith("_") and not name.endswith("__")):
            return True
        if not isinstance(statement.node, ast.FunctionDef) or re.search(
            rf"\b{name}\b", self._prose
        ):
            return False
        if any(set(words_in(one)) <= set(words_in(name)) for one in self.solved.exercises):
            return True
        calls_back = statement.reads.intersection(self.solved.exercises)
        if calls_back and name in self._reached_from(self._exercises):
            return True
        return any(_hands_over(one, name, name in statement.reads) for one in self._exercises)

    def _tables_of_tests(self) -> set[str]:
        """Data that a test loops over, and that nothing else uses or mentions."""
        loops = [n for one in self._tests for n in nodes_in(one) if isinstance(n, ast.For)]
        looped = {n.id for loop in loops for n in ast.walk(loop.iter) if isinstance(n, ast.Name)}
        used = {name for one in (*self._rest, *self._exercises) for name in one.reads}
        data = {n for one in self._rest if isinstance(one.node, ast.Assign) for n in one.binds}
        return (data & looped) - used - set(re.findall(r"\w+", self._prose))


def _hands_over(exercise: TopStatement, helper: str, recurs: bool) -> bool:
    """Whether the helper gets every argument, and gives the result or does the recursion."""
    if not isinstance(exercise.node, ast.FunctionDef):
        return isinstance(exercise.node, ast.Assign) and helper in exercise.reads
    parameters = {one.arg for one in exercise.node.args.args}
    last = getattr(exercise.node.body[-1], "value", None)
    while isinstance(last, ast.Subscript):
        last = last.value
    for node in nodes_in(exercise):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == helper:
            given = {one.id for one in ast.walk(node) if isinstance(one, ast.Name)}
            if parameters <= given and (node is last or recurs):
                return True
    return False


def _is_code_in_a_string(statement: TopStatement) -> bool:
    """As an earlier answer may have been put out of use."""
    match statement.node:
        case ast.Expr(ast.Constant(str(text))):
            return any(map(is_code, text.split("\n")))
    return False


def is_code(line: str) -> bool:
    """
    >>> is_code("for coin in coins:"), is_code("  return n"), is_code("Problem 2: coins")
    (True, True, False)
    """
    text = line.strip()
    with suppress(*UNREADABLE):
        body = ast.parse(f"{text} pass" if text.endswith(":") else text).body
        return any(not isinstance(one, ast.Expr | ast.AnnAssign) for one in body)
    return False
