"""The Colab edition's controls, on Colab's versions of the libraries. Colab itself is not run."""

import pytest

from tests.browser.classic import ClassicNotebook, running_classic
from tests.browser.pages import screenshot_path
from tests.browser.widgets import KIND, failures, work_every_widget
from tests.install.environments import UV, colab_environment, run
from tests.sampling import sampled
from wordgames.__main__ import main
from wordgames.courses.loading import new_registry

pytestmark = [pytest.mark.browser, pytest.mark.install]


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory, pytestconfig):
    folder, edition = tmp_path_factory.mktemp("colab"), tmp_path_factory.mktemp("edition")
    run(*UV, "build", "--wheel", "--out-dir", folder, cwd=pytestconfig.rootpath)
    (wheel,) = folder.glob("*.whl")
    assert main(["lessons", str(edition), "--solutions", "--colab", wheel.as_uri()]) == 0
    with running_classic(colab_environment(folder) / "python", edition) as server:
        yield server


@pytest.mark.parametrize("lesson", sampled(new_registry().lessons, "13"))
def test_every_control_can_be_seen_and_worked(page, server, lesson):
    notebook = ClassicNotebook(page, server, f"solutions/{lesson}.ipynb")
    notebook.run_all()
    if path := screenshot_path(f"colab-{lesson}"):
        page.locator("#notebook-container").screenshot(path=path)
    verdicts, errors = work_every_widget(notebook), notebook.errors()
    code = [cell["source"] for cell in notebook.content()["cells"] if cell["cell_type"] == "code"]
    notebook.close()
    assert (failures(verdicts), errors) == ([], [])
    assert verdicts or not KIND.search("\n".join(code))
