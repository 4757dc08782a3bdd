"""What all the tests share: which of them run, and when a skip is a failure."""

import os
import tempfile
import uuid
from pathlib import Path

import pytest

collect_ignore = ["notebooks/source"]
collect_ignore_glob = ["tests/released/format_*"]


def pytest_addoption(parser):
    parser.addoption(
        "--everything",
        action="store_true",
        help="also run the install tests, which download packages, and fail any test that skips",
    )
    parser.addoption(
        "--quick",
        action="store_true",
        help="leave out the notebooks, and the tests marked slow, browser or install",
    )
    parser.addoption(
        "--sample",
        action="store_true",
        help="leave out the tests marked exhaustive, of which the rest keep a sample",
    )


def pytest_configure(config):
    """Kernels talk through socket files. A port is chosen a second before the kernel binds it,
    and a test beside it can take the port meanwhile, which kills the kernel."""
    if os.name != "posix":
        return
    from jupyter_client import KernelManager

    usual = KernelManager.__init__

    def with_socket_files(manager, *arguments, **options):
        address = Path(tempfile.gettempdir(), f"kernel-{uuid.uuid4().hex[:12]}")
        usual(manager, *arguments, **{"transport": "ipc", "ip": str(address), **options})

    KernelManager.__init__ = with_socket_files


def pytest_ignore_collect(collection_path, config):
    if config.getoption("quick") and collection_path.suffix == ".ipynb":
        return True
    return None


def pytest_collection_modifyitems(config, items):
    marks = set() if config.getoption("everything") else {"install"}
    if config.getoption("quick"):
        marks = {"slow", "browser", "install"}
    if config.getoption("quick") or config.getoption("sample"):
        marks.add("exhaustive")
    left_out = {item for item in items if marks & {mark.name for mark in item.iter_markers()}}
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


def fail_a_skip(report, config):
    if report.skipped and config.getoption("everything") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"With --everything no test may skip. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    return fail_a_skip((yield), item.config)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report(collector):
    return fail_a_skip((yield), collector.config)
