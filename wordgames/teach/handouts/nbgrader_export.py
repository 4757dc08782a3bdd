"""Turn a lesson into a source notebook for nbgrader."""

import re

from nbformat import NotebookNode, from_dict

from wordgames.courses.marks import BLOCK_MARKER, STUDENT_LINE
from wordgames.courses.packing import lesson_in
from wordgames.teach.handouts.editions import DEFINITION, marked_source, tags

CHECK = re.compile(r"\s*check\((\w+)\)\s*")
TEST = """\
from IPython.display import display
from wordgames import check

report = check({name})
display(report)
assert report, "{name} does not pass yet"\
"""
# nbgrader can only blank lines out. So code to finish or mend goes first, as students get it,
# and the answer follows in a block that nbgrader turns into `raise NotImplementedError()`.
STARTER = """\
{stub}


# Work on the code above, and delete this line and the two below it.
### BEGIN SOLUTION
{answer}
### END SOLUTION\
"""


def mark_for_nbgrader(student: NotebookNode, solutions: NotebookNode) -> None:
    """Make each exercise of the student edition an answer cell, and its check worth one point."""
    solved = {cell.id: cell for cell in solutions.cells}
    unchecked = set()
    for cell in student.cells:
        if cell.cell_type != "code":
            continue
        marked = marked_source(solved[cell.id])
        is_exercise = "exercise" in tags(cell) or BLOCK_MARKER.search(marked)
        if lesson_in(cell.source):  # it holds the checks
            mark(cell, cell.id, locked=True)
        elif is_exercise and (names := DEFINITION.findall(marked)):
            unchecked |= set(names)
            cell.source = answer_source(marked, stub=cell.source)
            mark(cell, f"{names[-1]}-{cell.id}", solution=True)
        elif (check := CHECK.fullmatch(cell.source)) and check[1] in unchecked:
            unchecked.remove(check[1])
            cell.source = TEST.format(name=check[1])
            mark(cell, f"check-{check[1]}-{cell.id}", grade=True, locked=True, points=1)


def answer_source(solution: str, stub: str) -> str:
    lines = solution.splitlines()
    if not any(STUDENT_LINE.match(line) for line in lines):
        # nbgrader knows only the exact spelling of the markers.
        return "\n".join(
            f"{line[: line.index('#')]}### {marker['edge'].upper()} SOLUTION"
            if (marker := BLOCK_MARKER.match(line))
            else line
            for line in lines
        )
    answer = [
        re.sub(r"\s*#\s*student\s*:.*", "", line) for line in lines if not BLOCK_MARKER.match(line)
    ]
    return STARTER.format(stub=stub.rstrip(), answer="\n".join(answer))


def mark(cell: NotebookNode, name: str, **role: int) -> None:
    plain = {"grade": False, "locked": False, "solution": False, "task": False}
    grade_id = re.sub(r"[^A-Za-z0-9_-]", "_", name)
    cell.metadata.nbgrader = from_dict(plain | role | {"grade_id": grade_id, "schema_version": 3})
