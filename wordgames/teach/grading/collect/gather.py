"""Sort a download into one portfolio for each student, and say where that took a guess."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from wordgames.checking.registry import Registry
from wordgames.phrases import listed
from wordgames.teach.assignment import Assignment
from wordgames.teach.grading.collect.choose_files import Portfolio
from wordgames.teach.grading.collect.download import Upload
from wordgames.teach.grading.collect.names import possible_names
from wordgames.teach.grading.collect.students import Layout, Owner
from wordgames.teach.grading.collect.submissions import Submission, identify
from wordgames.teach.reading import holds_code

SAME_DOWNLOAD = 120  # seconds


class Gathered(NamedTuple):
    portfolios: list[Portfolio]
    strays: list[str]  # the files that are nobody's
    doubts: list[str]


def gather(
    uploads: list[Upload],
    download: str,
    registry: Registry,
    assignment: Assignment,
    is_known: Callable[[str], bool] = lambda name: False,
) -> Gathered:
    submissions = submissions_in(uploads, registry, assignment)
    layout = Layout(submissions, is_known)
    owners = layout.owners(uploads, download)
    doubts = []
    if helpers := _helpers_among(submissions, owners, is_known):
        doubts.append(
            f"{listed(helpers)}: taken for a helper of yours, and not graded. If it is a "
            "student's, put it in a folder with their name. If it is yours, give it with --with."
        )
        submissions = {upload: s for upload, s in submissions.items() if upload not in helpers}
        layout = Layout(submissions, is_known)
        owners = layout.owners(uploads, download)

    files: dict[str, dict[Upload, Owner]] = defaultdict(dict)
    for upload, owner in owners.items():
        if settled := assignment.students.get(owner.student):
            owner = owner._replace(student=settled, nameless=False, loose=False)
        files[owner.student][upload] = owner
    secret = {file.name for file in assignment.definitions}
    strays = [upload for upload in uploads if upload.file and upload not in owners]
    common = {upload.parts: upload for upload in strays if upload.parts[-1] not in secret}
    times = [upload.modified for upload in submissions if upload.file]
    # Downloading or unzipping can give every file the same time, which then tells nothing.
    dated = len(files) == 1 or max(times, default=0) - min(times, default=0) > SAME_DOWNLOAD
    portfolios = [
        Portfolio(student, own, [submissions[u] for u in own if u in submissions], common, dated)
        for student, own in files.items()
    ]
    for portfolio in portfolios:
        names = [n for n in layout.doubts if portfolio.student in (n, *possible_names(n))]
        portfolio.doubt = " ".join(map(layout.doubts.pop, names))
    return Gathered(portfolios, list(map(str, strays)), [*doubts, *layout.doubts.values()])


def submissions_in(
    uploads: list[Upload], registry: Registry, assignment: Assignment
) -> dict[Upload, Submission]:
    """The code that is to be graded: not the teacher's, and not a mere module of other code."""
    given = [file.name for file in assignment.helpers]
    code = [
        identify(upload, registry)
        for upload in uploads
        if upload.problem or holds_code(upload.parts[-1], upload.file)
        if not set(given).intersection(upload.parts)
    ]
    imported = {place for submission in code for place in submission.places_mentioned()}
    return {
        s.upload: s
        for s in code
        if not s.is_teachers and (s.exercises or s.upload.parts not in imported)
    }


def _helpers_among(
    submissions: dict[Upload, Submission],
    owners: dict[Upload, Owner],
    is_known: Callable[[str], bool],
) -> list[Upload]:
    """Scripts that lie beside the students' work, and would otherwise become students."""
    owned = {upload: owners[upload] for upload in submissions if upload in owners}
    importers = defaultdict(set)
    for upload, owner in owned.items():
        for place in submissions[upload].places_mentioned():
            importers[place].add(owner.student)
    others = len({owner.student for owner in owned.values()}) - 1
    in_folders = not any(owner.loose and submissions[u].lessons for u, owner in owned.items())
    in_folders &= any(not owner.loose for owner in owned.values())
    helpers = []
    for upload, owner in owned.items():
        script = submissions[upload]
        if owner.loose and str(upload).endswith(".py") and not is_known(owner.student):
            users = len(importers[upload.parts] - {owner.student})
            enough = max(others / 2, 1 if in_folders or owner.nameless else 2)
            idle = in_folders and not script.exercises and not script.problem
            if users >= enough or idle:
                helpers.append(upload)
    return helpers
