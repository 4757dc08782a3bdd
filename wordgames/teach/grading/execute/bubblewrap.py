"""The sandbox on Linux: a worker sees Python, its job's folder and nothing else."""

import compileall
import os
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from wordgames.teach.grading.execute.processes import PACKAGE, Launch, Uncontained
from wordgames.teach.grading.execute.protocol import SCRATCH, Settings

SYSTEM = """/usr /bin /lib /lib32 /lib64 /nix/store
    /etc/alternatives /etc/fonts /etc/ld.so.cache /etc/localtime"""
# The rest of a teacher's environment may hold passwords.
VARIABLES = ("LANG", "LC_ALL", "LD_LIBRARY_PATH", "PATH", "TZ")


class Bubblewrap:
    name, slowness = "bubblewrap", 1

    def __init__(self, private: Iterable[Path]) -> None:
        if sys.platform != "linux":
            raise ValueError("It needs Linux.")
        if not shutil.which("bwrap"):
            raise ValueError("It is not installed. Run: sudo apt install bubblewrap")
        self.options = _options(private)
        compileall.compile_dir(PACKAGE, quiet=2)  # or each worker would, as none may save it

    def launch(self, job: Path, settings: Settings) -> Launch:
        python = Uncontained().launch(job, settings)
        own = ["--bind", str(job), str(job), "--chdir", str(job), "--remount-ro", "/"]
        return python._replace(
            command=[*self.options, *own, "--", *python.command],
            inherited=VARIABLES,
            environment=python.environment | {"HOME": str(job / SCRATCH)},
        )


def _options(private: Iterable[Path]) -> list[str]:
    """The command's start. What is `private` stays hidden even inside a folder that is shown."""
    command = [shutil.which("bwrap") or "bwrap", "--unshare-all", "--die-with-parent"]
    command += ["--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"]
    shown: list[Path] = []
    for place in sorted({*map(Path, SYSTEM.split()), *_python(), PACKAGE}):
        if place.exists() and not any(folder in place.parents for folder in shown):
            shown.append(place)
            command += ["--ro-bind", str(place), str(place)]
    for place in sorted({path.resolve() for path in private}, reverse=True):
        inside = [folder for folder in shown if folder.resolve() in place.parents]
        if not place.exists() or any(place in folder.parents for folder in (*_python(), PACKAGE)):
            continue
        for folder in inside:
            seen_as = str(folder / place.relative_to(folder.resolve()))
            cover = (
                ["--tmpfs", seen_as, "--remount-ro"]
                if place.is_dir()
                else ["--ro-bind", os.devnull]
            )
            command += [*cover, seen_as]
    return command


def _python() -> set[Path]:
    """The interpreter and its libraries. Not a whole prefix, which may be the teacher's folder."""
    prefixes = {sys.prefix, sys.base_prefix, os.path.realpath(sys.base_prefix)}
    parts = ("bin", "lib", "lib64", "pyvenv.cfg")
    places = {Path(prefix, part) for prefix in prefixes for part in parts}
    places |= {Path(p) for p in sys.path if Path(p).name in ("site-packages", "dist-packages")}
    link = Path(sys.executable)
    while link.is_symlink():
        places.add(link)
        link = Path(os.path.normpath(link.parent / link.readlink()))
    return {*places, link}
