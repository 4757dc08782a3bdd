"""What `start` does before JupyterLab runs. tests/browser tests the running server."""

import os
import sys

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from wordgames.__main__ import main
from wordgames.course import NOTEBOOKS
from wordgames.teach import launch


def test_only_the_packages_own_content_becomes_trusted(tmp_path, monkeypatch):
    launched = []
    monkeypatch.setattr(launch.LabApp, "launch_instance", launched.append)
    monkeypatch.setattr(os, "environ", os.environ | {"JUPYTER_DATA_DIR": str(tmp_path / "data")})
    stranger = nbformat.read(NOTEBOOKS / "04_giving_change.ipynb", as_version=4)
    stranger.cells[0].source = "Changed by someone else"
    nbformat.write(stranger, tmp_path / "04_giving_change.ipynb")

    assert main(["start", str(tmp_path), "--", "--no-browser"]) == 0

    assert launched == [["--no-browser"]]
    notary = NotebookNotary(data_dir=str(tmp_path / "data"))
    assert notary.check_signature(nbformat.read(tmp_path / "05_memoization.ipynb", 4))
    assert not notary.check_signature(nbformat.read(tmp_path / "04_giving_change.ipynb", 4))
    notary.store.close()


def test_when_lab_refuses_to_start_its_options_are_explained(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(launch.LabApp, "launch_instance", lambda _: sys.exit(1))
    monkeypatch.setattr(os, "environ", os.environ | {"JUPYTER_DATA_DIR": str(tmp_path / "data")})
    with pytest.raises(SystemExit, match="1"):
        main(["start", str(tmp_path)])
    assert "after a lone --" in capsys.readouterr().out
