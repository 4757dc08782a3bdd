"""One file says what was set: reading it, handing it out, and sealing the teacher's exercises."""

import json
import subprocess
import sys
from datetime import datetime
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import nbformat
import pytest

from tests.teach.grading.samples import POSTAGE, STAMPS, assignment, run, totals, write
from wordgames.__main__ import main
from wordgames.courses.folder import INSTALLED
from wordgames.courses.loading import new_registry
from wordgames.migrations import notebooks
from wordgames.teach.assignment import read_assignment
from wordgames.teach.handouts import lesson_files
from wordgames.teach.handouts.handout import hand_out, handout_files

ROOT = Path(__file__).parents[2]
LAB = """\
title = "Lab 7: café"
with = ["rates.py"]
define = ["stamps.py"]
due = 2030-03-01

[points]
giveChange = 6
postage = 2.5

[require]
give_change = ["recursion"]
"""


@pytest.fixture
def lab(tmp_path):
    return assignment(tmp_path, LAB, stamps=STAMPS, rates="NICKEL = 5")


def python(folder, program):
    command = [sys.executable, "-c", f"import sys; sys.path.append({str(ROOT)!r})\n{program}"]
    return subprocess.check_output(command, cwd=folder, encoding="utf-8", errors="replace")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_file_reads_the_same_however_it_was_saved(lab, encoding):
    lab.write_bytes(LAB.replace("\n", "\r\n").encode(encoding))
    found = read_assignment(lab, new_registry())
    assert (found.title, found.points) == ("Lab 7: café", {"give_change": 6, "postage": 2.5})
    assert found.due == datetime(2030, 3, 1, 23, 59, 59).timestamp()
    assert found.helpers == (lab.with_name("rates.py").resolve(),)


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        ("title", "titel", 'did you mean "title"'),
        ("[points]", "[point]", 'did you mean "points"'),
        ("postage =", "postge =", 'did you mean "postage"'),
        ("[require]", "[late]\nperday = 1\n[require]", 'did you mean "per_day"'),
        ("[require]", '[late]\nkeep = "bets"\n[require]', 'did you mean "best"'),
        ("[require]", "[late]\ncutoff_days = -1\n[require]", "cutoff_days is -1.*0 or more"),
        ("[require]", "[credit]\nlate = 1\n[late]\nper_day = 1\n[require]", "Keep only"),
        ("[require]", "[by_hand]\npostage = 1\n[require]", "Choose another name"),
        ("[points]", "late = 0.8\n[points]", "must be a table"),
        ("[points]", "sealed = 1\n[points]", "true or false"),
        ("= 6", "= inf", "a number, 0 or more"),
        ("[require]", "[credit]\nlate = 80\n[require]", "a share from 0 to 1"),
        ("[require]", "seed = 3\n[require]", "Move it above every"),
        ('"recursion"', '"recursive"', 'did you mean "recursion"'),
        ("give_change =", "add_coin =", "rule for add_coin, but no points"),
        ("rates.py", "rate.py", 'Did you mean "rates.py"'),
        ("= 6", "= -6", "a number, 0 or more"),
        ("= 6", '= "6"', "without quotes"),
        ("2.5", "2,5", "not valid TOML.*line 8"),
        ("2030-03-01", '"01/03/2030"', "Write a time as"),
        ('["rates.py"]', '["stamps.py"]', "Give each once"),
    ],
)
def test_a_slip_gets_one_sentence(lab, old, new, sentence):
    lab.write_text(LAB.replace(old, new), encoding="utf-8")
    with pytest.raises(ValueError, match=f"lab.toml.*{sentence}"):
        read_assignment(lab, new_registry())


def test_the_handout_states_its_terms_and_holds_no_reference(lab):
    files = handout_files(assignment=lab).files
    assert list(files) == ["04_giving_change.ipynb", "Lab_7_café.ipynb", "rates.py", "stamps.py"]
    lesson, own = (nbformat.reads(files[name].decode(), 4) for name in list(files)[:2])
    assert "| `give_change` | 6 | must use recursion |" in lesson.cells[0].source
    assert [one.metadata.wordgames.exercises for one in (lesson, own)] == [
        ["give_change"],
        ["postage"],
    ]
    assert "def postage(weight):\n    ..." in [cell.source for cell in own.cells]
    assert not any(b"secret_rate" in file or b"STAMP" in file for file in files.values())


