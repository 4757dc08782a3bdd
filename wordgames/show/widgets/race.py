"""Lesson 05's widget: change the coins or the range of amounts, and the race is run again."""

from collections.abc import Callable, Iterable, Mapping
from html import escape
from typing import Any

import ipywidgets as widgets
import pandas as pd

from wordgames.measure.speed.timing import time_functions
from wordgames.phrases import counted
from wordgames.show.race_chart.plot import plot_race
from wordgames.show.race_chart.table import check_functions, progress_html, table_of
from wordgames.show.widgets.controls import Live, field, menu, slider
from wordgames.show.widgets.parse_input import parse_coins

_AMOUNTS = 10
_STEPS = 120_000  # for each run: far fewer than in `race`, since someone is waiting


def race_widget(
    functions: Mapping[str, Callable[[int, Any], Any]], coins: Iterable[int], largest: int
) -> "RacePanel":
    """Race functions of (amount, coins) on amounts up to `largest`, which may be 10 to 300."""
    check_functions(functions)
    return RacePanel(dict(functions), coins, largest)


class RacePanel(Live):
    """`frame` is the race on show, or None while `problem` holds a sentence about bad typing."""

    def __init__(
        self, functions: dict[str, Callable[..., Any]], coins: Iterable[int], largest: int
    ) -> None:
        self.functions = functions
        self.frame: pd.DataFrame | None = None
        self.problem = self.alt = ""
        self.largest = slider("Amounts to", largest, 10, 300)
        self.coins = field("Coins", coins)
        self.scale = menu("Axes", ["linear", "logarithmic"])
        self.again = widgets.Button(description="Race", tooltip="Run the race again")
        self.caption = widgets.HTML().add_class("wg-caption")
        self.image = widgets.HTML()
        self._race()
        for control in (self.largest, self.coins):
            control.continuous_update = False  # race on release or Enter, not on every move
            control.observe(self._race, "value")
        self.scale.observe(self._draw, "value")
        self.again.on_click(self._race)
        controls = widgets.Box([self.largest, self.coins, self.scale, self.again])
        super().__init__(
            [controls.add_class("wg-controls"), self.caption, self.image],
            still_html=f"<p>{self.caption.value}</p>{self.image.value}",
            text=self.problem or self.alt,
        )

    def _race(self, _change: object = None) -> None:
        try:
            coins = parse_coins(self.coins.value)
        except ValueError as error:
            self.frame, self.problem = None, str(error)
            self.caption.value, self.image.value = f"<b>{escape(self.problem)}</b>", ""
            return
        amounts = [self.largest.value * part // _AMOUNTS for part in range(1, _AMOUNTS + 1)]
        inputs = {amount: (amount, coins) for amount in amounts}
        self.frame = table_of(time_functions(self.functions, inputs, self._progress, _STEPS))
        self.problem = ""
        self._draw()
        self.caption.value = escape(f"Coins {coins}. {_finish(self.frame)}")

    def _progress(self, done: int, total: int, what: str) -> None:
        self.caption.value = progress_html(done, total, f"Timing {what}")

    def _draw(self, _change: object = None) -> None:
        if self.frame is not None:
            figure = plot_race(self.frame, log=self.scale.value == "logarithmic", size="amount")
            self.alt, self.image.value = figure.alt, figure._repr_html_()


def _finish(frame: pd.DataFrame) -> str:
    """How each function did on the largest amount."""
    last = frame[frame["size"] == frame["size"].max()]
    results = [
        f"{row['function']} makes {counted(row['calls'], 'call')}"
        if pd.notna(row["calls"])
        else f"{row['function']} drops out: {row['status']}"
        for row in last.to_dict("records")
    ]
    return f"For an amount of {last['size'].iloc[0]}, {'; '.join(results)}."
