"""Borrow small pieces of the solution, in the learner's names.

A difference is where the two part, once their statements are lined up. A piece is one test or
value of the solution, wherever it might fit.
"""

import ast
import builtins
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise, product
from typing import Any

from wordgames.checking.tutor.code import (
    Change,
    Code,
    Explanation,
    always_leaves,
    body_of,
    calls,
    is_docstring,
    is_stored,
    names_in,
    nodes_in,
    parameters,
)
from wordgames.checking.tutor.renaming import Pair, paired
from wordgames.checking.tutor.solution import Solution, written
from wordgames.checking.tutor.source import Program
from wordgames.checking.tutor.tokens import overlap, tokens_of

LONGEST_PIECE = 32  # tokens
Borrowed = tuple[int, Change, Explanation]

WRONG_TEST = Explanation(
    "wrong-test",
    "This test is not true in just the cases that it needs to be.",
    "For which values should it be true? Try it on the failing input.",
)
WRONG_VALUE = Explanation(
    "wrong-value",
    "This line does not work out the value that is needed here.",
    "Say in words what it should be. What is it, for the failing input?",
)
WRONG_LOOP = Explanation(
    "loops-over-wrong-thing",
    "This loop does not go through the right things.",
    "What does the loop's variable hold on each turn? What should it?",
)
MISSING_CASE = Explanation(
    "missing-case",
    "Some inputs need a case of their own, and there is none for them here.",
    "What is special about the failing input? What should happen then?",
)
MISSING_STEP = Explanation(
    "missing-step",
    "A step is missing beside this line.",
    "Follow the failing input to here. What has still to be done?",
)
REWRITTEN = Explanation("", "", "What has to happen here, for the failing input? Does it?")


class Borrower:
    def __init__(self, solution: Solution, codes: Mapping[int, Code], program: Program) -> None:
        self.codes = codes
        self.known = {*program.given, *(one.name for one in program.definitions), *vars(builtins)}
        self.pairings = [paired(one, codes, program.name) for one in solution.forms]
        self._phrases = {
            phrase
            for pairs in self.pairings
            for pair in pairs
            for line in self._written(pair.theirs, pair).split("\n")
            for phrase in _phrases(line.strip())
        }
        self._strangeness: dict[str, int] = {}

    def strangeness(self, text: str) -> int:
        """How many of its runs of three tokens are nowhere in the solution."""
        if text not in self._strangeness:
            if "\n" in text:
                self._strangeness[text] = sum(map(self.strangeness, text.split("\n")))
            else:
                phrases = _phrases(text.strip())
                self._strangeness[text] = len(phrases) - sum(
                    map(self._phrases.__contains__, phrases)
                )
        return self._strangeness[text]

    def _written(self, node: ast.AST, pair: Pair, more: Mapping[str, str] = {}) -> str:
        names = {"inf": self.codes[pair.definition].context.infinity} | pair.names | dict(more)
        return _written(node, tuple(names.items()))

    @cached_property
    def differences(self) -> list[list[Borrowed]]:
        """For each form of the solution, all that would turn the answer into it."""
        return [
            [
                (pair.definition, change, why)
                for pair in pairs
                for change, why in _Aligner(self, pair).blocks(pair.mine.body, pair.theirs.body)
            ]
            for pairs in self.pairings
        ]

    def pieces(self) -> Iterator[Borrowed]:
        for pair in (pair for pairs in self.pairings for pair in pairs):
            code = self.codes[pair.definition]
            for (site, role), (piece, its_role) in product(_parts(pair.mine), _parts(pair.theirs)):
                if role == its_role and self.strangeness(code.lines[site.lineno - 1]):
                    for text in self._in_own_names(piece, site, pair):
                        yield from (
                            (pair.definition, *one) for one in _uses(text, site, role, code)
                        )
            first = body_of(pair.mine)[0]
            for case in pair.theirs.body:
                if isinstance(case, ast.If) and always_leaves(case.body) and len(case.body) == 1:
                    for text in self._in_own_names(case, first, pair):
                        change = code.insert_before(first, _with_tabs(text), 0.2)
                        yield pair.definition, change, _for_a_case(case, pair.theirs)

    def _in_own_names(self, piece: ast.AST, site: ast.AST, pair: Pair) -> Iterator[str]:
        """A variable of the solution's that the learner lacks may be any of their terms."""
        code = self.codes[pair.definition]
        known = {*self.known, *code.variables(site), *code.context.functions, "inf"}
        inner = {one.id for one in nodes_in(piece) if is_stored(one)}
        inner |= {one.arg for one in nodes_in(piece) if isinstance(one, ast.arg)}
        used = names_in(piece) - inner
        lacking = sorted(n for n in used if pair.names.get(n, n) not in known)
        loose = lacking or [one for one in _loop_variables(pair.theirs) if one in used][:1]
        options: list[dict[str, str]] = [] if lacking else [{}]
        if len(loose) == 1:
            options += [{loose[0]: term} for term in code.terms(site) if term not in self.known]
        if not lacking:
            copies = _working_copies(pair.mine)
            given = [one for one in names_in(piece) if pair.names.get(one) in copies]
            options += [{one: copies[pair.names[one]]} for one in sorted(given)]
        for more in options:
            text = self._written(piece, pair, more)
            if len(tokens_of(text)) <= LONGEST_PIECE:
                yield text


