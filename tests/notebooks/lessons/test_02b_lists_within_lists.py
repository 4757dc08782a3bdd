import pytest

from tests.course import find_exercise
from tests.notebooks.sources import calls, code, names, prose
from wordgames.checking.checker import examine

TRUTH = {
    "recall-02b-map": 'list(map(len, [["a", "b"], [], ["c"]]))',
    "recall-02b-base": "quoted_total()([5, 7])",
    "items-in-a-bag": "len(savings)",
    "bag-calls": "len(calls(worth, [5, [10, 1], []]))",
    "flatten-a-word": 'flatten_words("ox")',
}


def quoted_total():
    defined = {}
    exec(prose("02b").split("```python\n")[1].split("```")[0], defined)
    return defined["total"]


def test_three_loops_add_up_the_savings_until_there_is_one_more_bag():
    (loops,) = [source for source in code("02b") if "innermost" in source]
    lesson = names("02b")
    exec(loops, lesson)
    assert lesson["saved"] == lesson["worth"](lesson["savings"]) == 91
    with pytest.raises(TypeError):
        exec(loops, {"savings": [5, [10, 1], [[[25]], 50]]})


def test_there_is_one_call_for_each_bag_and_each_coin():
    lesson = names("02b")
    assert len(calls(lesson["worth"], lesson["savings"])) == 4 + 5


def test_no_number_of_loops_passes():
    def coins_in_bag(thing):
        items = [thing]
        for _ in range(10):
            items = [one for item in items for one in (item if type(item) is list else [item])]
        return len(items)

    assert examine(coins_in_bag, find_exercise("coins_in_bag"), tutor=False).status == "failed"
