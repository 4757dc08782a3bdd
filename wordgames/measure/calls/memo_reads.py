"""See which call stored the answer that a later call takes from a dictionary.

With a key that leaves something out, a call is given the answer to another question.
"""

import dis
from contextlib import suppress
from itertools import pairwise
from types import CodeType, FrameType
from typing import Any

from wordgames.measure.calls.recording import Call


class MemoReads:
    def __init__(self) -> None:
        self._codes: dict[int, tuple[CodeType, set[int] | None]] = {}  # by id
        self._lengths: dict[FrameType, list[tuple[dict[Any, Any], int]]] = {}
        self._stored: dict[tuple[int, Any], tuple[Call, dict[Any, Any]]] = {}  # by memo's id, key

    def entered(self, frame: FrameType) -> None:
        code = frame.f_code
        if id(code) not in self._codes:
            self._codes[id(code)] = code, _returns_of_a_look_up(code)
        if self._codes[id(code)][1] is not None:
            values = [*frame.f_locals.values(), *map(frame.f_globals.get, code.co_names)]
            self._lengths[frame] = [(one, len(one)) for one in values if isinstance(one, dict)]

    def left(self, frame: FrameType, call: Call, value: Any) -> None:
        for memo, length in self._lengths.pop(frame, ()):
            if len(memo) > length:
                key, newest = next(reversed(memo.items()))
                if newest is value:
                    self._stored.setdefault((id(memo), key), (call, memo))
            elif not call.children and frame.f_lasti in (self._codes[id(frame.f_code)][1] or ()):
                call.stored_by = call.stored_by or self._who_stored(memo, frame, value)

    def _who_stored(self, memo: dict[Any, Any], frame: FrameType, value: Any) -> Call | None:
        """The key is taken to be the only variable that leads to this value, if there is one."""
        found = set()
        for key in frame.f_locals.values():
            with suppress(TypeError, KeyError):  # it could be no key, or is not one
                call, _ = self._stored[id(memo), key]
                if memo.get(key) is value:
                    found.add(call)
        return found.pop() if len(found) == 1 else None


def _returns_of_a_look_up(code: CodeType) -> set[int] | None:
    """Where the code has `return memo[key]`, or None if it never has `memo[key] = ...`."""
    steps = list(dis.get_instructions(code))
    if all(step.opname != "STORE_SUBSCR" for step in steps):
        return None
    return {
        step.offset
        for before, step in pairwise(steps)
        if step.opname == "RETURN_VALUE"
        and (before.opname == "BINARY_SUBSCR" or before.argrepr == "[]")
    }
