import pytest

import wordgames
from tests.notebooks.sources import names
from wordgames import check

TRUTH = {
    "recall-07a-key": 'min(["zoo", "at", "apple"], key=len)',
    "recall-07a-doubling": "1000 * 2 ** (13 - 10)",
    "first-of-a-tie": 'max(["bat", "tree", "tab"], key=word_score)',
}


@pytest.mark.parametrize("function", ["can_spell"])
def test_a_function_brought_from_an_earlier_lesson_is_right(function):
    assert check(names("07a")[function]).status == "passed"


def test_the_learners_player_agrees_with_the_package_on_the_puzzle():
    lesson = names("07a")
    words = wordgames.playable_words([*lesson["rack"], *"lemon"])
    assert lesson["best_plays"]("lemon", lesson["rack"], words) == [17, ["blazer", "brazen"]]
    assert wordgames.best_plays("lemon", lesson["rack"]) == (17, ["blazer", "brazen"])
