"""Points: what earns them, what costs them, and the reason that the student is given."""

import os
import re
from datetime import datetime

import pytest

from tests.teach.grading.samples import (
    CHANGE,
    GREEDY,
    LETTER_SCORE,
    POSTAGE,
    RIGHT,
    STAMPS,
    WORD_SCORE,
    assignment,
    grade,
    notebook,
    page,
    results,
    run,
    totals,
    write,
)

pytestmark = pytest.mark.slow
ADD_COIN = "def add_coin(coin, answer):\n    return [answer[0] + 1, [coin] + answer[1]]\n"
GIVE_CHANGE = """\
def give_change(amount, coins):
    best = [[0, []]]
    for total in range(1, amount + 1):
        options = [add_coin(coin, best[total - coin]) for coin in coins if coin <= total]
        options = [option for option in options if option[0] < float("inf")]
        best.append(min(options, default=[float("inf"), []]))
    return best[amount]
"""
BAD_ADD_COIN = ADD_COIN.replace("[coin] + ", "")
RECURSIVE = """\
def count_letter(letter, word):
    return (word[0] == letter) + count_letter(letter, word[1:]) if word else 0
"""


def test_one_fault_costs_once(tmp_path):
    files = {
        "right.py": ADD_COIN + GIVE_CHANGE,
        "helper.py": BAD_ADD_COIN + GIVE_CHANGE,
        "blank.py": "def add_coin(coin, answer):\n    ...\n" + GIVE_CHANGE,
        "none.py": GIVE_CHANGE,
        "both.py": BAD_ADD_COIN + "def give_change(a, c):\n    return add_coin(a, [0, []])",
        "circle.py": "def add_coin(c, a): return give_change(c, a)\n" + GIVE_CHANGE,
        "twice.ipynb": notebook(ADD_COIN, GIVE_CHANGE, "def add_coin(coin, answer):\n    ..."),
    }
    lab = assignment(tmp_path, "[points]\ngive_change = 6\nadd_coin = 2")
    run(tmp_path, files, assignment=lab)
    assert totals(tmp_path) == {
        **{"right": "8", "twice": "8", "both": "0", "circle": "0"},
        **{"helper": "6", "blank": "6", "none": "6"},
    }
    assert "checked with a right add_coin" in page(tmp_path, "feedback/helper.html")
    assert "It is not right yet: 2 off." in page(tmp_path, "feedback/helper.html")


def test_a_fault_in_a_helper_that_earns_nothing_still_costs_once(tmp_path):
    files = {"ann.py": LETTER_SCORE.replace("[letter]", "[letter] + 1") + WORD_SCORE}
    assert grade(tmp_path, files, exercises=["word_score"])["ann", "word_score"]["points"] == "0"


def test_one_mend_and_lateness_take_their_shares_with_reasons(tmp_path):
    slip = CHANGE.replace("coin <= total", "coin < total")
    files = {
        "ann_101_901_hw.py": slip,
        "bo_LATE_102_902_hw.py": slip,
        "cy_LATE_103_903_hw.py": CHANGE,
        "di_LATE_104_904_hw.py": CHANGE,
        "ed_105_905_hw.py": "def change(amount, coins):\n    return 0",
    }
    terms = "[points]\nchange = 10\n[credit]\none_mend_away = 0.5\nlate = 0.8\n"
    lab = assignment(tmp_path, terms + "[extensions]\ndi = 2030-01-01")
    assert "Late: bo; cy." in run(tmp_path, files, assignment=lab)
    assert totals(tmp_path) == {"ann": "5", "bo": "4", "cy": "8", "di": "10", "ed": "0"}
    reasons = "One small change would make it right: 5 off.The course site marks it as late: 1 off."
    assert reasons in page(tmp_path, "feedback/bo.html").replace(". The course", ".The course")


