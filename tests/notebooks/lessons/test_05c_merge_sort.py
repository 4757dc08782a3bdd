from bisect import bisect_left
from math import ceil, log2
from random import Random

from tests.notebooks.sources import names
from wordgames import load_words, race
from wordgames.measure.runner import run

TRUTH = {
    "recall-05c-halvings": "int(log2(32))",
    "recall-05c-quadratic": "2 * 3000**2 / 1000**2",
    "merge-comparisons": 'sum(all(c.args) for c in calls(merge_words, ["ant", "dog", "eel"], '
    '["bee", "cat"]))',
}


def test_twice_the_words_take_insertion_four_times_the_work_and_merging_little_over_twice():
    lesson = names("05c")
    piles = [Random(0).sample(load_words(), size) for size in (80, 160)]
    for name, low, high in [("insertion_sort", 3.3, 4.5), ("sort_words", 2, 2.5)]:
        fewer, more = (run(lesson[name], [pile]).calls for pile in piles)
        assert low < more / fewer < high


def test_the_comparisons_that_the_whole_word_list_takes():
    words, in_order, passed = Random(0).sample(load_words(), len(load_words())), [], 0
    for word in words:  # insert compares a word with each that comes before it, and one more
        passed += (place := bisect_left(in_order, word)) + 1
        in_order.insert(place, word)
    assert 850e6 < passed < 950e6
    assert len(words) * ceil(log2(len(words))) < 1e6  # at most one a word, at each level


def test_the_factors_in_the_race():
    lesson = names("05c")
    piles = {size: (Random(1).sample(load_words(), size),) for size in (25, 400)}
    for name, low, high in [("insertion_sort", 200, 256), ("pythons_sort", 27, 36)]:
        fewer, more = race({name: lesson[name]}, piles)["calls"]
        assert low < more / fewer < high
