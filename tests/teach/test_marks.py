"""A teacher edits solutions that show no marks, and students still get no answer."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from wordgames.courses.folder import INSTALLED
from wordgames.courses.marks import has_marks, without_marks
from wordgames.teach.handouts.editions import student_edition
from wordgames.teach.handouts.nbgrader_export import mark_for_nbgrader

BLANK = """\
def f(n):
    "Twice n."

    ### BEGIN SOLUTION
    twice = n * 2
    return twice
    ### END SOLUTION"""
STUB = 'def f(n):\n    "Twice n."\n\n    ...'
GAP = 'def f(n):\n    "Twice n."\n    return n * 2  # student: return n * ...'


def solutions_after(marked, old="", new=""):
    about = {"tags": ["exercise"], "wordgames": {"marked": marked}}
    cell = new_code_cell(without_marks(marked), metadata=about)
    assert not has_marks(cell.source)
    assert old in cell.source
    cell.source = cell.source.replace(old, new)
    return new_notebook(cells=[cell])


@pytest.mark.parametrize(
    ("marked", "old", "new", "stub"),
    [
        (BLANK, "", "", STUB),
        (BLANK, "\n", "\r\n", STUB),
        (BLANK, "Twice", "Double", STUB.replace("Twice", "Double")),
        (BLANK, "twice", "secret", STUB),
        (BLANK, "    twice =", "    secret = 2\n    twice =", STUB),
        (BLANK, "return twice", "return twice\n\ndef secret(): pass", STUB),
        (BLANK, '"\n\n', '"\n    secret = 2\n', STUB.replace("\n\n", "\n")),
        (GAP, "Twice", "Double", 'def f(n):\n    "Double n."\n    return n * ...'),
        (GAP, "n * 2", "n + n  # student: return ...", 'def f(n):\n    "Twice n."\n    return ...'),
    ],
)
def test_an_edit_reaches_students_only_if_it_is_outside_the_answer(marked, old, new, stub):
    (cell,) = student_edition(solutions_after(marked, old, new), "lesson").cells
    assert cell.source == stub
    assert cell.metadata == {"tags": ["exercise"]}


@pytest.mark.parametrize(
    ("marked", "old", "new"),
    [(GAP, "n * 2", "n + n"), (BLANK, '"Twice n."\n\n    twice = n * 2', "twice = n + n")],
)
def test_an_edit_that_may_be_on_either_side_is_refused(marked, old, new):
    with pytest.raises(ValueError, match="lesson, cell 1: after your edit it is not clear"):
        student_edition(solutions_after(marked, old, new), "lesson")


def test_nbgrader_gets_the_marks_back():
    solutions = solutions_after(BLANK)
    source = student_edition(solutions, "lesson")
    mark_for_nbgrader(source, solutions)
    assert source.cells[0].source == BLANK


@pytest.mark.parametrize("path", sorted(INSTALLED.glob("*.ipynb")), ids=lambda path: path.stem)
def test_the_built_solutions_show_no_marks_and_give_the_built_student_edition(path):
    solutions, student = (nbformat.read(p, 4) for p in (INSTALLED / "solutions" / path.name, path))
    assert [cell.source for cell in solutions.cells if has_marks(cell.source)] == []
    derived = student_edition(solutions, path.stem)
    assert [cell.source for cell in derived.cells] == [cell.source for cell in student.cells]
    del student.metadata.wordgames["built"]
    assert derived.metadata == student.metadata