def test_the_due_time_is_held_against_the_sites_time_or_else_the_files(tmp_path):
    lab = assignment(tmp_path, "due = 2025-10-10 10:00:00\n[credit]\nlate = 0.5")
    files = {
        "1-5 - Ann - Oct 10, 2025 959 AM - hw.py": RIGHT,
        "2-5 - Bo - Oct 10, 2025 1001 AM - hw.py": RIGHT,
        "Lab_cy_attempt_2025-10-10-10-00-01_hw.py": RIGHT,
        "di.py": RIGHT,
        "ed.py": RIGHT,
    }
    write(tmp_path / "class", files)
    for name, hour in (("di", 9), ("ed", 11)):
        os.utime(tmp_path / f"class/{name}.py", (0, datetime(2025, 10, 10, hour).timestamp()))
    said = run(tmp_path, {}, assignment=lab)
    assert totals(tmp_path) == {"Ann": "1", "Bo": "0.5", "cy": "0.5", "di": "1", "ed": ""}
    assert "When did ed hand in?" in said
    assert "10:01, and was due at 2025-10-10 10:00" in page(tmp_path, "feedback/Bo.html")


def test_files_that_all_have_the_time_of_the_download_are_not_called_late(tmp_path):
    lab = assignment(tmp_path, "due = 2001-01-01\n[credit]\nlate = 0.5")
    said = run(tmp_path, {"ann.py": RIGHT, "bo.py": RIGHT}, assignment=lab)
    assert totals(tmp_path) == {"ann": "", "bo": ""}
    assert 'write undated = "on time"' in said and "Late:" not in said


def test_required_and_forbidden_technique(tmp_path):
    start = "def count_letter(letter, word):\n    "
    files = {
        "recursive.py": RECURSIVE,
        "helper.py": RECURSIVE.replace("count_letter", "go") + start + "return go(letter, word)",
        "own sum.py": "def sum(x): return x\n" + RECURSIVE.replace("else 0", "else sum(0)"),
        "method.py": start + "return word.count(letter)",
        "dead code.py": start + "return count_letter(1, 2) if not letter else word.count(letter)",
        "renamed.py": "add = sum\n" + RECURSIVE.replace("else 0", "else add([])"),
        "loop.py": RECURSIVE.replace("else 0", "else len([x for x in word])"),
    }
    rules = '[require]\ncount_letter = "recursion"\n[forbid]\ncount_letter = ["sum", "loop"]\n'
    terms = "[points]\ncount_letter = 4\n[credit]\nwrong_technique = 0.25\n"
    rows = grade(tmp_path, files, assignment=assignment(tmp_path, terms + rules))
    broken = {name: row["detail"].partition("must ")[2] for (name, _), row in rows.items()}
    assert {name: rule.partition(",")[0] for name, rule in broken.items() if rule} == {
        "method": "use recursion",
        "dead code": "use recursion",
        "renamed": "not use sum",
        "loop": "not use a loop",
    }
    assert totals(tmp_path) == {name: "1" if rule else "4" for name, rule in broken.items()}


def test_a_helper_is_there_for_every_answer_and_is_never_graded(tmp_path):
    helper = write(tmp_path, {"rates.py": "NICKEL = 5\n" + RIGHT}) / "rates.py"
    uses = "from rates import NICKEL\n" + RIGHT.replace("5 *", "NICKEL *")
    files = {"ann/hw.py": uses, "bo/hw.py": "from rates import coin_value"}
    said = run(tmp_path, files)
    assert said.splitlines()[1].startswith("- The module rates is missing")
    assert "--with rates.py" in said and "Teach again" not in page(tmp_path, "report.html")
    assert totals(tmp_path) == {"ann": "", "bo": ""}
    copies = {"rates.py": helper.read_text(), "ann/rates.py": "NICKEL = 6"}
    rows = grade(tmp_path, copies, helpers=[helper], replace=True)
    assert {name: (row["status"], row["mistake"]) for (name, _), row in rows.items()} == {
        "ann": ("passed", ""),
        "bo": ("failed", "uses-the-kit"),
    }


def test_the_teachers_reference_is_not_the_students_answer(tmp_path):
    stamps = write(tmp_path, {"stamps.py": STAMPS}) / "stamps.py"
    files = {
        "own/hw.py": "import functools, stamps, math\n" + POSTAGE.replace("7", "stamps.STAMP"),
        "imported/hw.py": "from stamps import postage",
        "imported/stamps.py": STAMPS,
        "wrapped/hw.py": "import stamps\ndef postage(weight): return stamps.postage(weight)",
        "below/hw.py": POSTAGE + "from stamps import *",
    }
    assert "too few" not in run(tmp_path, files, definitions=[stamps])
    assert totals(tmp_path) == {"own": "1", "below": "1", "imported": "0", "wrapped": "0"}
    assert "not your own answer" in results(tmp_path)["wrapped", "postage"]["detail"]


