"""Fold newly graded work into a class's earlier results, changing no other row."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count

from wordgames.phrases import listed
from wordgames.teach.grading.collect.matching import rows_of
from wordgames.teach.grading.collect.roster import Roster, plain_name
from wordgames.teach.grading.records import FileNote, Student


def updated(
    earlier: list[Student], fresh: list[Student], roster: Roster | None
) -> tuple[list[Student], list[str]]:
    """The whole class, and a line each for the rows that were graded again and the new rows."""
    students = {student.name: student for student in earlier}
    claims = {new.name: _earlier_rows(new, earlier, roster) for new in fresh}
    again, added = [], []
    for new in fresh:
        found = claims[new.name]
        contested = [other for other, theirs in claims.items() if theirs == found]
        if len(found) == len(contested) == 1:
            students[found[0]] = _resubmitted(students[found[0]], new)
            again.append(found[0])
            continue
        if found:
            new.doubt += (
                f" {new.name} may be {listed(found)} of the earlier results, and has a row of its "
                "own. Put the work in a folder with that row's name, and grade all with --replace."
            )
        spellings = [new.name, *([f"{new.name} ({new.site.id})"] if new.site else [])]
        names = (spellings.pop(0) if spellings else f"{new.name} ({n})" for n in count(1))
        new.name = next(name for name in names if name not in students)
        students[new.name] = new
        added.append(new.name)
    rows = {"Graded again": again, "New": added}
    return list(students.values()), [
        f"{what}: {listed(who, 10)}." for what, who in rows.items() if who
    ]


def _earlier_rows(new: Student, earlier: list[Student], roster: Roster | None) -> list[str]:
    """The surest sign that finds any: the site's id, the same files, the name, the roster."""
    site = new.site

    def comparable(old: Student) -> bool:
        return bool(site and site.id and old.site and old.site.site == site.site)

    def same_id(old: Student) -> bool:
        return bool(site and old.site and old.site.id == site.id)

    possible = [old for old in earlier if same_id(old) or not comparable(old)]
    signs: list[Callable[[Student], object]] = [
        comparable,
        lambda old: site and old.name == f"{site.name} ({site.id})",
        lambda old: old.name == new.name and old.digest in (new.digest, "unknown"),
        lambda old: not new.nameless and plain_name(old.name) == plain_name(new.name),
        lambda old: not new.nameless and old.site and old.site.name == new.name,
        lambda old: roster and rows_of(old, roster) == rows_of(new, roster) != [],
        lambda old: _same_files(old, new),  # whose owner the teacher has since named
    ]
    for sign in signs:
        if found := [old.name for old in possible if sign(old)]:
            return found
    return []


def _same_files(old: Student, new: Student) -> bool:
    before, now = ({entry.file for entry in one.entries.values()} - {""} for one in (old, new))
    return old.digest == new.digest and before == now != set()


def _resubmitted(old: Student, new: Student) -> Student:
    """A new answer replaces the old. Where the new files have none, the old one stands."""
    student = replace(new, name=old.name, site=new.site or old.site, page=old.page)
    if _same_files(old, new) and not (new.site and new.name.startswith(new.site.name)):
        student.name = new.name
    student.digest, kept = new.digest or old.digest, []
    for id, before in old.entries.items():
        if not id:
            continue
        if before.answered and not new.entries[id].answered:
            student.entries[id] = before
            kept.append(id)
        elif old.digest == new.digest and not new.entries[id].arrival.by_site:
            new.entries[id].arrival = before.arrival  # downloading it again has made it no later
    if kept:
        text = f"The new files have no readable answer to {listed(kept)}, so the earlier stands."
        student.notes.append(FileNote(old.entries[kept[0]].file, text))
    return student
