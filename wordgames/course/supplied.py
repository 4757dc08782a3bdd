"""The functions that a lesson hands to the learner ready made."""

import ast
import json
from functools import cache
from pathlib import Path


@cache
def supplied_in(folder: Path, lesson: str) -> frozenset[str]:
    """The text of each, from the student edition. An exercise is the last function of its cell."""
    file = folder / f"{lesson}.ipynb"
    texts = set()
    for cell in json.loads(file.read_bytes())["cells"] if file.exists() else ():
        source = "".join(cell["source"])
        if cell["cell_type"] == "code" and "def " in source:
            lines = source.splitlines(keepends=True)
            found = [one for one in ast.parse(source).body if isinstance(one, ast.FunctionDef)]
            for one in found[:-1] if "exercise" in cell["metadata"].get("tags", ()) else found:
                first = min([one.lineno, *(decorator.lineno for decorator in one.decorator_list)])
                texts.add("".join(lines[first - 1 : one.end_lineno]).rstrip() + "\n")
    return frozenset(text for text in texts if "..." not in text.rpartition('"""')[2])
