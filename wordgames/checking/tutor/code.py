"""One definition, as the kinds of edit see it: its parts, its variables, and ways to change it.

An edit replaces a stretch of the text itself, so the learner's comments and layout are kept.
"""

import ast
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache, wraps
from itertools import accumulate, pairwise
from typing import Any, NamedTuple, TypeGuard, TypeVar, cast

from wordgames.checking.tutor.observe import Seen

FUNCTIONS = (ast.FunctionDef, ast.Lambda)
LOOPS = (ast.For, ast.While)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
IN_PLACE = ("append", "extend", "insert", "remove", "pop", "sort", "reverse", "add", "clear")
EXITS = (ast.Return, ast.Raise, ast.Break, ast.Continue)
_LOOSE = (ast.BinOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.UnaryOp, ast.Lambda)


class Explanation(NamedTuple):
    """What a learner is told of a fault. None of it spells the change out."""

    id: str
    message: str
    question: str  # the second hint


class Change(NamedTuple):
    start: int
    end: int
    text: str
    odds: float  # about 1 for a slip that is made all the time, and 0.05 for a long shot
    part: ast.AST  # where the learner should look
    more_parts: Sequence[ast.AST] = ()  # and where else


class Context(NamedTuple):
    """What every definition of one answer shares."""

    functions: list[str]  # the names of those that the learner has to hand
    endings: list[str]  # plain values that right answers take, such as 0, [] or inf
    infinity: str  # as this notebook writes it
    untaught: frozenset[str] = frozenset()  # words of Python that no mend may bring in
    constants: Sequence[str] = ()  # numbers and short strings that the task seems to be about
    bound: frozenset[str] = frozenset()  # every name that is made anywhere, or that Python has
    result_kind: str = ""  # of most right answers, as `observe.kind_of` says it; or ""
    methods: Sequence[str] = ()  # that the scripts call, if the answer is a class


_Method = TypeVar("_Method", bound=Callable[..., Any])


def _remembered(method: _Method) -> _Method:
    """Every kind of edit asks the same few questions of every node."""

    @wraps(method)
    def remembering(code: "Code", *args: Any) -> Any:
        key = method, args
        if key not in code.answers:
            code.answers[key] = method(code, *args)
        return code.answers[key]

    return cast(_Method, remembering)


