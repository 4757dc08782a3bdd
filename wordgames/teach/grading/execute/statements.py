"""Cut cells into top-level statements, so that one that fails costs only what depends on it."""

import __future__

import ast
import dis
import re
import threading
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from types import CodeType

from wordgames.measure.saved_state import codes_within

PARSE_FAULTS = (SyntaxError, ValueError, RecursionError, MemoryError)
# A line in the first column starts a statement, unless it carries on the one above.
START = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
UNFINISHED = re.compile("never closed|unterminated triple|unexpected EOF")
LONGEST_UNFINISHED = 300  # first-column lines in which a bracket or a string may yet close
MAGIC = re.compile(r"(\s*)(([\w, ]+=\s*)?[%!]|\?|[\w.]+\?+\s*$)")
RUNS_ITS_BODY = ("time", "timeit", "capture", "prun", "python", "python3")
ONE_AT_A_TIME = threading.Lock()  # the parser and the filter of warnings are not safe in threads


@dataclass(frozen=True)
class Statement:
    cell: str
    line: int
    code: CodeType | None  # None if Python cannot read it
    text: str = ""  # the same whatever the layout and comments
    binds: frozenset[str] = frozenset()  # global names that it gives a value
    reads: frozenset[str] = frozenset()  # global names that it, or a function in it, uses
    node: ast.stmt | None = None
    changes: frozenset[str] = frozenset()  # global names that a function in it gives a value
    problem: str = ""

    @property
    def place(self) -> str:
        return f"Line {self.line} of {self.cell}"


def statements_of(cells: dict[str, str]) -> list[Statement]:
    with ONE_AT_A_TIME, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a student's "\d" is not the teacher's concern
        return [found for cell, source in cells.items() for found in _split(cell, source)]


def _split(cell: str, source: str) -> Iterator[Statement]:
    lines = _without_cell_magic(source)
    try:
        yield from [_compile(cell, node) for node in _parse(lines, 0)]
        return
    except PARSE_FAULTS:
        pass
    starts = [0] + [
        number
        for number in range(1, len(lines))
        if START.match(lines[number]) and not lines[number - 1].startswith("@")
    ]
    ends = [*starts[1:], len(lines)]
    done = 0
    for index, start in enumerate(starts):
        if start >= done:
            found, done = _piece(cell, lines, start, ends[index : index + LONGEST_UNFINISHED])
            yield from found


def _piece(cell: str, lines: list[str], start: int, ends: list[int]) -> tuple[list[Statement], int]:
    """The shortest run of lines from `start` that Python can read, and where it ends."""
    problems = []
    for end in ends:
        try:
            return [_compile(cell, node) for node in _parse(lines[start:end], start)], end
        except PARSE_FAULTS as problem:
            problems.append(problem)
            if not UNFINISHED.search(str(problem)):
                break
    names = re.findall(r"(?m)^(?:def|class)\s+(\w+)", "\n".join(lines[start : ends[0]]))
    line = getattr(problems[0], "lineno", None) or start + 1
    message = getattr(problems[0], "msg", "it is nested too deeply")
    reason = f"has a syntax error ({re.sub(r' [(]detected at.*| on line .*', '', message)})"
    return [Statement(cell, line, None, binds=frozenset(names), problem=reason)], ends[0]


def _without_cell_magic(source: str) -> list[str]:
    lines = source.split("\n")
    first = next((number for number, line in enumerate(lines) if line.strip()), 0)
    if magic := re.match(r"\s*%%(\w+)\s*(.*)", lines[first]):
        if magic[1] in ("writefile", "file"):
            body = "\n".join(lines[first + 1 :]) + "\n"
            mode, name = "a" if magic[2].startswith("-a") else "w", magic[2].removeprefix("-a")
            return [f"open({name.strip()!r}, {mode!r}, encoding='utf-8').write({body!r})"]
        if magic[1] not in RUNS_ITS_BODY:
            return []
        lines[first] = ""
    indent = lines[first][: -len(lines[first].lstrip())]  # Jupyter forgives an indented cell
    return [line.removeprefix(indent) for line in lines]


def _parse(lines: list[str], start: int) -> list[ast.stmt]:
    """A line is a magic only where Python trips on it: `% 2` may carry on a sum."""
    lines = lines.copy()
    while True:
        try:
            return ast.increment_lineno(ast.parse("\n".join(lines) + "\n"), start).body
        except SyntaxError as problem:
            number = min(problem.lineno or 1, len(lines)) - 1
            magic = MAGIC.match(lines[number])
            if not magic:
                problem.lineno = start + number + 1
                raise
            lines[number] = magic[1] + _python_for(lines[number].strip())


def _python_for(magic: str) -> str:
    if timed := re.fullmatch(r"([\w, ]+=\s*)?%time\s+(.+)", magic):
        return (timed[1] or "") + timed[2]
    if script := re.fullmatch(r"%run\s+(?:-\w\s+)*(?:\./)?(\w+)(\.py)?", magic):
        return f"from {script[1]} import *"
    return "pass"


def _compile(cell: str, node: ast.stmt) -> Statement:
    # Annotations are left unevaluated, as in Python 3.14, so the verdict is the same everywhere.
    flags = __future__.annotations.compiler_flag
    code = compile(ast.Module([node], []), f"<{cell}>", "exec", flags, dont_inherit=True)
    steps = [step for inner in codes_within(code) for step in dis.get_instructions(inner)]
    binds = _names(dis.get_instructions(code), "STORE_NAME", "STORE_GLOBAL")
    reads = _names(steps, "LOAD_NAME", "LOAD_GLOBAL")
    changes = _names(steps, "STORE_GLOBAL", "DELETE_GLOBAL")
    return Statement(cell, node.lineno, code, ast.dump(node), binds, reads, node, changes)


def _names(steps: Iterable[dis.Instruction], *operations: str) -> frozenset[str]:
    return frozenset(step.argval for step in steps if step.opname in operations)
