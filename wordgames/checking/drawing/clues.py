"""What the reference's own text says about its inputs."""

import ast
import inspect
import math
import re
from collections import defaultdict
from typing import Any

from wordgames.checking.compare import is_number
from wordgames.checking.drawing.shapes import leaves
from wordgames.checking.tutor.source import Program, program_of
from wordgames.measure.reach import functions_reached

ORDERING = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
LONGEST_NOTABLE = 30  # characters
MOST_FROM_A_TABLE = 60
LOWER = r"lo|low|lower|start|min|minimum|first|begin"
UPPER = r"hi|high|upper|end|stop|finish|max|maximum|last"
BOUND = r"(-?\d+)(?![\d^*]|[.,]\d| ?\*\*)"  # and not the start of 10^4


def program_used_by(reference: Any) -> Program:
    """Its definitions and its helpers', if their text can be found."""
    program = program_of(reference, [getattr(reference, "__name__", "")])
    codes = [one.__code__ for one in functions_reached(reference)]
    used = [
        one
        for one in program.definitions
        if not one.text.startswith("def ")
        or any(one.holds(code.co_filename, code.co_firstlineno) for code in codes)
    ]
    return program._replace(definitions=used)


def working_nodes(tree: ast.AST) -> list[ast.AST]:
    """Not those of a docstring, a type hint, an assert or an error's message."""
    nodes, waiting = [], [tree]
    while waiting:
        node = waiting.pop()
        is_prose = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_prose or isinstance(node, ast.arg | ast.Assert):
            continue
        nodes.append(node)
        if not isinstance(node, ast.Raise):
            hints = getattr(node, "returns", None), getattr(node, "annotation", None)
            waiting += [one for one in ast.iter_child_nodes(node) if one not in hints][::-1]
    return nodes


def words_in(name: str) -> list[str]:
    """
    >>> words_in("giveChange_v2")
    ['give', 'change', 'v', '2']
    """
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower())


def are_ends(first: str, second: str) -> bool:
    return bool(re.fullmatch(LOWER, first) and re.fullmatch(UPPER, second))


