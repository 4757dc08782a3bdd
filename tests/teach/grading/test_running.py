"""Whatever a student's code does, it costs only what depends on it."""

import json
import os
import signal
import sys
import time

import psutil
import pytest

from tests.teach.grading.samples import (
    CHANGE,
    GREEDY,
    LETTER_SCORE,
    WORD_SCORE,
    grade,
    notebook,
    results,
    run,
    write,
)
from tests.teach.grading.sandboxes import entries, needs_bubblewrap

FROZEN = "__import__('re').match('(a+)+$', 'a' * 99 + 'b')"  # one call into C, without end
pytestmark = pytest.mark.slow
LEANS = CHANGE.replace('float("inf")', "FAR")
FAR = "FAR = float('inf')"
STUB = "def change(amount, coins):\n    ..."
GARBLE = """import gc
[one for one in gc.get_objects() if type(one).__name__ == "Channel"][0]._send("[1]\\n")"""
CASES = {
    "endless loop": (["while True: pass", CHANGE], "passed"),
    "hang inside C": ([FROZEN, CHANGE], "passed"),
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
    "kit import below": ([CHANGE, "from wordgames import change"], "passed"),
    "kit import below a fault": ([GREEDY, "from wordgames import change"], "failed"),
    "kit import": ([STUB, "from wordgames import change"], "failed"),
    "second stub": ([CHANGE, STUB], "passed"),
    "console prompts": ([">>> " + CHANGE.replace("\n", "\n... ")], "passed"),
    "jupyter prompts": (["In [1]: " + CHANGE.replace("\n", "\n   ...: ")], "passed"),
    "timed trial": ([CHANGE, "%%timeit\n" + GREEDY], "passed"),
    "only timed": ([STUB, "%%timeit\n" + CHANGE], "not started"),
    "split": (CHANGE.replace("    return", "@    return").split("@"), "error"),
    "one bad import of three": (["import os, nowhere, math", "FAR = math.inf", LEANS], "passed"),
    "missing module": (["from nowhere import FAR", LEANS], "error"),
    "missing star": (["from nowhere import *", LEANS], "error"),
    "needless module": (["from nowhere import *", GREEDY], "failed"),
    "garbled pipe": ([GARBLE, CHANGE], "error"),
    "lost helper": (["FAR = 1 / 0", LEANS], "failed"),
    "stub": ([STUB], "not started"),
    "star import": (["from wordgames import *"], "not started"),
    "syntax error": ([STUB, CHANGE.replace("):", ")", 1)], "error"),
}


@pytest.fixture(
    scope="module", params=["auto", pytest.param("webassembly", marks=pytest.mark.exhaustive)]
)
def rows(tmp_path_factory, request):
    files = {f"{name}/hw.ipynb": notebook(*cells) for name, (cells, _) in CASES.items()}
    return grade(
        tmp_path_factory.mktemp("run"), files, exercises=["change"], containment=request.param
    )


@pytest.mark.parametrize("case", CASES)
def test_status(rows, case):
    assert rows[case, "change"]["status"] == CASES[case][1]


def test_the_reason_is_given(rows):
    assert rows["spoilt", "change"]["mistake"] == "greedy"
    assert rows["kit import", "change"]["mistake"] == "uses-the-kit"
    assert rows["kit import below a fault", "change"]["mistake"] == "greedy"
    assert "In cell 2, change is blank again" in rows["second stub", "change"]["detail"]
    assert "under %%timeit" in rows["only timed", "change"]["detail"]
    assert "begins in cell 1 and goes on in cell 2" in rows["split", "change"]["detail"]
    assert "imports nowhere" in rows["missing module", "change"]["detail"]
    assert "Line 1 of cell 1 failed (ZeroDivisionError" in rows["lost helper", "change"]["detail"]
    assert "Line 1 of cell 2 has a syntax error" in rows["syntax error", "change"]["detail"]


@pytest.mark.parametrize(
    ("body", "reason"),
    [(FROZEN, "still running"), ("__import__('os')._exit(0)", "crashed")],
)
def test_a_frozen_or_crashing_answer_costs_no_other(tmp_path, body, reason):
    code = f"def letterScore(letter, scores):\n    return {body}\n{CHANGE}"
    rows = grade(tmp_path, {"ann.py": code}, exercises=["letter_score", "change"], timeout=4)
    assert [row["status"] for row in rows.values()] == ["error", "passed"]
    assert reason in rows["ann", "letter_score"]["detail"]


@pytest.mark.parametrize("kind", ["markdown", "raw"])
def test_an_answer_in_a_text_cell_is_pointed_out(tmp_path, kind):
    cells = [{"cell_type": "code", "source": STUB}, {"cell_type": kind, "source": CHANGE}]
    files = {
        "ann.ipynb": json.dumps({"cells": cells}),
        "bo.ipynb": json.dumps({"cells": cells[1:]}),
    }
    for row in grade(tmp_path, files, exercises=["change"]).values():
        assert row["status"] == "not started"
        assert f"is a {kind} cell" in row["detail"]


def test_a_function_under_a_near_name_is_pointed_out(tmp_path):
    rows = grade(tmp_path, {"ann.py": "def bestWord(rack):\n    return 1"}, exercises=["best_word"])
    assert "defines bestWord, but the exercise is best_word" in rows["ann", "best_word"]["detail"]


def test_a_map_from_a_missing_module_is_not_called_lazy(tmp_path):
    answer = "def first_letters(words):\n    return map(lambda word: word[0], words)\n"
    imports = {"ann": "from cs5 import map", "bo": "from cs5 import *", "cy": ""}
    said = run(tmp_path, {f"{name}.py": f"{line}\n{answer}" for name, line in imports.items()})
    verdicts = [(row["status"], row["mistake"]) for row in results(tmp_path).values()]
    assert verdicts == [("error", ""), ("error", ""), ("failed", "lazy-map")]
    assert said.splitlines()[1].startswith("- The module cs5 is missing")


