"""The board to play on. The game is in `sitting`, and the browser's side in `board.js`."""

import json
from collections.abc import Callable, Iterable
from html import escape
from importlib.resources import files
from typing import Any

import ipywidgets as widgets

from wordgames.arena.referee import Bot
from wordgames.show.board import markup
from wordgames.show.board.commentary import rack_in_words
from wordgames.show.board.picture import board_shape, rack_shape
from wordgames.show.board.sitting import Sitting
from wordgames.show.drawing.svg import Picture, column
from wordgames.show.widgets.controls import Live
from wordgames.solvers.board import bots
from wordgames.solvers.board.word_index import index_for
from wordgames.solvers.words.scoring import Scores

KEYS = (
    "On the board, the arrow keys move and Space turns. Letters lay tiles, and a capital lays a "
    "blank. Backspace takes one back, and Enter plays."
)


def board_widget(
    bot: Bot = bots.greedy,
    seed: int | None = None,
    words: Iterable[str] | None = None,
    scores: Scores = None,
) -> "BoardWidget":
    """A whole game against a bot. The same `seed` gives the same bag."""
    return BoardWidget(Sitting(bot, index_for(words, scores), seed))


class Text(str):
    """Lines that a notebook or a terminal shows as they are, without quotes."""

    def __repr__(self) -> str:
        return str(self)


def _source(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


class BoardWidget(Live):
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        # An HTML widget runs no script element, but it does run an image's onload.
        self._wiring = (
            '<img alt="" hidden src="data:image/svg+xml,%3Csvg xmlns=\'http://www.w3.org/2000/svg\''
            f'/%3E" data-keys="{KEYS}" onload="{escape(_source("board.js"))}">'
        )
        self.events = widgets.Text(layout={"display": "none"}).add_class("wg-events")
        self.events.observe(self._hear, "value")
        self._last_heard = 0
        self.board = widgets.HTML().add_class("wg-board")
        self.cursor = widgets.HTML().add_class("wg-caption").add_class("wg-cursor-words")
        self.standing, self.history = widgets.HTML(), widgets.HTML()
        self.says = widgets.HTML().add_class("wg-caption").add_class("wg-says")
        self.typed = widgets.Text(
            description="Or type a move", placeholder="H8 across quiz", continuous_update=False
        )
        self.typed.observe(self._read_typed, "value")
        self.buttons = {
            "Play": self._button("Play", sitting.play),
            "Take back": self._button("Take back", sitting.take_back),
            "Exchange": self._button("Exchange", sitting.exchange),
            "Pass": self._button("Pass", sitting.pass_turn),
            "Best move": self._button("Best move", sitting.best_move),
            "New game": self._button("New game", sitting.new_game),
        }
        self._redraw()
        super().__init__(self._layout(), self._still()._repr_html_(), repr(sitting))

    def enter(self, command: str) -> Text:
        """Take a turn in text: "H8 across quiz", "exchange qv", "pass", "best" or "new"."""
        if not isinstance(command, str):
            raise TypeError('Put the command in quotes, such as "H8 across quiz".')
        self._do(self.sitting.command, command, True)
        return Text(self.text)

    def _layout(self) -> list[widgets.Widget]:
        buttons = widgets.Box(list(self.buttons.values())).add_class("wg-buttons")
        side = [self.standing, self.typed, buttons, self.says]
        halves = [
            widgets.VBox([self.board, self.cursor]).add_class("wg-left"),
            widgets.VBox(side).add_class("wg-right"),
        ]
        notes = widgets.HTML(f"<style>{_source('board.css')}</style>{KEYS}").add_class("wg-keys")
        return [widgets.Box(halves).add_class("wg-game"), notes, self.history, self.events]

    def _still(self) -> Picture:
        sitting = self.sitting
        rows, laid = sitting.on_show()
        rack = list(sitting.draft.on_rack().values())
        shape = column([board_shape(rows, laid, sitting.tiles), rack_shape(rack, sitting.tiles)])
        held = rack_in_words(rack, sitting.tiles)
        return Picture(shape, f"A game's board, and a rack with {held}.", sitting.standing())

    def _button(self, label: str, action: Callable[[], None]) -> widgets.Button:
        button = widgets.Button(description=label)
        button.on_click(lambda _: self._press(action))
        return button

    def _press(self, action: Callable[[], None]) -> None:
        self._do(action)
        if action != self.sitting.play:  # a refused move stays in the field, to be mended
            self.typed.value = ""

    def _read_typed(self, change: dict[str, Any]) -> None:
        if change["new"].strip():
            self._do(self.sitting.command, change["new"])

    def _hear(self, change: dict[str, Any]) -> None:
        """The browser sends its latest events each time, as ipywidgets may skip a value."""
        for number, event in json.loads(change["new"] or "[]"):
            if number > self._last_heard:
                self._last_heard = number
                self._act_on(event)
        self._redraw()

    def _act_on(self, event: str) -> None:
        sitting = self.sitting
        kind, _, detail = event.partition(" ")
        if sitting.looking_back:
            sitting.do(lambda: None)
        elif kind in ("key", "letter"):
            sitting.do(sitting.press if kind == "key" else sitting.choose_letter, detail)
        elif kind == "square":
            sitting.do(sitting.choose_square, tuple(map(int, detail.split())))
        elif kind == "tile":
            sitting.do(sitting.choose_tile, int(detail))
        elif kind == "drag":
            spot, *place = map(int, detail.split())
            sitting.do(sitting.drag_tile, spot, tuple(place))

    def _do(self, action: Callable[..., None], *args: object) -> None:
        self.sitting.do(action, *args)
        self._redraw()

    def _redraw(self) -> None:
        sitting = self.sitting
        history = markup.history_html(sitting)
        if history != self.history.value:  # a turn has been taken
            self.history.value, self.typed.value = history, ""
        self.board.value = markup.board_html(sitting) + self._wiring
        self.cursor.value = markup.cursor_html(sitting)
        self.standing.value = f'<b class="wg-standing">{escape(sitting.standing())}</b>'
        self.says.value = markup.says_html(sitting)
        self.buttons["New game"].layout.display = None if sitting.game.over else "none"
        self.text = repr(sitting)
