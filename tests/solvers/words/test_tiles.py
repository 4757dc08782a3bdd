import pickle
import random
import unicodedata
from pathlib import Path

import pytest

from wordgames import (
    SCRABBLE_SCORES,
    best_plays,
    best_word,
    candidate_lists,
    fewest_letters,
    letter_score,
    load_words,
    playable_words,
    tile_set,
    top_scoring,
    word_score,
    words_with_score,
)
from wordgames.solvers.words import lexicon
from wordgames.solvers.words.word_list import WordList

pytestmark = pytest.mark.filterwarnings("ignore:Left out")


@pytest.fixture(params=["plain", "numpy"])
def either_search(request, monkeypatch):
    monkeypatch.setattr(lexicon, "WORTH_NUMPY", 0 if request.param == "numpy" else 10**9)


@pytest.mark.parametrize(
    ("code", "size", "points", "groups"),
    [
        ("en", 100, 187, "2 d g, 3 b c m p, 4 f h v w y, 5 k, 8 j x, 10 q z"),
        ("fr", 102, 197, "2 d g m, 3 b c p, 4 f h v, 8 j q, 10 k w x y z"),
        ("es", 100, 192, "2 d g, 3 b c m p, 4 f h v y, 5 ch q, 8 j ll ñ rr x, 10 z"),
        ("de", 102, 202, "2 g h l o, 3 b m w z, 4 c f k p, 6 ä j ü v, 8 ö x, 10 q y"),
        ("tr", 100, 201, "2 ı m o s u, 3 b d ü y, 4 c ç ş z, 5 g h p, 7 f ö v, 8 ğ, 10 j"),
    ],
)
def test_each_language_has_its_values_and_its_bag(code, size, points, groups):
    tiles = tile_set(code)
    rows = map(str.split, groups.split(","))
    dear = {tile: int(value) for value, *letters in rows for tile in letters}
    assert {tile: value for tile, value in tiles.items() if value != 1} == dear
    bag = tiles.bag()
    assert (len(bag), bag.count("?")) == (size, 2)
    assert sum(tiles.get(tile, 0) for tile in bag) == points
    assert all(tiles.fold(tiles.upper(tile)) == tile for tile in tiles)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("code", "word", "score"),
    [
        ("fr", "été", 3),
        ("fr", "kiwi", 22),
        ("fr", "CŒUR", 7),
        ("es", "churro", 15),
        ("es", "calle", 13),
        ("es", "NIÑO", 11),
        ("es", "canción", 11),
        ("de", "straße", 7),
        ("de", "Öl", 10),
        ("tr", "KIR", 4),
        ("tr", "KİR", 3),
        ("tr", "KÂĞIT", 13),
    ],
)
def test_known_scores(code, word, score, form):
    tiles, word = tile_set(code), unicodedata.normalize(form, word)
    assert word_score(word, tiles) == score
    assert words_with_score([word], tiles) == [(word, score)]
    assert top_scoring([["a", word]], tiles) == (score, [word])
    assert best_word(word, [word], tiles).score == score


def test_a_letter_may_be_a_tile_of_two():
    assert [letter_score(letter, "es") for letter in ("CH", "c", "Ñ", "é")] == [5, 3, 8, 1]
    with pytest.raises(ValueError, match="one character"):
        letter_score("ca", "es")
    with pytest.raises(ValueError, match="'k' in 'kiwi' has no value"):
        word_score("kiwi", "es")


def test_a_plain_table_reads_pairs_of_letters_and_turkish_capitals():
    assert word_score("churro", dict(tile_set("es"))) == 15
    assert word_score("KIR", {"K": 1, "I": 2, "İ": 1, "R": 1}) == 4


def test_c_and_h_do_not_make_ch(either_search):
    words = ["ocho", "oh", "coco"]
    assert playable_words("ooch", words, "es") == ["ocho"]
    assert playable_words("o o c h", words, "es") == playable_words(list("ooch"), words, "es")
    assert playable_words(list("ooch"), words, "es") == ["oh"]
    assert best_word("oo?", ["ocho"], "es") == ("ocho", 2)
    assert candidate_lists("chal", "oo", words, "es") == [["ocho"], [], []]


def test_words_keep_their_accents_and_come_in_the_order_of_their_alphabet(either_search):
    assert playable_words("????", ["zoo", "côté", "été", "Cote", "eau"], "fr") == [
        *["eau", "été", "zoo"],
        *["cote", "côté"],
    ]
    assert playable_words("???", ["oso", "ñus", "nos"], "es") == ["nos", "ñus", "oso"]
    assert playable_words("???", ["KİR", "KIR", "kor"], "tr") == ["kır", "kir", "kor"]
    assert best_word("??", ["zu", "ün", "öl"], "de") == ("öl", 0)


def test_words_that_the_tiles_cannot_spell_are_left_out_and_counted(either_search):
    words = ["niño", "kiwi", "garçon", "o\ue000o", "o?o", "o\no"]
    with pytest.warns(UserWarning, match="5 words that the Spanish tiles cannot spell.*'kiwi'"):
        assert playable_words("???????", words, "es") == ["niño"]
    with pytest.raises(ValueError, match=r"cannot hold 'k': use the Spanish tiles \(a, b, c, ch"):
        playable_words("kiwi", words, "es")


