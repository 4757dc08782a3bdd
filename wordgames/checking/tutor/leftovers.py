"""Find what a teacher would not leave in a mend: lines that it has made useless, and blemishes."""

import ast
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace

from wordgames.checking.tutor.candidates import Inspection
from wordgames.checking.tutor.certain import certain_faults
from wordgames.checking.tutor.certain.fault import Certain
from wordgames.checking.tutor.code import LOOPS, Code, always_leaves, calls, is_docstring
from wordgames.checking.tutor.edit import Edit, applied
from wordgames.checking.tutor.mends import read, removal
from wordgames.checking.tutor.probes import Probes

_MAY_GO = (ast.Assign, ast.AugAssign, ast.Expr, ast.If, *LOOPS)


def blemishes(mended: Inspection) -> int:
    """Faults that it only works around, tests that decide nothing, and calls made twice over."""
    count = 0

    def is_own(call: ast.Call) -> bool:
        return calls(call, *mended.setting.context.functions)

    for code in mended.codes.values():
        for choice in code.all(ast.If):
            count += code.seen.truths[code.places[choice.test]] == {True}
            count += ast.Pass in map(type, [*choice.body, *choice.orelse])
            asked = {code.text(one) for one in code.all(ast.Call, choice.test) if is_own(one)}
            count += any(code.text(one) in asked for one in code.all(ast.Call, choice.body[0]))
    return count + len(certain_anywhere(mended))


def certain_anywhere(mended: Inspection) -> list[tuple[int, Certain]]:
    """The certain faults, as if each run had failed."""
    codes = {place: copy(code) for place, code in mended.codes.items()}
    for code in codes.values():
        reached = dict.fromkeys(set().union(*code.seen.visits), 0)
        code.seen, code.answers = replace(code.seen, failures=reached), {}
    return certain_faults(codes)


def has_a_sham_test(before: Sequence[str], mended: Inspection) -> bool:
    """A new test that always goes one way is a roundabout way to have no test."""
    return any(
        len(code.seen.truths[code.places[choice.test]]) == 1
        for place, code in mended.codes.items()
        for choice in code.all(ast.If)
        if code.text(choice.test) not in before[place]
    )


def leftovers(before: Inspection, after: Inspection) -> Iterator[tuple[ast.stmt, Edit]]:
    """Found by running it without each. Each has the edit that takes it out, in this order."""
    probes, texts = after.setting.probes, tuple(after.texts)
    for place in [place for place in after.codes if texts[place] != before.texts[place]]:
        code = left = after.codes[place]
        # From the bottom up, so that each still begins on its line when its turn comes.
        for statement in reversed([one for one in code.all(_MAY_GO) if _may_go(one, code)]):
            same = next(one for one in left.all(_MAY_GO) if one.lineno == statement.lineno)
            without = applied([edit := removal(place, same, left)], texts)
            if probes.is_perfect(without) and not _was_idle(statement, before, place, probes):
                texts, left = without, read(without[place])
                yield statement, edit


def _may_go(statement: ast.stmt, code: Code) -> bool:
    """Not what is only for show or for speed, nor a short cut that is still taken."""
    begins_its_line = statement.col_offset == len(code.margin(statement))
    has_run = any(code.kinds(node) for node in code.all(ast.expr, statement))
    if is_docstring(statement) or not begins_its_line or not has_run:  # it goes with its test
        return False
    if isinstance(statement, ast.If):
        is_taken = True in code.seen.truths[code.places[statement.test]]
        if statement.orelse or (is_taken and always_leaves(statement.body)):
            return False
    first = getattr(statement, "body", [statement])[0]
    entries = code.all(ast.Subscript, statement)
    is_a_memo = any(code.kind(entry.value) == "dict" for entry in entries)
    return not is_a_memo and not calls(getattr(first, "value", None), "print")


def _was_idle(statement: ast.stmt, before: Inspection, place: int, probes: Probes) -> bool:
    """Whether the learner's own version has it too, and does just the same without it."""
    code = before.codes[place]
    twins = [one for one in code.all(type(statement)) if ast.dump(one) == ast.dump(statement)]
    if not twins or isinstance(statement, LOOPS):
        return False
    if not code.ran(twins[0]):
        return False  # a fault kept it from running
    score = probes.score(applied([removal(place, twins[0], code)], before.texts))
    pairs = zip(score.results, before.results, strict=False) if score else ()
    return bool(score) and all(now.behaviour == was.behaviour for now, was in pairs)
