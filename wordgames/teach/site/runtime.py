"""Copy Pyodide, the browser's Python, into a site that must work without the internet."""

import hashlib
import json
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

LOCK = "pyodide-lock.json"
FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
KERNEL_NEEDS = ["micropip", "ipython", "jedi"]
FOR_CHARTS = ["matplotlib", "numpy", "pandas"]
OFFLINE_SETTINGS = {"pyodideUrl": "./pyodide/pyodide.mjs", "disablePyPIFallback": True}

Packages = dict[str, dict[str, Any]]


def pyodide_version() -> str:
    """The one that the installed kernel was made for."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    return str(PYODIDE_VERSION)


def python_version() -> str:
    from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION

    return str(PYODIDE_PYTHON_VERSION)


def site_packages() -> str:
    return f"/lib/python{python_version()}/site-packages"


def run_tool(purpose: str, command: list[str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        last_words = "\n".join((done.stdout + done.stderr).strip().splitlines()[-8:])
        raise ValueError(f"{purpose} failed, and the site is unchanged. It said:\n{last_words}")


def download_wheels(requirements: list[str], folder: Path) -> None:
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    for_a_browser = ["--platform=any", f"--python-version={python_version()}"]
    run_tool("Downloading packages from PyPI", [*pip, *for_a_browser, *requirements], folder)


def checked(source: Path) -> Path:
    wanted = f"Name the unpacked folder of Pyodide {pyodide_version()}."
    for name in [*FILES, LOCK]:
        if not (source / name).is_file():
            raise ValueError(f"There is no {name} in {source}. {wanted}")
    try:
        python = json.loads((source / LOCK).read_bytes())["info"]["python"]
    except (ValueError, KeyError, TypeError):
        raise ValueError(f"{source / LOCK} is damaged. {wanted}") from None
    if not python.startswith(f"{python_version()}."):
        raise ValueError(f"{source} holds Python {python}, which the kernel cannot use. {wanted}")
    return source


def copy_runtime(source: Path, target: Path) -> None:
    """Copy Python and the kernel's packages, and the chart libraries if the source has them.

    npm's Pyodide has no packages. The kernel's are pure Python, so PyPI has the same versions.
    """
    lock = json.loads((source / LOCK).read_bytes())
    known: Packages = lock["packages"]
    chosen = with_dependencies(KERNEL_NEEDS, known)
    charts = with_dependencies(known.keys() & FOR_CHARTS, known)
    if not absent(charts, source):
        chosen |= charts
    target.mkdir()
    for name in [*FILES, *(package["file_name"] for package in chosen.values())]:
        if (source / name).is_file():
            shutil.copyfile(source / name, target / name)
    if missing := absent(chosen, target):
        download_wheels([f"{package['name']}=={package['version']}" for package in missing], target)
    for package in missing:
        (wheel,) = target.glob(f"{package['file_name'].split('-')[0]}-*.whl")
        package.update(file_name=wheel.name, sha256=hashlib.sha256(wheel.read_bytes()).hexdigest())
    # With only these listed, importing another fails at once, as it does on a desktop.
    (target / LOCK).write_text(json.dumps(lock | {"packages": chosen}), encoding="utf-8")


def absent(packages: Packages, folder: Path) -> list[dict[str, Any]]:
    return [each for each in packages.values() if not (folder / each["file_name"]).is_file()]


def with_dependencies(names: Iterable[str], known: Packages) -> Packages:
    found: Packages = {}
    for name in names:
        key = name.lower().replace("_", "-")
        found |= {key: known[key]} | with_dependencies(known[key]["depends"], known)
    return found
