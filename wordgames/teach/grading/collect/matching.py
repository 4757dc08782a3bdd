"""Find each student of a download in the roster: by the site's id, then by exact name."""

from collections import defaultdict
from difflib import get_close_matches
from typing import NamedTuple

from wordgames.phrases import listed
from wordgames.teach.grading.collect.roster import Roster, RosterRow, plain_name, spellings
from wordgames.teach.grading.records import IN_STUDENTS, Doubt, Student, toml_line


class Matched(NamedTuple):
    rows: dict[str, list[RosterRow]]  # by the student's name in the download; several for a team
    doubts: list[Doubt]
    absent: list[RosterRow]  # those who handed in nothing


def match(students: list[Student], roster: Roster) -> Matched:
    """Whoever is in doubt gets no row, so that a cell is empty before it is wrong."""
    claims = {student.name: _claim(student, roster) for student in students if student.digest}
    by_id = {row for claim in claims.values() if claim.by_id for row in claim.rows}
    claimants = defaultdict(list)
    for name, claim in claims.items():
        for row in claim.rows:
            if claim.by_id or row not in by_id:
                claimants[row].append(name)
    rows, doubts = {}, []
    for name, claim in claims.items():
        doubt = claim.doubt
        for row in claim.rows:
            if others := [other for other in claimants[row] if other != name]:
                doubt = f"it matches {row.name}, but so does {listed(others)}"
        if doubt:
            example = next((row.key for row in (*claim.rows, *claim.near)), "ID")
            text = f'{name} has no mark in the gradebook: {doubt}. Say who it is, or "" for nobody.'
            doubts.append(Doubt(text, IN_STUDENTS, (toml_line(name, example),)))
        else:
            rows[name] = claim.rows
            doubts += [Doubt(f"{name}: {claim.remark}")] if claim.remark else []
    accounted = {r for c in claims.values() for r in (*c.rows, *c.near)}
    return Matched(rows, doubts, [row for row in roster.rows if row not in accounted])


def rows_of(student: Student, roster: Roster) -> list[RosterRow]:
    return _claim(student, roster).rows


class _Claim(NamedTuple):
    rows: list[RosterRow]
    by_id: bool = False
    doubt: str = ""  # why there are no rows
    near: tuple[RosterRow, ...] = ()  # who it may be, and who are then not said to be absent
    remark: str = ""


def _claim(student: Student, roster: Roster) -> _Claim:
    site = student.site
    if student.nameless:
        return _Claim([], doubt="the file bears no name")
    if site is None or not student.name.startswith(site.name):  # the teacher has said who it is
        return _by_name(student.name, roster)
    if site.site == "Blackboard":  # whose id is the title and the username, joined
        words = site.id.split("_")
        for start in range(1, len(words)):
            if rows := _with_id("_".join(words[start:]), roster):
                return _Claim(rows, by_id=True)
    elif site.site == roster.site == "Moodle":
        folder = _letters(site.name)  # Moodle drops marks such as ' from a folder's name
        grouped = [row for row in roster.rows if folder in map(_letters, row.groups)]
        if team := [row for row in grouped if _letters(row.name) != folder]:
            return _Claim(team, by_id=True)
        if rows := _with_id(site.id, roster):
            # A team's folder has a number too, and so has the same student's other assignment.
            if folder in map(_letters, spellings(rows[0].name)) or rows[0].name.endswith(site.id):
                return _Claim(rows, by_id=True)
            return _Claim([], doubt=f"its number, {site.id}, is {rows[0].name}'s in the worksheet")
    elif site.site == "Canvas" and roster.site in ("Canvas", ""):
        if site.name.startswith("anon_"):
            return _Claim([], doubt="it is anonymous, and Canvas takes no marks until it is posted")
        if rows := _with_id(site.id, roster):
            return _Claim(rows, by_id=True, remark=_if_named_otherwise(site.name, rows[0]))
    claim = _by_name(site.name, roster)
    if claim.rows and site.site == roster.site in ("Canvas", "Moodle"):
        remark = f"matched by name, as the id {site.id} is not in the export. Is it the right one?"
        return claim._replace(remark=remark)
    return claim


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, plain_name(name)))


def _with_id(id: str, roster: Roster) -> list[RosterRow]:
    rows = [row for row in roster.called(id) if row.site_id.casefold() == id.casefold()]
    return rows if len(rows) == 1 else []


def _by_name(name: str, roster: Roster) -> _Claim:
    rows = sorted({row for spelling in spellings(name) for row in roster.called(spelling)})
    if len(rows) == 1:
        return _Claim(rows)
    if rows:
        doubt = f"{len(rows)} students have that name ({listed(row.key for row in rows)})"
        return _Claim([], doubt=doubt, near=tuple(rows))
    names = {spelling: row for row in roster.rows for spelling in spellings(row.name)}
    near = tuple(names[one] for one in get_close_matches(plain_name(name), names, 1, 0.75))
    guess = f" (the nearest is {near[0].name})" if near else ""
    return _Claim([], doubt=f"nobody in the roster has that name or id{guess}", near=near)


def _if_named_otherwise(squashed: str, row: RosterRow) -> str:
    """Canvas files a group's work under the group's name and one member's id."""
    letters = {letter for letter in squashed if letter.isascii() and letter.isalpha()}
    words = ["".join(filter(letters.__contains__, word)) for word in plain_name(row.name).split()]
    if not letters or any(len(word) > 1 and word in squashed for word in words):
        return ""
    return f"its id is {row.name}'s. If it is a group's work, give the others their mark by hand."
