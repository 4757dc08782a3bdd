from itertools import combinations

import numpy as np

import wordgames
from tests.notebooks.sources import names, quoted

TRUTH = {
    "recall-08-while": 'quoted("08", "amount = 23", "amount")',
    "recall-08-fewest": "change(15, [1, 5, 11])",
    "greedy-stuck": "greedy_count(6, [3, 4])",
    "no-nickel": "greedy_count(30, [1, 10, 25])",
}


def test_greedy():
    assert wordgames.greedy_change(40, [1, 5, 10, 20, 25]).coins == [25, 10, 5]
    british = names("08")["currencies"][-1][1]
    assert wordgames.greedy_change(96, british).coins == [60, 24, 12]
    assert wordgames.give_change(96, british).coins == [48, 48]
    assert wordgames.greedy_counterexample([1, 5, 18, 25]) == 28


def test_no_mint_of_four_coins_does_better():
    mints = np.array(list(combinations(range(2, 100), 3)))
    fewest = np.zeros((100, len(mints)), dtype=np.int8)
    for amount in range(1, 100):
        fewest[amount] = fewest[amount - 1] + 1
        for coin in mints.T:
            using = fewest[np.maximum(amount - coin, 0), np.arange(len(mints))] + 1
            fewest[amount] = np.where(
                coin <= amount, np.minimum(fewest[amount], using), fewest[amount]
            )
    totals = fewest.sum(axis=0)
    assert totals.min() == 389
    assert sum(wordgames.change(n, [1, 5, 10, 25]) for n in range(100)) - totals.min() == 81
    assert mints[totals == 389].tolist() == [[5, 18, 25], [5, 18, 29]]


def test_the_roman_numerals():
    units = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
    assert list(map(names("08")["roman"], range(40))) == [
        "X" * tens + unit for tens in range(4) for unit in units
    ]


def test_the_charts_lines_part_after_13():
    assert wordgames.greedy_counterexample(names("08")["odd_coins"]) == 14


def test_the_plot_to_paste_draws():
    shown = quoted("08", "import matplotlib", greedy_line={0: 0, 1: 1}, show=wordgames.show)
    assert "line chart" in str(shown._repr_mimebundle_())
