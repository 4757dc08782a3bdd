from itertools import permutations, product

import pytest

import wordgames
from tests.notebooks.sources import assert_judges_as_run, code, names
from wordgames import check, trace

US = [1, 5, 10, 25, 50]
TRUTH = {
    "recall-05-unpack": 'last_of("count, handful = [2, [5, 1]]\\ncount + handful[0]")',
    "recall-05-fewest": "change(12, [1, 6, 10])",
    "same-call-twice": "[c.args for c in calls(change, 3, [1, 2])].count((1, [2]))",
    "memo-key": '"both" if change(4, [3]) != change(4, [1, 4]) != change(3, [1, 4]) else "one"',
    "outer-cache": '"same" if len(calls(cache(change), 48, tuple(us_coins))) == 2878 else "fewer"',
}


def test_the_leak_shows_in_the_second_call():
    cached_change = names("05", "student")["cached_change"]
    assert cached_change(6, [3, 4]) == 2
    tree = trace(cached_change, 6, [1, 2])
    assert (tree.calls, tree.first_wrong.expected) == (1, 3)


def test_the_break_it_passes_just_what_breaks_the_lessons_function():
    inputs = product(range(11), map(list, permutations([1, 2, 3, 5], 3)))
    assert_judges_as_run(
        "break_forgetful_change", names("05")["forgetful_change"], wordgames.change, inputs
    )


@pytest.mark.parametrize("function", ["change"])
def test_a_function_brought_from_an_earlier_lesson_is_right(function):
    assert check(names("05")[function]).status == "passed"


@pytest.mark.parametrize("function", ["fewest_boxes", "fast_boxes", "short_boxes"])
def test_the_pencils_get_the_fewest_boxes(function):
    got = list(map(names("05")[function], range(25)))
    assert got == [wordgames.change(pencils, [3, 5]) for pencils in range(25)]


def test_the_two_trees_meet_the_same_subproblems():
    lesson = names("05")
    naive, memoized = trace(lesson["fewest_boxes"], 14), trace(lesson["memo_boxes"], 14, {})
    assert naive.distinct == memoized.distinct
    assert naive.calls > memoized.calls


def test_the_memo_makes_at_most_two_calls_for_each_amount_and_list():
    assert trace(names("05")["fast_change"], 200, US).calls <= 2 * 200 * len(US)


def comparison(edition, amount, capsys):
    (cell,) = [cell for cell in code("05", edition) if '"yours:"' in cell]
    exec(cell.replace("48", str(amount)), names("05", edition))
    return capsys.readouterr().out.splitlines()


def test_a_blank_answer_gets_no_count(capsys):
    naive, yours = comparison("student", 48, capsys)
    assert naive == "naive: 2878"
    assert "not right yet" in yours


def test_on_8_dollars_both_counts_say_that_they_were_cut_off(capsys):
    naive, yours = comparison("solutions", 800, capsys)
    assert naive.startswith("naive: at least ") and yours.startswith("yours: at least ")


def test_trace_gives_up_on_a_few_hundred_cents():
    tree = trace(names("05")["change"], 200, US)
    assert tree.truncated and tree.calls > 1000
    assert str([tree.calls, tree.distinct]).count("at least") == 2