def test_a_file_is_read_with_the_capitals_of_the_tiles(tmp_path):
    file = tmp_path / "words.txt"
    file.write_text("KIR\nKİR\nWATT\n", encoding="utf-8")
    with pytest.warns(UserWarning, match=r"line 3 \('WATT'\) as having a letter with no tile"):
        assert list(load_words(file, "tr")) == ["kır", "kir"]
    with pytest.warns(UserWarning, match="a repeat"):
        without_tiles = load_words(file)
    assert playable_words("kır", without_tiles, "tr") == ["kır"]
    assert playable_words("kir", without_tiles, "tr") == ["kir"]
    assert without_tiles.left_out("tr") == ["watt"]


def test_a_list_keeps_an_index_for_each_set(either_search):
    words = WordList(["a", "b"])
    assert words.lexicon({"a": 1}) is words.lexicon([["A", 1]])
    assert best_word("a", words, {"a": 1}) == ("a", 1)
    assert best_word("a", words, {"a": -300}) == ("a", -300)
    assert best_word("a", words, {"a": 10**30}) == ("a", 10**30)


def test_the_hidden_board_is_made_of_tiles():
    assert fewest_letters(["c", "h", "o"], "chicha, ocho", 4, "es") == "IMPOSSIBLE"
    assert fewest_letters(["c", "ch", "o"], "chicha, ocho", 4, "es") == "ch"
    assert fewest_letters("Iİ", "KIR", 2, "tr") == "ı"
    assert fewest_letters("oñ", "ño", 1, "es") == "ñ"


def test_a_set_is_read_only_and_can_be_copied():
    spanish = tile_set(" ES ")
    with pytest.raises(TypeError):
        spanish["a"] = 2
    assert pickle.loads(pickle.dumps(spanish)).split("Chillón") == ["ch", "i", "ll", "o", "n"]
    assert tile_set("English") == SCRABBLE_SCORES
    with pytest.raises(ValueError, match="no tile set or file 'it': give one of 'en', 'fr'"):
        tile_set("it")


def lay(word, rack, values):
    """Brute force: the score of a word, given as a list of tiles, or None if the tiles run out."""
    left, score = list(rack), 0
    for tile in word:
        if tile not in left and "?" not in left:
            return None
        score += values[tile] if tile in left else 0
        left.remove(tile if tile in left else "?")
    return score


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("es", {"ch": "ch", "ll": "LL", "ñ": "n\u0303", "n": "n", "a": "á", "c": "c"}),
        ("tr", {"ı": "I", "i": "İ", "ç": "Ç", "c": "c", "ğ": "g\u0306"}),
        ("de", {"s": "s", "ä": "Ä", "a": "a", "e": "é"}),
    ],
)
def test_every_search_matches_brute_force(either_search, code, spellings):
    draw, tiles, some = random.Random(code), tile_set(code), list(spellings)
    for _ in range(60):
        words = [draw.choices(some, k=draw.randint(1, 4)) for _ in range(20)]
        written = {"".join(map(spellings.get, word)): word for word in words}
        tiles_of = {tiles.lower(spelling): word for spelling, word in written.items()}
        rack, letter = draw.choices([*some, "?"], k=draw.randint(0, 6)), draw.choice(some)
        laid = {word: lay(parts, rack, tiles) for word, parts in tiles_of.items()}
        laid = {word: score for word, score in laid.items() if score is not None}
        assert sorted(playable_words(rack, written, tiles)) == sorted(laid)
        assert best_word(rack, written, tiles).score == max(laid.values(), default=0)
        plays = {}
        for word, parts in tiles_of.items():
            if letter in parts and len(parts) > 1:
                rest = parts[: parts.index(letter)] + parts[parts.index(letter) + 1 :]
                if (score := lay(rest, rack, tiles)) is not None:
                    plays[word] = score + tiles[letter]
        assert sorted(candidate_lists([letter], rack, written, tiles)[0]) == sorted(plays)
        top, winners = best_plays([letter], rack, written, tiles)
        assert top == max(plays.values(), default=0)
        assert set(winners) == {word for word, score in plays.items() if score == top}


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*skipped")
@pytest.mark.parametrize(
    ("code", "name", "rack", "word", "no_tile"),
    [
        ("fr", "french", "ete", "été", ""),
        ("es", "spanish", "churro", "churro", "kw"),
        ("de", "ngerman", "strasse", "straße", ""),
    ],
)
def test_debians_lists_whole(code, name, rack, word, no_tile):
    file = Path("/usr/share/dict", name)
    if not file.is_file():
        pytest.skip(f"needs Debian's w{name} package")
    words = load_words(file)
    assert word in playable_words(rack, words, code)
    assert words.left_out(code) == [word for word in words if set(word) & set(no_tile)]
    assert len(words.lexicon(code).words) + len(words.left_out(code)) == len(words)
