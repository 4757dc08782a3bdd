"""The Colab edition on Colab's versions of the libraries. Colab itself is not run."""

import json
import os
import shutil

import nbformat
import pytest
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient

from tests.install.environments import LESSON, colab_environment, run
from tests.sampling import sampled
from wordgames.__main__ import main
from wordgames.courses.loading import new_registry
from wordgames.teach.authoring.running import complaints

pytestmark = pytest.mark.install
LESSONS = new_registry().lessons


@pytest.fixture(scope="module")
def colab(tmp_path_factory):
    """The folder of an environment like Colab's, with a kernel called colab."""
    folder = tmp_path_factory.mktemp("colab")
    scripts = colab_environment(folder)
    start = [str(scripts / "python"), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    (folder / "colab").mkdir()
    spec = json.dumps({"argv": start, "display_name": "Colab", "language": "python"})
    (folder / "colab" / "kernel.json").write_text(spec, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def edition(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("edition")
    assert main(["lessons", str(folder), "--solutions", "--colab", wheel.as_uri()]) == 0
    return folder


def executed(colab, cells, folder, **variables):
    specs = KernelSpecManager(kernel_dirs=[str(colab)])
    kernel = AsyncKernelManager(kernel_name="colab", kernel_spec_manager=specs)
    cells = [nbformat.v4.new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    notebook = nbformat.v4.new_notebook(cells=cells)
    environment = os.environ | {"PYTHONPATH": "", "IPYTHONDIR": str(folder), "TMPDIR": str(folder)}
    client = NotebookClient(notebook, kernel, timeout=300, allow_errors=True, coalesce_streams=True)
    client.execute(cwd=folder, env=environment | variables, cleanup_kc=True)
    return notebook


def test_the_set_up_cell_installs_the_kit_and_changes_no_package(colab, edition, tmp_path):
    freeze = ["python", "-m", "pip", "freeze"]
    scripts = colab / "env" / ("Scripts" if os.name == "nt" else "bin")
    before = run(*freeze, cwd=tmp_path, scripts=scripts)
    setup = nbformat.read(edition / LESSON, 4).cells[0].source
    (tmp_path / "words.txt").write_text("quiz\nzap\n", encoding="utf-16")
    use = "import wordgames\nprint(*wordgames.load_words('words.txt'))"

    notebook = executed(colab, ["import chardet", setup, setup, use], tmp_path)

    assert complaints(notebook) == []
    assert notebook.cells[-1].outputs[0].text == "quiz zap\n"
    assert len(list(tmp_path.glob("*-site-packages"))) == 1
    assert run(*freeze, cwd=tmp_path, scripts=scripts) == before


def test_a_wheel_that_was_not_uploaded_is_named(colab, wheel, tmp_path):
    assert main(["lessons", str(tmp_path), "--lesson", "4", "--colab", wheel.name]) == 0
    setup = nbformat.read(tmp_path / LESSON, 4).cells[0].source
    error = executed(colab, [setup], tmp_path).cells[0].outputs[-1]
    assert f"from {wheel.name}. Upload that file" in error.evalue


@pytest.fixture(scope="module")
def installed(colab, edition, tmp_path_factory):
    """What one run of the set-up cell installed, so that each lesson need not install it again."""
    folder = tmp_path_factory.mktemp("installed")
    assert complaints(executed(colab, nbformat.read(edition / LESSON, 4).cells[:1], folder)) == []
    return shutil.move(next(folder.glob("*-site-packages")), folder / "site-packages")


@pytest.mark.parametrize("lesson", sampled(LESSONS, "00 03 05 09"))
def test_a_solved_lesson_runs_and_passes(colab, edition, installed, lesson, tmp_path):
    cells = nbformat.read(edition / "solutions" / f"{lesson}.ipynb", 4).cells
    notebook = executed(colab, cells, tmp_path, PYTHONPATH=str(installed))

    assert complaints(notebook) == []
    count = len(LESSONS[lesson])
    assert f"Exercises passed: {count} of {count}" in str(notebook.cells)