@lru_cache(maxsize=1024)
def _written(node: ast.AST, names: tuple[tuple[str, str], ...]) -> str:
    """One draft after another asks for the same pieces, in the same names."""
    return written(node, dict(names))


@lru_cache(maxsize=1024)
def _phrases(line: str) -> list[tuple[str, ...]]:
    if not line or line.startswith(("def ", "else", "print(", "#", '"""')):
        return []
    tokens = ("", *_spelt_out(line.replace("elif ", "if ", 1)), "")
    return list(zip(tokens, tokens[1:], tokens[2:], strict=False))


def _spelt_out(line: str) -> tuple[str, ...]:
    """Its tokens, with `n -= 1` as `n = n - 1`."""
    return tokens_of(re.sub(r"^(\w+) *([-+*])= *", r"\1 = \1 \2 ", line))


def _working_copies(function: ast.FunctionDef) -> dict[str, str]:
    """For each parameter, the variable that starts as it and then does its job."""
    found = {}
    for statement in function.body:
        match statement:
            case ast.Assign([ast.Name(copy)], value):
                for name in parameters(function):
                    if ast.unparse(value) in (
                        name,
                        f"{name}[:]",
                        f"list({name})",
                        f"{name}.copy()",
                    ):
                        found[name] = copy
    return found


def _loop_variables(function: ast.FunctionDef) -> list[str]:
    loops = (one for one in nodes_in(function) if isinstance(one, ast.For | ast.comprehension))
    return [one.target.id for one in loops if isinstance(one.target, ast.Name)]


def _parts(function: ast.FunctionDef) -> Iterator[tuple[ast.expr, str]]:
    """Its tests, values and steps and what it loops over, but not those of a function inside it."""
    waiting: list[ast.AST] = list(function.body)
    for node in waiting:
        if isinstance(node, ast.FunctionDef) or calls(node, "print"):
            continue
        waiting += ast.iter_child_nodes(node)
        match node:
            case ast.If(test) | ast.While(test) | ast.IfExp(test):
                yield test, "test"
            case ast.BoolOp(_, tests):
                yield from ((test, "test") for test in tests)
            case ast.For(_, source):
                yield source, "source"
            case ast.comprehension(_, source, tests):
                yield from [(source, "source"), *((test, "test") for test in tests)]
            case ast.AugAssign(_, _, step):
                yield from [(step, "value"), (step, "step")]
            case ast.Assign([ast.Name(name)], ast.BinOp(ast.Name(old), _, step)) if old == name:
                yield from [(node.value, "value"), (step, "step")]
            case ast.Return(ast.expr() as value) | ast.Assign(_, value):
                yield value, "value"
            case ast.Call(ast.Attribute(_, "append"), [value]) | ast.ListComp(value):
                yield value, "value"
            case ast.keyword("key", key):
                yield key, "key"


