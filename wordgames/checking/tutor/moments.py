"""Show what an edit is about in the learner's own terms: their expression, and its values."""

import ast

from wordgames.checking.compare import holds, same
from wordgames.checking.tutor.code import changed_in_place, is_read, names_in
from wordgames.checking.tutor.edit import Edit, applied
from wordgames.checking.tutor.holes import CRASH, hole, visits
from wordgames.checking.tutor.probes import Probes
from wordgames.phrases import brief, clipped, listed


def first_difference(edit: Edit, mended: tuple[str, ...], probes: Probes) -> str:
    """The first moment, on the failing example, at which the old value is not the new one."""
    place, own = edit.definition, probes.program.texts
    before, after = own[place], applied([edit], own)[place]
    old, new = _differing(ast.parse(before), ast.parse(after))
    if not isinstance(old, ast.expr) or not isinstance(new, ast.expr) or not names_in(old):
        return ""
    wrong, right = ast.get_source_segment(before, old), ast.get_source_segment(after, new)
    line = after.split("\n")[new.lineno - 1]
    alters = any(map(changed_in_place, [*ast.walk(old), *ast.walk(new)]))
    if not wrong or not right or "\n" in right or mended[place].count(line) != 1 or alters:
        return ""
    head, tail = line.encode()[: new.col_offset], line.encode()[new.end_col_offset :]
    texts = list(mended)
    texts[place] = texts[place].replace(line, head.decode() + hole(right, wrong) + tail.decode())
    codes = probes.compiled(texts)
    for scene in visits(probes, codes, probes.all[0])[0] if codes else ():
        needed, got = scene.values
        if got is CRASH or needed is CRASH:
            break
        if not holds(same, got, needed):
            verdict = f"`{clipped(wrong, 70)}` is {brief(got)}."
            verdict += f" A version that passes has {brief(needed)} there."
            names = sorted((names_in(old) - {wrong}) & scene.variables.keys())
            values = listed(f"`{name}` is {brief(scene.variables[name], 40)}" for name in names)
            return f"When {values}, {verdict}" if names else f"At one point, {verdict}"
    return ""


def _differing(old: ast.AST, new: ast.AST) -> tuple[ast.AST, ast.AST]:
    """The smallest parts that hold the whole difference, and that are worth showing."""
    mine, theirs = list(ast.iter_child_nodes(old)), list(ast.iter_child_nodes(new))
    if type(old) is not type(new) or len(mine) != len(theirs) or isinstance(old, ast.Compare):
        return old, new
    pairs = [(a, b) for a, b in zip(mine, theirs, strict=True) if ast.dump(a) != ast.dump(b)]
    if len(pairs) != 1:
        return old, new
    part = pairs[0][0]
    is_a_detail = isinstance(part, ast.Constant | ast.Slice | ast.operator | ast.boolop)
    is_a_detail |= is_read(part) and isinstance(old, ast.BinOp | ast.Subscript)
    is_a_detail |= part is getattr(old, "func", None) or type(getattr(part, "ctx", 0)) is ast.Store
    return (old, new) if is_a_detail else _differing(*pairs[0])
