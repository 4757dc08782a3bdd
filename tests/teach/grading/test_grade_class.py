import json
import os
from pathlib import Path

import pytest

from tests.course import LESSONS
from tests.teach.grading.samples import (
    CHANGE,
    GREEDY,
    assignment,
    grade,
    notebook,
    page,
    run,
    table,
    write,
    zipped,
)
from wordgames.courses.folder import INSTALLED
from wordgames.courses.loading import new_registry
from wordgames.teach.grading.classroom import grade_class
from wordgames.teach.grading.execute import grader
from wordgames.teach.grading.execute.running import Run

RELEASED = Path(__file__).parents[2] / "released" / "format_1" / "solved"
pytestmark = pytest.mark.slow
TEACHERS = """
from wordgames import Mistake, define_exercise

def double(number):
    return 2 * number

define_exercise(
    double,
    lambda random, size: (random.randint(3, 10**6),),
    mistakes=[Mistake("squares", "That is the square.", lambda number: number * number)],
)
"""


@pytest.fixture
def definitions(tmp_path):
    return [write(tmp_path, {"mine.py": TEACHERS}) / "mine.py"]


def lesson(name, edition=""):
    """Stripped of what names it, so that only its code can tell which lesson it is."""
    cells = json.loads((INSTALLED / edition / f"{name}.ipynb").read_bytes())["cells"]
    sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    return notebook(*(source for source in sources if "progress(" not in source))


@pytest.mark.exhaustive
def test_solutions_get_full_marks_and_blanks_none(tmp_path):
    files = {
        f"{student}/file{number}.ipynb": lesson(name, edition)
        for number, name in enumerate(LESSONS)
        for student, edition in [("Blank", ""), ("Solved", "solutions")]
    }
    statuses = {key: row["status"] for key, row in grade(tmp_path, files).items()}
    set_work = [name for names in LESSONS.values() for name in names]
    assert statuses == {
        (student, name): status
        for name in set_work
        for student, status in [("Blank", "not started"), ("Solved", "passed")]
    }
    blank, solved = table(tmp_path / "out/grades.csv")
    assert (blank["total"], solved["total"]) == ("0", str(len(set_work)))


def test_a_walk_through_is_graded_when_asked_for(tmp_path):
    handed_out = (RELEASED.with_name("blank") / "03_use_it_or_lose_it.ipynb").read_bytes()
    rows = grade(tmp_path, {"ann.ipynb": handed_out}, exercises=["change"])
    assert [(*key, row["status"]) for key, row in rows.items()] == [("ann", "change", "passed")]


def test_the_later_copy_counts_and_the_report_says_so(tmp_path):
    files = {
        "ann.py": GREEDY,
        "ann (1).py": CHANGE,
        "bo.py": CHANGE,
        "bo (1).py": GREEDY,
        "cy_101_9002_hw-1.py": CHANGE,
        "cy_101_9001_hw.py": GREEDY,
    }
    os.utime(write(tmp_path / "class", files) / "bo (1).py", (10**9, 10**9))
    rows = grade(tmp_path, {})
    assert [row["file"] for row in rows.values()] == ["ann (1).py", "bo.py", "cy_101_9002_hw-1.py"]
    assert "Not graded: bo (1).py" in (tmp_path / "out/report.html").read_text(encoding="utf-8")


def test_of_two_different_files_the_better_counts_and_the_choice_is_listed(tmp_path):
    os.utime(write(tmp_path / "class", {"ann/hw3.py": CHANGE}) / "ann/hw3.py", (10**9, 10**9))
    row = grade(tmp_path, {"ann/test.py": GREEDY, "bo/hw3.py": CHANGE})["ann", "change"]
    assert (row["status"], row["file"]) == ("passed", "ann/hw3.py")
    assert "none in ann/test.py is better" in page(tmp_path, "report.html")


def test_a_file_in_a_folder_called_solutions_can_be_shown_beside_its_points(tmp_path):
    lab = assignment(tmp_path, "[points]\nchange = 1\n[by_hand]\nstyle = 1")
    run(tmp_path, {"ann/solutions/hw.py": CHANGE, "ann/notes.py": "x = 1"}, assignment=lab)
    assert "def change" in page(tmp_path, "by-hand.html")


def test_a_cut_exercise_and_a_stray_lesson_are_not_graded(tmp_path):
    solved = json.loads((RELEASED / "04_giving_change.ipynb").read_bytes())
    solved["cells"] = [cell for cell in solved["cells"] if "vowels_in" not in str(cell["source"])]
    files = {f"{name}/a.ipynb": json.dumps(solved) for name in ("ann", "bo")}
    said = run(tmp_path, files | {"bo/b.ipynb": (RELEASED / "05_memoization.ipynb").read_bytes()})
    assert [list(row.values()) for row in table(tmp_path / "out/grades.csv")] == [
        [name, "1", "1", "1", "3"] for name in ("ann", "bo")
    ]
    assert "Only bo handed in 05_memoization" in said
    assert "No copy of 04_giving_change holds vowels_in" in said


def test_feedback_marks_the_line_and_only_the_teacher_sees_the_mend(tmp_path):
    slip = CHANGE.replace("total - coin]", "total - 1]")
    files = {
        "ann.py": slip,
        "bo.ipynb": notebook("%%time\n%pwd\n" + slip.replace("fewest", "best")),
    }
    rows = grade(tmp_path, files)
    assert rows["ann", "change"]["line"].startswith("6: fewest[total] = min(")
    assert rows["bo", "change"]["line"].startswith("8: best[total] = min(")
    assert "→ 6 fewest[total] = min(" in page(tmp_path, "feedback/ann.html")
    edit = rows["ann", "change"]["edits"].replace("`", "")
    assert edit and f"{edit} (2)" in page(tmp_path, "report.html")
    for secret in ("total - coin", edit):
        assert secret in page(tmp_path, "report.html")
        assert secret not in page(tmp_path, "feedback/ann.html")


