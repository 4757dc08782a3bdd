"""Find an answer that students would see before they have given their own."""

import ast
from collections.abc import Iterator

from nbformat import NotebookNode

from wordgames.courses.cells import Cell
from wordgames.courses.folder import Lesson
from wordgames.courses.loading import content_of
from wordgames.phrases import brief


def answers_on_show(lesson: Lesson, student: NotebookNode) -> Iterator[str]:
    """`student` is that edition, with the outputs that it will be handed out with."""
    for place, cell in enumerate(lesson.cells):
        if cell.exercise and (body := _body_of(cell)):
            for earlier in (one for one in lesson.cells[:place] if body in _squeezed(one.unsolved)):
                yield (
                    f"The solution to {cell.exercise} shows before the exercise, in the cell that "
                    f"begins `{earlier.text.splitlines()[0]:.60}`. Tag that cell solution."
                )
    for id in lesson.predictions:
        answer = content_of(lesson).prediction(id).answer
        for shown in _cells_around(id, student):
            if {repr(answer), str(answer)} & set(_outputs_of(shown)):
                yield (
                    f"The answer to {id}, {brief(answer)}, shows under the cell that begins "
                    f"`{shown.source.splitlines()[0]:.60}`. Tag that cell reveal, and students "
                    "will find it not yet run."
                )


def _body_of(cell: Cell) -> str:
    function = [one for one in ast.parse(cell.solved).body if hasattr(one, "name")][-1]
    assert isinstance(function, ast.FunctionDef | ast.ClassDef)
    statements = function.body[1:] if ast.get_docstring(function) else function.body
    if not statements:
        return ""
    lines = cell.solved.split("\n")[statements[0].lineno - 1 : function.end_lineno]
    return _squeezed("\n".join(lines))


def _squeezed(text: str) -> str:
    """Its lines without spaces, each between two line ends so that only whole lines match."""
    lines = ("".join(line.split()) for line in text.split("\n"))
    return "".join(f"\n{line}" for line in lines if line) + "\n"


def _cells_around(question: str, student: NotebookNode) -> list[NotebookNode]:
    """The nearest cell of code on each side, within the same part of the lesson."""
    cells = student.cells
    asks = (f'predict("{question}"', f"predict('{question}'")
    place = next((n for n, cell in enumerate(cells) if any(a in cell.source for a in asks)), None)
    if place is None:  # only the solutions ask it
        return []
    found = []
    for side in (reversed(cells[:place]), cells[place + 1 :]):
        stops = (one for one in side if one.cell_type == "code" or one.source.startswith("#"))
        found += [one for one in [next(stops, None)] if one and one.cell_type == "code"]
    return found


def _outputs_of(cell: NotebookNode) -> Iterator[str]:
    for output in cell.outputs:
        yield str(output.get("text") or output.get("data", {}).get("text/plain", "")).strip()
