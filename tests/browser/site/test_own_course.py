"""A teacher's course, from `new` to a site, with each of a learner's verbs used there."""

import pytest

from tests.browser.one_lesson import HOME, state_on_the_first_page
from tests.browser.pages import photograph
from tests.browser.site.visit import SiteNotebook, visiting
from tests.teach.authoring.courses import as_on_the_page
from tools.benchmarks.site_driver import serving
from wordgames.__main__ import main

pytestmark = [pytest.mark.browser, pytest.mark.install, pytest.mark.exhaustive]
RIGHT = """\
def other_strand(strand):
    if strand == "": return ""
    return other_strand(strand[1:]) + PARTNER[strand[0]]"""
UNREVERSED = RIGHT.replace("[1:]", "[:-1]").replace("[0]", "[-1]")


def test_every_verb_and_the_map_work_on_a_teachers_site(browser, tmp_path):
    course, site = str(as_on_the_page(tmp_path / "biology")), str(tmp_path / "host" / "site")
    assert main(["build", course]) == 0
    assert main(["site", site, "--course", course, "--solutions", "--offline"]) == 0
    with serving(tmp_path / "host") as host, visiting(browser) as page:
        page.goto(f"{host.url}site/")
        titles = page.locator(".lesson .title")
        assert titles.all_inner_texts() == ["Counting laps", "The other strand"]
        photograph(page, "course-first-page")
        titles.last.click()
        notebook = SiteNotebook(page)
        notebook.run_all()

        def shown(name, code, retyped=None):
            said = notebook.run_cell(code, retyped)
            photograph(page, f"course-{name}")
            return said

        assert "turn it round" in shown("predict", "predict(", 'predict("other-strand", "TTG")')
        notebook.run_cell("def other_strand", UNREVERSED)
        assert "From which end" in shown("check", "check(other_strand)")
        notebook.append(
            "hint(other_strand)", "trace(other_strand, 'GAT')", "solution(other_strand)"
        )
        assert "Hint 1 of" in shown("hint", "hint(other_strand)")
        notebook.run_cell("def other_strand", RIGHT)
        assert "Passed" in notebook.run_cell("check(other_strand)")
        assert "4 calls" in shown("trace", "trace(other_strand")
        assert "partner goes last" in shown("solution", "solution(other_strand)")
        assert "Passed with help: other_strand" in shown("progress", 'progress("02_dna")')
        assert "biology: 1 of " in notebook.execute("print(progress())")
        assert notebook.errors() == []

        notebook.wait_until_saved()
        page.get_by_role("link", name=HOME).click()
        assert state_on_the_first_page(page, "other_strand") == "passed with help"
        assert state_on_the_first_page(page, "laps_needed") == "not started"
        photograph(page, "course-map")
