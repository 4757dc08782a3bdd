"""Lesson 05's widget: change the coins or the range of amounts, and the race is run again."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

import ipywidgets as widgets

from wordgames.checking.races import check_functions, run_race
from wordgames.courses.in_use import IN_USE
from wordgames.measure.speed.timing import Row
from wordgames.phrases import counted
from wordgames.show.drawing.svg import Picture
from wordgames.show.front_end import progress_html
from wordgames.show.race_chart.chart import race_chart
from wordgames.show.widgets.controls import Panel, field, menu, slider
from wordgames.show.widgets.parse_input import parse_coins

_AMOUNTS = 10
_STEPS = 120_000  # for each run: far fewer than in `race`, since someone is waiting


def race_widget(
    functions: Mapping[str, Callable[[int, Any], Any]], coins: Iterable[int], largest: int
) -> Panel:
    """Race functions of (amount, coins) on amounts up to `largest`, which may be 10 to 300."""
    check_functions(functions)
    progress = widgets.HTML()

    def on_progress(words: str, done: float) -> None:
        progress.value = progress_html(words, done)

    @lru_cache(maxsize=1)  # other axes need no other race
    def run(largest: int, *coins: int) -> list[Row]:
        amounts = [largest * part // _AMOUNTS for part in range(1, _AMOUNTS + 1)]
        inputs = {amount: (amount, list(coins)) for amount in amounts}
        return run_race(functions, inputs, IN_USE.registry, on_progress, _STEPS)

    def draw(largest: int, coins: str, scale: str) -> Picture:
        kinds = parse_coins(coins)
        rows, progress.value = run(largest, *kinds), ""
        results = "; ".join(_finish(row) for row in rows if row.size == largest)
        caption = f"Coins {kinds}. For an amount of {largest}, {results}."
        return race_chart(rows, scale == "logarithmic", "amount").picture(caption)

    asked = {"largest": slider("Amounts to", largest, 10, 300), "coins": field("Coins", coins)}
    for control in asked.values():
        control.continuous_update = False  # race on release or Enter, not on every move
    panel = Panel(draw, **asked, scale=menu("Axes", ["linear", "logarithmic"]))
    again = widgets.Button(description="Race", tooltip="Run the race again")
    again.on_click(lambda _: run.cache_clear())
    again.on_click(panel.redraw)
    panel.top.children += (again, progress)
    return panel


def _finish(row: Row) -> str:
    if row.calls is None:
        return f"{row.function} drops out: {row.status}"
    return f"{row.function} makes {counted(row.calls, 'call')}"
