"""Tell which site exported a gradebook, and what its columns hold, from its shape.

Sites translate their headings, so each column is given the heading that it has in English.
"""

import re

from wordgames.tables import Table, plain_heading
from wordgames.teach.grading.tables import number_in

PARTICIPANT = re.compile(r"[^\d#]+?\s*(\d+)")
MOODLES_ITEM = re.compile(r".+:.+\(\D+\)")  # such as "Assignment: Lab 4 (Real)"
Columns = list[tuple[str, ...]]


def shape_of(table: Table, about_people: set[str]) -> tuple[str, list[str]]:
    """The site, or "" for a plain list of names, and the headings."""
    header = list(map(plain_heading, table.header))
    columns = list(zip(*table.rows().values(), strict=True))
    if not columns:
        return "", header
    addresses = [place for place, cells in enumerate(columns) if _are_addresses(cells)]
    for place in addresses:
        if header[place] not in about_people:
            header[place] = "email"
    if worksheet := _as_moodles(header, columns, about_people):
        return "Moodle", worksheet
    if set(columns[-1]) == {"#"} or re.search("orgdefinedid|points grade", " ".join(header)):
        ids = sum(all(cell.startswith("#") for cell in cells) for cells in columns[:-1][:2])
        names = ["last name", "first name"] if len(header) > ids + 3 and ids else []
        usual = ["orgdefinedid", "username"][:ids] + names
        return "Brightspace", _over(header, usual, about_people)
    if any(re.search(r"\|\d+$", heading) for heading in header):
        return "Blackboard", _over(header, ["last name", "first name", "username"], about_people)
    numbered = any(re.search(r" \(\d+\)$", heading) for heading in header)
    if "id" in header and (numbered or {"section", "sis login id", "sis user id"} & set(header)):
        return "Canvas", _over(header, ["student"], about_people)
    # Canvas has a row of points under the headings, with no id in it.
    if numbered and columns[1:] and not columns[1][0] and "".join(columns[1]).isdigit():
        return "Canvas", ["student", "id", *header[2:]]
    # Under Classroom's headings are rows of dates and points, which have only a label.
    if addresses[:1] == [2] and len(columns) > 3 and not columns[1][0] + columns[2][0]:
        return "Classroom", _over(header, ["last name", "first name"], about_people)
    if addresses and addresses[0] >= 2 and any(map(MOODLES_ITEM.fullmatch, header)):
        return "Moodle's gradebook", _over(header, ["first name", "last name"], about_people)
    return "Blackboard" if "username" in header else "", header


def _are_addresses(cells: tuple[str, ...]) -> bool:
    return any(cells) and all(re.fullmatch(r"\S+@\S+", cell) for cell in cells if cell)


def _over(header: list[str], usual: list[str], about_people: set[str]) -> list[str]:
    """The usual first columns, if the export is not in English."""
    english = about_people.intersection(header) - {"id", "email", "orgdefinedid"}
    return header if english else usual + header[len(usual) :]


def _as_moodles(header: list[str], columns: Columns, about_people: set[str]) -> list[str]:
    """A worksheet: participant, name, ..., status, ..., grade, maximum, ..., time handed in."""
    if "identifier" in header:
        return header
    prefixes = {cell.rstrip("0123456789") for cell in columns[0]}
    if len(prefixes) > 1 or not all(map(PARTICIPANT.fullmatch, columns[0])):
        return []
    places = range(len(columns))
    same = [n for n in places[2:] if len(set(columns[n])) == 1 and number_in(columns[n][0])]
    most = max(same, default=len(columns))
    times = [n for n in places[most + 1 :] if any(re.search(r"^-$|\d", c) for c in columns[n])]
    if header[0] in about_people and not times:  # a plain list, with ids such as s101
        return []
    worksheet = ["identifier", "full name", *header[2:]]
    wordy = [
        n for n in places[1:most] if any(re.match(r"\D+\s[-–—]\s\D*\d", c) for c in columns[n])
    ]
    if wordy and "status" not in worksheet:
        worksheet[wordy[0]] = "status"
    if same:
        worksheet[most - 1 : most + 1] = "grade", "maximum grade"
    if times:
        worksheet[times[0]] = "last modified (submission)"
    return worksheet
