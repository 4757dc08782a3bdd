"""Keep a learner's code from writing to the screen, reading the keyboard or ending the kernel."""

import builtins
import io
import logging
import sys
import warnings
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


def _ignore(*args: Any, **options: Any) -> None:
    pass


@contextmanager
def quietly(stop: Callable[[str], None] = _ignore) -> Iterator[deque[str]]:
    """Swallow `print`, `display`, logging and warnings, and yield the last piece printed.

    `input()` and `exit()` call `stop` with their own name instead.
    """
    latest: deque[str] = deque(maxlen=1)
    sink = io.TextIOBase()
    vars(sink)["write"] = latest.append  # not Python code, so it costs no hook

    def leave(*status: Any, **options: Any) -> None:
        stop("exit")

    def display(*things: Any, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        latest.append("")
        return {}, {}

    stand_ins: dict[Any, dict[str, Any]] = {
        # A stopped generator is closed later, and Python would report that too.
        sys: {"stdout": sink, "stderr": sink, "stdin": io.StringIO(), "unraisablehook": id},
        builtins: {"input": lambda *prompt: stop("input"), "exit": leave, "quit": leave},
        logging.Logger: {"isEnabledFor": ().__contains__},  # false for every level
        logging: {"basicConfig": _ignore},  # it would tie all later logging to the sink
        warnings: {"warn": _ignore},
    }
    if shell := getattr(sys.modules.get("IPython"), "get_ipython", _ignore)():
        stand_ins[shell] = {"ask_exit": leave}
        stand_ins[shell.display_formatter] = {"format": display}
        stand_ins[shell.display_pub] = {"publish": display, "clear_output": _ignore}
    originals = []
    try:
        for owner, attributes in stand_ins.items():
            for name, stand_in in attributes.items():
                if hasattr(owner, name):
                    originals.append((owner, name, getattr(owner, name)))
                    setattr(owner, name, stand_in)
        yield latest
    finally:
        for owner, name, original in originals:
            setattr(owner, name, original)
