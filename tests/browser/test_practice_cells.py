"""In JupyterLab, `practice` puts its task in a new cell, and that cell can be answered."""

import pytest

from tests.browser.notebook import PANEL, Notebook
from tests.browser.pages import screenshot_path

pytestmark = pytest.mark.browser
BODY = '    return "hip " + hip_hooray_again(hips - 1) if hips else "hooray"'
WITH_HELP = """from wordgames import check, practice, solution
solution("hip_hooray")
assert check(lambda hips: "hip " * hips + "hooray", "hip_hooray")
practice()"""


def run(notebook, number, source):
    """Gives the text of the cell that then follows it."""
    notebook.look_at(number)
    notebook.page.evaluate(
        f"text => {PANEL}.content.activeCell.model.sharedModel.setSource(text)", source
    )
    notebook.command("notebook:run-cell")
    notebook.settle()
    return "".join(notebook.content()["cells"][number + 1]["source"])


def test_a_task_is_set_answered_and_followed_by_a_trace(page, server):
    notebook = Notebook(page, server, "00_start_here")
    first = [cell["cell_type"] for cell in notebook.content()["cells"]].index("code")
    task = run(notebook, first, WITH_HELP)
    assert "def hip_hooray_again(hips):" in task
    run(notebook, first + 1, task.replace("    ...", BODY))
    assert "Passed" in notebook.output_of(first + 1).inner_text()
    notebook.command("notebook:insert-cell-below")
    assert 'practice("hip_hooray_traced(' in run(notebook, first + 2, "practice()")
    assert notebook.errors() == []
    if path := screenshot_path("practice"):
        notebook.unroll()
        notebook.find(".jp-Notebook").screenshot(path=path)
    notebook.close()
