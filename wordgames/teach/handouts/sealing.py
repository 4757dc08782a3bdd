"""Write a teacher's exercises as a module that can check answers, and holds no way to compute them.

The module holds the hints and the right results of the inputs that `check` tries. It uses only the
package's public names, so it goes on working under later versions.
"""

import ast
import builtins
import math
import sys
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any

from wordgames.checking.compare import Args, same
from wordgames.checking.exercise import Exercise, Function
from wordgames.checking.plain_values import plain
from wordgames.checking.trials import cases_for
from wordgames.measure.budget import Budget
from wordgames.measure.runner import run
from wordgames.phrases import brief
from wordgames.teach.grading.execute.statements import statements_of
from wordgames.teach.reading import read_document

VALUES = {"inf": math.inf, "nan": math.nan, "Decimal": Decimal, "Fraction": Fraction}
VALUES |= {kind.__name__: kind for kind in (Counter, OrderedDict, defaultdict, deque)}
OPENING = '''\
"""Import this, and `check` and `hint` know {names}.

It holds the results for the inputs that `check` tries. Your teacher will try others.
"""

from collections import Counter, OrderedDict, defaultdict, deque
from decimal import Decimal
from fractions import Fraction
from math import inf, nan

from wordgames import Mistake, define_exercise

__all__ = []


class _Recorded:
    """Knows the results for some inputs, and nothing of any other."""

    def __init__(self, cases, results):
        self.known = list(zip(cases, results))

    def __call__(self, *args):
        for case, result in self.known:
            if case == args:
                return result
        raise LookupError("This exercise has no recorded result for that input.")
'''
EXERCISE = """

{accept}_cases = {cases}
define_exercise(
    _Recorded(_cases, {results}),
    lambda random, size, first=_cases[0]: first,
    name={name!r},
    cases=_cases,
    hints={hints!r},
    mistakes=[{mistakes}],
{options})
"""


def sealed_module(file: Path, exercises: Sequence[Exercise], helpers: Sequence[Path]) -> bytes:
    names = ", ".join(exercise.id for exercise in exercises)
    parts = [_sealed(exercise, file, helpers) for exercise in exercises]
    return (OPENING.format(names=names) + "".join(parts)).encode("utf-8")


def _sealed(exercise: Exercise, file: Path, helpers: Sequence[Path]) -> str:
    home = Path(getattr(getattr(exercise.reference, "__code__", None), "co_filename", ""))
    if any(helper == home or helper in home.parents for helper in helpers):
        raise ValueError(
            f"The answer to {exercise.id} is in {home.name}, which students get. "
            f"Move it to {file.name}."
        )
    cases = cases_for(exercise, 0)
    try:
        results = [exercise.answer(args) for args in cases]
    except Exception as problem:
        raise ValueError(
            f"Your answer to {exercise.id} fails on one of its own inputs ({problem!r}). "
            "Mend it, or its generator."
        ) from None
    mistakes = []
    for mistake in exercise.mistakes:
        versions = [_results_of(wrong, cases, exercise) for wrong in mistake.versions]
        recorded = ", ".join(f"_Recorded(_cases, {results})" for results in versions)
        mistakes.append(f"Mistake({mistake.id!r}, {mistake.message!r}, [{recorded}])")
    options = "    accept=_accept,\n" if exercise.accept else ""
    if exercise.may_change_input:
        options += "    may_change_input=True,\n"
    return EXERCISE.format(
        accept=_accept_source(exercise, file, helpers) if exercise.accept else "",
        cases=_spelled(cases, exercise),
        results=_spelled(results, exercise),
        name=exercise.id,
        hints=list(exercise.hints),
        mistakes=", ".join(mistakes),
        options=options,
    )


def _results_of(wrong: Function, cases: list[Args], exercise: Exercise) -> str:
    outcomes = (run(wrong, plain(args), Budget(steps=20_000)) for args in cases)
    return _spelled([plain(outcome.value) for outcome in outcomes], exercise)


def _spelled(values: list[Any], exercise: Exercise) -> str:
    """The values as source code, which is read back to be sure that it gives them."""
    for value in values:
        try:
            faithful = same(eval(repr(value), dict(VALUES)), value)
        except Exception:
            faithful = False
        if not faithful:
            raise ValueError(
                f"{exercise.id} cannot be sealed, as {brief(value)} cannot be written down. Use "
                "numbers, strings, lists, sets and dictionaries, or put sealed = false."
            )
    return repr(values)


def _accept_source(exercise: Exercise, file: Path, helpers: Sequence[Path]) -> str:
    """`accept` has to go out as code, so it may lean on nothing else in the teacher's file."""
    code = getattr(exercise.accept, "__code__", None)
    tree = ast.parse("\n".join(read_document(file.name, file).cells.values()))
    found = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef | ast.Lambda) and code and code.co_filename == str(file)
        if node.lineno == code.co_firstlineno and getattr(node, "name", "<lambda>") == code.co_name
        if tuple(one.arg for one in node.args.args) == code.co_varnames[: code.co_argcount]
    ]
    public = sys.stdlib_module_names | {helper.stem for helper in helpers}
    imports = {
        name: ast.unparse(statement.node)
        for statement in statements_of({"": ast.unparse(tree)})
        if isinstance(statement.node, ast.Import | ast.ImportFrom)
        if ast.unparse(statement.node).split()[1].partition(".")[0] in public
        for name in statement.binds
    }
    if len(found) == 1:
        source = ast.unparse(found[0])
        own = getattr(found[0], "name", "")
        source = f"{source}\n_accept = {own}" if own else f"_accept = {source}"
        reads = {name for statement in statements_of({"": source}) for name in statement.reads}
        if all(name in imports or name == own or hasattr(builtins, name) for name in reads):
            return "\n".join(
                [*sorted(imports[name] for name in reads & imports.keys()), source, ""]
            )
    raise ValueError(
        f"{exercise.id} cannot be sealed: students get its accept function, which must be written "
        f"in {file.name} and use nothing else from there. Compare with its `expected` argument."
    )
