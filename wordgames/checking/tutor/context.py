"""What every version of one answer shares: its functions, its endings and the Python it may use."""

import ast
import builtins
import math
from collections import Counter
from collections.abc import Mapping
from typing import Any

from wordgames.checking.scripts import MAKE, script_in
from wordgames.checking.tutor.code import Context, calls
from wordgames.checking.tutor.observe import kind_of
from wordgames.checking.tutor.probes import Probes
from wordgames.checking.tutor.solution import Solution
from wordgames.checking.tutor.tokens import tokens_of
from wordgames.measure.source import codes_within, is_learners_function

# A first course comes to these one by one, so a mend uses one only if the learner has met it.
LATER_PYTHON = {"lambda", "set", "reversed", "enumerate", "zip", "any", "all", "map", "filter"}
LATER_PYTHON |= {"get", "setdefault", "default", "fromkeys", "cache", "popleft"}
SORTING = {"sorted", "sort"}


def context_of(probes: Probes, solution: Solution | None, notebook: Mapping[str, Any]) -> Context:
    program = probes.program
    nodes = [node for one in program.definitions for node in ast.walk(ast.parse(one.text))]
    functions = [node.name for node in nodes if isinstance(node, ast.FunctionDef)]
    functions += [name for name, value in program.given.items() if callable(value)]
    dotted = [ast.unparse(n) for n in nodes if isinstance(n, ast.Attribute) and n.attr == "inf"]
    infinity = next(iter(dotted), "inf" if "inf" in program.given else 'float("inf")')
    answers = [probe.expected for probe in probes.all]
    common = Counter(repr(answer) for answer in answers if _is_plain(answer)).most_common(5)
    endings = [text.replace("inf", infinity).replace("'", '"') for text, _ in common]
    kinds = Counter(kind_of(one) for one in answers if one is not None).most_common(1)
    kind = kinds[0][0] if kinds and probes.exercise.judged.is_only_the_value else ""
    bound = frozenset([*program.given, *vars(builtins), *map(_name_bound_by, nodes)])

    own = {token for one in program.definitions for token in tokens_of(one.text)}
    solved = set(tokens_of(solution.text if solution else ""))
    untaught = LATER_PYTHON - own - solved - program.given.keys() - _words_in(notebook)
    orders_by_hand = any(
        isinstance(n, ast.Lt | ast.Gt | ast.LtE | ast.GtE) or calls(n, "min", "max") for n in nodes
    )
    # A call of `sorted` must not do the learner's job for them.
    reasons_to_sort = [not orders_by_hand, not probes.only_rearranges(), bool(solved & SORTING)]
    if not own & SORTING and sum(reasons_to_sort) < 2:
        untaught |= SORTING
    functions, constants = list(dict.fromkeys(functions)), _constants(probes, solution)
    return Context(
        functions, endings, infinity, frozenset(untaught), constants, bound, kind, _methods(probes)
    )


def _methods(probes: Probes) -> list[str]:
    uses = (use for probe in probes.all for use in script_in(probe.args) or ())
    return list(dict.fromkeys("__init__" if use.action == MAKE else use.action for use in uses))


def _name_bound_by(node: ast.AST) -> str:
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    if isinstance(node, ast.Name):
        return node.id if isinstance(node.ctx, ast.Store) else ""
    return str(getattr(node, "name", "") or getattr(node, "arg", ""))


def _constants(probes: Probes, solution: Solution | None) -> list[str]:
    """The solution's, and the signs in the right answers that no input holds."""
    nodes = ast.walk(solution.tree) if solution else ()
    values = [one.value for one in nodes if isinstance(one, ast.Constant)]
    given = repr([probe.args for probe in probes.all])
    written = "".join(one.expected for one in probes.all if isinstance(one.expected, str))
    values += [sign for sign in written if sign not in given and not sign.isalnum()]
    texts = (repr(one).replace("'", '"') for one in values if type(one) in (int, str))
    return [text for text in dict.fromkeys(texts) if len(text) <= 12][:6]


def _words_in(notebook: Mapping[str, Any]) -> set[str]:
    """The names that its functions use: the learner's other answers, and the lesson's examples."""
    words = set()
    for function in filter(is_learners_function, list(notebook.values())):
        for code in codes_within(function.__code__):
            words |= {code.co_name.strip("<>"), *code.co_names}
    return words


def _is_plain(answer: Any) -> bool:
    """An answer that a base case could give, as against one that had to be worked out."""
    if isinstance(answer, list | tuple):
        return len(answer) <= 2 and all(map(_is_plain, answer))
    if isinstance(answer, str):
        return not answer or answer.isupper()
    is_simple = isinstance(answer, int | float | dict | set)
    return answer is None or (is_simple and answer in (0, 1, -1, math.inf, {}, set()))
