"""Every lesson in JupyterLab, as `wordgames start` launches it. A lesson's tests share one run."""

import json

import pytest

from tests.browser.notebook import Notebook
from tests.browser.pages import WIDTH, screenshot_path, violations
from tests.browser.widgets import Widget
from wordgames.course import NOTEBOOKS

pytestmark = pytest.mark.browser
LESSONS = [source.stem for source in sorted(NOTEBOOKS.glob("source/*.py"))]
SPILLING = """outputs => outputs
    .filter(output => output.scrollWidth > output.clientWidth + 1)
    .map(output => output.textContent.slice(0, 80) || output.querySelector("img")?.alt)"""
PANDAS_CORNER = "<th></th>"  # the one finding that is not ours to mend


@pytest.fixture(scope="module", params=LESSONS)
def notebook(request, page, server):
    """The lesson after Run All, with what was seen before that in `as_stored`."""
    page.set_viewport_size({"width": WIDTH, "height": 720})
    notebook = Notebook(page, server, request.param)
    notebook.unroll()
    last_output = page.locator(".jp-OutputArea-output").nth(count_stored_outputs(request.param) - 1)
    last_output.wait_for(state="attached")
    notebook.as_stored = {
        "errors": notebook.errors(),
        "untrusted": page.locator(".jp-OutputArea .jp-RenderedHTML:not(.jp-mod-trusted)").count(),
    }
    notebook.run_all()
    notebook.unroll()
    yield notebook
    notebook.close()


def count_stored_outputs(lesson):
    cells = json.loads((NOTEBOOKS / f"{lesson}.ipynb").read_bytes())["cells"]
    return sum(len(cell.get("outputs", [])) for cell in cells)


def test_it_opens_with_its_stored_outputs(notebook):
    assert notebook.as_stored == {"errors": [], "untrusted": 0}


def test_it_runs_from_top_to_bottom(notebook):
    prompts = notebook.cells().locator(".jp-InputPrompt").all_text_contents()
    assert prompts == [f"[{count}]:" for count in range(1, len(prompts) + 1)]
    assert prompts
    assert notebook.errors() == []


@pytest.mark.parametrize("shade", ["Light", "Dark"], scope="function")
def test_its_outputs_are_accessible_and_fit_a_small_laptop(notebook, page, axe, shade):
    notebook.set_theme(shade)
    if path := screenshot_path(f"{notebook.lesson}-{shade.lower()}"):
        page.locator(".jp-NotebookPanel").screenshot(path=path)
    found = violations(page, axe, ".jp-OutputArea")
    assert [violation for violation in found if violation["html"] != PANDAS_CORNER] == []
    assert page.locator(".jp-OutputArea-output").evaluate_all(SPILLING) == []


def test_every_control_changes_what_is_shown(notebook, page):
    page.set_viewport_size({"width": WIDTH, "height": 900})  # A long window is slow to redraw.
    changed = {}
    outputs = page.locator(".jp-OutputArea", has=page.locator(".jupyter-widgets"))
    for number, output in enumerate(outputs.all(), start=1):
        output.evaluate("output => output.closest('.jp-Cell').scrollIntoView({block: 'end'})")
        notebook.settle()
        for control, verdict in Widget(notebook, output).work().items():
            changed[f"widget {number}: {control}"] = verdict
    assert changed
    assert [control for control in changed if not changed[control]] == []
    assert notebook.errors() == []
