"""In WebAssembly: what is done once before the snapshot, and how each job begins after it."""

import gc
import os
import random
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from wordgames.courses.folder import installed_course
from wordgames.courses.loading import content_of
from wordgames.measure import browser_stack
from wordgames.teach.grading.execute import worker
from wordgames.teach.grading.execute.channel import Channel

# Otherwise each worker that wants one of these would compile it.
OFTEN_WANTED = """wordgames.classic wordgames.teach.grading.execute.referee
    wordgames.teach.grading.execute.technique wordgames.learner.own_exercises
    bisect heapq statistics string unicodedata"""
STACK = 1_000_000  # bytes of Python's own; Deno is given more room than a browser has


def prepare() -> None:
    for module in OFTEN_WANTED.split():
        import_module(module)
    for lesson in installed_course().lessons.values():
        _ = content_of(lesson).checks
    browser_stack.MOST_ROOM = STACK
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000)


def main(
    send: Callable[[str], None],
    receive: Callable[[], str],
    leave: Callable[[int], None],
    clock: Callable[[], float],
) -> None:
    random.seed()
    browser_stack.guard()
    os._exit = leave  # type: ignore[assignment]
    # Pyodide's own is the time of day, which would count each wait against the student's code.
    for name, module in sys.modules.items():
        if name.startswith("wordgames.") and "process_time" in vars(module):
            vars(module)["process_time"] = clock
    worker.work(Path("/job"), Channel(send, receive))
