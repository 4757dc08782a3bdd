import itertools

import pytest

from wordgames import show
from wordgames.show.widgets.bookings import parse_requests
from wordgames.show.widgets.grids import parse_grid
from wordgames.show.widgets.parse_input import (
    as_text,
    parse_board,
    parse_coins,
    parse_letters,
    parse_numbers,
)


@pytest.mark.parametrize(
    "typed",
    ["1, 5, 10", "1 5 10", "[1;5;10]", " 1,5,10, ", "(1, 5 and 10)", "1c 5¢ 10p", "1.0 05 10 5"]
    + ["1\u00a05\t10", "１，５，１０"],
)
def test_coins_as_people_type_them(typed):
    assert parse_coins(typed) == [1, 5, 10]


@pytest.mark.parametrize("typed", ["0", "1, -1", "0.25", "$1", "five", "1e3", "", "[]", "½"])
def test_what_is_no_coin_gets_told_to_count_in_cents(typed):
    with pytest.raises(ValueError, match="count in cents"):
        parse_coins(typed)


@pytest.mark.parametrize("typed", ["1,000, 5,000", "1,000", "1,500 2,500", "500, 2,500", "1,050"])
def test_a_comma_inside_a_number_is_named(typed):
    with pytest.raises(ValueError, match=r"write (\d),(\d+) as \1\2"):
        parse_coins(typed)


@pytest.mark.parametrize("typed", ["1,5,100", "1, 5, 100", "1,5,100 ", " 1,5,100"])
def test_a_comma_between_numbers_is_not(typed):
    assert parse_coins(typed) == [1, 5, 100]


def test_other_marks_for_a_blank():
    assert parse_letters("a_b*?", "the rack", 7, also="?") == "a?b??"


def test_numbers_keep_their_order_and_repeats():
    assert parse_numbers("3 1 3") == [3, 1, 3]


@pytest.mark.parametrize(
    ("within", "past", "limit"),
    [("9999", "10000", "9999"), ("1 " * 12, "1 " * 13, "12"), ("1".ljust(500), "1" * 501, "500")],
)
def test_limits_on_numbers(within, past, limit):
    assert parse_numbers(within)
    with pytest.raises(ValueError, match=limit):
        parse_numbers(past)


def test_an_endless_list_is_refused():
    with pytest.raises(ValueError, match="too long"):
        parse_coins(as_text(itertools.count(1)))


@pytest.mark.parametrize("typed", ["HELLO", "hello  ", "h, e, l, l, o", "“Hello”"])
def test_letters_as_people_type_them(typed):
    assert parse_letters(typed, "the word", 5) == "hello"


@pytest.mark.parametrize(("typed", "said"), [("café", "'é'"), ("a?", r"'\?'"), ("abcdef", "5")])
def test_bad_letters_are_named(typed, said):
    with pytest.raises(ValueError, match=said):
        parse_letters(typed, "the word", 5)


def test_a_board_loses_its_punctuation():
    assert parse_board("It’s a well-known CAFE\u0301... 2!") == [
        "its",
        "a",
        "well",
        "known",
        "cafe",
    ]


@pytest.mark.parametrize(("typed", "said"), [("?!", "Type a word"), ("мир", "No tile")])
def test_a_board_needs_letters_that_have_tiles(typed, said):
    with pytest.raises(ValueError, match=said):
        parse_board(typed)


@pytest.mark.parametrize(
    "typed",
    ["9-11, 14-16", "9 – 11 14—16", "9 TO 11; 14to16", "[[9, 11], [14,16]]", "(9,11) (14, 16)"]
    + ["9 11, 14 16", "09-11,14-16,"],
)
def test_requests_as_people_type_them(typed):
    assert parse_requests(typed) == [[9, 11], [14, 16]]


@pytest.mark.parametrize(
    ("typed", "stray"),
    [
        ("9-11, 12-, 14-16, 17", "12-"),
        ("9, 10-12, 13", "9"),
        ("9 10-12 13", "9"),
        ("9-11-13-15", "9-11-13-15"),
        ("[9], [10, 12], [13]", "9"),
        ("[9, 10, 11], [12, 13, 14]", "9"),
        ("-9-11", "-9-11"),
        ("9:30-11", "9:30-11"),
    ],
)
def test_half_a_request_is_named_and_never_paired_anew(typed, stray):
    with pytest.raises(ValueError, match=f"^'{stray}' is not a whole request"):
        parse_requests(typed)


@pytest.mark.parametrize("typed", ["1 2\n3 4", "1, 2\r\n3, 4\r\n", "1\t2\n\n3\t4", "1 2 /\n3 4"])
def test_a_grid_may_have_a_line_for_each_row(typed):
    assert parse_grid(typed) == [[1, 2], [3, 4]]
    assert show.route_widget(typed).picture.alt == show.route_widget([[1, 2], [3, 4]]).picture.alt


@pytest.mark.parametrize("typed", ["cat;car", "['cat', 'car']", "[ cat car ]"])
def test_the_words_of_a_trie_are_not_run_together(typed):
    assert show.trie_widget("act", typed).picture.alt.startswith("A trie of car and cat.")


def test_a_power_is_not_read_as_a_further_digit():
    with pytest.raises(ValueError, match="'²'"):
        parse_numbers("5²")