class Code:
    def __init__(self, source: str, seen: Seen, context: Context) -> None:
        self.source, self.seen, self.context = source, seen, context
        self.answers: dict[Any, Any] = {}
        self.lines = [line + "\n" for line in source.split("\n")]
        self.nodes = list(ast.walk(ast.parse(source)))
        self._starts = [0, *accumulate(map(len, self.lines))]
        self._parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.places = {node: place for place, node in enumerate(self.nodes)}
        self._kinds = {self.nodes[place]: _telling(kinds) for place, kinds in seen.kinds.items()}

    # The parts.

    def parent(self, node: ast.AST) -> ast.AST:
        return self._parents[node]

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """What the node lies within, nearest first."""
        while node in self._parents:
            yield (node := self._parents[node])

    @_remembered
    def all(self, kind: Any, within: ast.AST | None = None) -> list[Any]:
        """The nodes of this kind, in reading order."""
        nodes = nodes_in(within) if within else self.nodes
        return sorted((node for node in nodes if isinstance(node, kind)), key=self.span)

    def statement(self, node: ast.AST) -> ast.stmt:
        return next(one for one in (node, *self.around(node)) if isinstance(one, ast.stmt))

    @_remembered
    def function(self, node: ast.AST) -> ast.FunctionDef | None:
        return next((one for one in self.around(node) if isinstance(one, ast.FunctionDef)), None)

    @_remembered
    def loops(self, node: ast.AST) -> list[ast.For | ast.While]:
        function = self.function(node)
        loops = [one for one in self.around(node) if isinstance(one, LOOPS)]
        return [loop for loop in loops if self.function(loop) is function]

    def block(self, statement: ast.stmt) -> list[ast.stmt]:
        """The statement and its neighbours."""
        fields = (value for _, value in ast.iter_fields(self.parent(statement)))
        return next(value for value in fields if isinstance(value, list) and statement in value)

    def following(self, statement: ast.stmt) -> list[ast.stmt]:
        return self.block(statement)[self.block(statement).index(statement) + 1 :]

    @_remembered
    def span(self, node: ast.AST) -> tuple[int, int]:
        where = vars(node)
        return (
            self._offset(where["lineno"], where["col_offset"]),
            self._offset(where["end_lineno"], where["end_col_offset"]),
        )

    def _offset(self, line: int, column: int) -> int:
        return self._starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode())

    @_remembered
    def text(self, node: ast.AST) -> str:
        return self.source[slice(*self.span(node))]

    def atom(self, node: ast.AST) -> str:
        """The text, in brackets if it would come apart beside an operator."""
        return f"({self.text(node)})" if isinstance(node, _LOOSE) else self.text(node)

    def margin(self, statement: ast.stmt) -> str:
        line = self.lines[statement.lineno - 1]
        return line[: len(line) - len(line.lstrip())]

    @cached_property
    def indent(self) -> str:
        """One level of the learner's own indentation."""
        margins = (self.margin(node) for node in self.nodes if isinstance(node, ast.stmt))
        return next(filter(None, margins), "    ")

    def moved(self, statements: Sequence[ast.stmt], margin: str) -> str:
        """Their whole lines, with another margin."""
        old = self.margin(statements[0])
        lines = self.lines[statements[0].lineno - 1 : statements[-1].end_lineno]
        return "".join(margin + line.removeprefix(old) if line.strip() else line for line in lines)

    # The values.

    @_remembered
    def kind(self, node: ast.AST | str) -> str:
        """The kind of value that this expression or text had, with a tuple taken for a list."""
        return self.exact_kind(node).replace("tuple", "list")

    @_remembered
    def exact_kind(self, node: ast.AST | str) -> str:
        """What `observe.kind_of` said of it, or "" if it never ran."""
        if isinstance(node, str):
            return self._kinds_by_text.get(node, "")
        return self._kinds.get(node) or self._kinds_by_text.get(self.text(node), "")

    def kinds(self, node: ast.AST) -> list[str]:
        """Every kind of value that it had."""
        return self.seen.kinds.get(self.places[node], [])

    def example(self, node: ast.AST) -> Any:
        return self.seen.examples.get(self.places[node])

    def first_failure(self, node: ast.AST) -> int | None:
        """The first of the failing runs that came to this node."""
        runs = (self.seen.failures.get(self.places[one]) for one in nodes_in(node))
        return min((run for run in runs if run is not None), default=None)

    def ran(self, node: ast.AST) -> bool:
        return self.first_failure(node) is not None

    def could_be_the_result(self, name: str) -> bool:
        wanted = self.context.result_kind
        return not wanted or self.exact_kind(name) in (wanted, "", "other")

    def may_be(self, node: ast.AST | str, *kinds: str) -> bool:
        return self.kind(node) in ("", *kinds)

    @cached_property
    def _kinds_by_text(self) -> dict[str, str]:
        kinds = {
            self.text(node.targets[0]): self._kinds.get(node.value, "")
            for node in self.nodes
            if isinstance(node, ast.Assign)
        }
        return kinds | {self.text(n): kind for n, kind in self._kinds.items() if kind != "other"}

    @cached_property
    def reads(self) -> Counter[str]:
        """But not those that are only for show."""
        prints = [node for node in self.nodes if calls(node, "print") and self.context.result_kind]
        shown = {one for call in prints for one in nodes_in(call)}
        return Counter(node.id for node in self.nodes if is_read(node) and node not in shown)

    @_remembered
    def is_unused(self, name: str) -> bool:
        """Never read, unless to have something added to it."""
        return self.reads[name] <= self.source.count(f"{name}.append(")

    def is_given(self, name: str) -> bool:
        """Whether it comes from outside its function, as a parameter or a global does."""
        return any(
            getattr(n, "arg", "") == name or name in getattr(n, "names", ()) for n in self.nodes
        )

    @_remembered
    def variables(self, node: ast.AST, *kinds: str) -> list[str]:
        """Those that may have a value at this node, and be of one of the kinds."""
        around, line = list(self.around(node)), getattr(node, "end_lineno", 0)
        found = [
            name
            for name, scope, bound_at in self._bindings
            if scope in around and (bound_at <= line or scope is not self.function(node))
        ]
        return [name for name in dict.fromkeys(found) if not kinds or self.may_be(name, *kinds)]

    @_remembered
    def terms(self, node: ast.AST, *kinds: str) -> list[str]:
        """The variables, and the likes of `coins[0]` and `len(word)` that the code already has."""
        known = {*self.variables(node), "len"}
        found = [
            self.text(one)
            for one, names in self._terms
            if names <= known and (not kinds or self.may_be(one, *kinds))
        ]
        return self.variables(node, *kinds) + list(dict.fromkeys(found))[:6]

    @cached_property
    def own_names(self) -> set[str]:
        """Of its parameters and variables."""
        return {name for name, *_ in self._bindings}

    @cached_property
    def _terms(self) -> list[tuple[ast.AST, set[str]]]:
        found = (one for one in self.nodes if isinstance(one, ast.Subscript) or calls(one, "len"))
        return [(one, names_in(one)) for one in found]

    @cached_property
    def _bindings(self) -> list[tuple[str, ast.AST | None, int]]:
        def scope(node: ast.AST) -> ast.AST | None:
            scopes = (n for n in self.around(node) if isinstance(n, FUNCTIONS + COMPREHENSIONS))
            return next(scopes, None)

        bound = [(node.arg, node) for node in self.nodes if isinstance(node, ast.arg)]
        stored = [(n.id, n) for n in self.nodes if isinstance(n, ast.Name) and not is_read(n)]
        named = [(name, node) for name, node in [*bound, *stored] if name not in ("self", "_")]
        return [(name, scope(node), vars(node)["lineno"]) for name, node in named]

    # The changes.

    def replace(self, node: ast.AST, text: str, odds: float) -> Change:
        return Change(*self.span(node), text, odds, node)

    def replace_operand(self, node: ast.AST, text: str, odds: float) -> Change:
        """As `replace`, for text such as `n + 1` that may need brackets to stay in one piece."""
        parent = self.parent(node)
        if isinstance(parent, ast.BinOp):
            tight = not isinstance(parent.op, ast.Add | ast.Sub) or node is parent.right
        else:
            holds = isinstance(parent, ast.Attribute | ast.Subscript) and node is parent.value
            tight = holds or isinstance(parent, ast.UnaryOp)
        return self.replace(node, f"({text})" if tight else text, odds)

    def replace_each(self, nodes: Sequence[ast.AST], text: str, odds: float) -> Change:
        """Put the same text in place of several nodes, given in order."""
        return self.together([self.replace(node, text, odds) for node in nodes], odds)

    def together(self, changes: Sequence[Change], odds: float) -> Change:
        """Several that do not overlap, as one. It is about the part that the first is about."""
        ordered = sorted(changes, key=lambda change: change[:2])
        gaps = [self.source[first.end : second.start] for first, second in pairwise(ordered)]
        text = "".join(one.text + gap for one, gap in zip(ordered, [*gaps, ""], strict=True))
        return Change(ordered[0].start, ordered[-1].end, text, odds, changes[0].part)

    def swap(self, first: ast.AST, second: ast.AST, odds: float) -> Change:
        (start, middle), (resume, end) = self.span(first), self.span(second)
        text = self.text(second) + self.source[middle:resume] + self.text(first)
        return Change(start, end, text, odds, self.parent(first))

    def rewrite(self, first: ast.stmt, last: ast.stmt, text: str, odds: float) -> Change:
        """Replace whole lines, from one statement's first to another's last."""
        start, end = self._starts[first.lineno - 1], self._starts[last.end_lineno or 0]
        return Change(start, end, text, odds, first)

    def insert_before(self, statement: ast.stmt, lines: str, odds: float) -> Change:
        place = self._starts[statement.lineno - 1]
        return Change(place, place, self.beside(statement, lines), odds, statement)

    def insert_after(self, statement: ast.stmt, lines: str, odds: float) -> Change:
        place = self._starts[statement.end_lineno or 0]
        return Change(place, place, self.beside(statement, lines), odds, statement)

    def neighbours(self, change: Change) -> list[int]:
        """If it only adds whole lines, the lines of code above and below them."""
        is_a_decorator = change.text.strip().split("\n")[-1].strip().startswith("@")
        if change.start != change.end or change.start not in self._starts or is_a_decorator:
            return []
        place = self._starts.index(change.start)
        used = {vars(one)["lineno"] for one in self.all(ast.stmt)[1:] if not is_docstring(one)}
        above, below = [n for n in used if n <= place], [n for n in used if n > place]
        return [*sorted(above)[-1:], *sorted(below)[:1]]

    def beside(self, statement: ast.stmt, lines: str) -> str:
        """The lines, indented as the statement is. A tab stands for one level more."""
        margin = self.margin(statement)
        return "".join(margin + one.replace("\t", self.indent) + "\n" for one in lines.split("\n"))


