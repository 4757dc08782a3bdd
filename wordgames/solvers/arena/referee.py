"""Let a bot take its turn. One that crashes, loops or cheats loses the turn, with the reason."""

import inspect
from collections.abc import Callable
from typing import Any

from wordgames.checking import error_messages
from wordgames.measure.budget import Budget, Outcome
from wordgames.measure.runner import run
from wordgames.phrases import brief
from wordgames.solvers.board.game import Game
from wordgames.solvers.board.placing import Move

Bot = Callable[..., Any]  # of the moves and the rack, and `may_exchange` if it asks

# Calls and loop turns, not seconds, so that a slow computer gets the same games as a fast one.
STEPS = 50_000
STEPS_PER_MOVE = 300

_STOPPED = {
    "steps": "It was still running after {steps:,} calls and loop turns.",
    "depth": "It kept calling itself, hundreds of calls deep.",
    "size": "It kept making large lists, strings or numbers.",
    "input": "It called input(), and nobody is there to type.",
    "exit": "It called exit().",
}
_WHAT_TO_RETURN = "Return one of the moves, a list of tiles to exchange, or [] to pass."
_HOW_TO_KNOW = "A bot with a third argument, may_exchange, is told whether it may."


class Foul(Exception):
    """Why a bot loses its turn. Fouls of one `kind` have one cause, whatever their details."""

    def __init__(self, kind: str, reason: str) -> None:
        self.kind, self.reason = kind, reason


def name_of_bot(bot: object) -> str:
    """What to call the bot, once it is known to be one."""
    example = "a function such as bots.greedy, without brackets after it"
    if not callable(bot):
        raise TypeError(f"A bot must be {example}, not {brief(bot)}.")
    name = getattr(bot, "__name__", "")
    name = name if name.isidentifier() else "bot"
    try:
        inspect.signature(bot).bind(*_arguments(bot, [], [], True))
    except (TypeError, ValueError):
        raise TypeError(
            f"{name} must take two arguments: the moves and the rack. "
            "It may take a third, if that is called may_exchange."
        ) from None
    return name


def _arguments(bot: Bot, moves: list[Move], rack: list[str], may_exchange: bool) -> tuple[Any, ...]:
    """The third is known by its name, since a bot may have a setting of its own in that place."""
    asks = list(inspect.signature(bot).parameters)[2:3] == ["may_exchange"]
    return (moves, rack, may_exchange) if asks else (moves, rack)


def take_turn(game: Game, bot: Bot) -> Foul | None:
    """With no legal move the bot is not asked: it exchanges every tile, or else passes."""
    try:
        if moves := game.moves():
            _carry_out(game, _choice(game, bot, moves))
        else:
            _carry_out(game, game.rack if game.may_exchange else [])
    except Foul as foul:
        game.pass_turn(lost=foul.reason)
        return foul
    return None


def _choice(game: Game, bot: Bot, moves: list[Move]) -> Any:
    steps = STEPS + STEPS_PER_MOVE * len(moves)
    arguments = _arguments(bot, list(moves), list(game.rack), game.may_exchange)
    outcome = run(bot, arguments, Budget(steps=steps))
    if outcome.error:
        raise Foul(f"{type(outcome.error)} at {outcome.where}", _why_it_failed(outcome, steps))
    if outcome.stopped:  # at whichever line of its loop the budget ran out
        raise Foul(outcome.stopped, _why_it_failed(outcome, steps))
    return outcome.value


def _why_it_failed(outcome: Outcome, steps: int) -> str:
    if outcome.error:
        error = outcome.error
        reason = f"It crashed with {error_messages.describe(error).rstrip('.')}."
        reason = f"{reason} {error_messages.meaning(error)}".strip()
    else:
        reason = _STOPPED[str(outcome.stopped)].format(steps=steps)
    if where := outcome.where:
        reason += f" See line {where.number}, in {where.function}: {where.text}".rstrip(": ")
    return reason


def _carry_out(game: Game, choice: Any) -> None:
    if type(choice) is Move:
        _play(game, choice)
    elif type(choice) not in (list, tuple) or any(type(tile) is not str for tile in choice):
        raise Foul(f"returned {type(choice)}", f"It returned {brief(choice)}. {_WHAT_TO_RETURN}")
    elif choice:
        _exchange(game, choice)
    else:
        game.pass_turn()


def _exchange(game: Game, tiles: list[str]) -> None:
    try:
        game.exchange(tiles)
    except ValueError as problem:
        if game.may_exchange:
            raise Foul("tiles not held", str(problem)) from None
        raise Foul("bag too low", f"{problem} {_HOW_TO_KNOW}") from None


def _play(game: Game, move: Move) -> None:
    # The move is judged by the rules and not looked up, since a bot can alter what it was handed.
    try:
        score = game.work_out(move).move.score
    except (TypeError, ValueError) as problem:
        raise Foul("illegal move", f"Its move was illegal. {problem}") from None
    if move.score != score:
        claim = f"It claimed {brief(move.score)} for {move.word!r}, which scores {score}."
        raise Foul("wrong score", claim)
    game.play(move)
