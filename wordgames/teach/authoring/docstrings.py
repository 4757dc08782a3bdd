"""Hold the examples in a lesson's docstrings to what its solutions do."""

import ast
import doctest
import re
from collections.abc import Iterator

from wordgames.checking.compare import same
from wordgames.checking.error_messages import describe
from wordgames.courses.loading import Content
from wordgames.measure.budget import Budget
from wordgames.measure.runner import run_statement
from wordgames.phrases import brief

_GIVES = re.compile(r"^\s*(\w+\(.*\)) gives (.*?)\.?$", re.MULTILINE)
_BUDGET = Budget.of(2_000_000, depth=900)


def false_examples(content: Content) -> Iterator[str]:
    """An example is a line `call gives result`, or a doctest."""
    for statement in content.solved.statements:
        node = statement.node
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            for one in (
                one for one in ast.walk(node) if isinstance(one, type(node) | ast.FunctionDef)
            ):
                text = ast.get_docstring(one) or ""
                found = [*_false_lines(text, content, statement.cell)]
                found += _false_doctests(text, content, statement.cell)
                yield from (f"In the docstring of {one.name}, {fault}" for fault in found)


def _false_lines(docstring: str, content: Content, cell: int) -> Iterator[str]:
    for call, result in _GIVES.findall(docstring):
        try:
            (both,) = ast.parse(f"_example = ({call}), ({result})").body
        except SyntaxError:  # it is a sentence, and no example
            continue
        names = content.solved.names_for(both, cell)
        outcome = run_statement(both, "<example>", names, _BUDGET)
        if outcome.error or outcome.stopped:
            why = describe(outcome.error) if outcome.error else "It never ends."
            yield f"`{call} gives {result}` cannot be run. {why}"
        elif not same(*names["_example"]):
            yield f"{call} is said to give {result}, but it gives {brief(names['_example'][0])}."


def _false_doctests(docstring: str, content: Content, cell: int) -> list[str]:
    examples = doctest.DocTestParser().get_examples(docstring)
    if not examples:
        return []
    found = []

    class Collector(doctest.DocTestRunner):
        def report_failure(self, out, test, example, got):  # type: ignore[no-untyped-def]
            said, call = example.want.strip() or "nothing", example.source.strip()
            found.append(f"{call} is said to give {said}, but it gives {got.strip() or 'nothing'}.")

        def report_unexpected_exception(self, out, test, example, raised):  # type: ignore[no-untyped-def]
            found.append(f"{example.source.strip()} cannot be run. {describe(raised[1])}")

    names = content.solved.names_for(ast.parse("".join(one.source for one in examples)), cell)
    Collector(verbose=False).run(doctest.DocTest(examples, names, "example", None, None, docstring))
    return found
