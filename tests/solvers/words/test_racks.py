import random

import pytest

from wordgames import (
    SCRABBLE_SCORES,
    best_plays,
    best_word,
    candidate_lists,
    load_words,
    playable_words,
    tile_set,
    top_scoring,
)
from wordgames.classic import Dictionary
from wordgames.solvers.words import lexicon, racks
from wordgames.solvers.words.tile_sets import ENGLISH


@pytest.fixture(params=["plain", "numpy"])
def either_search(request, monkeypatch):
    monkeypatch.setattr(lexicon, "WORTH_NUMPY", 0 if request.param == "numpy" else 10**9)


def lay_tiles(word, rack):
    """Brute force: the score from laying the word tile by tile, or None if the tiles run out."""
    left, score = list(rack), 0
    for letter in word:
        if letter in left:
            left.remove(letter)
            score += SCRABBLE_SCORES[letter]
        elif "?" in left:
            left.remove("?")
        else:
            return None
    return score


def plays_through(letter, rack, words):
    """Brute force: (word, score) for each place where the word can cross the letter."""
    for word in words:
        for place in range(len(word)):
            rest = word[:place] + word[place + 1 :]
            if word[place] == letter and rest and lay_tiles(rest, rack) is not None:
                yield word, SCRABBLE_SCORES[letter] + lay_tiles(rest, rack)


def in_order(words):
    return sorted(set(words), key=lambda word: (len(word), word))


def top(plays):
    best = max((score for _, score in plays), default=0)
    return best, sorted({word for word, score in plays if score == best})


def test_every_search_matches_brute_force(either_search):
    draw = random.Random(0)

    def letters(alphabet, least, most):
        return "".join(draw.choices(alphabet, k=draw.randint(least, most)))

    for _ in range(150):
        words = [letters("aebz", 1, 5) for _ in range(draw.randrange(25))]
        rack, board = letters("aebzk?", 0, 7), letters("aebzk", 0, 4)
        scored = [(w, lay_tiles(w, rack)) for w in words if lay_tiles(w, rack) is not None]
        assert playable_words(rack, words) == in_order(dict(scored))
        score, winners = top(scored)
        assert best_word(rack, words) == (min(winners, default=""), score)
        plays = [list(plays_through(letter, rack, words)) for letter in board]
        assert candidate_lists(board, rack, words) == [in_order(dict(each)) for each in plays]
        assert best_plays(board, rack, words) == top(sum(plays, []))


def test_known_answers(either_search):
    assert best_word("asmtp", Dictionary) == ("spam", 8)
    assert best_word("gye", Dictionary) == ("", 0)
    assert playable_words("fo", Dictionary) == []
    assert best_word("fo?", Dictionary) == ("foo", 5)
    assert best_word("??", Dictionary) == ("a", 0)


def test_words_without_tiles_are_passed_over(either_search):
    words = ["café", "don't", "", "c?t", "日本", "a" * 300, "CAT", " cat\n", "act"]
    assert playable_words("cafet???" + "a" * 300, words) == ["act", "cat"]
    assert best_plays("c", "afet?", words) == (5, ["act", "cat"])


def test_a_score_can_pass_what_one_byte_holds(either_search):
    assert best_word("z" * 300, ["z" * 100]) == ("z" * 100, 1000)


@pytest.mark.parametrize("rack", ["retains", "quiz??a"])
def test_the_bundled_list_is_the_default(rack):
    spelled = [word for word in load_words() if lay_tiles(word, rack) is not None]
    assert playable_words(rack) == in_order(spelled)


def test_without_blanks_best_plays_is_top_scoring_of_the_candidates():
    assert best_plays("hello", "retains") == top_scoring(candidate_lists("hello", "retains"))


def test_a_loaded_list_keeps_its_index():
    assert racks.lexicon(None, ENGLISH).rack_index is load_words().lexicon().rack_index


@pytest.mark.parametrize("language", ["en", "es", "de", "tr"])
def test_the_quick_reading_of_a_rack_agrees_with_the_full_one(language):
    tiles, draw = tile_set(language), random.Random(0)

    def outcome(read, rack):
        try:
            return read(rack)
        except ValueError as problem:
            return str(problem)

    racks = ["".join(draw.choices("achlrwi?I ßñ", k=draw.randrange(5))) for _ in range(500)]
    for rack in [*racks, "a" * 10_001]:
        in_full = outcome(lambda rack: tiles.encode(tiles.rack(rack)), rack)
        assert outcome(tiles.rack_codes, rack) == in_full
