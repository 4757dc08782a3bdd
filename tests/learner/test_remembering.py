"""The second day: what was passed is known from the saved notebooks, with nothing run again."""

import json
import shutil
from pathlib import Path

import pytest

from tests.course import COURSE, find_exercise
from wordgames import progress
from wordgames.courses.folder import INSTALLED
from wordgames.courses.outline import entry_of
from wordgames.courses.saved_work import RECORDS, fingerprints
from wordgames.learner.session import SESSION
from wordgames.learner.standings import standings

LESSON = "04_giving_change"
RELEASED = Path(__file__).parents[1] / "released"
ADD_COIN = "def add_coin(coin, answer):\n    return [answer[0] + 1, answer[1] + [coin]]"
WRONG = ADD_COIN.replace("+ 1", "+ 2")
BETTER = "def better_answer(first, second):\n    return min(first, second)"


def states():
    return {id: standing.state for id, standing in standings().items()}


def hand_out(*lessons):
    for lesson in lessons:
        shutil.copy(INSTALLED / f"{lesson}.ipynb", ".")


def solve(sitting, exercises):
    for id in exercises:
        sitting.run(find_exercise(id).origin.code)
        assert sitting.run(f"check({id})")
    sitting.save()


def test_after_a_restart_the_map_and_the_summary_know_what_passed(open_lesson):
    monday = open_lesson(LESSON)
    monday.answer(ADD_COIN)
    monday.answer("def vowels_in(word):\n    return 0")
    monday.save()
    tuesday = open_lesson(LESSON)
    summary, whole = tuesday.run("progress(4)"), tuesday.run("progress()")
    assert summary.paragraphs[:2] == ["Passed: add_coin", "Not yet: vowels_in"]
    assert "restart" not in str(summary)
    assert [report.exercise for report in summary.reports if report] == ["add_coin"]
    (row,) = whole.rows
    assert summary.title == f"Exercises passed: {row.passed} of {len(row.states)}"
    assert f'href="{LESSON}.ipynb"' in whole._repr_html_()


def test_lessons_as_they_are_handed_out_hold_no_work_and_no_summary(open_lesson):
    hand_out(*COURSE.lessons)
    shutil.copy(INSTALLED / "solutions" / f"{LESSON}.ipynb", "answers.ipynb")
    assert standings() == {}
    assert [row.entry.lesson for row in progress().rows] == list(COURSE.lessons)
    assert "Begin with 00" in str(progress())
    assert not any(b"Exercises passed" in file.read_bytes() for file in Path().glob("[01]*"))


@pytest.mark.parametrize(
    ("edit", "changed"),
    [
        (WRONG, True),
        (f"{ADD_COIN}\n    print(coin)", True),
        (f"@cache\n{ADD_COIN}", True),
        (ADD_COIN.replace("\n", "  \r\n\r\n    # A note.\r\n"), False),
        (f"{ADD_COIN}\n\n\nadd_coin(5, [0, []])", False),
    ],
)
def test_a_pass_of_code_that_has_been_edited_since_says_so(open_lesson, edit, changed):
    sitting = open_lesson(LESSON)
    sitting.answer(ADD_COIN)
    sitting.cell("def add_coin(")["source"] = edit
    sitting.save()
    said = str(open_lesson(LESSON).run("progress(4)"))
    assert standings()["add_coin"].changed == changed
    assert ("Changed since it passed, so check it again: add_coin" in said) == changed
    assert ("Exercises passed: 0 of" in said) == changed


def test_an_edit_to_a_helper_is_a_change_and_shows_before_it_is_saved(open_lesson):
    sitting = open_lesson(LESSON)
    sitting.run("def more(count):\n    return count + 1")
    assert sitting.answer(ADD_COIN.replace("answer[0] + 1", "more(answer[0])"))
    assert not standings()["add_coin"].changed
    sitting.run("def more(count):\n    return count + 2")
    assert standings()["add_coin"].changed
    sitting.save()
    open_lesson(LESSON)
    assert standings()["add_coin"].changed


def test_running_a_lesson_again_keeps_the_date_and_is_no_new_work(open_lesson):
    for _ in range(2):
        sitting = open_lesson(LESSON)
        before = standings()
        sitting.answer(ADD_COIN)
        sitting.save()
    assert standings() == before and before["add_coin"].passed_at > 10**9


@pytest.mark.parametrize("help", ['hint("add_coin")', 'solution("add_coin")'])
def test_help_on_one_day_counts_on_the_next_and_outlasts_its_output(open_lesson, help):
    monday = open_lesson(LESSON)
    monday.run(help)
    monday.save()
    assert states() == {"add_coin": "begun"}
    for _ in range(2):
        later = open_lesson(LESSON)
        later.cell(help)["outputs"] = []
        solve(later, ["add_coin"])
    open_lesson(LESSON)
    assert states() == {"add_coin": "passed with help"}


def test_to_compare_with_the_solution_after_a_pass_is_no_help(open_lesson):
    sitting = open_lesson(LESSON)
    sitting.answer(ADD_COIN)
    sitting.run('solution("add_coin")')
    sitting.save()
    open_lesson(LESSON)
    assert states() == {"add_coin": "passed"}


