"""Every solved lesson, on a self-contained site that has no numpy, pandas or matplotlib."""

import pytest

from tests.browser.notebook import PANEL
from tests.browser.pages import screenshot_path
from tests.browser.site.visit import SUB_PATH, SiteNotebook, visiting
from tools.benchmarks.site_driver import serving
from wordgames.__main__ import main
from wordgames.course import new_registry

pytestmark = [pytest.mark.browser, pytest.mark.install]
LESSONS = new_registry().lessons


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    assert main(["site", str(root / SUB_PATH), "--solutions", "--offline"]) == 0
    with serving(root) as host, visiting(browser) as page:
        page.goto(f"{host.url}{SUB_PATH}/lab/index.html")
        page.wait_for_function("window.jupyterapp")
        page.evaluate("jupyterapp.restored.then(() => {})")
        yield page


@pytest.fixture
def notebook(lab, lesson):
    path = f"solutions/{lesson}.ipynb"
    lab.evaluate("path => void jupyterapp.commands.execute('docmanager:open', {path})", path)
    lab.wait_for_function(f"path => {PANEL}?.context?.path === path", arg=path)
    notebook = SiteNotebook(lab)
    yield notebook
    notebook.close()


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_solved_lesson_runs_and_passes(notebook, lesson):
    notebook.run_all()
    if path := screenshot_path(f"site-{lesson}"):
        notebook.unroll()
        notebook.page.screenshot(path=path)
    cells = [cell for cell in notebook.content()["cells"] if cell["cell_type"] == "code"]
    outputs = [output for cell in cells for output in cell["outputs"]]

    assert [output for output in outputs if output["output_type"] == "error"] == []
    assert notebook.errors() == []
    # The first count went to the wait for Python. Stored outputs begin at 1, so these are new.
    assert [cell["execution_count"] for cell in cells] == list(range(2, len(cells) + 2))
    count = len(LESSONS[lesson])
    assert f"Exercises passed: {count} of {count}" in str(outputs)


@pytest.mark.parametrize("lesson", ["04_giving_change"])
def test_a_site_with_solutions_shows_one_when_asked(notebook):
    assert "def give_change(" in notebook.execute(
        "import wordgames\nwordgames.solution('give_change')"
    )
