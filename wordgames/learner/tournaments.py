"""`tournament` plays two bots against each other."""

from collections.abc import Iterable

from wordgames.show.board.standings import Standings
from wordgames.show.front_end import progress_bar
from wordgames.solvers.arena.matches import Played, play_deals
from wordgames.solvers.arena.referee import Bot, name_of_bot
from wordgames.solvers.board.word_index import index_for
from wordgames.solvers.inputs import whole_number
from wordgames.solvers.words.scoring import Scores

MOST_GAMES = 2_000


def tournament(
    first: Bot,
    second: Bot,
    games: int = 20,
    seed: int = 0,
    words: Iterable[str] | None = None,
    scores: Scores = None,
) -> Standings:
    """Play seeded games, and say whether either bot is ahead by more than luck would explain.

    Each shuffle of the bag is played twice, so that each bot begins it once.

    >>> from wordgames import bots
    >>> tournament(bots.greedy, bots.longest, games=2).wins
    (2, 0)
    """
    names = name_of_bot(first), name_of_bot(second)
    if names[0] == names[1]:
        names = f"{names[0]} 1", f"{names[1]} 2"
    games = whole_number(games, "The number of games", 2)
    if games % 2 or games > MOST_GAMES:
        raise ValueError(
            f"Each deal is played twice, so ask for an even number of games up to {MOST_GAMES:,}, "
            f"not {games:,}."
        )
    seed, index = whole_number(seed, "The seed"), index_for(words, scores)
    played: list[Played] = []
    with progress_bar() as show:
        show(f"Played 0 of {games} games", 0)
        for game in play_deals((first, second), games // 2, index, seed):
            played.append(game)
            show(f"Played {len(played)} of {games} games", len(played) / games)
    return Standings(names, tuple(played), games)
