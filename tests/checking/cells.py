"""Run source as a notebook runs a cell, so that its text can be found again."""

import linecache
import re
from itertools import count

from wordgames import check

_numbers = count(1)


def run_cell(source, names=None):
    names = {"__name__": "notebook"} if names is None else names
    file = f"<cell {next(_numbers)}>"
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    exec(compile(source, file, "exec"), names)
    return names


def labelled_in(path):
    """Each (label, description, source) of a file whose answers follow `# == label: ...`."""
    pattern = r"^# == (.*?): (.*?)\n(.*?)(?=^# == |\Z)"
    return re.findall(pattern, path.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def checked(source, name, exercise=None):
    """The report on an answer. If it holds a mend, that is first seen to pass."""
    names = run_cell(source)
    report = check(names[name], exercise or name)
    if report.mend:
        assert check(run_cell(report.mend, names)[name], exercise or name), report.mend
    return report
