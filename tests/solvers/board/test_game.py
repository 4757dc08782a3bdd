from collections import Counter

import pytest

from wordgames import Move, bots, tile_set
from wordgames.solvers.board.game import Game
from wordgames.solvers.board.word_index import index_for

ENGLISH = tile_set("en")


def new_game(rack=None, seed=0):
    game = Game(index_for(None, None), seed)
    game.racks[0] = list(rack or game.rack)
    return game


def all_tiles(game):
    laid = ["?" if x.isupper() else x for row in game.board.rows for x in row if x != "."]
    return Counter([*game.bag, *game.racks[0], *game.racks[1], *laid])


def value(rack):
    return sum(ENGLISH.get(tile, 0) for tile in rack)


def test_a_game_keeps_its_hundred_tiles_and_ends_when_a_player_goes_out():
    game = new_game()
    tiles, scored = all_tiles(game), [0, 0]
    assert (tiles.total(), tiles["?"], len(game.bag)) == (100, 2, 86)
    while not game.over:
        if moves := game.moves():
            move = bots.greedy(moves, game.rack)
            scored[game.player] += move.score
            game.play(move)
        else:
            game.pass_turn()
        assert all_tiles(game) == tiles
        assert not game.bag or list(map(len, game.racks)) == [7, 7]
    out = game.racks.index([])
    left = value(game.racks[1 - out])
    assert left > 0
    assert (game.totals[out], game.totals[1 - out]) == (scored[out] + left, scored[1 - out] - left)
    with pytest.raises(ValueError, match="The game is over"):
        game.pass_turn()


def test_six_turns_without_a_tile_end_it_and_each_loses_the_rack():
    game = new_game()
    for _ in range(3):
        assert not game.over
        game.exchange(game.rack[:2])
        game.pass_turn()
    assert game.over
    assert game.totals == [-value(rack) for rack in game.racks]


def test_an_exchange_draws_before_it_puts_back():
    game = new_game("qqqqqqq")
    game.bag = list("eeeeeee")
    game.exchange(game.rack)
    assert (game.racks[0], game.bag) == (list("eeeeeee"), list("qqqqqqq"))


def test_what_the_rules_refuse_changes_nothing():
    game = new_game("quizaaa")
    for action, sentence in [
        (lambda: game.exchange(["q", "q"]), "no 'q' to exchange"),
        (lambda: game.exchange([]), "at least one"),
        (lambda: game.play(Move(7, 7, True, "quit")), "no 't' for K8"),
        (lambda: game.play(Move(7, 7, True, "quIz")), "no blank for J8"),
        (lambda: game.play(Move(7, 7, True, "zuq")), "not in the word list"),
        (lambda: (game.bag.__delitem__(slice(6, None)), game.exchange(["q"])), "has 6 tiles"),
    ]:
        with pytest.raises(ValueError, match=sentence):
            action()
        assert (game.turns, game.rack, game.totals) == ([], list("quizaaa"), [0, 0])


def test_the_seed_decides_the_bag():
    assert new_game(seed=3).bag == new_game(seed=3).bag != new_game(seed=4).bag


def test_a_score_is_worked_out_word_by_word():
    game = new_game("cat")
    game.play(Move(7, 7, True, "cat"))
    game.racks[1] = list("retains")
    assert game.work_out(Move(7, 10, False, "stain")).lines() == [
        "stain: (1 + 1 + 1 + 1 + 1) × 2 = 10",
        "cats: 3 + 1 + 1 + 1 = 6",
    ]
    assert game.work_out(Move(1, 10, False, "retains")).lines()[-1] == "all seven tiles: 50"
