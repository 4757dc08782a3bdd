"""The one way to make a widget: labelled controls, and a function that draws their values.

    def draw(amount: int, coins: str) -> Picture:
        handful = give_change(amount, parse_coins(coins))  # the parsers are in parse_input.py
        ...

    Panel(draw, amount=slider("Amount", 48, 0, 100), coins=field("Coins", [1, 5, 10]))

A ValueError from `draw` is shown as a sentence. If `draw` returns `Steps`, the panel gains play,
back and forward buttons and a slider. For any other layout, give your own ipywidgets to `Live`.
"""

from collections.abc import Callable, Iterable
from functools import cache
from html import escape
from importlib.resources import files
from numbers import Integral
from typing import Any, NamedTuple

import ipywidgets as widgets
from anywidget import AnyWidget

from wordgames.courses.saved_work import Record
from wordgames.show.drawing.svg import Picture
from wordgames.show.front_end import carrying, is_watched, show_html
from wordgames.show.widgets.parse_input import as_text

LIVE_VIEW = "application/vnd.jupyter.widget-view+json"
_LABEL = {"description_width": "90px"}


def slider(label: str, value: int, low: int, high: int) -> widgets.IntSlider:
    """A slider of whole numbers. A start beyond its ends is refused, not quietly moved."""
    if not isinstance(value, Integral) or not low <= value <= high:
        raise ValueError(f"{label} must be a whole number from {low} to {high}, not {value!r}.")
    # With less than a pixel of track for each value, dragging would skip some.
    layout = {"min_width": f"min(98%, {200 + 1.2 * (high - low):.0f}px)"}
    return widgets.IntSlider(
        int(value), min=low, max=high, description=label, style=_LABEL, layout=layout
    )


def field(label: str, value: str | Iterable[object]) -> widgets.Text:
    """A text box. A list starts off written with commas."""
    return widgets.Text(as_text(value, ", "), description=label, style=_LABEL)


def menu(label: str, options: Iterable[str]) -> widgets.Dropdown:
    """A drop-down list that starts at its first option."""
    return widgets.Dropdown(options=list(options), description=label, style=_LABEL)


class Stepper:
    """Play, back, forward and a slider over a run of steps. Show `.view`; observe `.slider`."""

    def __init__(self) -> None:
        self.slider = slider("Step", 0, 0, 0).add_class("wg-step")
        self.play = widgets.Play(max=0, interval=700, show_repeat=False)
        self.back = widgets.Button(description="Back", tooltip="Back one step")
        self.forward = widgets.Button(description="Forward", tooltip="Forward one step")
        self.back.on_click(lambda _: self._move(-1))
        self.forward.on_click(lambda _: self._move(1))
        widgets.link((self.slider, "value"), (self.play, "value"))
        buttons = widgets.HBox([self.play, self.back, self.forward])
        self.view = widgets.Box([self.slider, buttons]).add_class("wg-controls")

    def _pause(self) -> None:
        # Colab has ipywidgets 7, which spells it with an underscore.
        self.play.set_trait("playing" if self.play.has_trait("playing") else "_playing", False)

    def _move(self, steps: int) -> None:
        self._pause()
        # It opens at the end, where Forward would otherwise do nothing. Back stops at the start.
        is_past_the_end = self.slider.value + steps > self.slider.max
        self.slider.value = 0 if is_past_the_end else self.slider.value + steps

    def reset(self, last: int) -> None:
        """Stop, and go to the end of a new run of steps."""
        self._pause()
        self.play.max = self.slider.max = last
        self.slider.value = last


class Steps(NamedTuple):
    """A picture for each step from 0 to `last`. A panel opens on the last, and goes round."""

    last: int
    picture: Callable[[int], Picture]
    detail: Callable[[int], str] = lambda step: ""  # HTML to go between caption and picture


