"""A race's rows as a table and back."""

from typing import Any

from wordgames.measure.speed.timing import Row
from wordgames.show import tables

COLUMNS = ["function", "size", "seconds", "calls", "status"]


def table_of(rows: list[Row]) -> Any:
    """A DataFrame, or a plain `ShownTable` where pandas is missing."""
    cells = [[getattr(row, column) for column in COLUMNS] for row in rows]
    table: Any
    try:
        from pandas import DataFrame
    except ImportError:
        table = tables.ShownTable(cells, COLUMNS)
    else:
        table = DataFrame(cells, columns=COLUMNS).astype({"seconds": "float64", "calls": "Int64"})
        table = table.rename_axis(columns="row")  # fills the corner cell, for screen readers
    # Kept beside the table, as evidence of growth for `plot_race`.
    table.attrs = {"unseen": {f"{r.function} {float(r.size)}": [r.steps, r.numbers] for r in rows}}
    return table


def rows_of(table: Any) -> list[Row]:
    if not set(COLUMNS) <= set(getattr(table, "columns", ())):
        raise TypeError("plot_race needs the table from race: plot_race(race(functions, inputs)).")
    unseen = getattr(table, "attrs", {}).get("unseen", {})
    cells = tables.rows(table, COLUMNS).rows
    return [Row(*row, *unseen.get(f"{row[0]} {float(row[1])}", ())) for row in cells]
