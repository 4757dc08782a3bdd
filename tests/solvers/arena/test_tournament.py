from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest

from wordgames import Board, bots, tile_set, tournament
from wordgames.show.board.standings import Standings
from wordgames.solvers.arena import referee
from wordgames.solvers.arena.margins import by_deal, lead_of, t_95
from wordgames.solvers.arena.matches import Played


def standings_of(margins):
    games = [Played((300 + margin, 300), 0, Board(), (), (False, False)) for margin in margins]
    return Standings(("<a>", "b"), tuple(games), len(games))


def test_the_seed_decides_the_games():
    first, again, other = (tournament(bots.careful, bots.greedy, 2, seed) for seed in (1, 1, 2))
    assert first.games == again.games != other.games
    assert [game.began for game in first.games] == [0, 1]


def test_a_bot_against_itself_is_level_on_every_deal():
    result = tournament(bots.greedy, bots.greedy, 2)
    assert result.names == ("greedy 1", "greedy 2")
    assert result.margins[0] == -result.margins[1] != 0


def test_a_bot_that_fails_now_and_then_plays_on():
    def fussy(moves, rack):
        return {}["z"] if "e" in rack and len(moves) % 3 == 0 else moves[0]

    result = tournament(bots.greedy, fussy, 4)
    assert len(result.games) == 4
    assert {turn.bot for game in result.games for turn in game.lost_turns} == {1}
    assert "fussy lost" in repr(result) and "KeyError: 'z'" in repr(result)


def test_a_bot_that_always_fails_ends_the_tournament():
    result = tournament(lambda moves, rack: None, bots.greedy, 100)
    assert "It ended after 2 games" in repr(result)
    assert "It returned None" in repr(result)


def loops(moves, rack):
    while True:
        for move in moves[:3]:
            rack[0] = move


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        (loops, "still running"),
        (lambda moves, rack: moves[0].word, "It returned '"),
        (lambda moves, rack: {}[moves[0].word], "KeyError"),
        (lambda moves, rack: replace(moves[0], score=-1), "It claimed -1"),
    ],
)
def test_one_fault_is_one_reason(bot, reason, monkeypatch):
    monkeypatch.setattr(referee, "STEPS", 100)
    monkeypatch.setattr(referee, "STEPS_PER_MOVE", 1)
    result = tournament(bot, bots.greedy, 2)
    _tally, _verdict, lost = result.lines()
    assert f"lost {sum(len(game.lost_turns) for game in result.games)} turns like this one." in lost
    assert reason in lost


def test_other_tiles():
    random, spanish = Random(0), tile_set("es")
    words = ["".join(random.choices(list(spanish), k=random.randint(2, 3))) for _ in range(4000)]
    result = tournament(bots.careful, bots.greedy, 2, words=words, scores=spanish)
    assert all("[" in str(game.board) and not game.lost_turns for game in result.games)


@pytest.mark.parametrize("games", [0, 3, 2.0, 2002])
def test_a_bad_number_of_games_is_refused(games):
    with pytest.raises((TypeError, ValueError), match="number of games"):
        tournament(bots.greedy, bots.greedy, games)


@pytest.mark.parametrize(("freedom", "tabled"), [(4, 2.776), (9, 2.262), (29, 2.045), (99, 1.984)])
def test_students_t(freedom, tabled):
    assert t_95(freedom) == pytest.approx(tabled, abs=0.001)


def test_the_interval_holds_the_truth_about_95_times_in_100():
    random = Random(0)
    leads = [lead_of([random.gauss(20, 60) for _ in range(6)]) for _ in range(1000)]
    assert 930 <= sum(lead.low < 20 < lead.high for lead in leads) <= 970
    assert by_deal([10, 30, -5, 5]) == [20, 0]


@pytest.mark.parametrize(
    ("margins", "words"),
    [
        ([50, 40] * 4, "too few games"),
        ([50, -50] * 5, "exactly level"),
        ([90, 90, -80, -80] * 3, "cannot tell"),
        ([-90, -90, 80, 80] * 3, "-5.0 points a game (95% interval: -102.7 to +92.7). The int"),
        ([50, 40, 30, 20] * 3, "+23.5 to +46.5). The whole interval is above 0, so <a>'s lead"),
        ([-50, -40, -30, -20] * 3, "-46.5 to -23.5). The whole interval is below 0, so b's lead"),
    ],
)
def test_the_verdict_says_no_more_than_the_games_show(margins, words):
    result = standings_of(margins)
    assert words in result.verdict()
    assert "<a>" not in result._repr_html_()


def test_the_words_the_plot_and_the_numbers_have_one_sign_when_the_first_bot_loses():
    result = standings_of([-50, -40, -30, -20] * 3)
    assert result.lead.average == -35
    assert "margin of <a> over b averaged -35.0" in result.verdict()
    assert "ends at -35.0" in result.picture().alt
    assert (
        "Margin: <a>'s score minus b's" in ElementTree.fromstring(result.picture().svg()).itertext()
    )


def test_the_plot_has_a_dot_a_deal_and_a_band_that_narrows():
    plot = ElementTree.fromstring(standings_of([90, 90, -40, -40] * 15).picture().svg())
    assert len(plot.findall(".//{*}circle")) == 30
    band = [float(p.split(",")[1]) for p in plot.find(".//{*}polygon").get("points").split()]
    widths = [low - high for high, low in zip(band[:26], band[::-1], strict=False)]
    assert widths[0] > 2 * widths[-1] > 0
