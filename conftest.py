"""What all the tests share: which of them run, and when a skip is a failure."""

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
