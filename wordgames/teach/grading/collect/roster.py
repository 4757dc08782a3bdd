"""A course site's exported gradebook: who is in the class, and the column that is to be filled."""

import re
import unicodedata
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from wordgames.phrases import listed
from wordgames.tables import Table, plain_heading, read_table
from wordgames.teach.grading.collect.exports import PARTICIPANT, shape_of
from wordgames.teach.grading.collect.sites import timestamp
from wordgames.teach.grading.records import Arrival
from wordgames.teach.grading.tables import number_in, plain_mark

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
# What Canvas, Brightspace, Blackboard and Moodle's gradebook put around an assignment's title.
AROUND_TITLE = r"(.+: ?)?{}\s*(\([^()]+\)|points grade\b.*|[^\d<]*<.*:.*>|\[.*|\|\d+)?"
MOST_POINTS = re.compile(r"[\[<][^:]*:\D*(\d+(?:[.,]\d+)?)")
# Blackboard puts the last attempt's mark in brackets after its words for "Needs Grading".
OPEN_CELL = re.compile(r"-?|needs grading|\D+\(\d[\d.,]*\)", re.IGNORECASE)


class RosterRow(NamedTuple):
    place: int
    name: str
    site_id: str
    ids: tuple[str, ...]  # every id, login and address
    mark: str  # what the column holds already
    lasting_id: str = ""  # the same in every assignment, which Moodle's number is not
    groups: tuple[str, ...] = ()  # the cells that may name a team
    arrival: Arrival = Arrival()
    extension: float = 0

    @property
    def key(self) -> str:
        return self.site_id or self.name

    @property
    def is_open(self) -> bool:
        """Whether a mark may go into its cell."""
        return number_in(self.mark) is not None or bool(OPEN_CELL.fullmatch(self.mark))


@dataclass
class Roster:
    site: str  # or "" for a plain list of names
    table: Table
    column: int
    rows: list[RosterRow]
    most_points: float | None

    def __post_init__(self) -> None:
        self._index: dict[str, list[RosterRow]] = {}
        for row in self.rows:
            for key in {*map(plain_name, row.ids), *spellings(row.name)} - {""}:
                self._index.setdefault(key, []).append(row)

    @property
    def heading(self) -> str:
        return self.table.header[self.column]

    def called(self, name: str) -> list[RosterRow]:
        """The rows with exactly this name, id, login or address."""
        return self._index.get(plain_name(name), [])

    def filled(self, marks: dict[RosterRow, str]) -> bytes:
        comma = self.table.has_decimal_commas()
        for row, mark in marks.items():
            if mark != plain_mark(row.mark):
                self.table.put(row.place, self.column, mark.replace(".", ",") if comma else mark)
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
    site, header = shape_of(table, ABOUT_PEOPLE)
    index = _find_column(table, header, site, column, title, file)
    found = MOST_POINTS.search(table.header[index])
    rows: list[RosterRow] = []
    most = found and number_in(found[1])
    for place, cells in table.rows().items():
        record = dict(zip(header, cells, strict=False))
        if cells == table.header:
            continue
        if row := _row(place, record, cells[index], site):
            rows.append(row._replace(groups=_groups(header, cells)) if site == "Moodle" else row)
            most = number_in(record.get("maximum grade", "")) or most
        elif not rows:  # a row about the columns, such as Canvas's "Points Possible"
            most = number_in(cells[index]) or most
    if not rows:
        raise ValueError(f"{file} lists no students. Export the gradebook with the whole class.")
    return Roster(site, table, index, rows, most)


def _read_export(file: Path) -> Table:
    wanted = "Give the CSV that your site exports, or one with a column called Student."
    try:
        return read_table(file, lambda header: bool(ABOUT_PEOPLE.intersection(header)), wanted)
    except ValueError:
        table = read_table(file, lambda header: len(list(filter(None, header))) > 2, wanted)
        if shape_of(table, ABOUT_PEOPLE)[0]:
            return table
        raise