@pytest.mark.slow
def test_a_sealed_exercise_checks_at_home_and_a_table_of_its_answers_fails(lab, tmp_path):
    hand_out(tmp_path / "home", assignment=lab)
    said = python(
        tmp_path / "home",
        f"""
import stamps
from wordgames import check, hint, trace
def postage(weight): return 7 * weight
print(check(postage).mistake)
print(*(hint("postage") for _ in range(6)))
trace(postage, 5)
{POSTAGE}
print(check(postage).status)
print({{args[0]: postage(*args) for args in stamps._right.cases(0)}})
""",
    ).splitlines()
    assert (said[0], said[-2]) == ("no-fee", "passed")
    assert "Seven a gram" in " ".join(said) and "self.known" not in " ".join(said)
    table = f"def postage(weight):\n    return {said[-1]}.get(weight)"
    run(tmp_path, {"ann.py": POSTAGE, "bo.py": table}, assignment=lab)
    assert totals(tmp_path) == {"ann": "2.5", "bo": "0"}


@pytest.mark.slow
def test_accept_goes_out_only_if_it_stands_alone(lab, tmp_path):
    def with_accept(test):
        accept = f"    accept=lambda args, got, expected: {test},\n    hints="
        write(lab.parent, {"stamps.py": "import math\n" + STAMPS.replace("    hints=", accept)})

    with_accept("got == postage(*args)")
    with pytest.raises(ValueError, match="postage cannot be sealed"):
        handout_files(assignment=lab)
    with_accept("math.fabs(got - expected) < 5")
    hand_out(tmp_path / "home", assignment=lab)
    program = "import stamps, wordgames\ndef postage(w): return 7 * w\n"
    assert python(tmp_path / "home", program + "print(bool(wordgames.check(postage)))") == "True\n"


def test_the_teachers_own_file_is_never_mistaken_for_the_sealed_one(lab):
    with pytest.raises(ValueError, match="Hand out to an empty folder"):
        hand_out(lab.parent, assignment=lab)
    assert not list(lab.parent.glob("*.ipynb"))


def test_an_unsealed_file_goes_out_as_it_is_with_a_warning(lab):
    lab.write_text("sealed = false\n" + LAB, encoding="utf-8")
    files, notes, _ = handout_files(assignment=lab)
    assert files["stamps.py"].decode() == STAMPS and "students can read its answers" in notes[-1]


def test_a_lesson_with_an_exercise_cut_lists_those_that_are_left(tmp_path):
    solved = json.loads(
        (ROOT / "tests/released/format_1/solved/04_giving_change.ipynb").read_bytes()
    )
    kept = [cell for cell in solved["cells"] if "def vowels_in" not in "".join(cell["source"])]
    for cell in kept:
        if "exercise" in cell["metadata"].get("tags", []):
            cell["source"] = "".join(cell["source"]) + "\n1  # student: 2"
    write(tmp_path, {"mine.ipynb": json.dumps(solved | {"cells": kept})})
    handed = json.loads(handout_files(edited=tmp_path).files["mine.ipynb"])
    assert handed["metadata"]["wordgames"]["exercises"] == [
        "add_coin",
        "better_answer",
        "give_change",
    ]


