from itertools import pairwise, product

import pytest

import wordgames
from tests.course import checks_of
from tests.notebooks.sources import names

LINE_UPS = checks_of("04a").LINE_UPS
runs = checks_of("04a").runs

TRUTH = {
    "recall-04a-order": "wordgames.change(8, [5, 4, 1])",
    "recall-04a-unpack": "(lambda count, handful: handful)(*[2, [3, 4]])",
    "catches-the-skipper": 'double_c("moon")',
}


def test_only_the_second_suspect_is_right():
    words = ["".join(letters) for length in range(6) for letters in product("abc", repeat=length)]
    right = [
        all(suspect(word) == any(a == b for a, b in pairwise(word)) for word in words)
        for suspect in names("04a")["suspects"]
    ]
    assert right == [False, True, False, False]


def test_a_double_at_the_start_catches_nobody():
    assert all(suspect(word) for suspect in names("04a")["suspects"] for word in ["eel", "ooze"])


def test_the_runs_of_bookkeeper():
    assert runs("bookkeeper") == list(map(len, ["b", "oo", "kk", "ee", "p", "e", "r"]))


def test_the_ordinary_case_catches_the_first_two():
    assert LINE_UPS["change_cases"].caught_by([[7, [1, 5], 3]]) == ["A", "B"]


@pytest.mark.parametrize("exercise", ["edge_cases", "run_cases"])
def test_the_example_alone_catches_few(exercise):
    line_up = LINE_UPS[exercise]
    assert len(line_up.caught_by([line_up.example])) <= 1


def test_the_suite_passes_the_function():
    lesson = names("04a")
    assert lesson["failures"](lesson["longest_run"], lesson["run_cases"]()) == []


def test_the_count_that_the_warm_up_quotes():
    assert wordgames.change(8, [1, 4, 5]) == 2


def test_two_words_catch_the_three_faulty_suspects():
    lesson, cases = names("04a"), [["dad", False], ["zoo", True]]
    caught = [lesson["failures"](suspect, cases) != [] for suspect in lesson["suspects"]]
    assert caught == [True, False, True, True]
