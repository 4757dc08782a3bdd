"""Ask Python to report each step of a learner's code: every call, and every turn of a loop.

Python 3.12 and later have `sys.monitoring` for this. On 3.11 we use `sys.settrace`.
"""

import dis
import os
import sys
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import cycle
from types import CodeType, FrameType
from typing import Any

_KIT = os.path.dirname(os.path.dirname(__file__)) + os.sep
_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep

OnStep = Callable[[FrameType], None]
OnResult = Callable[[FrameType, Any], None]
# To report every result would slow a run by a third, and one in three catches a runaway in time.
_REPORTED = (False, False, True)


class Stop(BaseException):
    """Raised into a learner's code to end it. `except Exception` does not catch it."""


@cache
def author_of(filename: str) -> str:
    """Who wrote this file: the "kit", a "library", or the "learner"."""
    if filename.startswith(_KIT):
        return "kit"
    installed = "site-packages" in filename or "dist-packages" in filename
    if installed or filename.startswith((_STANDARD_LIBRARY, "<frozen")):
        return "library"
    return "learner"


def is_learners(code: CodeType) -> bool:
    return author_of(code.co_filename) == "learner"


def _skip(*news: Any) -> None:
    pass


def restore_profiler(previous: Any) -> None:
    sys.setprofile(previous if callable(previous) else None)
    if previous and not callable(previous):  # on Python 3.11, cProfile can only put itself back
        previous.enable()


if sys.version_info >= (3, 12):

    @contextmanager
    def watching(
        on_call: OnStep, on_turn: OnStep, on_kit_call: OnStep = _skip, on_result: OnResult = _skip
    ) -> Iterator[None]:
        """Report steps, and some of the results, until the block ends."""
        reported = cycle(_REPORTED)

        def started(code: CodeType, offset: int) -> None:
            author = author_of(code.co_filename)
            if author == "learner":
                on_call(sys._getframe(1))
            elif author == "kit":
                on_kit_call(sys._getframe(1))

        def jumped(code: CodeType, source: int, target: int) -> None:
            if target <= source and author_of(code.co_filename) == "learner":
                on_turn(sys._getframe(1))

        def returned(code: CodeType, offset: int, value: Any) -> None:
            if author_of(code.co_filename) == "learner" and next(reported):
                on_result(sys._getframe(1), value)

        monitoring, events = sys.monitoring, sys.monitoring.events
        # The low numbers are meant for debuggers and coverage, so they are taken last.
        tool = next(number for number in (4, 3, 5, 2, 1, 0) if not monitoring.get_tool(number))
        monitoring.use_tool_id(tool, "wordgames")
        hooks: dict[int, Callable[..., None]]
        hooks = {events.PY_START: started, events.JUMP: jumped, events.PY_RETURN: returned}
        try:
            for event, hook in hooks.items():
                monitoring.register_callback(tool, event, hook)
            monitoring.set_events(tool, sum(hooks))
            yield
        finally:
            monitoring.set_events(tool, 0)
            for event in hooks:
                monitoring.register_callback(tool, event, None)
            monitoring.free_tool_id(tool)

else:
    _JUMPS_BACK = {number for name, number in dis.opmap.items() if "JUMP_BACKWARD" in name}

    @lru_cache(maxsize=1024)
    def _loops_of(code: CodeType) -> tuple[frozenset[int], bool]:
        """Where this code's loops begin, and whether one of them jumps to itself."""
        # `dis` would take longer than most runs do, and the tutor runs thousands of new versions.
        heads, to_itself, wide, bytecode = set(), False, 0, code.co_code
        for place, operation in enumerate(bytecode[::2]):
            distance = wide + bytecode[2 * place + 1]
            wide = distance << 8 if operation == dis.EXTENDED_ARG else 0
            if operation in _JUMPS_BACK:
                heads.add(2 * (place + 1 - distance))
                to_itself = to_itself or distance == 1
        return frozenset(heads), to_itself

    @contextmanager
    def watching(
        on_call: OnStep, on_turn: OnStep, on_kit_call: OnStep = _skip, on_result: OnResult = _skip
    ) -> Iterator[None]:
        """Report steps, and some of the results, until the block ends."""
        reported = cycle(_REPORTED)
        active = True
        loops: dict[int, tuple[CodeType, frozenset[int], bool]] = {}

        def started(frame: FrameType, event: str, value: Any) -> Any:
            author = author_of(frame.f_code.co_filename)
            if author != "learner":
                return on_kit_call(frame) if author == "kit" else None
            # A generator that is resumed already has its hook, and is not a new call.
            if frame.f_trace is None:
                report(on_call, frame)
            return frame_watcher(frame)

        def frame_watcher(frame: FrameType) -> Any:
            code = frame.f_code
            if id(code) not in loops:  # by id, since hashing a code object is slow
                loops[id(code)] = code, *_loops_of(code)
            _, heads, jumps_to_itself = loops[id(code)]
            is_reported = next(reported)
            if not heads and not is_reported:
                return None
            # `while True: pass` never reaches a new line, so it is watched opcode by opcode.
            frame.f_trace_opcodes, frame.f_trace_lines = jumps_to_itself, bool(heads)
            wanted = "opcode" if jumps_to_itself else "line"

            def moved(frame: FrameType, event: str, value: Any) -> None:
                if event == wanted and frame.f_lasti in heads:
                    report(on_turn, frame)
                elif is_reported and event == "return":
                    report(on_result, frame, value)

            return moved

        def report(listener: Callable[..., None], *news: Any) -> None:
            try:
                listener(*news)
            except Stop as stop:
                # Python drops a hook that raises, so after a bare `except:` the code would run on
                # unwatched. The hook goes back at the next call, or as Stop is freed.
                sys.setprofile(lambda frame, event, value: reinstall(frame))
                weakref.finalize(stop, lambda: reinstall(sys._getframe(2)))
                raise

        def reinstall(frame: FrameType) -> None:
            if active:
                sys.settrace(started)
                if is_learners(frame.f_code):
                    frame.f_trace = frame_watcher(frame)

        tracer, profiler = sys.gettrace(), sys.getprofile()
        try:
            sys.settrace(started)
            yield
        finally:
            active = False
            sys.settrace(tracer)
            if sys.getprofile() is not profiler:
                restore_profiler(profiler)
