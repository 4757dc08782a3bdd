"""The class report and a feedback page, in a real browser."""

from pathlib import Path

import pytest

from tests.browser.pages import screenshot_path, violations
from tests.teach.grading.samples import RIGHT, WRONG, assignment, run, totals
from tools.benchmarks.site_driver import serving
from wordgames.__main__ import main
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


@pytest.fixture
def host(tmp_path):
    """From a file: address, what was stored an instant before a reload did not always return."""
    with serving(tmp_path) as served:
        yield served.url


def test_points_entered_beside_the_code_reach_the_marks_and_the_term(page, axe, host, tmp_path):
    lab = assignment(tmp_path, "[points]\ncoin_value = 3\n[by_hand]\nstyle = 2")
    run(
        tmp_path, {"Zoë O'Fake, Jr.py": "# Five a nickel\n" + RIGHT, "bo.py": WRONG}, assignment=lab
    )
    page.goto(f"{host}out/by-hand.html")
    hers = page.get_by_role("region", name="Zoë")
    assert "# Five a nickel" in hers.inner_text()
    assert not violations(page, axe)
    hers.get_by_label("style").fill("1.5")
    hers.get_by_label("Comment").fill('- Clear, "and" short')
    page.reload()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save").click()
    saved.value.save_as(tmp_path / "out" / saved.value.suggested_filename)
    run(tmp_path, {}, None, update=True)
    assert totals(tmp_path) == {"Zoë O'Fake, Jr": "4.5", "bo": ""}
    page.reload()
    assert hers.get_by_label("Comment").input_value() == '- Clear, "and" short'

    assert main(["term", str(tmp_path / "out"), "--out", str(tmp_path)]) == 0
    page.goto((tmp_path / "term.html").as_uri())
    assert page.locator(".plot svg").is_visible()
    assert not violations(page, axe)
