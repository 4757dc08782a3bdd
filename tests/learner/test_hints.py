from collections import Counter

import pytest

from tests.checking.cells import run_cell
from tests.course import all_exercises, find_exercise
from wordgames import check, define_exercise, hint, solution
from wordgames.courses.in_use import IN_USE
from wordgames.courses.loading import new_registry
from wordgames.learner.session import SESSION

SLIP = "def coin_value(nickels, dimes):\n    return 5 * nickels - 10 * dimes\n"


@pytest.fixture(autouse=True)
def fresh_session(monkeypatch):
    for name, empty in {"hints_given": Counter(), "clues_given": Counter(), "attempts": {}}.items():
        monkeypatch.setattr(SESSION, name, empty)
    monkeypatch.setattr(IN_USE, "registry", new_registry())


def attempt(source):
    return check(run_cell(source)["coin_value"])


def test_with_no_attempt_the_written_hints_come_and_then_the_shuffled_lines():
    written = list(find_exercise("give_change").hints)
    cards = [hint("giveChange") for _ in range(len(written) + 2)]
    assert [card.paragraphs[0] for card in cards[: len(written)]] == written
    assert cards[-1] == cards[-2] and 'solution("give_change")' in str(cards[-1])
    shuffled, whole = cards[-1].code.split("\n"), solution("give_change").code
    assert all(line in whole for line in shuffled) and "gives [" not in cards[-1].code
    assert shuffled != sorted(shuffled, key=whole.index)


def test_after_a_failure_the_line_then_the_part_then_the_edit():
    attempt(SLIP)
    line, part, edit, again = (hint("coin_value") for _ in range(4))
    assert "line 2" in line.paragraphs[0] and "+" not in str(line) + str(part)
    assert part.paragraphs[0].endswith("?")
    assert edit.code.split("\n") == [
        "  def coin_value(nickels, dimes):",
        "-     return 5 * nickels - 10 * dimes",
        "+     return 5 * nickels + 10 * dimes",
    ]
    assert again == edit


def test_the_same_attempt_goes_on_and_a_new_one_starts_again():
    titles = []
    for source in (SLIP, SLIP, SLIP.replace("-", "*")):
        attempt(source)
        titles.append(hint("coin_value").title)
    assert [title.split()[1] for title in titles] == ["1", "2", "1"]
    assert all("your" in title for title in titles)


def test_after_a_pass_no_hint_is_needed():
    attempt(SLIP.replace("-", "+"))
    assert "has passed" in hint("coin_value").title
    assert 'solution("coin_value")' in str(hint("coin_value"))


WITH_HELPER = "def coin_value(nickels, dimes):\n    return 5 * nickels + worth(dimes)\n"
WORTH = "def worth(dimes):\n    return 10 * dimes\n"


@pytest.mark.parametrize(
    ("checked", "edit"),
    [
        (SLIP, SLIP.replace("-", "+")),
        (SLIP, SLIP.replace("    return", "\n    return")),  # the hint's line number would be off
        (SLIP.replace("-", "+"), SLIP),
        (WITH_HELPER + WORTH, WORTH.replace("10", "11")),
    ],
    ids=["mended", "moved", "broken", "helper"],
)
def test_an_edit_that_was_run_but_not_checked_is_pointed_out(checked, edit):
    notebook = run_cell(checked + "from wordgames import check\ncheck(coin_value)\n")
    exec(checked, notebook)
    assert "changed" not in hint("coin_value").title
    exec(edit, notebook)
    assert hint("coin_value").title == "You have changed coin_value since its last check."
    exec("check(coin_value)", notebook)
    assert "changed" not in hint("coin_value").title


def test_with_no_mend_the_written_hints_come():
    assert attempt("def coin_value(nickels, dimes):\n    return 'lots'\n").mend is None
    assert hint("coin_value").paragraphs[0] == find_exercise("coin_value").hints[0]


def test_a_teachers_exercise_gets_hints_about_the_attempt_and_keeps_its_answer():
    define_exercise(lambda n: 2 * n, lambda random, size: (size,), name="twice")
    assert "no hints" in str(hint("twice")) and "Ask your teacher" in str(solution("twice"))
    report = check(run_cell("def twice(n):\n    return 2 + n\n")["twice"])
    assert 'hint("twice")' in str(report) and "line 2" in str(hint("twice"))


@pytest.mark.parametrize("id", list(all_exercises()))
def test_every_exercise_has_a_solution_with_its_reasons(id):
    card = solution(id)
    assert f"def {id}(" in card.code and "###" not in card.code and "# student" not in card.code
    assert len(card.paragraphs) > 1 or not any(
        id in ids for ids in SESSION.registry.lessons.values()
    )
    assert "`" not in card._repr_html_().rpartition("</pre>")[2]


def test_code_in_a_hint_stays_text():
    attempt(SLIP.replace("dimes\n", "dimes  # <img src=x>\n"))
    shown = "".join(hint("coin_value")._repr_html_() for _ in range(3))
    assert "&lt;img src=x&gt;" in shown and "<img" not in shown
