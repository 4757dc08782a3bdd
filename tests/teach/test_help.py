"""An assignment's `help`, as a student meets it in the notebook that was handed out."""

import json

import pytest

from tests.checking.cells import run_cell
from tests.teach.grading.samples import assignment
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
    run = at_home("full")
    assert run("check(add_coin)").mend and run("solution(add_coin)").code


@pytest.mark.parametrize("level", ["line", "verdict"])
def test_less_help_withholds_the_mistake_the_hints_and_the_solution(at_home, level):
    run = at_home(level)
    report = run("check(add_coin)")
    assert report.status == "failed" and "Your teacher has chosen" in str(report)
    for shown in ("add_coin(", "return [answer[0]"):
        assert (shown in str(report)) == (shown in report._repr_html_()) == (level == "line")
    assert not any([report.mistake, report.advice, report.mend, report.clues, report.next_steps])
    assert "turned the hints for add_coin off" in repr(run("hint(add_coin)"))
    assert not run("solution(add_coin)").code


def test_practice_keeps_its_help_but_gives_away_no_helper_that_counts(at_home):
    run = at_home("verdict")
    assert run("check(vowels_in)").calls and run("solution(vowels_in)").code
    assert "add_coin" not in str(run("check(give_change)"))


def test_a_misspelt_level_gets_the_nearest(tmp_path):
    with pytest.raises(ValueError, match="did you mean .line"):
        handed_out(tmp_path, "lines")
