"""The table of one call's variables: a row for each pass of its loops."""

from itertools import groupby
from typing import Any, NamedTuple

from wordgames.measure.copies import equal
from wordgames.measure.passes import Step, Value
from wordgames.phrases import brief, clipped

_MOST_COLUMNS, _CELL = 8, 44  # characters in a cell


class PassRow(NamedTuple):
    cells: list[str]
    changed: list[bool]  # since the row above


def differs(old: Value | None, new: Value | None) -> bool:
    if old is None or new is None:
        return old is not new
    return old.text != new.text or (
        isinstance(new.copy, list | dict) and not equal(old.copy, new.copy)
    )


def changed_entry(old: Any, new: Any) -> tuple[str, Any]:
    """Where a list or dictionary has changed, if in only one place, and what is there now.

    >>> changed_entry([[0, 0], [0, 0]], [[0, 0], [7, 0]])
    ('[1][0]', 7)
    """
    if isinstance(old, list) and isinstance(new, list):
        before, after = dict(enumerate(old)), dict(enumerate(new))
    elif isinstance(old, dict) and isinstance(new, dict):
        before, after = old, new
    else:
        return "", new
    keys = [key for key in after if key not in before or not equal(before[key], after[key])]
    if len(keys) != 1 or not before.keys() <= after.keys():
        return "", new
    deeper, value = changed_entry(before.get(keys[0]), after[keys[0]])
    return f"[{brief(keys[0], 20)}]{deeper}", value


def pass_number(step: Step) -> str:
    """The third pass of a loop, within the second of another, is "2.3"."""
    return ".".join(str(number) for _, number in step.passes)


def pass_table(steps: list[Step], count: int, most: int) -> tuple[list[str], list[PassRow]]:
    """Headings and rows, as they stand after `count` of one call's steps. A long middle is cut."""
    names = _changing(steps)[:_MOST_COLUMNS]
    several_loops = len({step.passes[0][0] for step in steps if step.passes}) > 1
    ends = _ends_of_passes(steps[:count])
    places = range(len(ends))
    cut = places[most // 3 : most // 3 - most + 1] if len(ends) > most else range(0)
    rows = []
    for place in places:
        if place not in cut:
            above = ends[place - 1] if place else None
            rows.append(_row(ends[place], above, names, several_loops))
        elif place == cut[0]:
            rows.append(PassRow([f"+ {len(cut)}", *"…" * len(names)], [False] * (len(names) + 1)))
    return ["pass", *names], rows


def _changing(steps: list[Step]) -> list[str]:
    """The variables that are made or changed after the call begins, the loops' own first."""
    changed = dict.fromkeys(name for step in steps if step.passes for name in step.probe.names)
    for step in steps[1:]:
        changed |= {n: None for n, v in step.variables.items() if differs(step.before.get(n), v)}
    return list(changed)


def _ends_of_passes(steps: list[Step]) -> list[Step]:
    """The last step of each pass, and of each stretch between passes that changed something."""
    ends: list[Step] = []
    for _, stretch in groupby(steps, key=lambda step: step.passes):
        *_, end = stretch
        above = ends[-1] if ends else None
        if above and above.passes and end.passes[:-1] == above.passes:
            ends.pop()  # the first inner pass shows what the outer one has done so far
        resumes = above and end.passes == above.passes[: len(end.passes)]
        changes = above and any(
            differs(above.variables.get(n), v) for n, v in end.variables.items()
        )
        if changes or not resumes:
            ends.append(end)
    return ends


def _row(step: Step, above: Step | None, names: list[str], several_loops: bool) -> PassRow:
    number = pass_number(step) or ("after" if above else "start")
    if several_loops and step.passes:
        (outermost_line, _), _ = step.passes[0]
        number += f" (line {outermost_line})"
    pairs = [(above and above.variables.get(name), step.variables.get(name)) for name in names]
    cells = [_cell(old or None, new) for old, new in pairs]
    changed = [bool(above and new and differs(old or None, new)) for old, new in pairs]
    return PassRow([number, *cells], [False, *changed])


def _cell(old: Value | None, new: Value | None) -> str:
    if new is None:
        return ""
    if old and (len(new.text) > _CELL or "..." in new.text):  # its change may be out of sight
        where, value = changed_entry(old.copy, new.copy)
        if where:
            return clipped(f"now {where} is {brief(value)}", _CELL)
        if not differs(old, new):
            return "as above"
    return clipped(new.text, _CELL)
