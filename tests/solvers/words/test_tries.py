import random
from collections import Counter

import pytest

from wordgames import trie_words, word_trie


def test_the_search_matches_brute_force():
    draw = random.Random(0)
    for _ in range(200):
        words = ["".join(draw.choices("end", k=draw.randint(1, 4))) for _ in range(12)]
        rack = draw.choices("endx?", k=draw.randint(0, 5))
        fits = {w for w in words if (Counter(w) - Counter(rack)).total() <= rack.count("?")}
        assert trie_words(rack, word_trie(words)) == sorted(fits)


def test_case_and_the_form_of_an_accent_do_not_matter():
    assert trie_words("ÉTÉ", word_trie(["E\u0301te\u0301"])) == ["été"]


def test_a_word_may_be_longer_than_the_stack_is_deep():
    assert trie_words("a" * 5000, word_trie(["a" * 5000])) == ["a" * 5000]


@pytest.mark.parametrize("trie", [["at"], {"a": True}, {"a": {"t": "end"}}])
def test_what_is_no_trie_gets_a_sentence(trie):
    with pytest.raises(TypeError, match="as word_trie makes"):
        trie_words("at", trie)
