"""A game in words. The person is always player 0."""

from wordgames.phrases import counted, listed
from wordgames.solvers.board.game import IDLE_TURNS, Game, Turn
from wordgames.solvers.board.notation import is_blank, tile_on, value_on
from wordgames.solvers.board.scoring import Working
from wordgames.solvers.board.squares import EMPTY, PREMIUMS, Place, name_of
from wordgames.solvers.words.tiles import BLANK, TileSet

PREMIUM_NAMES = {"d": "double letter", "t": "triple letter", "D": "double word", "T": "triple word"}


def rack_in_words(rack: tuple[str, ...] | list[str], tiles: TileSet) -> str:
    return listed("a blank" if tile == BLANK else tiles.upper(tile) for tile in rack)


def square_in_words(place: Place, square: str, tiles: TileSet) -> str:
    if square == EMPTY:
        return f"{name_of(place)}, {PREMIUM_NAMES.get(PREMIUMS[place[0]][place[1]], 'empty')}"
    kind = "a blank for " if is_blank(square) else ""
    letter = tiles.upper(tile_on(square, tiles))
    return f"{name_of(place)}, {kind}{letter}, worth {value_on(square, tiles)}"


def turn_in_words(turn: Turn, bot: str) -> str:
    who = bot if turn.player else "You"
    if turn.played:
        return f"{who} played {turn.played.move}."
    if turn.exchanged:
        return f"{who} exchanged {counted(turn.exchanged, 'tile')}."
    return f"{who} lost the turn. {turn.lost}" if turn.lost else f"{who} passed."


def with_working(sentence: str, working: Working | None) -> list[str]:
    """Lines that begin with spaces are sums, which belong to the sentence above them."""
    return [sentence, *(f"  {line}" for line in (working.lines() if working else ()))]


def _winner(game: Game, bot: str) -> str:
    yours, theirs = game.totals
    if yours == theirs:
        return "It is a draw"
    return "You win" if yours > theirs else f"{bot} wins"


def ending(game: Game, bot: str) -> list[str]:
    winner = _winner(game, bot)
    if all(game.racks):
        why = f"Nobody has laid a tile for {IDLE_TURNS} turns."
    else:
        why = f"The bag is empty, and {bot if game.racks[0] else 'you'} laid the last tile."
    left = f"For the tiles left over: you {game.settled[0]:+}, {bot} {game.settled[1]:+}."
    return [f"The game is over. {winner}, {max(game.totals)} to {min(game.totals)}.", why, left]


def review(game: Game, turn: Turn, best: Working | None, ties: int) -> list[str]:
    """How one of the person's turns compares with the best that it allowed."""
    held = f"You held {rack_in_words(turn.rack, game.index.tiles)}"
    if best is None:
        return [f"{held}, and there was no legal move."]
    scored = turn.played.move.score if turn.played else 0
    if turn.played and scored == best.move.score:
        return with_working(f"{held}, and found a best move: {best.move}.", best)
    others = f" It ties with {counted(ties - 1, 'other move')}." if ties > 1 else ""
    return with_working(f"{held}, and scored {scored}. The best was {best.move}.{others}", best)