def _telling(kinds: list[str]) -> str:
    """The first kind that says something. A variable often starts as None."""
    return next((kind for kind in kinds if kind not in ("none", "other")), "other")


def always_leaves(block: Sequence[ast.stmt]) -> bool:
    """Whether every path through it ends in a return or the like."""
    return any(
        isinstance(one, EXITS)
        or (isinstance(one, ast.If) and always_leaves(one.body) and always_leaves(one.orelse))
        for one in block
    )


def changed_in_place(node: ast.AST) -> str:
    """The variable whose collection this very node alters, if there is one."""
    if calls(node, *IN_PLACE):
        return getattr(getattr(node.func, "value", None), "id", "")
    if isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load):
        return getattr(node.value, "id", "")
    return ""


def is_stored(node: ast.AST) -> TypeGuard[ast.Name]:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)


def is_read(node: ast.AST) -> TypeGuard[ast.Name]:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)


@lru_cache(maxsize=2048)
def nodes_in(node: ast.AST) -> tuple[ast.AST, ...]:
    """As `ast.walk`, for a tree that will not be changed."""
    return tuple(ast.walk(node))


def names_in(node: ast.AST) -> set[str]:
    return {inner.id for inner in nodes_in(node) if isinstance(inner, ast.Name)}


def names_written(text: str) -> Iterator[str]:
    """Those that the code declares global, stores into, or calls a method of."""
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Global):
            yield from node.names
        elif isinstance(node, ast.Subscript | ast.Attribute) and not isinstance(node.ctx, ast.Load):
            yield from names_in(node.value)
        elif calls(node, *IN_PLACE, "update", "setdefault"):
            yield from names_in(node.func)


def called(call: ast.Call) -> str:
    """The name of the function or the method."""
    return getattr(call.func, "id", "") or getattr(call.func, "attr", "")


def calls(node: ast.AST | None, *names: str) -> TypeGuard[ast.Call]:
    return isinstance(node, ast.Call) and called(node) in names


def is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def body_of(function: ast.FunctionDef) -> list[ast.stmt]:
    """Its statements, from the first that does something."""
    idle = (ast.Global, ast.Nonlocal)
    working = [one for one in function.body if not is_docstring(one) and not isinstance(one, idle)]
    return working or function.body


def parameters(function: ast.FunctionDef) -> list[str]:
    return [one.arg for one in function.args.args if one.arg != "self"]
