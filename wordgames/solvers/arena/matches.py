"""Play two bots against each other, on the same deals from both seats."""

from collections.abc import Iterator
from typing import NamedTuple

from wordgames.solvers.arena.referee import Bot, take_turn
from wordgames.solvers.board.board import Board
from wordgames.solvers.board.game import Game
from wordgames.solvers.board.word_index import WordIndex


class LostTurn(NamedTuple):
    bot: int  # 0 is the first bot named, and 1 the second
    turn: int  # of the game, from 1
    reason: str
    kind: str  # the same for turns that were lost in the same way


class Played(NamedTuple):
    """One finished game. Each pair has the first bot's figure first, whoever began."""

    scores: tuple[int, int]
    began: int
    board: Board
    lost_turns: tuple[LostTurn, ...]
    broken: tuple[bool, bool]  # did the bot lose turns, and never lay a tile?

    @property
    def margin(self) -> int:
        return self.scores[0] - self.scores[1]


def play_game(bots: tuple[Bot, Bot], began: int, index: WordIndex, seed: str) -> Played:
    game = Game(index, seed)
    seated = (began, 1 - began)  # the bot in each seat, and equally the seat of each bot
    lost = []
    while not game.over:
        bot = seated[game.player]
        if foul := take_turn(game, bots[bot]):
            lost.append(LostTurn(bot, len(game.turns), foul.reason, foul.kind))
    idle = {turn.bot for turn in lost} - {seated[turn.player] for turn in game.turns if turn.played}
    scores = game.totals[seated[0]], game.totals[seated[1]]
    return Played(scores, began, game.board, tuple(lost), (0 in idle, 1 in idle))


def play_deals(bots: tuple[Bot, Bot], deals: int, index: WordIndex, seed: int) -> Iterator[Played]:
    """Two games for each shuffle of the bag, one begun by each bot.

    A bot that is broken in both ends the tournament: more games would say nothing new, and an
    endless loop makes them slow.
    """
    for deal in range(deals):
        pair = []
        for began in (0, 1):
            pair.append(play_game(bots, began, index, f"{seed} {deal}"))
            yield pair[-1]
        if any(all(game.broken[bot] for game in pair) for bot in (0, 1)):
            return
