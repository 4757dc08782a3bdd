"""A teacher's course, from `new` to marks, as "Your own lesson, start to finish" has it."""

import json
import re
import shutil
import subprocess
import sys
import zipfile

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

from tests.teach.authoring.courses import LESSON, SETTINGS, as_on_the_page, biology, changed
from tests.teach.grading.samples import totals, write
from tests.teach.grading.sandboxes import needs_bubblewrap
from tests.teach.test_gradescope import autograde
from wordgames.__main__ import main
from wordgames.courses.packing import lesson_in
from wordgames.teach.handouts.handout import handout_files
from wordgames.teach.site import first_page
from wordgames.teach.site.pages import lessons_for_a_browser

pytestmark = pytest.mark.slow
RIGHT = 'def other_strand(s):\n    return "".join(PARTNER[base] for base in reversed(s))'
UNREVERSED = RIGHT.replace("reversed(s)", "s")


def run(*words):
    return main(list(map(str, words)))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = as_on_the_page(tmp_path_factory.mktemp("teacher") / "biologie é")
    assert run("build", folder) == 0
    return folder


@pytest.fixture
def course(built, tmp_path):
    return shutil.copytree(built, tmp_path / "biology")


def answered(course, answer):
    notebook = nbformat.read(course / "02_dna.ipynb", 4)
    (cell,) = [cell for cell in notebook.cells if "exercise" in cell.metadata.get("tags", ())]
    cell.source = answer
    return notebook


def shown(notebook, folder, *cells):
    notebook.cells += map(new_code_cell, cells)
    NotebookClient(notebook, timeout=120).execute(cwd=folder)
    return [cell.outputs[-1].data["text/plain"] for cell in notebook.cells[-len(cells) :]]


def test_the_workflows_commands_pass(built):
    workflow = (built / ".github/workflows/course.yml").read_text(encoding="utf-8")
    commands = [line.split("- run: ")[1] for line in workflow.splitlines() if "- run: " in line]
    assert [command.split()[0] for command in commands] == ["wordgames", "pytest"]
    for command in commands:
        subprocess.run([sys.executable, "-m", *command.split()], cwd=built, check=True)


def test_the_map_is_of_the_teachers_course_with_no_lesson_run(course, tmp_path):
    assert run("lessons", tmp_path / "home", "--course", course) == 0
    notebook = answered(course, RIGHT)
    shown(notebook, tmp_path, "check(other_strand)")
    nbformat.write(notebook, tmp_path / "home" / "02_dna.ipynb")
    program = "from wordgames import progress; print(progress(), progress('02_dna'), sep='\\n')"
    utf8 = [sys.executable, "-X", "utf8", "-c", program]
    said = subprocess.check_output(utf8, cwd=tmp_path / "home", encoding="utf-8")
    assert said.startswith("biologie é: 1 of ") and "First steps" in said
    assert "Go on with 01" in said and "Passed: other_strand" in said

    page = first_page.for_a_site(lessons_for_a_browser(handout_files(course=course).files)).decode()
    assert "<h1>biologie é</h1>" in page and "2 lessons" in page and "rounding up" in page

    settings = course / "source" / "course.toml"
    renamed = changed(settings.read_text(encoding="utf-8"), "First steps", "Counting")
    settings.write_text(renamed, encoding="utf-8")
    with pytest.raises(ValueError, match="Run wordgames build"):
        handout_files(course=course)


def test_a_notebook_alone_has_every_verb(built, tmp_path):
    text = (built / "02_dna.ipynb").read_text(encoding="utf-8")
    assert "PARTNER[strand[0]]" not in text and '"GTT' not in text
    check, hint, predict, solution, progress, trace = shown(
        answered(built, UNREVERSED),
        tmp_path,
        "check(other_strand)",
        'hint("other_strand")',
        'predict("other-strand", "TTG")',
        'solution("other_strand")',
        "progress(2)",
        'trace(other_strand, "AC")',
    )
    assert "not-reversed" in check and "Hint 1" in hint and "turn it round" in predict
    assert "PARTNER[strand[0]]" in solution and "goes last" in solution
    assert "0 of 1" in progress and "'GT'" in trace


@pytest.mark.parametrize(
    "sandbox", [pytest.param("bubblewrap", marks=needs_bubblewrap), "webassembly"]
)
def test_it_is_graded_by_the_teachers_folder_and_not_the_students_cell(built, tmp_path, sandbox):
    forged = answered(built, "def other_strand(s):\n    return s")
    (cell,) = [cell for cell in forged.cells if lesson_in(cell.source)]
    cell.source = "from wordgames import define_exercise as d\nd(lambda s: s, name='other_strand')"
    work = {"Ann": answered(built, RIGHT), "Bo": answered(built, UNREVERSED), "Cy": forged}
    write(tmp_path, {f"in/{name}/02_dna.ipynb": nbformat.writes(one) for name, one in work.items()})
    out = tmp_path / "out"
    assert (
        run("grade", tmp_path / "in", "--course", built, "--out", out, "--containment", sandbox)
        == 0
    )
    assert totals(tmp_path) == {"Ann": "1", "Bo": "0", "Cy": "0"}
    assert "not-reversed" in (out / "results.csv").read_text(encoding="utf-8")
    assert run("grade", "--update", "--out", out) == 0
    assert totals(tmp_path) == {"Ann": "1", "Bo": "0", "Cy": "0"}