def test_the_teachers_file_may_lean_on_its_neighbours(tmp_path):
    fee = (
        "import rates, pathlib\nFEE = int((pathlib.Path(__file__).parent / 'fee.txt').read_text())"
    )
    stamps = STAMPS.replace("STAMP = 7", fee + "\nSTAMP = rates.RATE").replace("+ 3", "+ FEE")
    write(tmp_path / "mine", {"stamps.py": stamps, "rates.py": "RATE = 7", "fee.txt": "3"})
    run(tmp_path, {"ann.py": POSTAGE}, definitions=[tmp_path / "mine/stamps.py"])
    assert totals(tmp_path) == {"ann": "1"}


def test_the_teacher_is_told_when_a_table_of_answers_could_pass(tmp_path):
    few = STAMPS.replace("random.randint(0, 10**6)", "size")
    stamps = write(tmp_path, {"stamps.py": few}) / "stamps.py"
    said = run(tmp_path, {"ann.py": POSTAGE}, definitions=[stamps], seed=5)
    assert "postage has too few inputs: students can see 10, and another seed adds 0" in said


def test_with_an_assignment_only_what_it_sets_counts(tmp_path):
    lab = assignment(tmp_path, 'define = ["stamps.py"]\nout_of = 10', stamps=STAMPS)
    run(tmp_path, {"ann.py": POSTAGE, "bo.py": POSTAGE + LETTER_SCORE}, assignment=lab)
    assert set(results(tmp_path)) == {("ann", "postage"), ("bo", "postage")}
    assert "which is 10 of 10" in page(tmp_path, "feedback/ann.html")


def test_the_inputs_change_only_on_request_and_the_report_says_whose_marks_moved(tmp_path):
    lab = assignment(tmp_path, 'define = ["stamps.py"]\n[points]\npostage = 2', stamps=STAMPS)
    files = {"ann.py": POSTAGE, "bo.py": POSTAGE.replace("3", "4")}
    first = grade(tmp_path, files, assignment=lab)
    write(lab.parent, {"stamps.py": STAMPS + "# A comment\n"})
    assert grade(tmp_path, {}, update=True) == first
    assert grade(tmp_path, {}, assignment=lab, replace=True) == first
    assert "Marks that moved" not in page(tmp_path, "report.html")
    assert grade(tmp_path, {}, download=None, update=True, seed=1) != first
    write(lab.parent, {"stamps.py": STAMPS.replace("+ 3", "+ 4")})
    for _ in range(2):
        run(tmp_path, {}, None, update=True)
        assert "last changed: ann (2 to 0); bo (0 to 2)." in page(tmp_path, "report.html")


def test_a_starter_that_went_out_as_a_helper_is_graded_once_it_is_filled_in(tmp_path):
    starter = "def coin_value(nickels, dimes):\n    ...\n"
    lab = assignment(tmp_path, 'with = ["hw2.py"]\n[points]\ncoin_value = 2', hw2=starter)
    files = {"ann/hw2.py": RIGHT, "bo/hw2.py": starter, "hw2.py": starter}
    assert "To settle" not in run(tmp_path, files, assignment=lab)
    assert totals(tmp_path) == {"ann": "2", "bo": "0"}
    assert "Nothing has been written in hw2.py" in page(tmp_path, "feedback/bo.html")


def test_feedback_on_a_script_speaks_of_no_cell_and_no_lesson(tmp_path):
    lab = assignment(tmp_path, 'define = ["stamps.py"]', stamps=STAMPS)
    bodies = {
        "ann": "pass",
        "bo": "print(weight)",
        "cy": "return postage(weight)",
        "di": "return w",
    }
    files = {f"{name}.py": f"def postage(weight):\n    {body}\n" for name, body in bodies.items()}
    run(tmp_path, files, assignment=lab)
    for name in ["report", *(f"feedback/{name}" for name in bodies)]:
        assert not re.search("cell|notebook|Lesson", page(tmp_path, f"{name}.html")), name


