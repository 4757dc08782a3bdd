"""A bot that crashes, loops or cheats loses that turn, with the reason."""

from dataclasses import replace

import pytest

from wordgames import Board, Move, bots
from wordgames.solvers.arena.referee import name_of_bot, take_turn
from wordgames.solvers.board.game import Game
from wordgames.solvers.board.word_index import index_for


def after_a_turn_by(bot, rack="quizaaa", bag=86):
    game = Game(index_for(None, None), 0)
    game.racks[0], game.bag = list(rack), game.bag[:bag]
    take_turn(game, bot)
    return game


def crashes(moves, rack):
    return moves[len(moves)]


def loops(moves, rack):
    while True:
        pass


def recurses(moves, rack):
    return recurses(moves, rack)


def slips_in_a_move(moves, rack):
    moves.append(Move(7, 7, True, "zqa", 42))
    return moves[-1]


def takes_a_tile(moves, rack):
    rack.append("t")
    return Move(7, 7, True, "quit", 26)


def alters_a_move(moves, rack):
    object.__setattr__(moves[0], "score", 999)
    return moves[0]


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        (crashes, "crashed with IndexError"),
        (crashes, "in crashes: return moves[len(moves)]"),
        (loops, "still running after"),
        (recurses, "kept calling itself"),
        (lambda moves, rack: input(), "input()"),
        (lambda moves, rack: None, "It returned None. Return one of the moves"),
        (lambda moves, rack: moves[0].word, "Return one of the moves"),
        (lambda moves, rack: moves[:1], "Return one of the moves"),
        (lambda moves, rack: replace(moves[0], score=500), "It claimed 500"),
        (lambda moves, rack: replace(moves[0], row="7"), "whole number"),
        (lambda moves, rack: Move(0, 0, True, "quiz", 66), "cover the centre"),
        (lambda moves, rack: ["z", "z"], "no 'z' to exchange"),
        (alters_a_move, "It claimed 999"),
        (slips_in_a_move, "'zqa', across from H8, is not in the word list"),
        (takes_a_tile, "no 't' for K8"),
    ],
)
def test_it_loses_the_turn_and_nothing_else_changes(bot, reason):
    game = after_a_turn_by(bot)
    assert reason in game.turns[0].lost
    assert (game.player, game.totals, game.board) == (1, [0, 0], Board())
    assert game.racks[0] == list("quizaaa")


def test_a_bot_may_play_exchange_or_pass():
    assert after_a_turn_by(bots.greedy).totals == [44, 0]
    assert after_a_turn_by(lambda moves, rack: rack[:3]).turns[0][3:] == (None, tuple("qui"), "")
    assert after_a_turn_by(lambda moves, rack: []).turns[0][3:] == (None, (), "")


def test_with_no_legal_move_the_bot_is_not_asked():
    assert after_a_turn_by(crashes, "vvvvvvv").turns[0][3:] == (None, tuple("vvvvvvv"), "")
    assert after_a_turn_by(crashes, "vvvvvvv", bag=6).turns[0][3:] == (None, (), "")


def test_a_bot_that_asks_is_told_whether_it_may_exchange():
    def asks(moves, rack, may_exchange):
        return rack[:1] if may_exchange else moves[0]

    assert name_of_bot(asks) == "asks"
    assert after_a_turn_by(asks, bag=7).turns[0].exchanged == 1
    assert after_a_turn_by(asks, bag=6).turns[0].played
    assert "may_exchange" in after_a_turn_by(lambda moves, rack: rack, bag=6).turns[0].lost


def test_a_bots_own_third_argument_is_left_alone():
    assert after_a_turn_by(lambda moves, rack, swap=3: rack[:swap]).turns[0].exchanged == 3
    with pytest.raises(TypeError, match="if that is called may_exchange"):
        name_of_bot(lambda moves, rack, board: moves[0])


def test_a_thorough_bot_has_time_for_two_blanks():
    def thorough(moves, rack):
        return max(moves, key=lambda move: sum(ord(tile) for tile in rack for _ in move.tiles[:2]))

    assert after_a_turn_by(thorough, "??zaq").turns[0].played


def test_what_is_not_a_bot_is_refused_before_the_game():
    with pytest.raises(TypeError, match="must be a function"):
        name_of_bot("greedy")
    with pytest.raises(TypeError, match="bot must take two arguments"):
        name_of_bot(lambda moves: moves[0])
