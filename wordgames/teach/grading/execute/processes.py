"""Start a worker process, weigh it, and end it with everything that it started."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

import psutil

MARK = "WORDGAMES_GRADING"  # inherited by children, so it finds those whose parent has gone


@contextlib.contextmanager
def termination_as_interrupt() -> Iterator[None]:
    """Tidy up after `kill` as after Ctrl-C."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


class Worker:
    def __init__(self, job: Path, scratch: Path) -> None:
        self.mark = str(job)
        settings = {
            MARK: self.mark,
            "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
            "PYTHONHASHSEED": "0",  # so that the order of a set cannot change a verdict
            "PYTHONUTF8": "1",
            "MPLBACKEND": "Agg",
            "OPENBLAS_NUM_THREADS": "1",
            **dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(scratch)),
        }
        self.process = psutil.Popen(
            [sys.executable, "-P", "-m", "wordgames.teach.grading.execute.worker", str(job)],
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self.born = self.process.create_time()
        self.family: set[psutil.Process] = {self.process}

    def exit_code(self) -> int | None:
        """None while it is running."""
        code: int | None = self.process.poll()
        return code

    def memory(self) -> int:
        """Bytes in use, its children's included."""
        with contextlib.suppress(psutil.Error):
            self.family.update(self.process.children(recursive=True))
        total = 0
        for member in self.family:
            with contextlib.suppress(psutil.Error):
                total += member.memory_info().rss
        return total

    def end(self) -> None:
        self.memory()
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        doomed = self.family
        for _ in range(10):  # a child may start another while we look
            for member in doomed:
                with contextlib.suppress(psutil.Error):
                    member.kill()
            self.process.wait()
            doomed = set(filter(self._is_stray, psutil.process_iter()))
            if not doomed:
                break

    def _is_stray(self, process: psutil.Process) -> bool:
        try:
            return process.create_time() >= self.born and process.environ().get(MARK) == self.mark
        except (psutil.Error, OSError):
            return False
