"""The lines, rows and cells of a text or CSV file, however it was saved."""

import re
from pathlib import Path
from typing import NamedTuple

from wordgames.decoding import decoded, doubtful_sign, encoding_of
from wordgames.tables import rows_in

SEPARATORS = ",;\t"
LONGEST_ROW = 100_000  # the csv module raises an error of its own on a cell much longer

# Excel and Word files (new and old), gzip, PDF and rich text.
NOT_PLAIN_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF", b"{\\rtf")
# What editors and spreadsheets leave around a word: spaces, quotes, empty cells, invisible marks.
PADDING = " \t\xa0\"'“”‘’,;|\ufeff\u200b\x1a"
# Whatever the separator, a quoted cell begins and ends at one. A quote never closed is no match.
QUOTED_CELL = re.compile(r'(?<![^,;\t\n]) *"(?:[^"]|"")*+" *(?![^,;\t\n])')
WINDOWS_CODE_PAGES = [f"cp125{digit}" for digit in "20134567"]  # the likeliest first


class FileText(NamedTuple):
    lines: list[str]
    is_unicode: bool  # if not, its code page is a guess

    def doubtful_in(self, part: str) -> str:
        return "" if self.is_unicode else doubtful_sign(part)


def misread(sign: str) -> str:
    return (
        f"the file is not in UTF-8, so {sign!r} may stand for another letter: "
        'save it again as UTF-8, which Excel calls "CSV UTF-8".'
    )


def read_text(file: Path, megabytes: int, most_lines: int, letters: str) -> FileText:
    """`letters` are those of its language, as far as that is known: its code page has them."""
    limit = megabytes * 1_000_000
    with file.open("rb") as stream:
        data = stream.read(limit + 1)
    if len(data) > limit:
        raise ValueError(f"{file.name} is over {megabytes} MB: use a shorter file.")
    fitting = [p for p in WINDOWS_CODE_PAGES if len(letters.encode(p, "ignore")) == len(letters)]
    encoding = encoding_of(data, fitting or WINDOWS_CODE_PAGES)
    text = decoded(data, encoding)
    if data.startswith(NOT_PLAIN_TEXT) or "\0" in text:
        raise ValueError(f"{file.name} is not plain text: save it as a .txt or .csv file.")
    if max(text.count("\n"), text.count("\r")) > most_lines:
        raise ValueError(f"{file.name} has over {most_lines:,} lines: use a shorter file.")
    return FileText(text.splitlines(), encoding not in WINDOWS_CODE_PAGES)


def rows_of(lines: list[str]) -> list[str]:
    """A table's rows. A row of several lines is joined on its first, and leaves the rest empty."""
    rows = []
    text = QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), "\n".join(lines))
    for row in text.split("\n"):
        rows += [row.replace("\r", " ")] + [""] * row.count("\r")
    return rows


def cells(line: str, separator: str) -> list[str]:
    # One row at a time, so that an unclosed quote cannot swallow the rows after it.
    return [cell for row in rows_in(line[:LONGEST_ROW], separator) for cell in row.cells]


def bare(text: str) -> str:
    """A line or a cell without its comment and padding."""
    return text.partition("#")[0].strip().strip(PADDING)
