"""Stand in for the stop button, which cannot reach a running cell in a browser."""

import signal
import time
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

from wordgames.measure import browser_stack
from wordgames.phrases import counted

from . import memory
from .stacks import KitCalls, can_be_interrupted

SECONDS = 60
SECONDS_AFTER_A_STOP = 5  # and then another, in case the code caught the first
MOST_BYTES = 1_000_000_000  # with all 4 GB in use, Python could not even report the error
SPARE_BYTES = 100_000_000  # for a cell that begins with more than that in use
MOST_WRITES = 4_000  # each is a message that the page must draw; `print` makes two
MOST_CHARACTERS = 1_000_000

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

    def __init__(self, alarm: Any) -> None:
        self.alarm = alarm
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
            spent, began = self.spent + self.unseen(), time.monotonic()
            left = max(self.seconds - spent, 0)
            sleep(min(seconds, left))
            self.looked = time.monotonic()
            self.spent = spent + self.looked - began
            if seconds >= left:
                self.stop_for_time()

        return sleep_within_limits


class PrintLimit:
    """How much one cell, or one answer to a widget, may print."""

    def __init__(self) -> None:
        self.begin()

    def begin(self, *_: Any) -> None:
        self.writes = self.characters = 0
        self.silenced = False

    def applied_to(self, write: Callable[[str], None]) -> Callable[[str], None]:
        def write_some(text: str) -> None:
            if self.silenced:
                return
            write(text[: MOST_CHARACTERS - self.characters])
            self.writes += 1
            self.characters += len(text)
            if self.writes >= MOST_WRITES or self.characters >= MOST_CHARACTERS:
                self.silenced = True
                write("\n[The cell runs on, but the rest of what it prints is not shown.]\n")

        return write_some


def guard(shell: Any) -> None:
    import pyodide_kernel
    from pyodide.code import run_js
    from pyodide_js import setInterruptBuffer

    limits, print_limit = Limits(run_js(ALARM)), PrintLimit()
    setInterruptBuffer(limits.alarm)
    signal.signal(signal.SIGINT, limits.look)
    time.sleep = limits.timed(time.sleep)  # type: ignore[assignment]
    shell.events.register("pre_run_cell", print_limit.begin)
    shell.events.register("pre_run_cell", limits.begin)
    shell.events.register("post_run_cell", limits.end)
    shell.register_magic_function(limits.time_limit)
    for stream in (pyodide_kernel.stdout_stream, pyodide_kernel.stderr_stream):
        stream.write = print_limit.applied_to(stream.write)

    answer = shell.kernel.comm_manager.comm_msg

    def answer_within_limits(*message: Any) -> None:
        print_limit.begin()
        limits.begin()
        try:
            answer(*message)
        finally:
            limits.end()

    shell.kernel.comm_manager.comm_msg = answer_within_limits
