"""Load solved homework, and run its tests to learn which inputs its teacher had in mind."""

import ast
import inspect
import re
import sys
import unittest
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from types import ModuleType
from typing import Any

from wordgames.checking.compare import Args
from wordgames.checking.drawing.examples import Listener, Tested, Tests, docstrings_of
from wordgames.checking.error_messages import describe
from wordgames.checking.exercise import Exercise
from wordgames.checking.scripts import Use, script_in
from wordgames.checking.trials import Bench, cases_for
from wordgames.learner.own_exercises import ALREADY_VETTED, define_exercise
from wordgames.measure import sandbox
from wordgames.measure.budget import Budget, Outcome
from wordgames.measure.instrument import guarded_statement
from wordgames.measure.runner import run_statement
from wordgames.measure.source import remember
from wordgames.teach.grading.execute.dependencies import DEFINITIONS
from wordgames.teach.solved import as_pytest
from wordgames.teach.solved.given import Given
from wordgames.teach.solved.reading import FOR_TESTING, Solved, nodes_in

TO_LOAD = Budget(steps=20_000_000, depth=None)


def define_exercises(files: Collection[Solved]) -> dict[Solved, ModuleType]:
    with _in_place_of_pytest():
        modules = {solved: _load(solved) for solved in files}
        examples = _examples_in(modules)
    for solved, module in modules.items():
        names = vars(module)
        exercises = [define_exercise(names[n], name=n, cases=examples[n]) for n in solved.exercises]
        if not ALREADY_VETTED.get():
            helpers = {name: names[name] for name in Given(solved).helpers()}
            solved.other_answers = {
                name for name, one in helpers.items() if any(_solves(one, e) for e in exercises)
            }
    return modules


@contextmanager
def _in_place_of_pytest() -> Iterator[None]:
    real, sys.modules["pytest"] = sys.modules.get("pytest"), as_pytest
    try:
        yield
    finally:
        del sys.modules["pytest"]
        if real:
            sys.modules["pytest"] = real