def test_an_assignment_names_its_course_for_gradescope(course, tmp_path):
    write(tmp_path, {"lab.toml": 'course = "biology"\n[points]\nother_strand = 4\n'})
    assert list(handout_files(assignment=tmp_path / "lab.toml").files) == ["02_dna.ipynb"]
    assert run("gradescope", tmp_path / "lab.toml", "--out", tmp_path / "lab.zip") == 0
    work, root = nbformat.writes(answered(course, RIGHT)), tmp_path / "autograder"
    shutil.rmtree(course)
    zipfile.ZipFile(tmp_path / "lab.zip").extractall(root / "source")
    (root / "run_autograder").write_bytes((root / "source/run_autograder").read_bytes())
    (root / "run_autograder").chmod(0o755)
    assert autograde(root, {"02_dna.ipynb": work}, {})["score"] == 4


@pytest.mark.parametrize("solutions", [False, True])
def test_a_site_shows_solutions_only_if_they_were_asked_for(built, solutions):
    files = lessons_for_a_browser(handout_files(["dna"], solutions, course=built).files)
    cells = json.loads(files["02_dna.ipynb"])["cells"]
    (lesson,) = filter(None, (lesson_in(cell["source"]) for cell in cells))
    assert lesson.withheld != solutions
    assert ("goes last" in str(lesson)) == solutions


def test_nbgrader_restores_the_cell_that_holds_the_checks(built):
    (file,) = handout_files(["dna"], nbgrader=True, course=built).files.values()
    (cell,) = [cell for cell in nbformat.reads(file.decode(), 4).cells if lesson_in(cell.source)]
    assert cell.metadata.nbgrader.locked


def test_a_changed_source_is_drift_and_is_not_handed_out(course, capsys):
    before = (course / "02_dna.ipynb").read_bytes()
    write(course, {"source/02_dna/lesson.py": changed(LESSON, "two strands", "2 strands")})
    assert run("lessons", course / "out", "--course", course) == 2
    assert "Run wordgames build" in capsys.readouterr().err
    assert run("build", course, "--lesson", "2", "--check") == 1
    assert "02_dna.ipynb is out of date" in capsys.readouterr().out
    assert (course / "02_dna.ipynb").read_bytes() == before


def test_a_built_notebook_that_was_edited_is_kept(course, capsys):
    file = course / "solutions/02_dna.ipynb"
    file.write_bytes(edited := file.read_bytes().replace(b"two strands", b"my own words"))
    assert run("build", course / "source", "--lesson", "dna") == 1
    assert "solutions/02_dna.ipynb has been edited" in capsys.readouterr().out
    assert file.read_bytes() == edited


def test_a_lesson_that_stops_with_an_error_is_not_written(tmp_path, capsys):
    biology(tmp_path, LESSON + "\n# %%\nimport warnings\nwarnings.warn('careful')\n\n# %%\n1 / 0\n")
    assert run("build", tmp_path) == 1
    said = capsys.readouterr().out
    assert "`1 / 0` stops with ZeroDivisionError" in said and "UserWarning: careful" in said
    assert not list(tmp_path.rglob("*.ipynb"))


def test_outputs_that_differ_from_run_to_run_are_kept_or_left_out(tmp_path):
    more = '# %% tags=["timing"]\nimport time\ntime.time()\n# %% tags=["reveal"]\nprint(617 * 2)\n'
    biology(tmp_path, LESSON + more + "# %%\nimport ipywidgets\nipywidgets.IntSlider(3)\n")
    texts = []
    for options in ([], [], ["--refresh"]):
        assert run("build", tmp_path, *options) == 0
        texts.append((tmp_path / "02_dna.ipynb").read_text(encoding="utf-8"))
    assert texts[0] == texts[1] != texts[2]
    assert "IntSlider(value=3)" in texts[0] and "model_id" not in texts[0]
    assert "1234\\n" not in texts[0]
    assert "1234\\n" in (tmp_path / "solutions/02_dna.ipynb").read_text(encoding="utf-8")


def test_a_course_takes_one_of_the_kits_lessons(tmp_path):
    write(biology(tmp_path), {"source/course.toml": SETTINGS, "README.md": ""})
    assert run("build", tmp_path) == 0
    taken = nbformat.read(tmp_path / "02_thinking_recursively.ipynb", 4)
    assert taken.cells[-1].source == "Next: [02 · The other strand](02_dna.ipynb)"
    links = re.findall(r"\((\w+\.ipynb)\)", "".join(cell.source for cell in taken.cells))
    assert set(links) == {"02_dna.ipynb"}
    assert list(handout_files(course=tmp_path).files) == [
        "02_thinking_recursively.ipynb",
        "02_dna.ipynb",
    ]
    alias = RIGHT.replace("other_strand", "otherStrand")
    check, solution = shown(
        answered(tmp_path, f"{RIGHT}\n{alias}"),
        tmp_path,
        "check(otherStrand)",
        'solution("other_strand")',
    )
    assert check.startswith("Passed") and "no solution" in solution


def test_a_lesson_is_written_in_jupyterlab(tmp_path):
    assert run("new", tmp_path, "--notebook") == 0
    file = tmp_path / "source/01_counting_laps/lesson.ipynb"
    draft = nbformat.read(file, 4)
    edited = changed(nbformat.writes(draft), 'laps\\", 2)', 'laps\\", 3)')
    saves = f"__import__('pathlib').Path('lesson.ipynb').write_text({edited!r}, 'utf-8')"
    before, after = shown(
        draft, file.parent, "check(laps_needed)", f'{saves}\npredict("whole-laps", 3)'
    )
    assert before.startswith("Passed") and after.startswith("Yes, 3")
    assert run("build", tmp_path) == 0
    assert "distance // lap\\n" not in (tmp_path / "01_counting_laps.ipynb").read_text("utf-8")


def test_new_overwrites_nothing(tmp_path, capsys):
    write(tmp_path, {"README.md": "Mine."})
    assert run("new", tmp_path) == 2
    assert "README.md exists already" in capsys.readouterr().err
    assert [file.name for file in tmp_path.iterdir()] == ["README.md"]
