import codecs
import gzip
import pickle
import unicodedata

import pytest

from wordgames import best_word, load_words
from wordgames.solvers.words import word_files

WORDS = ["zebra", "café", "apple"]
CLEAN = "zebra\ncafé\napple\n"

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def load(tmp_path):
    def save_and_load(content, name="words.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return load_words(tmp_path / name)

    return save_and_load


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_ending(load, encoding, ending):
    assert list(load(CLEAN.replace("\n", ending).encode(encoding))) == WORDS


@pytest.mark.parametrize(
    "content",
    [
        "ZEBRA\nCafÉ\nApple",
        "\n  zebra \t\n\n\xa0café\u200b\napple\n\n",
        "# week 3\nzebra  # an animal\ncafé\napple\n",
        unicodedata.normalize("NFD", CLEAN),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    ],
)
def test_untidy_text_reads_like_clean_text(load, content):
    assert list(load(content)) == WORDS


@pytest.mark.parametrize(
    "content",
    [
        '"zebra"\r\n"café"\r\n"apple"\r\n',
        "zebra,,\ncafé,,\n,,\napple,,\n",
        '\ufeff"Word"\nzebra\ncafé\napple\n',
        'meaning,word\n"striped, like a crossing",zebra\n,café\n\nfruit,apple\n',
        'word,meaning\r\nzebra,"a\nstriped\n\n""horse"""\r\ncafé,\r\napple,"red\nround"\r\n',
        '"what it\nmeans";word\n"striped,\nhorse";zebra\n;café\n"red\nround";"apple\n"\n',
        'word,meaning\nzebra,"never closed\ncafé,a drink\napple,"red, round"\n',
        '"zebra\ncafé\n"apple"\n',
        "\nWords;Week\nzebra;1\ncafé;1\napple;2\n",
    ],
)
def test_spreadsheet_exports(load, content):
    assert list(load(content, "words.csv")) == WORDS


def test_a_cell_of_several_lines_is_one_entry_and_later_lines_keep_their_numbers(load):
    with pytest.warns(UserWarning, match="line 2"):
        words = load('zebra\n"ice\ncream\ncone"\nr2d2\napple\n', "words.csv")
    assert list(words) == ["zebra", "apple"]
    assert [entry[:2] for entry in words.skipped] == [(2, '"ice cream cone"'), (5, "r2d2")]


def test_only_a_table_has_a_heading(load):
    assert list(load("word\nzebra\n")) == ["word", "zebra"]
    assert list(load("word\nzebra\nword\n", "words.csv")) == ["zebra", "word"]


def test_a_title_above_the_heading_is_skipped(load):
    with pytest.warns(UserWarning, match="line 1"):
        assert list(load("Week 3\n\nword\nzebra\n", "words.csv")) == ["zebra"]
    assert list(load("zebra\nword\n", "words.csv")) == ["zebra", "word"]


def test_it_says_what_it_skipped_and_why(load):
    content = "word\ncafé\nice cream\nCAFE\u0301\nr2d2\n" + "a" * 101
    with pytest.warns(UserWarning, match=r"line 3 \('ice cream'\) and 1 more as not one word"):
        words = load(content, "words.csv")
    assert list(words) == ["café"]
    assert [(entry.line, entry.reason) for entry in words.skipped] == [
        (3, "not one word of letters only"),
        (4, "a repeat"),
        (5, "not one word of letters only"),
        (6, "over 100 letters"),
    ]


@pytest.mark.parametrize("name", ["words.txt", "words.csv"])
@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("", "holds no words"),
        ("\n\n", "holds no words"),
        ("cat, dog, hen\n", "put one word on each line"),
        (b"PK\x03\x04\nsheet\n", "not plain text"),
        (b"{\\rtf1\ncat\n}", "not plain text"),
        (gzip.compress(b"cat", mtime=0), "not plain text"),
    ],
)
def test_a_file_that_is_no_word_list_is_refused(load, content, says, name):
    with pytest.raises(ValueError, match=says):
        load(content, name)


def test_too_many_lines_are_refused(load, monkeypatch):
    monkeypatch.setattr(word_files, "MAX_WORDS", 2)
    with pytest.raises(ValueError, match="over 2 lines"):
        load(CLEAN)


def test_the_result_is_a_sequence_that_can_be_searched(load):
    words = load(CLEAN)
    assert (words[0], words[1:], words.index("apple")) == ("zebra", ("café", "apple"), 2)
    assert "café" in words and "cafe" not in words and ["café"] not in words
    assert repr(words) == "<3 words: zebra, café, apple>"
    assert best_word("cafeppl?", words) == ("apple", 9)
    assert pickle.loads(pickle.dumps(words)) == words


TURKISH = "ışık şeker dağ ağaç kitap çocuk öğrenci güneş balık kapı yıldız arkadaş"


@pytest.mark.parametrize(
    ("words", "code_page"),
    [
        (TURKISH, "cp1254"),
        ("książka żółw dzień miłość szkoła pięć źródło część ręka słońce", "cp1250"),
        ("книга школа солнце работа вода город слово дерево", "cp1251"),
        ("βιβλίο σχολείο θάλασσα νερό πόλη λέξη δέντρο", "cp1253"),
    ],
)
def test_a_list_saved_on_windows_in_another_language(load, words, code_page):
    longer = [first + second for first in words.split() for second in words.split()] + ["a"]
    assert list(load("\r\n".join(longer).encode(code_page))) == longer


@pytest.mark.parametrize("word", TURKISH.split())
def test_the_tiles_settle_the_code_page_of_a_single_word(word, tmp_path):
    (tmp_path / "words.txt").write_bytes(word.encode("cp1254"))
    assert list(load_words(tmp_path / "words.txt", "tr")) == [word]


def test_a_list_too_short_to_tell_names_the_cause(load):
    with pytest.warns(UserWarning, match="words.txt: the file is not in UTF-8"):
        load("ışık\r\ndağ".encode("cp1254"))
