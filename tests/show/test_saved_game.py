"""A game on the board outlasts its kernel."""

import json
from random import Random

import pytest

from wordgames import bots, show
from wordgames.courses.saved_work import SAVED_WORK
from wordgames.show.board import saved_game, widget
from wordgames.solvers.arena.referee import take_turn
from wordgames.solvers.board.game import Game
from wordgames.solvers.board.word_index import index_for


@pytest.fixture(autouse=True)
def watched(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(widget, "is_watched", lambda: True)
    monkeypatch.setattr(SAVED_WORK, "made_here", {})


def press(board, label):
    board._hear("press", label, len(board.sitting.game.turns))


@pytest.mark.parametrize("seed", [1, 2, 10**20 + 1])
def test_any_game_is_played_out_again_exactly(seed):
    game, dice = Game(index_for(None, None), seed), Random(seed)
    while not game.over:
        if game.may_exchange and dice.random() < 0.3:
            game.exchange(dice.sample(game.rack, 3))
        elif dice.random() < 0.1:
            game.pass_turn("It crashed.")
        else:
            take_turn(game, lambda moves, rack: dice.choice(moves))
    record = json.loads(json.dumps(saved_game.as_record(game, seed)))
    again, same_seed = saved_game.from_record(record, game.index)
    assert same_seed == seed
    for part in ("turns", "bag", "racks", "totals", "over"):
        assert getattr(again, part) == getattr(game, part)


def test_the_same_board_goes_on_and_any_other_is_new():
    first = show.board_widget(seed=1)
    press(first, "Pass")
    again = show.board_widget(seed=1)
    assert again.sitting.game.turns == first.sitting.game.turns != []
    others = [{"seed": 2}, {"seed": 1, "bot": bots.careful}, {"seed": 1, "words": ["zzz", "aa"]}]
    assert [show.board_widget(**other).sitting.game.turns for other in others] == [[], [], []]
    press(again, "New game")
    assert show.board_widget(seed=1).sitting.game.turns == []


def test_a_game_in_cells_starts_over_as_its_cells_expect():
    show.board_widget(seed=1).enter("pass")
    assert show.board_widget(seed=1).sitting.game.turns == []
