"""A report is read in a notebook, in a terminal and on a teacher's feedback page."""

import ast
import re
from pathlib import Path

from wordgames import checking
from wordgames.checking.stubs import BLANK


def sentences_in(file):
    nodes = list(ast.walk(ast.parse(file.read_bytes())))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = [n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings]
    return [text for text in texts if isinstance(text, str) and " " in text]


def test_the_checker_speaks_of_no_cell_and_no_notebook():
    files = Path(checking.__file__).parent.rglob("*.py")
    sentences = [sentence for file in files for sentence in sentences_in(file)]
    assert [one for one in sentences if re.search(r"(?i)\b(cell|notebook)s?\b", one)] == [BLANK]
