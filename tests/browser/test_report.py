"""The class report and a feedback page, in a real browser."""

from pathlib import Path

import pytest

from tests.browser.pages import screenshot_path, violations
from wordgames.course import new_registry
from wordgames.teach.grading.classroom import grade_class

pytestmark = pytest.mark.browser
CLASS = Path(__file__).parents[2] / "examples" / "made-up-class"


@pytest.fixture(scope="module")
def report(browser, tmp_path_factory):
    out = tmp_path_factory.mktemp("results")
    grade_class(CLASS, out, new_registry())
    return (out / "report.html").as_uri()


def test_the_report_leads_with_the_commonest_mistake(page, axe, report):
    page.goto(report)
    assert page.locator("h3").first.inner_text() == "greedy in give_change"
    assert not violations(page, axe)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if path := screenshot_path("report"):
        page.screenshot(path=path, full_page=True)


def test_a_name_leads_to_that_students_feedback(page, axe, report):
    page.goto(report)
    page.get_by_role("link", name="Émile Imaginaire").first.click()
    assert page.get_by_text("You passed 3 of 4 exercises.").inner_text()
    assert not violations(page, axe)