def _solves(helper: Any, exercise: Exercise) -> bool:
    """As a slow version does, that the tests compare with."""
    if inspect.isclass(helper) != inspect.isclass(exercise.reference):
        return False
    bench, cases = Bench(helper, exercise), cases_for(exercise, 0)
    with sandbox.entered():
        trials = (bench.attempt(args) for args in cases[: len(cases) // 2 + 1])
        solves = all(trial.right for trial in trials)
    bench.memory.restore(whole=True)
    return solves


def _load(solved: Solved) -> ModuleType:
    """Run all but what only tries it out."""
    module = ModuleType(solved.file.stem)
    module.__file__ = str(solved.file)
    if solved.file.stem not in sys.stdlib_module_names:  # so that a file of tests can import it
        sys.modules.setdefault(solved.file.stem, module)
    remember(str(solved.file), solved.source)
    for statement in solved.statements:
        if statement.node and not solved.tries_it_out(statement):
            outcome = run_statement(statement.node, str(solved.file), vars(module), TO_LOAD)
            if outcome.error or outcome.stopped:
                trouble = describe(outcome.error) if outcome.error else "it never ends"
                problem = ValueError(f"{statement.place} could not be run ({trouble}). Mend it.")
                problem.__context__ = outcome.error  # grading looks there for a missing library
                raise problem
    return module


def _examples_in(files: dict[Solved, ModuleType]) -> dict[str, list[Args]]:
    """For each exercise, the calls that the tests make. Raises ValueError if a test fails."""
    references = {n: vars(module)[n] for solved, module in files.items() for n in solved.exercises}
    listeners = {name: Listener(reference) for name, reference in references.items()}
    tests = Tests(list(listeners.values()))
    with ExitStack() as stack:
        stack.callback(tests.finish)
        for name, listener in listeners.items():
            for names in map(vars, files.values()):
                if names.get(name) is references[name]:
                    stack.enter_context(listener.listening(names, name))
        for solved, module in files.items():
            _run_tests(solved, vars(module), tests)
            docstrings = {solved.file.name: [ast.get_docstring(ast.parse(solved.source)) or ""]}
            docstrings |= {name: docstrings_of(references[name]) for name in solved.exercises}
            for owner, texts in docstrings.items():
                _run_docstrings(owner, texts, dict(vars(module)), tests)
    return {name: _with_attributes(one.examples(), files) for name, one in listeners.items()}


def _run_docstrings(owner: str, texts: list[str], names: dict[str, Any], tests: Tests) -> None:
    try:
        for text in texts:
            tests.run_docstring(text, names)
    except ValueError as problem:
        raise ValueError(f"{owner} cannot be set. {problem}") from None


def _run_tests(solved: Solved, names: dict[str, Any], tests: Tests) -> None:
    def went_well(outcome: Outcome) -> bool:
        return not outcome.error and not outcome.stopped

    for line, is_a_test, test in _each_test(solved, names):
        if is_a_test:
            tests.next_test()
        outcome = tests.run(test, went_well)
        error = None if outcome.refused else outcome.error
        is_in_an_answer = any(
            one.code.co_qualname.split(".")[0] in solved.exercises for one in outcome.stack
        )
        is_checked = is_a_test or solved.source.split("\n")[line - 1].strip().startswith("assert")
        if isinstance(error, AssertionError) or (error and is_checked and is_in_an_answer):
            line = outcome.stack[0].number if outcome.stack else line
            raise ValueError(
                f"The test at line {line} of {solved.file.name} fails "
                f"({describe(error).rstrip(': ')}). Mend it, or your answer."
            )


def _each_test(
    solved: Solved, names: dict[str, Any]
) -> Iterator[tuple[int, bool, Callable[[], Any]]]:
    """Its line, whether it stands by itself, and the way to run it."""
    for statement in solved.statements:
        node: Any = statement.node
        if solved.tries_it_out(statement):
            is_main = isinstance(node, ast.If) and "__name__" in ast.unparse(node.test)
            steps = node.body if is_main else [node]
            for step in steps:
                if not FOR_TESTING.intersection(re.findall(r"\w+", ast.unparse(step))):
                    code = guarded_statement(step, str(solved.file))
                    yield step.lineno, False, partial(exec, code, names)
        elif solved.is_test(statement) and isinstance(node, DEFINITIONS):
            yield from ((node.lineno, True, test) for test in _tests_in(names[node.name], names))


def _tests_in(holder: Any, names: dict[str, Any]) -> list[Callable[[], Any]]:
    if not inspect.isclass(holder):
        return as_pytest.calls_of(holder, names) if callable(holder) else []
    if issubclass(holder, unittest.TestCase):
        cases = unittest.TestLoader().loadTestsFromTestCase(holder)
        return [unittest.TestSuite([case]).debug for case in cases]
    methods = [getattr(holder(), name) for name in vars(holder) if name.startswith("test")]
    return [call for method in methods for call in as_pytest.calls_of(method, names)]


def _with_attributes(examples: list[Args], files: Collection[Solved]) -> list[Args]:
    """An attribute that a test reads is part of what the class must have."""
    script = script_in(examples[0]) if examples else None
    if script is None:
        return examples
    stored, read = set(), []
    for solved in files:
        for statement in solved.statements:
            attributes = [node for node in nodes_in(statement) if isinstance(node, ast.Attribute)]
            if script.lines[0].target in statement.binds:
                stored |= {one.attr for one in attributes if isinstance(one.ctx, ast.Store)}
            elif solved.is_test(statement) or solved.tries_it_out(statement):
                read += [one.attr for one in attributes if not one.attr.startswith("_")]
    looks = [
        Use(script.lines[0].sets, f".{name}") for name in dict.fromkeys(read) if name in stored
    ]
    return [Tested((script.around([*script, *looks]),)), *examples[1:]]
