from itertools import permutations

import pytest

import wordgames
from tests.notebooks.sources import assert_judges_as_run, names
from wordgames import check

TRUTH = {
    "recall-01-kernel": 'last_of("price = 5\\nprice + 1")',
    "recall-01-order": 'names("00")["coin_value"](2, 1)',
    "map-of-len": 'list(map(len, ["at", "bat", ""]))',
    "map-twice": '[list(lengths := map(len, ["at", "bat"])), list(lengths)][1]',
    "wow-score": 'word_score("wow", [["o", 10], ["w", 42]])',
}


def test_the_table_and_the_best_word():
    assert dict(names("01")["english"]) == dict(wordgames.SCRABBLE_SCORES)
    assert (wordgames.word_score("ax"), wordgames.word_score("tea")) == (9, 3)


def test_the_break_it_passes_just_what_breaks_the_lessons_function():
    inputs = permutations(["ax", "tea", "zoo", "at", "horse"], 2)
    assert_judges_as_run(
        "break_longer_word",
        names("01")["longer_word"],
        lambda *words: max(words, key=wordgames.word_score),
        inputs,
    )


@pytest.mark.parametrize(
    ("function", "exercise"), [("letter_score", "letter_score"), ("word_score", "word_score")]
)
def test_a_walk_through_agrees_with_the_package(function, exercise):
    assert check(names("01")[function], exercise).status == "passed"


def test_the_longest_word_is_not_the_best():
    words = wordgames.load_words()
    assert wordgames.word_score(max(words, key=len)) < max(map(wordgames.word_score, words))
