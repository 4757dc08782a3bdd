"""The docs lead somewhere, and count what the course holds."""

import re
from pathlib import Path

import pytest

from tests.course import COURSE, LESSONS, names_that_check_gives

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = [README, ROOT / "examples" / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links_in(page):
    """Each file that the page links to, with the heading that it names there."""
    for path, heading in re.findall(r"\]\((?!https?://)([^)#\s]*)#?([^)\s]*)\)", prose_of(page)):
        yield (page.parent / path).resolve() if path else page, heading


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_to_its_file_and_heading(page):
    for file, heading in links_in(page):
        assert file.exists()
        assert not heading or heading in anchors_in(file)


def test_no_page_or_picture_is_left_unlinked():
    linked = {file for page in PAGES for file, _ in links_in(page) if file != page}
    assert set(ROOT.glob("docs/**/*.*")) - linked == set()


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_plan_expects_only_mistakes_that_check_names_in_that_lesson(lesson):
    expected = re.findall(r"`(\w+(?:-\w+)+)`", prose_of(COURSE.source_of(lesson) / "plan.md"))
    assert set(expected) - names_that_check_gives(LESSONS[lesson]) == set()
