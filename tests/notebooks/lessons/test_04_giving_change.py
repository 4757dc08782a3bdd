import ast
import re
from math import inf

import wordgames
from tests.notebooks import sources
from tests.notebooks.sources import names
from wordgames import check, trace

TRUTH = {
    "list-plus-pair": "[4] + [5, [3, 2]]",
    "append-result": "[3, 2].append(4)",
    "load-lose-it": "calls(best_load, 5, [4, 3, 2])[0].children[1].result",
}


def test_starting_with_the_30():
    assert 1 + wordgames.change(5, [1, 3, 16, 30, 50]) == 4


def test_the_bug_hunt_goes_wrong_first_where_the_solution_says():
    assert trace(names("04", "student")["vowels_in"], *("coins",)).first_wrong.args == ("oins",)


def test_the_quoted_change_is_right():
    quoted = re.search(
        r"```python\n(def change.*?)```", sources.prose("04_giving_change"), re.DOTALL
    )
    assert check(sources.run(ast.parse(quoted[1]).body, {"inf": inf})["change"])
