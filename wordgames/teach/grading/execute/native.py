"""In a worker that is this computer's own Python: set its limits, and take over its pipes."""

import contextlib
import faulthandler
import os
import sys
from pathlib import Path

from wordgames.teach.grading.execute import worker
from wordgames.teach.grading.execute.channel import Channel

LARGEST_WRITTEN_FILE = 100 * 2**20


def limit_resources(memory: int) -> None:
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_FSIZE: LARGEST_WRITTEN_FILE, resource.RLIMIT_CORE: 0}
        if sys.platform == "linux":
            limits[resource.RLIMIT_DATA] = memory
        for kind, most in limits.items():
            with contextlib.suppress(ValueError, OSError):  # a lower limit is already in force
                resource.setrlimit(kind, (most, most))


def end_with_the_grader() -> None:
    """The grader alone reads standard error, and Linux can turn its going into a fatal signal."""
    if sys.platform == "linux":
        import fcntl

        lifeline = os.dup(2)
        fcntl.fcntl(lifeline, fcntl.F_SETOWN, -os.getpgrp() or os.getpid())
        fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)


def main() -> None:
    folder, memory, seconds = Path(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3])
    limit_resources(memory)
    end_with_the_grader()
    replies, events, process = os.dup(0), os.fdopen(os.dup(1), "wb"), os.getpid()
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)

    def send(line: str) -> None:
        if os.getpid() != process:  # the student's code forked, and this is the copy
            os._exit(0)
        events.write(line.encode())
        events.flush()

    # Should the grader itself be killed, this ends us even inside a long call into C.
    faulthandler.dump_traceback_later(seconds, exit=True, file=2)
    worker.work(folder, Channel(send, lambda: os.read(replies, 2**16).decode()))
