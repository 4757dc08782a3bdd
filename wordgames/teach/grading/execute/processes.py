"""Start a worker process, talk with it, weigh it, and end it with everything that it started."""

import base64
import contextlib
import json
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Collection
from pathlib import Path
from queue import Empty, Queue
from typing import IO, Any, NamedTuple, Protocol

import psutil

import wordgames
from wordgames.courses.folder import INSTALLED
from wordgames.teach.grading.execute.protocol import LONGEST_EVENT, SCRATCH, Settings

PACKAGE = Path(wordgames.__file__).parent
MARK = "WORDGAMES_GRADING"  # inherited by children, so it finds those whose parent has gone
# The first is so that the order of a set cannot change a verdict from one run to the next.
SAME_EVERY_TIME = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
# Collecting garbage as often as usual would slow both the imports and the tutor's search.
START = """import gc; gc.set_threshold(50_000)
from wordgames.teach.grading.execute.native import main; main()"""


class Launch(NamedTuple):
    command: list[str]
    environment: dict[str, str]
    inherited: Collection[str] | None  # the teacher's variables that it may see; None for all


class Sandbox(Protocol):
    name: str
    slowness: int  # how many times as long an answer is given there

    def launch(self, job: Path, settings: Settings) -> Launch: ...


class Uncontained:
    name, slowness = "", 1

    def launch(self, job: Path, settings: Settings) -> Launch:
        path = [*map(os.path.abspath, sys.path), str(PACKAGE.parent)]
        environment = SAME_EVERY_TIME | {
            MARK: str(job),
            "PYTHONPATH": os.pathsep.join(path),
            "MPLBACKEND": "Agg",
            "OPENBLAS_NUM_THREADS": "1",
            **dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(job / SCRATCH)),
        }
        given = map(str, [job, settings.memory, settings.lifetime])
        return Launch([sys.executable, "-P", "-c", START, *given], environment, None)


class Event(NamedTuple):
    number: int  # of the question, or 0 if it wants no reply
    name: str
    subject: Any
    detail: Any


class Worker:
    """Threads work its pipes, so that nothing it does or fails to do can hold the grader up."""

    def __init__(self, job: Path, launch: Launch) -> None:
        self.mark, self.contained = str(job), launch.inherited is not None
        names = os.environ if launch.inherited is None else launch.inherited
        self.process = subprocess.Popen(
            launch.command,
            cwd=job,
            env={name: os.environ[name] for name in names if name in os.environ}
            | launch.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,  # read only after its end
            start_new_session=True,
        )
        self._lines: Queue[bytes] = Queue(maxsize=1)
        self._replies: Queue[bytes] = Queue()
        self._has_ended = False
        for work, pipe in [(self._read, self.process.stdout), (self._write, self.process.stdin)]:
            threading.Thread(target=work, args=[pipe], daemon=True).start()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while (line := pipe.readline(LONGEST_EVENT)) and not self._has_ended:
                self._lines.put(line)
        if not self._has_ended:
            self._lines.put(b"")

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            while reply := self._replies.get():
                pipe.write(reply)
                pipe.flush()

    def next_event(self, seconds: float) -> Event | None:
        """None if it says nothing for so long. Raises EOFError if it never will."""
        try:
            line = self._lines.get(timeout=seconds)
        except Empty:
            return None
        if not line:
            raise EOFError
        return Event(*json.loads(line))

    def reply(self, question: Event, answer: bytes) -> None:
        if self._replies.qsize() > 100:
            raise ValueError("it asked and never listened")
        self._replies.put(b"%d %s\n" % (question.number, base64.b64encode(answer)))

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

    def exit_code(self) -> int | None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(1)
        return self.process.returncode

    def last_words(self) -> str:
        """Why it could not start. Not for a worker in which a student's code has run."""
        assert self.process.stderr
        code = self.exit_code()
        self._kill()
        said = self.process.stderr.read().decode("utf-8", "replace").strip().splitlines()
        errors = [line for line in said if line.startswith("error")]  # as Deno words them
        return (errors or said or [f"exit code {code}"])[-1]

    def end(self) -> None:
        assert self.process.stderr
        self._has_ended = True
        self._kill()
        self.process.stderr.close()
        self._replies.put(b"")
        with contextlib.suppress(Empty):
            self._lines.get_nowait()  # which frees the thread that reads

    def _kill(self) -> None:
        # Nothing outlives a sandbox's first process, so there is then no need to search.
        doomed = [] if self.contained else self.family()
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()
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


def package_files() -> dict[str, bytes]:
    """Without its course."""
    code = [
        file
        for file in sorted(PACKAGE.rglob("*"))
        if file.is_file() and "__pycache__" not in file.parts and INSTALLED not in file.parents
    ]
    return {f"wordgames/{file.relative_to(PACKAGE).as_posix()}": file.read_bytes() for file in code}
