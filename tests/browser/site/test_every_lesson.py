"""Every solved lesson, on a self-contained site that has no numpy, pandas or matplotlib."""

import pytest

from tests.browser.notebook import PANEL
from tests.browser.pages import screenshot_path
from tests.browser.site.visit import SUB_PATH, SiteNotebook, visiting
from tests.browser.widgets import failures, work_every_widget
from tools.benchmarks.site_driver import serving
from wordgames.__main__ import main
from wordgames.courses.loading import new_registry

pytestmark = [pytest.mark.browser, pytest.mark.install, pytest.mark.exhaustive]
LESSONS = new_registry().lessons
LOAD = f"""async path => {{
    const file = await jupyterapp.serviceManager.contents.get(path, {{content: true}});
    const unrun = cell => cell.outputs ? {{...cell, outputs: [], execution_count: null}} : cell;
    const {{sharedModel}} = {PANEL}.context.model;
    sharedModel.deleteCellRange(0, sharedModel.cells.length);
    sharedModel.insertCells(0, file.content.cells.map(unrun));
    heard.errors = [];
}}"""


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    assert main(["site", str(root / SUB_PATH), "--solutions", "--offline"]) == 0
    with serving(root) as host, visiting(browser) as page:
        page.goto(f"{host.url}{SUB_PATH}/lab/index.html?path=solutions/00_start_here.ipynb")
        yield SiteNotebook(page)


@pytest.fixture
def notebook(lab, lesson):
    """Python takes longer to start than a lesson to run, so the lessons take turns in one tab."""
    lab.execute("%reset -f")
    lab.page.evaluate(LOAD, f"solutions/{lesson}.ipynb")
    return lab


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_solved_lesson_passes_and_its_controls_work(notebook, lesson):
    notebook.run_all()
    if path := screenshot_path(f"site-{lesson}"):
        notebook.unroll()
        notebook.page.screenshot(path=path)
    cells = [cell for cell in notebook.content()["cells"] if cell["cell_type"] == "code"]
    outputs = [output for cell in cells for output in cell["outputs"]]

    assert [output for output in outputs if output["output_type"] == "error"] == []
    assert notebook.errors() == []
    assert None not in [cell["execution_count"] for cell in cells]
    count = len(LESSONS[lesson])
    assert f"Exercises passed: {count} of {count}" in str(outputs)
    assert failures(work_every_widget(notebook)) == []
    assert notebook.errors() == []


def test_a_site_with_solutions_shows_one_when_asked(lab):
    assert "def give_change(" in lab.execute("import wordgames\nwordgames.solution('give_change')")