def test_the_report_opens_with_who_needs_help(tmp_path):
    files = {"ann.py": RIGHT + CHANGE, "bo.py": RIGHT + GREEDY, "cy.py": GREEDY}
    run(tmp_path, files)
    assert (
        "Who needs help StudentPassedWhy cy0 of 2nothing yet in coin_value; greedy in change "
        "bo1 of 2greedy in change They passed"
    ) in page(tmp_path, "report.html").partition("The class at a glance")[0]


def test_a_slip_is_one_mend_and_doing_no_work_is_none(tmp_path):
    mine = (
        "from wordgames import define_exercise\n"
        "def isMirror(s): return s == s[::-1]\n"
        "define_exercise(isMirror, lambda r, size: (''.join(r.choices('ab', k=size)),))\n"
    )
    terms = 'define = ["mine.py"]\n[points]\nisMirror = 4\n[credit]\none_mend_away = 0.5'
    right = "def isMirror(s):\n    if s == s[::-1]:\n        return True\n    return False\n"
    files = {
        "colon.py": right.replace("]:", "]"),
        "name.py": right.replace("isMirror", "ismirror"),
        "idle.py": "def isMirror(s):\n    return s == s\n",
    }
    run(tmp_path, files, assignment=assignment(tmp_path, terms, mine=mine))
    assert totals(tmp_path) == {"colon": "2", "name": "2", "idle": "0"}
    assert "→ 2 if s == s[::-1]" in page(tmp_path, "feedback/colon.html")
    told = page(tmp_path, "feedback/name.html")
    assert "called ismirror, and has to be called isMirror. One small change" in told
    assert "not started" not in told


def test_a_mark_for_an_answer_that_could_not_be_run_holds_for_that_code_alone(tmp_path):
    needs = "from rates import NICKEL\n" + RIGHT.replace("5 *", "NICKEL *")
    files = {"ann_101_901_hw.py": needs, "bo_102_902_hw.py": "def coin_value(nickels, dimes"}
    run(tmp_path, files)
    write(tmp_path, {"out/by-hand.csv": "student,exercise,points,comment\nann,,0.9,\nbo,,0.1,"})
    rates = write(tmp_path, {"rates.py": "NICKEL = 5"}) / "rates.py"
    again = {"bo_102_903_hw.py": RIGHT.replace("return", "return (")}
    said = run(tmp_path, again, "later", update=True, helpers=[rates])
    assert totals(tmp_path) == {"ann": "0.9", "bo": ""}
    assert "bo has handed in other work" in said


def test_an_answer_that_needs_a_library_which_the_sandbox_lacks_is_to_settle(tmp_path):
    code = "import numpy\n" + RIGHT.replace("5 * nickels", "int(numpy.dot(5, nickels))")
    said = run(tmp_path, {"ann.py": code}, containment="webassembly")
    assert "WebAssembly lacks it" in said and "ann,coin_value,POINTS," in said
    assert totals(tmp_path) == {"ann": ""}


@pytest.mark.parametrize("name", ["mine.pdf", "IMG_0042.heic", "mine.html", "answers"])
def test_a_blank_starter_beside_a_file_that_may_hold_the_work_is_no_silent_zero(tmp_path, name):
    blank = "def coin_value(nickels, dimes):\n    ...\n"
    files = {"ann/hw.py": blank, f"ann/{name}": "%PDF", "bo/hw.py": blank}
    files |= {"cy/hw.py": f"RATES = 'rates.txt'\n{blank}", "cy/rates.txt": "5 10"}
    assert f"{name} cannot be run" in run(tmp_path, files)
    assert totals(tmp_path) == {"ann": "", "bo": "0", "cy": "0"}


def test_a_wrong_draft_does_not_stand_for_an_answer_that_could_not_be_run(tmp_path):
    needs = "from rates import NICKEL\n" + RIGHT.replace("5 *", "NICKEL *")
    run(tmp_path, {"ann/hw.py": needs, "ann/draft.py": RIGHT.replace("5 *", "6 *")})
    assert totals(tmp_path) == {"ann": ""}
