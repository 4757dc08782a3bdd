import base64
import re
import subprocess
import sys
from math import inf
from xml.etree import ElementTree

import numpy as np
import pytest

from wordgames import show
from wordgames.show.drawing import svg
from wordgames.show.drawing.svg import Picture, Shape, label, row


def writing(drawn):
    """The text in the image that a notebook is given."""
    data = re.search('base64,([^"]*)', drawn._repr_html_())[1]
    root = ElementTree.fromstring(base64.b64decode(data))
    return [node.text for node in root.iterfind(".//{*}text") if node.text]


def test_a_picture_loads_no_heavy_library():
    code = (
        "import sys; from wordgames import show; show.tiles('a'); show.coins([1]);"
        "print({'ipywidgets', 'matplotlib', 'pandas'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("name", show.__all__)
def test_every_public_name_is_a_function(name):
    assert callable(getattr(show, name))


def test_markup_stays_text():
    markup = '"><b>&'
    drawn = Picture(label(markup + "\0"), alt=markup, caption=markup)
    assert writing(drawn) == [markup + "\N{REPLACEMENT CHARACTER}"]
    assert "<b>" not in drawn._repr_html_()


def test_a_row_wraps():
    wrapped = row([Shape("", 40, 10)] * 5, gap=5, wrap=90)
    assert (wrapped.width, wrapped.height) == (85, 40)


def luminance(colour):
    digits = colour if len(colour) == 6 else "".join(2 * digit for digit in colour)
    parts = [part / 255 for part in bytes.fromhex(digits)]
    linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    return np.dot(linear, [0.2126, 0.7152, 0.0722])


@pytest.mark.parametrize("theme", svg._THEMES.split("@media"), ids=["light", "dark"])
def test_every_ink_has_enough_contrast_on_every_ground(theme):
    colours = dict(re.findall(r"--(\w+):#(\w+)", theme))
    for ink in ["ink", "faint", "accent", "good", "bad"]:
        for ground in ["paper", "shade", "glow"]:
            dark, light = sorted([luminance(colours[ink]), luminance(colours[ground])])
            assert (light + 0.05) / (dark + 0.05) >= 4.5, (ink, ground)


def test_tiles_show_letters_and_points():
    assert writing(show.tiles(["Q", "i", "?"])) == ["Q", "10", "I", "1"]


def test_coins_are_drawn_singly_until_there_are_too_many():
    assert writing(show.coins(np.array([25, 10, 10]))) == ["25", "10", "10"]
    assert writing(show.coins([5] + [1] * 40)) == ["5", "× 1", "1", "× 40"]
    assert writing(show.coins([])) == ["no coins"]


def test_a_table_shows_each_value_under_its_amount():
    assert writing(show.table([0, inf, 1.0, None]))[1:] == ["0", "0", "1", "inf", "2", "1", "3"]


def test_a_word_lies_on_its_squares():
    drawn = show.premium_row(".dT", "z", 1)
    assert writing(drawn) == ["0", "1", "double", "letter", "Z", "10", "2", "triple", "word"]


def test_a_hidden_board_shows_the_chosen_letters_alone():
    assert writing(show.hidden_board("Hello, world!", "O")) == ["O", "1", "O", "1"]


def test_bars_are_as_tall_as_their_counts():
    drawn = show.letter_counts("abb bbc", "zabb")
    assert writing(drawn)[1:] == ["B", "A", "Z", "4", "1", "0"]
    assert [float(h) for h in re.findall(r'150v(\S+)"', drawn.svg())] == [-150, -37.5, 0]


@pytest.mark.parametrize(
    ("name", "arguments", "said"),
    [
        ("coins", [range(1, 10**15)], "300 at most"),
        ("coins", [[0.25]], "count in cents"),
        ("coins", [5], "draws a list"),
        ("table", [{0: 0}], "draws a list"),
        ("table", [["x" * 41]], "room for 40"),
        ("tiles", ["a" * 31], "30 at most"),
        ("tiles", [None], "text in quotes"),
        ("premium_row", ["..x"], "Write the row"),
        ("premium_row", ["...", "ox", 2], "does not fit"),
        ("hidden_board", ["a" * 501], "500 characters"),
    ],
)
def test_bad_arguments_get_a_sentence(name, arguments, said):
    with pytest.raises((TypeError, ValueError), match=said):
        getattr(show, name)(*arguments)


def test_names_share_a_drawing_only_when_they_share_the_value():
    rack = ["a"]
    drawn = show.names(rack=rack, copy=list(rack), spare=rack, size=len)
    assert writing(drawn) == ["'a'", "rack", "spare", "'a'", "copy", "the function len", "size"]
    assert drawn.alt.startswith("rack and spare point to one list: ['a']. copy points to a list of")


@pytest.mark.parametrize("values", [{}, {"long": [0] * 13}, dict.fromkeys("abcdefghi")])
def test_names_that_do_not_fit_are_refused(values):
    with pytest.raises(ValueError, match="Give 1 to 8 names|room for a list of 12"):
        show.names(**values)
