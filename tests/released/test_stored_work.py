"""Notebooks saved under each release run and grade as they did."""

import csv
import json
import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from tests.sampling import sampled
from wordgames.__main__ import main

HERE = Path(__file__).parent
STORED = HERE / "format_1"
SAMPLES = {"format_1": "01 03 05 08", "format_2": "04a 05"}


def lessons_of(release):
    return json.loads((HERE / release / "surface.json").read_bytes())["lessons"]


SAVED = [
    pytest.param(release, *lesson.values, marks=lesson.marks)
    for release, numbers in SAMPLES.items()
    for lesson in sampled(lessons_of(release), numbers)
]


def table(file):
    with file.open(encoding="utf-8-sig", newline="") as rows:
        return list(csv.reader(rows))


@pytest.mark.slow
@pytest.mark.parametrize("edition", [pytest.param("blank", marks=pytest.mark.exhaustive), "solved"])
@pytest.mark.parametrize(("release", "lesson"), SAVED)
def test_a_saved_lesson_runs_and_counts_its_own_exercises(release, lesson, edition, tmp_path):
    notebook = nbformat.read(HERE / release / edition / f"{lesson}.ipynb", 4)
    NotebookClient(notebook, timeout=300).execute(cwd=tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    count = len(lessons_of(release)[lesson].split())
    passed = count if edition == "solved" else 0
    assert f"Exercises passed: {passed} of {count}" in outputs[-1].data["text/plain"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "release", ["format_1", pytest.param("format_2", marks=pytest.mark.exhaustive)]
)
def test_saved_lessons_get_the_marks_that_they_got(release, tmp_path):
    for edition in ("blank", "solved"):
        shutil.copytree(HERE / release / edition, tmp_path / "class" / edition.title() / "lessons")
    assert main(["grade", str(tmp_path / "class"), "--out", str(tmp_path / "out")]) == 0
    exercises = " ".join(lessons_of(release).values()).split()
    assert table(tmp_path / "out" / "grades.csv") == [
        ["student", *exercises, "total"],
        ["Blank", *["0"] * len(exercises), "0"],
        ["Solved", *["1"] * len(exercises), str(len(exercises))],
    ]


@pytest.mark.slow
def test_the_made_up_class_gets_the_tables_that_it_got(tmp_path, pytestconfig):
    download = pytestconfig.rootpath / "examples" / "made-up-class"
    assert main(["grade", str(download), "--out", str(tmp_path)]) == 0
    assert (tmp_path / "grades.csv").read_bytes() == (STORED / "results/grades.csv").read_bytes()
    now, then = table(tmp_path / "results.csv"), table(STORED / "results/results.csv")
    assert now[0][: len(then[0])] == then[0]
    for new, old in zip(now, then, strict=True):
        # A mistake that had no name may have gained one, and the detail is prose.
        assert (new[:3], new[3] if old[3] else "", new[5]) == (old[:3], old[3], old[5])


@pytest.mark.slow
def test_an_assignment_of_a_whole_lesson_marks_an_exercise_that_has_since_moved(tmp_path):
    (tmp_path / "class").mkdir()
    shutil.copy(HERE / "format_2/solved/10_on_your_own.ipynb", tmp_path / "class/Ann.ipynb")
    (assignment := tmp_path / "lab.toml").write_text('lessons = ["10"]', encoding="utf-8")
    options = ["--assignment", str(assignment), "--out", str(tmp_path / "out")]
    assert main(["grade", str(tmp_path / "class"), *options]) == 0
    assert table(tmp_path / "out" / "grades.csv") == [
        ["student", "knapsack", "longest_common", "edit_distance", "suggest", "total"],
        ["Ann", "1", "1", "1", "1", "4"],
    ]
