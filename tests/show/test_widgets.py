import itertools
import random
import re
from xml.etree import ElementTree

import pytest

from wordgames import best_plays, show
from wordgames.show.drawing.svg import MARGIN, WIDTH
from wordgames.show.widgets.edits import cheapest_edits

STARTS = {
    "tiles_widget": ["quiz"],
    "subset_widget": [12, [2, 3, 4, 7]],
    "choices_widget": [6, [4, 3, 1]],
    "handful_widget": [48, [1, 5, 10, 25]],
    "table_widget": [6, [1, 3, 4]],
    "plays_widget": ["hello", "rtain"],
    "greedy_widget": [6, [1, 3, 4]],
    "mint_widget": [[1, 5, 10, 25]],
    "reveal_widget": ["abc", ["aabbccc"], 3],
    "edits_widget": ["cart", "bat"],
}
NUMBERS = [
    "1",
    "9999",
    "7 11",
    "1 2 3 4 5 6 7 8 9 10 11 12",
    " ".join(map(str, range(9988, 10000))),
]
ALPHABET = "abcdefghijklmnopqrstuvwxyz"
EXTREMES = {
    "coins": NUMBERS,
    "numbers": NUMBERS,
    "word": ["a", "w" * 30],
    "board_word": ["q", "copyrightale"],
    "rack": ["v", "aerst??"],
    "pool": ["", ALPHABET],
    "board": ["a", (ALPHABET * 4)[:100]],
    "first": ["", ALPHABET[:12], "a" * 12],
    "second": ["", ALPHABET[6:18]],
}


def start(name, **values):
    panel = getattr(show, name)(*STARTS[name])
    for control, value in values.items():
        panel.controls[control].value = value
    return panel


def at_step(panel, step):
    panel.stepper.slider.value = step
    return panel.picture


def writing(picture):
    nodes = ElementTree.fromstring(picture.svg()).iterfind(".//{*}text")
    return [node.text for node in nodes if node.text]


@pytest.mark.parametrize("name", STARTS)
def test_the_output_holds_a_live_view_and_the_same_still_each_time(name):
    first, second = (start(name)._repr_mimebundle_()[0] for _ in range(2))
    live = "application/vnd.jupyter.widget-view+json"
    assert first.pop(live) != second.pop(live)
    assert first == second
    assert re.match(r'<p>[^<]+\.</p><img alt="[^"]+\." ', first["text/html"])


