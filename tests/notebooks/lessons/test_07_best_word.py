from itertools import product

import pytest

import wordgames
from tests.notebooks.sources import assert_judges_as_run, names
from wordgames import check

TRUTH = {
    "recall-07-plus": 'quoted("07", "tiles =")',
    "recall-07-table": "wordgames.change(5, [1, 3])",
    "max-of-pairs": 'max([["ax", 9], ["tea", 3]])',
}


def test_the_break_it_passes_just_what_breaks_the_lessons_function():
    inputs = product(["no", "noon", "ten"], [["n"], [*"no"], [*"tone"]])
    assert_judges_as_run(
        "break_looks_playable",
        names("07")["looks_playable"],
        lambda word, rack: bool(wordgames.playable_words(rack, [word])),
        inputs,
    )


@pytest.mark.parametrize("function", ["can_spell"])
def test_a_function_brought_from_an_earlier_lesson_is_right(function):
    assert check(names("07")[function]).status == "passed"


def test_short_beats_long():
    assert (wordgames.word_score("retail"), wordgames.word_score("laze")) == (6, 13)
    rack = names("07")["rack"]
    assert len(wordgames.best_word(rack).word) < max(map(len, wordgames.playable_words(rack)))
