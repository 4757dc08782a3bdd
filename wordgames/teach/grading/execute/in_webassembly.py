"""In WebAssembly: what is done once before the snapshot, and how each job begins after it."""

import gc
import os
import random
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from wordgames.courses.folder import installed_course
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
    # A worker is one piece of work, so `main` guards the stack once, and no run has to.
    browser_stack.CAN_GUARD, browser_stack.MOST_ROOM = False, STACK
    for exercise in worker.registry_of(
        tuple(installed_course().lessons.values())
    ).exercises.values():
        if not exercise.hunt:
            _ = exercise.judged  # which draws its inputs, and finds the right results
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
