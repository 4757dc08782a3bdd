"""Let a bot take its turn. One that crashes, loops or cheats loses the turn, with the reason."""

import inspect
from collections.abc import Callable
from typing import Any

from wordgames.checking import error_messages
from wordgames.measure.budget import Budget, Outcome, run
from wordgames.phrases import brief
from wordgames.solvers.board.game import Game
from wordgames.solvers.board.placing import Move

Bot = Callable[[list[Move], list[str]], Any]

# Calls and loop turns, not seconds, so that a slow computer gets the same games as a fast one.
STEPS = 50_000
STEPS_PER_MOVE = 300

_STOPPED = {
    "steps": "It was still running after {steps:,} calls and loop turns.",
    "depth": "It kept calling itself, hundreds of calls deep.",
    "size": "A list, string or number kept growing.",
    "input": "It called input(), and nobody is there to type.",
    "exit": "It called exit().",
}
_WHAT_TO_RETURN = "Return one of the moves, a list of tiles to exchange, or [] to pass."


def name_of_bot(bot: object) -> str:
    """What to call the bot, once it is known to be one."""
    example = "a function such as bots.greedy, without brackets after it"
    if not callable(bot):
        raise TypeError(f"A bot must be {example}, not {brief(bot)}.")
    name = getattr(bot, "__name__", "")
    name = name if name.isidentifier() else "bot"
    try:
        inspect.signature(bot).bind([], [])
    except (TypeError, ValueError):
        raise TypeError(f"{name} must take two arguments: the moves and the rack.") from None
    return name


def take_turn(game: Game, bot: Bot) -> None:
    """With no legal move the bot is not asked: it exchanges every tile, or else passes."""
    moves = game.moves()
    if not moves:
        return game.exchange(game.rack) if game.may_exchange else game.pass_turn()
    steps = STEPS + STEPS_PER_MOVE * len(moves)
    budget = Budget(steps=steps, items=steps)
    outcome = run(bot, (list(moves), list(game.rack)), budget)
    if outcome.stopped or outcome.error:
        return game.pass_turn(lost=_breakdown(outcome, steps))
    try:
        _carry_out(game, outcome.value)
    except (TypeError, ValueError) as foul:
        game.pass_turn(lost=str(foul))


def _breakdown(outcome: Outcome, steps: int) -> str:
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
        raise TypeError(f"It returned {brief(choice)}. {_WHAT_TO_RETURN}")
    elif choice:
        game.exchange(choice)
    else:
        game.pass_turn()


def _play(game: Game, move: Move) -> None:
    # The move is judged by the rules and not looked up, since a bot can alter what it was handed.
    try:
        score = game.work_out(move).move.score
    except ValueError as foul:
        raise ValueError(f"Its move was illegal. {foul}") from None
    if move.score != score:
        raise ValueError(f"It claimed {brief(move.score)} for {move.word!r}, which scores {score}.")
    game.play(move)
