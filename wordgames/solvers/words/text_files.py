"""The lines, rows and cells of a text or CSV file, however it was saved."""

import csv
import re
from pathlib import Path

from wordgames.decoding import decoded

SEPARATORS = ",;\t"
LONGEST_ROW = 100_000  # the csv module raises an error of its own on a cell much longer

# Excel and Word files (new and old), gzip, PDF and rich text.
NOT_PLAIN_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF", b"{\\rtf")
# What editors and spreadsheets leave around a word: spaces, quotes, empty cells, invisible marks.
PADDING = " \t\xa0\"'“”‘’,;|\ufeff\u200b\x1a"
# Whatever the separator, a quoted cell begins and ends at one. A quote never closed is no match.
QUOTED_CELL = re.compile(r'(?<![^,;\t\n]) *"(?:[^"]|"")*+" *(?![^,;\t\n])')


def read_lines(file: Path, megabytes: int, most_lines: int) -> list[str]:
    limit = megabytes * 1_000_000
    with file.open("rb") as stream:
        data = stream.read(limit + 1)
    if len(data) > limit:
        raise ValueError(f"{file.name} is over {megabytes} MB: use a shorter file.")
    text = decoded(data)
    if data.startswith(NOT_PLAIN_TEXT) or "\0" in text:
        raise ValueError(f"{file.name} is not plain text: save it as a .txt or .csv file.")
    if max(text.count("\n"), text.count("\r")) > most_lines:
        raise ValueError(f"{file.name} has over {most_lines:,} lines: use a shorter file.")
    return text.splitlines()


def rows_of(lines: list[str]) -> list[str]:
    """A table's rows. A row of several lines is joined on its first, and leaves the rest empty."""
    rows = []
    text = QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), "\n".join(lines))
    for row in text.split("\n"):
        rows += [row.replace("\r", " ")] + [""] * row.count("\r")
    return rows


def cells(line: str, separator: str) -> list[str]:
    # One row at a time, so that an unclosed quote cannot swallow the rows after it.
    return next(csv.reader([line[:LONGEST_ROW]], delimiter=separator))


def bare(text: str) -> str:
    """A line or a cell without its comment and padding."""
    return text.partition("#")[0].strip().strip(PADDING)
