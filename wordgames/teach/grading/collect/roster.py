"""A course site's exported gradebook: who is in the class, and the column that is to be filled."""

import re
import unicodedata
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from wordgames.phrases import listed
from wordgames.tables import Table, plain_heading, read_table
from wordgames.teach.grading.collect.sites import timestamp
from wordgames.teach.grading.records import Arrival
from wordgames.teach.grading.tables import figure, number_in

NAMES = ("student", "full name", "name", "student name")
FIRST_NAMES, LAST_NAMES = ("first name", "firstname"), ("last name", "lastname", "surname")
# The first of these that a site has is the id that its downloads carry.
IDS = """identifier, id, username, orgdefinedid, sis user id, sis login id, student id, id number,
    email address, email"""
ID_HEADINGS = re.split(r",\s+", IDS)
ABOUT_PEOPLE = {*NAMES, *FIRST_NAMES, *LAST_NAMES, *ID_HEADINGS}
NOT_MARKS = re.compile(
    r"section|integration id|root account|notes|last access|availability|child course id|"
    r"end-of-line indicator|.*\b(current|final|unposted) (score|grade|points)|"
    r"(weighted )?total\b.*|"
)
# What Canvas, Brightspace and Blackboard add to an assignment's title.
AFTER_TITLE = re.compile(r"\s*(\(\d+\)|points grade\b.*|\[total pts.*|\|\d+)$")
MOST_POINTS = re.compile(r"(?:total pts: (?:up to )?|maxpoints:)(\d+(?:[.,]\d+)?)")
# Moodle translates its headings, and the "Participant" before each number.
PARTICIPANT = re.compile(r"\D+?\s*(\d+)")


class Row(NamedTuple):
    place: int
    name: str
    site_id: str
    ids: tuple[str, ...]  # every id, login and address
    mark: str  # what the column holds already
    group: str = ""
    arrival: Arrival = Arrival()

    @property
    def key(self) -> str:
        return self.site_id or self.name


@dataclass
class Roster:
    site: str  # or "" for a plain list of names
    table: Table
    column: int
    rows: list[Row]
    most_points: float | None

    def __post_init__(self) -> None:
        self._index: dict[str, list[Row]] = {}
        for row in self.rows:
            for key in {*map(plain_name, row.ids), *spellings(row.name)} - {""}:
                self._index.setdefault(key, []).append(row)

    @property
    def heading(self) -> str:
        return self.table.header[self.column]

    def called(self, name: str) -> list[Row]:
        """The rows with exactly this name, id, login or address."""
        return self._index.get(plain_name(name), [])

    def filled(self, marks: dict[Row, float]) -> bytes:
        comma = self.table.has_decimal_commas()
        for row, mark in marks.items():
            text = figure(mark).replace(".", ",") if comma else figure(mark)
            self.table.put(row.place, self.column, text)
        return self.table.as_bytes()


def plain_name(name: str) -> str:
    """Case and spacing aside. Accents stay: José and Jose may be two people."""
    words = unicodedata.normalize("NFC", name).replace("_", " ").replace(",", ", ").split()
    return " ".join(words).casefold().replace("’", "'")


def spellings(name: str) -> set[str]:
    """
    >>> sorted(spellings("Example, Ada"))
    ['ada example', 'example, ada']
    """
    last, _, first = name.partition(",")
    return {plain_name(name), plain_name(f"{first} {last}")}


def read_roster(file: Path, column: str, title: str) -> Roster:
    table = _read_export(file)
    header = list(map(plain_heading, table.header))
    site = _site_of(header, table)
    index = _find_column(table, site, column, title, file)
    if site == "Moodle" and "identifier" not in header:  # translated, but in the usual order
        header[:2] = ["identifier", "full name"]
    rows, most = [], None
    if found := MOST_POINTS.search(plain_heading(table.header[index])):
        most = number_in(found[1])
    for place, cells in table.rows().items():
        record = dict(zip(header, cells, strict=False))
        if "points possible" in map(plain_heading, cells):
            most = number_in(cells[index])
        elif (row := _row(place, record, cells[index], site)) and cells != table.header:
            rows.append(row)
            most = number_in(record.get("maximum grade", "")) or most
    if not rows:
        raise ValueError(f"{file} lists no students. Export the gradebook with the whole class.")
    return Roster(site, table, index, rows, most)


