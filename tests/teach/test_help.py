"""An assignment's `help`, as a student meets it in the notebook that was handed out."""

import json
import subprocess
import sys

import pytest

from tests.checking.cells import run_cell
from tests.teach.grading.samples import assignment, page, run, totals, write
from wordgames.__main__ import main
from wordgames.learner.session import SESSION
from wordgames.teach.handouts.handout import handout_files

LESSON = "04_giving_change.ipynb"
ANSWERS = """
def add_coin(coin, answer):
    return [answer[0], [coin] + answer[1]]

def vowels_in(word):
    return 0

def give_change(amount, coins):
    best = [[0, []]]
    for total in range(1, amount + 1):
        options = [add_coin(coin, best[total - coin]) for coin in coins if coin <= total]
        options = [option for option in options if option[0] < float("inf")]
        best.append(min(options, default=[float("inf"), []]))
    return best[amount]
"""


def handed_out(folder, level):
    lab = assignment(folder, f'help = "{level}"\n[points]\nadd_coin = 1')
    return handout_files(assignment=lab).files[LESSON]


@pytest.fixture
def at_home(tmp_path, monkeypatch):
    """What a line shows, after the lesson's first cell and the answers above have been run."""
    for name in ("help", "attempts", "checked"):
        monkeypatch.setattr(SESSION, name, {})

    def start(level):
        cells = json.loads(handed_out(tmp_path, level))["cells"]
        set_up = next("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
        names = run_cell(f"{set_up}\n{ANSWERS}")
        return lambda line: eval(line, names)

    return start


def test_full_help_leaves_the_lesson_as_it_is(tmp_path, at_home):
    assert b"limit_help" not in handed_out(tmp_path, "full")
    shown_by = at_home("full")
    assert shown_by("check(add_coin)").mend and shown_by("solution(add_coin)").code


@pytest.mark.parametrize("level", ["line", "verdict"])
def test_less_help_withholds_the_mistake_the_hints_and_the_solution(at_home, level):
    shown_by = at_home(level)
    report = shown_by("check(add_coin)")
    assert report.status == "failed" and "Your teacher has chosen" in str(report)
    for shown in ("add_coin(", "return [answer[0]"):
        assert (shown in str(report)) == (shown in report._repr_html_()) == (level == "line")
    assert not any([report.mistake, report.advice, report.mend, report.clues, report.next_steps])
    assert "turned the hints for add_coin off" in repr(shown_by("hint(add_coin)"))
    assert not shown_by("solution(add_coin)").code


def test_practice_keeps_its_help_but_gives_away_no_helper_that_counts(at_home):
    shown_by = at_home("verdict")
    assert shown_by("check(vowels_in)").calls and shown_by("solution(vowels_in)").code
    assert "add_coin" not in str(shown_by("check(give_change)"))


@pytest.mark.slow
def test_the_call_that_sets_it_is_no_work_of_the_students(tmp_path):
    blank = handed_out(tmp_path, "line")
    solved = json.loads(blank)
    code = "def add_coin(coin, answer):\n    return [answer[0] + 1, [coin] + answer[1]]"
    solved["cells"].append({"cell_type": "code", "source": code})
    files = {"ann_101_901_hw.ipynb": json.dumps(solved), "ann_101_902_hw.ipynb": blank}
    run(tmp_path, files, assignment=tmp_path / "teacher/lab.toml")
    assert totals(tmp_path) == {"ann": "1"}


@pytest.mark.slow
def test_it_holds_in_a_terminal_and_the_teachers_feedback_is_full(tmp_path):
    solved = "def stairs(n: int):\n    for step in range(n % 5):\n        print('#' * (step + 1))\n"
    lab = assignment(
        tmp_path, 'help = "verdict"\ndefine = "hw.py"\n[points]\nstairs = 1', hw=solved
    )
    assert main(["lessons", str(tmp_path / "home"), "--assignment", str(lab), "--script"]) == 0
    wrong = solved.replace("step + 1", "step + 2")
    command = [sys.executable, "-m", "wordgames", "check", "hw.py"]
    home = write(tmp_path / "home", {"hw.py": wrong})
    done = subprocess.run(command, cwd=home, capture_output=True, text=True)
    assert done.returncode == 1 and "Your teacher has chosen" in done.stdout
    assert "stairs(" not in done.stdout and "print(" not in done.stdout
    run(tmp_path, {"ann/hw.py": wrong}, assignment=lab)
    assert "stairs(1) Printed" in page(tmp_path, "feedback/ann.html")


def test_a_misspelt_level_gets_the_nearest(tmp_path):
    with pytest.raises(ValueError, match="did you mean .line"):
        handed_out(tmp_path, "lines")
