"""The board widget, driven by the events that a browser would send."""

import re
import sys
from types import SimpleNamespace

import pytest

from wordgames import Board, Move, best_moves, bots, show, tile_set
from wordgames.solvers.board.squares import name_of


def passes(moves, rack):
    return []


def holding(rack, bot=passes, **options):
    widget = show.board_widget(bot, seed=0, **options)
    widget.sitting.game.racks[0] = list(rack)
    return widget


def send(widget, *events, turn=None):
    for event in events:
        kind, _, detail = event.partition(" ")
        seen = widget.front_end.turn if turn is None else turn
        data = {"method": "custom", "content": {"kind": kind, "detail": detail, "turn": seen}}
        widget.front_end.comm.handle_msg({"content": {"data": data}, "buffers": []})
    return " ".join(widget.sitting.says)


def buttons(widget):
    return re.findall(r">([\w ]+)</button>", widget.front_end.parts["buttons"])


def press(widget, *keys):
    return send(widget, *(f"key {key}" for key in keys))


def click(widget, *labels):
    assert set(labels) <= set(buttons(widget))
    return send(widget, *(f"press {label}" for label in labels))


def test_by_mouse_with_the_score_worked_out():
    widget = holding("zuiq?ae")
    said = send(widget, "tile 3", "tile 1", "tile 4", "letter i", "drag 0 7 10")
    assert "quIz: (10 + 1 + 0 + 10) × 2 = 42" in said
    assert "You played quIz, across from H8, for 42." in click(widget, "Play")
    assert widget.sitting.game.totals == [42, 0]


def test_by_keyboard_stepping_over_the_boards_tiles_or_not():
    widget = holding("quizaps")
    press(widget, "ArrowUp", " ", *"quiz", "Enter")
    widget.sitting.game.racks[0] = list("stappp?")
    for keys in ["sit", "st"]:
        widget.sitting.draft.cursor, widget.sitting.draft.across = (8, 6), True
        assert "Ready to play: sit, across from G9" in press(widget, *keys)
        press(widget, "Escape")
    assert "Ready to play: Sit" in press(widget, "S", "2")
    assert "Ready to play: Pit" in press(widget, "Escape", "7", "p", "t")


def test_tiles_can_be_taken_back_one_by_one_or_all_at_once():
    widget = holding("quizaps")
    press(widget, *"quiz")
    assert "gap at I8" in send(widget, "square 7 8")
    press(widget, "Backspace")
    assert sorted(widget.sitting.draft.laid.values()) == ["i", "q"]
    click(widget, "Take back")
    assert len(widget.sitting.draft.on_rack()) == 7


@pytest.mark.parametrize(
    ("events", "sentence"),
    [
        ([], "Lay some tiles first"),
        (["square 0 0", "key a", "key s"], "must cover the centre, H8"),
        (["key z", "key q"], "'zq', across from H8, is not in the word list"),
        (["key a", "square 9 9", "key s"], "J10 is out of line"),
        (["key a"], "H8 has one tile"),
    ],
)
def test_an_illegal_move_costs_nothing(events, sentence):
    widget = holding("quizaps")
    send(widget, *events)
    assert sentence in click(widget, "Play")
    assert widget.sitting.game.turns == []


def test_a_key_that_cannot_be_obeyed_says_why():
    widget = holding("quizaps")
    assert "no E for H8" in press(widget, "e")
    assert "no tile '<'" in press(widget, "<") and "&lt;" in widget.front_end.parts["says"]
    send(widget, "square 7 14", "key a")
    assert "no room after O8" in press(widget, "s")


@pytest.mark.parametrize("event", ["press Pass", "type pass", "press Play", "key Enter"])
def test_a_second_press_while_the_bot_thinks_is_dropped(event):
    widget = holding("quizaps")
    press(widget, *"quiz")
    said = send(widget, event, event, turn=0)
    assert len(widget.sitting.game.turns) == 2 and "passes passed." in said


@pytest.mark.parametrize("way", ["type", "submit"])
def test_typing_new_in_mid_game_only_asks(way):
    widget = holding("quizaps")
    widget.enter("H8 across quiz")
    assert "Give up this game?" in send(widget, f"{way} new", f"{way} NEW")
    press(widget, "ArrowUp")
    assert widget.sitting.game.totals[0] == 44 and "New game" not in buttons(widget)
    send(widget, f"{way} new")
    assert "You begin" in click(widget, "New game")


def test_new_from_code_asks_nothing():
    widget = holding("quizaps")
    widget.enter("H8 across quiz")
    assert "You 0," in widget.enter("new")


