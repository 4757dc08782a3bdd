"""See which call stored the answer that a later call takes from a dictionary.

With a key that leaves something out, a call is given the answer to another question.
"""

import ast
from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache
from types import FrameType
from typing import Any

from wordgames.measure.calls.recording import Call
from wordgames.measure.probes import Probe

Entry = tuple[str, str]  # the two names in `memo[key]`


class MemoReads:
    def __init__(self) -> None:
        self._stored: dict[tuple[int, Hashable], tuple[Call, dict[Any, Any]]] = {}

    def returning(self, probe: Probe, frame: FrameType, call: Call, value: Any) -> None:
        for memo_name, key_name in _stored_in(probe.source.node):
            names = frame.f_locals
            memo, key = names.get(memo_name, frame.f_globals.get(memo_name)), names.get(key_name)
            with suppress(TypeError, KeyError):  # it could be no key, or is not one
                if not isinstance(memo, dict) or key not in memo or memo[key] is not value:
                    continue
                if call.children:
                    self._stored[id(memo), key] = call, memo
                elif _entry(getattr(probe.node, "value", None)) == (memo_name, key_name):
                    call.stored_by = self._stored[id(memo), key][0]


@lru_cache(maxsize=64)
def _stored_in(function: ast.AST | None) -> set[Entry]:
    """Each `memo[key] = ...`."""
    nodes = ast.walk(function) if function else ()
    stores = (node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store))
    return set(filter(None, map(_entry, stores)))


def _entry(node: ast.AST | None) -> Entry | None:
    match node:
        case ast.Subscript(ast.Name(memo), ast.Name(key)):
            return memo, key
    return None
