"""Tell a mend in stages, each explained from the code that the learner will have by then."""

import ast
import builtins
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from wordgames.checking.tutor.borrowing import REWRITTEN
from wordgames.checking.tutor.certain.fault import Certain
from wordgames.checking.tutor.code import Explanation
from wordgames.checking.tutor.draft import brings_a_fault
from wordgames.checking.tutor.edit import (
    Edit,
    applied,
    gathered,
    lines_in,
    moved,
    own_line,
)
from wordgames.checking.tutor.search import Search


class Stage(NamedTuple):
    before: tuple[str, ...]
    after: tuple[str, ...]
    definition: int
    line: int  # from 1 at the top of the learner's own definition
    part: str
    why: Explanation  # with no id or message where nothing is known to be true
    is_certain: bool = False


def stages_of(edits: Sequence[Edit], search: Search) -> Iterator[Stage]:
    done: list[Edit] = []
    for group in _grouped(edits, search):
        before, after = applied(done, search.texts), applied([*done, *group], search.texts)
        edit, *reworkings = [one for one in group if one.lines] or group
        stage = Stage(before, after, edit.definition, edit.lines[0], edit.part, edit.why)
        if fault := _fault_put_right(edit, stage, search):
            line = own_line(vars(fault.node)["lineno"], done, edit.definition, search.texts)
            part = search.inspected(before).codes[edit.definition].text(fault.node)
            own = {one.message for _, one in search.inspected(search.texts).certain}
            lead = "" if fault.message in own else "With your code changed as above: "
            why = Explanation(fault.id, lead + fault.message, fault.question)
            stage = Stage(before, after, edit.definition, line, part.split("\n")[0], why, True)
        elif reworkings or edit.origin == "certain" or not moved(group, 0, len(group) - 1):
            # What it was made for is not in this version.
            stage = stage._replace(why=REWRITTEN, part="")
        elif done:  # it may only be making up for an earlier change, so it asks and does not tell
            stage = stage._replace(why=Explanation("", "", edit.why.question))
        yield stage
        done += group


def _grouped(edits: Sequence[Edit], search: Search) -> list[list[Edit]]:
    """The search may come by a detour, which is no change to show to a learner."""
    edits, before = gathered(edits, search.texts), search.texts  # they have been put in a new order
    first, last = lines_in(search.texts), lines_in(applied(edits, search.texts))
    groups: list[list[Edit]] = [[]]
    for count, edit in enumerate(edits, 1):
        groups[-1].append(edit)
        after = applied(edits[:count], search.texts)
        is_on_the_way = first & last <= lines_in(after) <= first | last
        has_more = any(one.lines for one in edits[count:])
        is_a_step = has_more and is_on_the_way and after != before
        if is_a_step and not _sets_back(groups[-1], before, after, search):
            groups, before = [*groups, []], after
    return groups


def _sets_back(
    group: list[Edit], before: tuple[str, ...], after: tuple[str, ...], search: Search
) -> bool:
    """Whether it would break their code, unless the next edit came with it."""
    if search.probes.compiled(after) is None:
        return True
    old, new = (_names(texts, ast.Store) for texts in (before, after))
    if (old - new) & _names(after, ast.Load) - set(dir(builtins)):
        return True
    if brings_a_fault(search.inspected(before), search.inspected(after)):
        return True
    if all(edit.origin != "borrowed" for edit in group):
        return False
    was, now = map(search.probes.score, (before, after))
    return not was or not now or now.total < was.total


def _names(texts: Sequence[str], use: type[ast.expr_context]) -> set[str]:
    nodes = [node for text in texts for node in ast.walk(ast.parse(text))]
    given = {node.arg for node in nodes if isinstance(node, ast.arg) and use is ast.Store}
    return given | {one.id for one in nodes if isinstance(one, ast.Name) and type(one.ctx) is use}


def _fault_put_right(edit: Edit, stage: Stage, search: Search) -> Certain | None:
    """One that the version before has, where it is changed, and that the version after lacks."""

    def faults(texts: tuple[str, ...]) -> list[Certain]:
        return [one for place, one in search.inspected(texts).certain if place == edit.definition]

    old, new = (texts[edit.definition].split("\n") for texts in (stage.before, stage.after))
    kept = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    unchanged = {start + n + 1 for start, _, size in kept for n in range(size)}
    there = [one for one in faults(stage.before) if vars(one.node)["lineno"] not in unchanged]
    found = [one for one in faults(stage.before) if one.message == edit.why.message]
    found += [one for one in there if one.id == edit.why.id and edit.origin == "certain"]
    left = {one.message for one in faults(stage.after)} if there and not found else set()
    gone = [one for one in there if one.message not in left]
    # An edit from the table may say what the cause of a symptom is.
    found += [one for one in gone if not one.is_a_symptom or edit.origin != "table"]
    return found[0] if found else None
