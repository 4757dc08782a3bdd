import pytest

from tests.notebooks.sources import names, prose
from wordgames import Board, Move, best_moves, bots, greedy_change, legal_moves, tournament
from wordgames.solvers.arena.margins import lead_of

QUIZ = Board().play(Move(7, 7, True, "quiz"))
GREEDY_COINS = greedy_change(6, [1, 3, 4]).count
TRUTH = {
    "recall-13-key": 'max(["zoo", "quiz", "at"], key=len)',
    "recall-13-greedy": "GREEDY_COINS",
    "zips-score": 'best_moves(QUIZ, "ips", ["zips"]).score',
    "careful-choice": 'careful_bot(cat_or_cats(), list("cats")).word',
    "four-times-the-games": "round(40 * width(400) / width(100))",
}


def cat_or_cats():
    return legal_moves(Board(), "cats", ["cat", "cats"])


def width(deals):
    lead = lead_of([0, 100] * (deals // 2))
    return lead.high - lead.low


def test_the_positions_are_as_described():
    assert {(move.word, move.score) for move in cat_or_cats()} == {("cat", 10), ("cats", 12)}
    assert set(names("13")["two_moves"]) <= set(legal_moves(Board(), "zoos"))
    rack = names("13")["rack"]
    assert len(legal_moves(QUIZ, rack)) > 1000
    spent = best_moves(QUIZ, rack).moves[0].tiles
    assert ("?" in spent, "s" in spent, "v" in spent) == (True, True, False)


def test_the_packages_bots_are_the_lessons():
    lesson = names("13")
    for rack in map(list, ["deotsv?", "eeuuvws", "aeilrss"]):
        moves = legal_moves(QUIZ, rack)
        for name in ("longest", "greedy", "careful"):
            assert lesson[f"{name}_bot"](moves, rack) == getattr(bots, name)(moves, rack)


@pytest.mark.slow
def test_what_the_tournaments_show():
    assert tournament(bots.greedy, bots.longest, 10).lead.low > 50
    result = tournament(bots.careful, bots.greedy, 200)
    forty = lead_of([sum(result.margins[n : n + 2]) / 2 for n in range(0, 40, 2)])
    assert forty.low < 0 < result.lead.low
    said = " ".join(prose("13").split())
    assert f"wins {result.wins[0]} and loses {result.wins[1]}" in said
    assert "{:.0f} points a game, with an interval of {:.0f} to {:.0f}".format(*result.lead) in said
