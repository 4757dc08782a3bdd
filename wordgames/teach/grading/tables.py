"""Marks as the cells of a table, and new tables that a spreadsheet opens safely."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from unicodedata import normalize

from wordgames.tables import FORMULA


def number_in(cell: str) -> float | None:
    """
    >>> [number_in(cell) for cell in ("7,5", "7.50", "７．５", "EX", "1,000")]
    [7.5, 7.5, 7.5, None, None]
    """
    found = re.fullmatch(r"\d+(\.\d*|,\d\d?)?|[.,]\d\d?", normalize("NFKC", cell).strip())
    return float(found[0].replace(",", ".")) if found else None


def figure(points: float) -> str:
    """
    >>> figure(4.0), figure(2 / 3), figure(0.1 + 0.2)
    ('4', '0.67', '0.3')
    """
    return f"{points:.2f}".rstrip("0").rstrip(".")


def plain_mark(cell: str) -> str:
    """
    >>> plain_mark("7,50"), plain_mark("EX")
    ('7.5', 'EX')
    """
    number = number_in(cell)
    return cell if number is None else figure(number)


def new_table(rows: Iterable[Sequence[str]], typed: int = 0) -> bytes:
    """The last `typed` columns are the teacher's own."""
    text = io.StringIO()
    for row in rows:
        ours = len(row) - typed
        csv.writer(text).writerow([*map(as_text, row[:ours]), *map(as_typed, row[ours:])])
    return text.getvalue().encode("utf-8-sig", "replace")  # without the mark, Excel garbles accents


def as_text(cell: str) -> str:
    """On one line: where Excel expects semicolons, a student's text would start a row."""
    return as_typed(re.sub(r"[\x00-\x1f]+", " ", cell)[:30_000])


def as_typed(cell: str) -> str:
    """Excel runs a cell that starts like a formula, unless an apostrophe comes first."""
    return "'" + cell if re.match(FORMULA, cell) else cell
