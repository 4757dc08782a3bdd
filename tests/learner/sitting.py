"""A learner at a notebook, without the cost of a kernel: cells are run here, and saved as JSON."""

import ast
import json

from IPython.core.formatters import DisplayFormatter

import wordgames
from tests.checking.cells import run_cell
from wordgames.courses.folder import INSTALLED
from wordgames.courses.saved_work import SAVED_WORK
from wordgames.learner.session import SESSION, Session


def restart(monkeypatch):
    for name, empty in vars(Session()).items():
        monkeypatch.setattr(SESSION, name, empty)
    monkeypatch.setattr(SAVED_WORK, "made_here", {})


class Sitting:
    def __init__(self, file, original=None):
        self.file = file
        source = file if file.exists() else original or INSTALLED / file.name
        self.content = json.loads(source.read_bytes())
        self.names = {"__name__": "__main__", "inf": float("inf")}
        verbs = ("check", "hint", "limit_help", "progress", "solution")
        self.names |= {verb: getattr(wordgames, verb) for verb in verbs}

    def cell(self, start):
        """The first cell of code that starts so, or else a new one."""
        for cell in self.content["cells"]:
            if cell["cell_type"] == "code" and "".join(cell["source"]).startswith(start):
                return cell
        self.content["cells"].append({"cell_type": "code", "metadata": {}, "outputs": []})
        return self.content["cells"][-1]

    def type(self, code):
        """In place of the cell that starts the same way."""
        cell = self.cell(code[: code.index("(") + 1] if code.startswith("def ") else code)
        cell["source"] = code
        return cell

    def run(self, code):
        cell = self.type(code)
        if not isinstance(ast.parse(code).body[-1], ast.Expr):
            self.names = run_cell(code, self.names)
            return None
        value = eval(code, self.names)
        data, metadata = DisplayFormatter().format(value)
        cell["outputs"] = [{"output_type": "execute_result", "data": data, "metadata": metadata}]
        return value

    def answer(self, code):
        self.run(code)
        return self.run(f"check({ast.parse(code).body[-1].name})")

    def save(self):
        self.file.write_text(json.dumps(self.content), encoding="utf-8")
