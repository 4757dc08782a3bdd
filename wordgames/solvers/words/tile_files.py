"""Reading a teacher's own tiles from a small table.

tile,value,count
a,1,9
ch,5,1
?,0,2
á à = a
"""

import re
from pathlib import Path

from wordgames.decoding import WESTERN
from wordgames.phrases import brief
from wordgames.solvers.inputs import fold
from wordgames.solvers.words.text_files import (
    SEPARATORS,
    bare,
    cells,
    misread,
    read_text,
    rows_of,
)
from wordgames.solvers.words.tiles import BLANK, TileSet

MAX_TILES = 100
MAX_LINES = 1_000
HEADINGS = {
    "tile": re.compile(r"tiles?|letters?"),
    "value": re.compile(r"values?|points?|scores?"),
    "count": re.compile(r"counts?|copies|number|quantity"),
}
BLANKS = (BLANK, "_", "*", "blank")

Row = dict[str, str]  # its cells, by heading


def read_tiles(file: Path) -> TileSet:
    # A bare alphabet has no words by which its code page could be told, so it is read as Western.
    text = read_text(file, megabytes=1, most_lines=MAX_LINES, letters=WESTERN)
    rows = table_in(rows_of(text.lines), file)
    for number, row in rows.items():
        if sign := text.doubtful_in(row["tile"]):
            raise ValueError(f"{file.name}, line {number}: {misread(sign)}")
    dotless = any(row["tile"] == "ı" or fold(row["tile"]) == fold("İ") for row in rows.values())
    so_far = TilesSoFar(dotless)
    # The tiles come first, so that a spelling can be held against all of them.
    for number, row in sorted(rows.items(), key=lambda item: "=" in item[1]["tile"]):
        try:
            so_far.add(row)
        except ValueError as problem:
            raise ValueError(f"{file.name}, line {number}: {problem}") from None
    if not 0 < len(so_far.values) <= MAX_TILES:
        raise ValueError(
            f"{file.name} lists {len(so_far.values)} tiles: give it 1 to {MAX_TILES}, one to a row."
        )
    return TileSet(file.stem, so_far.values, so_far.counts, so_far.played_as)


def table_in(lines: list[str], file: Path) -> dict[int, Row]:
    """The rows under the heading that hold anything, by their line numbers."""
    for top, heading in enumerate(lines, start=1):
        for separator in SEPARATORS:
            columns = columns_in(cells(heading, separator), file)
            if "tile" in columns and "value" in columns:
                refuse_tiles_in(lines[: top - 1], separator, columns, file)
                rows = {
                    number: picked(cells(line, separator), columns)
                    for number, line in enumerate(lines[top:], start=top + 1)
                    if bare(line) and line != heading
                }
                return {number: row for number, row in rows.items() if any(row.values())}
    raise ValueError(
        f"{file.name} has no heading: make its first line tile,value,count "
        "and put a row such as a,1,9 under it for each tile."
    )


def refuse_tiles_in(title: list[str], separator: str, columns: dict[str, int], file: Path) -> None:
    """Sorting a spreadsheet can leave its heading in the middle."""
    for number, line in enumerate(title, start=1):
        row = picked(cells(line, separator), columns)
        if 0 < len(row["tile"]) <= 2 and row["value"].isdigit():
            raise ValueError(f"{file.name}, line {number}: move this tile under the heading.")


def columns_in(headings: list[str], file: Path) -> dict[str, int]:
    columns: dict[str, int] = {}
    for place, heading in enumerate(headings):
        for name, spellings in HEADINGS.items():
            if (
                spellings.fullmatch(fold(bare(heading)))
                and columns.setdefault(name, place) != place
            ):
                raise ValueError(f"{file.name} has two columns for the {name}: keep one of them.")
    return columns


def picked(row: list[str], columns: dict[str, int]) -> Row:
    return {name: bare("".join(row[place : place + 1])) for name, place in columns.items()}


class TilesSoFar:
    """A set of tiles, as far as its file has been read."""

    def __init__(self, dotless: bool) -> None:
        self.dotless = dotless
        self.values: dict[str, int] = {}
        self.counts: dict[str, int] = {}
        self.played_as: dict[str, str] = {}

    def add(self, row: Row) -> None:
        tile = fold(row["tile"], self.dotless)
        if "=" in tile:
            letters, _, spelling = "".join(tile.split()).partition("=")
            self.add_spelling(letters, spelling)
            return
        tile = BLANK if tile in BLANKS else tile
        if tile in self.values or tile in self.counts:
            raise ValueError(f"{tile!r} has a row already: keep one of them.")
        if tile == BLANK:
            if row["value"] and number_in(row, "value"):
                raise ValueError("a blank is always worth nothing: make its value 0.")
        elif tile.isalpha() and len(tile) <= 2:
            self.values[tile] = number_in(row, "value")
        else:
            raise ValueError(
                f"{brief(tile)} is no tile: write one or two letters, or ? for a blank."
            )
        if "count" in row:
            self.counts[tile] = number_in(row, "count")

    def add_spelling(self, letters: str, spelling: str) -> None:
        are_tiles = spelling in self.values or set(spelling) <= self.values.keys()
        if not (letters.isalpha() and spelling and are_tiles):
            raise ValueError("write letters, =, and the tiles that they are played as: é è = e.")
        for letter in letters:
            if letter in "".join(self.values):
                raise ValueError(f"{letter!r} is on a tile, so it cannot be played as another.")
            if self.played_as.setdefault(letter, spelling) != spelling:
                raise ValueError(f"{letter!r} is played as two different tiles: keep one of them.")


def number_in(row: Row, column: str) -> int:
    digits = re.fullmatch(r"\+?(\d{1,3})([.,]00?)?", row[column])
    if not digits:
        raise ValueError(
            f"the {column} of {brief(row['tile'])} is {brief(row[column])}: "
            "write a whole number from 0 to 999."
        )
    return int(digits[1])