def test_a_blank_copy_takes_nothing_away_but_a_failure_does(open_lesson):
    solve(open_lesson(LESSON), ["add_coin"])
    again = open_lesson("copy", INSTALLED / f"{LESSON}.ipynb")
    assert again.answer("def add_coin(coin, answer):\n    ...").status == "not started"
    assert states() == {"add_coin": "passed"}
    again.answer(WRONG)
    assert states() == {"add_coin": "begun"}


def test_in_practice_a_failure_costs_nothing_and_a_pass_is_dated_anew(open_lesson):
    solve(open_lesson(LESSON), ["add_coin"])
    first = standings()["add_coin"]
    practice = open_lesson("practice", INSTALLED / "00_start_here.ipynb")
    SESSION.begin_practice("add_coin")
    practice.run(WRONG.replace("add_coin", "add_coin_again"))
    assert not practice.run('check(add_coin_again, "add_coin")')
    assert standings()["add_coin"] == first
    assert practice.answer(ADD_COIN)  # the old answer is no practice
    assert standings()["add_coin"][:3] == first[:3]
    practice.run(ADD_COIN.replace("add_coin", "add_coin_again"))
    practice.run('check(add_coin_again, "add_coin")')
    practice.save()
    open_lesson(LESSON)
    assert standings()["add_coin"].passed_at > first.passed_at


def test_go_on_is_where_the_last_work_was_and_a_stretch_can_be_skipped(open_lesson):
    hand_out("00_start_here", LESSON, "05_memoization", "09_greedy_letters")
    sitting = open_lesson(LESSON)
    solve(sitting, ["add_coin"])
    open_lesson("09_greedy_letters").save()  # it was only opened
    assert progress().next.entry.lesson == LESSON
    entry = entry_of(COURSE.lessons[LESSON])
    solve(sitting, [id for id in entry.exercises if id not in entry.stretches])
    summary = open_lesson(LESSON).run("progress(4)")
    assert entry.stretches and summary.kind == "right" and "a stretch" in str(summary)
    assert progress().next.entry.lesson == "05_memoization"


def test_work_in_a_new_edition_counts_from_either_folder(open_lesson, monkeypatch):
    hand_out("00_start_here", LESSON)
    Path("new-editions").mkdir()
    solve(open_lesson(f"new-editions/{LESSON}", INSTALLED / f"{LESSON}.ipynb"), ["add_coin"])
    open_lesson(LESSON)
    assert progress().next.path == f"new-editions/{LESSON}.ipynb"
    monkeypatch.chdir("new-editions")
    assert [row.path for row in progress().rows][0] == "../00_start_here.ipynb"
    assert states() == {"add_coin": "passed"}


@pytest.mark.parametrize("release", ["format_1", "format_2"])
def test_a_released_notebook_counts_by_what_its_cards_said(open_lesson, release):
    sitting = open_lesson(LESSON, RELEASED / release / "solved" / f"{LESSON}.ipynb")
    for start, said in {
        "check(add_coin)": "Passed: add_coin. Right on all 187 inputs tried.",
        "check(better_answer)": "Passed: better_answer. Right on all 200 inputs tried.",
        "hint(": "Hint 1 of 4 for better_answer\nWhich is smaller?",
        "check(give_change)": "Not yet: give_change. It gives a wrong answer on this input.",
        "check(vowels_in)": "Not started: vowels_in. This is still the broken code.",
    }.items():
        output = {"output_type": "execute_result", "data": {"text/plain": [said]}, "metadata": {}}
        sitting.cell(start).update(source=start, outputs=[output])
    sitting.save()
    assert states() == {
        "add_coin": "passed",
        "better_answer": "passed with help",
        "give_change": "begun",
    }
    surface = json.loads((RELEASED / release / "surface.json").read_bytes())
    assert set(progress().rows[0].states) == set(surface["lessons"][LESSON].split())
    sitting.answer(BETTER)
    assert standings()["better_answer"].state == "passed with help"
    assert standings()["better_answer"].passed_at == 0


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        '{"cells": [{}], "metadata": {}}',
        '{"cells": [], "metadata": {"wordgames": 3}}',
        json.dumps({"cells": [], "metadata": {RECORDS: {"add_coin": {"at": 9e9, "passed": 1}}}}),
        json.dumps({"cells": [], "metadata": {RECORDS: {"add_coin": {"at": "soon"}}}}),
    ],
)
def test_a_damaged_notebook_spoils_nothing(open_lesson, text):
    solve(open_lesson(LESSON), ["add_coin"])
    Path("damaged.ipynb").write_text(text, encoding="utf-8")
    Path("folder.ipynb").mkdir()
    open_lesson(LESSON)
    assert progress().rows[0].passed == 1


def test_with_no_notebook_in_sight_the_map_is_of_this_kernel(open_lesson):
    open_lesson(LESSON).answer(ADD_COIN)
    whole = progress()
    assert len(whole.rows) == len(COURSE.lessons)
    assert (whole.next.entry.lesson, whole.next.passed) == (LESSON, 1)


def test_each_statement_has_one_fingerprint():
    assert len(fingerprints("import math\n@a\n@b\ndef f():\n\n    pass\nf()")) == 3
