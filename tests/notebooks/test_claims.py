"""What a lesson's prose says, where no cell of the lesson shows it."""

from functools import cache
from itertools import combinations, permutations, product
from math import inf
from random import Random

import numpy as np
import pytest

import wordgames
from tests.notebooks import sources
from wordgames import check, trace
from wordgames.course.lessons.greedy_letters import some_puzzle
from wordgames.exercises import find_exercise, find_lesson

US = [1, 5, 10, 25, 50]


def lesson(number, edition="solutions"):
    return sources.names(find_lesson(number), edition)


def test_00_the_puzzle_and_the_planned_mistake():
    assert wordgames.give_change(48, US).coins == [25, 10, 10, 1, 1, 1]
    assert check(lambda nickels, dimes: nickels + dimes, "coin_value").mistake == "counts-coins"


def test_01_the_table_and_the_best_word():
    assert dict(lesson(1)["english"]) == dict(wordgames.SCRABBLE_SCORES)
    assert (wordgames.word_score("ax"), wordgames.word_score("tea")) == (9, 3)
    words = wordgames.load_words()
    assert len(max(words, key=wordgames.word_score)) < max(map(len, words))


def test_02_the_rack():
    can_spell, rack = lesson(2)["can_spell"], lesson(2)["rack"]
    assert [can_spell(word, rack) for word in ("note", "tone", "noon")] == [True, True, False]


@pytest.mark.parametrize(
    ("number", "name", "args", "first_wrong"),
    [
        (2, "count_letter", ("a", "banana"), ("a", "anana")),
        (3, "min_coins", (4, [2, 3]), (2, [2, 3])),
        (4, "vowels_in", ("coins",), ("oins",)),
    ],
)
def test_a_bug_hunts_trace_marks_the_call_that_the_solution_names(number, name, args, first_wrong):
    assert trace(lesson(number, "student")[name], *args).first_wrong.args == first_wrong


def test_03_the_puzzle():
    assert wordgames.greedy_change(48, [1, 7, 24, 42]) == (7, [42, 1, 1, 1, 1, 1, 1])
    assert wordgames.give_change(48, [1, 7, 24, 42]).coins == [24, 24]
    assert wordgames.give_change(6, [1, 3, 4]).coins == [3, 3]


def test_04_starting_with_the_30():
    assert 1 + wordgames.change(5, [1, 3, 16, 30, 50]) == 4


def test_05_how_the_calls_grow():
    @cache
    def calls(amount, first=0):
        if amount == 0 or first == len(US):
            return 1
        return (
            1
            + calls(amount, first + 1)
            + (US[first] <= amount and calls(amount - US[first], first))
        )

    counts = [calls(amount) for amount in range(25_601)]
    assert counts[48] == trace(lesson(5)["change"], 48, US).calls
    assert counts[800] > 100_000_000
    factors = [counts[200 << n] / counts[100 << n] for n in range(8)]
    assert factors == sorted(factors)
    assert 31 < factors[-1] < 32


def test_05_the_leak_shows_in_the_second_call():
    cached_change = lesson(5, "student")["cached_change"]
    assert cached_change(6, [3, 4]) == 2
    tree = trace(cached_change, 6, [1, 2])
    assert (tree.calls, tree.first_wrong.expected) == (1, 3)


def test_06_the_first_table():
    assert f"{lesson(6)['change_table'](7, [1, 4, 5])}"[:-1] in "".join(
        sources.code(find_lesson(6))
    )


def test_06_the_boxes():
    payable = [wordgames.change(n, [6, 9, 20]) < inf for n in range(50)]
    assert (payable[15], payable[16], payable[43:]) == (True, False, [False] + [True] * 6)


def test_07_the_friends_lists_are_real_candidates():
    names = lesson(7)
    real = wordgames.candidate_lists("lemon", names["rack"])
    assert all(set(few) <= set(every) for few, every in zip(names["found"], real, strict=True))
    assert [wordgames.word_score(word) for word in names["found"][0][:2]] == [6, 13]


def test_08_greedy():
    assert wordgames.greedy_change(40, [1, 5, 10, 20, 25]).coins == [25, 10, 5]
    british = lesson(8)["currencies"][-1][1]
    assert wordgames.greedy_change(96, british).coins == [60, 24, 12]
    assert wordgames.give_change(96, british).coins == [48, 48]
    assert wordgames.greedy_counterexample([1, 5, 18, 25]) == 28


def test_08_no_mint_of_four_coins_does_better():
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
    assert totals.min() == 389 == 470 - 81
    assert mints[totals == 389].tolist() == [[5, 18, 25], [5, 18, 29]]


def test_09_the_first_pass_finds_the_right_number():
    first_pass, random = lesson(9)["most_frequent_first"], Random(9)
    for _ in range(300):
        puzzle = some_puzzle(random, 6)
        assert len(first_pass(*puzzle)) == len(wordgames.fewest_letters(*puzzle))
    for puzzle in [("fpsctyba", lesson(9)["board"], 10), ("lllllo", ["hello", "world"], 6)]:
        assert first_pass(*puzzle) == wordgames.fewest_letters(*puzzle)
    widget = [("abehlostw", ["the", "show", "goes", "on"], threshold) for threshold in range(14)]
    assert any(first_pass(*puzzle) != wordgames.fewest_letters(*puzzle) for puzzle in widget)


def test_10_a_swap_is_two_edits():
    assert lesson(10)["edit_distance"]("teh", "the") == 2


PAYMENTS = list(product(range(11), map(list, permutations([1, 2, 3, 5], 3))))


@pytest.mark.parametrize(
    ("number", "exercise", "suspect", "right", "inputs"),
    [
        (3, "break_hasty_change", "hasty_change", wordgames.change, PAYMENTS),
        (5, "break_forgetful_change", "forgetful_change", wordgames.change, PAYMENTS),
        (
            7,
            "break_looks_playable",
            "looks_playable",
            lambda word, rack: bool(wordgames.playable_words(rack, [word])),
            list(product(["no", "noon", "ten"], [["n"], [*"no"], [*"tone"]])),
        ),
        (
            9,
            "break_most_frequent",
            "most_frequent_first",
            wordgames.fewest_letters,
            [some_puzzle(Random(seed), 4) for seed in range(100)],
        ),
        (
            1,
            "break_longer_word",
            "longer_word",
            lambda *words: max(words, key=wordgames.word_score),
            list(permutations(["ax", "tea", "zoo", "at", "horse"], 2)),
        ),
    ],
)
def test_a_break_it_passes_just_the_inputs_that_break_the_lessons_function(
    number, exercise, suspect, right, inputs
):
    plausible = lesson(number)[suspect]
    breaks = [plausible(*args) != right(*args) for args in inputs]
    assert any(breaks)
    assert [find_exercise(exercise).accepts((), args) for args in inputs] == breaks
