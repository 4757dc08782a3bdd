"""Start a worker process, weigh it, and end it with everything that it started."""

import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil

MARK = "WORDGAMES_GRADING"  # inherited by children, so it finds those whose parent has gone


class Worker:
    def __init__(self, job: Path) -> None:
        self.mark = str(job)
        settings = {
            MARK: self.mark,
            "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
            "PYTHONHASHSEED": "0",  # so that the order of a set cannot change a verdict
            "PYTHONUTF8": "1",
            "MPLBACKEND": "Agg",
            "OPENBLAS_NUM_THREADS": "1",
            **dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(job / "scratch")),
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

    def family(self) -> list[psutil.Process]:
        with contextlib.suppress(psutil.Error):
            return [self.process, *self.process.children(recursive=True)]
        return []

    def memory(self) -> int:
        """Bytes in use, its children's included."""
        with contextlib.suppress(psutil.Error):  # one has just ended, so the next look will do
            return sum(member.memory_info().rss for member in self.family())
        return 0

    def end(self) -> None:
        doomed = self.family()
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        for _ in range(10):  # a child may start another while we look
            for member in doomed:
                with contextlib.suppress(psutil.Error):
                    member.kill()
            self.process.wait()
            if not (doomed := list(filter(self._is_stray, psutil.process_iter()))):
                break

    def _is_stray(self, process: psutil.Process) -> bool:
        try:
            return process.create_time() >= self.born and process.environ().get(MARK) == self.mark
        except (psutil.Error, OSError):
            return False
