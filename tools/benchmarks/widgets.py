"""How long each widget takes to redraw at its worst setting, beside a plain bar chart."""

import io
from collections.abc import Iterator
from functools import partial

from matplotlib.figure import Figure

from benchmarks.check import use_it_or_lose_it
from benchmarks.common import Row, median_seconds
from wordgames import show, trace
from wordgames.show.call_tree.player import tree_player
from wordgames.show.widgets.controls import Panel

COINS = list(range(1, 13))
ALPHABET = "abcdefghijklmnopqrstuvwxyz"
# Every field is at its limit. No subset of even numbers makes 99, so all of them are tried.
WORST: dict[str, list[object]] = {
    "tiles_widget": [ALPHABET + "quiz"],
    "subset_widget": [99, range(2, 26, 2)],
    "choices_widget": [200, COINS],
    "handful_widget": [200, COINS],
    "table_widget": [60, COINS],
    "plays_widget": ["copyrightale", "aerst??"],
    "greedy_widget": [200, COINS],
    "mint_widget": [COINS],
    "reveal_widget": [ALPHABET, list(ALPHABET * 4)[:100], 0],
    "edits_widget": [ALPHABET[:12], ALPHABET[12:24]],
}


def bar_chart() -> None:
    """Ten bars, rendered as a notebook renders them."""
    figure = Figure()
    figure.subplots().bar(range(10), range(10))
    figure.savefig(io.BytesIO(), format="png", bbox_inches="tight")


def type_a_space(panel: Panel) -> None:
    """A trailing space changes no answer, but all is worked out and drawn again."""
    field = next(control for control in panel.controls.values() if isinstance(control.value, str))
    field.value += " "
    if panel.problem:
        raise RuntimeError(f"The widget drew nothing: {panel.problem}")


def slowest_tree_step() -> float:
    """Steps spread through a tree so large that its recording is cut short."""
    tree = trace(use_it_or_lose_it, 200, [1, 5, 10, 25, 50])
    slider = tree_player(tree._story).stepper.slider

    def there_and_back(step: int) -> None:
        slider.value = step + 1
        slider.value = step

    steps = range(0, slider.max, slider.max // 20)
    return max(median_seconds(partial(there_and_back, step)) / 2 for step in steps)


def run() -> Iterator[Row]:
    bar_chart()  # loads the fonts
    chart = median_seconds(bar_chart)
    for name, setting in WORST.items():
        redraw = partial(type_a_space, getattr(show, name)(*setting))
        yield Row(f"Redraw {name}", median_seconds(redraw), "matplotlib bar chart", chart)
    yield Row("Redraw a step of trace", slowest_tree_step(), "matplotlib bar chart", chart)
