"""Install the project as its users do, outside the checkout, and use it there."""

import csv
import io
import json
import shutil
import subprocess
import sys
import time
import zipfile

import psutil
import pytest

from tests.install.environments import LESSON, clean_environment, run
from wordgames.courses.loading import new_registry

pytestmark = pytest.mark.install
LESSONS = new_registry().lessons


def test_the_wheel_holds_both_editions_and_the_course_without_its_sample_answers(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if ".dist-info/" not in name]
    assert all(name.startswith("wordgames/") for name in names)
    files = ["{}.ipynb", "solutions/{}.ipynb", "source/{}/lesson.py", "source/{}/checks.py"]
    wanted = {f"wordgames/lessons/{file.format(lesson)}" for file in files for lesson in LESSONS}
    assert wanted | {"wordgames/lessons/source/course.toml"} <= set(names)
    assert not [name for name in names if name.endswith(("answers.txt", ".pyc"))]


def test_the_wheel_holds_every_tracked_file_of_the_package(wheel, repository):
    tracked = run("git", "ls-files", "wordgames", cwd=repository).splitlines()
    with zipfile.ZipFile(wheel) as archive:
        assert set(tracked) - set(archive.namelist()) == set()
    assert "wordgames/__main__.py" in tracked


@pytest.mark.parametrize("way", ["wheel", pytest.param("git", marks=pytest.mark.exhaustive)])
def test_a_copied_lesson_runs_in_a_clean_environment(way, wheel, repository, tmp_path):
    scripts = clean_environment(tmp_path, wheel if way == "wheel" else f"git+{repository.as_uri()}")
    run("wordgames", "lessons", "class", "--solutions", cwd=tmp_path, scripts=scripts)
    assert len(list(tmp_path.glob("class/**/*.ipynb"))) == 2 * len(LESSONS)

    lesson = tmp_path / "class" / "solutions" / ("07_best_word.ipynb" if way == "git" else LESSON)
    stored = json.loads(lesson.read_bytes())
    run("jupyter", "execute", "--inplace", lesson, cwd=tmp_path, scripts=scripts)
    rerun = json.loads(lesson.read_bytes())
    assert "widgets" in rerun["metadata"]
    assert progress_in(rerun) == progress_in(stored)


def progress_in(notebook):
    (cell,) = [cell for cell in notebook["cells"] if "\nprogress(" in "".join(cell["source"])]
    return cell["outputs"][0]["data"]["text/plain"]


@pytest.mark.exhaustive
def test_start_mends_an_interrupted_install(repository, tmp_path):
    command = [sys.executable, repository / "start.py", "lessons", "class"]
    first = psutil.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL)
    while first.poll() is None and not list(repository.glob(".wordgames-env/**/site-packages/uv")):
        time.sleep(0.05)
    for process in [first, *first.children(recursive=True)]:
        process.kill()
    first.wait()
    assert not (tmp_path / "class").exists()

    assert "Installing" in run(*command, cwd=tmp_path)
    assert (tmp_path / "class" / LESSON).exists()
    assert "Installing" not in run(*command, cwd=tmp_path)


@pytest.mark.exhaustive
def test_nbgrader_gives_solutions_full_marks_and_blanks_none(wheel, tmp_path):
    scripts = clean_environment(tmp_path, wheel, "nbgrader")
    course = {"cwd": tmp_path, "scripts": scripts}
    run("wordgames", "lessons", "source/all", "--nbgrader", **course)
    run("nbgrader", "generate_assignment", "all", **course)
    released = b"".join(path.read_bytes() for path in tmp_path.glob("release/all/*.ipynb"))
    assert b"YOUR CODE HERE" in released
    assert b"BEGIN SOLUTION" not in released

    # Every lesson is exported in the same way, and nbval runs them all, so one is handed in.
    for student, edition in {"solved": "source", "blank": "release"}.items():
        handed_in = tmp_path / "submitted" / student / "all"
        handed_in.mkdir(parents=True)
        shutil.copy(tmp_path / edition / "all" / LESSON, handed_in)
    run("nbgrader", "autograde", "all", "--Execute.timeout=120", **course)
    run("nbgrader", "export", **course)

    rows = csv.DictReader(io.StringIO((tmp_path / "grades.csv").read_text(encoding="utf-8")))
    scores = {row["student_id"]: (float(row["score"]), float(row["max_score"])) for row in rows}
    exercises = sum(map(len, LESSONS.values()))
    solved = len(LESSONS[LESSON.removesuffix(".ipynb")])
    assert scores == {"solved": (solved, exercises), "blank": (0, exercises)}