@pytest.mark.parametrize("name", STARTS)
def test_every_control_works_at_its_ends(name):
    panel = start(name)
    ends = [
        EXTREMES.get(key) or getattr(control, "options", None) or [control.min, control.max]
        for key, control in panel.controls.items()
    ]
    for values in itertools.product(*ends):
        for control, value in zip(panel.controls.values(), values, strict=True):
            assert control.description
            control.value = value
        last = panel.stepper.slider.max
        for step in {0, last // 2, last}:
            picture = at_step(panel, step)
            assert panel.problem == ""
            assert panel.image.value == picture.image()
            assert writing(picture)
            assert picture.size[0] <= WIDTH + 2 * MARGIN, values


@pytest.mark.parametrize("name", STARTS)
@pytest.mark.parametrize("typed", ["<1>", "x" * 10_000, "\0", "-1"], ids=lambda t: repr(t[:4]))
def test_bad_typing_gets_a_sentence_and_mending_it_brings_the_picture_back(name, typed):
    panel = start(name)
    before = panel.image.value
    for field in (control for key, control in panel.controls.items() if key in EXTREMES):
        good, field.value = field.value, typed
        panel.stepper.forward.click()
        assert re.fullmatch(r"<b>[^<>]{20,200}\.</b>", panel.caption.value)
        assert panel.image.value == ""
        field.value = good
        assert panel.image.value == before


def test_a_start_beyond_a_slider_is_refused():
    with pytest.raises(ValueError, match="from 0 to 200, not 201"):
        show.handful_widget(201, [1])


def test_a_slider_at_its_end_says_that_it_goes_no_further():
    assert "goes from" not in start("table_widget").caption.value
    assert "Amount goes from 0 to 60" in start("table_widget", amount=100).caption.value


def test_a_third_blank_is_refused():
    assert "2 blanks" in start("plays_widget", rack="a???").problem


def test_the_stepper_goes_round_from_its_end_stops_at_its_start_and_follows_play():
    panel = start("table_widget")
    stepper = panel.stepper
    assert stepper.slider.value == 8
    for step in (0, 1):
        stepper.forward.click()
        assert stepper.slider.value == step
    stepper.slider.value = 8
    playing = "playing" if stepper.play.has_trait("playing") else "_playing"  # ipywidgets 8 or 7
    stepper.play.set_trait(playing, True)
    stepper.play.value = 1
    assert "from amount 0 to 1:" in panel.picture.alt
    stepper.back.click()
    stepper.back.click()
    assert stepper.slider.value == stepper.play.value == 0 and not getattr(stepper.play, playing)
    panel.controls["amount"].value = 12
    assert (stepper.slider.value, stepper.play.value, stepper.play.max) == (15, 15, 15)


@pytest.mark.parametrize(
    ("name", "values", "said"),
    [
        ("tiles_widget", {"word": "HELLO "}, "8 points: 4 + 1 + 1 + 1 + 1"),
        ("subset_widget", {}, "use 2, use 3, lose 4 and use 7"),
        ("subset_widget", {"target": 8}, "Not one of the 16 ways"),
        ("subset_widget", {"target": 0}, "Lose every number"),
        ("choices_widget", {}, "Losing the 4 wins: 2 coins against 3"),
        ("choices_widget", {}, "1 + change(2, [4, 3, 1]) = 1 + 2 = 3"),
        ("choices_widget", {"amount": 4}, "Using the 4 wins: 1 coin against 2"),
        ("choices_widget", {"amount": 3}, "The 4 is too big"),
        ("choices_widget", {"coins": "5 3 1"}, "a tie"),
        ("choices_widget", {"coins": "4"}, "the answer is inf"),
        ("handful_widget", {"coins": "[1;7;24;42]"}, "24 (2 of them)."),
        ("handful_widget", {"coins": "5"}, "No handful"),
        ("greedy_widget", {}, "takes 3 coins where 2 will do"),
        ("greedy_widget", {"amount": 7}, "as well as can be"),
        ("greedy_widget", {"coins": "3 4"}, "Greedy gets stuck with 2 left"),
        ("greedy_widget", {"coins": "3 4"}, "stuck, 2 left, taking 4."),
        ("table_widget", {"amount": 7, "coins": "3 5"}, "no handful of these coins makes 7"),
        ("greedy_widget", {"coins": "4"}, "greedy or not"),
        ("mint_widget", {}, "4.70 coins on average"),
        ("mint_widget", {"coins": "1 5 18 25"}, "3.89 coins on average"),
        ("mint_widget", {"coins": "2"}, "cannot make 50 of the amounts"),
        ("reveal_widget", {}, '"ac" wins, but "ab" wins too'),
        ("reveal_widget", {"method": "The true answer"}, "a a b b _ _ _"),
        ("reveal_widget", {"pool": "aa"}, "IMPOSSIBLE"),
        ("reveal_widget", {"threshold": 7}, "no picks"),
        ("plays_widget", {"board_word": "q", "rack": "v"}, "makes no word"),
        ("edits_widget", {}, 'replace c with b to get "bart"; delete r to get "bat"'),
    ],
)
def test_what_a_widget_says(name, values, said):
    assert said in repr(start(name, **values).picture)


def test_the_table_fills_and_then_walks_back():
    panel = start("table_widget")
    assert at_step(panel, 3).alt.endswith(": 0, 1, 2, 1.")
    options = [line for line in writing(at_step(panel, 6)) if "table" in line]
    assert options == ["1 + table[5] = 3", "1 + table[3] = 2 ✓", "1 + table[2] = 3"]
    assert "from cell 6 to cell 3, taking 3." in at_step(panel, 7).alt
    assert "reaches 0 with 2 coins" in at_step(panel, 8).caption


def test_the_mints_bars_are_the_fewest_coins():
    svg = start("mint_widget", coins="1 10").picture.svg()
    heights = [-float(height) * 20 / 150 for height in re.findall(r'150v(\S+)"', svg)]
    assert heights == pytest.approx([sum(divmod(amount, 10)) for amount in range(100)])


def test_the_board_is_revealed_pick_by_pick():
    panel = start("reveal_widget")
    boards = [re.search("reading: (.*?)\\.", at_step(panel, step).alt)[1] for step in range(3)]
    assert boards == ["_ _ _ _ _ _ _", "_ _ _ _ c c c", "a a _ _ c c c"]


@pytest.mark.parametrize("rack", ["rtain", "zz?", "ee??"])
def test_the_plays_end_on_the_solvers_best_and_the_tiles_add_up_to_it(rack):
    picture = start("plays_widget", board_word="e", rack=rack).picture
    score, words = best_plays("e", rack)
    assert f"is {score}, for {words[0].upper()}" in picture.caption
    *points, _ = [int(each) for each in writing(picture) if each.isdigit()]
    assert sum(points[len(rack.strip("?")) :]) == score


def distance_by_search(first, second):
    reached = {first}
    for distance in itertools.count():
        if second in reached:
            return distance
        reached = {
            word[:place] + new + word[place + gone :]
            for word in reached
            for place in range(len(word) + 1)
            for new, gone in itertools.product(["", *"abc"], [0, 1])
        }


def test_edits_reach_the_word_and_no_search_finds_fewer():
    chance = random.Random(0)
    for _ in range(150):
        word, goal = ("".join(chance.choices("abc", k=chance.randrange(5))) for _ in range(2))
        edits = cheapest_edits(word, goal)
        assert len(edits) == distance_by_search(word, goal)
        for edit in edits:
            assert word[edit.place :].startswith(edit.old)
            word = edit.applied_to(word)
        assert word == goal
