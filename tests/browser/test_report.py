"""The class report and a feedback page, in a real browser."""

from pathlib import Path

import pytest

from tests.browser.pages import screenshot_path, violations
from tests.teach.grading.samples import RIGHT, WRONG, assignment, run, totals
from wordgames.__main__ import main
from wordgames.courses.loading import new_registry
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
def entering(page, tmp_path):
    """by-hand.html in a tab of its own, opened as a teacher opens it."""
    lab = assignment(tmp_path, "[points]\ncoin_value = 3\n[by_hand]\nstyle = 2")
    files = {"Zoë O'Fake, Jr.py": "# Five a nickel\n" + RIGHT, "bo.py": WRONG}
    run(tmp_path, files, assignment=lab)
    with page.context.new_page() as tab:
        tab.asked = []
        tab.on("dialog", lambda dialog: tab.asked.append(dialog.type) or dialog.accept())
        tab.goto((tmp_path / "out/by-hand.html").as_uri())
        yield tab


def save_and_update(tab, folder):
    with tab.expect_download() as saved:
        tab.get_by_role("button", name="Save").click()
    saved.value.save_as(folder / "out" / saved.value.suggested_filename)
    return run(folder, {}, None, update=True)


def test_what_is_typed_needs_no_storage_and_is_not_left_unasked(entering, tmp_path):
    refuse = "Object.defineProperty(window, 'localStorage', {get() { throw Error('refused') }})"
    entering.add_init_script(refuse)
    entering.reload()
    points = entering.get_by_role("region", name="bo").get_by_label("style")
    points.click()
    points.fill("1,5")
    entering.reload()
    assert (points.input_value(), entering.asked) == ("1,5", ["beforeunload"])
    save_and_update(entering, tmp_path)
    entering.reload()
    assert (totals(tmp_path)["bo"], entering.asked) == ("1.5", ["beforeunload"])


def test_points_typed_before_a_resubmission_are_kept_and_asked_about(entering, tmp_path):
    entering.get_by_role("region", name="bo").get_by_label("style").fill("1")
    run(tmp_path, {"bo (1).py": RIGHT}, "late", update=True)
    entering.reload()
    assert "since you gave 1 for style" in save_and_update(entering, tmp_path)
    assert totals(tmp_path)["bo"] == ""


def test_points_entered_beside_the_code_reach_the_marks_and_the_term(entering, axe, tmp_path):
    page, hers = entering, entering.get_by_role("region", name="Zoë")
    assert "# Five a nickel" in hers.inner_text()
    assert not violations(page, axe)
    hers.get_by_label("style").fill("1.5")
    hers.get_by_label("Comment").fill('- Clear, "and"\nshort')
    page.reload()
    save_and_update(page, tmp_path)
    assert totals(tmp_path) == {"Zoë O'Fake, Jr": "4.5", "bo": ""}
    page.reload()
    assert hers.get_by_label("Comment").input_value() == '- Clear, "and"\nshort'
    hers.get_by_label("Comment").fill("")
    save_and_update(page, tmp_path)
    assert "Clear" not in (tmp_path / "out/feedback/Zoë_O_Fake_Jr.html").read_text("utf-8")

    assert main(["term", str(tmp_path / "out"), "--out", str(tmp_path)]) == 0
    page.goto((tmp_path / "term.html").as_uri())
    assert page.locator(".plot svg").is_visible()
    assert not violations(page, axe)
