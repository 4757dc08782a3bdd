"""The teacher's pages for the made-up class, opened from disk."""

import pytest

from tests.browser.pages import screenshot_path, violations
from wordgames.__main__ import main

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def results(browser, tmp_path_factory, pytestconfig):
    folder = tmp_path_factory.mktemp("results")
    submissions = pytestconfig.rootpath / "examples" / "made-up-class"
    assert main(["grade", str(submissions), "--out", str(folder)]) == 0
    return folder


@pytest.mark.parametrize("shade", ["light", "dark"])
@pytest.mark.parametrize("kind", ["report", "feedback"])
def test_the_pages_are_accessible_and_fit_a_small_laptop(results, page, axe, kind, shade):
    paths = [results / "report.html"] if kind == "report" else sorted(results.glob("*/*.html"))
    assert paths
    page.emulate_media(color_scheme=shade)
    for path in paths:
        page.goto(path.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(part => part.open = true)")
        assert "give_change" in page.inner_text("body")
        assert violations(page, axe) == [], path.name
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path.name
    if picture := screenshot_path(f"{kind}-{shade}"):
        page.screenshot(path=picture, full_page=True)
