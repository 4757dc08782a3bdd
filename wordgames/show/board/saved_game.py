"""A game as a record that a notebook can keep, and the game again from that."""

from wordgames.courses.saved_work import Record
from wordgames.solvers.board.game import Game, Turn
from wordgames.solvers.board.placing import Move
from wordgames.solvers.board.word_index import WordIndex


def as_record(game: Game, seed: int) -> Record:
    """The bot's turns are kept too, since it may choose at random or have been edited."""
    return {"seed": str(seed), "turns": [_as_data(turn) for turn in game.turns]}  # JSON rounds


def _as_data(turn: Turn) -> Record:
    if turn.played:
        move = turn.played.move
        return {"play": [move.row, move.column, move.across, move.word]}
    return {"exchange": list(turn.returned)} if turn.returned else {"pass": turn.lost}


def from_record(record: Record, index: WordIndex) -> tuple[Game, int] | None:
    """None if it cannot be played out again, as with other words or tiles."""
    try:
        seed = int(record["seed"])
        game = Game(index, seed)
        for turn in record["turns"]:
            if "play" in turn:
                game.play(game.work_out(Move(*turn["play"])).move)
            elif "exchange" in turn:
                game.exchange(turn["exchange"])
            else:
                game.pass_turn(str(turn["pass"]))
    except (ValueError, LookupError, TypeError):
        return None
    return game, seed
