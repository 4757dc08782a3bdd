"""List the edits of a program, with those nearest to the failure first."""

import ast
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from os.path import commonprefix
from typing import TYPE_CHECKING, Any, NamedTuple

from wordgames.checking.tutor.code import Change, Code, Context, calls
from wordgames.checking.tutor.edits import EDIT_KINDS, EditKind
from wordgames.checking.tutor.source import Definition, Program
from wordgames.phrases import clipped

if TYPE_CHECKING:
    from wordgames.checking.tutor.probes import Probes


class Edit(NamedTuple):
    definition: int  # its place in the program
    start: int
    end: int
    text: str
    odds: float
    line: int  # counting from 1 at the top of the definition
    part: str  # the piece of that line which it is about
    kind: EditKind
    summary: str
    more_lines: tuple[int, ...] = ()  # if it is about several

    def overlaps(self, other: "Edit") -> bool:
        touch = self.start <= other.end and other.start <= self.end
        return self.definition == other.definition and touch


def applied(edits: Sequence[Edit], definitions: Sequence[Definition]) -> list[str]:
    texts = [definition.text for definition in definitions]
    for edit in sorted(edits, key=lambda edit: -edit.start):
        text = texts[edit.definition]
        texts[edit.definition] = text[: edit.start] + edit.text + text[edit.end :]
    return texts


def ranked_edits(program: Program, probes: "Probes", blame: dict[str, float]) -> list[Edit]:
    """`blame` scales the odds in a definition, by its name. At 0, it is not edited."""
    kinds, suspicion = probes.observe()
    context = _context(program, probes)
    found: dict[tuple[int, int, int, str], Edit] = {}
    for place, definition in enumerate(program.definitions):
        if blame.get(definition.name) == 0:
            continue
        own_kinds = {node: kind for (owner, node), kind in kinds.items() if owner == place}
        code = Code(definition.text, own_kinds, context)
        for kind, change in _changes(code, probes.is_about_speed):
            edit = _trimmed(place, change, kind, code)
            known = found.get(edit[:4])
            if (edit.text or edit.end > edit.start) and (not known or known.odds < edit.odds):
                found[edit[:4]] = edit

    def likelihood(edit: Edit) -> float:
        for_the_empty = probes.fails_only_when_bare and edit.kind.id == "missing-base-case"
        favoured = 3 if for_the_empty else blame.get(program.definitions[edit.definition].name, 1)
        return edit.odds * suspicion(edit.definition, edit.line) * favoured

    return sorted(found.values(), key=likelihood, reverse=True)


def _changes(code: Code, for_speed: bool) -> Iterator[tuple[EditKind, Change]]:
    nodes = [node for node in code.nodes if not _is_only_for_show(node, code)]
    for kind in EDIT_KINDS:
        for node in nodes if kind.saves_work or not for_speed else ():
            if isinstance(node, kind.on):
                yield from ((kind, change) for change in kind.changes(node, code) if change.odds)


def _is_only_for_show(node: ast.AST, code: Code) -> bool:
    """Whether it lies inside a `print`, an f-string or an annotation."""
    return any(
        calls(outer, "print")
        or isinstance(outer, ast.JoinedStr | ast.arg | ast.Assert | ast.Raise)
        or getattr(outer, "returns", None) is node
        for outer in code.around(node)
    )


def _trimmed(place: int, change: Change, kind: EditKind, code: Code) -> Edit:
    """Only what differs is replaced, so that another edit can be made close by."""
    old, new = code.source[change.start : change.end], change.text
    head = len(commonprefix([old, new]))
    tail = len(commonprefix([old[head:][::-1], new[head:][::-1]]))
    start, end, text = change.start + head, change.end - tail, new[head : len(new) - tail]
    part = code.text(change.part).split("\n")[0]
    return Edit(
        place,
        start,
        end,
        text,
        change.odds,
        vars(change.part)["lineno"],
        part,
        kind,
        _summary(old, new, part),
        tuple(vars(one)["lineno"] for one in change.more_parts),
    )


def _summary(old: str, new: str, part: str) -> str:
    """A few words for the teacher, in which two students' like edits read alike."""
    if "\n" in old and sorted(old.split()) == sorted(new.split()):
        return f"move `{clipped(part, 60)}`"
    old, new = (clipped(" ".join(text.split()), 60) for text in (old, new))
    return f"`{old}` to `{new}`" if old and new else f"add `{new}`" if new else f"remove `{old}`"


def _context(program: Program, probes: "Probes") -> Context:
    nodes = [node for one in program.definitions for node in ast.walk(ast.parse(one.text))]
    functions = [node.name for node in nodes if isinstance(node, ast.FunctionDef)]
    functions += [name for name, value in program.given.items() if callable(value)]
    written = [ast.unparse(node) for node in nodes if isinstance(node, ast.Attribute | ast.Name)]
    infinity = next(
        (one for one in written if one.endswith(".inf")),
        "inf" if "inf" in program.given else 'float("inf")',
    )
    answers = probes.plain_answers()
    common = Counter(repr(answer) for answer in answers if _is_plain(answer)).most_common(5)
    endings = [text.replace("inf", infinity).replace("'", '"') for text, _ in common]
    orders_by_hand = any(
        isinstance(n, ast.Lt | ast.Gt | ast.LtE | ast.GtE) or calls(n, "min", "max") for n in nodes
    )
    solution = getattr(probes.exercise.solution, "__code__", None)
    solution_sorts = bool(solution and {"sorted", "sort"} & set(solution.co_names))
    may_sort = not probes.only_rearranges() and (solution_sorts or not orders_by_hand)
    return Context(list(dict.fromkeys(functions)), endings, infinity, may_sort)


def _is_plain(answer: Any) -> bool:
    """An answer that a base case could give, as against one that had to be worked out."""
    if isinstance(answer, list | tuple):
        return len(answer) <= 2 and all(map(_is_plain, answer))
    if isinstance(answer, str):
        return not answer or answer.isupper()
    return answer is None or answer in (0, 1, -1, math.inf, {}, set())
