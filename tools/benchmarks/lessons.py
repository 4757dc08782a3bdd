"""How long each lesson's solutions edition takes to run, with starting and stopping its kernel."""

import time
from collections.abc import Iterator

import nbformat

from benchmarks.common import Row
from wordgames.courses.folder import INSTALLED
from wordgames.teach.authoring.running import execute


def run() -> Iterator[Row]:
    for path in sorted(INSTALLED.glob("solutions/*.ipynb")):
        notebook = nbformat.read(path, as_version=4)
        start = time.perf_counter()
        found = execute(notebook)
        seconds = time.perf_counter() - start
        if found:
            raise RuntimeError(f"{path.name}, {found[0]}")
        yield Row(f"Run all of {path.stem}", seconds)
