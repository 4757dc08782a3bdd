"""Imports run one way, and the first cell of a lesson does not wait for a plotting library."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

import wordgames

PACKAGE = Path(wordgames.__file__).parent
# Each part may import only from the rows above its own.
ORDER = [
    ["__init__", "data_classes", "decoding", "phrases"],
    ["tables"],
    ["measure"],
    ["checking"],
    ["solvers"],
    ["authoring", "classic", "courses"],
    ["show"],
    ["learner"],
    ["teach", "migrations"],
    ["__main__"],
]
MAY_IMPORT = {
    part: {above for earlier in ORDER[:place] for above in earlier}
    for place, row in enumerate(ORDER)
    for part in row
}
# A saved notebook calls `progress`, and a stored result becomes one of the grader's records.
MAY_IMPORT["learner"] |= {"migrations"}
MAY_IMPORT["teach"] |= {"migrations"}
MAY_IMPORT["migrations"] |= {"teach"}
PLAIN = [part for row in ORDER[:6] for part in row]
DISPLAY = {"IPython", "ipywidgets", "matplotlib", "pandas"}
NOT_IN_A_BROWSER = {"_thread", "concurrent", "multiprocessing", "signal", "subprocess", "threading"}


def imports_of(part):
    """The dotted name of everything that a part imports, at the top or inside a function."""
    paths = [*PACKAGE.glob(f"{part}/**/*.py"), *PACKAGE.glob(f"{part}.py")]
    assert paths
    for path in paths:
        package = ".".join(path.relative_to(PACKAGE.parent).parent.parts)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                yield from (f"{module}.{alias.name}" for alias in node.names)


def loaded_by(program):
    program += "\nimport sys; print(*sys.modules)"
    said = subprocess.check_output([sys.executable, "-c", program], cwd=PACKAGE.parent, text=True)
    return set(said.splitlines()[-1].split())


def test_every_part_has_its_place_in_the_order():
    parts = {path.relative_to(PACKAGE).parts[0] for path in PACKAGE.rglob("*.py")}
    assert {part.removesuffix(".py") for part in parts} == set(MAY_IMPORT)


@pytest.mark.parametrize("part", MAY_IMPORT)
def test_imports_run_one_way(part):
    used = {name.split(".")[1] for name in imports_of(part) if name.startswith("wordgames.")}
    assert used - {part} <= MAY_IMPORT[part]


@pytest.mark.parametrize("part", PLAIN)
def test_the_lower_parts_make_plain_data_in_one_thread(part):
    libraries = {name.split(".")[0] for name in imports_of(part)}
    assert not libraries & (DISPLAY | NOT_IN_A_BROWSER)


def test_importing_the_package_loads_no_library():
    assert not loaded_by("import wordgames") & (DISPLAY | {"numpy"})


def test_a_first_check_loads_no_drawing_library():
    program = """
from wordgames import check
def change(amount, coins):
    return amount
report = check(change)
assert report.status == "failed", report
repr(report)
"""
    assert not loaded_by(program) & {"ipywidgets", "matplotlib", "pandas"}


def test_a_passing_check_loads_one_lesson_and_no_tutor():
    program = """
from wordgames import check
def add_coin(coin, answer):
    return [answer[0] + 1, answer[1] + [coin]]
assert check(add_coin)
"""
    loaded = loaded_by(program)
    assert [name for name in loaded if name.endswith("_checks_py")] == [
        "course_04_giving_change_checks_py"
    ]
    assert not [name for name in loaded if ".tutor" in name or ".teach" in name]


def test_every_public_name_can_be_imported():
    assert all(getattr(wordgames, name) is not None for name in wordgames.__all__)
