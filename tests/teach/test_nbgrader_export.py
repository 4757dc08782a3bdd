"""The shape of an nbgrader source. tests/install runs the real nbgrader on the real lessons."""

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from wordgames.teach.handouts.editions import student_edition
from wordgames.teach.handouts.nbgrader_export import mark_for_nbgrader

BLANK = "def f(n):\n    # begin solution\n    return n * 2\n    # end solution"
BUG_HUNT = "def f(n):\n    return n * 2  # student: return n + 2"


def source_of(answer, *others):
    cells = [new_code_cell(answer, metadata={"tags": ["exercise"]}), *map(new_code_cell, others)]
    solutions = new_notebook(cells=cells)
    source = student_edition(solutions, "lesson")
    mark_for_nbgrader(source, solutions)
    return source.cells


@pytest.mark.parametrize("answer", [BLANK, BUG_HUNT])
def test_the_source_runs_the_answer_and_keeps_it_between_exact_markers(answer):
    (cell,) = source_of(answer)
    names = {}
    exec(cell.source, names)
    assert names["f"](5) == 10
    before, rest = cell.source.split("### BEGIN SOLUTION")
    assert "n * 2" not in before + rest.split("### END SOLUTION")[1]
    assert cell.metadata.nbgrader.solution


def test_code_to_mend_reaches_the_student():
    assert source_of(BUG_HUNT)[0].source.startswith("def f(n):\n    return n + 2\n")


def test_only_the_first_check_of_an_exercise_earns_a_point():
    cells = source_of(BLANK, "check(walked_through)", "check(f)", "check(f)")
    points = [cell.metadata.get("nbgrader", {}).get("points") for cell in cells]
    assert points == [None, None, 1, None]


def test_a_prediction_is_left_open():
    cells = source_of(BLANK, 'predict("id", 12)  # student: predict("id", ...)')
    assert cells[1].source == 'predict("id", ...)'
