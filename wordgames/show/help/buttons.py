"""Buttons to stand under a card, and the hint or the trace that each one brings."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import ipywidgets as widgets

from wordgames.show.cards import Card
from wordgames.show.widgets.controls import Live


class Buttons(Live):
    """Each action gives a `Card`, or else something with a `player`, which is a `Live`."""

    saved_note = ""  # the card says what to type instead

    def __init__(self, actions: Mapping[str, Callable[[], Any]]) -> None:
        self.buttons = {label: widgets.Button(description=label) for label in actions}
        # The words are read out when they change. What can be worked stands apart from them.
        self.words = {label: widgets.HTML().add_class("wg-said") for label in actions}
        self.controls = {label: widgets.VBox() for label in actions}
        for label, button in self.buttons.items():
            button.on_click(partial(self._press, label, actions[label]))
        row = widgets.HBox(list(self.buttons.values()), layout={"margin": "0 0 0 15px"})
        places = [part[label] for label in actions for part in (self.words, self.controls)]
        super().__init__([row, *places], still_html="", text="")
        self.view.add_class("wg-help")

    def _press(self, label: str, action: Callable[[], Any], _button: object) -> None:
        result = action()
        if not isinstance(result, Card):
            self.words[label].value, self.controls[label].children = "", [result.player().view]
            return
        self.words[label].value = result.without_puzzle()._repr_html_()
        self.controls[label].children = [result.puzzle()] if result.judge else []
        self.update_still(result._repr_html_(), result.records)
