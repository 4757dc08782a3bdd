"""A skipped test must not pass for a green run in CI."""

import shutil
import subprocess
import sys

import pytest

SAMPLE = """
import pytest

def test_skips():
    pytest.skip("no browser")

@pytest.mark.install
def test_installs():
    assert True
"""


@pytest.mark.parametrize(
    ("flags", "summary"),
    [([], "1 skipped, 1 deselected"), (["--everything"], "1 failed, 1 passed")],
)
def test_everything_runs_the_installs_and_fails_a_skip(tmp_path, pytestconfig, flags, summary):
    shutil.copy(pytestconfig.rootpath / "conftest.py", tmp_path)
    (tmp_path / "test_sample.py").write_text(SAMPLE, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", *flags]
    assert summary in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
