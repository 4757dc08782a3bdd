"""Stand in for the stop button, which cannot reach a running cell in a browser."""

import math
import signal
from collections.abc import Callable
from typing import Any, NoReturn

from wordgames.measure import browser_stack

SECONDS = 60
MOST_WRITES = 4_000  # each is a message that the page must draw; `print` makes two
MOST_CHARACTERS = 1_000_000

# As it runs, Pyodide keeps reading item 0 of this, and takes a 2 for Ctrl+C.
# A gap between readings counts as a second at most, so that waiting for `input` costs no time.
CLOCK = """({
    left: Infinity,
    read: 0,
    set 0(_) {},
    get 0() {
        const now = Date.now();
        this.left -= Math.min(now - this.read, 1000) / 1000;
        this.read = now;
        if (this.left > 0) return 0;
        this.left = 5;  // and again, in case the code catches it
        return 2;
    },
})"""


class Limits:
    """What one cell, or one answer to a widget, may use."""

    def __init__(self, clock: Any) -> None:
        self.clock = clock
        self.seconds: float = SECONDS
        self.writes = self.characters = 0
        self.silenced = False

    def begin(self, *_: Any) -> None:
        browser_stack.guard()
        self.clock.left = self.seconds
        self.writes = self.characters = 0
        self.silenced = False

    def end(self, *_: Any) -> None:
        self.clock.left = math.inf

    def stop(self, *_: Any) -> NoReturn:
        raise KeyboardInterrupt(
            f"stopped after {self.seconds:g} seconds. Look for a loop that never ends. "
            f"If it only needs longer, run %time_limit {self.seconds * 5:g} first."
        )

    def time_limit(self, line: str) -> None:
        """%time_limit SECONDS: let each later cell run for so long."""
        if not line.strip().isdecimal() or int(line) < 1:
            raise ValueError("Give a whole number of seconds, as in %time_limit 300")
        self.seconds = int(line)

    def timed(self, action: Callable[..., Any]) -> Callable[..., Any]:
        def within_limits(*args: Any) -> Any:
            self.begin()
            try:
                return action(*args)
            finally:
                self.end()

        return within_limits

    def rationed(self, write: Callable[[str], None]) -> Callable[[str], None]:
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

    limits = Limits(run_js(CLOCK))
    setInterruptBuffer(limits.clock)
    signal.signal(signal.SIGINT, limits.stop)
    shell.events.register("pre_run_cell", limits.begin)
    shell.events.register("post_run_cell", limits.end)
    shell.register_magic_function(limits.time_limit)
    widgets = shell.kernel.comm_manager
    widgets.comm_msg = limits.timed(widgets.comm_msg)
    for stream in (pyodide_kernel.stdout_stream, pyodide_kernel.stderr_stream):
        stream.write = limits.rationed(stream.write)
