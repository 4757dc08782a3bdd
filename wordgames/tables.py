"""The one table reader: a CSV file as a spreadsheet saved it, with a cell changed if need be."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from wordgames.decoding import CODE_PAGES, decoded, encoding_of

LARGEST_TABLE = 20 * 2**20
LATEST_HEADER = 20  # rows down
FORMULA = r"\s*[-=+@＝＋－＠]"


class TableRow(NamedTuple):
    cells: list[str]
    written: str  # with its quotes and its line ending


def rows_in(text: str, delimiter: str, *, strict: bool = False) -> Iterator[TableRow]:
    lines, start = io.StringIO(text, newline="").readlines(), 0
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    for cells in reader:
        yield TableRow(cells, "".join(lines[start : reader.line_num]))
        start = reader.line_num


@dataclass
class Table:
    every_row: list[TableRow]
    delimiter: str
    encoding: str
    top: int = 0  # the header's place among the rows

    def cells(self, row: int) -> list[str]:
        return [_value(cell) for cell in self.every_row[row].cells]

    @property
    def header(self) -> list[str]:
        return self.cells(self.top)

    def rows(self) -> dict[int, list[str]]:
        """Those below the header that hold anything, by their places, and as wide as the header."""
        width = len(self.header)
        below = {row: self.cells(row) for row in range(self.top + 1, len(self.every_row))}
        return {row: (cells + [""] * width)[:width] for row, cells in below.items() if any(cells)}

    def records(self) -> dict[int, dict[str, str]]:
        """The same rows, each cell under its heading in lower case."""
        header = list(map(plain_heading, self.header))
        return {row: dict(zip(header, cells, strict=True)) for row, cells in self.rows().items()}

    def put(self, row: int, column: int, text: str) -> None:
        """Other rows stay byte for byte, and the other cells of this one keep their quotes."""
        old, written = self.every_row[row]
        cells = old + [""] * (column + 1 - len(old))
        in_quotes = [_quoted(cell) in written for cell in cells]
        cells[column] = text
        parts = [
            _quoted(cell) if quote or {self.delimiter, *'"\r\n'}.intersection(cell) else cell
            for cell, quote in zip(cells, in_quotes, strict=True)
        ]
        ending = written[len(written.rstrip("\r\n")) :]
        self.every_row[row] = TableRow(cells, self.delimiter.join(parts) + ending)

    def add_row(self) -> int:
        cells, written = self.every_row[-1]
        if not written.endswith(("\r", "\n")):
            self.every_row[-1] = TableRow(cells, written + "\r\n")
        self.every_row.append(TableRow([], "\r\n"))
        return len(self.every_row) - 1

    def has_decimal_commas(self) -> bool:
        cells = [cell for row in self.rows().values() for cell in row]
        if any(re.fullmatch(r"\d+,\d\d?", cell) for cell in cells):
            return True
        return self.delimiter == ";" and not any(re.fullmatch(r"\d+\.\d+", c) for c in cells)

    def as_bytes(self) -> bytes:
        text = "".join(row.written for row in self.every_row)
        try:
            return text.encode(self.encoding, "surrogateescape")
        except UnicodeEncodeError:  # a letter was added that its code page lacks
            return text.encode("utf-8-sig", "replace")


def read_table(file: Path, is_header: Callable[[list[str]], bool], wanted: str) -> Table:
    """The table whose header passes the test. `wanted` ends the sentence if there is none."""
    if not file.is_file():
        raise ValueError(f"There is no file {file}. Check the path.")
    if file.stat().st_size > LARGEST_TABLE:
        raise ValueError(f"{file} is over {LARGEST_TABLE >> 20} MB. Export one class alone.")
    data = file.read_bytes()
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise ValueError(f"{file} is a workbook. Save it as CSV.")
    encoding = encoding_of(data)
    # A byte that the code page lacks must still be written back as it was.
    errors = "surrogateescape" if encoding in CODE_PAGES else "replace"
    text, readings = decoded(data, encoding, errors), []
    for delimiter in ",;\t|":
        try:
            table = Table(list(rows_in(text, delimiter)), delimiter, encoding)
        except csv.Error:
            continue
        for top in range(min(LATEST_HEADER, len(table.every_row))):
            if is_header(list(map(plain_heading, table.cells(top)))):
                readings.append(replace(table, top=top))
                break
    if not readings:
        raise ValueError(f"{file} has no row of headings that is known here. {wanted}")
    table = max(readings, key=lambda table: len(table.header))
    for place, row in enumerate(table.every_row, start=1):
        if len(row.written.strip().splitlines()) > 1:  # it may have swallowed the rows below it
            try:
                list(rows_in(row.written, table.delimiter, strict=True))
            except csv.Error:
                raise ValueError(f"{file}, row {place}, opens a quote. Close it.") from None
    return table


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def _value(cell: str) -> str:
    text = cell.strip().strip("\u200b").encode("utf-8", "replace").decode()
    return re.sub(f"^'(?={FORMULA})", "", text)


def plain_heading(heading: str) -> str:
    return " ".join(normalize("NFKC", heading).replace("_", " ").casefold().split())
