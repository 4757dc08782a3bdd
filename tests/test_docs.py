"""The docs lead somewhere, and count what the course holds."""

import re
from pathlib import Path

import pytest

from wordgames.course import new_registry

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


def test_the_readme_lists_and_counts_the_course():
    lessons, text = new_registry().lessons, prose_of(README)
    assert re.findall(r"\(notebooks/(\w+)\.ipynb\)", text) == list(lessons)
    assert f"{len(lessons)} lessons hold {sum(map(len, lessons.values()))} checked" in text


def test_each_lesson_has_its_plan_and_its_line_in_the_reference():
    numbers = [lesson.partition("_")[0] for lesson in new_registry().lessons]
    plans = prose_of(ROOT / "docs" / "teacher" / "teaching.md")
    reference = prose_of(ROOT / "docs" / "learner" / "reference.md")
    assert re.findall(r"^### (\w+) · ", plans, re.MULTILINE) == numbers
    assert re.findall(r"\| (\d\d[a-z]?) \w.* \|$", reference, re.MULTILINE) == numbers


def test_the_glossary_holds_every_new_word_of_the_lessons():
    reference = prose_of(ROOT / "docs" / "learner" / "reference.md")
    for source in ROOT.glob("notebooks/source/*.py"):
        recap = source.read_text(encoding="utf-8").partition("### New words")[2]
        words = re.findall(r"^# - (\*\*.*?\*\*)", recap, re.MULTILINE)
        assert words and [word for word in words if word not in reference] == [], source.name


def test_the_plans_expect_only_mistakes_that_check_can_name():
    plans = prose_of(ROOT / "docs" / "teacher" / "teaching.md")
    package = "".join(file.read_text(encoding="utf-8") for file in ROOT.glob("wordgames/**/*.py"))
    ids = re.findall(r"`(\w+(?:-\w+)+)`", plans)
    assert ids and [id for id in ids if f'"{id}"' not in package] == []
