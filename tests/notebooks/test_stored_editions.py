"""The stored notebooks have the cells of their sources. nbval then holds their outputs.

Together that is what a rebuild would show, without running every notebook a second time.
"""

import nbformat
import pytest

from tools.build_notebooks import LIVE_VIEW, NOTEBOOKS, complaints, editions
from wordgames.teach.handouts.editions import tags

PLANNED = editions(NOTEBOOKS, [])


def outline(notebook):
    return [(cell.id, cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]


def test_the_stored_notebooks_are_those_with_a_source():
    assert {*NOTEBOOKS.glob("*.ipynb"), *NOTEBOOKS.glob("solutions/*.ipynb")} == set(PLANNED)


@pytest.mark.parametrize("path", PLANNED, ids=lambda path: path.relative_to(NOTEBOOKS).as_posix())
def test_a_stored_notebook_is_its_source_run_from_top_to_bottom(path):
    stored = nbformat.read(path, as_version=4)
    assert outline(stored) == outline(PLANNED[path]), "Run tools/build_notebooks.py."
    assert stored.metadata == PLANNED[path].metadata
    # nbval does not compare a cell that has no count, and accepts an error that was stored.
    code = [cell for cell in stored.cells if cell.cell_type == "code"]
    for count, cell in enumerate(code, start=1):
        held_back = "reveal" in tags(cell) and path.parent == NOTEBOOKS
        assert cell.execution_count == (None if held_back else count)
    assert complaints(stored) == []
    assert LIVE_VIEW not in path.read_text(encoding="utf-8")
