"""A race's rows as a table and back, and its progress."""

from html import escape
from typing import Any

from wordgames.measure.speed.timing import Row

COLUMNS = ["function", "size", "seconds", "calls", "status"]


def table_of(rows: list[Row]) -> Any:
    from pandas import DataFrame

    frame = DataFrame(map(vars, rows))[COLUMNS].astype({"seconds": "float64", "calls": "Int64"})
    # Kept beside the table, as evidence of growth for `plot_race`.
    frame.attrs["unseen"] = {f"{r.function} {r.size:f}": [r.steps, r.coins] for r in rows}
    return frame.rename_axis(columns="row")  # fills the corner cell, for screen readers


def rows_of(frame: Any) -> list[Row]:
    if not set(COLUMNS) <= set(getattr(frame, "columns", ())):
        raise TypeError("plot_race needs the table from race: plot_race(race(functions, inputs)).")
    unseen = frame.attrs.get("unseen", {})
    values = frame[COLUMNS].astype(object).where(frame.notna(), None).to_numpy()
    return [Row(*row, *unseen.get(f"{row[0]} {row[1]:f}", ())) for row in values]


def progress_html(words: str, done: float) -> str:
    return words and f'<label><progress value="{done:.3f}"></progress> {escape(words)}</label>'
