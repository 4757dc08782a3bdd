"""In a worker: hold an answer and its helpers to rules such as "must be recursive"."""

import ast
import builtins
import linecache
from collections.abc import Callable
from types import FrameType, FunctionType
from typing import Any

from wordgames.checking.exercise import Exercise, Function
from wordgames.checking.trials import Bench, cases_for
from wordgames.measure.budget import Budget
from wordgames.measure.meter import METER
from wordgames.measure.probes import Probe
from wordgames.teach.grading.execute.protocol import Terms
from wordgames.teach.grading.execute.statements import TopStatement, statements_of

LOOPS = (ast.For, ast.While, ast.comprehension)
CASES_WATCHED = 40
STEPS_WATCHED = 5_000  # in each


def breach(
    function: Function, exercise: Exercise, terms: Terms, is_teachers: Callable[[str], bool]
) -> str:
    """A sentence about the first rule that the answer breaks, or nothing."""
    bench = Bench(function, exercise)
    own = [one for one in bench.memory.functions if not is_teachers(one.__code__.co_filename)]
    given = {ast.dump(ast.parse(text).body[0]) for text in terms.supplied}
    used = {word for one in own if not _is_among(one, given) for word in _words_in(one)}
    if hasattr(function, "cache_info"):
        used |= {"cache", "lru_cache"}
    if "recursion" in (*terms.require, *terms.forbid):
        used -= {"recursion"}
        used |= {"recursion"} if _recurses(bench, terms.seed, is_teachers) else set()

    def named(word: str) -> str:
        return "a loop" if word == "loop" else word

    broken = [f"must use {named(word)}, and does not" for word in terms.require if word not in used]
    broken += [f"must not use {named(word)}, and does" for word in terms.forbid if word in used]
    return f"This answer {broken[0]}." if broken else ""


def _is_among(function: FunctionType, given: set[str]) -> bool:
    statement = _statement_of(function) if given else None
    return bool(statement and statement.node and ast.dump(statement.node) in given)


def _words_in(function: FunctionType) -> set[str]:
    """What a function calls, under its own name too if it was renamed, and whether it loops."""
    statement = _statement_of(function)
    if statement is None or statement.node is None:
        return set(function.__code__.co_names)
    nodes = list(ast.walk(statement.node))
    words = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    words |= {node.name for node in nodes if isinstance(node, ast.alias)}
    for name in statement.reads:
        value = function.__globals__.get(name, getattr(builtins, name, None))
        # A student's own `sum` or `max` is not the built-in one.
        if not hasattr(builtins, name) or value is getattr(builtins, name):
            words.add(name)
        if not isinstance(value, FunctionType) or value.__globals__ is not function.__globals__:
            words.add(getattr(value, "__name__", ""))
    loops = any(isinstance(node, LOOPS) for node in nodes)
    return words | {"loop"} if loops else words - {"loop"}


def _statement_of(function: FunctionType) -> TopStatement | None:
    code = function.__code__
    source = "".join(linecache.getlines(code.co_filename))
    for statement in statements_of({"": source}):
        if statement.node and code.co_firstlineno <= (statement.node.end_lineno or 0):
            return statement
    return None


def _recurses(bench: Bench, seed: int, is_teachers: Callable[[str], bool]) -> bool:
    """Watch it run, since a call that is written down may never be reached."""
    watcher, cases = _Recursion(is_teachers), cases_for(bench.exercise, seed)
    for args in cases[:: max(1, len(cases) // CASES_WATCHED)]:
        outcome = bench.runner.run(
            bench.handed(args),
            Budget.of(STEPS_WATCHED),
            watcher,
            through=bench.exercise.driver(bench.function),
        )
        bench.memory.restore()
        if outcome.stopped == "recursion":
            return True
    return False


class _Recursion:
    """Ends a run at the first call that is made from inside itself."""

    kinds = frozenset({"enter"})

    def __init__(self, is_teachers: Callable[[str], bool]) -> None:
        self._is_teachers = is_teachers

    def report(self, probe: Probe, frame: FrameType, value: Any, *variables: Any) -> None:
        caller = frame.f_back
        while caller and caller.f_code is not frame.f_code:
            caller = caller.f_back
        if caller and not self._is_teachers(frame.f_code.co_filename):
            METER.get().stop("recursion")
