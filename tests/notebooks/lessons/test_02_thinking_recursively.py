import pytest

from tests.notebooks import sources
from tests.notebooks.sources import names
from wordgames import trace

TRUTH = {
    "recall-02-sum-of-map": 'sum(map(len, ["one", "three"]))',
    "recall-02-table": '[["o", 2], ["t", 5]][1][0]',
    "print-after": "printed_with_the_lines_swapped()",
    "total-calls": "len(calls(total, [4, 1, 7]))",
    "return-order": "[c.result for c in sorted(calls(total, [4, 1, 7]), key=lambda c: c.ended)]",
}


def test_the_rack():
    can_spell, rack = names("02")["can_spell"], names("02")["rack"]
    assert [can_spell(word, rack) for word in ("note", "tone", "noon")] == [True, True, False]


def test_the_bug_hunt_goes_wrong_first_where_the_solution_says():
    assert trace(names("02", "student")["count_letter"], *("a", "banana")).first_wrong.args == (
        "a",
        "anana",
    )


def printed_with_the_lines_swapped():
    (source,) = [source for source in sources.code("02") if "def countdown" in source]
    swapped = source.replace("print(n)\n        countdown(n - 1)", "countdown(n - 1); print(n)")
    said = []
    exec(swapped, {"print": said.append})
    return said[1:]


def test_the_error_is_the_one_that_the_lesson_quotes():
    with pytest.raises(RecursionError, match="maximum recursion depth exceeded"):
        names("02")["no_brakes"](3)