def test_update_brings_new_editions_and_touches_no_work(tmp_path, monkeypatch):
    names = [file.name for file in lesson_files.notebooks_in(INSTALLED)[:4]]
    old = json.dumps({"cells": [{"cell_type": "markdown", "source": "An older edition"}]})
    current = (INSTALLED / names[2]).read_text(encoding="utf-8").replace("    ...", "    return 1")
    write(tmp_path, {names[0]: old, names[1]: old + " ", names[2]: current + " "})
    as_released = notebooks.Released((), sha256(old.encode()).hexdigest(), frozenset(), frozenset())
    monkeypatch.setattr(notebooks, "released", lambda lesson: {1: as_released})
    assert main(["lessons", str(tmp_path), "--update"]) == 0
    for name in (names[0], names[3], f"new-editions/{names[1]}"):
        assert (tmp_path / name).read_bytes() == (INSTALLED / Path(name).name).read_bytes()
    assert (tmp_path / names[1]).read_text(encoding="utf-8") == old + " "
    assert (tmp_path / names[2]).read_text(encoding="utf-8") == current + " "
    assert len(list((tmp_path / "new-editions").iterdir())) == 1


def test_the_version_is_the_installed_one(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"wordgames {version('wordgames')}\n"


def corrected(lab, old="giveChange = 6", new="giveChange = 7"):
    lab.write_text(lab.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_an_untouched_handout_is_replaced_when_the_assignment_is_corrected(lab, tmp_path):
    hand_out(tmp_path / "out", assignment=lab)
    corrected(lab)
    write(lab.parent, {"rates.py": "NICKEL = 5\nDIME = 10"})
    summary = hand_out(tmp_path / "out", assignment=lab)
    assert "Replaced 04_giving_change.ipynb and rates.py" in summary
    assert "work" not in summary
    for name, content in handout_files(assignment=lab).files.items():
        assert (tmp_path / "out" / name).read_bytes() == content


def test_a_touched_handout_is_named_as_out_of_date_and_never_overwritten(lab, tmp_path):
    hand_out(tmp_path / "out", assignment=lab)
    lesson = tmp_path / "out" / "04_giving_change.ipynb"
    lesson.write_bytes(work := lesson.read_bytes().replace(b"    ...", b"    return 1"))
    assert "Out of date" not in hand_out(tmp_path / "out", assignment=lab)
    for points in (7, 8):
        corrected(lab, f"giveChange = {points - 1}", f"giveChange = {points}")
        assert f"in case of work: {lesson.name}" in hand_out(tmp_path / "out", assignment=lab)
        assert main(["lessons", str(lesson.parent), "--assignment", str(lab), "--update"]) == 0
        assert lesson.read_bytes() == work
        beside = lesson.parent / "new-editions" / lesson.name
        assert f"`give_change` | {points} |".encode() in beside.read_bytes()


@pytest.mark.parametrize("record", [b"", b"[1]", b'{"lab.toml": 1}'])
def test_with_no_record_of_what_was_written_nothing_is_replaced(lab, tmp_path, record):
    hand_out(tmp_path / "out", assignment=lab)
    (tmp_path / "out" / ".wordgames-handout").write_bytes(record)
    corrected(lab)
    summary = hand_out(tmp_path / "out", assignment=lab)
    assert "Out of date" in summary and "Replaced" not in summary


def test_a_notebook_that_is_no_longer_set_is_named(lab, tmp_path):
    hand_out(tmp_path / "out", assignment=lab)
    corrected(lab, "Lab 7", "Lab 8")
    assert "still in the folder: Lab_7_café.ipynb" in hand_out(tmp_path / "out", assignment=lab)


def test_another_assignments_handout_is_not_replaced(lab, tmp_path):
    hand_out(tmp_path / "out", assignment=lab)
    corrected(lab)
    other = lab.rename(lab.with_name("resit.toml"))
    assert "Replaced" not in hand_out(tmp_path / "out", assignment=other)


@pytest.mark.parametrize(
    ("title", "code_page"),
    [
        ("Üçüncü ödev: bozuk para değişimi ve açgözlü yaklaşım", "cp1254"),
        ("Третья работа: размен монет и жадный выбор", "cp1251"),
        ("Zoë's lab", "cp1252"),
    ],
)
def test_a_title_saved_on_windows_keeps_its_letters(tmp_path, title, code_page):
    (tmp_path / "lab.toml").write_bytes(f'title = "{title}"\r\nlessons = [4]\r\n'.encode(code_page))
    assert read_assignment(tmp_path / "lab.toml", new_registry()).title == title
