"""Find a line of the learner's where no search is needed: a gap, a crash or a written case."""

import ast
import traceback
from collections.abc import Collection, Sequence
from types import CodeType
from typing import Any, NamedTuple

from wordgames.checking import stubs
from wordgames.checking.exercise import Trial
from wordgames.checking.returns import returns_of
from wordgames.checking.trials import Bench
from wordgames.checking.tutor.source import Definition, Program
from wordgames.measure import frames
from wordgames.measure.copies import copied
from wordgames.measure.source import lines_of


class MarkedLine(NamedTuple):
    file: str
    number: int
    text: str


def blank_helper(bench: Bench, trial: Trial) -> tuple[str, MarkedLine] | None:
    """The name of a helper that this input reaches and that is not finished, and its gap."""
    helpers = bench.memory.functions[1:]
    blank = {one.__code__: one for one in helpers if stubs.does_nothing(one) or stubs.has_gap(one)}
    if not blank:
        return None
    met: list[CodeType | None] = [one.code for one in returns_of(bench, trial)]
    met += [line.code for line in reversed(trial.outcome.stack)]
    for code in (code for code in met if code and code in blank):
        number = stubs.line_of_gap(code)
        text = "".join(lines_of(code, blank[code].__globals__)[number - 1 : number]).strip()
        return code.co_name, MarkedLine(code.co_filename, number, text)
    return None


def variables_at_the_crash(
    error: BaseException, program: Program, editable: Collection[int]
) -> dict[str, Any]:
    """Those of the innermost call, unless that is of a helper which is known to be right."""
    own = [program.definitions[place] for place in editable]
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        code = frame.f_code
        if any(one.holds(code.co_filename, line) for one in own) and code.co_name[0] != "<":
            return copied(frames.variables_of(frame))  # type: ignore[no-any-return]
    return {}


def written_case(program: Program, cases: Sequence[Any], index: int) -> MarkedLine | None:
    """Where one of the test cases that a function returns is written, unless it is computed."""
    own = [one for one in program.definitions if one.name == program.name]
    nodes = list(ast.walk(ast.parse(own[0].text))) if own else []
    match [node.value for node in nodes if isinstance(node, ast.Return)]:
        case [ast.List(items) | ast.Tuple(items)] if _are_spelled_out(items, cases):
            found = [items[index]]
        case _:
            written = (node for node in nodes if isinstance(node, ast.List | ast.Tuple))
            found = [node for node in written if ast.unparse(node) == repr(cases[index])]
    return marked(own[0], min(node.lineno for node in found)) if found else None


def _are_spelled_out(items: list[ast.expr], cases: Sequence[Any]) -> bool:
    return len(items) == len(cases) and not any(isinstance(one, ast.Starred) for one in items)


def marked(definition: Definition, line: int) -> MarkedLine:
    """`line` counts from 1 at the top of the definition."""
    number = definition.first_line + line - 1
    return MarkedLine(definition.file, number, definition.line(number).strip())


def return_that_ignores_self(program: Program, method: str) -> MarkedLine | None:
    """Any other method may be right, and only show what an earlier call did wrong."""
    for definition in (one for one in program.definitions if one.name == program.name):
        for node in getattr(ast.parse(definition.text).body[0], "body", ()):
            inner = list(ast.walk(node)) if getattr(node, "name", "") == method else []
            returns = [one for one in inner if isinstance(one, ast.Return)]
            if len(returns) == 1 and ast.Name not in map(type, inner):
                return marked(definition, returns[0].lineno)
    return None