def _groups(header: list[str], cells: list[str]) -> tuple[str, ...]:
    """Moodle puts a team somewhere between the name and the grade."""
    return tuple(filter(None, cells[2 : header.index("grade")])) if "grade" in header else ()


def _row(place: int, record: dict[str, str], mark: str, site: str) -> RosterRow | None:
    def first_of(headings: tuple[str, ...]) -> str:
        return next(filter(None, map(record.get, headings)), "")

    halves = first_of(FIRST_NAMES), first_of(LAST_NAMES)
    name = first_of(NAMES) or " ".join(halves).strip()
    if found := PARTICIPANT.fullmatch(record.get("identifier", "")):
        name, record["identifier"] = name or record["identifier"], found[1]
    # Brightspace puts # before an id, and a spreadsheet may put .0 after one.
    ids = tuple(re.sub(r"^#|\.0$", "", id) for id in filter(None, map(record.get, ID_HEADINGS)))
    if not ids and (site or not name or plain_heading(name) == "points possible"):
        return None
    row = RosterRow(place, name or ids[0], "".join(ids[:1]), ids, mark, lasting_id="".join(ids[:1]))
    if site != "Moodle":
        return row
    row = row._replace(lasting_id="".join(ids[1:2]))
    # After the status come how late it is, as a span of time, and an extension, as a date.
    _, *remarks = re.split(r"\s[-–—](?:\s|$)", record.get("status", ""))
    remarks = [part for part in remarks if re.search(r"\d", part)]
    dates = [part for part in remarks if re.search(r"\d{4}", part)]
    extension = max(map(_time_after_label, dates), default=0)
    written = record.get("last modified (submission)", "")
    if written == "-":  # "overdue" there says only that nothing has come yet
        return row._replace(extension=extension)
    late = len(remarks) > len(dates)
    when = 0 if dates and not extension else timestamp(written)
    return row._replace(arrival=Arrival(when, bool(written or late), late), extension=extension)


def _time_after_label(text: str) -> float:
    """The label ends in a colon or, in some languages, runs on to the first digit."""
    return timestamp(re.sub(r"^\D*[:：]|^\D*", "", text).strip())


def _find_column(
    table: Table, headings: list[str], site: str, column: str, title: str, file: Path
) -> int:
    """The one that --column names, else Moodle's grade, else the title's, else the only one."""
    if site == "Moodle" and "grade" in headings and not column:
        return headings.index("grade")
    header = dict(enumerate(map(plain_heading, table.header)))
    theirs = {n: h for n, h in header.items() if h and headings[n] not in ABOUT_PEOPLE}
    marks = {n: h for n, h in theirs.items() if not NOT_MARKS.fullmatch(h)}
    wanted = column or title
    plain = plain_heading(wanted)
    titled = re.compile(AROUND_TITLE.format(re.escape(plain) or ".*"))
    found = [n for n, heading in theirs.items() if heading == plain] or [
        n for n, heading in marks.items() if titled.fullmatch(heading)
    ]
    if len(found) == 1 and (plain or site):
        return found[0]
    if found and plain:
        both = listed(table.header[n] for n in found)
        raise ValueError(f"{file} has the columns {both}. Give --column one of them in full.")
    near = get_close_matches(
        plain, [re.sub(r"^.+: |\s*[(\[<|].*", "", h) for h in marks.values()], n=1
    )
    titles = [table.header[n] for n in marks if not near or near[0] in marks[n]]
    if not site and not near and (wanted or not marks):  # a plain list gains a column
        table.put(table.top, len(header), wanted or "Mark")
        return len(header)
    choice = f"such as {listed(map(repr, titles), 6)}" if titles else "after adding it on the site"
    lack = f"has no column {wanted!r}" if wanted else "does not say which column is to be filled"
    raise ValueError(f"{file} {lack}. Name it with --column, {choice}.")