def _uses(text: str, site: ast.expr, role: str, code: Code) -> Iterator[tuple[Change, Explanation]]:
    old = code.text(site)
    alike = overlap(old, text)
    why = {"test": WRONG_TEST, "source": WRONG_LOOP}.get(role, WRONG_VALUE)
    if tokens_of(old) == tokens_of(text):
        return
    if old in ("True", "False") and isinstance(ast.parse(text, mode="eval").body, ast.Compare):
        alike = 0.6  # a verdict, where a test should give it
    if role == "step":
        alike = max(alike, 0.5)
    if alike >= 0.4 or role != "value":
        yield code.replace(site, text, 0.02 + 0.5 * alike**2), why
    if role == "test" and not isinstance(code.parent(site), ast.BoolOp) and text not in code.source:
        both = [f"({one})" if " or " in one else one for one in (text, old)]
        yield code.replace(site, " and ".join(both), 0.08), why
        yield code.replace(site, f"{old} or {text}", 0.08), why


def _for_a_case(case: ast.stmt, function: ast.FunctionDef) -> Explanation:
    def recurs(node: ast.AST) -> bool:
        return any(calls(one, function.name) for one in nodes_in(node))

    is_base = recurs(function) and not recurs(case)
    return MISSING_CASE._replace(id="missing-base-case") if is_base else MISSING_CASE


