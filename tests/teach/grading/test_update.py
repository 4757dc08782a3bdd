"""The week after: late work, marks set by hand, and results that are never left half written."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.teach.grading.samples import (
    CHANGE,
    RIGHT,
    WRONG,
    assignment,
    everything_in,
    page,
    results,
    run,
    table,
    totals,
    write,
)
from wordgames.teach.grading import staging

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[3]
CLASS = {"kimal_101_901_hw.py": WRONG, "kimal_102_902_hw.py": WRONG, "bo_103_903_hw.py": RIGHT}
EXPORT = """\
Student,ID,Section,Lab (7)
"Kim, Al",101,A,{}
"Kim, Al",102,A,{}
Bo,103,A,{}
Cy,104,A,{}
"""


@pytest.fixture
def graded(tmp_path):
    lab = assignment(tmp_path, 'title = "Lab"\n[points]\ncoin_value = 5\n[credit]\nlate = 0.8')
    write(tmp_path, {"export.csv": EXPORT.replace("{}", "")})
    run(tmp_path, CLASS, assignment=lab, gradebook=tmp_path / "export.csv")
    return tmp_path


def cells(folder):
    return [row["Lab (7)"].removesuffix(".00") for row in table(folder / "out/gradebook.csv")]


def retype(file, old, new):
    assert old.encode() in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))


def test_late_work_changes_only_its_own_rows(graded):
    before = everything_in(graded / "out/feedback")
    late = {"kimal_LATE_102_950_hw.py": RIGHT, "cy_LATE_104_951_hw.py": RIGHT}
    with pytest.raises(ValueError, match="Add --update"):
        run(graded, late, "late")
    assert "New: Cy.\nMarks that moved: Kim, Al (102) (0 to 4)." in run(
        graded, late, "late", update=True
    )
    assert cells(graded) == ["0", "4", "5", "4"]
    after = everything_in(graded / "out/feedback")
    assert {p.name for p in after if after[p] != before.get(p)} == {"Kim_Al_102.html", "Cy.html"}


def test_work_that_comes_by_mail_finds_its_row_and_a_broken_file_takes_nothing_away(graded):
    run(graded, {"Bo.ipynb": "{", "102.py": RIGHT}, "mail", update=True)
    assert totals(graded) == {"Bo": "5", "Kim, Al (101)": "0", "Kim, Al (102)": "5"}
    assert "Bo.ipynb: The file could not be read" in page(graded, "feedback/Bo.html")


def test_a_file_with_no_name_never_replaces_another(tmp_path):
    run(tmp_path, {"hw.py": RIGHT, "hw(1).py": RIGHT})
    run(tmp_path, {"hw.py": WRONG, "hw(1).py": RIGHT}, "late", update=True)
    assert sorted(totals(tmp_path).values()) == ["0", "1", "1"]


def test_marks_set_by_hand_survive_every_regrade(graded):
    lines = "student;exercise;points;comment\n101;coin_value;2,5;Très <b>close\nCy;;3;On paper\n"
    write(graded, {"out/by-hand.csv": lines.encode("cp1252")})
    run(graded, {}, None, update=True)
    assert cells(graded) == ["2.5", "0", "5", "3"]
    run(graded, {}, replace=True, assignment=graded / "teacher/lab.toml")
    assert cells(graded) == ["2.5", "0", "5", "3"]
    assert "Your teacher says: Très <b>close" in page(graded, "feedback/Kim_Al_101.html")
    assert (graded / "out/by-hand.csv").read_bytes() == lines.encode("cp1252")


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("out/grades.csv", "Bo,5,5", "Bo,5,4"),
        ("out/grades.csv", "Bo,5,5", "Bo,4,5"),
        ("out/gradebook.csv", "A,5", "A,4"),
        ("export.csv", "103,A,", "103,A,4.00"),
    ],
)
def test_a_mark_typed_over_ours_is_kept_until_its_line_is_deleted(graded, file, old, new):
    retype(graded / file, old, new)
    for _ in range(2):
        run(graded, {}, None, update=True)
        assert cells(graded) == ["0", "0", "4", ""]
    (graded / "out/by-hand.csv").unlink()
    run(graded, {}, None, update=True)
    assert cells(graded) == ["0", "0", "5", ""]


def test_our_own_marks_in_a_fresh_export_are_not_taken_for_the_teachers(graded):
    write(graded, {"export.csv": EXPORT.format("0.00", "0.00", "5.00", "")})
    run(graded, {"kimal_101_960_hw.py": RIGHT}, "late", update=True)
    run(graded, {}, None, update=True)
    assert cells(graded) == ["5", "0", "5", ""]
    assert table(graded / "out/by-hand.csv") == []


def test_slips_in_the_week_after_get_a_sentence_and_change_nothing(graded):
    write(graded, {"out/by-hand.csv": "student,exercise,points,comment\nBo,,lots,\n"})
    before = everything_in(graded / "out")
    with pytest.raises(ValueError, match="row 2: 'lots' is not a mark"):
        run(graded, {}, None, update=True)
    assert everything_in(graded / "out") == before
    write(graded, {"out/by-hand.csv": "student,exercise,points,comment\nAl Kim,,1,\n"})
    assert "'Al Kim', who could be several students" in run(graded, {}, None, update=True)


def test_a_results_folder_from_the_release_is_carried_on(tmp_path):
    shutil.copytree(ROOT / "tests/released/format_1/results", tmp_path / "out")
    old_page = '<meta name="generator" content="wordgames">Ada'
    write(tmp_path, {"out/feedback/Ada_Example.html": old_page})
    retype(tmp_path / "out/grades.csv", "Kit Makebelieve,0,1,1,0,2", "Kit Makebelieve,0,1,1,0,3")
    before, verdicts = totals(tmp_path), results(tmp_path)
    work = (ROOT / "examples/made-up-class/Ada Example - 04_giving_change.ipynb").read_bytes()
    run(tmp_path, {"Gus Notreal - 04_giving_change.ipynb": work}, update=True)
    assert totals(tmp_path) == before | {"Gus Notreal": "4"} != before
    with pytest.raises(ValueError, match="lack change, and their files were not kept"):
        run(tmp_path, {"Bo.py": CHANGE}, "late", update=True, exercises=["change"])
    now = results(tmp_path)
    changed = {name for (name, id), row in verdicts.items() if row.items() - now[name, id].items()}
    assert changed == {"Gus Notreal"}
    assert old_page.encode() in everything_in(tmp_path / "out/your-copies").values()


OLD = {"a.csv": b"old", "feedback/ann.html": b"old", "z.json": b"old", "mine.txt": b"mine"}
NEW = {"a.csv": b"new", "feedback/bo.html": b"new", "z.json": b"new"}


def named(folder):
    return {path.as_posix(): content for path, content in everything_in(folder).items()}


@pytest.mark.parametrize(
    ("call", "turn"), [("fsync", 0), ("fsync", 2), *(("replace", n) for n in range(6))]
)
def test_a_full_disk_or_a_locked_file_leaves_the_old_results(tmp_path, monkeypatch, call, turn):
    real, turns = getattr(os, call), iter(range(100))

    def failing(*args):
        if next(turns) == turn:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*args)

    monkeypatch.setattr(os, call, failing)
    with pytest.raises(ValueError, match="No space left.*nothing there has changed"):
        staging.replace_together(write(tmp_path, OLD), NEW.items())
    assert named(tmp_path) == OLD


@pytest.mark.parametrize(("call", "turn"), [("fsync", 1), *(("replace", n) for n in range(6))])
def test_after_a_kill_the_results_are_all_old_or_all_new(tmp_path, call, turn):
    program = f"""
