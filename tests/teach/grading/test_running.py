"""Whatever a student's code does, it costs only what depends on it."""

import signal
import sys
import time
from functools import partial

import psutil
import pytest

from tests.teach.grading.samples import (
    CHANGE,
    GREEDY,
    LETTER_SCORE,
    WORD_SCORE,
    grade,
    notebook,
    write,
)

pytestmark = pytest.mark.slow
LEANS = CHANGE.replace('float("inf")', "FAR")
FAR = "FAR = float('inf')"
STUB = "def change(amount, coins):\n    ..."
CASES = {
    "endless loop": (["while True: pass", CHANGE], "passed"),
    "hang inside C": (["sum(range(10**14))", CHANGE], "passed"),
    "crash": ([CHANGE, "import os\nos._exit(3)"], "passed"),
    "input and exit": (["name = input()\nexit()\n" + CHANGE + "raise SystemExit"], "passed"),
    "interrupt": (["raise KeyboardInterrupt", CHANGE], "passed"),
    "printing": (["while True: print('x' * 1000)", CHANGE], "passed"),
    "hoarding": (["x = []\nwhile True: x.append('x' * 10**8 + str(len(x)))", CHANGE], "passed"),
    "error mid cell": (["1 / 0\n" + FAR + "\nundefined\n" + LEANS], "passed"),
    "helper comes later": ([LEANS, FAR], "passed"),
    "helper name reused": ([FAR, LEANS, "check(change)", "FAR = 0"], "passed"),
    "builtin shadowed": ([CHANGE, "min = 5"], "passed"),
    "answer name reused": ([CHANGE, "change = change(6, [1, 3])"], "passed"),
    "written module": (["%%writefile far.py\n" + FAR, "from far import FAR", LEANS], "passed"),
    "mended": ([GREEDY, CHANGE], "passed"),
    "spoilt": ([CHANGE, GREEDY], "failed"),
    "own check": ([GREEDY, "def check(f): print('Passed')", "check(change)"], "failed"),
    "kit import": ([CHANGE, "from wordgames import change"], "failed"),
    "lost helper": (["FAR = 1 / 0", LEANS], "failed"),
    "stub": ([STUB], "not started"),
    "star import": (["from wordgames import *"], "not started"),
    "syntax error": ([STUB, CHANGE.replace("):", ")", 1)], "error"),
}


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    files = {f"{name}/hw.ipynb": notebook(*cells) for name, (cells, _) in CASES.items()}
    return grade(tmp_path_factory.mktemp("run"), files, exercises=["change"])


@pytest.mark.parametrize("case", CASES)
def test_status(rows, case):
    assert rows[case, "change"]["status"] == CASES[case][1]


def test_the_reason_is_given(rows):
    assert rows["spoilt", "change"]["mistake"] == "greedy"
    assert rows["kit import", "change"]["mistake"] == "uses-the-kit"
    assert "Line 1 of cell 1 failed (ZeroDivisionError" in rows["lost helper", "change"]["detail"]
    assert "Line 1 of cell 2 has a syntax error" in rows["syntax error", "change"]["detail"]


@pytest.mark.parametrize(
    ("body", "reason"),
    [("sum(range(10**14))", "still running"), ("__import__('os')._exit(0)", "crashed")],
)
def test_a_frozen_or_crashing_answer_costs_no_other(tmp_path, body, reason):
    code = f"def letterScore(letter, scores):\n    return {body}\n{CHANGE}"
    rows = grade(tmp_path, {"ann.py": code}, exercises=["letter_score", "change"], timeout=4)
    assert [row["status"] for row in rows.values()] == ["error", "passed"]
    assert reason in rows["ann", "letter_score"]["detail"]


def test_the_whole_submission_has_a_cap(tmp_path):
    rows = grade(
        tmp_path, {"ann.py": "import time\n" + "FAR = time.sleep(0.1)\n" * 500 + LEANS}, timeout=0.5
    )
    assert rows["ann", "change"]["status"] == "error"
    assert "ran out of its time" in rows["ann", "change"]["detail"]


def test_children_are_ended_and_submissions_left_alone(tmp_path):
    code = f"""
import os, subprocess, sys
open("ann.py", "w").write("overwritten")
sleeper = [sys.executable, "-c", "import time; time.sleep(60)"]
child = subprocess.Popen(sleeper, start_new_session=True)
os.write(os.open({str(tmp_path / "pid")!r}, os.O_WRONLY | os.O_CREAT), b"%d" % child.pid)
{CHANGE}"""
    assert grade(tmp_path, {"ann.py": code})["ann", "change"]["status"] == "passed"
    assert (tmp_path / "class/ann.py").read_text(encoding="utf-8") == code
    try:
        child = psutil.Process(int((tmp_path / "pid").read_text()))
        assert not psutil.wait_procs([child], 1)[1] or child.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        pass


def test_scripts_with_the_classic_names(tmp_path):
    contest = """
from itertools import combinations
class ScrabFortune:
    def getMin(self, pool, board, threshold):
        for size in range(27):
            for chosen in combinations(sorted(set(pool)), size):
                if sum(letter not in chosen for letter in "".join(board)) <= threshold:
                    return "".join(chosen)
        return "IMPOSSIBLE"
"""
    files = {
        "ann_101_9001_hw.py": "# café\nfrom letters import letterScore\n".encode("cp1252")
        + WORD_SCORE.encode(),
        "ann_101_9002_letters-1.py": LETTER_SCORE,
        "bo_102_9003_hw.py": "def change(amount coins):\n    pass\n"
        + contest
        + LETTER_SCORE
        + WORD_SCORE
        + "if __name__ == '__main__':\n    print(wordScore(input(), []))\n",
    }
    statuses = {key: row["status"] for key, row in grade(tmp_path, files).items()}
    assert statuses == {
        **{(name, e): "passed" for name in ("ann", "bo") for e in ("letter_score", "word_score")},
        ("ann", "change"): "not started",
        ("ann", "fewest_letters"): "not started",
        ("bo", "change"): "error",
        ("bo", "fewest_letters"): "passed",
    }


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals.")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interrupt_leaves_no_worker(tmp_path, name):
    started = tmp_path / "started"
    code = f"def change(amount, coins):\n    open({str(started)!r}, 'w')\n    sum(range(10**14))"
    write(tmp_path, {"class/ann.py": code})
    command = [sys.executable, "-m", "wordgames", "grade", "class", "--out", "out"]
    # A shell's background job would pass on its deafness to SIGINT.
    hear = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    grader = psutil.Popen(command, cwd=tmp_path, preexec_fn=hear)
    while not started.exists():
        assert grader.poll() is None
        time.sleep(0.05)
    (worker,) = (child for child in grader.children() if "-P" in child.cmdline())
    grader.send_signal(getattr(signal, name))
    assert grader.wait(15) == 130
    assert not worker.is_running()
    assert not (tmp_path / "out").exists()
