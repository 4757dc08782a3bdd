import pytest

from tests.notebooks.sources import names
from wordgames import check, trace

TRUTH = {
    "total-calls": "len(calls(total, [4, 1, 7]))",
    "return-order": "[c.result for c in sorted(calls(total, [4, 1, 7]), key=lambda c: c.ended)]",
    "subset-calls": "len(calls(subset_sum, 3, [2, 3]))",
}


def test_the_rack():
    can_spell, rack = names("02")["can_spell"], names("02")["rack"]
    assert [can_spell(word, rack) for word in ("note", "tone", "noon")] == [True, True, False]


def test_the_bug_hunt_goes_wrong_first_where_the_solution_says():
    assert trace(names("02", "student")["count_letter"], *("a", "banana")).first_wrong.args == (
        "a",
        "anana",
    )


@pytest.mark.parametrize(("function", "exercise"), [("subset_sum", "subset_sum")])
def test_a_walk_through_agrees_with_the_package(function, exercise):
    assert check(names("02")[function], exercise).status == "passed"
