"""What `race` and its widget share."""

from collections.abc import Mapping
from html import escape

import pandas as pd

from wordgames.measure.speed.timing import Row
from wordgames.phrases import brief

MOST_FUNCTIONS = 12


def table_of(rows: list[Row]) -> pd.DataFrame:
    frame = pd.DataFrame(map(vars, rows)).astype({"seconds": "float64", "calls": "Int64"})
    return frame.rename_axis(columns="row")  # fills the corner cell, for screen readers


def check_functions(functions: object) -> None:
    example = '{"naive": change, "memoized": fast_change}'
    if not isinstance(functions, Mapping):
        raise TypeError(f"Give each function a label, in a dictionary such as {example}.")
    if not 1 <= len(functions) <= MOST_FUNCTIONS:
        raise ValueError(f"Race 1 to {MOST_FUNCTIONS} functions, not {len(functions)}: {example}.")
    for label, function in functions.items():
        if not callable(function):
            raise TypeError(
                f"{label!r} is {brief(function)}, not a function: "
                f"write its name with no brackets after it, as in {example}."
            )


def progress_html(done: int, total: int, words: str) -> str:
    return f'<label><progress value="{done}" max="{total}"></progress> {escape(words)}</label>'
