"""See which call stored the answer that a later call takes from a dictionary.

With a key that leaves something out, a call is given the answer to another question.
"""

import dis
from collections.abc import Hashable
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any, NamedTuple

from wordgames.measure.calls.recording import Call

Entry = tuple[str, str]  # the two names in `memo[key]`


class _Sites(NamedTuple):
    code: CodeType  # keeping it keeps its id taken
    stores: set[Entry]  # each `memo[key] = ...`
    returns: dict[int, Entry]  # each `return memo[key]`, by its place in the code


class MemoReads:
    def __init__(self) -> None:
        self._sites: dict[int, _Sites] = {}
        self._stored: dict[tuple[int, Hashable], tuple[Call, dict[Any, Any]]] = {}

    def returning(self, frame: FrameType, call: Call, value: Any) -> None:
        if id(frame.f_code) not in self._sites:
            self._sites[id(frame.f_code)] = _sites_in(frame.f_code)
        sites = self._sites[id(frame.f_code)]
        for memo_name, key_name in sites.stores:
            names = frame.f_locals
            memo, key = names.get(memo_name, frame.f_globals.get(memo_name)), names.get(key_name)
            with suppress(TypeError, KeyError):  # it could be no key, or is not one
                if not isinstance(memo, dict) or key not in memo or memo[key] is not value:
                    continue
                if call.children:
                    self._stored[id(memo), key] = call, memo
                elif sites.returns.get(frame.f_lasti) == (memo_name, key_name):
                    call.stored_by = self._stored[id(memo), key][0]


def _sites_in(code: CodeType) -> _Sites:
    sites = _Sites(code, set(), {})
    loaded: list[str] = []  # the names that the last few instructions loaded
    looked_up: Entry | None = None
    for step in dis.get_instructions(code):
        entry = (loaded[-2], loaded[-1]) if len(loaded) > 1 else None
        if step.opname == "STORE_SUBSCR" and entry:
            sites.stores.add(entry)
        if step.opname == "RETURN_VALUE" and looked_up:
            sites.returns[step.offset] = looked_up
        looked_up = entry if step.opname == "BINARY_SUBSCR" or step.argrepr == "[]" else None
        # From 3.13, one instruction may name two variables.
        names = step.argval if isinstance(step.argval, tuple) else [step.argval]
        is_load = any(kind in step.opname for kind in ("LOAD_FAST", "LOAD_DEREF", "LOAD_GLOBAL"))
        loaded = [*loaded, *names] if is_load else []
    return sites
