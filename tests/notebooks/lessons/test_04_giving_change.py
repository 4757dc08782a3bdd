import wordgames
from tests.notebooks.sources import names, quoted
from wordgames import check, trace

TRUTH = {
    "recall-04-odd": "wordgames.change(7, [2, 4])",
    "recall-04-way-up": 'quoted("04", "def mystery", "mystery(\'top\')")',
    "list-plus-pair": "[4] + [5, [3, 2]]",
    "append-result": "[3, 2].append(4)",
    "load-lose-it": "calls(best_load, 5, [4, 3, 2])[0].children[1].result",
}


def test_starting_with_the_30():
    assert 1 + wordgames.change(5, [1, 3, 16, 30, 50]) == 4


def test_the_bug_hunt_goes_wrong_first_where_the_solution_says():
    assert trace(names("04", "student")["vowels_in"], *("coins",)).first_wrong.args == ("oins",)


def test_the_quoted_change_is_right():
    assert check(quoted("04", "def change", "change")).status == "passed"
