"""Lines of code to put in order, or gaps to fill with them. The browser's side is puzzle.js."""

from collections.abc import Callable
from importlib.resources import files

import ipywidgets as widgets
from anywidget import AnyWidget
from traitlets import List, Unicode

from wordgames.checking.tutor.puzzle import CHOOSE_FROM, GAP
from wordgames.show.cards import Card
from wordgames.show.widgets.controls import Live


class Puzzle(AnyWidget):
    _esm = files(__package__).joinpath("puzzle.js").read_text("utf-8")
    _css = files(__package__).joinpath("puzzle.css").read_text("utf-8")
    gap = Unicode(GAP).tag(sync=True)
    frame = List(Unicode()).tag(sync=True)  # lines that stay in place, and gaps; or none
    lines = List(Unicode()).tag(sync=True)
    verdict = Unicode().tag(sync=True)

    def __init__(self, text: str, judge: Callable[[str], Card]) -> None:
        frame, _, loose = text.rpartition(f"\n\n{CHOOSE_FROM}\n")
        super().__init__(frame=frame.splitlines(), lines=loose.splitlines())
        self._judge = judge
        self.on_msg(self._hear)

    def _hear(self, _widget: object, message: dict[str, str], _buffers: object) -> None:
        self.verdict = ""  # or the same verdict twice would not be sent
        self.verdict = self._judge(message["code"])._repr_html_()


class PuzzleCard(Live):
    saved_note = "Run the cell again to move these lines."

    def __init__(self, card: Card) -> None:
        words = widgets.HTML(card.without_puzzle()._repr_html_())
        super().__init__([words, card.puzzle()], card._repr_html_(), repr(card))
        self.view.add_class("wg-help")
