"""Say whose code this is, and find the statement that it was compiled from."""

import __future__

import ast
import dis
import inspect
import linecache
import os
import re
import sys
import warnings
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice
from tokenize import TokenError
from types import CodeType, FunctionType, ModuleType, TracebackType
from typing import Any, NamedTuple

from wordgames.measure.kit_answers import KIT

_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
_WRITTEN_IN_C = 1 << 8  # the flag of a type that cannot be changed
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError, TokenError)


@cache
def author_of(filename: str) -> str:
    """Who wrote this file: the "kit", a "library", or the "learner"."""
    if filename.startswith(KIT):
        return "kit"
    installed = "site-packages" in filename or "dist-packages" in filename
    if installed or filename.startswith((_STANDARD_LIBRARY, "<frozen")):
        return "library"
    return "learner"


def is_learners(code: CodeType, names: Mapping[str, Any] = {}) -> bool:
    """Not so the code that a dataclass, a namedtuple or an annotation brings."""
    if author_of(code.co_filename) != "learner" or code.co_name == "__annotate__":
        return False
    made_by = code.co_qualname, str(names.get("__name__"))
    return not any(maker.startswith(("__create_fn__", "namedtuple_")) for maker in made_by)


def is_learners_function(thing: Any) -> bool:
    return type(thing) is FunctionType and is_learners(thing.__code__, thing.__globals__)


def is_learners_module(module: ModuleType) -> bool:
    file = vars(module).get("__file__")
    return isinstance(file, str) and author_of(file) == "learner"


def is_learners_class(kind: type) -> bool:
    if kind.__flags__ & _WRITTEN_IN_C:
        return False
    home = str(kind.__module__)
    return home == "__main__" or home not in sys.modules or is_learners_module(sys.modules[home])


def codes_within(code: CodeType) -> Iterator[CodeType]:
    """A function's code, and the code of every function written inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_within(constant)


def lines_of(code: CodeType, notebook: dict[str, Any]) -> list[str]:
    """The lines of the file or cell that this code came from, each ending in a newline."""
    lines = linecache.getlines(code.co_filename, notebook)
    if not lines and code.co_filename.startswith("<timed"):
        lines = _timed_cell(code, notebook.get("_ih", []))
    return [line.rstrip("\r\n") + "\n" for line in lines]


def _timed_cell(code: CodeType, history: list[str]) -> list[str]:
    """IPython keeps a `%%time` cell only in its history, as the argument of a call."""
    owner = code.co_qualname.partition(".")[0]
    for cell in reversed(history):
        if cell.startswith("get_ipython().run_cell_magic("):
            body = ast.literal_eval(cell[cell.index("(", len("get_ipython()")) :])[-1]
            if re.search(rf"(?m)^(def|class) {re.escape(owner)}\b", body):
                return list(body.lstrip("\n").splitlines())
    return []


def remember(filename: str, text: str) -> None:
    """Let code that was compiled from this text find it again, as a notebook's cell can."""
    lines = [line + "\n" for line in text.split("\n")]
    linecache.cache[filename] = (len(text), None, lines, filename)


class Statement(NamedTuple):
    """One statement at the left margin."""

    text: str  # after as many blank lines as stand above it, so that its lines keep their numbers
    imports: tuple[ast.stmt, ...]  # those of its file, which change how Python compiles it


def statement_around(line: int, lines: list[str]) -> Statement | None:
    body = _statements_in("".join(lines))
    imports = tuple(one for one in body if isinstance(one, ast.Import | ast.ImportFrom))
    for node in body:
        first = min(one.lineno for one in (node, *getattr(node, "decorator_list", ())))
        if first <= line <= (node.end_lineno or first):
            text = "".join(lines[first - 1 : node.end_lineno])
            return Statement("\n" * (first - 1) + text, imports)
    # A syntax error elsewhere in the file need not hide this statement.
    starts = [n for n, text in enumerate(lines[:line]) if re.match(r"[\w@]", text)]
    with suppress(*UNREADABLE, IndexError):
        return Statement("\n" * starts[-1] + "".join(inspect.getblock(lines[starts[-1] :])), ())
    return None


@lru_cache(maxsize=16)
def _statements_in(text: str) -> list[ast.stmt]:
    with warnings.catch_warnings(action="ignore"), suppress(*UNREADABLE):
        return ast.parse(text).body
    return []


def compiled(body: list[ast.stmt], filename: str, flags: int = 0) -> CodeType:
    flags |= ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    code: CodeType = compile(ast.Module(body, []), filename, "exec", flags, dont_inherit=True)
    return code


def span_of(step: TracebackType, error: BaseException) -> tuple[int | None, ...]:
    """The first and last line, and the first and last column, of what this call was doing."""
    code, place = step.tb_frame.f_code, max(0, step.tb_lasti)
    if isinstance(error, UnboundLocalError) and not step.tb_next:
        # Python 3.11 fuses a load with the step before it, and then blames that step.
        later = (one for one in dis.get_instructions(code) if one.offset >= place)
        loads = (one for one in islice(later, 2) if one.opname == "LOAD_FAST")
        place = next((one.offset for one in loads if f"'{one.argval}'" in str(error)), place)
    return next(islice(code.co_positions(), place // 2, None))
