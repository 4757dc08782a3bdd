"""Which tests each kind of run takes. A skipped test must not pass for a green run in CI."""

import shutil
import subprocess
import sys

import pytest

SAMPLE = """
import pytest

@pytest.mark.browser
def test_skips():
    pytest.skip("no browser")

@pytest.mark.install
def test_installs():
    pass

@pytest.mark.slow
def test_takes_long():
    pass

@pytest.mark.exhaustive
def test_one_more_case():
    pass

def test_is_quick():
    pass
"""
pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("flags", "summary"),
    [
        ([], "3 passed, 1 skipped, 1 deselected"),
        (["--everything"], "1 failed, 4 passed"),
        (["--everything", "--sample"], "1 failed, 3 passed, 1 deselected"),
        (["--quick"], "1 passed, 4 deselected"),
    ],
)
def test_each_run_takes_its_own_tests(tmp_path, pytestconfig, flags, summary):
    shutil.copy(pytestconfig.rootpath / "conftest.py", tmp_path)
    (tmp_path / "test_sample.py").write_text(SAMPLE, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", *flags]
    assert summary in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
