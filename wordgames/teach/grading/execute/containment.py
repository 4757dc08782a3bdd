"""Build the bubblewrap command that leaves a worker Python, its job's folder and nothing else."""

import os
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

import wordgames

PACKAGE = Path(wordgames.__file__).parent
SYSTEM = """/usr /bin /lib /lib32 /lib64 /nix/store
    /etc/alternatives /etc/fonts /etc/ld.so.cache /etc/localtime"""
# The rest of a teacher's environment may hold passwords.
VARIABLES = ("LANG", "LC_ALL", "LD_LIBRARY_PATH", "PATH", "TZ")


def why_unavailable() -> str:
    if sys.platform != "linux":
        return "containment needs Linux"
    return "" if shutil.which("bwrap") else "bubblewrap is not installed"


def walls(private: Iterable[Path]) -> list[str]:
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


def around(command: list[str], walls: list[str], job: Path) -> list[str]:
    own = ["--bind", str(job), str(job), "--chdir", str(job)]
    return [*walls, *own, "--remount-ro", "/", "--", *command]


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
