"""Make a row of edits that works into a mend that a teacher would write, or turn it down."""

import ast
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordgames.checking.tutor.borrowing import REWRITTEN
from wordgames.checking.tutor.code import (
    EXITS,
    Code,
    Context,
    changed_in_place,
    is_docstring,
    is_stored,
    names_in,
    nodes_in,
    parameters,
)
from wordgames.checking.tutor.edit import Edit, applied, gathered, without
from wordgames.checking.tutor.observe import Seen
from wordgames.checking.tutor.probes import Probes
from wordgames.checking.tutor.tokens import likeness

LEAST_LIKENESS = 0.7  # of the tokens of the changed definitions. A pasted answer teaches nothing.
LONGEST_LINE = 100  # characters, unless the learner writes longer ones


def polished(edits: Sequence[Edit], texts: Sequence[str], probes: Probes) -> list[Edit] | None:
    """Without the edits that are needless, and the lines that they leave dead."""
    row = _without_the_needless(_merged(gathered(edits, texts)), texts, probes)
    changed = sorted({edit.definition for edit in row})
    for place in changed:
        tidied = [*row, *_tidying(place, texts[place], applied(row, texts)[place])]
        if len(tidied) > len(row) and probes.is_perfect(applied(tidied, texts)):
            row = tidied
    after = applied(row, texts)
    if likeness_of(texts, after) < LEAST_LIKENESS:
        return None
    if _width(after) > max(LONGEST_LINE, _width(texts) + 20):
        return None
    if any(_doubles(after[place]) > _doubles(texts[place]) for place in changed):
        return None
    return row


def likeness_of(before: Sequence[str], after: Sequence[str]) -> float:
    """Of the definitions that differ."""
    pairs = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
    return likeness("".join(old for old, _ in pairs), "".join(new for _, new in pairs))


def _width(texts: Sequence[str]) -> int:
    return max(len(line) for text in texts for line in text.split("\n"))


def dead_lines(code: Code) -> int:
    return sum(1 for _ in _dead(code))


def has_dead_lines(texts: Sequence[str]) -> bool:
    return any(dead_lines(read(text)) for text in texts)


def _merged(edits: Sequence[Edit]) -> list[Edit]:
    """An edit that only reworks what the last one wrote is told with it, and has no name."""
    row = list(edits[:1])
    for edit in edits[1:]:
        last, start = row[-1], edit.start - row[-1].start
        is_inside = edit.definition == last.definition and 0 <= start < start + len(
            edit.old
        ) <= len(last.new)
        if is_inside and last.origin != "certain":
            new = last.new[:start] + edit.new + last.new[start + len(edit.old) :]
            odds, wording = last.odds * edit.odds, (last.old, new)
            row[-1] = last._replace(
                new=new, odds=odds, origin="found", why=REWRITTEN, wording=wording
            )
        else:
            row.append(edit)
    return row


def _without_the_needless(row: list[Edit], texts: Sequence[str], probes: Probes) -> list[Edit]:
    for place in reversed(range(len(row))) if row[1:] else ():
        after = applied(fewer := without(row, place), texts)
        if fewer and probes.is_perfect(after) and probes.passes_further_failures(after):
            return _without_the_needless(fewer, texts, probes)
    return row


def read(text: str) -> Code:
    return Code(text, Seen(), Context([], [], ""))


def removal(place: int, statement: ast.stmt, code: Code) -> Edit:
    start, end, *_ = code.rewrite(statement, statement, "", 1)
    return Edit(place, start, code.source[start:end], "")


def _tidying(place: int, before: str, after: str) -> list[Edit]:
    code = read(after)
    if not (dead := list(_dead(code))):
        return []
    own = read(before)
    always = {own.text(one) for one in _dead(own) if not _is_unreachable(one, own)}
    newly = [one for one in dead if code.text(one) not in always]
    return [removal(place, one, code) for one in sorted(newly, key=code.span, reverse=True)]


def _is_unreachable(statement: ast.stmt, code: Code) -> bool:
    block = code.block(statement)
    return any(isinstance(one, EXITS) for one in block[: block.index(statement)])


def _dead(code: Code) -> Iterator[ast.stmt]:
    """The statements that never run, or only work towards variables that come to nothing."""
    for function in code.all(ast.FunctionDef):
        if code.function(function):
            continue
        statements = code.all(ast.stmt, function)[1:]
        made = {node.id for node in nodes_in(function) if is_stored(node)}
        made -= {name for one in code.all(ast.FunctionDef, function) for name in parameters(one)}
        made -= {name for one in code.all(ast.Global | ast.Nonlocal) for name in one.names}
        idle = {one for one in statements if _written(one) and _written(one) <= made}
        while True:
            live = (_own_parts(one) for one in statements if one not in idle)
            wanted = {name for parts in live for part in parts for name in names_in(part)}
            if not (needed := {one for one in idle if _written(one) & wanted}):
                break
            idle -= needed
        dead = [one for one in statements if one in idle or _is_unreachable(one, code)]
        for one in dead:
            if len(code.block(one)) > 1 and not any(outer in dead for outer in code.around(one)):
                yield one


def _written(statement: ast.stmt) -> set[str]:
    """The variables that a simple statement sets or alters."""
    if not isinstance(statement, ast.Assign | ast.AugAssign | ast.Expr):
        return set()
    nodes = list(nodes_in(statement))
    return {one.id for one in nodes if is_stored(one)} | set(map(changed_in_place, nodes)) - {""}


def _own_parts(statement: ast.stmt) -> list[ast.AST]:
    return [one for one in ast.iter_child_nodes(statement) if not isinstance(one, ast.stmt)]


def _doubles(text: str) -> int:
    """How many parts are roundabout or repeat the line above, or are a test or a key twice over."""
    count = 0
    for node in ast.walk(ast.parse(text)):
        count += _is_roundabout(node)
        parts = node.values if isinstance(node, ast.BoolOp) else getattr(node, "keys", ())
        count += len(parts) - len({part and ast.dump(part) for part in parts})
        block = node.body if isinstance(node, ast.stmt) and hasattr(node, "body") else []
        tests = Counter(ast.dump(test) for one in block for test in _tests_of(one))
        count += tests.total() - len(tests)
        simple = [one for one in block if not hasattr(one, "body") and not is_docstring(one)]
        count += sum(
            first.end_lineno == second.lineno - 1 and ast.dump(first) == ast.dump(second)
            for first, second in pairwise(simple)
        )
    return count


def _tests_of(node: ast.stmt) -> list[ast.expr]:
    """Of an `if` and its `elif`s."""
    if not isinstance(node, ast.If):
        return []
    return [node.test, *(_tests_of(node.orelse[0]) if len(node.orelse) == 1 else ())]


def _is_roundabout(node: ast.AST) -> bool:
    match node:
        case ast.Assign(targets, value):
            sides = [*map(ast.unparse, [*targets, value])]
            return len(set(sides)) < len(sides)
        case ast.AugAssign(op=ast.Add(), value=value):
            return ast.unparse(value) in ("0", "[]", "''")
        case ast.BoolOp(_, parts):
            return any(ast.unparse(one) in ("True", "False") for one in parts)
        case ast.BinOp(ast.List(), ast.Add(), ast.List()):
            return True
        case ast.BinOp(left, ast.Add() | ast.Mult() as sign, right):
            changes_nothing = "0" if isinstance(sign, ast.Add) else "1"
            return changes_nothing in map(ast.unparse, (left, right))
        case ast.For(ast.Name(name), source) | ast.comprehension(ast.Name(name), source):
            return name in names_in(source)
    return False
