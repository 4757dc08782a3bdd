"""A live trace: play, step and slide through its calls and returns, or through its lines."""

from functools import partial
from html import escape

import ipywidgets as widgets

from wordgames.phrases import clipped, counted
from wordgames.show.call_tree.narration import Story
from wordgames.show.call_tree.picture import TreeDrawing
from wordgames.show.loops.narration import LoopStory
from wordgames.show.loops.picture import loop_picture
from wordgames.show.widgets.controls import Panel, Steps

_STACK_SHOWN = 9


def tree_player(story: Story) -> Panel:
    """Opens on the finished tree, which is one step past the last return."""
    drawing, last = TreeDrawing(story), len(story.moments)
    steps = Steps(
        last,
        picture=lambda step: drawing.picture(None if step == last else step),
        detail=lambda step: "" if step == last else _stack(story, step),
    )
    return _player(steps, story.text(), "The tree as text")


def loop_player(story: LoopStory) -> Panel:
    steps = Steps(len(story.steps), partial(loop_picture, story))
    return _player(steps, story.text(), "The passes as text")


def _player(steps: Steps, text: str, title: str) -> Panel:
    panel = Panel(lambda: steps)
    panel.stepper.play.interval = 1200  # long enough to read the sentence
    panel.text = text
    as_text = f'<pre style="white-space:pre-wrap">{escape(text)}</pre>'
    folded = widgets.HTML(f"<details><summary>{title}</summary>{as_text}</details>")
    panel.view.children += (folded,)
    return panel


def _stack(story: Story, step: int) -> str:
    calls = story.moments[step].path()
    chips = [
        f'<span class="wg-chip">{escape(clipped(story.labels.call(call), 60))}</span>'
        for call in calls[-_STACK_SHOWN:]
    ]
    chips[-1] = f"<b>{chips[-1]}</b>"
    if len(calls) > _STACK_SHOWN:
        chips.insert(0, counted(len(calls) - _STACK_SHOWN, "earlier call"))
    return f'<div class="wg-stack">Stack: {" › ".join(chips)}</div>'