def _with_tabs(text: str) -> str:
    lines = text.split("\n")
    return "\n".join("\t" * ((len(one) - len(one.lstrip())) // 4) + one.lstrip() for one in lines)


def _steps(block: Sequence[ast.stmt]) -> list[ast.stmt]:
    """Its statements, as if no `else` followed a `return`."""
    steps: list[ast.stmt] = []
    for one in block:
        if not is_docstring(one) and not isinstance(one, ast.FunctionDef):
            steps += [one, *(_steps(one.orelse) if _is_a_guard(one) else ())]  # type: ignore[attr-defined]
    return steps


def _is_a_guard(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and always_leaves(node.body)


def _head(node: Any) -> Any:
    return getattr(node, "test", None) or getattr(node, "iter", None) or node


class _Aligner:
    """Lines two blocks up, so that the statements that face each other are as alike as may be."""

    def __init__(self, borrower: Borrower, pair: Pair) -> None:
        self.code = borrower.codes[pair.definition]
        self.theirs = cache(lambda node: borrower._written(node, pair))
        self.solved = pair.theirs
        self.prints = any(calls(one, "print") for one in nodes_in(pair.theirs))

    def blocks(
        self, mine: Sequence[ast.stmt], theirs: Sequence[ast.stmt]
    ) -> Iterator[tuple[Change, Explanation]]:
        own = [
            one for one in _steps(mine) if self.prints or not calls(vars(one).get("value"), "print")
        ]
        own, other = own or _steps(mine) or list(mine[-1:]), _steps(theirs)
        facing = [(-1, -1), *self._facing(own, other), (len(own), len(other))]
        for (last, their_last), (place, their_place) in pairwise(facing):
            lines = "\n".join(map(self.theirs, other[their_last + 1 : their_place]))
            if place > last + 1:
                yield from self._replaced(own[last + 1 : place], _with_tabs(lines))
            elif lines:
                is_a_case = _is_a_guard(other[their_last + 1])
                change = self._inserted(_with_tabs(lines), own, place)
                yield (
                    change,
                    _for_a_case(other[their_last + 1], self.solved) if is_a_case else MISSING_STEP,
                )
            if place < len(own):
                yield from self._statements(own[place], other[their_place])

    def _facing(self, mine: list[ast.stmt], theirs: list[ast.stmt]) -> tuple[tuple[int, int], ...]:
        @cache
        def best(first: int, second: int) -> tuple[float, tuple[tuple[int, int], ...]]:
            if first == len(mine) or second == len(theirs):
                return 0, ()
            options = [best(first + 1, second), best(first, second + 1)]
            if (gain := self._likeness(mine[first], theirs[second])) > 0:
                total, rest = best(first + 1, second + 1)
                options.insert(0, (total + gain, ((first, second), *rest)))
            return max(options, key=lambda option: option[0])

        return best(0, 0)[1]

    def _likeness(self, mine: Any, theirs: Any) -> float:
        simple = ast.Assign | ast.AugAssign | ast.Expr
        if type(mine) is not type(theirs) and not (
            isinstance(mine, simple) and isinstance(theirs, simple)
        ):
            return 0
        heads = overlap(self.code.text(_head(mine)), self.theirs(_head(theirs)))
        if not hasattr(mine, "body"):
            return heads**2 if isinstance(mine, ast.Return) else heads**2 - 0.05
        bodies = "\n".join(map(self.code.text, mine.body)), "\n".join(map(self.theirs, theirs.body))
        return heads**2 + overlap(*bodies) ** 2 - 0.1

    def _statements(self, mine: Any, theirs: Any) -> Iterator[tuple[Change, Explanation]]:
        code = self.code
        old, new = code.text(_head(mine)), self.theirs(_head(theirs))
        start = code.span(_head(mine))[0]
        why = WRONG_VALUE if _head(mine) is mine else WRONG_TEST
        if isinstance(mine, ast.For):
            old = f"{code.text(mine.target)} in {old}"
            new = f"{self.theirs(theirs.target).strip('()')} in {new}"
            start, why = code.span(mine.target)[0], WRONG_LOOP
        elif isinstance(theirs, ast.Assign) and isinstance(theirs.targets[0], ast.Tuple):
            new = new.replace(target := self.theirs(theirs.targets[0]), target.strip("()"), 1)
        if _spelt_out(old) != _spelt_out(new):
            end = code.span(_head(mine))[1]
            yield Change(start, end, new, 0.1 + 0.6 * overlap(old, new) ** 2, _head(mine)), why
        if not hasattr(mine, "body"):
            return
        yield from self.blocks(mine.body, theirs.body)
        if mine.orelse and theirs.orelse and not _is_a_guard(mine):
            yield from self.blocks(mine.orelse, theirs.orelse)
        elif theirs.orelse and not mine.orelse:
            lines = _with_tabs("\n".join(map(self.theirs, theirs.orelse)))
            yield (
                code.insert_after(mine, "else:\n\t" + lines.replace("\n", "\n\t"), 0.2),
                MISSING_STEP,
            )

    def _inserted(self, lines: str, mine: list[ast.stmt], place: int) -> Change:
        code = self.code
        if place == len(mine):
            return code.insert_after(mine[-1], lines, 0.3)
        change = code.insert_before(mine[place], lines, 0.3)
        if not code.text(mine[place]).startswith("elif"):
            return change
        heads = [line for line in lines.split("\n") if not line.startswith("\t")]
        if all(line.startswith("if ") for line in heads):
            return code.insert_before(mine[place], "el" + lines.replace("\nif ", "\nelif "), 0.3)
        keyword = code.span(mine[place])[0]
        return code.together([change, Change(keyword, keyword + 2, "", 0, mine[place])], 0.3)

    def _replaced(self, gone: list[ast.stmt], lines: str) -> Iterator[tuple[Change, Explanation]]:
        code, first, last = self.code, gone[0], gone[-1]
        is_whole = all(one in code.block(first) for one in gone)
        if is_whole and not (_is_a_guard(last) and vars(last)["orelse"]):
            is_an_arm = code.text(first).startswith("elif")
            if lines and not is_an_arm:
                why = MISSING_STEP if isinstance(first, ast.Pass) else REWRITTEN
                yield code.rewrite(first, last, code.beside(first, lines), 0.1), why
            elif is_an_arm or len(gone) < len(code.block(first)):
                yield (
                    code.rewrite(first, last, code.beside(first, lines) if lines else "", 0.1),
                    REWRITTEN,
                )
