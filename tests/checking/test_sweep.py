"""No edited copy of any stored answer leaves a trace, or takes much memory."""

import json
import os
import subprocess
import sys

import pytest

PARTS = 16


@pytest.mark.slow
@pytest.mark.parametrize(
    "part", [pytest.param(n, marks=[pytest.mark.exhaustive] * (n > 0)) for n in range(PARTS)]
)
def test_every_kind_of_edit_leaves_no_trace(part, tmp_path, pytestconfig):
    command = [sys.executable, "-m", "tests.checking.sweep", str(part), str(PARTS)]
    settings = os.environ | {"PYTHONPATH": str(pytestconfig.rootpath), "OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(
        command, cwd=tmp_path, env=settings, capture_output=True, input="", text=True, timeout=900
    )
    assert (done.returncode, done.stderr) == (0, "")
    found = json.loads(done.stdout)  # so nothing else was printed
    assert found["harmed"] == []
    assert found["peak"] < 300_000_000
    assert len(found["tried"]) >= 50 and sum(found["tried"].values()) > 15 * found["answers"]
    assert (tmp_path / "prices.txt").read_text("utf-8") == "mine"