def test_the_same_code_is_run_once_unless_its_files_differ(tmp_path, monkeypatch):
    runs, finish = [], Run.finish
    monkeypatch.setattr(Run, "finish", lambda *given: runs.append(1) or finish(*given))
    monkeypatch.setattr(grader, "_workers", lambda: 1)
    code = "FAR = float(open('far.txt').read())\n" + CHANGE.replace('float("inf")', "FAR")
    values = {"ann": "inf", "bo": "inf", "cy": "0"}
    files = {f"{name}/far.txt": value for name, value in values.items()}
    rows = grade(tmp_path, files | {f"{name}/hw.py": code for name in values})
    assert [(row["status"], row["file"]) for row in rows.values()] == [
        ("passed", "ann/hw.py"),
        ("passed", "bo/hw.py"),
        ("failed", "cy/hw.py"),
    ]
    assert len(runs) == 2


def test_what_cannot_be_read_gets_its_own_rows(tmp_path):
    files = {
        "ann/hw.py": CHANGE,
        "bo/hw.ipynb": notebook(CHANGE)[:-20],
        "cy/hw.pdf": "%PDF",
        "di/hw.zip": zipped({"../hw.py": CHANGE}),
        "ed/.DS_Store": "",
    }
    rows = grade(tmp_path, files)
    reasons = {"bo": "damaged", "cy": "only hw.pdf", "di": "outside the zip", "ed": "Nothing was"}
    assert [row["status"] for row in rows.values()] == ["passed", *["error"] * 3, "not started"]
    assert all(reason in rows[name, "change"]["detail"] for name, reason in reasons.items())


def test_an_unreadable_file_has_a_row_even_beside_a_good_one(tmp_path):
    rows = grade(tmp_path, {"ann/hw.py": CHANGE, "ann/more.ipynb": "{"})
    assert [(row["file"], row["status"]) for row in rows.values()] == [
        ("ann/hw.py", "passed"),
        ("ann/more.ipynb", "error"),
    ]


def test_a_teachers_exercise_and_another_seed(tmp_path, definitions):
    files = {"ann.py": "def double(n): return n + n", "bo.py": "def double(n): return n ** 2"}
    first = grade(tmp_path, files, definitions=definitions)
    second = grade(tmp_path, files, definitions=definitions, seed=5, replace=True)
    for rows in (first, second):
        assert [(r["status"], r["mistake"]) for r in rows.values()] == [
            ("passed", ""),
            ("failed", "squares"),
        ]
    assert first["bo", "double"]["detail"] != second["bo", "double"]["detail"]


def test_names_and_values_stay_text(tmp_path):
    files = {
        "=1+1/hw.py": "def change(amount, coins): return '<script>alert(1)</script>'",
        "Al & Bo/hw.py": GREEDY,
        "Al + Bo/hw.py": CHANGE,
    }
    assert ("'=1+1", "change") in grade(tmp_path, files)
    assert (
        (tmp_path / "out/grades.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,change,total")
    )
    pages = {p.name: p.read_text(encoding="utf-8") for p in (tmp_path / "out").rglob("*.html")}
    assert set(pages) == {"report.html", "1_1.html", "Al_Bo.html", "Al_Bo-2.html"}
    assert not any("<script" in page for page in pages.values())
    assert "&lt;script&gt;" in pages["1_1.html"]
    assert "Al &amp; Bo" in pages["report.html"]
    assert "Al &amp; Bo" not in pages["1_1.html"]


def test_mistakes_are_ranked_by_how_many_made_them(tmp_path):
    silent = CHANGE.replace("return fewest[amount]", "print(fewest[amount])")
    grade(tmp_path, {"ann.py": silent, "bo.py": GREEDY, "cy.py": GREEDY})
    report = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    first, second = report.partition("<h2>Students")[0].split("<article")[1:]
    assert all(text in first for text in ["<h3>greedy", ">bo<", ">cy<", "change(", "Lesson 0"])
    assert all(text in second for text in ["<h3>no-return", ">ann<"])


def test_earlier_results_are_replaced_only_on_request(tmp_path):
    grade(tmp_path, {"ann.py": GREEDY})
    (tmp_path / "class/ann.py").unlink()
    write(tmp_path, {"out/feedback/my notes.html": "Mine"})
    with pytest.raises(ValueError, match="--replace"):
        grade(tmp_path, {"bo.py": CHANGE})
    assert list(grade(tmp_path, {}, replace=True)) == [("bo", "change")]
    assert sorted(os.listdir(tmp_path / "out/feedback")) == ["bo.html", "my notes.html"]


@pytest.mark.parametrize(
    ("download", "options", "sentence"),
    [
        ("nowhere", {}, "does not exist"),
        ("notes", {}, "holds no notebooks"),
        ("bad.zip", {}, "damaged"),
        ("class", {"exercises": ["give_chnage"]}, "did you mean"),
        ("class", {"timeout": 0}, "--timeout"),
    ],
)
def test_bad_input_gets_a_sentence_and_writes_nothing(tmp_path, download, options, sentence):
    write(tmp_path, {"class/ann.py": CHANGE, "notes/a.txt": "Hi", "bad.zip": "PK"})
    with pytest.raises(ValueError, match=sentence):
        grade_class(tmp_path / download, tmp_path / "out", new_registry(), **options)
    assert not (tmp_path / "out").exists()
