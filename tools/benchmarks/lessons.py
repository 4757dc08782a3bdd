"""How long each lesson's solutions edition takes to run, with starting and stopping its kernel."""

import time
from collections.abc import Iterator

import nbformat
from build_notebooks import NOTEBOOKS, complaints, execute

from benchmarks.common import Row


def run() -> Iterator[Row]:
    for path in sorted(NOTEBOOKS.glob("solutions/*.ipynb")):
        notebook = nbformat.read(path, as_version=4)
        start = time.perf_counter()
        execute(notebook)
        seconds = time.perf_counter() - start
        if found := complaints(notebook):
            raise RuntimeError(f"{path.name}, {found[0]}")
        yield Row(f"Run all of {path.stem}", seconds)
