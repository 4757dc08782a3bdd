"""Read a table as a spreadsheet saved it, change a cell and nothing else, and write new tables."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from unicodedata import normalize

from wordgames.decoding import encoding_of

LARGEST_TABLE = 20 * 2**20
LATEST_HEADER = 20  # rows down
FORMULA = r"\s*[-=+@＝＋－＠]"


@dataclass
class Table:
    """The `csv` module would forget how each cell was quoted, so the cells are kept as written."""

    written: list[list[str]]
    endings: list[str]
    delimiter: str
    encoding: str
    top: int = 0  # the header's place among the rows

    def cells(self, row: int) -> list[str]:
        return [_value(cell) for cell in self.written[row]]

    @property
    def header(self) -> list[str]:
        return self.cells(self.top)

    def rows(self) -> dict[int, list[str]]:
        """Those below the header that hold anything, by their places, and as wide as the header."""
        width = len(self.header)
        below = {row: self.cells(row) for row in range(self.top + 1, len(self.written))}
        return {row: (cells + [""] * width)[:width] for row, cells in below.items() if any(cells)}

    def records(self) -> dict[int, dict[str, str]]:
        """The same rows, each cell under its heading in lower case."""
        header = list(map(plain_heading, self.header))
        return {row: dict(zip(header, cells, strict=True)) for row, cells in self.rows().items()}

    def put(self, row: int, column: int, text: str) -> None:
        cells = self.written[row]
        cells += [""] * (column + 1 - len(cells))
        in_quotes = cells[column].startswith('"') or self.delimiter in text or '"' in text
        cells[column] = '"' + text.replace('"', '""') + '"' if in_quotes else text

    def has_decimal_commas(self) -> bool:
        cells = [cell for row in self.rows().values() for cell in row]
        if any(re.fullmatch(r"\d+,\d\d?", cell) for cell in cells):
            return True
        return self.delimiter == ";" and not any(re.fullmatch(r"\d+\.\d+", c) for c in cells)

    def as_bytes(self) -> bytes:
        lines = zip(map(self.delimiter.join, self.written), self.endings, strict=True)
        return "".join(map("".join, lines)).encode(self.encoding, "surrogateescape")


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
    try:
        text = data.decode(encoding, "surrogateescape")
    except UnicodeError:
        raise ValueError(f"{file} is damaged, or is not text. Save it again as CSV.") from None
    readings = []
    for delimiter in ",;\t|":
        table = Table(*_split(text, delimiter), delimiter, encoding)
        for top in range(min(LATEST_HEADER, len(table.written))):
            if is_header(list(map(plain_heading, table.cells(top)))):
                readings.append(replace(table, top=top))
                break
    if not readings:
        raise ValueError(f"{file} has no row of headings that is known here. {wanted}")
    return max(readings, key=lambda table: len(table.header))


def _split(text: str, delimiter: str) -> tuple[list[list[str]], list[str]]:
    mark = re.escape(delimiter)
    cell = rf'((?: *"(?:[^"]|"")*+")?[^{mark}\r\n]*)({mark}|\r*\n|\r|\Z)'
    rows: list[list[str]] = [[]]
    endings = []
    for written, ending in re.findall(cell, text):
        rows[-1].append(written)
        if ending != delimiter:
            endings.append(ending)
            rows.append([])
    return rows[:-1], endings


def _value(written: str) -> str:
    text = written.strip().strip("\ufeff\x1a\u200b")
    if len(text) > 1 and text[0] == text[-1] == '"':
        text = text[1:-1].replace('""', '"').strip()
    return re.sub(f"^'(?={FORMULA})", "", text).encode("utf-8", "replace").decode()


def plain_heading(heading: str) -> str:
    return " ".join(normalize("NFKC", heading).replace("_", " ").casefold().split())


def number_in(cell: str) -> float | None:
    """
    >>> number_in("7,5"), number_in("7.50"), number_in("EX"), number_in("1,000")
    (7.5, 7.5, None, None)
    """
    found = re.fullmatch(r"\d+(\.\d*|,\d\d?)?|[.,]\d\d?", cell.strip())
    return float(found[0].replace(",", ".")) if found else None


def figure(points: float) -> str:
    """
    >>> figure(4.0), figure(2 / 3), figure(0.1 + 0.2)
    ('4', '0.67', '0.3')
    """
    return f"{points:.2f}".rstrip("0").rstrip(".")


def new_table(rows: Iterable[Sequence[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")  # without the mark, Excel garbles accents


def _as_text(cell: str) -> str:
    """Excel runs a cell that starts like a formula, unless an apostrophe comes first."""
    cell = re.sub(r"[\x00-\x1f]+", " ", cell)[:30_000]
    return "'" + cell if re.match(FORMULA, cell) else cell