class Clues:
    def __init__(self, reference: Any, program: Program) -> None:
        self.given = program.given
        self.prose = re.sub(r"(?ms)^\s*>>>.*?(\n\s*\n|\Z)", "", inspect.getdoc(reference) or "")
        self.name = getattr(reference, "__name__", "")
        trees = [ast.parse(one.text) for one in program.definitions]
        self._parameters = getattr(getattr(reference, "__code__", None), "co_argcount", 2)
        self.nodes = [node for tree in trees for node in working_nodes(tree)]
        written: list[Any] = [node.value for node in self.nodes if isinstance(node, ast.Constant)]
        for value in program.given.values():
            written += leaves(value)[:MOST_FROM_A_TABLE]
        numbers = [one for one in written if is_number(one) and type(one) is not bool]
        self.numbers = sorted({one for one in numbers if math.isfinite(one) and abs(one) < 10**7})
        texts = {one for one in written if type(one) is str and 0 < len(one) <= LONGEST_NOTABLE}
        places = [node.slice for node in self.nodes if isinstance(node, ast.Subscript)]
        self.keys = {node.value for node in places if isinstance(node, ast.Constant)}
        self.texts = sorted(texts - self.keys)
        self.choices = self._choices()

    def says(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.prose, re.IGNORECASE))

    def is_called(self, pattern: str) -> bool:
        return bool(re.search(pattern, " ".join(words_in(self.name))))

    def calls(self, *names: str) -> bool:
        called = (node.func for node in self.nodes if isinstance(node, ast.Call))
        return any(getattr(one, "id", getattr(one, "attr", "")) in names for one in called)

    @property
    def orders_values(self) -> bool:
        """Whether it ever asks which of two values is the larger."""
        asks = any(isinstance(node, ORDERING) for node in self.nodes)
        return asks or self.calls("min", "max", "sorted", "sort", "bisect_left", "bisect_right")

    def limits(self, name: str = "") -> list[Any]:
        """The numbers that it compares with: all of them, or those for this variable."""
        found = []
        for test in (node for node in self.nodes if isinstance(node, ast.Compare)):
            sides = [test.left, *test.comparators]
            if not name or name in (getattr(side, "id", "") for side in sides):
                found += [side.value for side in sides if isinstance(side, ast.Constant)]
                found += [self.given.get(side.id) for side in sides if isinstance(side, ast.Name)]
        return sorted({one for one in found if is_number(one) and one in self.numbers})

    @property
    def has_a_tolerance(self) -> bool:
        names = {node.id.lower() for node in self.nodes if isinstance(node, ast.Name)}
        is_named = bool(names & {"eps", "epsilon", "tol", "tolerance"})
        return is_named or any(0 < limit <= 0.01 for limit in self.limits())

    def past_the_limits(self, name: str, high: float) -> float:
        """To compare an income with 40,000 is to mean incomes a little above that."""
        return max([high, *(one + one // 10 + 1 for one in self.limits(name) if one > high)])

    def stated_range(self, name: str) -> tuple[int, int] | None:
        """As in "1 <= n <= 10" and "n is from 1 to 10". Not if the code looks beyond it."""
        about = rf"\b{name}\b[^.\n]{{0,40}}?" if self._parameters > 1 else ""
        forms = [
            rf"{BOUND} *(?:<=|≤) *{name} *(?:<=|≤) *{BOUND}",
            rf"{about}\({BOUND} ?(?:-|–|to|\.\.) ?{BOUND}\)",
            rf"\b{name}\W*(?:[\w-]+ ){{0,4}}(?:between|from) {BOUND} (?:and|to) {BOUND}",
        ]
        for found in filter(None, (re.search(form, self.prose) for form in forms if name)):
            low, high = map(int, found.groups())
            if low < high and not {high - 1, high, high + 1} & set(self.limits()):
                return low, high
        return None

    def quoted(self) -> list[str]:
        return re.findall(r"""(?<!\w)["'`]([^\s"'`]{1,12})["'`]""", self.prose)

    def _choices(self) -> dict[str, list[str]]:
        """By variable, the strings that it is compared with or looked up among."""
        options: list[Any]
        found: dict[Any, list[str]] = defaultdict(list)
        for node in self.nodes:
            match node:
                case ast.Compare(asked, [ast.Eq() | ast.NotEq()], [ast.Constant(str(text))]):
                    options = [text]
                case ast.Compare(asked, [ast.In() | ast.NotIn()], [among]):
                    options = self._members(among)
                case ast.Subscript(among, asked) | ast.Call(
                    ast.Attribute(among, "get"), [asked, *_]
                ):
                    options = self._members(among)
                case ast.Match(asked, cases):
                    parts = [part for case in cases for part in ast.walk(case.pattern)]
                    options = [part.value for part in parts if isinstance(part, ast.Constant)]
                case _:
                    continue
            while isinstance(asked, ast.Call) and isinstance(asked.func, ast.Attribute):
                asked = asked.func.value  # as in `unit.lower()`
            found[getattr(asked, "id", "")] += [one for one in options if type(one) is str and one]
        for node in self.nodes:  # one that is compared with such a variable has the same choices
            if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq):
                names = [getattr(side, "id", None) for side in (node.left, node.comparators[0])]
                if all(names):
                    found[names[0]] = found[names[1]] = found[names[0]] + found[names[1]]
        return {name: sorted(set(options)) for name, options in found.items() if options}

    def _members(self, among: ast.expr) -> list[Any]:
        if isinstance(among, ast.Name):
            if isinstance(value := self.given.get(among.id), dict | list | tuple | set | frozenset):
                return list(value)[:MOST_FROM_A_TABLE]
            for node in self.nodes:
                if isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == among.id:
                    among = node.value
                    break
        parts = getattr(among, "keys", None) or getattr(among, "elts", ())
        return [part.value for part in parts if isinstance(part, ast.Constant)]