@pytest.mark.parametrize("ready", ["H8 across quiz", "exchange q"])
@pytest.mark.parametrize("event", ["press Play", "press Exchange", "press Pass", "key Enter"])
def test_no_turn_is_taken_while_an_earlier_board_is_on_show(ready, event):
    widget = holding("quizaps")
    send(widget, "press Pass", f"type {ready}")
    board = widget.front_end.parts["board"]
    assert "was not played" in send(widget, "press Best move", event)
    assert (len(widget.sitting.game.turns), widget.front_end.parts["board"]) == (2, board)
    click(widget, "Play")
    assert len(widget.sitting.game.turns) == 4


def test_colab_is_asked_for_the_manager_that_draws_an_anywidget(monkeypatch):
    widget = holding("quizaps")
    data, metadata = widget._repr_mimebundle_()
    assert "A game&#x27;s board" in data["text/html"] and metadata == {}
    output = SimpleNamespace(enable_custom_widget_manager=lambda: None)
    output._widgets = SimpleNamespace(_installed_url="manager.js")
    monkeypatch.setitem(sys.modules, "google.colab.output", output)
    asked = widget._repr_mimebundle_()[1]["application/vnd.jupyter.widget-view+json"]
    assert asked == {"colab": {"custom_widget_manager": {"url": "manager.js"}}}


def test_exchange_and_pass():
    widget = holding("qqvvabc")
    click(widget, "Exchange")
    assert "Chosen: Q and V." in send(widget, "tile 0", "tile 6", "tile 6", "key v")
    assert "You exchanged 2 tiles." in click(widget, "Exchange")
    assert widget.sitting.game.rack[:5] == list("qvabc")
    assert "Nobody has laid a tile for 6 turns" in click(widget, "Pass", "Pass")
    assert "The game is over" in press(widget, "a")
    assert "You begin" in click(widget, "New game")


def test_the_best_move_is_shown_only_afterwards_and_on_the_old_board():
    widget = holding("quizaaa", bots.greedy)
    assert "Take a turn first" in click(widget, "Best move")
    now = widget.enter("pass").splitlines()[:16]
    assert "scored 0. The best was quiz" in click(widget, "Best move")
    assert "q u i z" in repr(widget)
    press(widget, "a")
    assert (repr(widget).splitlines()[:16], widget.sitting.draft.laid) == (now, {})


def test_the_typed_field_lays_a_move_and_play_plays_it():
    widget = holding("quiz?aa")
    for typed, said in [
        ("quiz", "such as H8 across quiz"),
        ("N8 across quiz", "off the board after O8"),
        ("h8 across QUIZ", "quiz, across from H8, for 44"),
        ("H8 down quIz", "quIz, down from H8, for 42"),
    ]:
        assert said in send(widget, f"type {typed}")
    click(widget, "Play")
    assert widget.sitting.game.totals[0] == 42


@pytest.mark.parametrize("typed", ["H8 across quits", "exchange qx"])
def test_half_of_a_typed_command_is_never_played(typed):
    widget = holding("quitaaa")
    assert "Your rack has no" in send(widget, f"type {typed}")
    click(widget, "Play")
    assert widget.sitting.game.turns == []


def test_a_whole_game_in_text():
    widget = show.board_widget(bots.careful, seed=1)
    shown = repr(widget)
    while "The game is over" not in shown:
        board = Board("\n".join(shown.splitlines()[:16]))
        moves = best_moves(board, widget.sitting.game.rack).moves
        move = moves[0] if moves else None
        way = move and f"{name_of((move.row, move.column))} {'across' if move.across else 'down'}"
        shown = widget.enter(f"{way} {move.word}" if move else "pass")
        assert f"You played {move}." in shown if move else "You passed." in shown
    assert "in the bag: 0" in shown and "laid the last tile" in shown


def test_a_broken_bot_loses_its_turn_and_the_game_goes_on():
    widget = holding("quizaaa", lambda moves, rack: "<b>")
    assert "bot lost the turn. It returned '<b>'" in widget.enter("H8 across quiz")
    assert "<b>" not in str(widget.front_end.parts)


def test_other_tiles():
    widget = holding(["ch", "u", "?", "o"], words=["churro"], scores=tile_set("es"))
    assert "[ch]u[RR]o, across from H8, for 14" in widget.enter("H8 across churro")
    assert ">CH<small>5<" in widget.front_end.parts["board"]
    widget = holding("kır", words=["kır"], scores=tile_set("tr"))
    assert "kır, across from H8, for 8" in widget.enter("H8 across KIR")


def test_the_picture_names_its_words_and_draws_each_tile():
    board = Board().play(Move(7, 7, True, "quiz"))
    picture = show.board_picture(board, Move(7, 10, False, "zIp", 13))
    assert picture.alt == "A board with quiz and zIp on it."
    assert picture.svg().count('rx="3"') == 6
    with pytest.raises(ValueError, match="A1 touches no other"):
        show.board_picture(board, Move(0, 0, True, "at"))
