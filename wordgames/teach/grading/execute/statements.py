"""Cut cells into top-level statements, so that one that fails costs only what depends on it."""

import __future__

import ast
import contextlib
import copy
import dis
import hashlib
import re
import threading
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType

from wordgames.measure.source import codes_within

PARSE_FAULTS = (SyntaxError, ValueError, RecursionError, MemoryError)
# A line in the first column starts a statement, unless it carries on the one above.
START = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
UNFINISHED = re.compile("never closed|unterminated triple|unexpected EOF")
LONGEST_UNFINISHED = 300  # first-column lines in which a bracket or a string may yet close
MAGIC = re.compile(r"(\s*)(([\w, ]+=\s*)?[%!]|\?|[\w.]+\?+\s*$)")
RUNS_ITS_BODY = ("time", "capture", "prun")  # what %%timeit defines is lost, as in Jupyter
PROMPTS = [re.compile(r"(>>>|\.\.\.)( |$)"), re.compile(r"In \[[\d ]*\]: ?|\s*\.{3,}: ?")]
# How a magic is written when a notebook is saved as a .py file.
COLABS_EXPORT = re.compile(r"(?m)^# Commented out IPython magic.*\n(# %%.*(\n#.*)*)")
JUPYTERS_EXPORT = re.compile(r"(?m)^get_ipython\(\)\.run_(?:cell|line)_magic(\(.*\))$")
LONGEST_REMEMBERED = 3_000  # characters of a cell
ONE_AT_A_TIME = threading.Lock()  # the parser and the filter of warnings are not safe in threads


@dataclass(frozen=True)
class TopStatement:
    cell: str
    line: int
    code: CodeType | None  # None if Python cannot read it
    fingerprint: str = ""  # the same whatever the layout and comments
    binds: frozenset[str] = frozenset()  # global names that it gives a value
    reads: frozenset[str] = frozenset()  # global names that it, or a function in it, uses
    node: ast.stmt | None = None
    changes: frozenset[str] = frozenset()  # global names that a function in it gives a value
    problem: str = ""
    faulty_text: str = ""  # the line on which Python stumbled
    unread: str = ""  # all its text, if Python cannot read it

    @property
    def place(self) -> str:
        return f"Line {self.line} of {self.cell}"

    @property
    def functions(self) -> frozenset[str]:
        """`change = 48 - price` makes no function, but `change = lambda ...` and `= fast` may."""
        match self.node:
            case ast.Assign(value=ast.Lambda() | ast.Name() | ast.Attribute()):
                return self.binds
            case ast.Assign(value=ast.Call(func=maker)):
                wraps = re.search("cache|memo|partial", ast.unparse(maker))
                return self.binds if wraps else frozenset()
            case ast.Assign():
                return frozenset()
        return self.binds


def statements_of(cells: dict[str, str]) -> list[TopStatement]:
    with ONE_AT_A_TIME, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a student's "\d" is not the teacher's concern
        statements: list[TopStatement] = []
        for cell, source in cells.items():
            split = _remembered if len(source) <= LONGEST_REMEMBERED else _split
            statements += split(cell, source)
        return statements


@lru_cache(maxsize=400)
def _remembered(cell: str, source: str) -> list[TopStatement]:
    """Most of a lesson's cells come back unchanged from every student."""
    return list(_split(cell, source))


def without_prompts(source: str) -> str:
    """Jupyter runs code that was pasted from a console, prompts and all."""
    lines = source.split("\n")
    opening = [line for line in lines if line.strip()][:2]
    for prompt in PROMPTS:
        if any(prompt.match(line) and line.strip() != "..." for line in opening):
            lines = [
                line[found.end() :] if (found := prompt.match(line)) else line for line in lines
            ]
    return "\n".join(lines)


def as_python(source: str) -> str:
    """A cell as it is run, line for line, which is how the tutor must read it."""
    lines = _lines_of(source)
    if not any(map(MAGIC.match, lines)):
        return "\n".join(lines)
    with ONE_AT_A_TIME, warnings.catch_warnings(), contextlib.suppress(*PARSE_FAULTS):
        warnings.simplefilter("ignore")
        _parse(lines, 0)
    return "\n".join(lines)


def _split(cell: str, source: str) -> Iterator[TopStatement]:
    lines = _lines_of(source)
    try:
        yield from [_compile(cell, node) for node in _parse(lines.copy(), 0)]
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