def test_the_whole_submission_has_a_cap(tmp_path):
    rows = grade(
        tmp_path,
        {"ann.py": "from threading import Event\n" + "FAR = Event().wait(0.1)\n" * 500 + LEANS},
        timeout=0.5,
    )
    assert rows["ann", "change"]["status"] == "error"
    assert "ran out of its time" in rows["ann", "change"]["detail"]
    assert rows["ann", "change"]["points"] == ""


def test_children_are_ended_and_submissions_left_alone(tmp_path):
    code = f"""
import os, subprocess, sys
open("ann.py", "w").write("overwritten")
sleeper = [sys.executable, "-c", "import time; time.sleep(60)"]
child = subprocess.Popen(sleeper, start_new_session=True)
os.write(os.open({str(tmp_path / "pid")!r}, os.O_WRONLY | os.O_CREAT), b"%d" % child.pid)
{CHANGE}"""
    assert (
        grade(tmp_path, {"ann.py": code}, containment="off")["ann", "change"]["status"] == "passed"
    )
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
@pytest.mark.parametrize("containment", [pytest.param("bubblewrap", marks=needs_bubblewrap), "off"])
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_no_worker_outlives_the_grader(tmp_path, name, containment):
    code = "def change(amount, coins):\n    open('started', 'w')\n    " + FROZEN
    write(tmp_path, {"class/ann.py": code, "temp/.keep": ""})
    command = f"-m wordgames grade class --out out --timeout 600 --containment {containment}"

    def hear():  # a shell's background job would pass on its deafness
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    variables = os.environ | {"TMPDIR": str(tmp_path / "temp")}
    grader = psutil.Popen(
        [sys.executable, *command.split()], cwd=tmp_path, preexec_fn=hear, env=variables
    )
    while not any((tmp_path / "temp").glob("*/scratch/started")):
        assert grader.poll() is None
        time.sleep(0.05)
    workers = [child for child in grader.children(recursive=True) if "-P" in child.cmdline()]
    grader.send_signal(getattr(signal, name))
    assert grader.wait(30) == (-9 if name == "SIGKILL" else 130)
    if name != "SIGKILL" or sys.platform == "linux":  # elsewhere it ends at its time limit
        alive = psutil.wait_procs(workers, 3)[1]
        assert workers and all(worker.status() == psutil.STATUS_ZOMBIE for worker in alive)
    assert not (tmp_path / "out/grades.csv").exists()


def test_one_slip_is_told_from_more_and_from_no_work(tmp_path):
    files = {
        "colon.py": CHANGE.replace("total:", "total  # it fits"),
        "colon and more.py": GREEDY.replace("):", ")", 1),
        "two colons.py": CHANGE.replace("):", ")"),
        "near.py": CHANGE.replace("change", "chnage"),
        "near and more.py": GREEDY.replace("change", "Change"),
        "far.py": CHANGE.replace("change", "coins_for"),
    }
    found = {name: entry for (name, _), entry in entries(tmp_path, files, ["change"]).items()}
    assert {name: e.report.edits for name, e in found.items() if e.report.edits} == {
        "colon": ("line 5: add the missing colon",),
        "near": ("rename chnage to change",),
    }
    assert found["colon"].report.lines == ((5, "if coin <= total  # it fits"),)


def test_an_answer_that_does_none_of_the_work_is_known(tmp_path):
    mine = """
from wordgames import define_exercise
words = lambda random, size: ("".join(random.choices("ab", k=size)),)
define_exercise(lambda s: s == s[::-1], words, name="mirrored")
"""
    bodies = {"idle": "return s == s", "slip": "return s != s[::-1]", "mute": "s == s[::-1]"}
    files = {f"{name}.py": f"def mirrored(s):\n    {body}\n" for name, body in bodies.items()}
    definitions = [write(tmp_path, {"mine.py": mine}) / "mine.py"]
    found = entries(tmp_path, files, ["mirrored"], definitions=definitions)
    assert [len(entry.report.edits) for entry in found.values()] == [1, 1, 1]
    assert [name for (name, _), entry in found.items() if entry.no_work] == ["idle"]


def test_a_timed_cell_is_graded_from_an_exported_script(tmp_path):
    commented = "".join(f"# {line}\n" for line in ["%%time", "", *CHANGE.splitlines()])
    colab = f"# Commented out IPython magic to ensure Python compatibility.\n{commented}\nx = 1\n"
    files = {
        "colab.py": colab,
        "jupyter.py": f"# In[1]:\n\n\nget_ipython().run_cell_magic('time', '', {CHANGE!r})\n",
        "line.py": f"get_ipython().run_line_magic('time', {FAR!r})\n{LEANS}",
    }
    assert [row["status"] for row in grade(tmp_path, files).values()] == ["passed"] * 3


def test_the_kits_answer_is_known_under_another_name_and_in_a_thread(tmp_path):
    files = {
        "counted.py": """
from wordgames import change
def give_change(amount, coins):
    count = change(amount, coins)
    for coin in coins:
        if coin <= amount and change(amount - coin, coins) + 1 == count < float("inf"):
            return [count, [coin] + give_change(amount - coin, coins)[1]]
    return [count, []]
""",
        "threaded.py": """
import threading, wordgames
def give_change(amount, coins):
    found = []
    thread = threading.Thread(target=lambda: found.extend(wordgames.give_change(amount, coins)))
    thread.start()
    thread.join()
    return found
""",
    }
    rows = grade(tmp_path, files, exercises=["give_change"], containment="off")
    assert [row["mistake"] for row in rows.values()] == ["uses-the-kit"] * 2
