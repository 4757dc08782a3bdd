from itertools import pairwise, product

import pytest

from tests.notebooks.sources import names
from wordgames.course.lessons.writing_tests import LINE_UPS, runs

TRUTH = {
    "recall-04a-impossible": "wordgames.change(5, [2, 4])",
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
