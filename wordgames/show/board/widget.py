"""The board to play on. The game is in `sitting`, and the browser's side in `board.js`."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files

from anywidget import AnyWidget
from traitlets import Dict, Int, Unicode

from wordgames.courses.saved_work import SAVED_WORK
from wordgames.show.board import markup, saved_game
from wordgames.show.board.commentary import rack_in_words
from wordgames.show.board.picture import board_shape, rack_shape
from wordgames.show.board.sitting import Sitting
from wordgames.show.drawing.svg import Picture, column
from wordgames.show.front_end import is_watched
from wordgames.show.widgets.controls import Live
from wordgames.solvers.arena.referee import Bot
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
    """A whole game against a bot. The same `seed` gives the same bag.

    If you left a game on this board unfinished, it goes on with that.
    """
    sitting = Sitting(bot, index_for(words, scores), seed)
    key = f"game against {sitting.bot_name}, seed {seed}"
    if is_watched() and (record := SAVED_WORK.recall(key)):
        left = saved_game.from_record(record, sitting.game.index)
        if left and left[0].turns and not left[0].over:
            sitting.go_on_with(*left)
    return BoardWidget(sitting, key)


class Unquoted(str):
    """Lines that a notebook or a terminal shows as they are, without quotes."""

    def __repr__(self) -> str:
        return str(self)


def _source(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


class FrontEnd(AnyWidget):
    _esm, _css = _source("board.js"), _source("board.css")
    frame = Unicode(_source("board.html").replace("KEYS", KEYS)).tag(sync=True)
    parts = Dict().tag(sync=True)  # the HTML for each `data-shows` of the frame
    turn = Int().tag(sync=True)


class BoardWidget(Live):
    def __init__(self, sitting: Sitting, key: str = "game") -> None:
        self.sitting, self.key, self.front_end = sitting, key, FrontEnd()
        self.front_end.on_msg(lambda _widget, event, _buffers: self._hear(**event))
        self._redraw()
        super().__init__([self.front_end], self._still()._repr_html_(), repr(sitting))

    def enter(self, command: str) -> Unquoted:
        """Take a turn in text: "H8 across quiz", "exchange qv", "pass", "best" or "new"."""
        if not isinstance(command, str):
            raise TypeError('Put the command in quotes, such as "H8 across quiz".')
        self.sitting.command(command, play=True, ask=False)
        self._redraw()
        return Unquoted(self.text)

    def _still(self) -> Picture:
        sitting = self.sitting
        rows, laid = sitting.on_show()
        rack = list(sitting.draft.on_rack().values())
        shape = column([board_shape(rows, laid, sitting.tiles), rack_shape(rack, sitting.tiles)])
        held = rack_in_words(rack, sitting.tiles)
        return Picture(shape, f"A game's board, and a rack with {held}.", sitting.standing())

    def _hear(self, kind: str, detail: str, turn: int) -> None:
        """Act on an event, unless it could spend a turn that the player has not seen yet."""
        sitting = self.sitting
        if turn != len(sitting.game.turns) and _may_take_a_turn(kind, detail):
            return
        before = sitting.seed, len(sitting.game.turns)
        if kind in ("type", "submit"):
            sitting.command(detail, play=kind == "submit")
        elif kind == "press":
            sitting.do(sitting.buttons()[detail])
        elif kind == "key":
            sitting.do(sitting.press, detail)
        elif kind == "letter":
            sitting.do(sitting.choose_letter, detail)
        elif kind == "square":
            sitting.do(sitting.choose_square, tuple(map(int, detail.split())))
        elif kind == "tile":
            sitting.do(sitting.choose_tile, int(detail))
        elif kind == "drag":
            spot, *place = map(int, detail.split())
            sitting.do(sitting.drag_tile, spot, tuple(place))
        elif kind == "back":
            sitting.come_back()
        self._redraw()
        # A game played by `enter` is not kept, as its cells will play it again from the start.
        if before != (sitting.seed, len(sitting.game.turns)):
            records = SAVED_WORK.note(self.key, saved_game.as_record(sitting.game, sitting.seed))
            self.update_still(self._still()._repr_html_(), records)

    def _redraw(self) -> None:
        sitting = self.sitting
        with self.front_end.hold_sync():
            self.front_end.turn = len(sitting.game.turns)
            self.front_end.parts = {
                "board": markup.board_html(sitting),
                "cursor": markup.cursor_html(sitting),
                "standing": escape(sitting.standing()),
                "buttons": markup.buttons_html(sitting),
                "says": markup.says_html(sitting),
                "history": markup.history_html(sitting),
            }
        self.text = repr(sitting)


def _may_take_a_turn(kind: str, detail: str) -> bool:
    return kind in ("type", "submit") or detail in ("Enter", "Play", "Exchange", "Pass", "New game")
