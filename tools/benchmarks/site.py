"""The site's first passed `check`, beside a bare JupyterLite's first cell, on the same runtime."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import nbformat
from playwright.sync_api import Browser, sync_playwright

from benchmarks.common import Row
from benchmarks.site_driver import execute, serving, wait_for_python
from wordgames.teach.handouts.handout import handout_files
from wordgames.teach.site import build, folders, runtime

LESSON = "03_use_it_or_lose_it.ipynb"
VISITS = 3
FIRST_CHECK = """
from wordgames import check

def change(amount, coins):
    if amount <= 0 or not coins:
        return 0 if amount == 0 else float("inf")
    return min(1 + change(amount - coins[0], coins), change(amount, coins[1:]))

print(check(change).status)
"""
TIMED_CHECKS = """
import time

def slip(amount, coins):
    if amount <= 0 or not coins:
        return 0 if amount == 0 else float("inf")
    return min(1 + slip(amount - coins[0], coins[1:]), slip(amount, coins[1:]))

def endless(amount, coins):
    while True:
        pass

def best_of_three(answer):
    seconds = []
    for _ in range(3):
        start = time.perf_counter()
        check(answer, "change")
        seconds.append(time.perf_counter() - start)
    return min(seconds)

print(*map(best_of_three, [change, slip, endless]))
"""
ANSWERS = ["a right answer", "a wrong answer", "an endless loop"]


def build_both(root: Path) -> None:
    build.build_site(root / "ours", handout_files(), offline=True)
    kernel = {"name": "python", "display_name": "Python"}
    empty = nbformat.v4.new_notebook(metadata={"kernelspec": kernel})
    folders.write_files(root / "bare" / "files", {LESSON: nbformat.writes(empty).encode()})
    bare = build.build_jupyterlite(root / "bare", [build.KERNEL])
    shutil.copytree(root / "ours" / "pyodide", bare / "pyodide")
    # The kernel needs comm, which a bare site would ask PyPI for.
    comm = next(root.glob("ours/wheels/comm-*"))
    shutil.copy(comm, bare)
    options = {"packages": [build.KERNEL_TO_ROOT + comm.name]}
    build.configure(bare, runtime.OFFLINE_SETTINGS | {"loadPyodideOptions": options})


def first_visit(browser: Browser, site: Path, code: str, then: str = "") -> list[float]:
    """Seconds until the code has passed, the megabytes fetched, and the numbers `then` prints."""
    with serving(site) as host, browser.new_context() as context:
        page = context.new_page()
        start = time.perf_counter()
        page.goto(f"{host.url}lab/index.html?path={LESSON}")
        wait_for_python(page)
        said = execute(page, code)
        seconds = time.perf_counter() - start
        assert said.endswith("passed\n"), said
        sizes = [host.bytes_served(compressed) / 10**6 for compressed in (False, True)]
        return [seconds, *sizes, *numbers_in(execute(page, then))]


def numbers_in(output: str) -> list[float]:
    return [float(word) for line in output.splitlines()[-1:] for word in line.split()]


def checks_on_the_desktop(folder: Path) -> list[float]:
    program = folder / "checks.py"  # in a file, so that `check` can read the answers' lines
    program.write_text(FIRST_CHECK + TIMED_CHECKS, encoding="utf-8")
    return numbers_in(subprocess.check_output([sys.executable, program], text=True))


def run() -> Iterator[Row]:
    program = shutil.which(os.getenv("WORDGAMES_BROWSER", "chromium"))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        root = Path(folder)
        build_both(root)
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-quic"])
        visits, peers = [], []
        for _ in range(VISITS):
            bare = first_visit(browser, root / "bare" / "site", "print('passed')")
            visits.append(first_visit(browser, root / "ours", FIRST_CHECK, TIMED_CHECKS))
            peers.append(bare + checks_on_the_desktop(root))
    peer = "a bare JupyterLite's first cell"
    rows = [
        ("site: time to the first passed check", peer, "s"),
        ("site: fetched by then", peer, "MB"),
        ("site: the same, gzipped", peer, "MB"),
        *[(f"site: check on {answer}", "this desktop Python", "s") for answer in ANSWERS],
    ]
    for column, (what, peer, unit) in enumerate(rows):
        ours, theirs = (statistics.median(row[column] for row in each) for each in (visits, peers))
        yield Row(what, ours, peer, theirs, unit)
