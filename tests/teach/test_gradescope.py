"""Unpack the autograder as Gradescope lays it out, and run its own scripts."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.teach.grading.samples import POSTAGE, RIGHT, STAMPS, WRONG, assignment, notebook, write
from wordgames.__main__ import main

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name == "nt", reason="It runs on Linux.")]
LAB = """\
with = ["rates.py"]
define = ["stamps.py"]
[points]
coin_value = 2
postage = 3
[credit]
late = 0.5
"""
USES_RATES = "from rates import NICKEL\n" + RIGHT.replace("5 *", "NICKEL *")
DUE = {"due_date": "2030-03-01T17:00:00.000000-08:00"}
LATE = {"created_at": "2030-03-02T01:00:01.5+00:00", "assignment": DUE}
EXTENDED = LATE | {"users": [{"assignment": {"due_date": "2030-03-05T17:00:00-08:00"}}]}


@pytest.fixture
def root(tmp_path):
    lab = assignment(tmp_path, LAB, stamps=STAMPS, rates="NICKEL = 5")
    assert main(["gradescope", str(lab), "--out", str(tmp_path / "lab.zip")]) == 0
    shutil.rmtree(lab.parent)
    return unpacked(tmp_path)


def unpacked(tmp_path):
    root = tmp_path / "autograder"
    with zipfile.ZipFile(tmp_path / "lab.zip") as archive:
        for member in archive.infolist():
            Path(archive.extract(member, root / "source")).chmod(member.external_attr >> 16)
    shutil.copy(root / "source/run_autograder", root)
    (root / "submission").mkdir()
    return root


def autograde(root, files, metadata):
    write(root / "submission", files)
    write(root, {"submission_metadata.json": json.dumps(metadata)})
    path = os.pathsep.join([str(Path(sys.executable).parent), os.defpath])
    subprocess.run([root / "run_autograder"], cwd=root, env={"PATH": path}, check=True)
    return json.loads((root / "results/results.json").read_bytes())


@pytest.mark.parametrize(
    ("files", "metadata", "scores"),
    [
        ({"a.ipynb": notebook(USES_RATES), "b.py": POSTAGE}, {}, [2, 3]),
        ({"a.py": WRONG + POSTAGE}, LATE, [0, 1.5]),
        ({"a.py": WRONG + POSTAGE}, EXTENDED, [0, 3]),
        ({}, {}, [0, 0]),
    ],
)
def test_a_submission_gets_its_points_and_reasons(root, files, metadata, scores):
    results = autograde(root, files, metadata)
    assert results["score"] == sum(scores)
    assert [(test["name"], test["score"], test["max_score"]) for test in results["tests"]] == [
        ("coin_value", scores[0], 2),
        ("postage", scores[1], 3),
    ]
    for test in results["tests"]:
        assert (" off." in test["output"]) == (test["score"] < test["max_score"])


@pytest.mark.parametrize(
    ("files", "metadata", "why"),
    [
        ({"a.py": RIGHT + "import fees\n" + POSTAGE.replace("3", "fees.FEE")}, {}, "imports fees"),
        ({"a.pdf": "%PDF"}, {}, "only a.pdf"),
        ({"a.py": RIGHT + POSTAGE}, {"assignment": DUE}, "gives no time"),
    ],
)
def test_a_mark_that_cannot_be_known_is_no_score_at_all(root, files, metadata, why):
    results = autograde(root, files, metadata)
    assert not results.keys() & {"score", "tests"} and why in results["output"]


def test_the_assignments_help_holds_for_what_a_student_sees_at_once(root):
    lab = assignment(root, f'help = "verdict"\n{LAB}', stamps=STAMPS, rates="")
    assert main(["gradescope", str(lab), "--out", str(root / "quiet.zip")]) == 0
    zipfile.ZipFile(root / "quiet.zip").extract("assignment.json", root / "source")
    output = autograde(root, {"a.py": POSTAGE.replace("+ 3", "")}, {})["tests"][1]["output"]
    assert "not right yet" in output and "postage(" not in output and "fee" not in output


@pytest.mark.install
def test_the_set_up_script_installs_all_that_is_needed(root):
    subprocess.run(["bash", root / "source/setup.sh"], cwd=root, check=True)
    assert (root / "source/environment/bin/python").exists()
    assert autograde(root, {"a.py": USES_RATES + POSTAGE}, {})["score"] == 5


def test_an_earlier_zip_is_not_overwritten(root, capsys):
    assert main(["gradescope", "lab.toml", "--out", str(root.parent / "lab.zip")]) == 2
    assert "exists already" in capsys.readouterr().err


def test_the_autograder_leaves_room_for_the_points_by_hand(tmp_path, capsys):
    lab = assignment(tmp_path, "out_of = 100\n[points]\ncoin_value = 8\n[by_hand]\nstyle = 2")
    assert main(["gradescope", str(lab), "--out", str(tmp_path / "lab.zip")]) == 0
    assert "give the autograder 80 points" in capsys.readouterr().out


@pytest.mark.exhaustive
def test_solved_homework_with_printing_and_a_class_is_graded(tmp_path):
    example = Path(__file__).parents[2] / "examples" / "classic-homework"
    assert main(["gradescope", str(example / "hw3.toml"), "--out", str(tmp_path / "lab.zip")]) == 0
    answers = (example / "made-up-class" / "Ada Example - hw3.py").read_text(encoding="utf-8")
    files = {"hw3.py": answers.replace("(row + 1)", "row")}
    tests = autograde(unpacked(tmp_path), files, {})["tests"]
    assert [test["score"] for test in tests] == [4, 2, 0, 3]
    assert "does not print the right text" in tests[2]["output"]
