"""The sandbox on any computer: Python in WebAssembly, under a Deno that is allowed nothing.

To start that Python and import the package takes many seconds. So it is done once, and each worker
begins from a snapshot of its memory, in which no student's or teacher's code has ever run.
"""

import base64
import contextlib
import hashlib
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from wordgames.courses.folder import installed_course
from wordgames.courses.packing import as_installed
from wordgames.teach import pyodide
from wordgames.teach.grading.execute.processes import SAME_EVERY_TIME, Launch, package_files
from wordgames.teach.grading.execute.protocol import JOB, SCRATCH, Settings

SCRIPT = Path(__file__).with_suffix(".mjs")
REFUSALS = "--no-prompt --no-remote --no-npm --no-config --no-lock --no-code-cache"
VARIABLES = ("SYSTEMROOT", "TZ")  # Windows starts no program without the first
STACK = 3_500  # kilobytes, of the 4 MB that Deno has on Windows
# A worker lives for seconds, so only its very hottest code repays being optimised.
BRIEF_COMPILING = "--wasm-tiering-budget=300000000 --no-wasm-inlining"
PAGE = 2**16  # bytes
DAYS_KEPT = 2  # a snapshot of another version of the package
PREPARE = """import sys; sys.path.insert(0, "/kit"); sys.dont_write_bytecode = True
from wordgames.teach.grading.execute.in_webassembly import prepare; prepare()"""


class WebAssembly:
    name, slowness = "WebAssembly", 3

    def __init__(self) -> None:
        self.deno, self.runtime = pyodide.deno_program(), pyodide.fetched()
        kit = package_files() | as_installed(installed_course().lessons.values())
        files = {f"/kit/{name}": content for name, content in kit.items()}
        digest = hashlib.sha256(_bundle(files)).hexdigest()[:20]
        self.folder = self.runtime.parent / f"snapshot-{digest}"
        if not self.folder.exists():
            self._take_snapshot(files)
        os.utime(self.folder)

    def launch(self, job: Path, settings: Settings) -> Launch:
        limits = [f"--wasm-max-mem-pages={min(settings.memory // PAGE, PAGE)}"]
        milliseconds = min(round(settings.lifetime * 1000), 2**31 - 1)
        plan = {"job": str(job), "files": [JOB, SCRATCH], "milliseconds": milliseconds}
        command = self._command(self.folder, [_allow("read", self.folder, job)], limits, plan)
        return Launch(command, _environment(job), VARIABLES)

    def _command(
        self, folder: Path, allowed: list[str], limits: list[str], plan: dict[str, Any]
    ) -> list[str]:
        plan = plan | {
            "loader": (self.runtime / "pyodide.mjs").as_uri(),
            "runtime": str(self.runtime),
            "environment": SAME_EVERY_TIME,
            "kit": str(folder / "kit.json"),
            "snapshot": str(folder / "memory"),
        }
        engine = ",".join([f"--stack-size={STACK}", *BRIEF_COMPILING.split(), *limits])
        options = [*REFUSALS.split(), _allow("read", self.runtime), *allowed]
        return [self.deno, "run", *options, f"--v8-flags={engine}", str(SCRIPT), json.dumps(plan)]

    def _take_snapshot(self, files: dict[str, bytes]) -> None:
        self._remove_old_snapshots()
        with tempfile.TemporaryDirectory(dir=self.folder.parent) as work:
            new = Path(work, "snapshot")
            new.mkdir()
            (new / "kit.json").write_bytes(_bundle(files))
            allowed = [_allow("read", new), _allow("write", new)]
            done = subprocess.run(
                self._command(new, allowed, [], {"prepare": PREPARE}),
                env=os.environ | _environment(Path(work)),
                input=b"",
                capture_output=True,
            )
            if done.returncode:
                said = " ".join(done.stderr.decode("utf-8", "replace").split())
                raise ValueError(f"Deno failed ({said or f'exit code {done.returncode}':.300}).")
            # What is wanted of the notebooks is in the snapshot now.
            code = {name: text for name, text in files.items() if not name.endswith(".ipynb")}
            (new / "kit.json").write_bytes(_bundle(code))
            try:
                new.rename(self.folder)
            except OSError:
                if not self.folder.exists():  # or else another grader has just made it
                    raise

    def _remove_old_snapshots(self) -> None:
        for old in self.folder.parent.glob("snapshot-*"):
            with contextlib.suppress(OSError):
                if time.time() - old.stat().st_mtime > DAYS_KEPT * 86_400:
                    with tempfile.TemporaryDirectory(dir=old.parent) as bin:
                        old.rename(Path(bin, old.name))  # so that none is ever seen half gone


def _allow(right: str, *folders: Path) -> str:
    return f"--allow-{right}=" + ",".join(str(one).replace(",", ",,") for one in folders)


def _bundle(files: dict[str, bytes]) -> bytes:
    """One file is far quicker to read than hundreds."""
    return json.dumps({n: base64.b64encode(data).decode() for n, data in files.items()}).encode()


def _environment(folder: Path) -> dict[str, str]:
    """Deno keeps its caches and web storage without asking, so they go where they are deleted."""
    places = ["DENO_DIR", "HOME", "TMPDIR", "TEMP", "TMP"]
    return pyodide.QUIET_DENO | {"DENO_DISABLE_NODE_SHIM": "1"} | dict.fromkeys(places, str(folder))
