from itertools import combinations, product

from tests.notebooks.sources import names

TRUTH = {
    "recall-02a-shout": 'quoted("02a", "def shout", "shout(3)")',
    "recall-02a-slices": "[8, 5, 4][1:][1:]",
    "third-subset": 'subsets_printed("abc")[2]',
    "card-used": "calls(subset_sum, 11, [8, 5, 4, 2])[0].children[0].args",
    "card-lost": "calls(subset_sum, 11, [8, 5, 4, 2])[0].children[1].args",
    "subset-calls": "len(calls(subset_sum, 3, [2, 3]))",
}


def subsets_printed(letters):
    said, lesson = [], names("02a")
    lesson["print"] = lambda label, subset: said.append(subset)
    lesson["print_subsets"]("", letters)
    return said


def test_the_scales_balance_when_some_weights_make_half_the_total():
    lesson = names("02a")
    for weights in map(list, product(range(1, 5), repeat=4)):
        halves = (2 * sum(some) for n in range(5) for some in combinations(weights, n))
        assert lesson["can_balance"](0, weights) == (sum(weights) in halves)


def test_the_targets_that_the_cards_cannot_pay():
    subset_sum = names("02a")["subset_sum"]
    assert [n for n in range(20) if not subset_sum(n, [8, 5, 4, 2])] == [1, 3, 16, 18]
