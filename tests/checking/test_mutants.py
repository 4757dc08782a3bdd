"""Break each lesson's solutions mechanically. A mutant may pass only if it is still right."""

import ast
import copy

import pytest

from tests.notebooks import sources
from wordgames.checking.trials import Bench, cases_for
from wordgames.exercises import LESSONS, examine, find_exercise

SWAPS = {
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
SOLUTIONS = [(lesson, name) for lesson, names in LESSONS.items() for name in names]


def replacements(node):
    if isinstance(node, ast.Compare):
        for operator in SWAPS.get(type(node.ops[0]), []):
            yield ast.Compare(node.left, [operator()], node.comparators)
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (ast.Constant(node.value + 1), ast.Constant(node.value - 1))
    elif isinstance(node, ast.BinOp):
        yield from (node.left, node.right)
    elif isinstance(node, ast.BoolOp):
        yield from node.values
    elif isinstance(node, ast.List) and len(node.elts) == 2:
        yield ast.List(node.elts[::-1], ast.Load())
    elif isinstance(node, ast.Call) and len(node.args) == 1:
        yield node.args[0]
    elif isinstance(node, ast.Name) and node.id in ("min", "max"):
        yield ast.Name({"min": "max", "max": "min"}[node.id], ast.Load())


class Swap(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit(self, node):
        return self.new if node is self.old else self.generic_visit(node)


def mutants(definition):
    for place, node in enumerate(ast.walk(definition)):
        for new in replacements(node):
            twin = copy.deepcopy(definition)
            yield ast.unparse(Swap(list(ast.walk(twin))[place], new).visit(twin))


def wrong_on_other_cases(function, exercise):
    bench = Bench(function, exercise)
    others = (args for seed in (1, 2, 3) for args in cases_for(exercise, seed))
    trials = (bench.attempt(args) for args in {repr(args): args for args in others}.values())
    return any(not trial.right and trial.outcome.stopped != "steps" for trial in trials)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lesson", "name"),
    [
        pytest.param(lesson, name, marks=[pytest.mark.exhaustive] * (place % 4 > 0))
        for place, (lesson, name) in enumerate(SOLUTIONS)
        if not find_exercise(name).objection
    ],
)
def test_no_wrong_mutant_passes(lesson, name):
    exercise, names = find_exercise(name), sources.names(lesson)
    definition = [s for s in sources.definitions(lesson) if getattr(s, "name", "") == name][-1]
    caught, cases = 0, cases_for(exercise, 0)
    for source in mutants(definition):
        mutant = sources.run(ast.parse(source).body, names)[name]
        quickly_caught = Bench(mutant, exercise).first_wrong(cases)
        if not quickly_caught and examine(mutant, exercise, tutor=False):
            assert not wrong_on_other_cases(mutant, exercise), source
        else:
            caught += 1
    assert caught
