"""Run files in a chosen sandbox, and get the facts about each answer."""

import shutil
from dataclasses import replace

import pytest

from tests.teach.grading.samples import write
from wordgames.courses.loading import new_registry
from wordgames.teach.assignment import Assignment, settled
from wordgames.teach.grading.collect.download import list_uploads
from wordgames.teach.grading.collect.gather import gather
from wordgames.teach.grading.execute.grader import Grader

needs_bubblewrap = pytest.mark.skipif(not shutil.which("bwrap"), reason="There is no bubblewrap.")
SANDBOXES = [pytest.param("bubblewrap", marks=needs_bubblewrap), "webassembly"]


def entries(folder, files, exercises, sandbox="auto", definitions=(), helpers=(), **terms):
    """By student and exercise."""
    registry = new_registry()
    given = {"exercises": exercises, "definitions": definitions, "helpers": helpers}
    lab = replace(settled(Assignment(), registry, **given), containment=sandbox, **terms)
    uploads = list_uploads(write(folder / "class", files), folder / "unpacked", leave_out=())
    portfolios = gather(uploads, registry, lab).portfolios
    students = Grader(lab, registry, asked=True, private=[]).grade_all(portfolios)
    return {(one.name, id): entry for one in students for id, entry in one.entries.items()}
