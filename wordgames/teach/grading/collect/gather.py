"""Sort all that was ever handed in into one portfolio for each student."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from wordgames.checking.registry import Registry
from wordgames.phrases import listed
from wordgames.teach.assignment import Assignment
from wordgames.teach.grading.collect.choose_files import Portfolio
from wordgames.teach.grading.collect.download import Upload
from wordgames.teach.grading.collect.matching import rows_of
from wordgames.teach.grading.collect.names import lesson_pattern, original
from wordgames.teach.grading.collect.roster import Roster, plain_name
from wordgames.teach.grading.collect.sites import GRADESCOPE
from wordgames.teach.grading.collect.students import Layout, Owner
from wordgames.teach.grading.collect.submissions import Submission, identify
from wordgames.teach.grading.execute.statements import statements_of
from wordgames.teach.grading.records import IN_STUDENTS, SEVERAL, Doubt, toml_line
from wordgames.teach.reading import holds_code

# What a site or a teacher puts beside the work.
ABOUT_THE_DOWNLOAD = re.compile(r"(readme|index|\w*metadata)(\.\w+)?", re.IGNORECASE)


class Gathered(NamedTuple):
    portfolios: list[Portfolio]
    strays: list[str]  # the files that are nobody's
    doubts: list[Doubt]  # about those, and about what was set


def under_own_name(uploads: list[Upload], download: str, roster: Roster | None) -> list[Upload]:
    """The download may be one student's own folder, whose name must then be kept."""
    name = original(download)[0]
    if (roster and roster.called(name)) or GRADESCOPE.fullmatch(name):
        return [replace(upload, parts=(name, *upload.parts)) for upload in uploads]
    return uploads


def gather(
    uploads: list[Upload], registry: Registry, assignment: Assignment, roster: Roster | None = None
) -> Gathered:
    shared = {plain_name(name) for name, who in assignment.students.items() if who == SEVERAL}
    names = set(map(plain_name, assignment.students)) - shared

    def is_known(name: str) -> bool:
        return plain_name(name) in names or bool(roster and roster.called(name))

    submissions = submissions_in(uploads, registry, assignment)
    layout = Layout(submissions, is_known, shared, lesson_pattern(registry.lessons))
    by_path = {u: Owner(str(u), u.parts[-1:]) for u in uploads if assignment.students.get(str(u))}
    owners = by_path | layout.owners(uploads)

    files: dict[str, dict[Upload, Owner]] = defaultdict(dict)
    for upload, owner in owners.items():
        if (settled := assignment.students.get(owner.student)) is not None:
            owner = owner._replace(student=settled, nameless=False, loose=False)
        if owner.student:
            files[owner.student if owner.nameless else plain_name(owner.student)][upload] = owner
    secret = {file.name for file in assignment.definitions}
    owned = {upload for own in files.values() for upload in own}
    strays = [upload for upload in uploads if upload.file and upload not in owned]
    common = {
        upload.parts: upload
        for upload in sorted(strays, key=lambda upload: upload.modified)
        if upload.parts[-1] not in secret and upload not in owners
    }
    given = frozenset(file.name for file in assignment.helpers)

    def portfolio(own: dict[Upload, Owner]) -> Portfolio:
        name = min((not owner.site, owner.student) for owner in own.values())[1]
        work = [submissions[upload] for upload in own if upload in submissions]
        doubt = ""
        if name in layout.unclear:
            doubt = (
                f"The folder {name} holds {layout.unclear[name]} differently named answers to one "
                "exercise, so it may be several students'. Give the roster with --gradebook, or "
                "say which it is."
            )
        return Portfolio(name, own, work, common, doubt, given)

    people: dict[object, dict[Upload, Owner]] = defaultdict(dict)
    for name, own in files.items():  # such as the site's download, and a file that came by mail
        rows = rows_of(portfolio(own).as_student(), roster) if roster else []
        people[tuple(rows) or name] |= own
    unasked = [upload for upload in common.values() if str(upload) not in assignment.students]
    doubts = _about_strays(unasked, list(submissions.values()), given)
    return Gathered(list(map(portfolio, people.values())), sorted(set(map(str, strays))), doubts)


def _about_strays(
    strays: list[Upload], submissions: list[Submission], given: frozenset[str]
) -> list[Doubt]:
    """A file of any type may be someone's work, unless it is known to be there for a reason."""
    named = {place for submission in submissions for place in submission.places_mentioned()}
    files = sorted(
        str(upload)
        for upload in strays
        if upload.parts not in named and given.isdisjoint(upload.parts)
        if not ABOUT_THE_DOWNLOAD.fullmatch(upload.parts[-1])
        if not holds_code(upload.parts[-1], upload.file)
    )
    text = f'Whose is {listed(files, 8)}? It may be work. Give a name, or "" if it is nobody\'s.'
    lines = tuple(toml_line(file, "NAME") for file in files)
    return [Doubt(text, IN_STUDENTS, lines)] if files else []


def submissions_in(
    uploads: list[Upload], registry: Registry, assignment: Assignment
) -> dict[Upload, Submission]:
    """The code that is to be graded: not the teacher's, and not a mere module of other code."""
    folders = {file.name for file in assignment.helpers if file.is_dir()}
    given = {file.name: file for file in assignment.helpers}
    code = [
        identify(upload, registry)
        for upload in uploads
        if upload.problem or holds_code(upload.parts[-1], upload.file)
        if not folders.intersection(upload.parts)
    ]
    imported = {place for submission in code for place in submission.places_mentioned()}
    return {
        s.upload: s
        for s in code
        if not s.is_teachers and (s.exercises or s.upload.parts not in imported)
        if s.upload.parts[-1] not in given or _fills_in(s, given[s.upload.parts[-1]], registry)
    }


def _fills_in(copy: Submission, starter: Path, registry: Registry) -> bool:
    """Whether a student's copy of the teacher's file has an answer of their own in it."""
    if copy.problem:
        return True
    handed_out = identify(Upload((starter.name,), starter), registry)
    cells = {} if handed_out.problem else handed_out.read().cells
    theirs = {statement.fingerprint for statement in statements_of(cells)}
    own = [s for s in statements_of(copy.read().cells) if s.fingerprint not in theirs]
    return any(registry.id_of(name) for s in own for name in s.functions)
