"""Rows under headings, as HTML for a notebook and as text for everyone else."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import islice
from typing import Any

from wordgames.phrases import brief, clipped, plain_number

MOST_ROWS = 1000
_EXAMPLE = 'show.rows([[1, 1], [2, 4]], ["n", "square"])'


class ShownTable:
    """`table["calls"]` is a column, as a list."""

    def __init__(self, rows: Iterable[Sequence[Any]], columns: Sequence[str]) -> None:
        self.rows, self.columns = [list(row) for row in rows], list(columns)

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, column: str) -> list[Any]:
        if column not in self.columns:
            raise ValueError(f"There is no column {column!r}: choose from {self.columns}.")
        return [row[self.columns.index(column)] for row in self.rows]

    def pivot(self, *, index: str, columns: str, values: str | Sequence[str]) -> "ShownTable":
        """As in pandas: a row for each `index`, and its `values` for each of `columns`."""
        keys = list(zip(self[index], self[columns], strict=True))
        spread = {}
        names = [values] if isinstance(values, str) else values
        for name in names:
            found = dict(zip(keys, self[name], strict=True))
            for part in dict.fromkeys(self[columns]):
                heading = part if isinstance(values, str) else f"{name}: {part}"
                spread[heading] = {key: found.get((key, part)) for key in self[index]}
        rows = ([key, *(c[key] for c in spread.values())] for key in sorted(set(self[index])))
        return ShownTable(rows, [index, *spread])

    def _written(self) -> list[list[str]]:
        return [list(map(_cell, row)) for row in (self.columns, *self.rows)]

    def _repr_html_(self) -> str:
        # Words are read from the left, and numbers compared from the right.
        is_text = [any(isinstance(v, str) for v in c) for c in zip(*self.rows, strict=True)]
        sides = ["left" if words else "right" for words in is_text or self.columns]

        def line(row: list[str], tag: str) -> str:
            cells = zip(row, sides, strict=True)
            inside = (f'<{tag} style="text-align:{s}">{escape(c)}</{tag}>' for c, s in cells)
            return f"<tr>{''.join(inside)}</tr>"

        head, *body = self._written()
        lines = "".join(line(row, "td") for row in body)
        return f"<table><thead>{line(head, 'th')}</thead><tbody>{lines}</tbody></table>"

    def __repr__(self) -> str:
        written = self._written()
        widths = [max(map(len, column)) for column in zip(*written, strict=True)]
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in written)


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return plain_number(value if abs(value) >= 1000 else float(f"{value:.4g}"))
    if isinstance(value, str):
        return clipped(" ".join(value.splitlines()), 200)
    return "" if value is None else brief(value, 200)


def rows(rows: Any, columns: Sequence[str] | None = None) -> ShownTable:
    """Show rows under the headings `columns`. Of a table from `race`, show just those columns.

    >>> rows([["quiz", 22], ["jazz", 29]], ["word", "score"])
    word  score
    quiz  22
    jazz  29
    """
    if hasattr(rows, "to_numpy"):
        rows = ShownTable(rows.astype(object).where(rows.notna(), None).to_numpy(), rows.columns)
    if isinstance(rows, ShownTable):
        chosen = rows.columns if columns is None else columns
        return ShownTable(zip(*(rows[name] for name in chosen), strict=True), chosen)
    if not isinstance(rows, Iterable) or not isinstance(columns, list | tuple):
        raise TypeError(f"Give a list of rows and a list of headings: {_EXAMPLE}.")
    given = list(islice(rows.items() if isinstance(rows, Mapping) else rows, MOST_ROWS + 1))
    if len(given) > MOST_ROWS:
        raise ValueError(f"show.rows shows {MOST_ROWS:,} rows at most: give it a slice of yours.")
    for row in given:
        if not isinstance(row, list | tuple) or len(row) != len(columns):
            raise ValueError(
                f"The row {brief(row)} should be a list with one value under each of the "
                f"headings {brief(list(columns))}."
            )
    return ShownTable(given, columns)
