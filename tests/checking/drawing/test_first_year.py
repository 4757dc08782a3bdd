"""With no generator, right answers in other styles pass and wrong ones fail."""

import pytest

from tests.checking.cells import run_cell
from tests.checking.drawing.first_year import FIRST_YEAR
from wordgames import define_exercise
from wordgames.checking.checker import examine
from wordgames.checking.vetting import summary


def inputs(name, seed=0):
    return FIRST_YEAR[name].defined().model.cases(seed)


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.exhaustive] if place % 5 else [])
        for place, name in enumerate(FIRST_YEAR)
    ],
)
def test_right_answers_pass_and_wrong_ones_fail(name):
    exercise = FIRST_YEAR[name].defined()
    for seed in (0, 1):
        for label, source in FIRST_YEAR[name].answers:
            report = examine(run_cell(source)[name], exercise, seed, tutor=False)
            assert bool(report) == (label == "right"), report


def test_the_leap_year_rule_gets_a_year_divisible_by_400_with_any_seed():
    exercise = FIRST_YEAR["leap"].defined()
    for seed in range(3):
        years = [year for (year,) in exercise.model.cases(seed)]
        assert any(year % 400 == 0 for year in years)
        assert any(year % 400 and year % 100 == 0 for year in years)
    assert len(summary(exercise)) == 1


def test_sorted_stays_sorted_and_a_word_stays_a_word():
    assert all(items == sorted(set(items)) for items, _ in inputs("find"))
    words = [word for (word,) in inputs("is_palindrome")]
    assert len(words) > 100 and all(word.isalpha() and word.islower() for word in words if word)


def test_the_same_seed_draws_the_same_inputs_and_another_draws_others():
    first, again, other = (set(map(repr, inputs("rotate", seed))) for seed in (1, 1, 2))
    assert first == again and len(other - first) > 100


def test_inputs_on_which_the_reference_crashes_or_runs_away_are_dropped():
    source = """
def halvings(n: int, by: int) -> int:
    count = 0
    while n >= 1:
        n, count = n // by, count + 1
    return count
"""
    cases = define_exercise(run_cell(source)["halvings"]).model.cases(0)
    assert len(cases) > 100 and all(by > 1 or n < 1 for n, by in cases)


def test_what_the_inputs_miss_is_said():
    source = """
def prize(ticket: int) -> int:
    if ticket * 7 == 864192:
        return 100
    return ticket if ticket * ticket < 10**12 else 0
"""
    reference = run_cell(source)["prize"]
    said = " ".join(summary(define_exercise(reference)))
    assert "No input reaches line 3, where `ticket * 7 == 864192` is true" in said
    said = " ".join(summary(define_exercise(reference, cases=[(123456,), (10**6 + 5,)])))
    assert "No input reaches" not in said and "small change: line 5" in said


def test_the_author_is_told_what_becomes_of_ties_and_of_order():
    def said(name):
        return " ".join(summary(FIRST_YEAR[name].defined()))

    assert "A tie must be broken as yours is" in said("first_longest")
    told = said("knapsack")
    assert "tie are left out" in told and "Order counts" in told
    assert ">= lose" not in told and "`capacity == -1` for `capacity == 0`" in told


def test_the_author_is_warned_of_a_result_that_is_only_near():
    source = """
def root(x: float):
    guess = x + 1
    while abs(guess * guess - x) > 0.001:
        guess = (guess + x / guess) / 2
    return guess
"""
    assert "near enough" in " ".join(summary(define_exercise(run_cell(source)["root"])))


def test_drawing_inputs_writes_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "def save(name: str) -> int:\n    return open(name + '.txt', 'w').write(name)\n"
    with pytest.raises(ValueError, match="uses files"):
        define_exercise(run_cell(source)["save"])
    assert not list(tmp_path.iterdir())


def test_cases_alone_are_enough_and_valid_narrows_what_is_drawn():
    exercise = define_exercise(
        lambda a, b: a - b, name="less", cases=[(7, 2), (3, 9)], valid=lambda a, b: a != b
    )
    cases = exercise.model.cases(0)
    assert (7, 2) in cases and len(cases) > 50 and all(a != b for a, b in cases)