def _source(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


class _NamesAndLayout(AnyWidget):
    """It shows nothing itself."""

    _esm, _css = _source("controls.js"), _source("controls.css")


@cache
def _extras() -> widgets.Box:
    """One for all, as anywidget gives up on any that a busy page takes two seconds to load."""
    return widgets.Box([_NamesAndLayout()], layout={"display": "none"})


class Live:
    """Live ipywidgets, and in the same output a still for readers who have no kernel.

    Sliders and play buttons anywhere among `children` get accessible names. A child with the
    class `wg-caption` is read out by screen readers when it changes.
    """

    saved_note = "This is a saved picture. Run the cell to use its controls."

    def __init__(self, children: Iterable[widgets.Widget], still_html: str, text: str) -> None:
        if _extras().comm is None:  # it has been closed
            _extras.cache_clear()
        self.view = widgets.VBox([*children, _extras()]).add_class("wg-live")
        self.still_html, self.text = still_html, text
        self._spare: Any = None  # the handle of the output that holds the still

    def update_still(self, still_html: str, records: dict[str, Record]) -> None:
        """What a reader sees once the kernel has gone, and what the notebook is to remember."""
        self.still_html = still_html
        if self._spare:
            data = {"text/html": self._spare_html(), "text/plain": ""}
            self._spare.update(data, raw=True, metadata=carrying(records))

    def _spare_html(self) -> str:
        spare = _source("spare_still.html").replace("NOTE", self.saved_note)
        return spare.replace("STILL", self.still_html)

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        if is_watched():
            self._spare = show_html(self._spare_html())
        live = {"version_major": 2, "version_minor": 0, "model_id": self.view.model_id}
        # Colab draws an anywidget only in an output whose metadata asks it to.
        _data, metadata = _extras().children[0]._repr_mimebundle_() or ({}, {})
        return {LIVE_VIEW: live, "text/html": self.still_html, "text/plain": self.text}, metadata

    def __repr__(self) -> str:
        return self.text


class Panel(Live):
    """Controls above a captioned picture, redrawn by `draw(**values)` when a control changes.

    `picture` is what is on show, or None while `problem` holds a sentence about bad typing.
    """

    def __init__(self, draw: Callable[..., Picture | Steps], **controls: widgets.Widget) -> None:
        self.draw, self.controls = draw, controls
        self.picture: Picture | None = None
        self.problem = ""
        self.steps: Steps | None = None
        self.top = widgets.Box(list(controls.values())).add_class("wg-controls")
        self.stepper = Stepper()
        self.stepping = widgets.VBox()  # holds the stepper, once there are steps
        self.caption = widgets.HTML().add_class("wg-caption")
        self.detail, self.image = widgets.HTML(), widgets.HTML()
        self.redraw()
        for control in controls.values():
            control.observe(self.redraw, "value")
        self.stepper.slider.observe(self._show_step, "value")
        super().__init__(
            [self.top, self.stepping, self.caption, self.detail, self.image],
            still_html=f"<p>{self.caption.value}</p>{self.image.value}",
            text=self.problem or repr(self.picture),
        )

    def redraw(self, _change: object = None) -> None:
        self.steps = None  # so that moving the stepper to its new end draws nothing
        try:
            drawn = self.draw(**{name: control.value for name, control in self.controls.items()})
        except ValueError as error:
            self.stepper.reset(0)
            self.picture, self.problem = None, str(error)
            self.caption.value, self.image.value = f"<b>{escape(self.problem)}</b>", ""
            return
        if isinstance(drawn, Steps):
            self.stepper.reset(drawn.last)
            self.stepping.children = [self.stepper.view]
            self.steps = drawn
            self._show_step()
        else:
            self._show(drawn)

    def _show_step(self, _change: object = None) -> None:
        if self.steps:
            self.detail.value = self.steps.detail(self.stepper.slider.value)
            self._show(self.steps.picture(self.stepper.slider.value))

    def _show(self, picture: Picture) -> None:
        self.picture, self.problem = picture, ""
        # The browser cuts a number typed beside a slider down to size, and tells nobody.
        limits = "".join(
            f" ({c.description} goes from {c.min} to {c.max} here, whatever is typed.)"
            for c in self.controls.values()
            if isinstance(c, widgets.IntSlider) and c.value and c.value in (c.min, c.max)
        )
        self.caption.value, self.image.value = escape(picture.caption + limits), picture.image()
