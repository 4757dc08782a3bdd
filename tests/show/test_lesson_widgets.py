"""The pictures and widgets for nested lists, tests, halving, grids, bookings and codes."""

import re
from itertools import combinations
from random import Random
from xml.etree import ElementTree

import pytest

from tests.course import checks_of
from wordgames import load_words, show
from wordgames.show.drawing.svg import MARGIN, WIDTH
from wordgames.show.widgets.bookings import latest_timetable
from wordgames.show.widgets.halving import looks, merge_levels, merge_moves
from wordgames.solvers.bookings import book_room, clash

some_requests = checks_of("09a").some_requests

DAY = [[9, 13], [12, 14], [13, 17], [15, 18]]
STARTS = {
    "bags_widget": [[5, [10, 1], []]],
    "cases_widget": [[str.isalpha, lambda word: word[0] == "l"], "llama", "cat"],
    "search_widget": ["zebra"],
    "sort_widget": [["owl", "cat", "hen"]],
    "route_widget": [[[1, 3], [2, 5]]],
    "bookings_widget": [DAY],
    "exchange_widget": [DAY],
    "codes_widget": ["banana"],
    "neighbours_widget": [[4, 5, 4, 1]],
}
WORDS = ["", '""', "abcdefghijklmno " * 8]
EXTREMES = {
    "bag": ["[]", str([9999] * 59), "[" * 12 + "9999, " * 40 + "]" * 12, str([[]] * 59)],
    "yes": WORDS,
    "no": WORDS,
    "word": ["a", "zygotes", "z" * 25],
    "words": ["b a", "wwwwwwww " * 8],
    "rows": ["0", "1 2 3 4 5 6", "1/2/3", "99 99 99 99 99 99 /" * 6],
    "requests": ["0-24", "0-1, 23-24", "1-2 " * 12],
    "text": ["ab", "abcdefghijklmn", "".join(c * 2**n for n, c in enumerate("abcdefgh"))],
    "coins": ["1", "9999 " * 12],
}


def start(name, **values):
    panel = getattr(show, name)(*STARTS[name])
    for control, value in values.items():
        panel.controls[control].value = value
    return panel


def captions(panel):
    return [panel.steps.picture(step).caption for step in range(panel.steps.last + 1)]


@pytest.mark.parametrize("name", STARTS)
def test_the_largest_and_smallest_inputs_are_drawn_and_fit(name):
    panel = start(name)
    for key, control in panel.controls.items():
        for value in EXTREMES.get(key) or control.options:
            control.value = value
            last = panel.stepper.slider.max
            for step in {0, last // 2, last}:
                panel.stepper.slider.value = step
                assert panel.problem == ""
                assert ElementTree.fromstring(panel.picture.svg()).findall(".//{*}text")
                assert panel.picture.size[0] <= WIDTH + 2 * MARGIN, value
                assert panel.picture.alt.endswith(".") and panel.picture.caption.endswith(".")


@pytest.mark.parametrize("name", STARTS)
@pytest.mark.parametrize("typed", ["<1>", "x" * 10_000, "\0", "-1", "[" * 300], ids=lambda t: t[:3])
def test_bad_typing_gets_a_sentence(name, typed):
    panel = start(name)
    before = panel.image.value
    field = next(iter(panel.controls.values()))
    good, field.value = field.value, typed
    if typed[0] != "[" or name != "cases_widget":  # there, brackets alone are an empty list
        assert re.fullmatch(r"<b>[^<>]{20,220}\.</b>", panel.caption.value)
    field.value = good
    assert panel.image.value == before


def endless():
    bag = []
    bag += [bag, bag]
    return bag


@pytest.mark.parametrize("name", ["bags", "bookings", "catches", "codes", "grid"])
@pytest.mark.parametrize("value", [None, [[0.5], [1, 2]], [[1] * 99] * 99, endless()], ids=type)
def test_a_picture_refuses_what_it_cannot_draw(name, value):
    with pytest.raises((ValueError, TypeError), match=r"^.{20,200}\.$"):
        getattr(show, name)(value)


def test_a_bag_returns_after_everything_in_it():
    returned = [
        re.search(r"returns (?:.*= )?(\d+)", one)[1] for one in captions(start("bags_widget"))
    ]
    assert returned == ["5", "10", "1", "11", "0", "16"]


def test_a_suspect_that_crashes_or_never_stops_is_caught():
    def spins(word):
        while word == "":
            pass
        return False

    def crashes(word):
        return word[0] == "x"

    panel = show.cases_widget([spins, crashes, str.isupper], "", "cat")
    assert panel.picture.caption == "Not caught yet: spins, crashes and isupper."
    panel.controls["no"].value = 'cat, ""'
    assert panel.picture.caption == "Only isupper passes every case."


def test_the_search_finds_just_the_words_of_the_list():
    words = load_words()
    for word in [words[0], words[-1], *Random(0).sample(words, 50)]:
        assert words[list(looks(words, word))[-1].middle] == word
        assert "found" not in [look.verdict for look in looks(words, word + "qq")]
    assert "not in the list" in start("search_widget", word="zebrq").picture.caption
    assert f"{words.index('zebra') + 1:,} looks" in start("search_widget").picture.caption


@pytest.mark.parametrize("length", range(2, 9))
def test_the_moves_of_the_sort_make_each_next_level(length):
    words = Random(length).choices("abcdef", k=length)
    levels = merge_levels(words)
    flat = [sum(level, []) for level in levels]
    assert (flat[0], levels[-1]) == (words, [sorted(words)])
    assert [flat[move.level][move.source] for move in merge_moves(levels)] == sum(flat[1:], [])


def test_the_grid_is_filled_and_then_walked():
    said = captions(start("route_widget"))
    assert [caption.split()[-1] for caption in said] == ["1.", "4.", "3.", "9.", "D.", "9."]
    assert "The route is RD" in said[-1]


def test_a_rule_is_shown_beside_the_best():
    assert "books 2, which is the best" in start("bookings_widget").picture.caption
    broken = start("bookings_widget", requests="9-13 12-14 13-17", rule="shortest first")
    assert "only 1, but 2 are possible" in broken.picture.caption


def test_every_swap_of_the_exchange_leaves_a_best_timetable():
    random = Random(0)
    for _ in range(200):
        requests = some_requests(random, 10)
        greedy, other = book_room(requests), latest_timetable(requests)
        assert len(other) == len(greedy)
        for step in range(len(greedy)):
            assert greedy[step][1] <= other[step][1]
            assert not any(clash(*pair) for pair in combinations(greedy[:step] + other[step:], 2))


def test_the_codes_are_counted():
    assert re.findall(r"\d+", start("codes_widget").picture.caption) == ["6", "9", "2", "12"]
