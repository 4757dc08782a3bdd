"""Fetch Pyodide, which is Python in WebAssembly, once for grading and for offline sites."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

# Grading uses its private interface for snapshots, and the site's kernel is made for this one.
VERSION = "314.0.8"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
QUIET_DENO = {"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}


def deno_program() -> str:
    try:
        from deno import find_deno_bin

        return str(find_deno_bin())
    except (ImportError, FileNotFoundError):
        raise ValueError(
            'Deno is not installed. In the wordgames folder, run: pip install ".[grade]"'
        ) from None


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    chosen = os.environ.get("WORDGAMES_CACHE")
    folder = Path(chosen) if chosen else user_cache_path("wordgames", appauthor=False)
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()


def fetched() -> Path:
    """The folder of its files, each of which has just been checked."""
    folder = cache_folder() / f"pyodide-{VERSION}"
    if _faulty(folder):
        with tempfile.TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as work:
            source = _download(Path(work))
            if faulty := _faulty(source):
                raise ValueError(
                    f"The {faulty[0]} that was downloaded is not that of Pyodide {VERSION}, so it "
                    "was not used. Check the npm registry that this computer is set to use."
                )
            folder.mkdir(exist_ok=True)
            for name in _faulty(folder):
                shutil.copyfile(source / name, Path(work, name))
                Path(work, name).replace(folder / name)
    return folder


def _faulty(folder: Path) -> list[str]:
    return [
        name
        for name, digest in SHA256.items()
        if not (folder / name).is_file()
        or hashlib.sha256((folder / name).read_bytes()).hexdigest() != digest
    ]


def _download(work: Path) -> Path:
    """Deno reads the user's .npmrc, NPM_CONFIG_REGISTRY and proxy variables."""
    (work / "deno.json").write_text('{"nodeModulesDir": "auto"}', encoding="utf-8")
    settings = {"DENO_TLS_CA_STORE": "system,mozilla", **os.environ, **QUIET_DENO}
    done = subprocess.run(
        [deno_program(), "install", "--quiet", f"npm:pyodide@{VERSION}"],
        cwd=work,
        env=settings | {"DENO_DIR": str(work / "deno")},
        input=b"",
        capture_output=True,
    )
    if done.returncode:
        said = " ".join(done.stderr.decode("utf-8", "replace").split())
        raise ValueError(
            f"Pyodide could not be downloaded from the npm registry ({said:.300}). "
            "It is needed once: check the network, and try again."
        )
    return work / "node_modules" / "pyodide"
