import json
import shutil

import pytest

from tools.build_notebooks import main

pytestmark = pytest.mark.slow

LESSON = """\
# %% [markdown]
# # 01 · Doubling

# %% tags=["exercise"]
def double(number):
    ### BEGIN SOLUTION
    return number * 2
    ### END SOLUTION


# %%
print(double(617), "is the answer")

# %% tags=["reveal"]
print(6 * 7, "solves the puzzle")

# %% tags=["timing"]
import time

time.perf_counter()

# %%
import ipywidgets

ipywidgets.IntSlider(3)
"""


def write_lesson(notebooks, text):
    (notebooks / "source").mkdir(exist_ok=True)
    (notebooks / "source" / "01_doubling.py").write_text(text, encoding="utf-8")


def stored(notebooks, edition=""):
    return (notebooks / edition / "01_doubling.ipynb").read_text(encoding="utf-8")


def timing(notebooks):
    (cell,) = [c for c in json.loads(stored(notebooks))["cells"] if "perf_counter" in str(c)]
    return cell["outputs"][0]["data"]


@pytest.fixture(scope="module")
def first_build(tmp_path_factory):
    notebooks = tmp_path_factory.mktemp("notebooks")
    write_lesson(notebooks, LESSON)
    assert main([], notebooks) == 0
    return notebooks


@pytest.fixture
def notebooks(first_build, tmp_path):
    return shutil.copytree(first_build, tmp_path / "notebooks")


def test_each_edition_holds_its_own_output_and_no_live_view(notebooks):
    assert "1234 is the answer" in stored(notebooks, "solutions")
    assert "None is the answer" in stored(notebooks)
    assert "IntSlider(value=3)" in stored(notebooks)
    assert "model_id" not in stored(notebooks)
    assert stored(notebooks).count("nbval-ignore-output") == 1


def test_the_solutions_show_no_marks_and_students_get_no_answer(notebooks):
    cells = json.loads(stored(notebooks, "solutions"))["cells"]
    assert "".join(cells[1]["source"]) == "def double(number):\n    return number * 2"
    assert "42 solves" in stored(notebooks, "solutions")
    assert "42 solves" not in stored(notebooks)
    assert "number * 2" not in stored(notebooks)
    about = json.loads(stored(notebooks))["metadata"]["wordgames"]
    assert about == {"lesson": "01_doubling", "format": 2, "exercises": ["double"]}


def test_a_second_build_changes_nothing(notebooks, first_build):
    assert main(["1"], notebooks) == 0
    for edition in ["", "solutions"]:
        assert stored(notebooks, edition) == stored(first_build, edition)


def test_refresh_takes_new_timings(notebooks, first_build):
    assert main(["--refresh"], notebooks) == 0
    assert timing(notebooks) != timing(first_build)


def test_check_names_the_stale_edition_and_writes_nothing(notebooks, capsys):
    edited = stored(notebooks).replace("None is", "Nothing is")
    (notebooks / "01_doubling.ipynb").write_text(edited, encoding="utf-8")
    assert main(["--check"], notebooks) == 1
    said = capsys.readouterr().out
    assert said.startswith("01_doubling.ipynb: FAILED")
    assert "01_doubling.ipynb: ok" in said
    assert stored(notebooks) == edited


def test_a_notebook_without_a_source_fails(notebooks, capsys):
    (notebooks / "02_gone.ipynb").write_text("{}", encoding="utf-8")
    assert main(["--check"], notebooks) == 1
    assert capsys.readouterr().out.count("FAILED") == 1


def test_errors_and_warnings_fail_the_build(tmp_path, capsys):
    write_lesson(tmp_path, "# %%\n1 / 0\n\n# %%\nimport warnings\nwarnings.warn('careful')\n")
    assert main([], tmp_path) == 1
    said = capsys.readouterr().out
    assert "ZeroDivisionError" in said
    assert "UserWarning: careful" in said
    assert not list(tmp_path.rglob("*.ipynb"))


@pytest.mark.parametrize("cell", ["# %%\n# NBVAL_SKIP\n1", '# %% tags=["nbval-skip"]\n1'])
def test_no_other_cell_may_escape_nbval(tmp_path, capsys, cell):
    write_lesson(tmp_path, cell)
    assert main([], tmp_path) == 1
    assert "only the tag `timing`" in capsys.readouterr().out


def test_an_unknown_lesson_is_named(notebooks, capsys):
    assert main(["42"], notebooks) == 1
    assert "no lesson 42" in capsys.readouterr().out