def _piece(
    cell: str, lines: list[str], start: int, ends: list[int]
) -> tuple[list[TopStatement], int]:
    """The shortest run of lines from `start` that Python can read, and where it ends."""
    problems = []
    for end in ends:
        try:
            return [_compile(cell, node) for node in _parse(lines[start:end], start)], end
        except PARSE_FAULTS as problem:
            problems.append(problem)
            if not UNFINISHED.search(str(problem)):
                break
    unread = "\n".join(lines[start : ends[0]]).strip()
    names = frozenset(re.findall(r"(?m)^(?:def|class)\s+(\w+)", unread))
    line = getattr(problems[0], "lineno", None) or start + 1
    message = getattr(problems[0], "msg", "it is nested too deeply")
    reason = f"has a syntax error ({re.sub(r' [(]detected at.*| on line .*', '', message)})"
    text = "".join(lines[line - 1 : line]).strip()[:200]
    broken = TopStatement(
        cell, line, None, "", names, problem=reason, faulty_text=text, unread=unread
    )
    return [broken], ends[0]


def _lines_of(source: str) -> list[str]:
    source = COLABS_EXPORT.sub(_uncommented, without_prompts(source))
    return _without_cell_magic(JUPYTERS_EXPORT.sub(_unquoted, source))


def _uncommented(cell: re.Match[str]) -> str:
    return "\n".join(["", *_without_cell_magic(re.sub("(?m)^# ?", "", cell[1]))])


def _unquoted(call: re.Match[str]) -> str:
    try:
        magic, line, *body = ast.literal_eval(call[1])
    except (*PARSE_FAULTS, TypeError):
        return call[0]
    if not body:
        return _python_for(f"%{magic} {line}")
    return "\n".join(_without_cell_magic(f"%%{magic} {line}\n{body[0]}")).strip("\n")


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
    """A line is a magic only where Python trips on it: `% 2` may carry on a sum.

    Each magic in `lines` is replaced by the Python that stands for it.
    """
    while True:
        try:
            body = ast.increment_lineno(ast.parse("\n".join(lines) + "\n"), start).body
            return [single for node in body for single in _one_import_each(node)]
        except SyntaxError as problem:
            number = min(problem.lineno or 1, len(lines)) - 1
            magic = MAGIC.match(lines[number])
            if not magic:
                problem.lineno = start + number + 1
                raise
            lines[number] = magic[1] + _python_for(lines[number].strip())


def _one_import_each(node: ast.stmt) -> list[ast.stmt]:
    """So that `import stamps, math` brings `math` even if there is no `stamps`."""
    if not isinstance(node, ast.Import | ast.ImportFrom):
        return [node]
    singles = [copy.copy(node) for _ in node.names]
    for single, name in zip(singles, node.names, strict=True):
        single.names = [name]
    return [*singles]


def _python_for(magic: str) -> str:
    if timed := re.fullmatch(r"([\w, ]+=\s*)?%time\s+(.+)", magic):
        return (timed[1] or "") + timed[2]
    if script := re.fullmatch(r"%run\s+(?:-\w\s+)*(?:\./)?(\w+)(\.py)?", magic):
        return f"from {script[1]} import *"
    return "pass"


def _compile(cell: str, node: ast.stmt) -> TopStatement:
    # Annotations are left unevaluated, as in Python 3.14, so the verdict is the same everywhere.
    flags = __future__.annotations.compiler_flag
    code = compile(ast.Module([node], []), f"<{cell}>", "exec", flags, dont_inherit=True)
    steps = [step for inner in codes_within(code) for step in dis.get_instructions(inner)]
    binds = _names(dis.get_instructions(code), "STORE_NAME", "STORE_GLOBAL")
    reads = _names(steps, "LOAD_NAME", "LOAD_GLOBAL")
    changes = _names(steps, "STORE_GLOBAL", "DELETE_GLOBAL")
    fingerprint = hashlib.sha256(ascii(_outline(node)).encode()).hexdigest()[:10]
    return TopStatement(cell, node.lineno, code, fingerprint, binds, reads, node, changes)


def _outline(part: object) -> object:
    """The tree as plain lists. `ast.dump` would differ from one version of Python to the next."""
    if isinstance(part, ast.AST):
        fields = [value for _, value in ast.iter_fields(part) if value not in (None, [])]
        return [type(part).__name__, *map(_outline, fields)]
    if isinstance(part, list):  # some versions put an empty string into an f-string
        return [_outline(one) for one in part if getattr(one, "value", None) != ""]
    return part


def _names(steps: Iterable[dis.Instruction], *operations: str) -> frozenset[str]:
    return frozenset(step.argval for step in steps if step.opname in operations)
