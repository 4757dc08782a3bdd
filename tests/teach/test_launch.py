"""What `start` does before JupyterLab runs. tests/browser tests the running server."""

import os

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from wordgames.__main__ import main
from wordgames.courses.folder import INSTALLED
from wordgames.teach.handouts import launch


def test_only_the_packages_own_content_becomes_trusted(tmp_path, monkeypatch):
    launched = []
    monkeypatch.setattr(launch.LabApp, "launch_instance", launched.append)
    monkeypatch.setattr(os, "environ", os.environ | {"JUPYTER_DATA_DIR": str(tmp_path / "data")})
    stranger = nbformat.read(INSTALLED / "04_giving_change.ipynb", as_version=4)
    stranger.cells[0].source = "Changed by someone else"
    nbformat.write(stranger, tmp_path / "04_giving_change.ipynb")

    assert main(["start", str(tmp_path), "--", "--no-browser"]) == 0

    assert launched == [["--no-browser"]]
    notary = NotebookNotary(data_dir=str(tmp_path / "data"))
    assert notary.check_signature(nbformat.read(tmp_path / "05_memoization.ipynb", 4))
    assert not notary.check_signature(nbformat.read(tmp_path / "04_giving_change.ipynb", 4))
    notary.store.close()


@pytest.mark.parametrize("options", [["--port", "9000"], ["--", "--port", "9000"]])
def test_labs_own_options_reach_it(tmp_path, monkeypatch, options):
    launched = []
    monkeypatch.setattr(launch.LabApp, "launch_instance", launched.append)
    monkeypatch.setattr(os, "environ", os.environ | {"JUPYTER_DATA_DIR": str(tmp_path / "data")})
    monkeypatch.chdir(tmp_path)
    assert main(["start", *options]) == 0
    assert launched == [["--port", "9000"]]
    assert (tmp_path / "my-lessons").is_dir()
