"""A teacher's folder from format 2: its handout still checks, and its results still update."""

import re
import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from wordgames.__main__ import main

STORED = Path(__file__).parent / "format_2" / "week"

pytestmark = pytest.mark.slow


@pytest.fixture
def week(tmp_path, monkeypatch):
    shutil.copytree(STORED, tmp_path / "week")
    monkeypatch.chdir(tmp_path / "week")
    return tmp_path / "week"


def shown_by(handed_in, handout):
    """What a student's notebook shows when it is run beside the files of a handout."""
    notebook = nbformat.read(next(STORED.glob(f"download/*{handed_in}*/Lab_5.ipynb")), 4)
    NotebookClient(notebook, timeout=300).execute(cwd=handout)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    return [output.data["text/plain"] for output in outputs]


def test_the_sealed_handout_passes_right_answers(week):
    postage, cheapest = shown_by("Ada", week / "handout")
    assert postage.startswith("Passed: postage")
    assert cheapest.startswith("Passed: cheapest")  # the last of a tie, which `accept` allows


def test_the_sealed_handout_names_the_teachers_mistake(week):
    assert "Is the first ounce paid twice?" in shown_by("Basil", week / "handout")[0]


@pytest.mark.exhaustive
def test_the_assignment_can_be_handed_out_again(week):
    assert main(["lessons", "again", "--assignment", "lab-5.toml"]) == 0
    assert {file.name for file in (week / "again").iterdir()} >= {
        file.name for file in (week / "handout").iterdir()
    }
    assert shown_by("Ada", week / "again")[0].startswith("Passed: postage")


@pytest.mark.parametrize("download", [[], ["download"]], ids=["added up", "graded again"])
def test_an_update_keeps_every_mark_and_comment(download, week):
    assert main(["grade", *download, "--out", "results", "--update"]) == 0
    for table in (STORED / "updated").iterdir():
        assert (week / "results" / table.name).read_bytes() == table.read_bytes()
    for page, comment in {"Fictional_Cleo": "for a colon.", "Example_Ada": "Very clear."}.items():
        assert comment in (week / f"results/feedback/{page}.html").read_text(encoding="utf-8")


def test_a_second_update_changes_nothing_and_a_resubmission_only_its_own_row(week, capsys):
    def update(*download):
        assert main(["grade", *download, "--out", "results", "--update"]) == 0
        return {file: file.read_bytes() for file in week.glob("results/**/*.*")}

    assert update() == update()
    assert "To settle" not in capsys.readouterr().out
    late = week / "late" / "102-5001 - Basil Pretend - Mar 4, 2030 115 PM"
    shutil.copytree(next(week.glob("download/*Ada*")), late)
    update("late")
    said = capsys.readouterr().out
    assert re.findall("Marks that moved: .*", said) == [
        "Marks that moved: Pretend, Basil (2.5 to unsettled)."
    ]
    assert "since you gave 1 for cheapest" in said


def test_a_mark_that_went_out_is_not_put_in_doubt(week):
    with open("results/by-hand.csv", "a", encoding="utf-8") as lines:
        lines.write("Dev Madeup,,3,\n104,,11,\n")  # the last counted, whatever it was out of
    assert main(["grade", "--out", "results", "--update"]) == 0
    assert "madeup104,Made-up section,11\n" in Path("results/gradebook.csv").read_text("utf-8")