import os, pathlib, sys
from wordgames.teach.grading import staging
real, turns = os.{call}, iter(range(100))
os.{call} = lambda *args: os._exit(9) if next(turns) == {turn} else real(*args)
staging.replace_together(pathlib.Path(sys.argv[1]), {NEW!r}.items())
"""
    assert subprocess.call([sys.executable, "-c", program, write(tmp_path, OLD)], cwd=ROOT) == 9
    staging.finish_interrupted(tmp_path)
    assert named(tmp_path) == (OLD if call == "fsync" else NEW | {"mine.txt": b"mine"})


def test_what_is_typed_after_a_kill_outlives_the_swap_that_is_finished(tmp_path):
    write(tmp_path, {f"{staging.READY}/a.csv": "new"})
    os.utime(tmp_path / staging.READY / "a.csv", (0, 0))
    staging.finish_interrupted(write(tmp_path, {"a.csv": "typed"}))
    assert sorted(named(tmp_path).values()) == [b"new", b"typed"]


def test_a_folder_that_cannot_take_the_results_is_refused_before_grading(tmp_path, monkeypatch):
    def refuse(*args):
        raise OSError(errno.EROFS, "Read-only file system")

    with monkeypatch.context() as patch:  # as the tests may run with rights that ignore modes
        patch.setattr(os, "mkdir", refuse)
        with pytest.raises(ValueError, match="cannot be written to .Read-only"):
            run(tmp_path, {}, "nowhere")
    monkeypatch.setattr(staging, "LEAST_ROOM", 10**18)
    with pytest.raises(ValueError, match="is full"):
        run(tmp_path, {}, "nowhere")
