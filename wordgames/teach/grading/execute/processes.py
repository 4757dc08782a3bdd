"""Start a worker process, weigh it, and end it with everything that it started."""

import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil

from wordgames.teach.grading.execute import containment
from wordgames.teach.grading.execute.protocol import SCRATCH

MARK = "WORDGAMES_GRADING"  # inherited by children, so it finds those whose parent has gone
# Collecting garbage as often as usual would slow both the imports and the tutor's search.
START = """import gc; gc.set_threshold(50_000)
from wordgames.teach.grading.execute.worker import main; main()"""
ERRORS = "errors"  # what Python or bubblewrap said, if the worker could not start


class Worker:
    def __init__(self, job: Path, walls: list[str]) -> None:
        """It is contained if `walls` is the start of a bubblewrap command."""
        self.mark, self.contained = str(job), bool(walls)
        path = [*map(os.path.abspath, sys.path), str(containment.PACKAGE.parent)]
        settings = {
            MARK: self.mark,
            "PYTHONPATH": os.pathsep.join(path),
            "PYTHONHASHSEED": "0",  # so that the order of a set cannot change a verdict
            "PYTHONUTF8": "1",
            "MPLBACKEND": "Agg",
            "OPENBLAS_NUM_THREADS": "1",
            **dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(job / SCRATCH)),
        }
        command = [sys.executable, "-P", "-c", START, str(job)]
        inherited = dict(os.environ)
        if walls:
            command = containment.around(command, walls, job)
            inherited = {
                name: inherited[name] for name in containment.VARIABLES if name in inherited
            }
            settings["HOME"] = str(job / SCRATCH)
        with (job / ERRORS).open("wb") as errors:
            self.process = subprocess.Popen(
                command,
                env=inherited | settings,
                stdin=subprocess.PIPE,  # never written to: its closing says that we have gone
                stdout=subprocess.DEVNULL,
                stderr=errors,
                start_new_session=True,
            )

    def family(self) -> list[psutil.Process]:
        with contextlib.suppress(psutil.Error):
            if self.process.poll() is None:
                worker = psutil.Process(self.process.pid)
                return [worker, *worker.children(recursive=True)]
        return []

    def memory(self) -> int:
        """Bytes in use, its children's included."""
        total = 0
        for member in self.family():
            with contextlib.suppress(psutil.Error):
                total += member.memory_info().rss
        return total

    def end(self) -> None:
        # Nothing outlives bubblewrap's first process, so there is then no need to search.
        doomed = [] if self.contained else self.family()
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.communicate()
        for _ in range(0 if self.contained else 10):  # a child may start another while we look
            for member in doomed:
                with contextlib.suppress(psutil.Error):
                    member.kill()
            if not (doomed := list(filter(self._is_stray, psutil.process_iter()))):
                break

    def _is_stray(self, process: psutil.Process) -> bool:
        try:
            young = process.create_time() >= psutil.Process().create_time()
            return young and process.environ().get(MARK) == self.mark
        except (psutil.Error, OSError):
            return False
