"""Stop a cell at the stop button, or before it takes the browser's time or memory for ever."""

import signal
import time
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

from wordgames.learner.long_output import FLOODS
from wordgames.measure import browser_stack
from wordgames.phrases import counted

from . import memory
from .stacks import KitCalls, can_be_interrupted
from .stop_button import StopButton

SECONDS = 60
SECONDS_AFTER_A_STOP = 5  # and then another, in case the code caught the first
MOST_BYTES = 1_000_000_000  # with all 4 GB in use, Python could not even report the error
SPARE_BYTES = 100_000_000  # for a cell that begins with more than that in use

# As it runs, Pyodide keeps reading item 0 of this, and calls the handler of the signal it finds.
ALARM = """({
    due: Infinity,
    ringIn(seconds) { this.due = Date.now() + 1000 * seconds; },
    cancel() { this.due = Infinity; },
    set 0(_) {},
    get 0() {
        if (Date.now() < this.due) return 0;
        this.ringIn(1);
        return 2;
    },
})"""
LOOK_EVERY = 0.25  # seconds


class Limits:
    """The time and memory that one cell, or one answer to a widget, may use."""

    def __init__(self, alarm: Any, stop_button: StopButton) -> None:
        self.alarm, self.stop_button = alarm, stop_button
        self.seconds = SECONDS
        self.running = False
        self.kit_calls = KitCalls()

    def begin(self, *_: Any) -> None:
        browser_stack.guard()
        self.spent, self.looked = 0.0, time.monotonic()
        self.allow_memory()
        self.running = True
        self.alarm.ringIn(LOOK_EVERY)

    def end(self, *_: Any) -> None:
        self.running = False
        self.alarm.cancel()
        self.stop_button.reset()
        self.kit_calls = KitCalls()

    def allow_memory(self) -> None:
        held = memory.used_if_over(MOST_BYTES - SPARE_BYTES)
        self.most_bytes = max(MOST_BYTES, held + SPARE_BYTES)

    def unseen(self) -> float:
        """The time since the last look: a second at most, so that waiting for `input` is free."""
        return min(time.monotonic() - self.looked, 1)

    def look(self, _signal: int, frame: FrameType | None) -> None:
        __tracebackhide__ = True
        if not self.running:
            return
        if not self.kit_calls.is_bounded(frame):
            self.spent += self.unseen()
        self.looked = time.monotonic()
        if not can_be_interrupted(frame):
            self.alarm.ringIn(0 if self.spent > self.seconds else LOOK_EVERY)
            return
        if self.stop_button.was_pressed():
            raise KeyboardInterrupt
        if self.spent > self.seconds:
            self.stop_for_time()
        if memory.used_if_over(self.most_bytes):
            self.stop_for_memory()
        self.alarm.ringIn(LOOK_EVERY)

    def stop_for_time(self) -> NoReturn:
        self.spent = self.seconds - SECONDS_AFTER_A_STOP
        raise KeyboardInterrupt(
            f"stopped after {counted(self.seconds, 'second')}. Look for a loop that never ends. "
            f"If it only needs longer, run %time_limit {self.seconds * 5} first."
        )

    def stop_for_memory(self) -> NoReturn:
        self.allow_memory()
        raise KeyboardInterrupt(
            f"stopped with over {MOST_BYTES / 10**9:g} GB of memory in use. Look for a loop that "
            "keeps adding to a list and never ends. Kernel → Restart Kernel frees the memory."
        )

    def time_limit(self, line: str) -> None:
        """%time_limit SECONDS: let each later cell run for so long."""
        if not line.strip().isdecimal() or int(line) < 1:
            raise ValueError("Give a whole number of seconds, as in %time_limit 300")
        self.seconds = int(line)

    def timed(self, sleep: Callable[[float], None]) -> Callable[[float], None]:
        """No alarm reaches a sleeping Python, so each sleep counts its own time."""

        def sleep_within_limits(seconds: float) -> None:
            __tracebackhide__ = True
            if seconds == 0:  # as `check` makes of every sleep
                return None
            if not self.running:
                return sleep(seconds)
            self.spent += self.unseen()
            self.looked = time.monotonic()
            sleep(min(seconds, 0))  # which refuses what is not a length of time
            end = self.looked + seconds
            while self.looked < end:
                sleep(min(end - self.looked, LOOK_EVERY))
                self.spent += time.monotonic() - self.looked
                self.looked = time.monotonic()
                if self.stop_button.was_pressed():
                    raise KeyboardInterrupt
                if self.spent > self.seconds:
                    self.stop_for_time()

        return sleep_within_limits


def guard(shell: Any) -> None:
    from pyodide.code import run_js
    from pyodide_js import setInterruptBuffer

    limits = Limits(run_js(ALARM), StopButton(shell.kernel))
    setInterruptBuffer(limits.alarm)
    signal.signal(signal.SIGINT, limits.look)
    time.sleep = limits.timed(time.sleep)  # type: ignore[assignment]
    shell.events.register("pre_run_cell", limits.begin)
    shell.events.register("post_run_cell", limits.end)
    shell.register_magic_function(limits.time_limit)

    answer = shell.kernel.comm_manager.comm_msg

    def answer_within_limits(*message: Any) -> None:
        FLOODS.begin()
        limits.begin()
        try:
            answer(*message)
        finally:
            limits.end()
            FLOODS.end()

    shell.kernel.comm_manager.comm_msg = answer_within_limits
