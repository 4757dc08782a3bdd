"""The move that a player is putting together: a cursor, and tiles laid but not yet played."""

import re
import unicodedata

from wordgames.phrases import brief
from wordgames.solvers.board.game import Game
from wordgames.solvers.board.notation import as_blank, is_blank, tile_on
from wordgames.solvers.board.placing import Move, move_of, square_at
from wordgames.solvers.board.squares import CENTRE, COLUMNS, EMPTY, Place, name_of, on_board, step
from wordgames.solvers.words.tiles import BLANK

_TYPED = re.compile(r"([a-o]) ?(1[0-5]|[1-9]),?\s+(across|down),?\s+(\S{1,60})", re.I | re.ASCII)


class DraftMove:
    def __init__(self, game: Game) -> None:
        self.game, self.tiles = game, game.index.tiles
        self.cursor, self.across = CENTRE, True
        self.laid: dict[Place, str] = {}
        self.came_from: dict[Place, int] = {}  # each laid tile's place on the rack

    def square(self, place: Place) -> str:
        return self.laid.get(place) or square_at(self.game.board.rows, place)

    def on_rack(self) -> dict[int, str]:
        """The tiles that have not been laid, by their places on the rack."""
        gone = self.came_from.values()
        return {spot: tile for spot, tile in enumerate(self.game.racks[0]) if spot not in gone}

    def move(self) -> Move:
        if not self.laid:
            raise ValueError("Lay some tiles first: choose a square, and then the tiles in order.")
        return move_of(self.game.board.rows, self.laid)

    def shift(self, across: bool, squares: int) -> None:
        if on_board(place := step(self.cursor, across, squares)):
            self.cursor = place

    def lay(self, spot: int, tile: str) -> None:
        """Put the rack's tile, which may be a blank for `tile`, on the next empty square."""
        place = self.cursor
        while self.square(place) != EMPTY:
            place = step(place, self.across)
        if not on_board(place):
            raise ValueError(f"There is no room after {name_of(self.cursor)}: choose a square.")
        blank = self.on_rack()[spot] == BLANK
        self.laid[place] = as_blank(tile, self.tiles) if blank else tile
        self.came_from[place] = spot
        self.cursor = place
        self.shift(self.across, 1)

    def type_tile(self, tile: str, blank_first: bool) -> None:
        """Step over the tile if the board has it here. Otherwise lay it, or a blank for it."""
        here = square_at(self.game.board.rows, self.cursor)
        if here != EMPTY and tile_on(here, self.tiles) == tile:
            return self.shift(self.across, 1)
        preferred = (BLANK, tile) if blank_first else (tile, BLANK)
        for wanted in preferred:
            for spot, held in self.on_rack().items():
                if held == wanted:
                    return self.lay(spot, tile)
        raise ValueError(f"Your rack has no {self.tiles.upper(tile)} for {name_of(self.cursor)}.")

    def take_back(self, place: Place) -> None:
        del self.laid[place], self.came_from[place]
        self.cursor = place

    def clear(self) -> None:
        for place in reversed(list(self.laid)):
            self.take_back(place)

    def spell_out(self, text: str) -> None:
        """Lay a move typed as "H8 across quiz", in place of whatever was laid."""
        self.clear()
        if not (typed := _TYPED.fullmatch(text.strip())):
            raise ValueError(
                f"Type a move as its first square, across or down, and the whole word, "
                f"such as H8 across quiz, not {brief(text)}."
            )
        column, row, way, word = typed.groups()
        place = int(row) - 1, COLUMNS.index(column.upper())
        self.across = way.lower() == "across"
        for tile, capital in self._tiles_in(word):
            if not on_board(place):
                raise ValueError(f"{brief(word)} runs off the board after {name_of(self.cursor)}.")
            self.cursor, here = place, self.square(place)
            if here != EMPTY and tile_on(here, self.tiles) != tile:
                raise ValueError(f"{name_of(place)} already holds {self.tiles.upper(here)}.")
            self.type_tile(tile, blank_first=capital)
            place = step(place, self.across)

    def _tiles_in(self, word: str) -> list[tuple[str, bool]]:
        """Each tile, and whether it is a capital. A word all in capitals asks for no blanks."""
        word = re.sub(r"[\[\]?]", "", unicodedata.normalize("NFC", word))
        word = self.tiles.fold(word) if word.isupper() else word
        capitals = [is_blank(letter) for letter in word for _ in self.tiles.fold(letter)]
        tiles = []
        for tile in self.tiles.split(word):
            tiles.append((tile, capitals[0]))
            del capitals[: len(tile)]
        return tiles
