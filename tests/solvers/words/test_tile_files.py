import re
import unicodedata

import pytest

from wordgames import best_word, tile_set, word_score

CLEAN = "tile,value,count\na,1,9\nñ,8,1\nch,5,2\n?,0,2\ná à = a\n"


@pytest.fixture
def read(tmp_path):
    def save_and_read(content, encoding="utf-8"):
        (tmp_path / "mine.csv").write_bytes(content.encode(encoding))
        return tile_set(tmp_path / "mine.csv")

    return save_and_read


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (CLEAN, "utf-8"),
        (CLEAN.upper().replace("\n", "\r\n"), "utf-8-sig"),
        (CLEAN.replace(",", ";"), "cp1252"),
        (CLEAN.replace(",", "\t"), "utf-16"),
        (CLEAN.replace(",", " , "), "utf-8"),
        (unicodedata.normalize("NFD", CLEAN), "utf-8"),
        ("Our tiles,,\n\n" + CLEAN + ",,\n# that is all\n", "utf-8"),
        (
            'Count,Letter,Note,Points\n,á = a\n9,A,"a\nnote",1.0\n1,Ñ,,8\n2,Ch,,5\n2,blank\n,à=a',
            "utf-8",
        ),
    ],
)
def test_a_file_as_people_save_it(read, content, encoding):
    tiles = read(content, encoding)
    assert tiles == {"a": 1, "ñ": 8, "ch": 5}
    assert tiles.counts == {"a": 9, "ñ": 1, "ch": 2, "?": 2}
    assert best_word("aña?", ["àchañ", "Ñá"], tiles) == ("àchañ", 10)


def test_counts_are_needed_only_for_a_bag(read):
    tiles = read("tile,value\ns,1\nß = ss\n")
    assert word_score("ßs", tiles) == 3
    with pytest.raises(ValueError, match="no counts"):
        tiles.bag()


@pytest.mark.parametrize("rows", ["I,2\nİ,1", "ı,2\ni,1"])
def test_a_dotless_i_brings_turkish_capitals(read, rows):
    tiles = read("tile,value\n" + rows)
    assert (word_score("I", tiles), word_score("İ", tiles)) == (2, 1)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("", "has no heading"),
        ("a,1,9\nb,3,2", "has no heading"),
        ("tile,value\n", "lists 0 tiles"),
        ("tile,value,points\na,1,2", "two columns for the value"),
        ("b,3,2\n" + CLEAN, "line 1: move this tile under the heading"),
        (CLEAN + "A,2,1", "line 7: 'a' has a row already"),
        (CLEAN + "Total,14,14", "line 7: 'total' is no tile"),
        (CLEAN + "b,1.5,1", "line 7: the value of 'b' is '1.5'"),
        (CLEAN + "b,3", "line 7: the count of 'b' is ''"),
        (CLEAN + "b,3,1000", "from 0 to 999"),
        (CLEAN.replace("?,0", "?,5"), "line 5: a blank is always worth nothing"),
        (CLEAN + "é = e", "line 7: write letters, =, and the tiles"),
        (CLEAN + "ñ = a", "line 7: 'ñ' is on a tile"),
        (CLEAN + "á = ñ", "line 7: 'á' is played as two"),
        ("tile,value\n" + "".join(f"{chr(0x4E00 + n)},1\n" for n in range(101)), "1 to 100"),
        (CLEAN + "\n" * 1000, "over 1,000 lines"),
    ],
    ids=lambda value: value[-20:].encode("ascii", "replace").decode(),
)
def test_a_faulty_file_gets_a_sentence(read, content, says):
    with pytest.raises(ValueError, match=re.escape(says)):
        read(content)


@pytest.mark.parametrize("case", [str.lower, str.upper])
@pytest.mark.parametrize(
    ("letters", "code_page"),
    [
        ("çğıöşü", "cp1254"),  # Turkish
        ("ąćęłńóśźż", "cp1250"),  # Polish
        ("áčďéěíňóřšťúůýž", "cp1250"),  # Czech
        ("áéíóöőúüű", "cp1250"),  # Hungarian
        ("āčēģīķļņšūž", "cp1257"),  # Latvian
        ("авеикнорст", "cp1251"),  # Russian
        ("αβγδεζηθικλμνξοπρστυφχψω", "cp1253"),  # Greek
    ],
)
def test_another_code_page_gets_a_sentence_and_utf_8_is_read(read, letters, code_page, case):
    content = "tile;value\r\n" + "".join(f"{case(letter)};1\r\n" for letter in letters)
    with pytest.raises(ValueError, match=r"mine.csv, line \d+: the file is not in UTF-8"):
        read(content, code_page)
    assert len(read(content, "utf-8-sig")) == len(letters)


@pytest.mark.parametrize("letters", ["äöü", "åäö", "æøå", "ç", "ñ"])
def test_western_tiles_saved_on_windows_are_read(read, letters):
    content = "“Our” tiles\r\ntile;value\r\n" + "".join(f"{one};1\r\n" for one in letters)
    assert "".join(read(content, "cp1252")) == letters
