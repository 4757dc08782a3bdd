from xml.etree import ElementTree

import pytest

from wordgames import SCRABBLE_SCORES, best_plays, show, tile_set, word_score


def test_the_plays_widget_names_every_tie():
    caption = show.plays_widget("lemon", "aeinst?").picture.caption
    ties = best_plays("lemon", "aeinst?").words
    assert len(ties) == 11
    assert all(caption.count(f" {word.upper()}") == 1 for word in ties)


def test_a_space_in_the_rack_is_told_how_to_be_a_blank():
    assert "type ? for a blank" in show.plays_widget("lemon", "aei nst").picture.caption
    assert "blank" not in show.plays_widget("lemon", list("aeinst")).picture.caption


def writing(picture):
    nodes = ElementTree.fromstring(picture.svg()).iterfind(".//{*}text")
    return [node.text for node in nodes if node.text]


def test_editing_the_public_table_changes_no_picture(monkeypatch):
    monkeypatch.setitem(SCRABBLE_SCORES, "k", 10)
    assert writing(show.tiles("k")) == ["K", str(word_score("k"))] == ["K", "5"]
    assert writing(show.tiles("k", scores=SCRABBLE_SCORES)) == ["K", "10"]


def test_pictures_show_the_tiles_of_their_set():
    assert writing(show.tiles("churro", scores="es")) == ["CH", "5", "U", "1", "RR", "8", "O", "1"]
    assert writing(show.tiles(["c", "h"], scores="es")) == ["C", "3", "H", "4"]
    assert writing(show.tiles("Iİi", scores="tr")) == ["I", "2", "İ", "1", "İ", "1"]
    assert writing(show.premium_row("..", "llá", scores="es")) == ["0", "LL", "8", "1", "A", "1"]
    assert "_ _ ñ _ / ch _" in show.hidden_board("¡Niño, ché!", "ñ ch", scores="es").alt
    assert "ll 2, l 1 and ñ 0" in show.letter_counts("llall el", "ñ l ll", scores="es").alt


@pytest.mark.parametrize(
    ("name", "arguments", "code", "said"),
    [
        ("tiles_widget", ["Straße?"], "de", "STRASSE? add up to 7 points"),
        ("tiles_widget", ["kir"], "tr", "KİR add up to 3 points"),
        ("tiles_widget", ["kiwi"], "es", "No tile shows 'k'"),
        ("plays_widget", ["ocho", "ur?o", ["churro", "oro"]], "es", "is 7, for CHURRO."),
        ("plays_widget", ["thé", "ét", ["été"]], "fr", "is 3, for ÉTÉ."),
        ("reveal_widget", ["o ñ ch", "ñoño chucho", 3], "es", '"ch o" wins, and no answer'),
        ("edits_widget", ["calle", "cache"], "es", 'replace ll with ch to get "cache"'),
    ],
)
def test_widgets_use_the_tiles_of_their_set(name, arguments, code, said):
    assert said in repr(getattr(show, name)(*arguments, scores=tile_set(code)))
