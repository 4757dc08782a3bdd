import copy

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from wordgames.teach.handouts.editions import student_edition


def for_students(*cells):
    return student_edition(new_notebook(cells=list(cells)), "04_giving_change")


@pytest.mark.parametrize(
    ("solution", "stub"),
    [
        (
            "def f():\n    ### BEGIN SOLUTION\n    return 1\n    ### END SOLUTION",
            "def f():\n    ...",
        ),
        ("def f():\r\n\t#begin solution\r\n\treturn 1\r\n\t## End Solution ##", "def f():\n\t..."),
        ("### BEGIN SOLUTION\na\n### END SOLUTION\nb\n" * 2, "...\nb\n...\nb\n"),
        ("if a:\n    b = 1  # student: b = ...", "if a:\n    b = ..."),
        ("b = 1 #student:b = 2  # is this right? ", "b = 2  # is this right?"),
        ("a = 1  # student:\nb = 2", "b = 2"),
        ("    # student: only_for_them()", "    only_for_them()"),
        ("### BEGIN SOLUTION\na  # student: b\n### END SOLUTION", "..."),
        ("a = 1  # the solution begins here", "a = 1  # the solution begins here"),
    ],
)
def test_markers(solution, stub):
    assert for_students(new_code_cell(solution)).cells[0].source == stub


def test_nothing_of_a_solution_is_left_and_the_original_is_untouched():
    prose = new_markdown_cell("Why?\n### BEGIN SOLUTION\n![](attachment:a.png)\n### END SOLUTION")
    prose.attachments = {"a.png": {"image/png": "SECRET"}}
    solutions = new_notebook(
        metadata={"widgets": {"state": "SECRET"}},
        cells=[
            prose,
            new_markdown_cell("SECRET", metadata={"tags": ["Solution"]}),
            new_code_cell("SECRET", metadata={"tags": ["solution"]}),
            new_code_cell("f()", execution_count=3, outputs=[new_output("stream", text="SECRET")]),
        ],
    )
    before = copy.deepcopy(solutions)
    student = student_edition(solutions, "04_giving_change")
    nbformat.validate(student)
    assert [cell.source for cell in student.cells] == ["Why?\n...", "f()"]
    assert "SECRET" not in nbformat.writes(student)
    assert student.metadata.wordgames == {"lesson": "04_giving_change", "format": 2}
    assert solutions == before


@pytest.mark.parametrize(
    ("source", "sentence"),
    [
        ("a\n### BEGIN SOLUTION\nb", "BEGIN SOLUTION in line 2 has no ### END"),
        ("a\n### END SOLUTION", "END SOLUTION in line 2 has no ### BEGIN"),
        ("### BEGIN SOLUTION\n### BEGIN SOLUTION\n### END SOLUTION", "line 1 has no ### END"),
        ("a = 1  ### BEGIN SOLUTION\n### END SOLUTION", "line 1 must stand on a line of its own"),
        ("def f():\n    return 1", "would go out with its answer"),
    ],
)
def test_broken_markers_are_refused_with_their_place(source, sentence):
    exercise = new_code_cell(source, metadata={"tags": ["exercise"]})
    with pytest.raises(ValueError, match=f"04_giving_change, cell 2: .*{sentence}"):
        for_students(new_markdown_cell("# Title"), exercise)
