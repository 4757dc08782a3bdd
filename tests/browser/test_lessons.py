"""Every lesson in JupyterLab: run, used, saved, and reopened after the server has been stopped.

One visit gathers what all the tests need, since loading Lab costs more than any test does.
`-k 03` visits only that lesson.
"""

import json
from types import SimpleNamespace

import pytest

from tests.browser.lab import running_lab
from tests.browser.notebook import Notebook
from tests.browser.pages import screenshot_path, violations
from tests.browser.widgets import KIND, failures, work_every_widget
from tests.sampling import sampled
from wordgames import show
from wordgames.courses.folder import INSTALLED, installed_course

pytestmark = pytest.mark.browser
LESSONS = list(installed_course().lessons)
SPILLING = """outputs => outputs
    .filter(output => output.scrollWidth > output.clientWidth + 1)
    .map(output => output.textContent.slice(0, 80) || output.querySelector("img")?.alt)"""
PANDAS_CORNER = "<th></th>"  # the one finding that is not ours to mend
RUN_IT = "This is a saved picture. Run the cell"


def code_cells(lesson):
    cells = json.loads((INSTALLED / f"{lesson}.ipynb").read_bytes())["cells"]
    return [cell for cell in cells if cell["cell_type"] == "code"]


@pytest.fixture(scope="module")
def visits(request, page, axe, tmp_path_factory):
    chosen = [item for item in request.session.items if item.path == request.path]
    lessons = sorted({item.callspec.params["lesson"] for item in chosen if "[" in item.name})
    home = tmp_path_factory.mktemp("lab")
    with running_lab(home, draw_all_cells=True) as server:
        seen = {name: visit(Notebook(page, server, name), axe) for name in lessons}
        page.goto("about:blank")
    with running_lab(home, draw_all_cells=True) as server:
        for lesson in lessons:
            notebook = Notebook(page, server, lesson)
            seen[lesson].reopened = left_of_widgets(notebook, "reopened")
            notebook.close()
        page.goto("about:blank")
    return seen


def visit(notebook, axe):
    page, cells, seen = notebook.page, code_cells(notebook.lesson), SimpleNamespace()
    stored = sum(len(cell["outputs"]) for cell in cells)
    notebook.find(".jp-OutputArea-output").nth(stored - 1).wait_for(state="attached")
    untrusted = notebook.find(".jp-OutputArea .jp-RenderedHTML:not(.jp-mod-trusted)")
    seen.stored = notebook.errors() + untrusted.all_text_contents()

    notebook.run_all()
    seen.prompts = notebook.cells().locator(".jp-InputPrompt").all_text_contents()
    seen.widgets = notebook.find(".wg-live:not(.wg-help):visible").count()
    seen.spares_on_show = notebook.find(".wg-spare:visible").count()
    seen.live_pictures = notebook.pictures()
    seen.pictures = notebook.pictures(":not(.wg-live *)")  # the spare stills among them
    seen.spilling = notebook.find(".jp-OutputArea-output").evaluate_all(SPILLING)
    look(notebook, "run")
    found = violations(page, axe, ".jp-NotebookPanel:not(.lm-mod-hidden) .jp-OutputArea")
    seen.violations = [violation for violation in found if violation["html"] != PANDAS_CORNER]

    seen.controls = work_every_widget(notebook)
    seen.errors = notebook.errors()
    notebook.command("docmanager:save")
    seen.restarted = None
    if seen.controls:
        notebook.restart()
        seen.restarted = left_of_widgets(notebook, "restarted")
    notebook.close()
    return seen


def look(notebook, when):
    if path := screenshot_path(f"{notebook.lesson}-{when}"):
        notebook.unroll()
        notebook.find(".jp-Notebook").screenshot(path=path)
        notebook.look_at(0)


def left_of_widgets(notebook, when):
    notebook.page.wait_for_function(
        "!document.querySelector('.wg-live:not(.jupyter-widgets-disconnected)')"
        " && document.getAnimations().every(a => a.animationName !== 'wg-wait')"
    )
    look(notebook, when)
    return {
        "pictures": notebook.pictures(),
        "lines": notebook.find(f"i:text('{RUN_IT}'):visible").count(),
        "broken": notebook.errors() + notebook.find(".wg-live:visible").all_text_contents(),
    }


def test_the_lessons_hold_every_kind_of_widget():
    sources = ("".join(cell["source"]) for lesson in LESSONS for cell in code_cells(lesson))
    kinds = {kind for source in sources for kind in KIND.findall(source)}
    assert kinds >= {"trace", *(name for name in show.__all__ if KIND.match(f"{name}("))}


@pytest.mark.parametrize("lesson", sampled(LESSONS, "03"))
class TestLesson:
    def test_it_opens_with_its_stored_outputs(self, visits, lesson):
        assert visits[lesson].stored == []

    def test_it_runs_from_top_to_bottom(self, visits, lesson):
        seen, count = visits[lesson], len(code_cells(lesson))
        assert seen.prompts == [f"[{number}]:" for number in range(1, count + 1)]
        assert seen.errors == []
        assert (seen.widgets or seen.pictures) and not seen.spares_on_show

    def test_its_outputs_are_accessible_and_fit_a_small_laptop(self, visits, lesson):
        assert visits[lesson].violations == []
        assert visits[lesson].spilling == []

    def test_every_control_can_be_seen_and_worked(self, visits, lesson):
        assert failures(visits[lesson].controls) == []
        assert bool(visits[lesson].controls) == bool(visits[lesson].widgets)

    def test_its_pictures_outlive_the_kernel_and_the_server(self, visits, lesson):
        seen = visits[lesson]
        whole = {"pictures": seen.pictures, "lines": seen.widgets, "broken": []}
        assert set(seen.live_pictures) <= set(seen.pictures)
        assert seen.reopened == whole
        assert seen.restarted == (whole if seen.controls else None)
