"""Read an exercise's worked solution out of its lesson's solutions edition."""

import ast
import json
import re
from typing import NamedTuple

from wordgames.checking.exercise import Exercise
from wordgames.course import NOTEBOOKS

LEAD = "**Solution.**"


class Solution(NamedTuple):
    code: str
    explanation: str  # in Markdown


def solution_of(exercise: Exercise) -> Solution | None:
    """None where the solutions were left out, as they may be on a teacher's web site."""
    file = NOTEBOOKS / "solutions" / f"{exercise.lesson}.ipynb"
    if not exercise.lesson or not file.exists():
        return None
    cells = [(c["cell_type"], "".join(c["source"])) for c in json.loads(file.read_bytes())["cells"]]
    defines = re.compile(rf"(?m)^def {exercise.id}\(")
    places = [n for n, (kind, text) in enumerate(cells) if kind == "code" and defines.search(text)]
    if not places:
        return None
    explanation = ""
    for _, text in cells[places[-1] + 1 :]:
        if text.startswith(LEAD):
            explanation = text.removeprefix(LEAD).strip()
        if explanation or re.search(r"(?m)^(##|def )", text):
            break
    return Solution(_definitions(cells[places[-1]][1]), explanation)


def _definitions(cell: str) -> str:
    """The cell without the calls that try its functions out."""
    statements = [one for one in ast.parse(cell).body if isinstance(one, ast.FunctionDef)]
    return "\n".join(cell.split("\n")[: statements[-1].end_lineno])
