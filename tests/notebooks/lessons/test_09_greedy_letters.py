from random import Random

import wordgames
from tests.course import checks_of
from tests.notebooks.sources import assert_judges_as_run, names

some_puzzle = checks_of("09").some_puzzle

TRUTH = {
    "recall-09-counterexample": "wordgames.greedy_counterexample([1, 4, 5])",
    "recall-09-sorted": 'sorted(["apple", "zoo", "at"], key=len)',
    "hidden-count": 'still_hidden(["hello", "world"], "lo")',
    "true-answer": 'wordgames.fewest_letters("abc", ["aabbccc"], 3)',
    "skip-a-letter": 'fewest_letters("abcd", ["abbcccdddd"], 4)',
}


def test_the_first_pass_finds_the_right_number():
    first_pass, random = names("09")["most_frequent_first"], Random(9)
    for _ in range(300):
        puzzle = some_puzzle(random, 6)
        assert len(first_pass(*puzzle)) == len(wordgames.fewest_letters(*puzzle))
    for puzzle in [("fpsctyba", names("09")["board"], 10), ("lllllo", ["hello", "world"], 6)]:
        assert first_pass(*puzzle) == wordgames.fewest_letters(*puzzle)
    widget = [("abehlostw", ["the", "show", "goes", "on"], threshold) for threshold in range(14)]
    assert any(first_pass(*puzzle) != wordgames.fewest_letters(*puzzle) for puzzle in widget)


def test_the_break_it_passes_just_what_breaks_the_lessons_function():
    inputs = [some_puzzle(Random(seed), 4) for seed in range(100)]
    assert_judges_as_run(
        "break_most_frequent", names("09")["most_frequent_first"], wordgames.fewest_letters, inputs
    )
