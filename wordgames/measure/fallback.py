"""Follow code that has no source, and so can have no guards, with `sys.settrace`.

This is several times slower, and sees a large value only once it has been made.
"""

import dis
import gc
import sys
import weakref
from time import perf_counter
from types import FrameType
from typing import Any

from wordgames.measure import prices
from wordgames.measure.budget import Stop
from wordgames.measure.instrument import is_guarded
from wordgames.measure.meter import Meter, is_deeper_than, metered
from wordgames.measure.probes import LINES, Probe
from wordgames.measure.source import is_learners

_A_SLOW_STEP = 0.002  # seconds
_RETURNS = {number for name, number in dis.opmap.items() if name.startswith("RETURN_")}


class Tracer:
    """Takes steps on the meter from when it is made until it is closed, in this thread alone."""

    def __init__(self, meter: Meter, kinds: frozenset[str]) -> None:
        self._meter, self._kinds = meter, kinds
        self._earlier: Any = sys.gettrace(), sys.getprofile()
        self._largest, self._last_step = 0.0, perf_counter()
        sys.settrace(self._began)

    def close(self) -> None:
        tracer, profiler = self._earlier
        self._earlier = None
        sys.settrace(tracer)
        if sys.getprofile() is not profiler:
            sys.setprofile(profiler if callable(profiler) else None)
            if profiler and not callable(profiler):  # on 3.11, cProfile must put itself back
                profiler.enable()

    def _began(self, frame: FrameType, event: str, value: Any) -> Any:
        if not _needs_following(frame):
            return None
        if frame.f_trace is None:  # or else it is a generator, and not a new call
            self._tell(frame, "enter")
        return self._follow(frame)

    def _follow(self, frame: FrameType) -> Any:
        last = -1

        def moved(frame: FrameType, event: str, value: Any) -> Any:
            nonlocal last
            if event == "opcode":  # `while True: pass` never reaches a new line
                went_back, last = frame.f_lasti <= last, frame.f_lasti
                if went_back:
                    self._tell(frame, "turn")
            elif event == "return":
                is_return = frame.f_code.co_code[frame.f_lasti] in _RETURNS
                ending = "end" if value is None else "return"
                self._tell(frame, ending if is_return else "raise", value)
            return moved

        frame.f_trace, frame.f_trace_lines, frame.f_trace_opcodes = moved, False, True
        sys.settrace(self._began)  # from 3.12, this is what turns opcode events on
        return moved

    def _tell(self, frame: FrameType, kind: str, value: Any = None) -> None:
        meter = self._meter
        try:
            # To reach Python's limit inside a tracer would switch it off.
            if kind == "enter" and is_deeper_than(sys.getrecursionlimit() - 50):
                meter.stop("depth")
            if kind == "enter" and not next(meter.calls, False):
                meter.more_calls()
            if kind == "turn" and not next(meter.turns, False):
                meter.more_turns()
            if kind != "raise":
                self._weigh(frame, value)
            if kind in self._kinds and self._kinds != LINES:
                meter.report(Probe(kind, frame.f_lineno), frame, value)
        except Stop as stop:
            # Python drops a tracer that raises, so after a bare `except:` the code would run on
            # unwatched. It goes back at the next call, or as Stop is freed.
            sys.setprofile(lambda *event: self._resume())
            weakref.finalize(stop, self._resume)
            raise

    def _weigh(self, frame: FrameType, result: Any) -> None:
        """Pay for the largest value in sight whenever it has grown."""
        in_use = map(frame.f_globals.get, frame.f_code.co_names)
        values = [result, *frame.f_locals.values(), *in_use]
        if perf_counter() - self._last_step > _A_SLOW_STEP:  # so look inside them too
            for _ in range(3):
                values += [part for one in values[-200:] for part in gc.get_referents(one)[:20]]
        largest = max(map(prices.size_of, values))
        self._last_step = perf_counter()
        self._meter.charge(largest if largest > self._largest > 0 else 0)
        self._largest = max(largest, self._largest)

    def _resume(self) -> None:
        if self._earlier and sys.gettrace() is None:
            sys.settrace(self._began)
            frame = sys._getframe()
            while frame.f_back and frame.f_code is not metered.__code__:
                if _needs_following(frame):
                    frame.f_trace_opcodes = False  # so that turning them on is a change
                    self._follow(frame)
                frame = frame.f_back


def _needs_following(frame: FrameType) -> bool:
    return is_learners(frame.f_code, frame.f_globals) and not is_guarded(frame.f_code)
