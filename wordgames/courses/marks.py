"""Keep a solution's marks out of sight, in its cell's metadata, and put them back when needed."""

import re
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from nbformat import NotebookNode, from_dict

# Generous about spelling, because a marker that goes unnoticed hands out the answer.
BLOCK_MARKER = re.compile(r"\s*#+\s*(?P<edge>BEGIN|END)[\s_-]*SOLUTIONS?\b", re.IGNORECASE)
STUDENT_LINE = re.compile(r"(?P<indent>\s*)(?P<answer>.*?)\s*#\s*student\s*:\s*(?P<code>.*?)\s*$")


class Line(NamedTuple):
    shown: str  # in the solutions edition
    marked: str
    in_block: bool


def has_marks(source: str) -> bool:
    return any(BLOCK_MARKER.search(line) or STUDENT_LINE.match(line) for line in source.split("\n"))


def put_marks_away(cell: NotebookNode) -> None:
    if cell.cell_type == "code" and has_marks(cell.source):
        cell.metadata.wordgames = from_dict({"marked": cell.source})
        cell.source = "\n".join(line.shown for line in lines_of(cell.source))


def marked_source(cell: NotebookNode) -> str:
    """The cell as it now reads, with its marks. Marks typed into it replace the stored ones."""
    stored = cell.metadata.get("wordgames", {}).get("marked")
    if not stored or has_marks(cell.source):
        return str(cell.source)
    old, new = lines_of(stored), cell.source.rstrip().splitlines()
    matcher = SequenceMatcher(None, [line.shown for line in old], new, autojunk=False)
    lines = []
    for change, start, end, new_start, new_end in matcher.get_opcodes():
        if change == "equal":
            lines += old[start:end]
        else:
            in_block = edit_is_in_block(old, start, end)
            lines += [Line(text, text, in_block) for text in new[new_start:new_end]]
    return with_markers(lines)


def lines_of(marked: str) -> list[Line]:
    lines, in_block = [], False
    for text in marked.splitlines():
        if marker := BLOCK_MARKER.match(text):
            in_block = marker["edge"].upper() == "BEGIN"
        elif swap := STUDENT_LINE.match(text):
            lines.append(Line(swap["indent"] + swap["answer"], text, in_block))
        else:
            lines.append(Line(text, text, in_block))
    return lines


def edit_is_in_block(old: list[Line], start: int, end: int) -> bool:
    """Is what replaces these lines part of the answer? New lines that touch an answer are."""
    replaced = [line for line in old[start:end] if line.marked.strip()]
    sides = {line.in_block for line in replaced}
    if len(sides) > 1 or any(line.shown != line.marked for line in replaced):
        raise ValueError(
            "after your edit it is not clear what students should get. Put ### BEGIN SOLUTION "
            "and ### END SOLUTION around the answer, or end its lines in # student: CODE."
        )
    return any(sides or (line.in_block for line in old[max(start - 1, 0) : end + 1]))


def with_markers(lines: list[Line]) -> str:
    written = []
    for in_block, run in groupby(lines, key=lambda line: line.in_block):
        texts = [line.marked for line in run]
        if in_block:
            first = next(filter(str.strip, texts), "")
            indent = first.removesuffix(first.lstrip())
            texts = [f"{indent}### BEGIN SOLUTION", *texts, f"{indent}### END SOLUTION"]
        written += texts
    return "\n".join(written)
