"""A card's buttons, and lines to put in order. tests/browser presses and drags them."""

import ast

import pytest

from tests.course import all_exercises, find_exercise
from wordgames import hint
from wordgames.checking.tutor.puzzle import GAP
from wordgames.learner.puzzles import _only_defines, judge
from wordgames.learner.standings import standings
from wordgames.show.help.buttons import Buttons

LESSON = "03_use_it_or_lose_it"
RIGHT = find_exercise("change").origin.code
WRONG = """def change(amount, coins):
    if amount == 0:
        return 0
    if amount < 0 or not coins:
        return inf
    return min(change(amount - coins[0], coins), change(amount, coins[1:]))"""
HALF_DONE = """def change(amount, coins):
    if amount == 0:
        return 0
    return len(coins)"""


def test_the_buttons_give_the_next_hint_and_the_failing_run(open_lesson):
    buttons = Buttons(open_lesson(LESSON).answer(WRONG).buttons)
    for number in (1, 2):
        buttons.buttons["Hint"].click()
        assert f"Hint {number} of" in buttons.words["Hint"].value
        assert "Run this again" not in buttons.words["Hint"].value
    assert "Hint 2 of" in buttons.still_html and standings()["change"].helped
    assert "Hint 3 of" in hint("change").title
    buttons.buttons["Watch it run"].click()
    assert "change(" in buttons.controls["Watch it run"].children[0].children[2].value


def test_a_button_whose_function_has_gone_says_so(open_lesson):
    sitting = open_lesson(LESSON)
    watch = sitting.answer(WRONG).buttons["Watch it run"]
    del sitting.names["change"]
    assert "Run the check again" in str(watch())


@pytest.mark.parametrize("level", ["line", "verdict"])
def test_a_teachers_limit_holds_for_new_cards_and_old_buttons(open_lesson, level):
    sitting = open_lesson(LESSON)
    old = sitting.answer(WRONG).buttons
    sitting.run(f'limit_help("{level}", "change")')
    assert sitting.answer(WRONG).buttons == {}
    assert sitting.answer("def change(amount, coins):\n    ...").buttons == {}
    assert "turned the hints" in str(old["Hint"]()) and not standings()["change"].helped


def test_a_pass_has_no_buttons(open_lesson):
    assert open_lesson(LESSON).answer(RIGHT).buttons == {}


def test_only_the_last_hint_is_a_puzzle(open_lesson):
    open_lesson(LESSON)
    cards = [hint("change") for _ in range(len(find_exercise("change").hints) + 1)]
    assert [bool(card.judge) for card in cards] == [False] * (len(cards) - 1) + [True]
    assert cards[-1].puzzle().lines == cards[-1].code.split("\n")


def test_the_gaps_in_the_learners_own_lines_can_be_filled_to_a_pass(open_lesson):
    assert open_lesson(LESSON).answer(HALF_DONE).puzzle
    card = [hint("change") for _ in range(12)][-1]
    puzzle = card.puzzle()
    gaps = [line for line in puzzle.frame if GAP in line]
    assert gaps and GAP not in "".join(puzzle.lines)
    solved = [line.strip() for line in RIGHT.split("\n")]
    fillers = sorted((line for line in puzzle.lines if line in solved), key=solved.index)
    code = "\n".join(puzzle.frame)
    for line in fillers:
        code = code.replace(GAP, line, 1)
    assert card.judge(code).kind == "right"


@pytest.mark.parametrize(
    ("code", "said"),
    [
        (RIGHT, "These lines work"),
        (WRONG, "Should give"),
        (WRONG.replace("return 0", GAP), "still a gap"),
        (WRONG.replace("        return 0", "    return 0"), "line 3, `return 0`"),
        (f"{RIGHT}\nwhile True:\n    pass", "inside a function"),
        (f"{RIGHT}\nbest = change(10**9, [1, 2])", "inside a function"),
        (f"{RIGHT}\nreturn 1", "inside a function"),
        (f"best = amount\n{RIGHT}", "NameError"),
        ("def change(amount, coins):\n    while True:\n        pass", "stopped"),
    ],
)
def test_an_order_is_judged_by_running_it_and_leaves_the_notebook_alone(open_lesson, code, said):
    sitting = open_lesson(LESSON)
    sitting.answer("def change(amount, coins):\n    return -1")
    before = dict(sitting.names)
    assert said in " ".join(str(judge(find_exercise("change"), code)).split())
    assert sitting.names == before and standings()["change"].state == "begun"


def test_a_helper_that_is_put_in_order_is_the_one_that_the_answer_calls(open_lesson):
    sitting = open_lesson("00_start_here")
    sitting.run("def worth(count, cents):\n    return count")
    sitting.answer("def coin_value(n, d):\n    return worth(n, 5) + worth(d, 10)")
    mended = "def worth(count, cents):\n    return count * cents"
    assert judge(find_exercise("coin_value"), mended).kind == "right"


def test_every_shuffled_solution_may_be_put_back_as_it_was():
    for exercise in all_exercises().values():
        statements = ast.parse(exercise.origin.code).body
        assert exercise.hunt or all(map(_only_defines, statements)), exercise.id
