"""How long each widget takes to redraw at its worst setting, beside a plain bar chart."""

import io
import time
from collections.abc import Callable, Iterator
from functools import partial

from matplotlib.figure import Figure

from benchmarks.common import Row, median_seconds
from wordgames import load_words, show, trace
from wordgames.show.call_tree.player import loop_player, tree_player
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


def use_it_or_lose_it(amount: int, coins: list[int]) -> float:
    if amount <= 0 or not coins:
        return 0 if amount == 0 else float("inf")
    use_it = 1 + use_it_or_lose_it(amount - coins[0], coins)
    return min(use_it, use_it_or_lose_it(amount, coins[1:]))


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


def fill_table(amount: int, coins: list[int]) -> float:
    table = [0.0] * (amount + 1)
    for now in range(1, amount + 1):
        table[now] = amount + 1
        for coin in coins:
            if coin <= now:
                table[now] = min(table[now], 1 + table[now - coin])
    return table[amount]


def last_loop_step() -> float:
    """The last step that is kept, whose table has the most passes to gather."""
    loops = trace(fill_table, 200, COINS)._loops
    assert loops
    stepper = loop_player(loops).stepper

    def there_and_back() -> None:
        stepper.back.click()
        stepper.forward.click()

    return median_seconds(there_and_back) / 2


def search_for_ever(words: list[str]) -> None:
    while "" not in words:
        pass


def traces() -> Iterator[Row]:
    """Runs that are too long to record, each stopped by a different limit. CPU seconds."""
    runs: list[tuple[str, Callable[..., object], tuple[object, ...]]] = [
        ("too many calls", use_it_or_lose_it, (400, [1, 5, 10, 25, 50])),
        ("too many steps", fill_table, (100_000, COINS)),
        ("heavy steps", search_for_ever, (list(load_words()),)),
    ]
    for what, function, args in runs:
        start = time.process_time()
        trace(function, *args, exercise="change" if function is use_it_or_lose_it else None)
        yield Row(f"trace, with {what}", time.process_time() - start)


def run() -> Iterator[Row]:
    bar_chart()  # loads the fonts
    chart = median_seconds(bar_chart)
    for name, setting in WORST.items():
        redraw = partial(type_a_space, getattr(show, name)(*setting))
        yield Row(f"Redraw {name}", median_seconds(redraw), "matplotlib bar chart", chart)
    yield Row("Redraw a step of trace", slowest_tree_step(), "matplotlib bar chart", chart)
    yield Row("Redraw a step of a loop", last_loop_step(), "matplotlib bar chart", chart)
    yield from traces()
