"""The marks in a solved cell that say what students do not get.

- The lines from `### BEGIN SOLUTION` to `### END SOLUTION` become one `...`.
- A line of code that ends in `# student: CODE` becomes CODE.

A built solution shows neither, and keeps its marked text in the cell's metadata.
"""

import ast
import re
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

# Generous about spelling, because a marker that goes unnoticed hands out the answer.
BLOCK_MARKER = re.compile(r"\s*#+\s*(?P<edge>BEGIN|END)[\s_-]*SOLUTIONS?\b", re.IGNORECASE)
STUDENT_LINE = re.compile(r"(?P<indent>\s*)(?P<answer>.*?)\s*#\s*student\s*:\s*(?P<code>.*?)\s*$")


class MarkedLine(NamedTuple):
    shown: str  # in the solutions edition
    marked: str
    in_block: bool


def has_marks(source: str) -> bool:
    return any(BLOCK_MARKER.search(line) or STUDENT_LINE.match(line) for line in source.split("\n"))


def without_marks(marked: str) -> str:
    return "\n".join(line.shown for line in lines_of(marked))


def for_students(marked: str, is_code: bool, is_exercise: bool) -> str:
    lines = re.split(r"\r\n|\r|\n", marked)
    kept = without_solution_blocks(lines)
    if is_code:
        kept = with_student_lines(kept)
    if kept == lines and is_exercise:
        raise ValueError(
            "this exercise would go out with its answer. "
            "Put ### BEGIN SOLUTION and ### END SOLUTION around the answer."
        )
    return "\n".join(kept)


def with_predictions_marked(code: str) -> str:
    """A prediction's answer needs no mark of the author's: students always get `...`."""
    if "predict(" not in code:
        return code
    try:
        statements = ast.parse(code).body
    except SyntaxError:  # which running the cell will report
        return code
    lines = code.split("\n")
    for statement in statements:
        match statement:
            case ast.Expr(ast.Call(ast.Name("predict"), [ast.Constant(str(id)), _, *_])):
                first, last = statement.lineno - 1, statement.end_lineno or 0
                if has_marks("\n".join(lines[first:last])):
                    continue
                lines[first] += f'  # student: predict("{id}", ...)'
                lines[first + 1 : last] = [f"{one}  # student:" for one in lines[first + 1 : last]]
    return "\n".join(lines)


def without_solution_blocks(lines: list[str]) -> list[str]:
    kept = []
    opened_at = 0
    for number, line in enumerate(lines, start=1):
        marker = BLOCK_MARKER.search(line)
        if marker is None:
            if not opened_at:
                kept.append(line)
        elif marker.start() > 0:
            raise ValueError(f"the marker in line {number} must stand on a line of its own.")
        elif marker["edge"].upper() == "END":
            if not opened_at:
                raise ValueError(
                    f"### END SOLUTION in line {number} has no ### BEGIN SOLUTION. "
                    "Add one above the answer."
                )
            opened_at = 0
        elif opened_at:
            break
        else:
            opened_at = number
            kept.append(line[: line.index("#")] + "...")
    if opened_at:
        raise ValueError(
            f"### BEGIN SOLUTION in line {opened_at} has no ### END SOLUTION. "
            "Add one below the answer."
        )
    return kept


def with_student_lines(lines: list[str]) -> list[str]:
    kept = []
    for line in lines:
        swap = STUDENT_LINE.match(line)
        if swap is None:
            kept.append(line)
        elif swap["code"]:
            kept.append(swap["indent"] + swap["code"])
    return kept


def put_back(shown: str, stored: str) -> str:
    """A built cell as it now reads, with its marks. Marks typed into it replace the stored ones."""
    if not stored or has_marks(shown):
        return shown
    old, new = lines_of(stored), shown.rstrip().splitlines()
    matcher = SequenceMatcher(None, [line.shown for line in old], new, autojunk=False)
    lines = []
    for change, start, end, new_start, new_end in matcher.get_opcodes():
        if change == "equal":
            lines += old[start:end]
        else:
            in_block = edit_is_in_block(old, start, end)
            lines += [MarkedLine(text, text, in_block) for text in new[new_start:new_end]]
    return with_markers(lines)


def lines_of(marked: str) -> list[MarkedLine]:
    lines, in_block = [], False
    for text in marked.splitlines():
        if marker := BLOCK_MARKER.match(text):
            in_block = marker["edge"].upper() == "BEGIN"
        elif swap := STUDENT_LINE.match(text):
            lines.append(MarkedLine(swap["indent"] + swap["answer"], text, in_block))
        else:
            lines.append(MarkedLine(text, text, in_block))
    return lines


def edit_is_in_block(old: list[MarkedLine], start: int, end: int) -> bool:
    """Is what replaces these lines part of the answer? New lines that touch an answer are."""
    replaced = [line for line in old[start:end] if line.marked.strip()]
    sides = {line.in_block for line in replaced}
    if len(sides) > 1 or any(line.shown != line.marked for line in replaced):
        raise ValueError(
            "after your edit it is not clear what students should get. Put ### BEGIN SOLUTION "
            "and ### END SOLUTION around the answer, or end its lines in # student: CODE."
        )
    return any(sides or (line.in_block for line in old[max(start - 1, 0) : end + 1]))


def with_markers(lines: list[MarkedLine]) -> str:
    written = []
    for in_block, run in groupby(lines, key=lambda line: line.in_block):
        texts = [line.marked for line in run]
        if in_block:
            first = next(filter(str.strip, texts), "")
            indent = first.removesuffix(first.lstrip())
            texts = [f"{indent}### BEGIN SOLUTION", *texts, f"{indent}### END SOLUTION"]
        written += texts
    return "\n".join(written)
