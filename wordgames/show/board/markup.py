"""A sitting as HTML. Whatever can be clicked says what it is in `data-part`."""

from html import escape

from wordgames.show.board import commentary
from wordgames.show.board.picture import PREMIUM_LABELS
from wordgames.show.board.sitting import Sitting
from wordgames.solvers.board.notation import is_blank, tile_on
from wordgames.solvers.board.squares import CENTRE, COLUMNS, EMPTY, PREMIUMS, Place
from wordgames.solvers.words.tiles import BLANK, TileSet

_PREMIUM_CLASSES = {"d": "wg-2l", "t": "wg-3l", "D": "wg-2w", "T": "wg-3w"}


def _tile(square: str, tiles: TileSet, look: str = "") -> str:
    if square == BLANK:
        return f'<span class="wg-tile wg-blank {look}">?</span>'
    tile = tile_on(square, tiles)
    if len(tile) > 1:
        look += " wg-wide"
    if is_blank(square):
        return f'<span class="wg-tile wg-blank {look}">{escape(tile)}<small>0</small></span>'
    face = f"{escape(tiles.upper(tile))}<small>{tiles[tile]}</small>"
    return f'<span class="wg-tile {look}">{face}</span>'


def board_html(sitting: Sitting) -> str:
    rows, unplayed = sitting.on_show()
    looks: dict[Place, str] = {}
    if not sitting.looking_back:
        for turn in sitting.game.turns[-2:]:
            if turn.player and turn.played:
                looks |= dict.fromkeys(turn.played.laid, "wg-latest")
    looks |= dict.fromkeys(unplayed, "wg-laid")
    letters = "".join(f'<th scope="col">{letter}</th>' for letter in COLUMNS)
    lines = [f"<tr><td></td>{letters}</tr>"]
    for row, line in enumerate(rows):
        squares = "".join(
            _square(sitting, (row, column), square, looks.get((row, column), ""))
            for column, square in enumerate(line)
        )
        lines.append(f'<tr><th scope="row">{row + 1}</th>{squares}</tr>')
    return f'<table class="wg-grid">{"".join(lines)}</table>{_rack_html(sitting)}'


def _square(sitting: Sitting, place: Place, square: str, look: str) -> str:
    premium = PREMIUMS[place[0]][place[1]]
    classes = _PREMIUM_CLASSES.get(premium, "")
    inside = "★" if place == CENTRE else PREMIUM_LABELS.get(premium, "")
    if place == sitting.draft.cursor and not sitting.game.over and not sitting.looking_back:
        classes, inside = f"{classes} wg-cursor", "→" if sitting.draft.across else "↓"
    if square != EMPTY:
        inside = _tile(square, sitting.tiles, look)
    return f'<td class="{classes}" data-part="square {place[0]} {place[1]}">{inside}</td>'


def _rack_html(sitting: Sitting) -> str:
    tiles, held = sitting.tiles, sitting.draft.on_rack()
    if sitting.looking_back:
        return (
            '<p class="wg-past" data-part="back">Your last turn, with the best move laid out. '
            "Click here, or on the board, to go back to the game.</p>"
        )
    if sitting.blank_spot is not None:
        letters = "".join(
            f'<span data-part="letter {escape(tile)}">{escape(tiles.upper(tile))}</span>'
            for tile in tiles
        )
        return f'<div class="wg-letters">{letters}</div>'
    spots = []
    for spot in range(len(sitting.game.racks[0])):
        look = "wg-marked" if spot in (sitting.marked or ()) else ""
        tile = _tile(held[spot], tiles, look) if spot in held else ""
        spots.append(f'<span data-part="tile {spot}">{tile}</span>')
    return f'<div class="wg-rack">{"".join(spots)}</div>'


def cursor_html(sitting: Sitting) -> str:
    draft = sitting.draft
    here = commentary.square_in_words(draft.cursor, draft.square(draft.cursor), sitting.tiles)
    rack = commentary.rack_in_words(list(draft.on_rack().values()), sitting.tiles)
    way = "across" if draft.across else "down"
    return f'{escape(here)}. Going {way}.<span class="wg-unseen"> Rack: {escape(rack)}.</span>'


def buttons_html(sitting: Sitting) -> str:
    labels = list(sitting.buttons())
    if not sitting.game.over and not sitting.giving_up:
        labels.remove("New game")
    return "".join(f'<button type="button">{label}</button>' for label in labels)


def says_html(sitting: Sitting) -> str:
    return "".join(
        f'<p class="{"wg-sum" if line.startswith(" ") else ""}">{escape(line.strip())}</p>'
        for line in sitting.says
    )


def history_html(sitting: Sitting) -> str:
    if not sitting.game.turns:
        return ""
    turns = "".join(f"<li>{escape(sitting.told(turn))}</li>" for turn in sitting.game.turns)
    return f"<details><summary>Every turn so far</summary><ol>{turns}</ol></details>"
