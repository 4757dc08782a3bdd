"""The Colab edition as written. tests/install runs it on Colab's versions."""

import ast
import csv
import json

import nbformat
import pytest

from wordgames.__main__ import main
from wordgames.teach.handouts.colab import MOST_HELPER_BYTES, colab_edition
from wordgames.teach.handouts.handout import Handout, handout_files

ADDRESS = "git+https://example.org/school/wordgames"


def cells_of(handout):
    notebook = nbformat.reads(next(iter(handout.files.values())).decode(), 4)
    nbformat.validate(notebook)
    return notebook.cells


def test_only_a_set_up_cell_is_added_and_dead_links_become_names():
    plain = handout_files(["0"])
    before, (setup, *after) = cells_of(plain), cells_of(colab_edition(plain, ADDRESS))
    assert ADDRESS in setup.source
    assert [cell for cell in after if cell.cell_type == "code"] == [
        cell for cell in before if cell.cell_type == "code"
    ]
    assert "(01_scoring_with_map.ipynb)" in str(before)
    assert ".ipynb)" not in str(after)
    assert "(`01_scoring_with_map.ipynb`)" in str(after)


@pytest.mark.parametrize("source", ["", "wordgames", "--index-url=x.whl", "my folder", "ftp://x"])
def test_a_source_that_is_no_address_or_wheel_is_refused(source, tmp_path, capsys):
    assert main(["lessons", str(tmp_path / "out"), f"--colab={source}"]) == 2
    assert "not on PyPI" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_the_source_stays_text():
    source = """it's "$HOME" {kit}\\é.whl"""
    edition = colab_edition(handout_files(["0"]), source)
    nodes = ast.walk(ast.parse(cells_of(edition)[0].source))
    assert source in [node.value for node in nodes if isinstance(node, ast.Constant)]
    assert source in edition.notes[-1]


def test_helpers_travel_inside_the_notebook_and_replace_no_file(tmp_path, monkeypatch):
    helpers = {"stamps.py": "name = 'é'\r\n".encode(), "data/bytes.bin": bytes(range(256))}
    plain = handout_files(["0"])
    plain.files.update(helpers, **{"mine.py": b"the teacher's"})
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_bytes(b"the student's")
    exec(cells_of(colab_edition(plain, ADDRESS))[0].source, {})
    assert {name: (tmp_path / name).read_bytes() for name in helpers} == helpers
    assert (tmp_path / "mine.py").read_bytes() == b"the student's"


def test_large_helpers_are_left_for_students_to_upload():
    plain = handout_files(["0"])
    plain.files["words.txt"] = b"a" * (MOST_HELPER_BYTES + 1)
    edition = colab_edition(plain, ADDRESS)
    assert "students upload: words.txt" in edition.notes[-1]
    assert "words.txt" not in cells_of(edition)[0].source


@pytest.mark.slow
def test_a_solved_colab_notebook_gets_full_marks(tmp_path):
    assert main(["lessons", str(tmp_path), "--lesson=4", "--solutions", "--colab", ADDRESS]) == 0
    assert main(["grade", str(tmp_path / "solutions"), "--out", str(tmp_path / "out")]) == 0
    with (tmp_path / "out" / "results.csv").open(encoding="utf-8-sig", newline="") as rows:
        assert {row["status"] for row in csv.DictReader(rows)} == {"passed"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_teachers_older_notebook_comes_out_valid(encoding):
    cell = {"cell_type": "markdown", "metadata": {}, "source": "Café"}
    saved = {"nbformat": 4, "nbformat_minor": 2, "metadata": {}, "cells": [cell]}
    content = json.dumps(saved, ensure_ascii=False).encode(encoding)
    assert cells_of(colab_edition(Handout({"a.ipynb": content}, []), ADDRESS))[1].source == "Café"
