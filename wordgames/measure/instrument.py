"""Compile a learner's source again, with guards and probes written into it."""

import ast
import warnings
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any

from wordgames.measure import guards, source
from wordgames.measure.guard_writer import GuardWriter
from wordgames.measure.probes import GUARDS, Probe, with_probes
from wordgames.measure.source import codes_within, compiled


@dataclass(frozen=True, eq=False)
class _Origin:
    """The last constant of all guarded code."""

    code: CodeType | None


def is_guarded(code: CodeType) -> bool:
    return bool(code.co_consts) and type(code.co_consts[-1]) is _Origin


def as_written(code: CodeType) -> CodeType:
    """The code that this was made from, or itself."""
    return (code.co_consts[-1].code if is_guarded(code) else None) or code


def guarded(function: FunctionType, probes: frozenset[str] = frozenset()) -> CodeType | None:
    """Its code with guards, and with probes of these kinds. None if its source cannot be found."""
    code = as_written(function.__code__)
    if is_guarded(code):  # it was born so, from `guarded_text`
        return code
    return _guarded(
        code, code.co_filename, tuple(source.lines_of(code, function.__globals__)), probes
    )


def probes_in(function: FunctionType, kinds: frozenset[str]) -> list[Probe]:
    code = guarded(function, kinds)
    constants = (value for inner in codes_within(code) for value in inner.co_consts) if code else ()
    return [value for value in constants if type(value) is Probe]


@lru_cache(maxsize=256)
def _guarded(
    code: CodeType, filename: str, lines: tuple[str, ...], kinds: frozenset[str]
) -> CodeType | None:
    statement = source.statement_around(code.co_firstlineno, list(lines))
    if statement is None:
        return None
    flags = code.co_flags & source.LAZY_ANNOTATIONS
    try:
        with warnings.catch_warnings(action="ignore"):
            body = ast.parse(statement.text).body
            # A notebook compiles a statement at a time, and a module all of them together.
            for imports in ((), statement.imports):
                ours = [one for one in imports if getattr(one, "module", "") != "__future__"]
                twins = _at_the_same_place(compiled([*ours, *body], filename, flags), code)
                if code in twins:
                    break
            else:
                return None  # the text has changed since it was run
            module, probes = _instrumented(statement.text, filename, kinds, flags)
    except source.UNREADABLE:
        return None
    made = _at_the_same_place(module, code)
    return _bound(made[twins.index(code)], probes, code) if len(made) == len(twins) else None


def guarded_text(
    text: str, filename: str, probes: frozenset[str] = frozenset(), own: Collection[str] = ()
) -> CodeType:
    """Statements to `exec`, whose functions are guarded for good, as are those named in `own`."""
    return _bound(*_instrumented(text, filename, probes, own=own))


def guarded_statement(statement: ast.stmt, filename: str, flags: int = 0) -> CodeType:
    """A statement to `exec`. The functions that it defines are left as they were written."""
    body = GuardWriter((), into_functions=False).block([statement])
    return _bound(compiled(body, filename, flags), [], deep=False)


def _instrumented(
    text: str, filename: str, kinds: frozenset[str], flags: int = 0, own: Collection[str] = ()
) -> tuple[CodeType, list[Probe]]:
    tree, probes = with_probes(text, kinds) if kinds else (ast.parse(text), [])
    return compiled(GuardWriter(own).block(tree.body), filename, flags), probes


def _at_the_same_place(module: CodeType, code: CodeType) -> list[CodeType]:
    return [one for one in codes_within(module) if _place(one) == _place(code)]


def _place(code: CodeType) -> tuple[str, int]:
    return code.co_qualname, code.co_firstlineno


def _bound(
    code: CodeType, probes: list[Probe], original: CodeType | None = None, *, deep: bool = True
) -> CodeType:
    """The compiler takes only plain constants, so the real ones are put in afterwards."""
    originals = [one for one in original.co_consts if type(one) is CodeType] if original else []

    def constants() -> Iterator[Any]:
        for value in code.co_consts:
            if type(value) is CodeType and (deep or _mentions_guards(value)):
                twin = next((one for one in originals if _place(one) == _place(value)), None)
                if twin:
                    originals.remove(twin)
                yield _bound(value, probes, twin, deep=deep)
            elif type(value) is str and value.startswith(GUARDS):
                yield guards if value == GUARDS else probes[int(value.removeprefix(GUARDS))]
            else:
                yield value

    return code.replace(co_consts=(*constants(), _Origin(original)))


def _mentions_guards(code: CodeType) -> bool:
    return any(GUARDS in one.co_consts for one in codes_within(code))
