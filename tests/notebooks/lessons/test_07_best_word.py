from itertools import product

import pytest

import wordgames
from tests.notebooks.sources import assert_judges_as_run, names
from wordgames import check

TRUTH = {
    "max-of-pairs": 'max([["ax", 9], ["tea", 3]])',
    "first-of-a-tie": 'max(["bat", "tree", "tab"], key=word_score)',
}


def test_the_friends_lists_are_real_candidates():
    lesson = names("07")
    real = wordgames.candidate_lists("lemon", lesson["rack"])
    assert all(set(few) <= set(every) for few, every in zip(lesson["found"], real, strict=True))
    assert [wordgames.word_score(word) for word in lesson["found"][0][:2]] == [6, 13]


def test_the_break_it_passes_just_what_breaks_the_lessons_function():
    inputs = product(["no", "noon", "ten"], [["n"], [*"no"], [*"tone"]])
    assert_judges_as_run(
        "break_looks_playable",
        names("07")["looks_playable"],
        lambda word, rack: bool(wordgames.playable_words(rack, [word])),
        inputs,
    )


@pytest.mark.parametrize(("function", "exercise"), [("can_spell", "can_spell")])
def test_a_walk_through_agrees_with_the_package(function, exercise):
    assert check(names("07")[function], exercise).status == "passed"
