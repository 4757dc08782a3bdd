"""Write a teacher's exercises as a module that can check answers, and holds no way to compute them.

The module holds the hints and the right results of the inputs that `check` tries. It uses only the
package's public names, so it goes on working under later versions.
"""

import ast
import builtins
import json
import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from wordgames.checking.compare import Args, holds, same
from wordgames.checking.exercise import Exercise
from wordgames.checking.first_wrong import parameters_of
from wordgames.checking.plain_data import as_data, classes_in, from_data
from wordgames.checking.recipes import New, Written, recipes_in
from wordgames.checking.recorded import as_text
from wordgames.checking.reference import Reference
from wordgames.measure.reach import functions_reached
from wordgames.phrases import brief
from wordgames.teach.assignment import Assignment, supplied_for
from wordgames.teach.grading.execute.statements import statements_of
from wordgames.teach.reading import read_document

OPENING = '''\
"""Import this, and `check` and `hint` know {names}.

It holds the results for the inputs that `check` tries. Your teacher will try others.
"""

from wordgames import Mistake, Recorded, define_exercise

__all__ = []
'''
EXERCISE = """
{accept}_right = Recorded.read({recorded!r})
define_exercise(
    _right,
    name={name!r},
    hints={hints!r},
    mistakes=[{mistakes}],
{options})
"""


def sealed_module(
    file: Path, exercises: Sequence[Exercise], assignment: Assignment, secret: Collection[str]
) -> str:
    """`secret` are the names of the functions whose code must not go out."""
    names = ", ".join(exercise.id for exercise in exercises)
    parts = [_sealed(exercise, file, assignment, secret) for exercise in exercises]
    return OPENING.format(names=names) + "".join(parts)


def _sealed(exercise: Exercise, file: Path, assignment: Assignment, secret: Collection[str]) -> str:
    helpers = assignment.helpers
    for function in functions_reached(exercise.reference)[:1]:
        home = Path(function.__code__.co_filename)
        if any(helper == home or helper in home.parents for helper in helpers):
            raise ValueError(
                f"The answer to {exercise.id} is in {home.name}, which students get. "
                f"Move it to {file.name}."
            )
    reference = exercise.model
    if not isinstance(reference, Reference):
        raise ValueError(f"{file.name} is sealed already. Name your own file, with the answers.")
    cases = reference.cases(0)
    table = [(tuple(args), exercise.answer(args)) for args in cases]
    _refuse_what_cannot_be_written(exercise, table, secret)
    mistakes = []
    for mistake in exercise.mistakes:
        results = (
            json.dumps(as_data(reference.results_of(one, cases))) for one in mistake.versions
        )
        recorded = ", ".join(f"_right.giving({text!r})" for text in results)
        mistakes.append(f"Mistake({mistake.id!r}, {mistake.message!r}, [{recorded}])")
    options = {
        "accept": exercise.accept and "_accept",
        "may_change_input": exercise.may_change_input,
    }
    return EXERCISE.format(
        accept=_accept_source(exercise, file, helpers) if exercise.accept else "",
        recorded=as_text(
            table,
            parameters_of(exercise),
            exercise.judged,
            reference.most_cost(cases),
            supplied_for(exercise.id, assignment),
        ),
        name=exercise.id,
        hints=list(exercise.hints),
        mistakes=", ".join(mistakes),
        options="".join(f"    {name}={value},\n" for name, value in options.items() if value),
    )


def _refuse_what_cannot_be_written(
    exercise: Exercise, table: list[tuple[Args, Any]], secret: Collection[str]
) -> None:
    for value in (value for args, result in table for value in (*args, result)):
        data = as_data(value)
        if any(classes_in(data)) or not holds(same, from_data(data, trusted=True), value):
            raise ValueError(
                f"{exercise.id} cannot be sealed, as {brief(value)} cannot be written down. Leave "
                "out generate, so that the kit makes its objects; or put sealed = false."
            )
    for recipe in recipes_in([args for args, _ in table]):
        if isinstance(recipe, Written) and recipe.holds_one_of(secret):
            raise ValueError(
                f"{exercise.id} cannot be sealed, as its input {recipe} would give an answer away. "
                "Hand it another function."
            )
        if (
            isinstance(recipe, New)
            and recipe.module == "teachers_exercises"
            and recipe.name not in secret
        ):
            raise ValueError(
                f"{exercise.id} cannot be sealed, as students would lack the class {recipe.name}. "
                "Move that to a file of its own, and name the file under `with`."
            )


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
