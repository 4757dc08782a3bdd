import ast

from tests.course import checks_of
from tests.notebooks import sources
from tests.notebooks.sources import names

packs_greedily = checks_of("10").packs_greedily

TRUTH = {
    "recall-10-harmless": 'names("03a")["count_ways"](1, [])',
    "recall-10-subproblems": 'trace(twice_on_the_rest, "stone").distinct',
    "best-value-first": "greedy_bag(6, [[4, 9], [3, 6], [3, 6]])",
    "edit-count": 'edit_distance("stone", "tones")',
}


def test_a_swap_is_two_edits():
    assert names("10")["edit_distance"]("teh", "the") == 2


def greedy_bag(capacity, items):
    return packs_greedily(capacity, items, lambda item: item[1] / item[0])


def test_a_misspelling_may_be_typed_in_any_case():
    (cell,) = [source for source in sources.code("10_on_your_own") if "same_start" in source]
    lesson = sources.run(
        ast.parse(cell.replace('"recurzion"', '" Recurzion"')).body[:-1], names("10")
    )
    assert lesson["typed"] == "recurzion"
    assert "recursion" in lesson["same_start"]


def twice_on_the_rest(word):
    return twice_on_the_rest(word[1:]) + twice_on_the_rest(word[1:]) if word else 1