def _read_export(file: Path) -> Table:
    wanted = "Give the CSV that your site exports, or one with a column called Student."
    try:
        return read_table(file, lambda header: bool(ABOUT_PEOPLE.intersection(header)), wanted)
    except ValueError:
        table = read_table(file, lambda header: len(list(filter(None, header))) > 2, wanted)
        if _has_participants(table):
            return table
        raise


def _has_participants(table: Table) -> bool:
    firsts = [cells[0] for cells in table.rows().values()]
    prefixes = {cell.rstrip("0123456789") for cell in firsts}
    return len(prefixes) == 1 and all(map(PARTICIPANT.fullmatch, firsts))


def _site_of(header: list[str], table: Table) -> str:
    if (
        "identifier" in header
        or not ABOUT_PEOPLE.intersection(header[:1])
        and _has_participants(table)
    ):
        return "Moodle"
    if "orgdefinedid" in header or any(re.search("points grade|end-of-line", h) for h in header):
        return "Brightspace"
    if "id" in header and {"section", "sis login id", "sis user id"}.intersection(header):
        return "Canvas"
    return "Blackboard" if "username" in header else ""


def _row(place: int, record: dict[str, str], mark: str, site: str) -> Row | None:
    def first_of(headings: tuple[str, ...]) -> str:
        return next(filter(None, map(record.get, headings)), "")

    name = first_of(NAMES) or f"{first_of(FIRST_NAMES)} {first_of(LAST_NAMES)}".strip()
    if found := PARTICIPANT.fullmatch(record.get("identifier", "")):
        name, record["identifier"] = name or record["identifier"], found[1]
    # Brightspace puts # before an id, and a spreadsheet may put .0 after one.
    ids = tuple(re.sub(r"^#|\.0$", "", id) for id in filter(None, map(record.get, ID_HEADINGS)))
    if not ids and (site or not name):  # such as Canvas's row about posting
        return None
    when = timestamp(record.get("last modified (submission)", ""))
    late = bool(re.search(r"\blate\b", record.get("status", "")))
    arrival = Arrival(when, bool(when or late), late)
    return Row(place, name or ids[0], "".join(ids[:1]), ids, mark, record.get("group", ""), arrival)


def _find_column(table: Table, site: str, column: str, title: str, file: Path) -> int:
    """The one that --column names, else Moodle's Grade, else the title's, else the only one."""
    header = dict(enumerate(map(plain_heading, table.header)))
    marks = {
        n: h for n, h in header.items() if h not in ABOUT_PEOPLE and not NOT_MARKS.fullmatch(h)
    }
    wanted = column or ("Grade" if site == "Moodle" else title)
    plain = plain_heading(wanted)
    found = [n for n, h in header.items() if h == plain and h and h not in ABOUT_PEOPLE] or [
        n for n, heading in marks.items() if not plain or AFTER_TITLE.sub("", heading) == plain
    ]
    if len(found) == 1 and (plain or site):
        return found[0]
    if found and plain:
        both = listed(table.header[n] for n in found)
        raise ValueError(f"{file} has the columns {both}. Give --column one of them in full.")
    near = get_close_matches(plain, [AFTER_TITLE.sub("", h) for h in marks.values()], n=1)
    titles = [table.header[n] for n in marks if not near or marks[n].startswith(near[0])]
    if not site and not near and (wanted or not marks):  # a plain list gains a column
        table.put(table.top, len(header), wanted or "Mark")
        return len(header)
    choice = f"such as {listed(map(repr, titles), 6)}" if titles else "after adding it on the site"
    lack = f"has no column {wanted!r}" if wanted else "does not say which column is to be filled"
    raise ValueError(f"{file} {lack}. Name it with --column, {choice}.")
