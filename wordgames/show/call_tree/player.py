"""The live tree: play, step and slide through the calls and returns."""

from html import escape

import ipywidgets as widgets

from wordgames.phrases import clipped, counted
from wordgames.show.call_tree.picture import TreeDrawing
from wordgames.show.widgets.controls import Live, Stepper

_STACK_SHOWN = 9
_CHIP = (
    "display:inline-block;margin:1px 0;padding:0 5px;border-radius:4px;"
    "border:1px solid var(--jp-border-color1,gray)"
)


class TreePlayer(Live):
    """Opens on the finished tree, which is one step past the last return."""

    def __init__(self, drawing: TreeDrawing) -> None:
        self.drawing, self.story = drawing, drawing.story
        self.overview = drawing.picture()
        self.stepper = Stepper(len(self.story.moments))
        self.stepper.play.interval = 1200  # long enough to read the sentence
        self.caption = widgets.HTML().add_class("wg-caption")
        self.stack = widgets.HTML(layout={"margin": "0 10px"})
        self.image = widgets.HTML()
        self.stepper.slider.observe(self._show, "value")
        self._show()
        text = self.story.text()
        as_text = widgets.HTML(
            f'<details><summary>The tree as text</summary><pre style="white-space:pre-wrap">'
            f"{escape(text)}</pre></details>"
        )
        super().__init__(
            [self.stepper.view, self.caption, self.stack, self.image, as_text],
            still_html=self.overview._repr_html_(),
            text=text,
        )

    def _show(self, _change: object = None) -> None:
        step = self.stepper.slider.value
        finished = step == len(self.story.moments)
        picture = self.overview if finished else self.drawing.picture(step)
        self.caption.value, self.image.value = escape(picture.caption), picture.image()
        self.stack.value = "" if finished else self._stack(step)

    def _stack(self, step: int) -> str:
        calls, labels = self.story.stack(step), self.story.labels
        chips = [
            f'<span style="{_CHIP}">{escape(clipped(labels.call(call), 60))}</span>'
            for call in calls[-_STACK_SHOWN:]
        ]
        chips[-1] = f"<b>{chips[-1]}</b>"
        if len(calls) > _STACK_SHOWN:
            chips.insert(0, counted(len(calls) - _STACK_SHOWN, "earlier call"))
        # Its height is fixed at two lines or more, so that the tree does not jump at each step.
        return f'<div style="min-height:3.6em">Stack: {" › ".join(chips)}</div>'
